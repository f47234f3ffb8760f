import json

import pytest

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


def test_the_option_comes_first_then_the_scene_that_the_line_uses_then_the_variable(monkeypatch):
    play("scene new --game dnd35", "scene add Ana --hp 50")
    assert (system("fall 9m"), system("condition prone")) == ("runequest", "pathfinder")
    monkeypatch.setenv("MJ_GAME", "PF")
    assert system("fall 9m") == "pathfinder"
    assert system("fall 9m --qui=ana") == system("condition prone --who ana") == "dnd35"
    assert system("fall 9m --who ana --game rq") == system("--jeu=runequest fall 9m") == "runequest"


@pytest.mark.parametrize("line", RUNEQUEST_LINES)
def test_a_line_that_is_plainly_runequests_stays_so_unless_the_game_is_named(monkeypatch, line):
    before = answer(f"{line} --seed 3")
    monkeypatch.setenv("MJ_GAME", "pathfinder")
    assert answer(f"{line} --seed 3") == before
    assert f"For Pathfinder: mj pf {line.split()[0]}" in said(line)
    assert mj(f"{line} --game pathfinder").status == mj(f"dnd {line}").status == 2


@pytest.mark.parametrize(
    "line", ["fall 9m --jump", "fall --jump 9m", "drown --con 12", "chase 18+2 -1", "poison", "disease"]
)
def test_any_other_line_changes_game(monkeypatch, line):
    monkeypatch.setenv("MJ_GAME", "dnd35")
    assert system(line) == "dnd35"


def test_a_skills_name_is_runequests_and_an_abilitys_is_not():
    take_sheets("pathfinder")
    play("scene new", "scene add Ana,Ogre --skill ride=40")
    assert system("chase ride ride --who ana --on ogre") == "runequest"
    assert system("chase dex dex --who ana --on ogre") == "pathfinder"
    assert mj("pf chase ride ride --who ana --on ogre").status == 2


def test_people_are_told_of_a_borrowed_rule_and_of_a_scene_of_another_game():
    assert "has no such rule: this one is borrowed from RuneQuest" in said("fall 7 --game homebrew")
    assert "borrowed from Pathfinder" in said("condition prone --game rq")
    play("scene new --game dnd35")
    assert "This answer is for RuneQuest, and the scene here is for D&D 3.5." in said("fall 7")
    assert "scene here" not in said("dnd fall 9m")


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
    play("scene new")
    assert answer("rule chute")["value"] == "pathfinder/fall"


@pytest.mark.parametrize(
    ("word", "found"),
    [("poisons", "runequest/poison"), ("intangible", "pathfinder/incorporeal"), ("parer", "homebrew/defend")],
)
def test_new_entries_take_no_word_from_older_ones(word, found):
    assert answer(f"rule {word}")["value"] == found


def test_a_bare_commands_schema_covers_each_game():
    choices = json.loads(mj("schema fall").out)["anyOf"]
    assert [one["properties"]["system"]["const"] for one in choices] == ["runequest", "pathfinder", "dnd35"]


def test_a_batch_reads_no_scene_that_it_may_not_name():
    done = mj("batch", stdin="fall 9m --who ana --scene other.toml")
    assert done.json["error"]["code"] == "not-allowed"
