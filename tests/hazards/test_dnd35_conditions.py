from fractions import Fraction
from pathlib import Path

import pytest

from meneuse.rules import dice, dnd35
from support import answer, play, refusal, result, said, value, write_sheets


def test_the_dying_have_one_chance_in_ten_each_round():
    assert result("dnd dying --hp -8 -d 11,10") == {"outcome": "stable", "hp": -9, "rounds": 2}
    assert value("dnd dying --hp -9 -d 11") == "dead"
    assert dice.odds(dnd35.dying, -1).map(lambda end: end.outcome).probability("dead") == Fraction(9, 10) ** 9
    assert "already dead" in refusal("dnd dying --hp -10")


def test_the_stable_wake_one_hour_in_ten_and_sink_unless_tended():
    assert [result(f"dnd stable --hp -4 -d 11,10{more}")["hp"] for more in ("", " --tended")] == [-5, -4]
    assert value("dnd stable --hp -9 -d 50") == "dead"
    assert dice.odds(dnd35.stable, -9, tended=True).map(lambda end: end.outcome).probability("disabled") == 1


@pytest.mark.parametrize(
    ("line", "status"),
    [
        ("-9 --con 3", "dying"),
        ("-10 --con 18", "dead"),
        ("0", "disabled"),
        ("5 --con 0", "dead"),
        ("0 --con —", "dead"),
    ],
)
def test_death_is_at_minus_ten(line, status):
    assert value(f"dnd status --hp {line}") == status


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("grappled", (0, -2, -2, 0)),
        ("pinned", (0, -11, -7, -7)),
        ("renversé", (-4, -4, 4, 0)),
        ("shaken", (-2, 0, 0, -2)),
    ],
)
def test_conditions(name, expected):
    modifiers = result(f"dnd condition {name} --dex 14")["modifiers"]
    assert tuple(modifiers[key] for key in ("attack_melee", "ac_melee", "ac_ranged", "reflex")) == expected
    assert result(f"dnd save reflex 0 --dc 9 --dex 14 --while {name}")["bonus"] == expected[3]


def test_what_people_are_told():
    assert "Search −4" in said("dnd condition blinded")
    assert all("Borrowed from Pathfinder" in said(f"dnd condition {names}") for names in ("bleed", "broken prone"))
    assert not any(word in said(f"dnd condition {key}") for key in value("dnd condition") for word in ("CMB", "CMD"))
    assert result("dnd condition shaken")["modifiers"]["cmb"] == -2
    assert "not a known name" in refusal("pf condition turned")


def test_confusion():
    faces = (10, 11, 20, 21, 50, 51, 70, 71)
    expected = ["attacks-caster", "acts", "acts", "babbles", "babbles", "flees", "flees", "attacks"]
    assert [value(f"dnd confusion -d {face}") for face in faces] == expected


def test_magic_deals_the_incorporeal_all_or_nothing():
    line = "dnd attack 5 --ac 9 --damage 1d8 --vs-while incorporeal --source"
    assert [result(f"{line} {end}")["damage"] for end in ("magic -d 9,50", "magic -d 9,51,7", "force -d 9,7")] == [
        0,
        7,
        7,
    ]
    write_sheets(
        'game = "dnd35"\n[Ana]\nmelee = "+1 mace +5 (1d8)"\n[Shade]\nhp = 30\nac = 9\nreflex = 0\nincorporeal = true'
    )
    play("scene new --game dnd35", "scene add Ana,Shade")
    assert [value(f"attack ana shade -d {faces}") for faces in ("9,50", "9,51,7")] == [0, 7]
    assert [value(f"area 7 shade --dc 15 -d 2,{face}") for face in (50, 51)] == [[0], [7]]
    assert [result(f"scene hurt shade 7 --type fire -d {face}")["cast"][0]["hp"] for face in (50, 51)] == [30, 23]


def test_a_scene_uses_its_own_games_rules_unless_a_line_names_the_other():
    play(
        "scene new --game dnd35", "scene add Bo --hp 9 --dex 14 --ac 15", "scene condition bo grappled confused turned"
    )
    assert result("scene show bo")["ac"]["melee"] == 13
    assert [result(f"{group} save reflex 0 --dc 9 --who bo")["bonus"] for group in ("dnd", "pf")] == [0, -2]
    assert result("scene next")["owed"][0]["line"] == "mj dnd confusion --who Bo --apply"
    assert result("scene wait 10r")["ended"][0]["condition"] == "turned"
    play("scene hurt bo 12")
    assert result("scene next")["owed"][0]["line"] == "mj dnd dying --who Bo --rounds 1 --apply"
    assert answer("dnd dying --who Bo --rounds 1 --apply -d 5")["applied"]["cast"][0]["status"] == "stable"
    play("scene new --force", "scene add Bo")
    assert "no condition of this scene's game" in refusal("scene condition bo turned")


def test_a_condition_that_a_house_rule_added_to_pathfinder_serves_as_it_is():
    Path("mj-tables/pathfinder").mkdir(parents=True)
    Path("mj-tables/pathfinder/condition.toml").write_text("[conditions.turned]\nmodifiers = { attack = -3 }")
    assert result("dnd condition turned")["modifiers"]["attack_melee"] == -3


def test_a_house_rules_condition_is_never_taken_for_a_lost_score():
    Path("mj-tables/pathfinder").mkdir(parents=True)
    Path("mj-tables/pathfinder/condition.toml").write_text('[conditions.blood-loss]\ndetail = "bleed"')
    assert value("condition blood-loss:2") == ["blood-loss"]
