"""Rolling against the d20 library."""

import statistics
from collections.abc import Iterator

import d20

from benchmarks.expressions import drawn
from benchmarks.pairs import MJ, Ratio, Work, peak_memory, process, python, ratio, seconds
from meneuse.rules import dice

CALLS = 5000
TIMES = 1_000_000
# d20 would take minutes for each expression, so it rolls for about this long, and its time is scaled.
SAMPLE_SECONDS = 1.0
LINE = "roll 3d6+2 -q --times"


def our_calls(text: str) -> Work:
    expression, source = dice.parse(text), dice.Seeded(1)
    return lambda: ([expression.roll(source).total for _ in range(CALLS)], source.take())


def their_calls(text: str, calls: int = CALLS) -> Work:
    expression = d20.parse(text)
    return lambda: [d20.roll(expression).total for _ in range(calls)]


def their_loop(text: str, times: int) -> Work:
    return python(f"import d20\nparsed = d20.parse({text!r})\nfor _ in range({times}): print(d20.roll(parsed).total)")


def speed(ours: str, theirs: str) -> float:
    """Whole processes, for a million rolls. Only d20's rolls are scaled, and not its start-up."""
    sample = round(SAMPLE_SECONDS * 100 / seconds(their_calls(theirs, 100)))
    speeds = []
    for _ in range(3):
        start_up, loop = seconds(their_loop(theirs, 0)), seconds(their_loop(theirs, sample))
        our_time = seconds(process(MJ, "roll", ours, "-q", "--times", str(TIMES)))
        speeds.append((start_up + (loop - start_up) * TIMES / sample) / our_time)
    return statistics.median(speeds)


def ratios(seed: int = 1) -> Iterator[Ratio]:
    for text in ("3d6+2", "4d6kh3"):
        yield Ratio(f"d20 / a roll of {text}", ratio(their_calls(text), our_calls(text), 15), at_least=10)
    speeds = {one.text: speed(one.text, one.d20) for one in drawn(seed, 30) if one.d20}
    mean, lowest = statistics.geometric_mean(speeds.values()), min(speeds, key=speeds.__getitem__)
    yield Ratio(f"a d20 loop / --times {TIMES} -q, geometric mean of {len(speeds)}", mean, at_least=25)
    yield Ratio(f"the lowest, {lowest}", speeds[lowest], at_least=12)
    memory = peak_memory(f"{LINE} 1000000") / peak_memory(f"{LINE} 100000")
    yield Ratio("peak memory, --times 1000000 / --times 100000", memory, at_most=1.1)
