import json
from pathlib import Path

import pytest

from meneuse.cli.run.root import ROOT
from meneuse.cli.tools.lookup.index import index
from meneuse.cli.tools.lookup.search import search
from meneuse.tables import BUILTIN
from support import answer, mj, play, refusal, said, take_sheets

RUNEQUEST_LINES = [
    "fall 7",
    "fall 9m --jump 50",
    "poison 12 --con 14",
    "disease --con 12",
    "chase 60 10",
    "chase 10 14x5",
    "chase 5 5 --range close",
    "drown --con 12 --surprised --pow 10",
]


def system(line):
    return answer(line)["system"]


@pytest.mark.parametrize(("group", "game"), [("pf", "pathfinder"), ("dnd", "dnd35"), ("rq", "runequest")])
def test_a_group_names_its_game_whatever_else_says(monkeypatch, group, game):
    monkeypatch.setenv("MJ_GAME", "dnd35")
    done = answer(f"{group} fall 9m")
    assert (done["command"], done["system"]) == (f"{group} fall", game)


def test_the_option_comes_first_then_the_scene_that_the_line_uses_then_the_variable_then_the_scene_here(monkeypatch):
    assert (system("fall 9m"), system("condition prone")) == ("runequest", "pathfinder")
    play("scene new --game dnd35", "scene add Ana --hp 50")
    assert system("fall 9m") == system("condition prone") == "dnd35"
    monkeypatch.setenv("MJ_GAME", "PF")
    assert system("fall 9m") == "pathfinder"
    assert system("fall 9m --qui=ana") == system("condition prone --who ana") == "dnd35"
    assert system("fall 9m --who ana --game rq") == system("--jeu=runequest fall 9m") == "runequest"


