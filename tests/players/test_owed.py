"""What a player owes waits in the scene, and what anyone else owes is rolled at once."""

from pathlib import Path

import pytest

from support import answer, mj, play, refusal, result, said, value

pathfinder = pytest.mark.parametrize("d20", ["pathfinder"], indirect=True)
dnd35 = pytest.mark.parametrize("d20", ["dnd35"], indirect=True)


def owed():
    return [(one["name"], one["roll"], one["dc"], one["times"]) for one in result("scene owed")["owed"]]


def hp(name):
    return result(f"scene show {name}")["hp"]


def test_an_areas_damage_waits_for_a_players_save(d20):
    assert value("area 9 gob1,bo --dc 15 -a -d 2") == [9, None]
    assert (hp("bo"), owed()) == (20, [("Bo", "save", 15, 1)])
    assert "Bo: Reflex DC 15" in said("scene show")
    assert result("scene owed bo=15")["rolled"] == [
        {"name": "Bo", "roll": "save", "success": True, "hp": 16, "status": "ok", "action": None}
    ]
    assert owed() == []
    play("scene undo", "scene owed bo=14")
    assert hp("bo") == 11


def test_what_waits_keeps_its_type_and_its_kind_of_save(d20):
    play(
        "scene set golem --player",
        "area 30 golem --dc 15 --type fire -a",
        "area 7 golem --dc 9 --save will --negates -a",
    )
    play("scene owed golem=15,golem=9")
    assert hp("golem") == 55
    play("scene undo")
    assert (hp("golem"), len(owed())) == (60, 2)


def test_a_name_alone_rolls_all_that_it_owes_with_its_own_bonus(d20):
    play("area 8 ana,bo --dc 15 -a", "area 4 ana --dc 15 -a", "scene owed ana -d 12,11")
    assert hp("ana") == 30 - 4 - 4
    error = mj("scene owed bo --json").err
    assert '"setting":"--skill reflex="' in error
    play("scene set bo --skill reflex=5", "scene owed bo --oldest -d 10")
    assert hp("bo") == 16


def test_the_oldest_comes_first_whatever_its_kind(d20):
    play("attack viper bo -a -d 15,1", "area 8 bo --dc 15 -a")
    assert [(roll, dc) for _name, roll, dc, _times in owed()] == [("poison", 13), ("save", 15)]
    play("scene undo", "scene undo", "area 8 bo --dc 15 -a", "attack viper bo -a -d 15,1")
    assert [dc for _name, _roll, dc, _times in owed()] == [15, 13]


@pathfinder
def test_each_dose_has_its_own_total(d20):
    play("attack viper bo -a -d 15,1", "attack viper bo -a -d 15,1", "scene owed bo=13")
    assert owed() == [("Bo", "poison", 13, 1)]
    play("scene owed bo=12 -d 2")
    assert (owed(), result("scene show bo")["ability_damage"]) == ([], {"str": 2})


@pathfinder
def test_a_poison_asks_again_on_its_victims_turn(d20):
    play("scene remove golem,gob,ana,bones", "scene init viper=9,bo=5", "attack bo=3 -a -d 15,1,1", "scene next")
    assert owed() == []
    play("scene next")
    assert owed() == []
    play("scene next")
    assert owed() == [("Bo", "poison", 13, 1)]
    play("scene owed bo=13")
    assert result("scene show bo")["ailments"] == []


@pathfinder
def test_a_second_dose_is_harder_and_the_first_still_waits_for_its_victims_turn(d20):
    play("scene remove golem,gob,ana,bones", "scene init viper=9,bo=5", "attack bo=3 -a -d 15,1,1")
    play("scene next", "scene next", "attack bo -a -d 15,1")
    assert [dc for _name, _roll, dc, _times in owed()] == [15]
    play("scene owed bo=15")
    assert owed() == []
    play("scene next")
    assert owed() == [("Bo", "poison", 13, 1)]


@pathfinder
def test_a_blows_save_is_rolled_at_once_for_anyone_else(d20):
    made = answer("attack viper gob1 -a -d 15,1,10,2")
    assert [roll["for"] for roll in made["rolls"]] == ["attack", "damage", "fortitude", "str"]
    assert (made["saves"][0]["success"], result("scene show gob1")["ability_damage"]) == (False, {"str": 2})
    assert "poison Fortitude 11 + 2 = 13 against DC 13, success" in said("attack viper gob2 -d 15,1,11")
    assert (hp("gob2"), owed()) == (12, [])
    assert "More dice" in refusal("attack viper gob2 -d 15,1,10", 3)
    play("attack viper gob2 -a -d 15,1")
    assert owed() == [("Gob-2", "poison", 13, 1)]


@dnd35
def test_massive_damage_is_saved_against_at_once_or_owed(d20):
    play("scene set bo --hp 90", "attack ana golem 30 55 -a -d 9", "area 55 bo --dc 15 -a", "scene owed bo=2")
    assert (result("scene show golem")["status"], owed()) == ("dead", [("Bo", "save", 15, 1)])
    play("scene owed bo=15")
    assert (result("scene show bo")["status"], owed()) == ("ok", [])


