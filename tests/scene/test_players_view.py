"""`scene show --players` and `--watch`."""

import json
import os
import select
import signal
import struct
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from scenes import start

from support import MJ, mj, play, refusal, result, said

SCENE = Path("mj-scene.toml")
FORMS = pytest.mark.parametrize("form", ["", "--json", "-q", "--lang fr"])
ON_POSIX = pytest.mark.skipif(sys.platform == "win32", reason="It needs signals and a pseudo-terminal.")


@pytest.fixture(autouse=True)
def fight(home):
    start(
        "scene new",
        "scene add Bo --player --hp 20 --ac 15 --con 12 --init 12 --notes secret",
        "scene add Ogre --hp 44 --ac 17 --con 14 --init 8 --side secret-cult --notes secret",
        "scene add Lurker --hidden --hp 33 --init 19",
        "scene add Lookout --hidden --hp 33 --init 10",
    )


def seen(name):
    return result(f"show --players {name}")["cast"][0]


def all_that_is_seen(form=""):
    done = mj(f"show --players {form}")
    return done.status, done.out, done.err


def test_a_player_has_numbers_and_anyone_else_a_word():
    play("hurt bo 3", "condition ogre prone bleed:1d6 --lasts 3r")
    assert (seen("bo")["numbers"]["hp"], seen("bo")["numbers"]["ac"]["melee"]) == (17, 15)
    assert seen("ogre") == {"name": "Ogre", "looks": "unhurt", "conditions": ["bleed", "prone"], "numbers": None}
    assert said("show --players").endswith("Bo 12 17/20 15 Ogre unhurt bleed, prone")


@pytest.mark.parametrize(
    ("damage", "looks"), [(1, "hurt"), (21, "hurt"), (22, "badly-hurt"), (44, "down"), (99, "down")]
)
def test_the_word_changes_at_half_and_at_nothing(damage, looks):
    play(f"hurt ogre {damage}")
    assert (seen("ogre")["looks"], seen("ogre")["conditions"]) == (looks, [])


@FORMS
def test_what_the_players_may_not_know_changes_nothing_of_what_they_see(form):
    play("hurt ogre 1")
    before = all_that_is_seen(form)
    play(
        "hurt ogre,lurker 9",
        "set ogre --ac 30 --init 9 --notes other --side other",
        "effect ogre disguised --ac 2",
        "effect bo cursed",
        "rq poison 12 --who bo --apply -d 99",
        "condition lurker invisible",
        "add Spy --hidden --player --hp 5",
        "remove lookout",
    )
    SCENE.write_text(SCENE.read_text().replace('name = "Lurker"', 'name = "Lurker"\npv = 3'))
    assert "Lurker" in mj("show").text.partition("Spy")[2], "the game master is warned of the key"
    assert all_that_is_seen(form) == before


@FORMS
def test_nothing_moves_while_someone_hidden_acts(form):
    assert play("next")["turn"] == "Lurker"
    assert (result("show --players")["round"], result("show --players")["turn"]) == (0, None)
    for _round in range(2):
        for name in ("Bo", "Lookout", "Ogre", "Lurker"):
            before = all_that_is_seen(form)
            assert play("next")["turn"] == name
            if name.startswith("L"):
                assert all_that_is_seen(form) == before
            else:
                assert result("show --players")["turn"] == name


@FORMS
@pytest.mark.parametrize("name", ["lur", "l", "lurkr", "ogre,lu", "secret", "all", "ogre"])
def test_no_name_gives_a_secret_away(name, form):
    text = mj(f"show --players {name} {form}").text.replace(name, "")
    assert not any(secret in text for secret in ("Lurker", "Lookout", "secret", "44", "17"))


def test_someone_hidden_is_refused_just_as_someone_who_is_not_there():
    hidden = refusal("show --players lurker")
    play("set lurker --shown")
    assert seen("lurker")["name"] == "Lurker"
    play("remove lurker")
    assert refusal("show --players lurker") == hidden


@FORMS
def test_a_damaged_file_is_not_quoted(form):
    SCENE.write_text(SCENE.read_text().replace("Lookout", "Lurker"))
    assert "Lurker" in mj("show").text
    status, out, err = all_that_is_seen(form)
    assert (status, out, "Lurker" in err) == (mj("show").status, "", False)


def test_a_name_stays_text():
    play(["add", "[red]Imp\x1b[2J", "--hp", "3"])
    assert "[red]Imp\\x1b[2J" in said("show --players")


@pytest.mark.parametrize("command", ["batch", "play"])
def test_a_watch_is_refused_among_other_lines(command):
    done = mj(command, stdin="show --watch\nshow --players ogre\n")
    assert (done.status, "--watch never ends" in done.text, "unhurt" in done.text) == (2, True, True)


@contextmanager
def watching(*words, **streams):
    with subprocess.Popen([MJ, "show", "--players", "--watch", *words], **streams) as process:
        try:
            yield process
        finally:
            process.kill()


def read_until(descriptor, text):
    data, end = b"", time.monotonic() + 30
    while text.encode() not in data:
        assert select.select([descriptor], [], [], max(0, end - time.monotonic()))[0], data
        data += (more := os.read(descriptor, 65536))
        assert more, data
    return data.decode()


@ON_POSIX
def test_a_watch_in_json_has_a_line_for_each_change_and_outlives_its_file():
    with watching("--json", stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:

        def line(stream):
            return json.loads(read_until(stream.fileno(), "\n"))

        assert line(process.stdout)["value"] == ["Bo", "Ogre"]
        play("hurt lurker 1", "hurt ogre 1")
        assert line(process.stdout)["result"]["cast"][1]["looks"] == "hurt"
        SCENE.rename("aside")
        assert line(process.stderr)["error"]["code"] == "bad-file"
        Path("aside").rename(SCENE)
        assert line(process.stdout)["value"] == ["Bo", "Ogre"]
        process.send_signal(signal.SIGINT)
        assert (process.communicate(timeout=30), process.returncode) == ((b"", b""), 130)


@ON_POSIX
def test_a_watch_on_a_screen_redraws_fits_its_window_and_gives_the_screen_back():
    import fcntl
    import termios

    play("add Rat --count 20 --hp 2 --init 1")
    ours, theirs = os.openpty()
    with watching(stdout=theirs, stderr=theirs) as process:
        assert read_until(ours, "Rat-20").startswith("\x1b[?1049h")
        fcntl.ioctl(ours, termios.TIOCSWINSZ, struct.pack("HHHH", 8, 60, 0, 0))
        assert len(read_until(ours, "...").rpartition("\x1b[H")[2].splitlines()) == 8
        whole = SCENE.read_bytes()
        SCENE.write_text("Lurker = = 3")
        assert "Lurker" not in read_until(ours, "cannot be shown")
        SCENE.write_bytes(whole)
        read_until(ours, "...")
        process.send_signal(signal.SIGINT)
        assert "Traceback" not in read_until(ours, "\x1b[?1049l")
        assert process.wait(30) == 130
    os.close(ours)
    os.close(theirs)
