"""A scene that several terminals change, and that strangers read through a batch."""

import json
import os
import stat
from pathlib import Path

import pytest

from meneuse.cli.run import prompts
from support import answer, mj, play, result, take_sheets, write_sheets


@pytest.fixture
def meanwhile(monkeypatch):
    """Runs a line while the first prompt waits, as a second terminal would."""
    asked, real = [], prompts._text

    def arrange(line):
        def answering(typed):
            asked.append(typed)
            if len(asked) == 1:
                play(line)
            return real(typed)

        monkeypatch.setattr(prompts, "_text", answering)
        monkeypatch.setattr("meneuse.rules.scene.store.file._LOCK_SECONDS", 0)
        return asked

    return arrange


def test_a_prompt_holds_no_lock_and_is_not_asked_again(meanwhile):
    play("scene new", "scene add Ana,Bo --hp 20")
    asked = meanwhile("scene hurt ana,bo 1")
    assert mj("scene hurt ana 1d6 --ask", stdin="3\n").status == 0
    assert ([one["hp"] for one in result("scene show")["cast"]], len(asked)) == ([16, 19], 1)


def test_a_blow_is_reported_on_the_scene_that_it_is_saved_in(meanwhile):
    write_sheets('game = "pathfinder"\n[Ana]\nhp = 9\nmelee = "club +3 (1d6)"\n[Orc]\nhp = 20\nac = 10\n')
    play("scene new --game pathfinder", "scene add Ana,Orc")
    meanwhile("scene hurt orc 10")
    assert "10 → 6" in mj("attack ana orc -a --ask", stdin="15\n4\n").out
    assert result("scene show orc")["hp"] == 6


def test_dice_are_not_lent_to_another_fighter_when_the_turn_passes(meanwhile):
    take_sheets("pathfinder")
    play("scene new --game pathfinder", "scene add Ana,Ogre,Gobelin", "scene init -d 20,10,1")
    meanwhile("scene next")
    done = mj("attack gobelin -a --ask", stdin="\n" * 9)
    assert (done.status, "Nothing was recorded" in done.err) == (2, True)


@pytest.mark.skipif(os.name == "nt", reason="no such modes")
def test_the_history_becomes_as_private_as_its_scene():
    play("scene new", "scene add Ogre --hp 9")
    os.chmod("mj-scene.toml.history", 0o644)
    os.chmod("mj-scene.toml", 0o600)
    play("scene set ogre --notes duke")
    assert stat.S_IMODE(os.stat("mj-scene.toml.history").st_mode) == 0o600


@pytest.mark.parametrize("line", ["scene show", "scene show ogre", "scene log", "sheet show ogre"])
def test_notes_need_a_permission(line):
    write_sheets('game = "pathfinder"\n[Ogre]\nhp = 9\nnotes = "a duke"\n')
    play("scene new --game pathfinder", "scene add Ogre --notes=duke", "scene set ogre --notes 'the duke'")
    kept, given = (mj(f"batch --text {permission}", stdin=line) for permission in ("", "--allow-scene"))
    assert (kept.status, "duke" in kept.out, "duke" in given.out) == (0, False, True)


def test_a_batch_hides_the_home_folder(monkeypatch):
    monkeypatch.setenv("HOME", os.getcwd())
    monkeypatch.setenv("XDG_CONFIG_HOME", os.path.abspath(".config"))
    Path(".config/meneuse/random").mkdir(parents=True)
    Path(".config/meneuse/random/weather.txt").write_text("rain\nsun\n")
    assert json.loads(mj("batch", stdin="draw weather").out)["result"]["file"].startswith("~")
    assert os.getcwd() in mj("batch --allow-files", stdin="draw weather").out


def test_a_script_hears_of_the_sheet_that_a_name_begins():
    take_sheets("pathfinder")
    play("scene new --game pathfinder")
    assert "Gobelin" in answer("scene add gob")["warnings"][0]
