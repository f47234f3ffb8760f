"""The odds of the sum of the best or worst of some totals, which need not be alike: `{1d20,2d10,3d6}kh2`."""

from itertools import combinations
from math import comb, prod

from meneuse.rules.dice.exact import cost, polynomials
from meneuse.rules.dice.exact.weights import Weights, consecutive, from_mapping, hull, negated
from meneuse.rules.dice.nodes import kept_bounds
from meneuse.rules.dice.traits import Keep


def by_states(keep: Keep, *members: Weights) -> Weights:
    """Take the members one at a time.

    A state is the few best totals so far, or else the few worst and the sum of the others, whichever are fewer.
    """
    count = keep.of(len(members))
    few_kept = count <= len(members) - count
    few, highest = (count, keep.highest) if few_kept else (len(members) - count, not keep.highest)
    states: dict[tuple[tuple[int, ...], int], int] = {((), 0): 1}
    denominator = 1
    for member in members:
        following: dict[tuple[tuple[int, ...], int], int] = {}
        for value, share in member.pairs():
            for (held, others), weight in states.items():
                ranked = sorted((*held, value), reverse=highest)
                key = tuple(ranked[:few]), 0 if few_kept else others + sum(ranked[few:])
                following[key] = following.get(key, 0) + weight * share
        states, denominator = following, denominator * member.denominator
    totals: dict[int, int] = {}
    for (held, others), weight in states.items():
        total = sum(held) if few_kept else others
        totals[total] = totals.get(total, 0) + weight
    return _with_hole(from_mapping(totals, denominator), keep, members)


def by_subsets(keep: Keep, *members: Weights) -> Weights:
    """Take whole values from the best down.

    Each set of members that is too small to end the keeping has the packed weights of its sum so far.
    """
    count, sides = keep.of(len(members)), members if keep.highest else [negated(member) for member in members]
    faces = [(value, place, weight) for place, side in enumerate(sides) for value, weight in side.pairs()]
    faces.sort(reverse=True)
    denominator = prod([side.denominator for side in sides])
    best, width = faces[0][0], polynomials.width_for(denominator)
    unseen, everyone = [sum(side.weights) for side in sides], range(len(sides))
    growing: list[list[int]] = [[] for _ in sides]
    ending: list[list[tuple[int, list[int]]]] = [[] for _ in sides]
    sums = {}
    for size in range(count):
        for subset in combinations(everyone, size):
            sums[key := sum([1 << place for place in subset])] = int(not size)
            outside = [place for place in everyone if place not in subset]
            for rank, place in enumerate(outside):
                if size < count - 1:
                    growing[place].append(key)
                else:
                    ending[place].append((key, outside[:rank] + outside[rank + 1 :]))
    total = 0
    for value, place, weight in faces:
        ended, shift = 0, 8 * width * (best - value)
        for key, dropped in ending[place]:
            ways = weight
            for other in dropped:
                ways *= unseen[other]
            ended += ways * sums[key]
        total += ended << shift
        unseen[place] -= weight
        for key in growing[place]:
            sums[key | 1 << place] += weight * sums[key] << shift
    falling = polynomials.unpack(total, width, -(-total.bit_length() // (8 * width)))
    result = consecutive(*polynomials.trimmed(count * best - len(falling) + 1, falling[::-1]), denominator)
    return _with_hole(result if keep.highest else negated(result), keep, members)


def subsets_cost(members: int, count: int, values: float, spread: float, bits: float) -> float:
    """What `by_subsets` costs to keep `count` members, which have so many `values` in all, within a `spread`."""
    subsets = min(sum([comb(members - 1, size) for size in range(count)]), 10**15)
    length = (count - 1) * (spread + 1) * (bits + 8) / 2
    each = 150 + cost.multiplication(length, bits * (members - count + 1) / members) + 4 * cost.addition(length)
    return subsets * (values * each + 1000 * members) + count * spread * (100 + bits)


def _with_hole(result: Weights, keep: Keep, members: tuple[Weights, ...]) -> Weights:
    if cut := [(place, member.hole) for place, member in enumerate(members) if member.hole]:
        extents = [member.extent for member in members]
        result.hole = hull([kept_bounds([*extents[:place], hole, *extents[place + 1 :]], keep) for place, hole in cut])
    return result
