"""Getting out of a hold: a check against its holder, or the roll that ends a web or a fire."""

from collections.abc import Sequence

from msgspec.structs import replace

from meneuse.rules.d20.abilities import ABILITIES
from meneuse.rules.d20.actions.act import Act, Done
from meneuse.rules.d20.actions.clash import Acting, Clash, Ruled
from meneuse.rules.d20.actions.outcome import Brought
from meneuse.rules.d20.actions.settle import saves
from meneuse.rules.d20.actions.uses import ESCAPE
from meneuse.rules.d20.ailments.lingering import Held, Hold
from meneuse.rules.d20.attacks.blow import Wrestle
from meneuse.rules.d20.conditions.condition import AVERAGE_SCORE, ability_modifier
from meneuse.rules.d20.fighters.fighter import Contender, usual_score
from meneuse.rules.d20.fighters.holds import broken
from meneuse.rules.d20.fighters.matchup import Matchup, matchup
from meneuse.rules.d20.fighters.upkeep import is_fire
from meneuse.rules.d20.hazards.burn import BurnTable
from meneuse.rules.d20.rolls import check_roll
from meneuse.rules.d20.sheets.action_texts import test_of
from meneuse.rules.d20.traits.table import AbilitiesTable
from meneuse.rules.dice import Dice
from meneuse.rules.errors import RuleError
from meneuse.rules.facts import Term
from meneuse.tables import DataError


def escape(dice: Dice, clash: Clash, cast: Sequence[Contender]) -> None:
    """From a grapple first, then from whatever else has a roll to end it. Out of a belly, it is back in the mouth."""
    one, holders = clash.actor, {own.name: own for own in cast}
    holds = [hold for hold in one.health.lingering.holds if hold.by in holders or hold.escape]
    if not holds:
        raise RuleError("nothing-to-escape", found=one.name)
    hold = min(holds, key=lambda hold: not hold.by)
    dice.note(Acting(Act(action=ESCAPE), one, holders.get(hold.by or "", one)))
    dice.heard = clash.said
    if hold.by:
        assert clash.edition.overpowers
        sides = replace(matchup(one, holders[hold.by], one.game.tables), target=holders[hold.by].fighter)
        free = clash.edition.overpowers(dice, sides, Wrestle("grapple", escape=True))
    else:
        free = _breaks_free(dice, one, hold)
    mouth = Held(Hold(name="grab", by=hold.by, conditions=("grappled",), weapon=hold.weapon))
    done = Done("affected" if free else "missed", dealt=(broken(hold) if hold.ac is None else mouth,) * free)
    clash.take(dealt=done.dealt)
    clash.brought.append(Brought(ESCAPE.name, one.name, done.outcome, 0))
    dice.note(clash.brought[-1])
    dice.note(Ruled(done, one, clash.target))


def _breaks_free(dice: Dice, one: Contender, hold: Hold) -> bool:
    """Someone prone rolls on the ground to put out a fire. Escape Artist may serve in place of Strength."""
    if not (test := test_of(hold.escape or "")):
        raise DataError("bad-action", "mj_state.holds.escape", found=hold.escape, like="reflex 14")
    tables = one.game.tables
    if test.kind not in (*ABILITIES, "cmb"):
        rolls = is_fire(hold) and "prone" in one.counted
        return saves(dice, test, (), one, None, *[Term("smother", tables[BurnTable].smother)] * rolls)[0]
    changes, skill = one.fighter.under(one.counted, tables).modifiers, one.fighter.stat_block.escape_artist
    tries: list[tuple[int, int, str]] = []
    if test.kind != "cmb":
        modifier = one.fighter.modifier(test.kind, AVERAGE_SCORE, one.counted, tables)
        tries.append((modifier + changes.ability_checks, test.dc, test.kind))
    elif (cmb := one.fighter.stat_block.number("cmb")) is not None:
        sides = Matchup(tables, one.fighter, one.counted, one.health.boosts)
        terms = sides.maneuver_terms(one.fighter.stat_block.size, grapples=True)
        tries.append((cmb + sum(term.amount for term in terms), test.dc, "cmb"))
    if test.kind in ("str", "cmb") or test.artist:
        skill = ability_modifier(usual_score(one.fighter.dex)) if skill is None else skill
        dc = test.artist or test.dc + tables[AbilitiesTable].escape_artist * (test.kind == "str")
        tries.append((skill + changes.dexterity_skills, dc, "escape-artist"))
    bonus, dc, purpose = max(tries, key=lambda own: own[0] - own[1])
    return check_roll(dice, (bonus,), dc, purpose)
