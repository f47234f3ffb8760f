import json

import jsonschema
import pytest
from scenes import start

from meneuse.cli.completion.completer import complete
from meneuse.cli.run.root import ROOT
from meneuse.cli.run.routing import route
from meneuse.cli.surroundings import Surroundings
from support import answer, mj, refusal, result, said, value


@pytest.fixture(autouse=True)
def fight(home):
    start("scene new", "scene add Ana,Ogre,Orc,Prone --hp 20 --ac 15", "scene add Invisible Stalker --hp 30")


def test_each_verb_works_bare_under_all_its_names():
    for verb in ROOT.child("scene").children:
        for name in (verb.entry.name, *verb.entry.aliases):
            assert route([name])[0].name == ("condition" if verb.entry.name == "condition" else verb.name)


def test_a_bare_verb_is_the_scene_s_command():
    assert answer("hurt ogre 7")["command"] == "scene hurt"
    assert result("voir ogre")["hp"] == 13
    assert "mj scene hurt ogre 7" in said("log")
    assert said("suivant --help").startswith("mj scene next")
    assert "Did you mean next?" in refusal("nxt")


@pytest.mark.parametrize(
    ("line", "name", "condition"),
    [
        ("condition ogre prone", "Ogre", "prone"),
        ("état a à terre", "Ana", "prone"),
        ("condition --lasts 2r og shaken", "Ogre", "shaken"),
        ("condition invisible stalker shaken", "Invisible Stalker", "shaken"),
        ("condition orc bleed:1d4", "Orc", "bleed"),
    ],
)
def test_condition_before_one_of_the_cast_puts_it_on(line, name, condition):
    assert answer(line)["command"] == "scene condition"
    assert result(["show", name])["conditions"] == [condition]


@pytest.mark.parametrize(
    ("names", "meant"), [("à terre", ["prone"]), ("a terre", ["prone"]), ("prone shaken", ["prone", "shaken"])]
)
def test_condition_before_conditions_is_the_rule_whatever_the_fighters_are_called(names, meant):
    assert value(f"condition {names}") == meant
    assert not any(one["conditions"] for one in result("show")["cast"])


def test_a_faulty_condition_line_is_refused_as_what_it_was_meant_to_be():
    assert "“secoue2” is not a known name" in refusal("condition à terre secoue2")
    assert "could be Ogre or Orc" in refusal("condition o prone")
    assert "CONDITION is missing" in refusal("condition ana")


def test_a_batch_needs_leave_for_a_bare_verb_that_writes():
    lines = "hurt ogre 1\ncondition ogre prone\nshow ogre\ncondition prone\n"
    answers = [json.loads(line) for line in mj("batch", stdin=lines).out.splitlines()]
    assert [one.get("error", {}).get("code") for one in answers] == ["not-allowed", "not-allowed", None, None]
    assert mj("batch --allow-scene", stdin=lines).status == 0


def test_a_bare_name_has_the_schema_of_what_it_answers():
    assert answer("schema next") == answer("schema scene next")
    jsonschema.validate(answer("condition ogre prone"), answer("schema condition"))


def test_tab_knows_the_verbs():
    assert list(complete([], "hu", [], Surroundings()).endings) == ["rt"]
    assert list(complete(["hurt"], "og", [], Surroundings()).endings) == ["re"]
    assert list(complete(["condition", "ogre", "prone"], "--las", [], Surroundings()).endings) == ["ts"]
