import errno
import os
import signal
import sys
import tomllib
from pathlib import Path

import pytest
import tomli_w
from scenes import exit_with, in_a_process, start

from support import answer, mj, play, refusal, result, said, shell

SCENE = Path("mj-scene.toml")


def hurt_with_a_fault(step, fault):
    """It dies, or finds the disk full, at that call of a function that touches a file."""
    left = step

    def count(frame, event, function):
        nonlocal left
        touches = event == "c_call" and function.__name__ in ("open", "write", "flush", "fsync", "chmod", "replace")
        if (
            touches
            and frame.f_globals["__name__"].endswith(("scene.store.file", "tables.files"))
            and not (left := left - 1)
        ):
            if fault == "kill":
                os.kill(os.getpid(), signal.SIGKILL)
            raise OSError(errno.ENOSPC, "full")

    sys.setprofile(count)
    sys.exit(mj("scene hurt eloise 1").status or (0 if left > 0 else 99))


def status_of(process):
    process.join()
    return process.exitcode


@pytest.fixture(autouse=True)
def fight(home):
    start("scene new", "scene add Éloïse --hp 100 --con 14 --skill jump=50", "scene condition eloise prone --lasts 9r")


def hp():
    return result("scene show eloise")["hp"]


def edit(old, new):
    assert old in SCENE.read_text("utf-8")
    SCENE.write_text(SCENE.read_text("utf-8").replace(old, new, 1), "utf-8")


def test_the_option_wins_over_the_variable_which_wins_over_the_default(monkeypatch):
    monkeypatch.setenv("MJ_SCENE", "other.toml")
    assert all(part in refusal("scene next", status=4) for part in ("other.toml", "scene new"))
    assert result("--scene mj-scene.toml scene show eloise")["hp"] == 100
    assert list(Path().glob("other*")) == []


def test_twenty_commands_at_once_all_count():
    lines = ["scene hurt eloise 1", "rq fall 2 --who eloise -d 60,1,2 --apply"] * 10
    processes = [in_a_process(exit_with, line) for line in lines]
    assert list(map(status_of, processes)) == [0] * 20
    assert (hp(), len(result("scene log")["entries"])) == (70, 23)


@pytest.mark.parametrize("fault", ["kill", "full"])
def test_a_fault_at_any_step_leaves_the_old_scene_or_the_new_with_its_history(fault):
    outcomes = set()
    for step in range(1, 50):
        before = hp()
        status = status_of(in_a_process(hurt_with_a_fault, step, fault))
        assert status in ((0, -signal.SIGKILL) if fault == "kill" else (0, 4, 99))
        assert hp() in ((before,) if status == 4 else (before, before - 1))
        assert len(result("scene log")["entries"]) == 3 + 100 - hp()
        outcomes.add((bool(status), before - hp()))
        if status == 0:
            break
    assert outcomes == {(True, 0), (True, 1), (False, 1)}
    play(*["scene undo"] * (100 - hp()))
    assert hp() == 100


def test_a_write_that_the_system_cuts_short_loses_nothing():
    edit("hp = 100", f'hp = 100\nnotes = "{"x" * 5000}"')
    before = SCENE.read_bytes()
    done = shell("ulimit -f 4; mj scene hurt eloise 1")
    assert (done.status, SCENE.read_bytes()) == (4, before)
    assert "mj-scene.toml" in done.err


def test_a_history_cut_short_or_lost_never_blocks_the_scene():
    with open("mj-scene.toml.history", "ab") as history:
        history.write(b'{"id":"cut')
    play("scene hurt eloise 1", "scene undo", "scene undo")
    os.remove("mj-scene.toml.history")
    assert ".history" in refusal("scene undo")
    play("scene hurt eloise 5", "scene undo")
    assert hp() == 100


def test_an_older_copy_of_the_scene_goes_on_from_its_own_past():
    older = SCENE.read_bytes()
    play("scene hurt eloise 5")
    SCENE.write_bytes(older)
    assert play("scene undo", "scene show eloise")["conditions"] == []


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_by_another_editor_opens(encoding):
    before = result("scene show")
    data = tomllib.loads(SCENE.read_text("utf-8"))
    data["cast"] = [dict(reversed(one.items())) for one in data["cast"]]
    SCENE.write_bytes(tomli_w.dumps(dict(reversed(data.items()))).replace("\n", "\r\n").encode(encoding))
    assert result("scene show") == before
    saved = SCENE.read_bytes()
    told = said("scene hurt eloise 1")
    copies = [path.read_bytes() for path in Path().glob("*.bak")]
    assert ("was not UTF-8" in told, copies) == ((False, []) if encoding == "utf-8-sig" else (True, [saved]))
    assert play("scene hurt eloise 1")["backup"] is None


