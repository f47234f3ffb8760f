import os
import pty
import re
import subprocess

import pytest

from meneuse.cli.terminal import Terminal
from support import MJ, answer, mj, play, said, shell


def on_a_terminal(line, **environment):
    ours, theirs = pty.openpty()
    subprocess.run([MJ, *line.split()], stdout=theirs, env={**os.environ, "TERM": "xterm", **environment}, check=True)
    shown = os.read(ours, 65536).decode()
    os.close(ours)
    os.close(theirs)
    return shown


def test_the_envelope():
    assert answer("poison 12 --con 14 -d 42") == {
        "schema": 1,
        "command": "poison",
        "system": "runequest",
        "input": {"potency": 12, "con": 14},
        "house_rules": [],
        "seed": None,
        "rolls": [{"for": "resistance", "dice": "1d100", "faces": [42], "total": 42, "dropped": []}],
        "value": 6,
        "result": {"damage": 6, "chance": 60, "delay": {"rounds": 3, "seconds": 0}},
    }


def test_the_verdict_comes_first_and_the_seed_last():
    lines = mj("fall 7 --seed 1").out.splitlines()
    assert (lines[0], lines[-1]) == ("13 damage: right leg".ljust(40) + "RuneQuest · fall", "  seed 1")


def test_colour_is_for_terminals_that_want_it():
    assert "\x1b[1;32m" in on_a_terminal("check 60 -d 50")
    assert "\x1b" not in on_a_terminal("check 60 -d 50", NO_COLOR="1")
    assert "\x1b" not in on_a_terminal("check 60 -d 50", TERM="dumb")
    assert "\x1b" not in mj("check 60 -d 50").out


@pytest.mark.parametrize("mode", [[], ["--json"], ["--nope"]])
def test_a_label_is_never_markup_or_an_escape(mode):
    done = mj(["roll", "1d6", "[bold]feu[/bold] \x1b[2J \x9b2J \udcff", *mode])
    assert not {"\x1b", "\x9b"} & set(done.text)
    assert ("--nope" if "--nope" in mode else "[bold]feu[/bold]") in done.text


def test_wide_characters_count_twice():
    assert max(len(line) for line in mj(["roll", "1", "火" * 90]).out.splitlines()) <= 42


def test_an_ascii_stream_gets_ascii():
    text = mj("poison 12 --con 14 -d 42 --antidote 4 --lang fr", encoding="ascii").text
    assert "2 degats" in text
    assert "5 x 2" in text


def test_a_long_run_keeps_its_two_ends():
    text = said("poison 10 --con 10 --doses 10000")
    assert all(part in text for part in ("dose 1 ", "9971 more steps", "dose 10000 "))


def test_an_error_points_at_its_place():
    assert mj("roll 1d6+1d0").err.splitlines()[-2:] == ["     1d6+1d0", "         ^"]


def test_a_closed_pipe_ends_quietly():
    done = shell("{ sleep 0.3; mj check 60 -d 61 -e; echo $? >status; } | true; cat status")
    assert (done.out, done.err) == ("141\n", "")


def test_a_prompt_into_a_closed_pipe_ends_as_quietly():
    assert shell("{ sleep 0.3; mj roll 1d6 --ask 2>&1; echo $? >status; } | true; cat status").out == "141\n"


def test_a_full_disk_is_a_file_error():
    if not os.path.exists("/dev/full"):
        pytest.skip("this system has no /dev/full")
    done = shell("mj roll 1d6 >/dev/full")
    assert (done.status, done.text) == (4, "mj: Cannot write the output: the disk is full.")


def test_ctrl_c_ends_quietly():
    process = subprocess.Popen([MJ, "roll", "1d6", "--ask"], stdin=subprocess.PIPE, stderr=subprocess.PIPE)
    assert process.stderr.read(5) == b"1d6? "
    process.send_signal(2)
    assert (process.wait(), process.communicate()[1]) == (130, b"")


@pytest.mark.parametrize("names", ["Ana,Bo", "Gobelin-éclaireur,Éloïse"])
@pytest.mark.parametrize("lang", ["en", "fr"])
def test_a_narrow_scene_splits_no_word(monkeypatch, names, lang):
    play(
        "scene new",
        f"scene add {names} --hp 120 --ac 15 --init 12",
        f"scene condition {names} cowering prone",
        "scene next",
    )
    wide = set(re.findall(r"[\w/-]+", said("scene show", lang)))
    monkeypatch.setattr(Terminal, "width", 40)
    narrow = mj(f"scene show --lang {lang}").out
    assert max(map(len, narrow.splitlines())) <= 40
    assert set(re.findall(r"[\w/-]+", narrow)) == wide


def test_a_condition_that_is_held_twice_is_said_once():
    play("scene new", "scene add Ana", "scene condition ana prone --lasts 2r", "scene condition ana prone --lasts 3r")
    assert said("scene show").endswith("Ana prone (3 rounds)")
    assert said("scene wait 4r").count("prone") == 1


def test_an_assumed_ruling_is_said_once():
    told = said("drown --con 12 --from 16 --rounds 5 --times 3 --seed 1")
    assert told.count("From round 16") == 1


def test_the_likeliest_is_never_the_overflow(monkeypatch):
    monkeypatch.setattr("meneuse.cli.run.counts._MOST_VALUES", 30)
    told = said("homebrew initiative a:1 b:1 c:1 d:1 e:1 f:1 g:1 h:1 --times 3000 --seed 1")
    assert re.match(r"Most likely: ([a-h], ){8}.* all others ", told)
