"""`mj attack` in Les règles Indécises, whose damage is lost."""

import shutil
from pathlib import Path

import pytest

from support import PROJECT, answer, mj, play, refusal, result, said, value


@pytest.fixture(autouse=True)
def sheets(home):
    Path("mj-sheets").mkdir()
    shutil.copy(PROJECT / "tests/sheets/examples/indecises.toml", "mj-sheets")


def test_it_is_the_games_own_attack():
    line = "+5 --ranged --situation aimed,moving -d 50,7"
    assert result(f"indecises attack {line}").items() <= result(f"attack ogre ana {line}").items()


def test_the_sheet_gives_the_modifier_the_target_and_the_range():
    assert (value("attack ana ogre -d 50,3"), mj("attack ana ogre -d 49 -e").status) == (60, 1)
    assert value("attack gobelin ana --situation moving -d 70,3") == 60
    assert value("attack gobelin ana --situation moving --in-melee -d 70,3") == 65
    assert "--target" in refusal("attack ogre ana -e")


@pytest.mark.parametrize(
    ("line", "dodge", "status"),
    [
        ("--from 7 -d 50,3,55", {"modifier": -5, "success": True}, 1),
        ("--from 7 -d 50,3,54", {"modifier": -5, "success": False}, 0),
        ("--from 2 -d 50,3", {"modifier": None, "success": False}, 0),
        ("--from 7 -d 49", None, 1),
    ],
)
def test_a_missile_that_does_not_miss_may_be_dodged(line, dodge, status):
    assert result(f"attack ana gobelin {line}")["dodge"] == dodge
    assert mj(f"attack ana gobelin {line} -e").status == status
    assert said(f"attack ana gobelin {line}", "fr")


def test_the_odds_with_a_dodge_are_exact():
    assert answer("attack ana gobelin --from 7 --odds")["odds"]["value"]["mean"] == 60.5


def test_effects_count_and_nothing_is_recorded():
    play("scene new --game indecises", "scene add Ana,Ogre", "scene effect ana luck --attack 5")
    before = Path("mj-scene.toml").read_bytes()
    assert "nothing is recorded" in said("attack ana ogre -a -d 50,3")
    assert value("attack ana ogre -a -d 50,3") == 65
    assert Path("mj-scene.toml").read_bytes() == before


@pytest.mark.parametrize(
    ("who", "options", "total"),
    [("ana", "", 50 + 10 + 5), ("gobelin", "--situation moving", 40), ("gobelin", "--situation moving --in-melee", 45)],
)
def test_the_games_own_attack_reads_the_sheet_too(who, options, total):
    play("scene new --game indecises", "scene add Ana,Ogre,Gobelin", "scene effect ana luck --attack 5")
    lines = f"indecises attack --who {who}", f"attack {who} ogre"
    assert [value(f"{line} {options} -d 50,...") for line in lines] == [total, total]


def test_the_games_own_dodge_reads_the_sheet_too():
    play("scene new --game indecises", "scene add Gobelin", "scene effect gobelin luck --skills 3")
    assert result("indecises dodge 7 --who gobelin")["modifier"] == -20 + 15 + 3
    play("scene condition gobelin paralyzed")
    assert "cannot act" in refusal("indecises dodge 7 --who gobelin")
