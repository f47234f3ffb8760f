"""The opposed roll of a manoeuvre that an ability brings: a grab, a hold, a trip with no touch attack."""

from contextlib import suppress
from functools import partial

from msgspec import Struct

from meneuse.rules.d20.attacks.blow import Wrestle
from meneuse.rules.d20.conditions.condition import CombinedConditions, ability_modifier
from meneuse.rules.d20.fighters.fighter import Fighter, usual_score
from meneuse.rules.d20.fighters.matchup import Matchup
from meneuse.rules.d20.rolls import D20, Checked
from meneuse.rules.dice import Dice
from meneuse.rules.dnd35.contest import ContestTable, Raised, wins
from meneuse.rules.errors import RuleError
from meneuse.rules.facts import Added


class _Opposed(Struct, frozen=True):
    ours: Added
    theirs: Added

    def __call__(self, dice: Dice) -> bool:
        return wins(dice, self.ours, self.theirs)


def overpowers(dice: Dice, sides: Matchup, wrestle: Wrestle) -> bool:
    """Nothing that changes an attack roll changes these checks, but for holding with one limb."""
    contest, kind = sides.tables[ContestTable], wrestle.kind

    def ours() -> Added:
        own = _side("attacker", sides.attacker, sides.attacker_state, "grapple" if kind == "grapple" else "", contest)
        own = Added(own.purpose, own.terms + tuple(term for term in wrestle.terms if term.source == "one-limb"))
        skill = sides.attacker.stat_block.escape_artist if wrestle.escape else None
        return Added.of("attacker", ("base", skill)) if skill is not None and skill > own.total else own

    theirs = partial(_side, "defender", sides.target, sides.target_state, kind, contest)
    announcing, rolling = (theirs, ours()) if wrestle.resisted else (ours, theirs())
    if not (said := dice.take_total("maneuver")):
        return dice.part(_Opposed(ours(), theirs()))
    if said.total is None:
        raise RuleError("no-natural", dice="1d20")
    rolling.tell(dice)
    reached = rolling.total + dice.total(f"1d{D20}", rolling.purpose)
    dice.note(Raised(rolling.total))
    # A tie goes to the higher bonus. An announced roll is not made again, so the defender has any other.
    lead = 0
    with suppress(RuleError):
        lead = announcing().total - rolling.total
    needed = reached + (lead < 0 or (lead == 0 and not wrestle.resisted))
    dice.note(Checked((), needed, said.total >= needed, announced=said))
    return (said.total >= needed) != wrestle.resisted


def _side(purpose: str, fighter: Fighter, state: CombinedConditions, kind: str, contest: ContestTable) -> Added:
    """A grapple check, or else one of Strength. Against a trip, Dexterity serves if it is better."""
    block, strength = fighter.stat_block, ability_modifier(state.strength)
    if kind == "grapple" and (printed := block.number("grapple")) is not None:
        return Added.of(
            purpose, ("base", printed), ("strength", strength - ability_modifier(usual_score(fighter.strength)))
        )
    bab = block.number("bab") if kind == "grapple" else 0
    if bab is None or fighter.strength is None:
        raise RuleError("lacks-key", found=fighter.name, key="grapple" if kind == "grapple" else "str")
    score = max(strength, ability_modifier(state.dexterity)) if kind == "trip" else strength
    return contest.side(purpose, bab + score, block.size or "medium")
