"""The sum of the highest of several like dice.

Call t the value of the lowest die kept, and a the number of dice above it. The kept dice add up to kept × t, plus
what those a dice have above t. So the answer is a sum, over t and a, of a count of ways times a polynomial's power.
"""

from collections.abc import Callable
from itertools import accumulate
from math import comb

from meneuse.rules.dice.exact import cost, polynomials
from meneuse.rules.dice.exact.polynomials import Dense

# With fewer fair dice kept, choosing a method takes longer than it could save.
_FEW = 8
# Up to so many faces times dice kept, packing them is quickest.
_TINY = 60


def best(die: Dense, count: int, kept: int, lowest: bool) -> Dense:
    """A die's weights and the result's both start at their least value."""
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
    length = kept * (len(die) - 1) + 1
    if count == kept + 1 and count * len(die) <= 2 * _TINY:
        return _less_the_lowest(die, count, kept, length)
    if kept * len(die) <= _TINY and count <= _TINY:
        return _of_few_dice(die, count, kept, length)
    fair, bits = die.count(1) == len(die), sum(die).bit_length() * count
    if fair and kept < _FEW:
        return _of_fair_dice(die, count, kept, length)
    _, method = best_method(len(die), count, kept, bits, length, fair)
    return method(die, count, kept, length)


def best_method(
    sides: int, count: int, kept: int, bits: float, length: float, fair: bool
) -> tuple[float, Callable[[Dense, int, int, int], Dense]]:
    """The cost of the cheapest way, and that way."""
    thresholds = min(sides, length / kept + 1)
    ways = thresholds * kept * 3 * (100 + cost.multiplication(bits, bits / 2))
    if kept == 1:
        return ways, _of_any_dice
    if fair:
        terms = sides * kept * kept / 2 * (60 + cost.multiplication(bits, kept) + cost.addition(bits))
        usual = ways + terms + kept * kept * sides * cost.addition(bits + kept)
    else:
        part, die = min(length / 2, kept * sides / 4) * (bits + 8), sides * (bits + 8) / 2
        usual = ways + thresholds * kept * (cost.multiplication(part, die) + cost.addition(4 * part))
    each_power = polynomials.series_cost(length / 2, 4 if fair else sides / 2, bits, bits / count)
    by_dropping = 2 * thresholds * (count - kept + 1) * (each_power + 20_000)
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


def _of_fair_dice(die: Dense, count: int, kept: int, length: int) -> Dense:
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
    return total[:length]


def _of_any_dice(die: Dense, count: int, kept: int, length: int) -> Dense:
    width = polynomials.width_for(sum(die) ** count)
    ways = ways_around(die[: (length - 1) // kept + 1], count, kept)
    total, die_above = 0, polynomials.pack([0, *die[len(ways) :]], width)
    for t in reversed(range(len(ways))):
        part, needed = 0, (1 << (8 * width * (length - kept * t))) - 1
        for weight in reversed(ways[t]):
            part = (part * (die_above & needed) + weight) & needed
        total = (total << (8 * width * kept)) + part
        die_above = (die_above + die[t]) << (8 * width)
    return polynomials.unpack(total, width, length)


def _of_few_dice(die: Dense, count: int, kept: int, length: int) -> Dense:
    """`_of_any_dice` and its ways in one loop, with nothing cut short."""
    reached, dropped = sum(die), count - kept
    width = polynomials.width_for(reached**count)
    factors = [(comb(count, above), comb(count - above - 1, dropped)) for above in range(kept - 1, -1, -1)]
    total, die_above, bits = 0, 0, 8 * width
    for equal in reversed(die):
        part, below = 0, reached - equal
        others, too_many_below = reached**dropped, below ** (dropped + 1)
        for chosen, spared in factors:
            others = reached * others - spared * too_many_below
            too_many_below *= equal
            part = part * die_above + chosen * others
        total, die_above, reached = (total << bits * kept) + part, (die_above + equal) << bits, below
    return polynomials.unpack(total, width, kept * (len(die) - 1) + 1)[:length]


def _less_the_lowest(die: Dense, count: int, kept: int, length: int) -> Dense:
    """The lowest is t in the rolls that are all at t or more, but not all above it."""
    width = polynomials.width_for(sum(die) ** count)
    total, rest, rolls, bits = 0, 0, 0, 8 * width
    for equal in reversed(die):
        rest, all_above = (rest << bits) + equal, rolls << bits * count
        rolls = rest**count
        total = (total << bits * kept) + rolls - all_above
    return polynomials.unpack(total, width, kept * (len(die) - 1) + 1)[:length]


def _by_dropping(die: Dense, count: int, kept: int, length: int) -> Dense:
    """When few dice are dropped: the rolls with at most that many below t, less those with that many below t + 1."""
    total = [0] * length
    values = [t for t, weight in enumerate(die) if weight]
    for t, following in zip(values, [*values[1:], None], strict=True):
        for sign, least in ((1, t), (-1, following)):
            if least is None:
                continue
            for low in range(count - kept + 1):
                start = kept * t + (least - t) * (count - low)
                ways = sign * comb(count, low) * sum(die[:least]) ** low
                if ways and start < length:
                    weights = polynomials.power(die[least:], count - low, length - start)
                    for place, weight in enumerate(weights, start):
                        total[place] += ways * weight
    return total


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
