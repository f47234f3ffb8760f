"""A weapon's damage."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct

from meneuse.rules.dice import Dice, Expression
from meneuse.rules.facts import Added, Term

Multiplier = Annotated[int, Meta(ge=1, le=10)]


class Raised(Struct, frozen=True):
    """The damage came to too little, and is this much, nonlethal."""

    damage: int


def weapon_damage(
    dice: Dice, weapon: Expression, rolls: int, modifiers: Sequence[Term], sneak: Expression | None, least: int
) -> tuple[int, bool]:
    """The damage, and whether it is nonlethal. Modifiers count for each roll, and sneak attack dice once."""
    _, total = dice.tally(lambda dice, _: (None, dice.total(weapon, "damage")), None, rolls)
    terms = [Term("weapon", total), *(Term(term.source, term.amount * rolls) for term in modifiers)]
    if sneak is not None:
        terms.append(Term("sneak-attack", dice.total(sneak, "sneak-attack")))
    added = Added("total-damage", tuple(terms))
    if rolls > 1 or len(terms) > 1:
        dice.note(added)
    if added.total >= least:
        return added.total, False
    dice.note(Raised(least))
    return least, least > 0
