"""Exact odds against icepool in one process, and whole commands against the plainest one."""

import statistics
from collections.abc import Iterator
from itertools import count

from icepool import Die

from benchmarks.expressions import Drawn, drawn, forget
from benchmarks.pairs import Ratio, mj, ratio, seconds
from meneuse.rules import dice

SEED, EXPRESSIONS = 1, 90
# What our odds may leave out of an endless tail.
TOLERANCE = 1e-8
COMMANDS = {
    "roll 1000d6": 4,
    "chase 60 60": 2,
    "drown --con 18 --rounds 30": 2,
    "poison 10 --con 10 --doses 200": 2,
}


def distance(odds: dice.Distribution[int], die: Die) -> float:
    """The share of rolls on which they disagree."""
    theirs, whole = dict(die.items()), die.denominator()
    shared = sum(
        min(weight * whole, theirs.get(total, 0) * odds.denominator)
        for total, weight in zip(odds.outcomes, odds.weights, strict=True)
    )
    return (whole * odds.denominator - shared) / (whole * odds.denominator)


def checked_depth(one: Drawn) -> int:
    """The results are equal. Where we cut a tail, icepool explodes just deep enough to be as close as we promise."""
    odds = dice.parse(one.text).odds()
    allowed = TOLERANCE if odds.omitted else 0
    for depth in count(5):
        gap = distance(odds, one.icepool(depth))
        if gap <= allowed or ("!" in one.text and gap <= TOLERANCE):
            return depth
        assert depth < 40 and (odds.omitted or "!" in one.text), one.text
    raise AssertionError


def speed(one: Drawn) -> float:
    """As `ratio`, with more pairs for what is quicker, and no time counted for emptying icepool's caches."""
    depth, ratios, spent = checked_depth(one), list[float](), 0.0
    works = [lambda: one.build(depth), lambda: dice.parse(one.text).odds()]
    while len(ratios) < 3 or (len(ratios) < 51 and spent < 0.2):
        forget()
        theirs, ours = [seconds(work) for work in works[:: 1 if len(ratios) % 2 else -1]][
            :: 1 if len(ratios) % 2 else -1
        ]
        ratios.append(theirs / ours)
        spent += theirs
    return statistics.median(ratios)


def against_icepool(seed: int) -> Iterator[Ratio]:
    speeds = {one.text: speed(one) for one in drawn(seed, EXPRESSIONS)}
    mean, lowest = statistics.geometric_mean(speeds.values()), min(speeds, key=speeds.__getitem__)
    yield Ratio(f"icepool / odds, geometric mean of {len(speeds)} expressions", mean, at_least=50)
    yield Ratio(f"the lowest: {lowest}", speeds[lowest], at_least=8)


def ratios() -> Iterator[Ratio]:
    yield from against_icepool(SEED)
    for line, most in COMMANDS.items():
        yield Ratio(f"{line} --odds / roll 1d6", ratio(mj(f"{line} --odds --json"), mj("roll 1d6 --json"), 21), most)
