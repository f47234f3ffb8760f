"""The exact odds of a whole course, against one roll."""

from collections.abc import Iterator

from benchmarks.pairs import Ratio, mj, ratio

LINES = ("pf poison deathblade --fortitude 5", "pf disease filth fever --fortitude 2 --con 12")


def ratios() -> Iterator[Ratio]:
    for line in LINES:
        yield Ratio(f"{line} --odds", ratio(mj(f"{line} --odds"), mj("roll 1d6 --json"), 21), at_most=3)
