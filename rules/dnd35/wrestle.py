"""The opposed roll of a manoeuvre that an ability brings: a grab, a hold, a trip with no touch attack."""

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
    contest, grapples = sides.tables[ContestTable], wrestle.kind == "grapple"
    theirs = _side("defender", sides.target, sides.target_state, wrestle.kind, contest)
    if said := dice.take_total("maneuver"):
        if said.total is None:
            raise RuleError("no-natural", dice="1d20")
        theirs.tell(dice)
        beaten = theirs.total + dice.total(f"1d{D20}", "defender")
        dice.note(Raised(theirs.total))
        dice.note(Checked((), beaten + 1, said.total > beaten, announced=said))
        return said.total > beaten
    ours = _side("attacker", sides.attacker, sides.attacker_state, "grapple" if grapples else "", contest)
    ours = Added(ours.purpose, ours.terms + tuple(term for term in wrestle.terms if term.source == "one-limb"))
    if wrestle.escape and (skill := sides.attacker.stat_block.escape_artist) is not None and skill > ours.total:
        ours = Added.of("attacker", ("base", skill))
    return dice.part(_Opposed(ours, theirs))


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
