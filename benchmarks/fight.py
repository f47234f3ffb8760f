"""Whole fights: a duel's odds against icepool, and many fights against d20's rolls."""

import tempfile
from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path

import icepool

from benchmarks.pairs import Ratio, mj, peak_memory, python, ratio
from meneuse.rules import fights, games
from meneuse.rules.scene import enlisted

SHEETS = {
    "pathfinder": """
Knight = { hp = 200, init = 2, ac = 18, melee = "longsword +9/+4 (1d8+3/19-20)" }
Giant = { hp = 200, init = -1, ac = 17, melee = "2 slams +8 (1d6+5)" }
Fighter = { hp = 34, init = 1, con = 14, ac = 19, melee = "battleaxe +9/+4 (1d8+4/x3)" }
Rogue = { hp = 24, init = 4, con = 12, ac = 17, melee = "rapier +6 (1d6+1/18-20), dagger +6 (1d4/19-20)" }
Cleric = { hp = 28, init = 0, con = 13, ac = 18, melee = "morningstar +6 (1d8+2 plus 1d6 fire)" }
Ranger = { hp = 29, init = 3, con = 12, ac = 16, ranged = "longbow +8/+3 (1d8+2/x3)" }
Raider = { hp = 19, init = 0, con = 12, ac = 15, melee = "falchion +6 (2d4+4/18-20)" }
""",
    "runequest": """
[Guard]
str = 15
con = 13
siz = 13
dex = 12
pow = 12
armor = 5
weapons = [
  { name = "broadsword", skill = 80, damage = "1d8+1", kind = "slash", sr = 6, hp = 12 },
  { name = "shield", skill = 60, damage = "1d4", kind = "crush", sr = 7, hp = 16 },
]
[Bandit]
str = 12
con = 11
siz = 13
dex = 13
pow = 9
armor = 3
weapons = [
  { name = "spear", skill = 55, damage = "1d6+1", kind = "impale", sr = 6, hp = 10 },
  { name = "shield", skill = 45, damage = "1d4", kind = "crush", sr = 7, hp = 12 },
]
""",
}
BATTLES = {
    "Pathfinder": ("fighter,rogue,cleric,ranger vs raider:6", 10_000),
    "RuneQuest": ("guard:4 vs bandit:6", 2_000),
}
KNIGHT = {"hp": 20, "ac": 18, "melee": "longsword +9/+4 (1d8+3/19-20)"}
GIANT = {"hp": 20, "ac": 17, "melee": "2 slams +8 (1d6+5)"}


def our_duel() -> Fraction:
    read = games.game("pathfinder").sheet_type.read
    knight, giant = enlisted("Knight", read(KNIGHT)), enlisted("Giant", read(GIANT))
    return fights.battle("pathfinder", [knight], [giant], first="Knight").odds().probability("win")


def swing(needed: int, threat: int, damage: icepool.Die) -> icepool.Die:
    threatened = (icepool.d20 >= needed).if_else(2 @ damage, damage)
    return icepool.d20.map(lambda face: 0 if face < needed else threatened if face >= threat else damage)


def their_duel() -> Fraction:
    sword, slam = icepool.d8 + 3, icepool.d6 + 5
    dealt, taken = (swing(8, 19, sword) + swing(13, 19, sword)).clip(0, 20), (2 @ swing(10, 20, slam)).clip(0, 20)

    def a_round(ours: int, theirs: int) -> icepool.Die | tuple[int, int]:
        if not ours or not theirs:
            return ours, theirs
        return dealt.map(
            lambda hit: (
                (1, 0)
                if hit >= theirs
                else taken.map(lambda hurt: (0, 1) if hurt >= ours else (ours - hurt, theirs - hit))
            )
        )

    return icepool.Die([(20, 20)]).map(a_round, repeat="inf").probability((1, 0))


def ratios() -> Iterator[Ratio]:
    assert our_duel() == their_duel()
    yield Ratio("icepool's chain / a duel's odds at 20 hit points", ratio(their_duel, our_duel, 3), at_least=100)
    rolls = python("import d20\nparsed = d20.parse('1d20+5')\nfor _ in range(250000): d20.roll(parsed).total")
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "mj-sheets").mkdir()
        for game, text in SHEETS.items():
            Path(folder, f"mj-sheets/{game}.toml").write_text(f'game = "{game}"{text}')
        duel = ratio(mj("fight knight vs giant --odds --json", folder=folder), mj("roll 1d6 --json"), 11)
        yield Ratio("a duel's odds at 200 hit points / roll 1d6", duel, at_most=20)
        for game, (sides, times) in BATTLES.items():
            line = f"fight {sides} --seed 1 --times"
            speed = ratio(mj(f"{line} {times}", folder=folder), rolls, 5)
            yield Ratio(f"{times} {game} fights / 250000 of d20's rolls", speed, at_most=1)
            memory = peak_memory(f"{line} {10 * times}", folder) / peak_memory(f"{line} {times}", folder)
            yield Ratio("peak memory, ten times as many", memory, at_most=1.1)
