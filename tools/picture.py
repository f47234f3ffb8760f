"""Make the README's picture from a real evening at the prompt: `python -m tools.picture`."""

import re
import sys
import tempfile
from contextlib import chdir
from io import StringIO
from itertools import groupby
from pathlib import Path

from pyte.screens import Char
from rich.console import Console
from rich.style import Style
from rich.terminal_theme import TerminalTheme
from rich.text import Text

from tools.terminal import PseudoTerminal

PROJECT = Path(__file__).resolve().parents[1]
PICTURE = PROJECT / "docs/play.svg"

_SEED, _LINES = 1, 34
# The answers and the lines that follow the pasted stat blocks. The picture shows the last of them.
_TYPED = (
    *("3", "1", "set ana --player", "add Bo --player --hp 24 --ac 15", "add Cyra --player --hp 31 --ac 17"),
    *("init ana=22,bo=2,cyra=21", "a o3 23 19", "", "a o3 19 9", "condition o2 shaken --lasts 3r", ""),
    *("a ana", "", "a bo", "", "", "a o1 23 11", "", "area 3d6 bo,o1,o2 --dc 14 --type fire"),
)
# It has its own dark background, which shows on a light page as on a dark one.
_THEME = TerminalTheme(
    background=(30, 34, 43),
    foreground=(226, 230, 237),
    normal=[
        *((30, 34, 43), (247, 118, 126), (135, 207, 125), (232, 194, 104)),
        *((120, 170, 250), (214, 150, 240), (100, 205, 220), (226, 230, 237)),
    ],
)


def picture() -> str:
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        command = [str(Path(sys.executable).with_name("mj")), "play", "--seed", str(_SEED)]
        terminal = PseudoTerminal(command, {"HOME": folder, "TERM": "xterm", "LANG": "C.UTF-8"}, _LINES)
        terminal.enter("pathfinder")
        terminal.paste((PROJECT / "docs/examples/ogre.txt").read_text("utf-8"))
        terminal.enter(*_TYPED)
        terminal.process.close()
    screen = terminal.screen
    # It begins with a line that was typed, and not in the middle of an answer.
    first = next(place for place, row in enumerate(terminal.rows) if " › " in row)
    console = Console(file=StringIO(), record=True, width=screen.columns)
    for place in range(first, len(terminal.rows)):
        cells = (screen.buffer[place][column] for column in range(screen.columns))
        runs = groupby(cells, _style)
        console.print(Text.assemble(*(("".join(cell.data for cell in run), style) for style, run in runs)))
    svg = console.export_svg(title="mj play", theme=_THEME, unique_id="play")
    # A page may not let a picture fetch a font, so it takes the reader's own.
    return re.sub(r"(?s)\s*@font-face \{.*?\}", "", svg).replace("Fira Code,", "ui-monospace, Menlo, Consolas,")


def _style(cell: Char) -> Style:
    """pyte's yellow is brown, and its italics stand for dim text."""
    return Style(color=cell.fg.replace("brown", "yellow"), bold=cell.bold, dim=cell.italics)


if __name__ == "__main__":
    PICTURE.write_text(picture(), "utf-8", newline="\n")
