import pytest

from support import play, write_sheets

D20 = """
[Ana]
player = true
hp = 30
ac = 16
con = 14
init = 2
fortitude = 4
reflex = 3
will = 1
melee = "+1 longsword +7 (1d8+4)"

[Golem]
hp = 60
ac = 17
cmd = 20
init = 0
fortitude = 5
reflex = 1
will = 2
dr = "5/magic"
resist = { fire = 10 }
melee = "slam +9 (2d6+5)"

[Bones]
hp = 20
ac = 12
dr = "5/bludgeoning"
immune = ["critical hits", "precision"]

[Gob]
hp = 12
ac = 14
con = 12
init = 1
fortitude = 2
reflex = 2
will = 0
str = 10

[Viper]
hp = 9
ac = 13
init = 3
melee = "bite +5 (1d4 plus poison)"
poison = { dc = 13, effect = "1d2 str", frequency = "1/round for 4 rounds", cure = 1 }
"""
RUNEQUEST = """
[Ana]
player = true
str = 12
con = 12
siz = 12
dex = 12
pow = 12
weapons = [{ name = "sword", skill = 80, damage = "1d8+1", hp = 12, sr = 6, kind = "slash" }]

[Troll]
str = 12
con = 12
siz = 12
dex = 12
pow = 12
armor = 2
weapons = [{ name = "spear", skill = 50, damage = "1d6+1", hp = 4, sr = 7, kind = "impale", poison = 8 }]
"""


@pytest.fixture(params=["pathfinder", "dnd35"])
def d20(request):
    """Ana and Bo are players, and Bo has no sheet. It gives the game's group."""
    write_sheets(f'game = "{request.param}"\n{D20}')
    play(
        f"scene new --game {request.param}",
        "scene add Ana,Golem,Bones,Viper",
        "scene add Gob --count 3",
        "scene add Bo --player --hp 20 --ac 15",
    )
    return "pf" if request.param == "pathfinder" else "dnd"


@pytest.fixture
def runequest():
    write_sheets(f'game = "runequest"\n{RUNEQUEST}')
    play("scene new --game runequest", "scene add Ana,Troll")
