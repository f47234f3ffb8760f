"""What comes with a hit of each weapon: the riders that it prints, then the sheet's other actions for that hit."""

import re
from functools import lru_cache

from meneuse.rules.d20.ailments.exposure import rider_cases
from meneuse.rules.d20.ailments.lingering import Case
from meneuse.rules.d20.fighters.fighter import Fighter
from meneuse.rules.d20.sheets.ability_names import ability_id
from meneuse.rules.d20.sheets.action import NamedAction
from meneuse.rules.d20.sheets.action_texts import Trigger, harms_of
from meneuse.rules.d20.sheets.creature_names import size_id
from meneuse.rules.d20.sheets.strike import Strike, is_named
from meneuse.rules.limits import REMEMBERED
from meneuse.tables import Tables

# A poison or a disease, an action, or the printed words of something that is not understood.
Rider = Case | NamedAction | str

# These riders need no numbers, so a sheet need not describe them.
_MANEUVERS = {
    action.name: action
    for action in (
        NamedAction(name="grab", maneuver="grapple"),
        NamedAction(name="trip", maneuver="trip"),
        NamedAction(name="attach", maneuver="attach"),
        NamedAction(name="push", maneuver="push"),
        NamedAction(name="pull", maneuver="pull"),
    )
}


@lru_cache(REMEMBERED)
def riders_of(fighter: Fighter, strike: Strike, tables: Tables) -> tuple[Rider, ...]:
    block = fighter.stat_block
    others = [own for own in block.actions if any(_is_hit(when, strike) and when.count == 1 for when in own.terms.when)]
    riders: list[Rider] = []
    for text in strike.riders:
        found = rider_named(text, fighter, tables)
        if isinstance(found, NamedAction) and found not in block.actions:
            # The sheet may have more to say of a loss, such as its save.
            found = next((own for own in others if found.damage and own.terms.damage == found.terms.damage), found)
        riders.append(found)
    return *riders, *(own for own in others if own not in riders)


@lru_cache(REMEMBERED)
def completed(fighter: Fighter, hits: tuple[Strike, ...]) -> list[NamedAction]:
    """The actions, such as a rend, whose count of hits the last of these makes up."""
    return [
        action
        for action in fighter.stat_block.actions
        for when in action.terms.when
        if when.count > 1
        and hits
        and _is_hit(when, hits[-1])
        and sum(_is_hit(when, strike) for strike in hits) == when.count
    ]


def rider_named(text: str, fighter: Fighter, tables: Tables) -> Rider:
    """A sheet's own action comes before any usual meaning of those words."""
    name, _, bracket = (part.strip(" )") for part in text.partition("("))
    keys = ability_id(text), ability_id(name)
    if own := next((own for own in fighter.stat_block.actions if own.name in keys), None):
        return own
    if case := next(rider_cases(text, fighter.stat_block.carrying, tables), None):
        return case
    if (usual := _MANEUVERS.get(keys[1])) and (not bracket or size_id(bracket)):
        return NamedAction(name=usual.name, maneuver=usual.maneuver, largest=size_id(bracket))  # type: ignore[arg-type]
    if bleed := re.fullmatch(r"(?i)(?:([0-9d+]+) )?(?:bleed|saignement)(?: damage)?(?: \(?([0-9d+]+)\)?)?", text):
        harms = harms_of(bleed[1] or bleed[2] or "")
        return NamedAction(name="bleed", condition=f"bleed:{harms[0].dice}") if harms and harms[0].dice != "0" else text
    if (harms := harms_of(text)) and all(harm.of != "hp" for harm in harms):
        return NamedAction(name=text, damage=text)
    return text


def _is_hit(when: Trigger, strike: Strike) -> bool:
    return when.moment == "hit" and (not when.weapons or any(is_named(strike, name) for name in when.weapons))
