"""A weapon's damage."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct

from meneuse.rules.dice import Dice, Expression, as_dice
from meneuse.rules.dice.annotated import Critical, damage_parts
from meneuse.rules.errors import check_range
from meneuse.rules.facts import Added, Term
from meneuse.rules.fight.effects import Effects, hurt

MAX_MULTIPLIER = 10
Multiplier = Annotated[int, Meta(ge=1, le=MAX_MULTIPLIER)]


class Raised(Struct, frozen=True):
    """The damage came to too little, and is this much."""

    damage: int
    nonlethal: bool = True


def critical_of(damage: Expression | str | None) -> Critical:
    """As it is printed with the damage."""
    critical = Critical() if damage is None else damage_parts(as_dice(damage, damage=True))[1]
    check_range("multiplier", critical.multiplier, 1, MAX_MULTIPLIER)
    return critical


def weapon_damage(
    dice: Dice,
    damage: Expression | str,
    rolls: int,
    modifiers: Sequence[Term],
    sneak: Expression | str | None,
    least: int,
    least_is_nonlethal: bool = True,
) -> tuple[int, int]:
    """The damage, and how much of it is nonlethal. Modifiers count for each roll, and sneak and extra dice once."""
    weapon, _, extra = damage_parts(as_dice(damage, damage=True))
    _, total = dice.tally(lambda dice, _: (None, dice.total(weapon, "damage")), None, rolls)
    terms = [Term("weapon", total), *(Term(term.source, term.amount * rolls) for term in modifiers)]
    if sneak is not None:
        terms.append(Term("sneak-attack", dice.total(sneak, "sneak-attack")))
    blow = sum(term.amount for term in terms)
    more = max(0, dice.total(extra, "extra")) if extra else 0
    if extra and blow >= least:
        terms.append(Term("extra", more))
    if rolls > 1 or len(terms) > 1:
        dice.note(Added("total-damage", tuple(terms)))
    if blow >= least:
        return blow + more, 0
    dice.note(Raised(least, least_is_nonlethal))
    return least + more, least * least_is_nonlethal


def harm(damage: int | None, nonlethal_part: int, nonlethal: bool) -> Effects:
    return hurt((damage or 0) - nonlethal_part, nonlethal=nonlethal) + hurt(nonlethal_part, nonlethal=True)
