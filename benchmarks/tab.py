"""One Tab, beside a scene of 20, 500 sheets and 50 notes, against the quickest of commands."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.attack import CAST, KEYS, SHEETS
from benchmarks.draw import vault
from benchmarks.pairs import MJ, Ratio, mj, process, ratio

PAIRS = 11
NOTES = 50
LINES = (
    "",
    "scène bl",
    "fall 7 --",
    "condition pro",
    "scene hurt o",
    "attack o1 o2 --",
    "attack o1 o2 --with ",
    "scene add orc49",
    "scene add ",
    "rule croc",
    "draw ro",
)


def ratios() -> Iterator[Ratio]:
    with TemporaryDirectory() as folder:
        Path(folder, "mj-sheets").mkdir()
        for number in range(SHEETS):
            Path(folder, f"mj-sheets/{number}.toml").write_text(
                f'game = "pathfinder"\n[Orc{number}]{KEYS["pathfinder"]}'
            )
        vault(Path(folder), range(NOTES))
        for line in ("scene new", f"scene add orc --sheet orc7 --count {CAST}", "draw"):
            mj(line, folder=folder, cache=folder)()
        for line in LINES:
            tab = process(MJ, "__complete", f"mj {line}", folder=folder, cache=folder)
            yield Ratio(f"“mj {line}” and Tab / roll 1d6 --json", ratio(tab, mj("roll 1d6 --json"), PAIRS), at_most=1.5)
