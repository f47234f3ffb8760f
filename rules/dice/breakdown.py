"""A roll broken down into its dice, for the views that show what was rerolled, exploded or dropped."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from meneuse.rules.dice.base import Roll


class Die(Struct, frozen=True):
    """One die of a roll, and the `places` of its faces among the roll's.

    `rerolled` says of each face but the last whether it was rerolled, or else exploded. `again` if it added a die.
    """

    faces: tuple[int, ...]
    places: tuple[int, ...]
    rerolled: tuple[bool, ...]
    value: int
    again: bool
    kept: bool = True


def dice_of(roll: Roll) -> list[Die]:
    """The dice of a roll. One that another added comes right after it."""
    pool, traits = roll.dice, roll.dice.traits
    extras, dice = iter(range(pool.count, len(roll.faces))), []
    for first in range(pool.count):
        dice.append(_die(roll, first, extras))
        while dice[-1].again:
            dice.append(_die(roll, next(extras), extras))
    if not traits.keep:
        return dice
    kept = set(sorted(range(len(dice)), key=lambda place: dice[place].value)[traits.keep.among(len(dice))])
    return [replace(die, kept=place in kept) for place, die in enumerate(dice)]


def _die(roll: Roll, first: int, extras: Iterator[int]) -> Die:
    pool, traits = roll.dice, roll.dice.traits
    places: list[int] = [first]
    rerolled: list[bool] = []

    def extra(is_reroll: bool = True) -> int:
        places.append(next(extras))
        rerolled.append(is_reroll)
        return roll.faces[places[-1]]

    total = value = pool._rested(roll.faces[first], extra)
    while (explodes := bool(traits.explode and traits.explode.holds(value))) and not traits.again:
        value = pool._rested(extra(is_reroll=False), extra)
        total += value
    faces = tuple([roll.faces[place] for place in places])
    return Die(faces, tuple(places), tuple(rerolled), traits.clamp(total), explodes)


def dropped(roll: Roll) -> list[int]:
    """The places of the faces that did not count: those rerolled, and those of a die or a total that was not kept."""
    if roll.discarded:
        return list(range(len(roll.faces)))
    if not (roll.dice.traits.keep or roll.dice.traits.reroll) or not roll.faces:
        return []
    return sorted(
        place
        for die in dice_of(roll)
        for place, rerolled in zip(die.places, (*die.rerolled, False), strict=True)
        if rerolled or not die.kept
    )
