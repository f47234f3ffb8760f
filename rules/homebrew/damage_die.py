"""The damage dice of a weapon, for its size and its wielder's Strength."""

import re
from fractions import Fraction
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from meneuse.rules.dice import Dice, Expression, Pool, as_dice
from meneuse.rules.dice.annotated import damage_parts
from meneuse.rules.dice.nodes import Negation, Number, Sum, summed
from meneuse.rules.dice.pool import FOLDED_SIDES
from meneuse.rules.errors import RuleError, check_range
from meneuse.rules.homebrew.weapons import DICE_START, Grip, Weapon, WeaponTable
from meneuse.rules.limits import MAX_NUMBER
from meneuse.tables import BUILTIN, DataError, Signed, Table, Tables

Terms = list[tuple[int, Expression]]
Column = Annotated[tuple[Expression, ...], Meta(min_length=1)]


class DamageDieTable(Table, frozen=True):
    ID = "homebrew/damage-die"

    smallest_size: Signed
    sizes: dict[str, Column]
    weakest: Signed
    strength: dict[Grip, Column]
    sides_per_point: dict[Grip, Fraction]

    def __post_init__(self) -> None:
        length = len(next(iter(self.sizes.values()), ()))
        for row, cells in self.sizes.items():
            if len(cells) != length:
                raise DataError("wrong-length", f"sizes.{row}", length=length)

    def resized(self, dice: Expression, size: int) -> Expression:
        """A direct look-up, since the steps do not compose. A flat bonus is kept."""
        if not size:
            return dice
        largest = self.smallest_size + len(next(iter(self.sizes.values()))) - 1
        check_range("size", size, self.smallest_size, largest)
        rolled = [(sign, term) for sign, term in _terms(dice) if not isinstance(term, Number)]
        row = self.sizes.get(str(_added(rolled)).replace("w", ""))
        if row is None:
            raise RuleError("no-size-row", dice=str(dice), rows=list(self.sizes))
        flat: Terms = [(sign, term) for sign, term in _terms(dice) if isinstance(term, Number)]
        return _added([*_terms(_folded(row[size - self.smallest_size])), *flat])

    def strength_bonus(self, modifier: int, grip: Grip) -> Expression:
        column = self.strength[grip]
        if modifier - self.weakest < len(column):
            return _folded(column[modifier - self.weakest])
        return _folded(Pool(1, max(1, int(modifier * self.sides_per_point[grip]))))


class DamageDie(Struct, frozen=True):
    """`grip` is the Strength column read, or None if Strength does not count. `damage` is None until rolled."""

    dice: Expression
    weapon: str | None
    base: Expression
    resized: Expression
    grip: Grip | None
    strength: Expression | None
    damage: int | None = None

    @property
    def value(self) -> Expression | int:
        return self.dice if self.damage is None else self.damage


def damage_die(
    weapon: str | Expression,
    size: int = 0,
    *,
    strength_modifier: int = 0,
    grip: Grip | None = None,
    composite: bool = False,
    tables: Tables = BUILTIN,
) -> DamageDie:
    """`weapon` is an id or bare dice. They are resized, then Strength is added, by the usual grip unless given."""
    table = tables[DamageDieTable]
    check_range("strength_modifier", strength_modifier, table.weakest, MAX_NUMBER // 2)
    extra = None
    if isinstance(weapon, str) and (weapon in tables[WeaponTable].weapons or not re.match(DICE_START, weapon)):
        name, arm = weapon, tables[WeaponTable].find(weapon)
    else:
        own, _, extra = damage_parts(as_dice(weapon, damage=True))
        name, arm = None, Weapon(own, kind="bow" if composite else "melee")
    column = _strength_column(arm, grip, composite)
    base = _folded((column == "two-hands" and arm.two_handed_damage) or arm.damage)
    resized = table.resized(base, size)
    bonus = table.strength_bonus(strength_modifier, column) if column else None
    dice = _added([*_terms(resized), *_terms(bonus)]) if bonus else resized
    dice = _added([*_terms(dice), *_terms(_folded(extra))]) if extra else dice
    return DamageDie(dice, name, base, resized, column, bonus)


def roll_damage(dice: Dice, die: DamageDie) -> DamageDie:
    """The damage is never negative."""
    return replace(die, damage=max(0, dice.total(die.dice, "damage")))


def _strength_column(weapon: Weapon, grip: Grip | None, composite: bool) -> Grip | None:
    if weapon.kind in ("bow", "crossbow"):
        return "thrown" if composite and weapon.kind == "bow" else None
    if composite:
        raise RuleError("not-a-bow")
    return grip or weapon.grip


def _folded(dice: Expression) -> Expression:
    """This game has no fair D5, D7, D9 or D11."""

    def fold(pool: Pool) -> Pool:
        return Pool(pool.count, pool.sides, replace(pool.traits, kind="folded")) if pool.sides in FOLDED_SIDES else pool

    return dice._replace_pools(fold)


def _terms(dice: Expression) -> Terms:
    if isinstance(dice, Negation):
        return [(-sign, term) for sign, term in _terms(dice.operand)]
    if isinstance(dice, Sum):
        return [(sign * inner, part) for sign, term in dice.terms for inner, part in _terms(term)]
    return [(1, dice)]


def _added(terms: Terms) -> Expression:
    """In their order, with all the plain numbers gathered where the first one stands."""
    flat = sum(sign * term.value for sign, term in terms if isinstance(term, Number))
    place = next((place for place, (_, term) in enumerate(terms) if isinstance(term, Number)), 0)
    kept: Terms = [(sign, term) for sign, term in terms if not isinstance(term, Number)]
    if flat or not kept:
        kept.insert(place, (-1 if flat < 0 else 1, Number(abs(flat))))
    return summed(kept)
