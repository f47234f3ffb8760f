"""The Fortitude saves that a d20 fighter owes: against massive damage, and against each negative level."""

from collections.abc import Iterator

from msgspec.structs import replace

from meneuse.rules.errors import RuleError
from meneuse.rules.fight.effects import SaveCause
from meneuse.rules.fight.game import Debt
from meneuse.rules.limits import MAX_NUMBER
from meneuse.rules.pathfinder.marks import Marks, Pending


def owing(marks: Marks, new: Pending) -> Marks:
    like = [one for one in marks.saves if replace(one, times=new.times) == new]
    times = min(new.times + sum(one.times for one in like), MAX_NUMBER)
    return replace(marks, saves=(*(one for one in marks.saves if one not in like), replace(new, times=times)))


def paid(marks: Marks, against: SaveCause) -> Marks:
    """The save that falls due first is made."""
    first = min((one for one in marks.saves if one.against == against), key=lambda one: one.wait, default=None)
    left = (replace(one, times=one.times - (one is first)) for one in marks.saves)
    return replace(marks, saves=tuple(one for one in left if one.times))


def for_levels(marks: Marks, levels: int) -> Marks:
    """A level that is gone calls for no save."""
    kept = []
    for one in marks.saves:
        if one.against == "negative-level":
            one, levels = replace(one, times=min(one.times, levels)), max(0, levels - one.times)
        kept += [one] if one.times else []
    return replace(marks, saves=tuple(kept))


def check_owed(name: str, marks: Marks, against: SaveCause, levels: int) -> None:
    if not (levels if against == "negative-level" else any(one.against == against for one in marks.saves)):
        raise RuleError("no-save-owed", found=name)


def debts(marks: Marks, game: str) -> Iterator[Debt]:
    for one in marks.saves:
        if not one.wait:
            yield Debt(
                "save", (), system=game, about=one.against, times=one.times, late=True, lacks=None if one.dc else "dc"
            )
