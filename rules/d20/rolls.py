"""The d20 against a number, and the d100 against a risk."""

from functools import cache
from typing import Literal

from msgspec import Struct

from meneuse.rules.dice import Bands, Dice
from meneuse.rules.dice.base import Announced, T
from meneuse.rules.errors import RuleError

D20 = 20
NO_THREAT = D20 + 1
Outcome = Literal["miss", "hit", "critical"]
Aimed = Literal[Outcome, "near"]


class Checked(Struct, frozen=True):
    """Follows a d20 in the record, or stands for one that was `announced`.

    `target` is an AC if `against_ac`, and else a DC.
    """

    modifiers: tuple[int, ...]
    target: int
    success: bool
    against_ac: bool = False
    announced: Announced | None = None


class Risked(Struct, frozen=True):
    """Follows a d100 in the record."""

    chance: int
    failed: bool


def face_needed(gap: int, *, one_fails: bool = False, twenty_succeeds: bool = False) -> int:
    """The lowest face that makes up the gap between a bonus and its target. 21 if none does."""
    return min(max(gap, 2 if one_fails else 1), D20 if twenty_succeeds else D20 + 1)


@cache
def at_least(face: int) -> Bands[bool]:
    return Bands(D20, [(face - 1, False), (D20, True)])


@cache
def _attack_faces(near: int, needed: int, threat: int) -> Bands[Aimed]:
    """A face that would threaten must still hit."""
    return Bands(D20, [(near - 1, "miss"), (needed - 1, "near"), (threat - 1, "hit"), (D20, "critical")])


def attack_roll(
    dice: Dice,
    bonus: int,
    ac: int,
    purpose: str,
    *,
    threat: int = NO_THREAT,
    always_misses: int = 1,
    always_hits: int = D20,
    near: int = 0,
) -> Aimed:
    """Here `critical` is only a threat, which a second roll must confirm. A miss by so little is `near`."""
    needed = min(max(ac - bonus, always_misses + 1), always_hits, D20 + 1)
    dice.announce("ac", ac)
    faces = _attack_faces(min(max(ac - near - bonus, always_misses + 1), needed), needed, threat)
    if said := dice.take_total(purpose):
        short: Aimed = "near" if (said.total or 0) >= ac - near else "miss"
        outcome: Aimed = _as_announced(said, faces, ac, short, "hit")
    else:
        outcome = dice.pick(faces, purpose)
    dice.note(Checked((bonus,), ac, outcome in ("hit", "critical"), True, said))
    return outcome


def check_roll(dice: Dice, modifiers: tuple[int, ...], dc: int, purpose: str, *, twenty_succeeds: bool = False) -> bool:
    """A natural 1 means nothing to a check, and a natural 20 only where a rule says so."""
    dice.announce("dc", dc)
    faces, said = at_least(face_needed(dc - sum(modifiers), twenty_succeeds=twenty_succeeds)), dice.take_total(purpose)
    success = _as_announced(said, faces, dc, False, True) if said else dice.pick(faces, purpose)
    dice.note(Checked(modifiers, dc, success, False, said))
    return success


def save_roll(
    dice: Dice, bonus: int | None, dc: int, purpose: str, about: str | None = None, said: Announced | None = None
) -> bool:
    """The bonus need not be known for a save that is announced."""
    dice.announce("dc", dc, about)
    said = said or dice.take_total(purpose)
    if bonus is None and not said:
        raise RuleError("no-bonus")
    faces = at_least(face_needed(dc - (bonus or 0), one_fails=True, twenty_succeeds=True))
    success = _as_announced(said, faces, dc, False, True) if said else dice.pick(faces, purpose)
    dice.note(Checked((bonus or 0,), dc, success, False, said))
    return success


def _as_announced(said: Announced, faces: Bands[T], target: int, short: T, reached: T) -> T:
    """A total meets its target as it is, and a natural face counts as if it had been rolled."""
    return faces.outcome(said.natural or D20) if said.total is None else reached if said.total >= target else short


def risk_roll(dice: Dice, chance: int, purpose: str) -> bool:
    """Whether it goes wrong, which the low faces mean. No risk takes no roll."""
    if not chance:
        return False
    dice.announce("chance", chance)
    failed = dice.pick(Bands.percent(chance), purpose)
    dice.note(Risked(chance, failed))
    return failed
