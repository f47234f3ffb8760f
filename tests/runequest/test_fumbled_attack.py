"""The fumble table in `mj attack`, and what a scene makes of it. Ana acts before the ogre."""

import re
import shutil

import pytest

from tests.support import answer, mj, play, refusal, result, said, take_sheets, value, write_sheets

# The other side fails, and so nothing else is rolled.
ANA_FUMBLES = "attack ana ogre -a -d 100,90"
# A fumbled parry turns a failure into a hit, here of 3 + 1 on the chest, less 3 of armour.
OGRE_FUMBLES = "attack ana ogre -a -d 90,100,12,1,1"


@pytest.fixture(autouse=True)
def _scene():
    take_sheets("runequest")
    play("scene new --game runequest", "scene add Ana,Ogre", "scene next")


def next_turns(count):
    play(*["scene next"] * count)


def defence_of(name, faces="90,90"):
    made = result(f"attack {'ogre' if name == 'ana' else 'ana'} {name} -a -d {faces},...")["defence"]
    return made and (made["weapon"] or made["kind"])


def line_in(line, lang="en"):
    """The last line to type, less its `mj`."""
    return re.findall(r"\bmj (.+)", mj(f"{line} --lang {lang}").out)[-1]


def test_the_table_comes_after_all_other_dice():
    rolled = answer(f"{OGRE_FUMBLES},64,2")
    assert [roll["for"] for roll in rolled["rolls"]][-4:] == ["weapon", "bonus", "fumble", "rounds"]
    assert (rolled["value"], rolled["result"]["fumbles"][0]["who"]) == (1, "Ogre")


def test_the_attacker_rolls_before_the_defender_even_for_a_dodge():
    fumbles = result("attack ogre ana --defence dodge -d 100,100,21,2,3")["fumbles"]
    assert [(one["who"], one["roll"]) for one in fumbles] == [("Ogre", 21), ("Ana", 3)]


@pytest.mark.parametrize(("given", "kept"), [("", ""), (",99,3,61,2,4,4", "-d 99,3,61,2,4,4,... ")])
def test_dice_that_stop_short_leave_the_roll_owed(given, kept):
    (owed,) = result(OGRE_FUMBLES + given)["fumbles"]
    assert (owed["owed"], owed["results"]) == (True, [])
    assert owed["line"] == f"mj rq fumble --defence {kept}--who Ogre --with maul -a"
    ogre = result("scene show ogre")
    assert (ogre["hp"], ogre["effects"], ogre["conditions"]) == (16, [], [])
    assert owed["line"] in said(OGRE_FUMBLES + given, "fr")


def test_an_owed_roll_records_what_the_attack_would_have():
    faces = "00,51,2,83,42,19"
    play(f"attack ogre ana -a -d 100,100,73,{faces}")
    at_once = result("scene show")
    play("scene undo")
    line = result("attack ogre ana -a -d 100,100,73")["fumbles"][1]["line"]
    play(f"{line.removeprefix('mj ')} -d {faces}")
    assert result("scene show") == at_once


def test_faces_left_over_are_refused_and_three_dots_roll_the_table():
    assert "left over: 4" in refusal(f"{ANA_FUMBLES},3,4")
    assert result(f"{ANA_FUMBLES},...")["fumbles"][0]["owed"] is False


def test_ask_asks_for_the_table():
    done = mj("attack ana ogre --ask --json", stdin="100\n90\n51\n2\n")
    assert "Ana, fumble, 1d100?" in done.err
    assert done.json["result"]["fumbles"][0]["results"][0]["rounds"] == 2
    assert mj("attack ana ogre --ask --json", stdin="100\n90\n51\n").json["result"]["fumbles"][0]["faces"] == ["51"]


def test_odds_leave_the_table_out_but_check_its_faces():
    line = "attack ana ogre --odds -d 90,100,12,1,1"
    assert answer(f"{line},51,2")["odds"] == answer(line)["odds"]
    assert "left over" in refusal(f"{line},51,2,2")


def test_repetitions_take_the_table_from_their_one_stream():
    assert mj("attack ana ogre --times 2 -q -d 100,90,3,90,100,12,1,1").out == "0\n1\n"


def test_a_lost_parry_is_that_against_the_next_attack_alone():
    play(f"{ANA_FUMBLES},3")
    assert "cannot parry" in refusal("attack ogre ana --parry-with shield")
    assert [defence_of("ana"), defence_of("ana")] == ["dodge", "battle axe"]


def test_with_no_parry_and_no_dodge_there_is_no_defence():
    play(f"{ANA_FUMBLES},16")
    assert [defence_of("ana"), defence_of("ana")] == [None, "battle axe"]


def test_a_lost_parry_lasts_until_the_enemy_has_had_its_next_turn():
    play(f"{OGRE_FUMBLES},3")
    next_turns(2)
    assert result("attack ogre -d 90,90")["defence"]["kind"] == "dodge"
    next_turns(1)
    assert result("attack ana ogre -d 90,90")["defence"]["kind"] == "parry"


def test_lost_attacks_add_up_and_are_those_of_the_next_turns():
    play(f"{ANA_FUMBLES},99,6,21,1")
    for _ in range(2):
        next_turns(2)
        assert "cannot attack" in refusal("attack ogre")
    next_turns(2)
    assert value("attack ogre -d 90,90") == 0


def test_a_penalty_counts_for_its_whole_rounds():
    play(f"{ANA_FUMBLES},64,1")
    assert result("attack ogre ana -d 90,90")["defence"]["chance"] == 50
    next_turns(2)
    assert "75 − 25 (échec critique) = 50" in said("attack ogre -d 90,90", "fr")
    next_turns(2)
    assert result("attack ogre -d 90,90")["chance"] == 75


