"""The d20 against a number, and the d100 against a risk."""

from functools import cache
from typing import Literal

from msgspec import Struct

from meneuse.rules.dice import Bands, Dice

D20 = 20
NO_THREAT = D20 + 1
Outcome = Literal["miss", "hit", "critical"]


class Checked(Struct, frozen=True):
    """Follows a d20 in the record. `target` is an AC if `against_ac`, and else a DC."""

    modifiers: tuple[int, ...]
    target: int
    success: bool
    against_ac: bool = False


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
def _attack_faces(needed: int, threat: int) -> Bands[Outcome]:
    """A face that would threaten must still hit."""
    return Bands(D20, [(needed - 1, "miss"), (threat - 1, "hit"), (D20, "critical")])


def attack_roll(
    dice: Dice,
    bonus: int,
    ac: int,
    purpose: str,
    *,
    threat: int = NO_THREAT,
    always_misses: int = 1,
    always_hits: int = D20,
) -> Outcome:
    """Here `critical` is only a threat, which a second roll must confirm."""
    needed = min(max(ac - bonus, always_misses + 1), always_hits, D20 + 1)
    dice.announce("ac", ac)
    outcome = dice.pick(_attack_faces(needed, threat), purpose)
    dice.note(Checked((bonus,), ac, outcome != "miss", against_ac=True))
    return outcome


def check_roll(dice: Dice, modifiers: tuple[int, ...], dc: int, purpose: str, *, twenty_succeeds: bool = False) -> bool:
    """A natural 1 means nothing to a check, and a natural 20 only where a rule says so."""
    dice.announce("dc", dc)
    success = dice.pick(at_least(face_needed(dc - sum(modifiers), twenty_succeeds=twenty_succeeds)), purpose)
    dice.note(Checked(modifiers, dc, success))
    return success


def save_roll(dice: Dice, bonus: int, dc: int, purpose: str, about: str | None = None) -> bool:
    dice.announce("dc", dc, about)
    success = dice.pick(at_least(face_needed(dc - bonus, one_fails=True, twenty_succeeds=True)), purpose)
    dice.note(Checked((bonus,), dc, success))
    return success


def risk_roll(dice: Dice, chance: int, purpose: str) -> bool:
    """Whether it goes wrong, which the low faces mean. No risk takes no roll."""
    if not chance:
        return False
    dice.announce("chance", chance)
    failed = dice.pick(Bands.percent(chance), purpose)
    dice.note(Risked(chance, failed))
    return failed
