"""The sum of the highest of several like dice.

Call t the value of the lowest die kept, and a the number of dice above it. The kept dice add up to kept × t, plus
what those a dice have above t. So the answer is a sum, over t and a, of a count of ways times a polynomial's power.
"""

from collections.abc import Callable
from itertools import accumulate, repeat
from math import comb
from operator import add, mul, sub

from meneuse.rules.dice.exact import cost, polynomials
from meneuse.rules.dice.exact.polynomials import Dense

# Packing is quickest for few dice, if the number kept times the square of their sides is tiny.
_FEW, _TINY = 30, 1000


def best(die: Dense, count: int, kept: int, lowest: bool) -> Dense:
    """The weights of the sum of the highest or `lowest` dice.

    Those of the `die` and of the result start at their least value.
    """
    if kept > 1:
        return _highest(die[::-1], count, kept)[::-1] if lowest else _highest(die, count, kept)
    total, reached, before = [], 0, 0
    for weight in die[::-1] if lowest else die:
        reached += weight
        within = reached**count
        total.append(within - before)
        before = within
    return total[::-1] if lowest else total


def _highest(die: Dense, count: int, kept: int) -> Dense:
    method: Callable[[Dense, int, int], Dense] = _of_any_dice
    if count > _FEW or kept * len(die) ** 2 > _TINY:
        method = best_method(len(die), count, kept, sum(die).bit_length() * count, die.count(1) == len(die))[1]
    return (_less_the_lowest if method is _of_any_dice and count == kept + 1 else method)(die, count, kept)


def best_method(
    sides: int, count: int, kept: int, bits: float, fair: bool
) -> tuple[float, Callable[[Dense, int, int], Dense]]:
    """The cost of the cheapest way, and that way."""
    length = kept * sides
    ways = sides * kept * 3 * (100 + cost.multiplication(bits, bits / 2))
    if kept == 1:
        return ways, _of_any_dice
    if fair:
        terms = sides * kept * kept / 2 * (60 + cost.multiplication(bits, kept) + cost.addition(bits))
        usual = ways + terms + kept * kept * sides * cost.addition(bits + kept)
    else:
        part, die = length / 4 * (bits + 8), sides * (bits + 8) / 2
        usual = ways + sides * kept * (cost.multiplication(part, die) + cost.addition(4 * part))
    each_power = polynomials.series_cost(length / (4 if fair else 2), 3 if fair else sides / 2, bits, bits / count)
    by_dropping = sides * (count - kept + 1) * (each_power + 20_000)
    return (by_dropping, _by_dropping) if by_dropping < usual else (usual, _of_fair_dice if fair else _of_any_dice)


def ways_around(die: Dense, count: int, kept: int) -> list[list[int]]:
    """For each t and a: the ways to pick a dice, and to have the others at t or less, only dropped ones below t."""
    chosen = [comb(count, above) for above in range(kept)]
    spared = [comb(count - above - 1, count - kept) for above in range(kept)]
    table = []
    for below, equal in zip(accumulate(die, initial=0), die, strict=False):
        others, too_many_below = (below + equal) ** (count - kept), below ** (count - kept + 1)
        ways = [0] * kept
        for above in range(kept - 1, -1, -1) if equal else ():
            others = (below + equal) * others - spared[above] * too_many_below
            too_many_below *= equal
            ways[above] = chosen[above] * others
        table.append(ways)
    return table


def _of_fair_dice(die: Dense, count: int, kept: int) -> Dense:
    """A die above t is x (1 - x^m) / (1 - x): a few terms and a running sum, which all the values of t can share."""
    ways, sides = ways_around(die, count, kept), len(die)
    total = [0] * (kept * sides + 1)
    for above in range(kept - 1, 0, -1):
        signed = [-comb(above, i) if i % 2 else comb(above, i) for i in range(above + 1)]
        for t in range(sides - 1):
            place, weight, room = kept * t + above, ways[t][above], sides - 1 - t
            for coefficient in signed:
                total[place] += weight * coefficient
                place += room
        total = list(accumulate(total))
    for t in range(sides):
        total[kept * t] += ways[t][0]
    return total[: kept * (sides - 1) + 1]


def _of_any_dice(die: Dense, count: int, kept: int) -> Dense:
    """The dice above t are packed, and their powers summed by Horner's rule. The ways are those of `ways_around`."""
    reached, dropped = sum(die), count - kept
    width = polynomials.width_for(reached**count)
    factors = [(comb(count, above), comb(count - above - 1, dropped)) for above in range(kept - 1, -1, -1)]
    total, die_above, bits = 0, 0, 8 * width
    for equal in reversed(die):
        part, below = 0, reached - equal
        others, too_many_below = reached**dropped, below ** (dropped + 1)
        for chosen, spared in factors if equal else ():
            others = reached * others - spared * too_many_below
            too_many_below *= equal
            part = part * die_above + chosen * others
        total, die_above, reached = (total << bits * kept) + part, (die_above + equal) << bits, below
    return polynomials.unpack(total, width, kept * (len(die) - 1) + 1)


def _less_the_lowest(die: Dense, count: int, kept: int) -> Dense:
    """A method for when one die is dropped.

    The lowest is t in the rolls that are all at t or more, but not all above it.
    """
    width = polynomials.width_for(sum(die) ** count)
    total, rest, rolls, bits = 0, 0, 0, 8 * width
    for equal in reversed(die):
        rest, all_above = (rest << bits) + equal, rolls << bits * count
        rolls = rest**count
        total = (total << bits * kept) + rolls - all_above
    return polynomials.unpack(total, width, kept * (len(die) - 1) + 1)


def _by_dropping(die: Dense, count: int, kept: int) -> Dense:
    """A method for when few dice are dropped.

    It counts the rolls with at most that many dice below t, less those with at most that many below t + 1.
    """
    total = [0] * (kept * (len(die) - 1) + 1)
    values = [t for t, weight in enumerate(die) if weight]
    for before, t in zip([None, *values], values, strict=False):
        below = sum(die[:t])
        for low in range(count - kept + 1 if below else 1):
            ways, weights = comb(count, low) * below**low, polynomials.power(die[t:], count - low)
            weights = [*map(mul, weights, repeat(ways))]
            places = slice(kept * t, kept * t + len(weights))
            total[places] = map(add, total[places], weights)
            if before is not None:
                start = kept * before + (t - before) * (count - low)
                places = slice(start, start + len(weights))
                total[places] = map(sub, total[places], weights)
    return total


def matches_among_highest(below: int, matching: int, above: int, count: int, kept: int) -> Dense:
    """The weights of how many kept dice match, from those of one die being below, within or above the match."""
    result = [0] * (kept + 1)
    for higher in range(kept if above else 1):
        ways, room = comb(count, higher) * above**higher, kept - higher
        others = count - higher
        counts = polynomials.power([below, matching], others, room) if below else [0] * room
        for matches, weight in enumerate(counts):
            result[matches] += ways * weight
        result[room] += ways * ((below + matching) ** others - sum(counts))
    result[0] += (below + matching + above) ** count - sum(result)
    return result
