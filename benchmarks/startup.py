"""Whole processes, against an empty Typer program and against one roll of the d20 library."""

import os
import pty
from collections.abc import Iterator

from benchmarks.pairs import Ratio, mj, python, ratio

PAIRS = 41
LINE = "poison 12 --con 14"

EMPTY_TYPER = python("import typer\napp = typer.Typer()\n@app.command()\ndef empty(): pass\napp()")
D20 = python("import d20; d20.roll('3d6')")


def ratios() -> Iterator[Ratio]:
    yield Ratio("--json / an empty Typer command", ratio(mj(f"{LINE} --json"), EMPTY_TYPER, PAIRS), at_most=1.3)
    yield Ratio("--json / a d20 roll", ratio(mj(f"{LINE} --json"), D20, PAIRS), at_most=0.8)
    screen, terminal = pty.openpty()
    in_colour = mj(f"{LINE} --lang fr", output=terminal)
    shown = ratio(lambda: (in_colour(), os.read(screen, 65536)), D20, PAIRS)
    yield Ratio("French, in colour on a terminal / a d20 roll", shown, at_most=1.0)
