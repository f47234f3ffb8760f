from fractions import Fraction

import pytest

from meneuse.rules import dice, runequest
from support import play, result, said, write_sheets

SHEETS = """game = "runequest"
[Ana]
str = 10
con = 12
siz = 10
dex = 3
pow = 10
int = 2
skills = { ride = 30 }
weapons = [{ name = "dart", skill = 60, damage = "1d4", sr = 3, poison = 8 }]
[Bo]
hp = 30
con = 10
"""


@pytest.fixture(autouse=True)
def scene(home):
    write_sheets(SHEETS)
    play("scene new --game runequest", "scene add Ana,Bo", "scene next")


def owed(line):
    return [one["line"].removeprefix("mj ") for one in result(line)["owed"]]


@pytest.mark.parametrize(("name", "score", "end"), [("con", 12, "dead"), ("dex", 3, "dead"), ("int", 2, "dead")])
def test_a_disease_takes_its_characteristic_down_to_0(name, score, end):
    play(f"disease --who ana --attacks {name} -a -d 90,90,5", "scene wait 1d")
    assert result("scene show ana")["scores"][name] == score - 1
    play("scene wait 9w", "scene wait 1w")
    found = result("scene show ana")
    assert (found["scores"][name], found["points_lost"], found["unable"]) == (0, score, end)
    assert end in said("scene show")


def test_a_score_that_is_set_or_healed_comes_back():
    play("disease --who ana --attacks str --after 4d -a -d 90,90,5", "scene heal ana 1 --ability str")
    assert result("scene show ana")["scores"]["str"] == 7
    assert result("scene set ana --str 11")["cast"][0]["scores"]["str"] == 11


def test_with_no_scene_the_loss_stops_at_a_score_that_is_known():
    line = "disease --con 12 --after 9w -d 90,90,5"
    assert [result(f"{line}{more}")["points_lost"] for more in ("", " --attacks con", " --attacks dex")] == [63, 12, 63]


def test_drowning_stops_at_death_and_ignores_later_faces():
    found = result("drown --con 10 --hp 9 --drowning --from 20 --rounds 10 -d 90,8,5,90,1,90,8")
    assert (found["damage"], found["dead_round"], found["last_round"]) == (9, 22, 22)
    assert result("drown --who ana --drowning --rounds 9 -a -d 90,8,90,4,90,8")["dead_round"] == 2
    assert result("scene show ana")["status"] == "dead"
    odds = dice.odds(runequest.drown, 10, hp=8, drowning=True, rounds=1).map(lambda end: end.dead_round)
    assert odds.probability(1) == Fraction(9, 80)


def test_a_fire_burns_on_at_its_location_until_it_is_put_out():
    play(
        "rq burn --who bo --location head --flammable -a -d 2", "rq burn --who bo --location chest --flammable -a -d 1"
    )
    lines = owed("scene wait 2r")
    assert lines[0] == "rq burn --burning --location head --who Bo --rounds 2 --apply"
    play(f"{lines[0]} -d 1,1", "rq extinguish --who bo -a -d 2,5,6,2")
    found = result("scene show bo")
    assert (found["locations"]["head"], found["locations"]["chest"], found["burning"]) == (6, 7, ["chest"])
    play("rq extinguish --who bo -a -d 1,6")
    assert owed("scene wait 1r") == []


def test_a_weapons_poison_is_owed_until_it_is_rolled():
    play("attack ana bo -a -d 40,12,2")
    assert owed("scene next") == owed("scene next") == ["rq poison 8 --who Bo --apply"]
    play("poison 8 --who bo -a")
    assert owed("scene next") == []


def test_striking_from_above_finds_the_ride_skill():
    assert [result(f"rq attack 60 --who ana{more}")["chance"] for more in ("", " --above")] == [60, 30]
    assert result("attack ana bo --above")["chance"] == 30


def test_long_times_are_told_in_days():
    assert "round 4" in said("scene wait 3r")
    assert "63 days and 3 rounds in all" in said("scene wait 9w")
    assert "After 63 days and 3 rounds: Bo" in said("scene next")
    assert "453" not in said("scene show") + said("scene undo") + said("scene undo") + said("scene log")
