"""`mj draw` among many notes, and on a long table."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.pairs import Ratio, mj, ratio, seconds

PAIRS = 21
NOTES = 2000
ROWS = 20_000
PROSE = "The road winds on through **wet** hills, past [[a mill]] and a _ruined_ tower. " * 6 + "\n\n"


def table(name: str, rows: int) -> str:
    lines = "".join(f"| {row} | 1d4 _wolves_ of pack {row} | {row} gp |\n" for row in range(1, rows + 1))
    return f"## {name}\n\n| d{rows} | Encounter | Loot |\n|-|-|-|\n{lines}\n"


def vault(folder: Path, numbers: range) -> str:
    for number in numbers:
        note = folder / f"mj-random/region {number % 40}/note {number}.md"
        note.parent.mkdir(parents=True, exist_ok=True)
        note.write_text(f"# Place {number}\n\n{PROSE * 3}- inn\n- well\n\n{table(f'Road {number}', 20)}{PROSE}")
    return str(folder)


def ratios() -> Iterator[Ratio]:
    with TemporaryDirectory() as scratch:
        many, one = vault(Path(scratch, "many"), range(NOTES)), vault(Path(scratch, "one"), range(1234, 1235))
        crowded, alone = (mj("draw road 1234", folder=folder, cache=scratch) for folder in (many, one))
        roll = mj("roll 1d6")
        crowded()
        added = median((seconds(crowded) - seconds(alone)) / seconds(roll) for _pair in range(PAIRS))
        yield Ratio(f"what {NOTES} notes add to a draw / roll 1d6", added, at_most=2)
        yield Ratio(f"a draw among {NOTES} notes / roll 1d6", ratio(crowded, roll, PAIRS), at_most=3)
        for name, rows in (("long", ROWS), ("short", ROWS // 10)):
            Path(scratch, f"{name}.md").write_text(table("Road", rows))
        long, short = (mj(f"draw {name}.md", folder=scratch, cache=scratch) for name in ("long", "short"))
        yield Ratio(f"a table of {ROWS} rows / a tenth of it", ratio(long, short, 3), at_most=12)
