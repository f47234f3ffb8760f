"""What each of the cast owes, in the order in which it was called for.

An entry on which something `waits` stands by itself. Any other counts only while its game still calls for that roll.
"""

from collections.abc import Iterable, Sequence
from typing import Any, cast

from msgspec.structs import replace

from meneuse.rules.fight.combatant import Combatant, Owing
from meneuse.rules.fight.effects import OwedIn
from meneuse.rules.fight.game import Contender, Owed
from meneuse.rules.limits import MAX_NUMBER


def owed_by(one: Contender[Any, Any], owing: Sequence[Owing]) -> list[Owed]:
    """Oldest first. A roll that waits for no turn is owed even if it has no entry."""
    called, rolls = {owed.key: owed for owed in one.owed}, []
    for entry in () if one.status == "dead" else owing:
        if entry.waits:
            waiting = Owed(entry.roll, entry.system, times=entry.times, about=entry.about, name=one.name)
            rolls.append(replace(waiting, waits=entry.waits, automatic=bool(entry.waits.get("automatic"))))
        elif owed := called.pop(entry.key, None):
            rolls.append(replace(owed, times=entry.times) if owed.each else owed)
    return rolls + [owed for owed in called.values() if owed.late]


def tidied(combatant: Combatant, one: Contender[Any, Any]) -> Combatant:
    """Without the entries that no longer count, which would count again if their cause came back."""
    if not combatant.owing:
        return combatant
    called = {owed.key for owed in one.owed}
    kept = (entry for entry in combatant.owing if one.status != "dead" and (entry.waits or entry.key in called))
    return replace(combatant, owing=tuple(kept))


def entered(combatant: Combatant, one: Contender[Any, Any], rolls: Iterable[Owed]) -> Combatant:
    """With these rolls after all that it owes already. Those of the clock add up, but for how it acts when confused."""
    owing = list(tidied(combatant, one).owing)
    for owed in (*(owed for owed in one.owed if owed.late), *rolls):
        new = Owing(
            owed.roll,
            cast(OwedIn, owed.system),
            min(owed.times, MAX_NUMBER) if owed.each else 1,
            owed.about,
            owed.waits or {},
        )
        place = next((at for at, old in enumerate(owing) if (old.key, old.waits) == (new.key, new.waits)), None)
        if place is None or (owed.waits and not owed.each):
            owing.append(new)
        elif owed.each and owed.roll != "confusion":
            owing[place] = replace(owing[place], times=min(owing[place].times + new.times, MAX_NUMBER))
    return replace(combatant, owing=tuple(owing))


def paid(combatant: Combatant, roll: str, times: int = 1, like: Owed | None = None) -> Combatant:
    """With so many fewer of its oldest such roll, or of the very one that is `like` that."""
    for place, entry in enumerate(combatant.owing):
        if entry.roll == roll and (like is None or (entry.key, entry.waits) == (like.key, like.waits or {})):
            if like and not (like.each or like.waits):
                break  # its game counts these, and the entry only keeps their place
            left = [replace(entry, times=entry.times - times)] if entry.times > times else []
            return replace(combatant, owing=(*combatant.owing[:place], *left, *combatant.owing[place + 1 :]))
    return combatant
