"""A scene that was edited by hand never misleads."""

from pathlib import Path

import pytest
from scenes import start

from support import answer, mj, play, refusal, result, said

SCENE, HISTORY = Path("mj-scene.toml"), Path("mj-scene.toml.history")
READERS = ["scene show", "scene hurt ana 1", "scene next", "scene log", "pf save will 2 --dc 10 --who ana"]


@pytest.fixture(autouse=True)
def fight(home):
    start("scene new", "scene add Ana --hp 10", "scene hurt ana 1", "scene hurt ana 2")


def append(line):
    SCENE.write_text(f"{SCENE.read_text('utf-8')}{line}\n", "utf-8")


@pytest.mark.parametrize("line", READERS)
@pytest.mark.parametrize(
    ("written", "told"),
    [
        ('conditions = ["shakn"]', "“shakn” is no known condition, and has no effect: mj scene clear Ana shakn"),
        ("CON = 14", "Ana: “CON” is kept but not used: write con."),
        ("pv = 9", "Ana: “pv” is kept but not used: write hp."),
        ('conditons = ["prone"]', "write conditions."),
    ],
)
def test_what_has_no_effect_is_said_to_people_and_to_scripts_and_kept(written, told, line):
    append(written)
    assert said(line).count(told) == 1
    assert told in answer(line)["warnings"][0]
    assert told in mj(f"{line} -q").err
    assert written.partition(" ")[0] in SCENE.read_text("utf-8")


def test_keys_of_ones_own_raise_no_doubt():
    append('loot = 3\nside = "foes"\nweapons = []\nnotes = "x"\nxp = 4\nsize = "large"')
    assert "warnings" not in answer("scene show")


@pytest.mark.parametrize("typed", ["'très ivre'", "Tres Ivre", "prone,tres-ivre", ""])
def test_an_unknown_condition_can_be_cleared(typed):
    append('conditions = ["très ivre"]')
    assert "not a known name" in refusal("scene clear ana sobre")
    assert "warnings" not in answer(f"scene clear ana {typed}")
    assert result("scene show ana")["applied"] == []


def test_setting_the_number_mends_its_misspelt_key():
    append("CON = 14")
    assert "warnings" in answer("scene set ana --con 12")
    assert "warnings" not in answer("scene set ana --con 14")


def damage(place):
    lines = HISTORY.read_bytes().splitlines(True)
    lines[place] = lines[place][:40] + b"\n"
    HISTORY.write_bytes(b"".join(lines))


@pytest.mark.parametrize("line", READERS)
def test_a_history_without_its_last_change_is_said(line):
    damage(-1)
    assert "mj-scene.toml.history is damaged" in said(line)


def test_undo_and_log_tell_a_loss_from_the_start():
    damage(-2)
    assert "is damaged" in said("scene log")
    play("scene undo")
    assert ".history" in refusal("scene undo")


def test_deleting_a_damaged_history_starts_it_afresh():
    damage(-2)
    HISTORY.unlink()
    play("scene hurt ana 1")
    assert "warnings" not in answer("scene log")


def test_undo_claims_nothing_for_someone_renamed():
    SCENE.write_text(SCENE.read_text("utf-8").replace('"Ana"', '"Anna"'), "utf-8")
    before = SCENE.read_bytes()
    assert "concerns Ana, who is no longer in the file" in refusal("scene undo")
    assert SCENE.read_bytes() == before
    assert play("scene undo --force", "scene show anna")["hp"] == 7


def test_undo_follows_a_name_respelt():
    SCENE.write_text(SCENE.read_text("utf-8").replace('"Ana"', '"ANA"'), "utf-8")
    assert play("scene undo", "scene show ana")["hp"] == 9


def test_the_game_may_be_in_capitals():
    SCENE.write_text(SCENE.read_text("utf-8").replace('"pathfinder"', '"RuneQuest"'), "utf-8")
    assert result("scene show")["game"] == "runequest"


def test_clearing_one_bleed_leaves_another_that_is_spelt_alike():
    play("scene condition ana bleed:1d4+1 bleed:1d4-1", "scene clear ana bleed:1d4+1")
    assert [one["condition"] for one in result("scene show ana")["applied"]] == ["bleed:1d4-1"]
