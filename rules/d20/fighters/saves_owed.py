"""The Fortitude saves that a d20 fighter owes: against massive damage, and against each negative level."""

from collections.abc import Iterator

from msgspec.structs import replace

from meneuse.rules.d20.ailments.marks import Marks, Pending
from meneuse.rules.d20.fighters.creature import Health
from meneuse.rules.errors import RuleError
from meneuse.rules.fight.effects import SaveCause
from meneuse.rules.fight.game import Conditions, Debt
from meneuse.rules.limits import MAX_NUMBER


def owing(marks: Marks, new: Pending) -> Marks:
    like = [one for one in marks.saves if replace(one, times=new.times) == new]
    times = min(new.times + sum(one.times for one in like), MAX_NUMBER)
    return replace(marks, saves=(*(one for one in marks.saves if one not in like), replace(new, times=times)))


def paid(name: str, health: Health, against: SaveCause, conditions: Conditions) -> Health:
    """The save that falls due first is made. A negative level may have its own before that."""
    saves = health.marks.saves
    first = min((one for one in saves if one.against == against), key=lambda one: one.wait, default=None)
    if not (conditions.negative_levels(health.conditions) if against == "negative-level" else first):
        raise RuleError("no-save-owed", found=name)
    left = (replace(one, times=one.times - (one is first)) for one in saves)
    return replace(health, marks=replace(health.marks, saves=tuple(one for one in left if one.times)))


def still_owing(health: Health, conditions: Conditions) -> Marks:
    """A level that is gone calls for no save."""
    if not health.marks.saves:
        return health.marks
    kept, levels = [], conditions.negative_levels(health.conditions)
    for one in health.marks.saves:
        if one.against == "negative-level":
            one, levels = replace(one, times=min(one.times, levels)), max(0, levels - one.times)
        kept += [one] if one.times else []
    return replace(health.marks, saves=tuple(kept))


def fewer_levels(health: Health, lost: int, conditions: Conditions) -> Health:
    """The oldest go first."""
    kept, shrunk = [], []
    for text in health.conditions:
        levels = conditions.negative_levels([text])
        if not (levels and lost):
            kept.append(text)
        elif levels > lost:
            shrunk.append(f"{text.partition(':')[0]}:{levels - lost}")
        lost = max(0, lost - levels)
    return replace(health, conditions=(*kept, *shrunk))


def debts(marks: Marks, game: str) -> Iterator[Debt]:
    for one in marks.saves:
        if not one.wait:
            yield Debt(
                "save", (), system=game, about=one.against, times=one.times, late=True, lacks=None if one.dc else "dc"
            )
