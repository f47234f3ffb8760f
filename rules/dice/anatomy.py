"""An expression or a roll taken apart, for whoever explains it."""

from collections.abc import Iterator

from msgspec import Struct

from meneuse.rules.dice.base import Roll
from meneuse.rules.dice.expression import Expression


class Die(Struct, frozen=True):
    """One die of a roll. `rerolled` says of each face but the last whether it was rerolled, or else exploded."""

    faces: tuple[int, ...]
    rerolled: tuple[bool, ...]
    value: int
    kept: bool


def parts(expression: Expression) -> Iterator[Expression]:
    """Itself, then all that it is made of."""
    yield expression
    for child in expression._children():
        yield from parts(child)


def binding(expression: Expression) -> int:
    return expression._binding


def sure_dice(expression: Expression) -> int:
    return expression._dice_count


def dice_of(roll: Roll) -> list[Die]:
    pool, traits = roll.dice, roll.dice.traits
    extras = iter(roll.faces[pool.count :])
    shown: list[list[int]] = []

    def extra() -> int:
        shown[-1].append(next(extras))
        return shown[-1][-1]

    def rerolls(faces: list[int]) -> Iterator[bool]:
        rerolled = False
        for face in faces[:-1]:
            spent = rerolled and traits.reroll_once
            rerolled = traits.reroll is not None and traits.reroll.holds(pool._worth(face)) and not spent
            yield rerolled

    values = []
    for face in roll.faces[: pool.count]:
        shown.append([face])
        values.append(pool._follow(face, extra))
    kept = set(sorted(range(pool.count), key=values.__getitem__)[pool._kept])
    return [Die(tuple(faces), tuple(rerolls(faces)), values[place], place in kept) for place, faces in enumerate(shown)]
