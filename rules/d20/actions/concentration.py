"""Whether a fighter can cast a spell as it now stands, and keeps it: the numbers that `casting.cast` takes."""

from collections.abc import Iterable

from meneuse.rules.d20.actions import spellbook
from meneuse.rules.d20.actions.spellbook import Entry
from meneuse.rules.d20.actions.targets import LEAST_WIT
from meneuse.rules.d20.conditions.casting import Casting, Component, cast
from meneuse.rules.d20.conditions.condition import AVERAGE_SCORE
from meneuse.rules.d20.fighters.fighter import Contender
from meneuse.rules.d20.sheets.action_texts import test_of
from meneuse.rules.d20.sheets.spells import SpellTable
from meneuse.rules.dice import Dice
from meneuse.rules.errors import RuleError


def concentrated(
    dice: Dice,
    entry: Entry,
    one: Contender,
    cmb: int | None,
    level: int | None = None,
    defensive: bool = False,
    damage: int = 0,
) -> Casting | None:
    """Any checks that its conditions call for. A spell that cannot be cast at all is a `RuleError`."""
    if not (one.counted or one.health.boosts or defensive or damage):
        return None
    fighter, tables, listed = one.fighter, one.game.tables, entry.listed
    table, is_spell = tables[SpellTable], entry.source.kind != "spell-like"
    ability, scores = spellbook.ability_of(entry, fighter, tables), one.game.scores(fighter, one.health)
    for key, least in ((ability, spellbook.BASE_DC + (listed.level or 0)), ("int", LEAST_WIT)) if is_spell else ():
        if scores.get(key, least) < least <= fighter.scores.get(key, 0):
            raise RuleError("score-too-low", found=one.name, action=entry.name, ability=key, least=least)
    if table.concentration_skill:
        untrained = fighter.modifier("con", AVERAGE_SCORE, (), tables)
        bonus = untrained if fighter.stat_block.concentration is None else fighter.stat_block.concentration
        # The rule that follows counts the negative levels.
        bonus += one.game.conditions.negative_levels(one.health.conditions)
        bonus += one.game.check_change(fighter, one.health, "concentration") or 0
    else:
        usual, change = spellbook.modifiers(entry, one)
        usual_level, printed = entry.source.level or fighter.hd or 0, entry.source.concentration
        bonus = (level or usual_level) + change + (usual if printed is None else printed - usual_level)
    needs: dict[Component, bool] = {
        "verbal": "silent" not in listed.metamagic,
        "somatic": table.spell(entry.name).somatic and "stilled" not in listed.metamagic,
    }
    casting = cast(
        dice,
        min(entry.level or 0, 9),
        bonus,
        conditions=one.counted,
        cmb=cmb,
        components=[key for key, needed in needs.items() if needed and is_spell],
        defensive=defensive,
        damage=damage,
        tables=tables,
    )
    if casting.condition:
        raise RuleError("cannot-cast", found=one.name, action=entry.name, condition=casting.condition)
    return casting


def grappler_bonus(one: Contender, everyone: Iterable[Contender]) -> int | None:
    """The CMB of whoever holds it, or whom it holds. A web counts for its DC."""
    holds = one.health.lingering.holds
    tied = [own for own in everyone if own.health.lingering.hold_of(one.name) or one.health.lingering.hold_of(own.name)]
    blocks = (own.fighter.stat_block for own in tied)
    bonuses = [cmb + dict(own.cmb_for).get("grapple", 0) for own in blocks if (cmb := own.number("cmb")) is not None]
    bonuses += [test.dc - spellbook.BASE_DC for hold in holds if (test := test_of(hold.escape or ""))]
    return max(bonuses, default=None)