def test_whoever_falls_is_prone_and_does_not_parry_until_it_ends():
    play(f"{ANA_FUMBLES},51,1")
    struck = result("attack ogre ana -d 96,90")
    assert (struck["chance"], struck["defence"]["kind"]) == (95, "dodge")
    next_turns(3)
    assert (result("scene show ana")["conditions"], defence_of("ana")) == ([], "battle axe")


def test_a_wound_that_fells_outlasts_a_fall():
    play(f"{ANA_FUMBLES},51,1", "scene hurt ana 5 --location left-leg", "scene wait 5r")
    assert result("scene show ana")["conditions"] == ["prone"]


def test_enemies_gain_25_for_a_round():
    play(f"{ANA_FUMBLES},73")
    assert "55 + 25 (wide open) = 80" in said("attack ogre ana -d 90,90")
    next_turns(3)
    assert result("attack ana -d 90,90")["chance"] == 55


def test_a_dropped_weapon_is_back_after_its_rounds():
    play(f"{ANA_FUMBLES},75,1")
    next_turns(2)
    assert "lost battle axe in a fumble" in refusal("attack ogre --with axe")
    next_turns(2)
    assert result("attack ogre -d 90,90")["weapon"] == "battle axe"


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize(("faces", "slot"), [("79,4", 0), ("31", 1)])
def test_a_weapon_that_flew_or_a_shield_is_lost_until_it_is_cleared(faces, slot, lang):
    line = line_in(f"{ANA_FUMBLES},{faces}", lang)
    assert play("scene wait 1h", "scene show ana")["weapons"][slot]["state"] == "dropped"
    assert play(line, "scene show ana")["weapons"][slot]["state"] == "ready"


def test_the_weapon_that_breaks_is_the_one_that_fumbled():
    play("attack ogre ana --parry-with shield -a -d 100,100,3,83", "attack ana ogre --with bow -a -d 100,83")
    weapons = result("scene show ana")["weapons"]
    assert [(one["hp"], one["state"]) for one in weapons] == [(8, "ready"), (0, "broken"), (None, "broken")]


def test_lost_armour_no_longer_counts_on_that_location():
    play(f"{OGRE_FUMBLES},41,12")
    assert "armure perdue (poitrine)" in said("scene show", "fr")
    assert [value(f"attack ana ogre -d 50,90,{place},1,1") for place in (12, 11)] == [4, 1]
    assert play("scene hurt ogre 2 --type fire --location chest", "scene show ogre")["hp"] == 14


def test_one_word_clears_what_a_fumble_left():
    play("scene effect ana bless", f"{ANA_FUMBLES},00,16,64,2,56,t30", "scene clear ana maladresse")
    assert [effect["label"] for effect in result("scene show ana")["effects"]] == ["bless"]


@pytest.mark.parametrize(
    ("faces", "told"), [("75,2", "natural weapon"), ("79,2", "natural weapon"), ("83", "natural"), ("31", "no shield")]
)
def test_a_natural_weapon_stays_and_no_shield_is_lost_without_one(faces, told):
    write_sheets('game = "runequest"\n[Wolf]\nhp = 9\nweapons = [{ name = "bite", natural = true }]', "wolf")
    play("scene add Wolf")
    text = said(f"rq fumble --who wolf -a -d {faces}")
    assert told in text and "Assumed" in text and "Nothing has changed" in text


def test_the_loss_of_an_unknown_weapon_is_said_not_to_be_recorded():
    play("scene add Bo --hp 9")
    assert "not recorded" in said("rq fumble --who bo -a -d 83")


@pytest.mark.parametrize(("face", "dice", "lost"), [(93, "12,5,2", 5), (96, "12", 10), (98, "12", 24)])
def test_the_line_of_a_hit_on_oneself_deals_it(face, dice, lost):
    """Her axe is 1D8+2 and her bonus 1D4, against 4 points on the chest."""
    line = line_in(f"{ANA_FUMBLES},{face}")
    assert result("scene show ana")["hp"] == 13
    assert play(line.replace("...", dice), "scene show ana")["hp"] == 13 - lost


def test_the_line_of_a_hit_on_an_ally_lacks_only_its_name():
    line = line_in(f"{ANA_FUMBLES},90").replace("ALLY", "gob").replace("...", "12")
    assert play("scene add Gobelin", line)["damage"] == 13


def test_with_no_scene_the_lines_name_nobody():
    shutil.move("mj-scene.toml", "elsewhere.toml")
    assert line_in("attack ana ogre -d 100,90") == "rq fumble"
    assert result(line_in("attack ana ogre -d 100,90,96"))["damage"] == 14
    assert line_in("attack ana ogre -d 100,90 --scene elsewhere.toml").endswith("-a --scene elsewhere.toml")


def test_a_fight_leaves_the_table_out_and_says_so():
    assert "fumble" not in {roll["for"] for roll in answer("fight ana vs ogre --seed 1 -d 100,90,...")["rolls"]}
    assert "fumble table is left out" in said("fight ana vs ogre")


def test_a_fight_counts_what_an_earlier_fumble_left_until_it_ends():
    """Ana can neither attack nor parry for two rounds, in which the ogre misses her and she fails to dodge."""
    play(f"{ANA_FUMBLES},71,2")
    text = said("fight ana vs ogre --seed 1 -d 90,90,90,90,...")
    assert text.count("Ana loses its turn: no attack") == text.count("Ogre → Ana failure against dodge") == 2
    assert text.index("Ana → Ogre") > text.index("Round 3")
