"""The sum of the highest of several like dice.

Call t the value of the lowest die kept, and a the number of dice above it. The kept dice add up to kept × t, plus
what those a dice have above t. So the answer is a sum, over t and a, of a count of ways times a polynomial's power.
"""

from itertools import accumulate
from math import comb
from operator import sub

from meneuse.rules.dice.exact import cost, polynomials
from meneuse.rules.dice.exact.polynomials import Dense


def highest(die: Dense, count: int, kept: int) -> Dense:
    """A die's weights and the result's both start at their least value."""
    if kept == 1:
        reached = [weight**count for weight in accumulate(die)]
        return list(map(sub, reached, [0, *reached]))
    chosen = [comb(count, above) for above in range(kept)]
    spared = [comb(count - above - 1, count - kept) for above in range(kept)]
    ways = [
        _ways(count, below, weight, chosen, spared) if weight else []
        for below, weight in zip(accumulate(die, initial=0), die, strict=False)
    ]
    return _of_fair_dice(ways, kept) if die.count(1) == len(die) else _of_any_dice(ways, die, count, kept)


def highest_cost(sides: float, count: int, kept: int, bits: float, fair: bool) -> float:
    ways = sides * kept * 3 * (100 + cost.multiplication(bits, bits / 2))
    if kept == 1:
        return ways
    if fair:
        terms = sides * kept * kept / 2 * (60 + cost.multiplication(bits, kept) + cost.addition(bits))
        return ways + terms + kept * kept * sides * cost.addition(bits + kept)
    packed = sides * (bits + 8)
    return ways + sides * kept * (cost.multiplication(kept * packed / 4, packed / 2) + cost.addition(kept * packed))


def _ways(count: int, below: int, equal: int, chosen: list[int], spared: list[int]) -> list[int]:
    """For each a: the ways to pick a dice, and to have the others at t or less, with only dropped ones below t."""
    dropped = count - len(chosen)
    others, too_many_below = (below + equal) ** dropped, below ** (dropped + 1)
    ways = [0] * len(chosen)
    for above in range(len(chosen) - 1, -1, -1):
        others = (below + equal) * others - spared[above] * too_many_below
        too_many_below *= equal
        ways[above] = chosen[above] * others
    return ways


def _of_fair_dice(ways: list[list[int]], kept: int) -> Dense:
    """A die above t is x (1 - x^m) / (1 - x): a few terms and a running sum, which all the values of t can share."""
    sides = len(ways)
    length = kept * (sides - 1) + 1
    total = [0] * (length + kept)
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
    return total[:length]


def _of_any_dice(ways: list[list[int]], die: Dense, count: int, kept: int) -> Dense:
    width = (sum(die) ** count).bit_length() // 8 + 1
    total = die_above = 0
    for t in reversed(range(len(die))):
        part = 0
        for weight in reversed(ways[t]):
            part = part * die_above + weight
        total = (total << (8 * width * kept)) + part
        die_above = (die_above + die[t]) << (8 * width)
    return polynomials.unpack(total, width, kept * (len(die) - 1) + 1)


def matches_among_highest(below: int, matching: int, above: int, count: int, kept: int) -> Dense:
    """How many kept dice match, from the weights of one die's three cases."""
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
