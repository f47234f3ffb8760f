"""A recorded blow at the prompt, from its keys to the panel drawn anew, in a scene of 30."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

import pexpect

from benchmarks.attack import KEYS
from benchmarks.pairs import ENVIRONMENT, MJ, Ratio, mj, ratio

CAST, LINES = 30, 5000
# The first lines import what a blow needs.
WARM_UP = 20
BLOWS = {"pathfinder": "attack o1 o2 --seed 5", "runequest": "attack o1 o2 --defence none --seed 5"}


class Prompt:
    """`mj play` in a pseudo-terminal, in a folder of its own."""

    def __init__(self, folder: str, game: str) -> None:
        Path(folder, "mj-sheets").mkdir()
        Path(folder, "mj-sheets/orc.toml").write_text(f'game = "{game}"\n[Orc]{KEYS[game]}')
        for line in (f"scene new --game {game}", f"scene add orc --count {CAST}", "scene init"):
            mj(line, folder=folder)()
        self.process = pexpect.spawn(MJ, ["play"], cwd=folder, env=ENVIRONMENT | {"HOME": folder}, encoding="utf-8")
        self.process.delaybeforesend = self.process.delayafterread = None
        self._wait_for_panel()

    def record(self, line: str) -> None:
        self.process.send(f"{line}\r")
        self.process.expect_exact("Recorded.")
        self._wait_for_panel()

    def _wait_for_panel(self) -> None:
        self.process.expect_exact("more: show")
        self.process.expect_exact("\x1b[?25h")  # the cursor comes back once all is drawn

    def peak_memory(self) -> int:
        return int(Path(f"/proc/{self.process.pid}/status").read_text().partition("VmHWM:")[2].split()[0])


def ratios() -> Iterator[Ratio]:
    for game, blow in BLOWS.items():
        with tempfile.TemporaryDirectory() as first, tempfile.TemporaryDirectory() as second:
            old, new = Prompt(first, game), Prompt(second, game)
            yield from _ratios(game, blow, old, new, second)
            for prompt in (old, new):
                prompt.process.close()


def _ratios(game: str, blow: str, old: Prompt, new: Prompt, folder: str) -> Iterator[Ratio]:
    def evening(prompt: Prompt, lines: int) -> None:
        for number in range(lines):
            prompt.record(blow.replace("o2", f"o{number % (CAST - 1) + 2}"))

    # The process has the other scene, so that the prompt's file is not changed behind it.
    process = mj(f"{blow} -a", folder=folder)
    yield Ratio(f"a blow at the prompt / a process, {game}", ratio(lambda: old.record(blow), process, 41), 0.15)
    if game == "pathfinder":
        evening(new, WARM_UP)
        evening(old, LINES)
        slowed = ratio(lambda: old.record(blow), lambda: new.record(blow), 201)
        yield Ratio(f"a blow after {LINES} lines / after {WARM_UP}", slowed, at_most=1.1)
        yield Ratio(f"peak memory after {LINES} lines / after {WARM_UP}", old.peak_memory() / new.peak_memory(), 1.1)
