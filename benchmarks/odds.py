"""Exact odds against icepool in one process, and whole commands against the plainest one."""

import statistics
from collections.abc import Callable, Iterator
from functools import partial

import icepool

from benchmarks.pairs import Ratio, mj, ratio
from meneuse.rules import dice


def die(sides: int) -> icepool.Die:
    """A new one each time, since a die keeps its sums."""
    return icepool.Die(range(1, sides + 1))


def highest(count: int, sides: int, kept: int) -> icepool.Die:
    # Keeping goes through a shared evaluator, a table of binomials and shared pools, which all remember.
    vars(icepool.evaluator.sum_evaluator).pop("_cache", None)
    icepool.math.comb_row_cache.clear()
    icepool.Pool.clear_cache()
    return die(sides).highest(count, kept)


# Each value that we list is exact, which takes this many explosions of one die.
DEPTH = (dice.parse("10d6!").odds().outcomes[-1] - 10) // 6 + 1

PEERS: dict[str, Callable[[], icepool.Die]] = {
    "3d6": lambda: 3 @ die(6),
    "100d6": lambda: 100 @ die(6),
    "4d6kh3": lambda: highest(4, 6, 3),
    "20d20kh10": lambda: highest(20, 20, 10),
    "100d10kh10": lambda: highest(100, 10, 10),
    "50d20kh25": lambda: highest(50, 20, 25),
    "10d6!": lambda: 10 @ die(6).explode(depth=DEPTH),
    "30d10cs>=8": lambda: 30 @ die(10).map(lambda face: int(face >= 8)),
    "(1d6)d6": lambda: die(6) @ die(6),
}
COMMANDS = {
    "roll 1000d6": 4,
    "chase 60 60": 2,
    "drown --con 18 --rounds 30": 2,
    "poison 10 --con 10 --doses 200": 2,
}


def ours(text: str) -> dice.Distribution[int]:
    return dice.parse(text).odds()


def ratios() -> Iterator[Ratio]:
    speeds = []
    for text, peer in PEERS.items():
        odds, expected = ours(text), peer()
        listed = [total for total in expected if total <= odds.outcomes[-1] or not odds.omitted]
        assert dict(odds.items()) == {total: expected.probability(total) for total in listed}, text
        speeds.append(ratio(peer, partial(ours, text), 5 if len(odds) > 100 else 51))
        yield Ratio(f"icepool / odds of {text}", speeds[-1], at_least=2)
    yield Ratio("their geometric mean", statistics.geometric_mean(speeds), at_least=50)
    for line, most in COMMANDS.items():
        yield Ratio(f"{line} --odds / roll 1d6", ratio(mj(f"{line} --odds --json"), mj("roll 1d6 --json"), 21), most)
