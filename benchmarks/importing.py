"""`mj sheet import` of many stat blocks against one, and of texts that might make a pattern run away."""

import shutil
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from subprocess import DEVNULL, run
from tempfile import TemporaryDirectory

from benchmarks.pairs import ENVIRONMENT, MJ, Ratio, Work, ratio, seconds
from meneuse.rules.statblocks.reading import read_blocks

BLOCKS = 1000
BLOCK = """Marsh Brute {n} CR 4
XP 1,200
CE Large monstrous humanoid
Init +1; Senses darkvision 60 ft.; Perception +6
DEFENSE
AC 17, touch 10, flat-footed 16 (+1 Dex, +7 natural, -1 size)
hp {n} (5d10+15); fast healing 2
Fort +6, Ref +5, Will +4
DR 5/silver; Immune poison; Resist acid 10
OFFENSE
Speed 30 ft., swim 20 ft.
Melee 2 claws +8 (1d6+{n}/19-20 plus grab), bite +8 (1d8+4 plus 1d4 acid)
STATISTICS
Str 19, Dex 12, Con 17, Int 6, Wis 11, Cha 8
Base Atk +5; CMB +10 (+14 grapple); CMD 21
Skills Perception +6, Swim +12

"""
NOISE = "Init ((+1/ Melee a +1, AC [hp "
# What a pattern might read again and again. The tests try these on texts too short to show a quadratic time.
FILLERS = [
    " ", "\n", "\t", "\t.", "-", "*", "*a", "|", "(", "(a)", "[a|", "<a ", "<!--", "<style>", "a", "a ", "a. ", "a-\n",
    "A\n", "A: ", "1", "1 ", "+1/", "+1, ", "or ", "AC 1 ", "Fort +1 ", "1D6+", "STR ", "STR 1 ", "Leg ", "Weapon % ",
    "Poison (Ex) ", "Fort DC 1; effect ", "; cure ", "1d2 Str and ",
]  # fmt: skip
FILLED = 40_000
EXAMPLES = Path(__file__).parents[1] / "docs/examples"


def _importing(folder: str, name: str, text: str, status: int = 0) -> Work:
    Path(folder, name).write_text(text)

    def work() -> None:
        shutil.rmtree(Path(folder, "mj-sheets"), ignore_errors=True)
        done = run([MJ, "sheet", "import", name], stdout=DEVNULL, stderr=DEVNULL, env=ENVIRONMENT, cwd=folder)
        assert done.returncode == status

    return work


def _worst_filler(name: str, *labels: str) -> float:
    """The time of an example with the worst filler after one of its labels, over that of as long a text of copies."""
    text = (EXAMPLES / name).read_text("utf-8")
    read_blocks(text)
    usual = seconds(partial(read_blocks, text * (FILLED // len(text))))
    texts = (text.replace(label, label + one * (FILLED // len(one)), 1) for label in labels for one in FILLERS)
    return max(seconds(partial(read_blocks, filled)) for filled in texts) / usual


def ratios() -> Iterator[Ratio]:
    with TemporaryDirectory() as folder:
        many = _importing(folder, "many", "".join(BLOCK.format(n=n + 1) for n in range(BLOCKS)))
        one = _importing(folder, "one", BLOCK.format(n=1))
        yield Ratio(f"sheet import, {BLOCKS} stat blocks / one", ratio(many, one, 5), at_most=15)
        long, short = (_importing(folder, f"noise-{n}", NOISE * n, status=2) for n in (300_000, 30_000))
        yield Ratio("sheet import, 9 MB of noise / a tenth of it", ratio(long, short, 3), at_most=12)
    for name, *labels in (
        ("marsh.txt", "Adder", "hp 11", "Fort +4", "Melee ", "bite +5", "cure 1 save"),
        ("raiders.txt", "Trollkin\n", "CHA 7\n", "Armor/HP\n", "Pts\n", "Skills: "),
    ):
        yield Ratio(f"{name}, the worst filler / as many copies of it", _worst_filler(name, *labels), at_most=2.5)
