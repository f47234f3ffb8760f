"""The fixtures stand for what users have stored: never regenerate them."""

import shutil
import tomllib
from pathlib import Path

import pytest

from support import answer, play, refusal, result

BY_HAND = {"side": "left bank", "sheet": "broo.pdf", "weapons": "club, horns", "effects": 3, "temp_hp": "some"}
RENAMED = {"mj_side_by_hand": 7, "mj_side_by_hand_by_hand": 8}


@pytest.fixture
def stored(monkeypatch):
    monkeypatch.setenv("MJ_SCENE", "scene.toml")
    return lambda name: shutil.copytree(Path(__file__).with_name(name), ".", dirs_exist_ok=True)


def saved():
    return tomllib.loads(Path("scene.toml").read_text("utf-8"))


def test_a_scene_of_format_1_opens_whole(stored):
    stored("format-1")
    shown = result("scene show")
    vasana, _, harmast = shown["cast"]
    assert (shown["game"], shown["round"], shown["turn"], shown["seconds"]) == ("runequest", 2, "Vasana", 12)
    assert (vasana["hp"], vasana["locations"]["chest"], vasana["skills"], vasana["notes"]) == (
        11,
        3,
        {"jump": 50},
        "Doit 3 lunars.",
    )
    assert vasana["scores"] == {"str": 16, "con": 14, "siz": 10, "dex": 11, "pow": 15, "hd": 3}
    assert (harmast["conditions"], harmast["diseases"]) == (["bleed", "shaken"], ["acute"])
    passed = play("scene wait 1d")
    assert [(due["name"], due["amount"]) for due in passed["due"]] == [("Vasana", 6), ("Harmast", 1)]
    assert play(*["scene undo"] * 9, "scene show")["round"] == 0


def test_keys_added_by_hand_to_format_1_stay_the_users(stored):
    stored("format-1-by-hand")
    play("scene set harmast --side foes", "scene heal harmast 2 --temp", "scene effect harmast blessed")
    assert saved()["format"] == 3
    assert saved()["cast"][1].items() >= (BY_HAND | RENAMED | {"mj_side": "foes", "mj_temp_hp": 2}).items()
    assert "Nobody" in refusal("scene show left bank")


def test_a_history_of_format_1_undoes_and_redoes(stored):
    stored("format-1-by-hand")
    last = play("scene next", "scene show")
    broo = play(*["scene undo"] * 3, "scene show broo")
    assert (broo["side"], saved()["turn"]) == (None, "Vasana")
    assert saved()["cast"][1].items() >= (BY_HAND | RENAMED).items()
    assert play(*["scene redo"] * 3, "scene show") == last
    assert play(*["scene undo"] * 7, "scene show")["cast"] == []


def test_a_wound_of_format_1_starts_no_countdown_until_it_is_hurt_again(stored):
    stored("format-1-by-hand")
    vasana = play("scene wait 1h", "scene show vasana")
    assert (vasana["hp"], vasana["status"], vasana["dies_in"]) == (8, "incapacitated", None)
    assert play("scene hurt vasana 1 --location chest", "scene show vasana")["dies_in"] == 600


def test_a_scene_of_format_2_opens_whole_without_its_sheets(stored):
    stored("format-2")
    orlev, wounded, ketha, delayed = result("scene show")["cast"]
    assert [one["name"] for one in (orlev, wounded, ketha, delayed)] == ["Orlev", "Trollkin-1", "Ketha", "Trollkin-2"]
    assert (ketha["side"], ketha["temp_hp"], ketha["weapons"][0]["hp"]) == ("party", 3, 10)
    assert (wounded["hp"], wounded["conditions"], wounded["dies_in"]) == (6, ["prone"], 600)
    # Ketha has parried once, and her head has 5 points of armour and 2 of Protection.
    blow = result("attack orlev ketha -d 50,90,20,3,3,2")
    assert (blow["defence"]["chance"], blow["damage"]) == (75, 3 + 3 + 2 + 2 - 7)
    assert play(*["scene undo"] * 8, "scene show")["cast"] == []


def test_a_scene_of_format_2_keeps_its_poisons_and_lost_points(stored):
    stored("format-2-hazards")
    ana = result("scene show ana")
    assert (ana["ability_damage"], ana["ability_drain"], ana["burning"]) == ({"con": 3}, {"str": 1}, [None])
    assert [(one["name"], one["seconds"]) for one in ana["ailments"]] == [("deathblade", 6), ("shakes", 86400)]
    assert play("scene wait 1r", "pf poison --who ana -a -d 2,2")["points"] == 2


def test_an_attack_that_was_spoilt_by_hand_is_named():
    play("scene new", "scene add Ogre,Ana --hp 9 --ac 9 --attack 'club +7 (2d8+7)'")
    Path("mj-scene.toml").write_text(Path("mj-scene.toml").read_text("utf-8").replace("+7 (", "seven ("), "utf-8")
    assert "“club seven (2d8+7)” is not an attack" in refusal("attack ogre ana", status=4)


def test_a_house_rule_for_locations_counts_only_once_one_is_rolled(stored):
    stored("format-2")
    Path("mj-tables/runequest").mkdir(parents=True)
    Path("mj-tables/runequest/location.toml").write_text("[faces]\nleft-arm = [16, 17]\nhead = [18, 20]\n")
    assert answer("scene show")["house_rules"] == []
    assert result("attack orlev ketha -d 50,97,18,3,3,2")["location"] == "head"