@pathfinder
def test_a_dying_roll_stays_owed_until_it_is_made_or_its_cause_ends(d20):
    play("scene remove golem,gob,viper,bones", "scene init ana=9,bo=5", "scene hurt bo 22", "scene next")
    assert owed() == [("Bo", "dying", 10, 1)]
    play("scene next", "scene next")
    assert owed() == [("Bo", "dying", 10, 2)]
    play("scene owed bo=9", "pf dying --who bo --con 10 --rounds 1 -a -d 2")
    assert (owed(), hp("bo")) == ([], -4)
    play("scene wait 3r", "scene set bo --hp 5", "scene hurt bo 7")
    assert owed() == []


@dnd35
def test_a_d100_is_announced_as_its_face(d20):
    play("scene remove golem,gob,viper,bones", "scene init ana=9,bo=5", "scene hurt bo 22", "scene wait 2r")
    assert "number that it shows" in refusal("scene owed bo=nat20")
    assert "cannot come to 101" in refusal("scene owed bo=101")
    play("scene owed bo=00,bo=10")
    assert (hp("bo"), result("scene show bo")["status"]) == (-3, "stable")
    play("scene wait 1h", "scene owed bo=10")
    assert result("scene show bo")["status"] == "disabled"


@pathfinder
def test_rounds_of_bleeding_and_dying_are_rolled_in_turn_even_once_the_bleed_is_over(d20):
    play("scene remove golem,gob,viper,bones", "scene init ana=9,bo=5", "scene hurt bo 21")
    play("scene condition bo bleed:1d4 --lasts 2r", "scene wait 3r", "scene owed bo -d 1,2,20")
    assert (hp("bo"), result("scene show bo")["status"]) == (-1 - (1 + 1) - (2 + 1), "stable")


@pathfinder
def test_auto_passes_over_those_who_cannot_act_and_rolls_for_all_but_the_players(d20):
    play("scene remove viper,bones,gob2,gob3", "scene init ana=20,gob1=15,bo=10,golem=5", "scene hurt gob1,bo 21")
    turned = result("scene next --auto -d 3")
    assert (turned["turn"], turned["passed_over"], hp("gob1")) == ("Golem", ["Gob-1", "Bo"], -10)
    assert owed() == [("Bo", "dying", 10, 1)]
    play("scene undo")
    assert (result("scene show")["turn"], hp("gob1"), owed()) == ("Ana", -9, [])


def test_auto_ends_when_nobody_can_act(d20):
    play("scene init --seed 1", "scene condition all paralyzed")
    assert result("scene next --auto")["round"] == 2


def test_a_roll_can_be_dropped_and_the_dead_owe_none(d20):
    play("area 8 ana,bo --dc 15 -a", "scene owed ana --drop", "scene hurt bo 99")
    assert (owed(), hp("ana")) == ([], 30)
    assert "No roll is owed" in refusal("scene owed ana=12")
    assert "mj_owed" not in Path("mj-scene.toml").read_text()


def test_an_entry_that_was_spoilt_by_hand_is_named(d20):
    play("area 8 bo --dc 15 -a")
    scene = Path("mj-scene.toml")
    scene.write_text(scene.read_text().replace("damage = 8", 'damage = "eight"'))
    assert "mj_owed" in refusal("scene owed", 4)


def test_a_players_fumble_is_owed(runequest):
    play("attack ana troll 00 --defence none -a")
    assert owed() == [("Ana", "fumble", None, 1)]
    play("scene owed ana=3")
    assert (owed(), len(result("scene show ana")["effects"])) == ([], 1)
    play("scene undo", "rq fumble --who ana -a -d 3")
    assert owed() == []


def test_a_fumble_keeps_the_faces_that_it_was_given(runequest):
    play("attack troll ana --defence none -a -d 00,51")
    assert "takes no total" in refusal("scene owed troll=3")
    assert [roll["total"] for roll in answer("scene owed troll -d 2")["rolls"]] == [51, 2]


def test_a_player_owes_the_roll_against_a_slash_and_against_a_venom(runequest):
    play("attack troll ana --defence none -a -d 40,12,1")
    assert result("scene owed")["owed"][0]["chance"] == 70
    play("scene owed ana=71", "scene set troll --player", "scene set ana --npc")
    assert result("scene show ana")["poisons"][0]["damage"] == 8
    assert answer("attack troll ana --defence none -d 40,12,1,70")["saves"][0]["success"]
    play("attack ana troll 10 8 --defence none -a -d 12")
    assert [(one["roll"], one["chance"]) for one in result("scene owed")["owed"]] == [("slash", 30)]
    play("scene owed troll=31 -d 2")
    assert result("scene show troll")["status"] == "unconscious"