@pytest.mark.parametrize(
    "top",
    [
        '# game = "pathfinder"\nformat = 2\ngame = "dnd35"',
        'notes = """\ngame = "pathfinder"\n"""\nformat = 1\n"game"=\' DnD35\'',
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_game_of_a_scene_written_by_hand_is_its_own_key(top, encoding):
    Path("mj-scene.toml").write_text(top, encoding)
    assert system("fall 9m") == "dnd35"


def test_a_file_that_is_no_scene_has_no_game():
    Path("mj-scene.toml").write_text("[[")
    done = answer("fall 9m")
    assert (done["system"], "cannot be read" in done["warnings"][0]) == ("runequest", True)


@pytest.mark.parametrize("line", RUNEQUEST_LINES)
@pytest.mark.parametrize(("group", "game"), [("pf", "pathfinder"), ("dnd", "dnd35")])
def test_a_line_that_a_d20_game_cannot_read_is_refused_with_both_lines(line, group, game):
    play(f"scene new --game {game}")
    for typed in (line, f"{line} --lang fr", f"{line} --game {group}", f"{group} {line}"):
        message = refusal(typed)
        assert f"mj {group} {line.split()[0]} " in message
        assert f"mj rq {line}" in message
        assert "--game" not in message


def test_a_height_with_no_unit_hurts_nobody_in_a_d20_scene():
    play("scene new", "scene add Ana --hp 24")
    assert "For RuneQuest: mj rq fall 30 --who ana --apply" in refusal("fall 30 --who ana --apply")
    assert "For RuneQuest: mj rq fall 7" in refusal("fall 30 --water")
    assert play("scene show ana")["hp"] == 24


def test_runequest_offers_a_d20_line_only_for_one_that_a_d20_game_reads():
    assert "For Pathfinder: mj pf fall 9m --water" in refusal("fall 9m --water")
    assert "Pathfinder" not in refusal("fall high")


@pytest.mark.parametrize(
    "line", ["fall 9m --jump", "fall --jump 9m", "drown --con 12", "chase 18+2 -1", "poison", "disease"]
)
def test_any_other_line_changes_game(monkeypatch, line):
    monkeypatch.setenv("MJ_GAME", "dnd35")
    assert system(line) == "dnd35"


def test_a_skills_name_does_not_make_a_chase_runequests():
    take_sheets("pathfinder")
    play("scene new", "scene add Ana,Ogre --skill ride=40")
    assert "mj rq chase" in refusal("chase ride ride --who ana --on ogre")
    assert system("chase dex dex --who ana --on ogre") == "pathfinder"


def test_people_are_told_of_a_borrowed_rule():
    assert "has no such rule: this one is borrowed from RuneQuest" in said("fall 7 --game homebrew")
    play("scene new --game rq")
    assert mj("condition prone -q").err == "mj: RuneQuest has no such rule: this one is borrowed from Pathfinder.\n"


@pytest.mark.parametrize(
    "line", ["rq fall 7", "fall 7 --game rq", "check 60", "rq fall 7 --odds", "rq fall 7 --times 2", "rule knockback"]
)
def test_people_are_told_of_a_scene_of_another_game_even_with_q(line):
    play("scene new --game dnd35")
    remark = "This answer is for RuneQuest, and the scene here is for D&D 3.5."
    assert remark in said(line)
    assert mj(f"{line} -q").err == f"mj: {remark}\n"
    assert mj(f"{line} --json").err == mj("fall 9m -q").err == mj("roll 1d6 -q").err == ""


def test_a_new_scene_and_a_blow_between_sheets_follow_the_variable(monkeypatch):
    take_sheets("pathfinder")
    take_sheets("runequest")
    monkeypatch.setenv("MJ_GAME", "rq")
    assert system("attack ana ogre") == system("fight ana vs ogre") == "runequest"
    assert "--parry" in said("attack -h")
    assert play("scene new")["game"] == "runequest"
    assert play("scene new --force --game dnd")["game"] == "dnd35"
    assert play("scene add Ana", "scene new --keep ana")["game"] == "dnd35"


def test_an_unknown_game_is_refused_where_it_was_given(monkeypatch):
    assert refusal("fall 7 --game gurps").startswith("--game: “gurps”")
    monkeypatch.setenv("MJ_GAME", "gurps")
    assert refusal("fall 7").startswith("MJ_GAME: “gurps”")


def test_help_and_lookups_follow_the_game(monkeypatch):
    assert "--water" not in said("fall -h")
    assert "--water" in said("fall -h --game pf")
    assert answer("rule chute --game dnd")["value"] == "dnd35/fall"
    monkeypatch.setenv("MJ_GAME", "dnd35")
    assert "leprosy" not in said("disease -h")
    assert [answer(f"rule {word}")["value"] for word in ("chute", "pinned", "mortelame")] == [
        "dnd35/fall",
        "dnd35/pinned",
        "dnd35/deathblade",
    ]
    play("scene new --game pf")
    assert answer("rule chute")["value"] == "dnd35/fall"
    monkeypatch.delenv("MJ_GAME")
    assert answer("rule chute")["value"] == "pathfinder/fall"
    assert "--water" in said("fall -h")


@pytest.mark.parametrize(
    "group", [node for node in ROOT.children if node.system and node.is_group], ids=lambda node: node.name
)
def test_a_lookup_stays_in_a_game_that_has_the_rule(group):
    names = [name for node in group.children for name in (node.entry.name, *node.entry.aliases)]
    if "condition" in names:
        names += ["prone", "à terre", "shaken", "étourdi", "flat-footed", "helpless", "dead"]
    entries = index(BUILTIN)
    for name in names:
        assert search(name, entries, group.system)[0].system == group.system, name
        assert search(f"{group.name} {name}", entries)[0].system == group.system, name


@pytest.mark.parametrize(
    ("words", "found"),
    [("disarm", "pathfinder/maneuver"), ("croc en jambe", "pathfinder/maneuver"), ("dnd prone", "dnd35/prone")],
)
def test_lookups_beside_a_pathfinder_scene(words, found):
    play("scene new")
    assert answer(f"rule {words}")["value"] == found


@pytest.mark.parametrize(
    ("word", "found"),
    [("poisons", "runequest/poison"), ("intangible", "pathfinder/incorporeal"), ("parer", "homebrew/defend")],
)
def test_a_rule_comes_before_an_entry_that_only_shares_its_name(word, found):
    assert answer(f"rule {word}")["value"] == found


def test_a_bare_commands_schema_covers_each_game():
    choices = json.loads(mj("schema fall").out)["anyOf"]
    assert [one["properties"]["system"]["const"] for one in choices] == ["runequest", "pathfinder", "dnd35"]


def test_a_batch_reads_no_scene_that_it_may_not_name():
    done = mj("batch", stdin="fall 9m --who ana --scene other.toml")
    assert done.json["error"]["code"] == "not-allowed"
