"""Exact odds against icepool in one process, and whole commands against the plainest one."""

import statistics
from collections.abc import Iterator
from fractions import Fraction
from functools import partial

from icepool import Die

from benchmarks.expressions import Drawn, drawn, forget
from benchmarks.pairs import Ratio, mj, ratio, seconds
from meneuse.rules import dice

SEED, EXPRESSIONS = 1, 90
# What our odds may leave out of an endless tail.
TOLERANCE = 1e-8
# An expression is heavy if icepool takes more seconds than this.
HEAVY = 0.010
COMMANDS = {
    "roll 1000d6": 4,
    "chase 60 60": 2,
    "drown --con 18 --rounds 30": 2,
    "poison 10 --con 10 --doses 200": 2,
}


def distance(odds: dice.Distribution[int], die: Die) -> Fraction:
    """The share of rolls on which they disagree."""
    theirs, whole = dict(die.items()), die.denominator()
    shared = sum(
        min(weight * whole, theirs.get(total, 0) * odds.denominator)
        for total, weight in zip(odds.outcomes, odds.weights, strict=True)
    )
    return 1 - Fraction(shared, whole * odds.denominator)


def checked_depth(one: Drawn) -> int:
    """The results are equal. Where dice explode, icepool goes just deep enough to be as close as we promise to be."""
    odds = dice.parse(one.text).odds()
    if not odds.omitted and "!" not in one.text:
        assert not distance(odds, one.icepool()), one.text
        return 0
    return next(depth for depth in range(1, 40) if distance(odds, one.icepool(depth)) <= TOLERANCE)


def speed(one: Drawn) -> tuple[float, float]:
    """How many times quicker we are, and icepool's seconds.

    It is measured as `ratio` does, with more pairs for what is quicker. Emptying icepool's caches is not timed.
    """
    theirs, ours = partial(one.build, checked_depth(one)), lambda: dice.parse(one.text).odds()
    ratios, their_times = list[float](), list[float]()
    while not ratios or (len(ratios) < 51 and sum(their_times) < 0.5):
        forget()
        times = {work: seconds(work) for work in ((theirs, ours) if len(ratios) % 2 else (ours, theirs))}
        ratios.append(times[theirs] / times[ours])
        their_times.append(times[theirs])
    return statistics.median(ratios), statistics.median(their_times)


def against_icepool(seed: int) -> Iterator[Ratio]:
    measured = {one.text: speed(one) for one in drawn(seed, EXPRESSIONS)}
    speeds = {text: quicker for text, (quicker, _) in measured.items()}
    heavy = [quicker for quicker, their_time in measured.values() if their_time > HEAVY]
    mean, lowest = statistics.geometric_mean(speeds.values()), min(speeds, key=speeds.__getitem__)
    yield Ratio(f"icepool / odds, geometric mean of {len(speeds)} expressions", mean, at_least=8)
    yield Ratio(
        f"the {len(heavy)} that take icepool over {HEAVY * 1000:.0f} ms", statistics.geometric_mean(heavy), at_least=25
    )
    yield Ratio(f"the lowest: {lowest}", speeds[lowest], at_least=1)


def ratios() -> Iterator[Ratio]:
    yield from against_icepool(SEED)
    for line, most in COMMANDS.items():
        yield Ratio(f"{line} --odds / roll 1d6", ratio(mj(f"{line} --odds --json"), mj("roll 1d6 --json"), 21), most)