def test_a_scene_of_mixed_encodings_is_copied_before_it_is_rewritten():
    mixed = SCENE.read_bytes() + '[[cast]]\nname = "Zoé"\n'.encode("cp1252")
    SCENE.write_bytes(mixed)
    assert "lu en Windows-1252" in said("scene set zoe --hp 3", "fr")
    assert Path("mj-scene.toml.bak").read_bytes() == mixed


@pytest.mark.parametrize("line", ['weapons = "épée"', "side = [1, 2]", "type = { a = 1 }", "health = 3", "held = true"])
def test_a_key_added_by_hand_may_hold_anything(line):
    SCENE.write_text(f"{SCENE.read_text('utf-8')}{line}\n", "utf-8")
    play("scene hurt eloise 1", "pf attack 30 --ac 9 --on eloise --damage 2 -d 10 --apply", "scene next", "scene undo")
    assert tomllib.loads(line).items() <= tomllib.loads(SCENE.read_text("utf-8"))["cast"][-1].items()


def test_what_was_added_by_hand_survives_writes_and_undo():
    play("scene hurt eloise 1")
    edit(
        "format = 3",
        'format = 3\nnotes = """\na # b\n"c" é\n"""\nextra = 2026-12-25\nlieu = { "a b" = [1.5, { c = true }] }',
    )
    edit('condition = "prone"', 'condition = "prone", why = "ice"')
    SCENE.write_text(SCENE.read_text("utf-8") + 'notes = "doit 3 po"\n[[cast.loot]]\nname = "clé"\n', "utf-8")
    edited = tomllib.loads(SCENE.read_text("utf-8"))
    play("scene undo", "scene remove eloise", "scene new --force", "scene undo", "scene undo", "scene hurt eloise 1")
    assert tomllib.loads(SCENE.read_text("utf-8")) | {"history": 0} == edited | {"history": 0}
    assert list(Path().glob("*.bak")) == []


def test_a_file_with_comments_is_first_copied_and_no_copy_is_overwritten():
    for comment, backup in (("# un", "mj-scene.toml.bak"), ("# deux", "mj-scene.toml.1.bak")):
        edit("con = 14", f"con = 14 {comment}")
        before = SCENE.read_bytes()
        assert (play("scene hurt eloise 1")["backup"], Path(backup).read_bytes()) == (backup, before)
    assert "Comments are not" in SCENE.read_text("utf-8")


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("con = 14", "con = ", "line "),
        ("con = 14", 'con = "14"', "cast[1].con"),
        ("format = 3", "format = 4", "format 4 is newer"),
        ("format = 3", "", "format"),
        ('"pathfinder"', '"pathfindr"', "Did you mean pathfinder?"),
        ("seconds = 54", "seconds = -1", "cast[1].conditions[1].ends.seconds"),
        ("[[cast]]", '[[cast]]\nname = "eloise"\n[[cast]]', "cast[2].name"),
        ("[[cast]]", "[cast]", "cast"),
    ],
)
def test_a_damaged_file_is_refused_with_its_place_and_left_untouched(old, new, told):
    edit(old, new)
    before = SCENE.read_bytes()
    for line in ("scene show", "scene hurt eloise 1", "scene undo", "scene new --force", "rq fall 7 --who eloise"):
        assert all(part in refusal(line, status=4) for part in ("mj-scene.toml", told))
    assert SCENE.read_bytes() == before
    assert answer("rq fall 7")["command"] == "rq fall"


def test_a_condition_whose_house_rule_is_gone_is_kept():
    edit('"prone"', '"drunk"')
    assert play("scene next", "scene show eloise")["applied"] == [{"condition": "drunk", "seconds": 54, "turns": 0}]


def test_a_link_and_a_private_mode_are_kept():
    SCENE.chmod(0o600)
    Path("link.toml").symlink_to(SCENE)
    play("scene hurt eloise 1 --scene link.toml")
    assert (Path("link.toml").is_symlink(), SCENE.stat().st_mode & 0o777, hp()) == (True, 0o600, 99)


@pytest.mark.parametrize(("deleted", "turn", "following"), [("A", "B", "C"), ("B", None, "C"), ("C", "B", "D")])
def test_deleting_a_combatant_by_hand_skips_no_turn(deleted, turn, following):
    play("scene new --force", "scene add A,B,C,D", "scene next", "scene next")
    edit(f'[[cast]]\nname = "{deleted}"\nmj_waiting = {str(deleted == "C").lower()}\n', "")
    assert (result("scene show")["turn"], result("scene next")["turn"]) == (turn, following)


def test_conditions_written_by_hand_go_by_any_name():
    play("scene add Bo --ac 15")
    edit("ac = 15", 'ac = 15\nconditions = ["À terre", { condition = "secouée" }, "pron"]')
    assert result("scene show bo")["conditions"] == ["prone", "shaken"]
    assert "“pron” is no known condition" in said("scene show")
