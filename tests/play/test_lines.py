"""The lines of `mj play`, from standard input."""

import json
from pathlib import Path

import pytest

from meneuse.cli.output.envelope import encode
from meneuse.cli.session import Session, Surroundings
from meneuse.rules.scene.store import SceneFile
from support import mj, play, result, take_sheets


def begin(game="pathfinder"):
    take_sheets(game)
    play(f"scene new --game {game}", "scene add Ana,Ogre")
    play("scene init" if game == "runequest" else "scene init ana=20,ogre=10")


def answers(*lines, options=""):
    done = mj(f"play --json {options}", stdin="\n".join([*lines, ""]))
    assert (done.status, done.err) == (0, "")
    return [json.loads(row) for row in done.out.splitlines()]


def hp(name):
    return result(f"scene show {name}")["hp"]


def test_a_blow_is_recorded_and_an_empty_line_is_the_next_turn():
    begin()
    _blow, turn, _reply = answers("a o 23 11", "", "a ana -d 15,1,1")
    assert (hp("ogre"), turn["value"], hp("ana")) == (33 - 11, "Ogre", 27 - 9)


@pytest.mark.parametrize(
    "line",
    [
        "?a ogre 23 11",
        "? mj attack ogre 23 11 -a",
        "a ogre --odds",
        "a ogre --times 20",
        "fall 30ft",
        "roll 1d6",
        "# a o",
    ],
)
def test_a_line_that_only_asks_records_nothing(line):
    begin()
    before = Path("mj-scene.toml").read_bytes()
    assert answers(line, "show")[-1]["command"] == "scene show"
    assert Path("mj-scene.toml").read_bytes() == before


def test_a_save_that_changes_nobody_is_just_rolled():
    begin()
    lines = (f"save will {whom} --dc 14" for whom in ("--who ana -d 20", "--who ana --total 13", "ana=14 ogre=2"))
    assert [one["value"] for one in answers(*lines)] == ["saved", "failed", ["saved", "failed"]]


def test_a_question_mark_does_not_let_a_line_save_after_all():
    begin()
    done = mj("play", stdin="?hurt ogre 5\n?a ogre 23 11")
    assert ("always saves" in done.err, done.text.count("Not recorded.")) == (True, 1)
    assert hp("ogre") == 33


@pytest.mark.parametrize(
    ("game", "line", "command", "system"),
    [
        ("pathfinder", "fall 30ft", "fall", "pathfinder"),
        ("dnd35", "chute 9m", "fall", "dnd35"),
        ("pathfinder", "tri 5 --cmd 12", "pf trip", "pathfinder"),
        ("pathfinder", "pf bull 5 --cmd 12", "pf bull-rush", "pathfinder"),
        ("runequest", "fumble", "rq fumble", "runequest"),
        ("runequest", "test 60", "check", "runequest"),
        ("indecises", "test +10", "indecises test", "indecises"),
    ],
)
def test_a_line_is_in_the_game_of_the_scene(game, line, command, system, monkeypatch):
    play(f"scene new --game {game}")
    monkeypatch.setenv("MJ_GAME", "homebrew")
    (found,) = answers(line)
    assert (found["command"], found["system"]) == (command, system)


def test_the_game_s_own_rules_record_too():
    begin()
    answers("trip --on ogre -d 19", "save will ana,ogre --dc 14", "fall 20ft --who ana -d 2,3")
    assert "prone" in result("scene show ogre")["conditions"]
    assert hp("ana") == 27 - 5


def test_a_beginning_must_fit_one_command():
    begin()
    done = mj(
        "play", stdin="hu ogre 3\nh ogre 3\nbles ogre 1\nhurz ogre 3\nmj scene he ogre 2\nplay\nquit\nhurt ogre 9"
    )
    assert (done.status, hp("ogre")) == (2, 33 - 3 - 1 + 2)
    assert [text in done.text for text in ("could be hurt, heal", "Did you mean hurt", "already mj play")] == [True] * 3


def test_an_apostrophe_is_part_of_a_name():
    play("scene new")
    answers('ajouter "Gardien d\'os" --hp 22', "blesser gardien d'os 5", "hurt gardien d’os 1")
    assert hp("gardien") == 16


def test_its_scene_and_its_seed_hold_for_every_line():
    play("scene new --scene crypt.toml")
    lines = ("add Rat --hp 9", "roll 1d1000000", "roll 1d1000000 --times 2", "remove rat")
    first, second = (answers(*lines, options="--scene crypt.toml --seed 4") for _ in range(2))
    assert first == second
    assert len({row["value"] for row in first[1:4]}) == 3
    assert not Path("mj-scene.toml").exists()


def test_files_edited_between_two_lines_count():
    begin()
    session = Session(Surroundings())

    def answer(line):
        return json.loads(encode(session.answer(line.split()).document()))["result"]

    assert answer("scene hurt ogre 3")["cast"][0]["hp"] == 30
    scene, sheets = Path("mj-scene.toml"), Path("mj-sheets/pathfinder.toml")
    scene.write_text(scene.read_text().replace("\nhp = 30", "\nhp = 20"))
    sheets.write_text(sheets.read_text().replace("hp = 5", "hp = 8"))
    Path("mj-tables/scene").mkdir(parents=True)
    Path("mj-tables/scene/games.toml").write_text("[round_seconds]\npathfinder = 10\n")
    assert answer("scene show ogre")["hp"] == 20
    assert answer("scene add Gobelin")["cast"][0]["hp"] == 8
    assert answer("scene wait 1r")["seconds"] == 10


@pytest.mark.parametrize("game", ["pathfinder", "runequest"])
def test_what_is_kept_of_a_write_is_what_the_file_gives(game):
    begin(game)
    with Path("mj-scene.toml").open("a") as file:
        file.write('when = 2020-01-02\nloot = [{ gold = 1.5 }, "é\\"\\\\"]\n')
    surroundings = Surroundings()
    lines = ["scene set ana --player --hp 900", "scene set ogre --hp 900", "scene condition ana shaken --lasts 2r"]
    for line in [*lines, *["attack ana ogre -a", "attack ogre ana -a", "scene next"] * 8, "scene undo"]:
        Session(surroundings).answer(line.split(), seed=len(Path("mj-scene.toml.history").read_text().splitlines()))
        fresh = {}
        SceneFile("mj-scene.toml", parsed=fresh).read()
        assert {raw: data for raw, (_text, data) in surroundings.parsed_scene.items()} == {
            raw: data for raw, (_text, data) in fresh.items()
        }
