"""Fumbled defences, special hits, and wounds counted one by one."""

import shlex

import pytest

from support import play, refusal, result, value, write_sheets

SHEETS = """game = "runequest"
[Ana]
str = 12
con = 12
siz = 12
dex = 12
pow = 12
weapons = [
  { name = "sword", skill = 60, damage = "1d8+1", sr = 7, hp = 12 },
  { name = "pike", skill = 60, damage = "2d8+3", kind = "impale", sr = 5, hp = 10 },
]
[Bo]
con = 12
dex = 9
hp = 12
armor = 1
weapons = [{ name = "club", skill = 50, damage = "1d6", kind = "crush", sr = 7, hp = 10 }]
"""


@pytest.fixture(autouse=True)
def duel(home):
    write_sheets(SHEETS)
    play("scene new --game runequest", "scene add Ana,Bo")


def bo(*keys):
    shown = result("scene show bo")
    return tuple(shown[key] for key in keys)


@pytest.mark.parametrize(("face", "blow"), [(87, 2), (92, 2), (93, 8), (96, 18)])
@pytest.mark.parametrize("dice", ["50,100,12,2,{face}", "100,100,1,{face},12,2"], ids=["landed", "missed"])
def test_a_fumbled_defence_lets_the_blow_in_and_hits_nobody(face, blow, dice):
    made = result(f"attack ana bo -d {dice.format(face=face)},...")
    assert (made["outcome"], made["location"], made["blow"]) == ("hit", "chest", blow)
    assert "hits" not in made["fumbles"][-1]["results"][0]


@pytest.mark.parametrize(("faces", "status"), [("35", "ok"), ("36,2", "unconscious")])
def test_a_special_slash_past_the_location_may_knock_out(faces, status):
    assert play(f"attack ana bo --defence none -a -d 10,1,2,2,{faces}")["status"] == status
    assert bo("status") == (status,)
    assert play("scene wait 2h", "scene show bo")["unable"] is None


@pytest.mark.parametrize(
    ("line", "faces", "outcome"),
    [("-d 10,1,2,2", "36,2", "unconscious"), ("--with pike -d 10,1,1,1,1,1", "31", "stuck")],
)
def test_dice_that_stop_short_leave_the_roll_owed(line, faces, outcome):
    owed = play(f"attack ana bo --defence none -a {line}")["special"]["line"]
    assert value([*shlex.split(owed)[1:], "-d", faces]) == outcome


def test_an_impaling_weapon_is_stuck_until_it_is_freed():
    assert result("attack ana bo --with pike --defence none -d 10,1,1,1,1,1,30")["special"]["outcome"] == "freed"
    play("attack ana bo --with pike --defence none -a -d 10,1,1,1,1,1,31")
    assert "stuck" in refusal("attack ana bo --with pike")
    assert play("rq impale --who ana --later -a -d 60", "scene show ana")["weapons"][1]["state"] == "ready"


def test_shock_takes_one_blow_and_later_blows_come_off_the_total():
    play(*["scene hurt bo 3 --location left-arm"] * 3)
    assert (bo("hp", "status"), bo("locations")[0]["left-arm"]) == ((3, "ok"), -3)
    play("scene set bo --hp 12", "scene hurt bo 6 --location left-arm")
    assert bo("status") == ("incapacitated",)
    assert "no state" in refusal("rq first-aid 50 --who bo --on ana")
    assert value("rq first-aid 50 --who bo --on bo -d 40,1") == 1


def test_first_aid_is_tried_once_on_each_wound():
    play("scene hurt bo 1 --location chest", "scene hurt bo 3 --location chest", "rq first-aid 50 --on bo -a -d 90")
    play("rq first-aid 50 --on bo --location chest -a -d 40,3")
    assert bo("hp") == (9,)
    assert "once for each wound" in refusal("rq first-aid 50 --on bo")
    assert play("scene hurt bo 2", "rq first-aid 50 --on bo -a -d 40,3", "scene show bo")["hp"] == 9


@pytest.mark.parametrize(("cure", "hp"), [("scene heal bo 9", 8), ("scene antidote bo 20", 12), ("scene rest 1w", 10)])
def test_only_time_or_an_antidote_mends_a_poison(cure, hp):
    play("poison 4 --who bo -a -d 99", "scene wait 3r", "scene hurt bo 2 --location chest", cure, "scene heal bo 9")
    assert bo("hp", "poison_damage") == (hp, 12 - hp)


def test_a_skill_set_in_the_scene_is_the_weapons():
    play("scene set bo --skill Club=80")
    assert (result("attack bo ana")["chance"], result("attack ana bo")["defence"]["chance"]) == (80, 80)


@pytest.mark.parametrize(("rest", "conditions"), [("1h", ["prone"]), ("1w", [])])
def test_whoever_can_stand_is_up_after_a_rest(rest, conditions):
    play("scene hurt bo 4 --location left-leg", f"scene rest {rest}")
    assert bo("conditions") == (conditions,)


@pytest.mark.parametrize(
    ("keys", "dodge"),
    [
        ("dex = 4", 0),
        ("dex = 21\nstr = 17\npow = 4\nsiz = 21", 47),
        ("dex = 14\nenc = 3", 30),
        ('dex = 14\nbody = "quadruped"', 28),
    ],
)
def test_dodge_counts_agility_and_the_load(keys, dodge):
    write_sheets(f'game = "runequest"\n[Cy]\n{keys}\n', "more")
    assert result("sheet show cy")["dodge"] == dodge
