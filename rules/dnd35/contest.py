"""The opposed d20 roll under every manoeuvre."""

from typing import Literal, get_args

from msgspec import Struct

from meneuse.rules.dice import Dice, Pool
from meneuse.rules.facts import Added
from meneuse.tables import Count, Signed, Table

Size = Literal["fine", "diminutive", "tiny", "small", "medium", "large", "huge", "gargantuan", "colossal"]
Weapon = Literal["light", "one-handed", "two-handed", "ranged", "unarmed"]
# Whoever began the manoeuvre stays the attacker, even in a counter.
Party = Literal["attacker", "defender"]

SIZES: tuple[Size, ...] = get_args(Size)

_D20 = Pool(1, 20)
_LOST = -1


class ContestTable(Table, frozen=True):
    ID = "dnd35/contest"

    per_size: Signed
    improved: Signed
    stable: Signed
    most_sizes_larger: Count

    def side(
        self,
        purpose: str,
        bonus: int,
        size: Size,
        *terms: tuple[str, int],
        improved: bool = False,
        stable: bool = False,
    ) -> Added:
        """All that one side adds to its d20."""
        sized = (size, self.per_size * (SIZES.index(size) - SIZES.index("medium")))
        besides = ("improved", self.improved * improved), ("stable", self.stable * stable)
        return Added.of(purpose, ("base", bonus), sized, *terms, *besides)

    def can_topple(self, size: Size, target: Size) -> bool:
        return SIZES.index(target) - SIZES.index(size) <= self.most_sizes_larger

    def reversal(
        self, bonus: int, vs: int, size: Size, vs_size: Size, dex_modifier: int | None, vs_str_modifier: int | None
    ) -> tuple[Added, Added]:
        """The defender tries to floor the attacker. The attacker may now use Dexterity, and the defender may not."""
        ours = bonus if dex_modifier is None else max(bonus, dex_modifier)
        theirs = vs if vs_str_modifier is None else vs_str_modifier
        return self.side("attacker-again", ours, size), self.side("defender-again", theirs, vs_size)


class Side(Struct, frozen=True):
    """The defender's total bonus in the first opposed roll."""

    bonus: int


class Raised(Struct, frozen=True):
    """Follows each d20 of an opposed roll in the record."""

    bonus: int


class Compared(Struct, frozen=True):
    """Follows both d20. `winner` is None if they must be rolled again."""

    winner: Party | None
    margin: int


def wins(dice: Dice, attacker: Added, defender: Added) -> bool:
    return wins_by(dice, attacker, defender, None) is not None


def wins_by(dice: Dice, attacker: Added, defender: Added, unit: int | None) -> int | None:
    """The attacker's margin in whole `unit`s, or None for a loss. A tie goes to the higher bonus, or is rerolled."""
    attacker.tell(dice)
    defender.tell(dice)
    ours, theirs = attacker.total, defender.total

    def roll(dice: Dice, _: int | None) -> int | None:
        reached = _raised(dice, ours, attacker.purpose)
        dice.announce("total", reached)
        margin = reached - _raised(dice, theirs, defender.purpose)
        lead = margin or ours - theirs
        dice.note(Compared("attacker" if lead > 0 else "defender" if lead else None, abs(margin)))
        if lead > 0:
            return margin // unit if unit else 0
        return _LOST if lead else None

    units, _ = dice.play(roll, None, lambda units: units is not None)
    return None if units == _LOST else units


def _raised(dice: Dice, bonus: int, purpose: str) -> int:
    face = dice.total(_D20, purpose)
    dice.note(Raised(bonus))
    return face + bonus
