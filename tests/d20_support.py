"""Fighters of the d20 games, for the library and for a scene."""

from pathlib import Path

import tomli_w

from meneuse.rules import games
from meneuse.rules.d20.sheets.sheet import Sheet
from meneuse.rules.fight.game import Contender
from meneuse.rules.scene import enlisted
from support import play

KNIGHT = {
    "hp": 30, "hd": 4, "init": 1, "str": 18, "dex": 14, "con": 12, "ac": 19, "touch": 13, "flat_footed": 16,
    "fortitude": 5, "reflex": 3, "will": 2, "bab": 4, "cmb": 8, "cmd": 21,
    "melee": "longsword +8/+3 (1d8+4/19-20) or greataxe +8 (1d12+6/x3) or dagger +8 (1d4+4)",
    "ranged": "longbow +6 (1d8/x3) or javelin +6 (1d6+4)",
}  # fmt: skip
DUMMY = {"hp": 40, "con": 10, "ac": 15, "reflex": 2}


def fighter(name, sheet, game="pathfinder", **more):
    rules = games.game(game)
    return Contender(rules, *enlisted(name, Sheet.read(sheet | more)).read_by(rules))


def stage(game="pathfinder", **sheets):
    """A scene with a fighter for each sheet."""
    Path("mj-sheets").mkdir(exist_ok=True)
    Path("mj-sheets/cast.toml").write_text(tomli_w.dumps({"game": game, **sheets}), encoding="utf-8")
    play(f"scene new --game {game} --force", *(f"scene add {name}" for name in sheets))
