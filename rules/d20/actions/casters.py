"""A caster in a whole fight: the spells that it has ready, keeping one while it is held, and what is not understood."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from meneuse.rules.d20.actions import spellbook
from meneuse.rules.d20.actions.concentration import concentrated, grappler_bonus
from meneuse.rules.d20.actions.spellbook import Entry
from meneuse.rules.d20.fighters.fighter import Contender
from meneuse.rules.d20.sheets.action import NamedAction
from meneuse.rules.dice import Dice
from meneuse.rules.dice.extremes import extremes
from meneuse.rules.errors import RuleError


def spells_of(one: Contender) -> dict[NamedAction, Entry]:
    """Each that its conditions let it cast, spent or not, but for dispellings and those that need a choice."""
    fighter, tables, found = one.fighter, one.game.tables, dict[NamedAction, Entry]()
    for entry in (*spellbook.book(fighter, tables), *spellbook.trades(fighter, tables)):
        with suppress(RuleError):
            action = spellbook.action_of(entry, fighter, spellbook.numbers_of(entry, one), tables)
            next(extremes(lambda dice, entry=entry: concentrated(dice, entry, one, 0)))  # type: ignore[misc]
            if action and not (action.dispels or entry.listed.constant):
                found[action] = entry
    for action, entry in found.items():
        for _, key in spellbook.lacking(action, entry, fighter):
            raise RuleError("lacks-key", found=one.name, key=key)
    return found


def keeps(dice: Dice, entry: Entry, one: Contender, cast: Sequence[Contender]) -> bool:
    state = one.fighter.under(one.counted, one.game.tables)
    if not (state.concentration or state.verbal_failure):
        return True
    casting = concentrated(dice, entry, one, grappler_bonus(one, cast) or 0)
    return not casting or casting.outcome == "cast"


def unknown(one: Contender) -> Iterator[str]:
    return (own.name for own in spellbook.spells_left(one) if not own.known)


def unknown_threat(one: Contender) -> str | None:
    """Its highest spell, if no rule is known for any of its two highest levels. Spell-like abilities have no level."""
    spells = sorted(
        (own for own in spellbook.spells_left(one) if own.level is not None), key=lambda own: -(own.level or 0)
    )
    highest = list(dict.fromkeys(own.level for own in spells))[:2]
    return spells[0].name if spells and not any(own.known for own in spells if own.level in highest) else None
