"""`mj attack` in the homebrew: the defence, then the attack."""

from collections import Counter
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest

from support import PROJECT, answer, mj, play, refusal, result, said, value

EXAMPLES = (PROJECT / "tests/sheets/examples/homebrew.toml").read_text("utf-8")


@pytest.fixture(autouse=True)
def sheets(home):
    """Adds more."""
    path = Path("mj-sheets/ours.toml")
    path.parent.mkdir()
    path.write_text(EXAMPLES, "utf-8")
    return lambda text: path.write_text(f"{EXAMPLES}\n{text}", "utf-8")


@pytest.fixture
def scene():
    play("scene new --game homebrew", "scene add Ana --init 25", "scene add Ogre --init 4", "scene add Gobelin")


def test_the_target_rolls_first_and_its_margins_raise_the_difficulty():
    found = result("attack gobelin ana -d 8,1,10,2,6")
    assert (found["defence"]["how"], found["difficulty"], found["outcome"], found["damage"]) == ("parry", 18, "hit", 4)
    assert mj("attack gobelin ana -d 8,1,9,2 -e").status == 1


def test_a_block_takes_off_damage_and_never_stops_the_hit():
    assert value("attack ogre ana --defence block -d 7,1,7,1,10,6") == 10 + 6 - 5 - 2


def test_no_defence_rolls_no_dice():
    assert value("attack ana ogre +2 --defence none -d 6,1,4") == 4 + 1 + 1 - 1


@pytest.mark.parametrize(
    ("keys", "options", "how"),
    [
        ("dodge = 9\nparry = 9", "", "dodge"),
        ("parry = 9\nblock = 9\nshield = 'small'", "", "parry"),
        ("parry = 9\nblock = 9\nshield = 'small'", "--length-gap 1", "block"),
        ("dodge = 5\nblock = 12", "", "dodge"),
        ("dodge = 5\nblock = 12", "--shield grand", "block"),
    ],
)
def test_the_best_score_defends(sheets, keys, options, how):
    sheets(f"[Bo]\n{keys}")
    assert result(f"attack ana bo {options}")["defence"]["how"] == how


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("bo ana", "attack"),
        ("cy ana", "weapon"),
        ("ana bo --defence parry", "parry"),
        ("ana bo --defence block", "shield"),
        ("ana bo --with zz", "longsword"),
        ("ana bo --with light", "light-spear"),
        ("ana bo --hurried", "bow"),
    ],
)
def test_what_is_lacking_is_named(sheets, line, named):
    sheets("[Bo]\nblock = 9\n[Cy]\nattack = 3")
    assert named in refusal(f"attack {line}")


@pytest.mark.parametrize(
    ("typed", "dice"), [("long", "1d8+1"), ("dagues", "1d4+1"), ("halb", "1d11w+1"), ("2d4", "2d4+1")]
)
def test_a_weapon_is_its_own_before_any_other(typed, dice):
    assert result(f"attack ana ogre --with {typed}")["dice"] == dice


def test_a_whirled_flail_hinders_a_shield():
    assert result("attack gobelin ana --whirled --defence block")["defence"]["modifier"] == -2


def test_bare_hands_take_no_hit_points():
    found = answer("attack ana gobelin --with fist --defence none -d 7,1,3")
    assert (found["value"], found["result"]["damage"], found["result"]["status"]) == (0, 4, "ok")


def test_the_lead_in_initiative_is_the_scenes(scene):
    assert result("attack ana ogre")["defence"]["modifier"] == -2
    assert result("attack ogre ana")["defence"]["modifier"] == 0
    assert result("attack ana ogre --initiative-gap 10")["defence"]["modifier"] == -1


def test_a_blow_is_recorded_and_the_down_may_still_act(scene):
    assert result("attack ana gobelin -a -d 1,1,7,1,5")["status"] == "down"
    assert result("scene show gobelin")["hp"] == 0
    assert "Gobelin was already down" in said("attack gobelin ana")


