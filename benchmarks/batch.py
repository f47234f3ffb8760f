"""A batch, against one process for each line."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.pairs import Ratio, mj, peak_memory, ratio

LINES = ("roll 3d6+2", "fall 7 --jump 50", "poison 12 --con 14", "check 65 -20", "condition prone shaken --ac 16")
REPEATS = 4000


def ratios() -> Iterator[Ratio]:
    with tempfile.TemporaryDirectory() as folder:
        short, long = Path(folder, "short"), Path(folder, "long")
        short.write_text("\n".join(LINES * REPEATS))
        long.write_text("\n".join(LINES * REPEATS * 10))
        processes = [mj(f"{line} --json") for line in LINES]
        rate = REPEATS * ratio(lambda: [process() for process in processes], mj(f"batch {short}"), 5)
        yield Ratio("lines a second, in a batch / one process each", rate, at_least=200)
        yield Ratio(
            "peak memory, ten times the lines", peak_memory(f"batch {long}") / peak_memory(f"batch {short}"), 1.1
        )
