"""A blow and a spell in a scene of 20, with 500 sheets on disk."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.pairs import Ratio, mj, ratio

CAST, SHEETS = 20, 500
KEYS = {
    "pathfinder": """
hp = 100000
init = 2
str = 18
con = 14
ac = 15
melee = "longsword +9/+4 (1d8+4/19-20 plus 1d6 fire) or 2 slams +6 (1d6+4)"
dr = "2/magic"
resist = { fire = 2 }
hd = 5
reflex = 3
spells = ["Wizard Spells Prepared (CL 5th)", "3rd: fireball (DC 17), haste", "2nd: web, blur", "1st: sleep, shield"]
""",
    "runequest": """
hp = 100000
str = 16
con = 12
siz = 14
dex = 11
pow = 12
armor = 2
weapons = [
  { name = "broadsword", skill = 90, damage = "1d8+1", kind = "slash", sr = 7, hp = 10000 },
  { name = "shield", skill = 65, damage = "1d4", kind = "crush", sr = 8, hp = 10000 },
]
""",
}


def ratios() -> Iterator[Ratio]:
    for game, keys in KEYS.items():
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "mj-sheets").mkdir()
            for number in range(SHEETS):
                Path(folder, f"mj-sheets/{number}.toml").write_text(f'game = "{game}"\n[Orc{number}]{keys}')
            for line in (f"scene new --game {game}", f"scene add orc --sheet orc7 --count {CAST}", "scene init"):
                mj(line, folder=folder)()
            asked = ratio(mj("attack o1 o2 --json", folder=folder), mj("roll 1d6 --json"), 21)
            yield Ratio(f"attack in a scene / roll 1d6, {game}", asked, at_most=1.5)
            if "spells" in keys:
                for end in ("--json", "--seed 7"):
                    spell, swing = (
                        mj(f"{line} {end}", folder=folder) for line in ("cast fireball o2 --who o1", "attack o1 o2")
                    )
                    yield Ratio(f"cast / attack, with {end}", ratio(spell, swing, 21), at_most=1.2)
            hurt = mj("scene hurt orc-2 1", folder=folder)
            blow = ratio(mj("attack o1 o2 -a --seed 7", folder=folder), hurt, 21)
            yield Ratio(f"attack -a / scene hurt, {game}", blow, at_most=1.5)
            added = ratio(mj("scene add orc499 --count 1", folder=folder), hurt, 11)
            yield Ratio(f"scene add from a sheet / scene hurt, {game}", added, at_most=2)
