"""A long fight with a large cast, against a new scene."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.pairs import Ratio, mj, ratio

CAST, CHANGES = 100, 5000
SHEET = "--hp 100000 --str 12 --con 14 --dex 13 --ac 15 --init 1d20 --skill jump=50"
MOVES = ("scene hurt orc-{} 1", "scene next", "scene condition orc-{} shaken --lasts 2r")


def ratios() -> Iterator[Ratio]:
    with tempfile.TemporaryDirectory() as new, tempfile.TemporaryDirectory() as old:
        for folder, cast, changes in ((new, 1, 0), (old, CAST, CHANGES)):
            moves = [MOVES[number % len(MOVES)].format(number % cast + 1) for number in range(changes)]
            Path(folder, "lines").write_text("\n".join(["scene new", f"scene add orc --count {cast} {SHEET}", *moves]))
            mj("batch lines --allow-files --seed 1", folder=folder)()
        for line in ("scene hurt orc-1 1", "scene next", "scene undo", "scene show", "rq fall 7 --who orc-1 --apply"):
            slowed = ratio(mj(line, folder=old), mj(line, folder=new), 21)
            yield Ratio(f"{line}, {CAST} combatants and {CHANGES} changes / new", slowed, at_most=2)
