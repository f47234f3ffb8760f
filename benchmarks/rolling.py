"""Rolling against the d20 library."""

from collections.abc import Iterator

import d20

from benchmarks.pairs import Ratio, Work, mj, peak_memory, python, ratio
from meneuse.rules import dice

CALLS = 5000
LINE = "roll 3d6+2 -q --times"


def our_calls(text: str) -> Work:
    expression, source = dice.parse(text), dice.Seeded(1)
    return lambda: ([expression.roll(source).total for _ in range(CALLS)], source.take())


def their_calls(text: str) -> Work:
    expression = d20.parse(text)
    return lambda: [d20.roll(expression).total for _ in range(CALLS)]


def ratios() -> Iterator[Ratio]:
    for text in ("3d6+2", "4d6kh3"):
        yield Ratio(f"d20 / a roll of {text}", ratio(their_calls(text), our_calls(text), 15), at_least=10)
    loop = python("import d20\nparsed = d20.parse('3d6+2')\nfor _ in range(1000000): print(d20.roll(parsed).total)")
    yield Ratio("a d20 loop / --times 1000000 -q", ratio(loop, mj(f"{LINE} 1000000"), 3), at_least=20)
    memory = peak_memory(f"{LINE} 1000000") / peak_memory(f"{LINE} 100000")
    yield Ratio("peak memory, --times 1000000 / --times 100000", memory, at_most=1.1)
