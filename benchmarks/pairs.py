"""Time two things in turn, so that both meet the same machine."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

Work = Callable[[], object]

MJ = str(Path(sys.executable).with_name("mj"))
ENVIRONMENT = {"PATH": os.environ["PATH"], "LANG": "C.UTF-8", "TERM": "xterm"}


@dataclass(frozen=True)
class Ratio:
    name: str
    value: float
    at_most: float | None = None
    at_least: float | None = None

    @property
    def met(self) -> bool:
        return (self.at_least or 0) <= self.value <= (self.at_most or float("inf"))

    def __str__(self) -> str:
        target = f"at most {self.at_most}" if self.at_most else f"at least {self.at_least}"
        return f"{self.name:<64}{self.value:>9.2f}×  {target}{'' if self.met else ': MISSED'}"


def seconds(work: Work) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def ratio(first: Work, second: Work, pairs: int) -> float:
    """The median, over interleaved pairs, of the first's time over the second's."""
    ratios = []
    for pair in range(pairs):
        times = {work: seconds(work) for work in ((first, second) if pair % 2 else (second, first))}
        ratios.append(times[first] / times[second])
    return statistics.median(ratios)


def process(*command: str, output: int = subprocess.DEVNULL, folder: str | None = None, cache: str = "") -> Work:
    environment = ENVIRONMENT | {"XDG_CACHE_HOME": cache}
    return lambda: subprocess.run(command, stdout=output, env=environment, cwd=folder, check=True)


def mj(line: str, output: int = subprocess.DEVNULL, folder: str | None = None, cache: str = "") -> Work:
    return process(MJ, *line.split(), output=output, folder=folder, cache=cache)


def python(code: str) -> Work:
    return process(sys.executable, "-c", code)


def peak_memory(line: str, folder: str | None = None) -> int:
    """Measured from a small parent, since a child's peak starts at the size of the process that forked it."""
    parent = (
        "import resource, subprocess, sys; subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True);"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    command = [sys.executable, "-S", "-c", parent, MJ, *line.split()]
    return int(subprocess.check_output(command, env=ENVIRONMENT, cwd=folder))