def test_the_helpless_neither_defend_nor_strike(scene):
    play("scene condition ogre paralyzed")
    assert result("attack ana ogre")["defence"] is None
    for line in ("attack ogre ana", "homebrew attack 9 --who ogre", "homebrew unarmed 9 --who ogre --on ana"):
        assert "cannot act" in refusal(line)


def test_effects_count_on_both_sides(scene):
    play("scene effect ogre rage --attack 2 --damage 3", "scene effect ana ward --armor 1 --skills 4")
    found = result("attack ogre ana -d 2,1,6,1,5,1")
    assert (found["defence"]["modifier"], found["difficulty"], found["damage"]) == (4, 17, 5 + 1 + 3 - 3)
    assert result("homebrew attack --who ogre --on ana --defence 1 -d 6,1,5,1")["damage"] == 6
    assert result("homebrew defend --how parry --who ana")["modifier"] == 4
    assert result("homebrew unarmed 8 --who ogre --on ana")["difficulty"] == 19
    play("scene hurt ana 5 --type fire")
    assert result("scene show ana")["hp"] == 18


def test_a_stored_skill_wins_over_the_sheet(scene):
    play("scene set ana --skill attaque=14")
    assert result("attack ana ogre --defence none -d 2,1,1")["outcome"] == "hit"
    assert result("homebrew attack attack --who ana -d 2,1,1")["outcome"] == "hit"


def test_initiative_is_the_better_die_and_the_sheets_score(scene):
    assert value("scene init -d 1,2,10,3,7,4") == ["Gobelin", "Ana", "Ogre"]


def test_the_odds_are_those_of_every_face():
    counts = Counter()
    for first, second, third, fourth, die in product(*[range(1, 11)] * 4, range(1, 7)):
        parry = max(first, second) + 10 - 16
        beyond = max(third, fourth) + 8 - 16 - (1 + parry // 2 if parry >= 0 else 0)
        counts[max(0, die + beyond // 2 + (third + fourth == 20) - 2) if beyond >= 0 else 0] += 1
    outcomes = answer("attack gobelin ana --odds")["odds"]["value"]["outcomes"]
    assert {one["value"]: Fraction(one["exact"]) for one in outcomes} == {
        damage: Fraction(count, 60_000) for damage, count in counts.items()
    }


def test_a_sheet_may_be_french(sheets):
    sheets('[Bo]\narme = "Épée longue"\nmod_for = 3\nbouclier = "pavois"\nesquive = 7')
    shown = result("sheet show bo")
    assert [shown[key] for key in ("weapon", "damage", "shield", "blocks", "dodge")] == [
        "longsword", "1d8+1d3", "pavise", 7, 7,
    ]  # fmt: skip


@pytest.mark.parametrize("line", ['weapon = "spoon"', 'weapon = "1d"', "str_mod = -3", 'shield = "huge"'])
def test_a_fault_names_its_key(sheets, line):
    sheets(f"[Bo]\n{line}")
    assert line.split()[0] in refusal("sheet check", 4)


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("weapon", ["greatclub", "heavy-crossbow", "unarmed"])
def test_defend_then_attack_leave_what_the_exchange_leaves(scene, weapon, seed):
    play("scene effect ogre rage --attack 4 --damage 3", "scene effect ana ward --armor 1 --skills 2")
    whole = answer(f"attack ogre ana --with {weapon} --defence parry -a --seed {seed}")
    after = result("scene show ana")
    play("scene heal ana 99")
    faces = [str(face) for roll in whole["rolls"] for face in roll["faces"]]
    added = value(f"homebrew defend --how parry --who ana -d {','.join(faces[:2])}")
    play(f"homebrew attack --who ogre --on ana --weapon {weapon} --defence {added} -a -d {','.join(faces[2:])}")
    assert result("scene show ana") == after


def test_an_effect_counts_once_on_a_named_skill_and_the_helpless_do_not_defend(scene):
    play("scene set ana --skill tumble=8", "scene effect ana ward --skills 3")
    assert value("homebrew defend tumble --how dodge --who ana -d 5,1") == 1
    play("scene condition ana paralyzed")
    assert "cannot act" in refusal("homebrew defend --how dodge --who ana")
