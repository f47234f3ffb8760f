"""Every word that Tab offers is accepted, and every name is offered."""

import pytest

from command_tree import COMMANDS, named
from meneuse.cli.games import GAME_NAME
from meneuse.cli.reading.line import line_command
from meneuse.cli.reading.shared import GAME
from meneuse.cli.reading.values import read_parameter
from meneuse.cli.run.root import ROOT
from meneuse.cli.run.routing import route
from meneuse.cli.surroundings import Surroundings
from meneuse.cli.tools.manual.completion import script
from meneuse.cli.tools.manual.grammar import Grammar
from meneuse.cli.tools.manual.shells import SHELLS
from meneuse.tables import BUILTIN
from support import mj, refusal, shell, value


@pytest.fixture(scope="module")
def grammar():
    return Grammar(BUILTIN)


def offered(grammar, *slots):
    rows = [row for slot in slots for row in grammar.menus.get(slot.rstrip(","), ())]
    return [word for row in rows for word in (*row.words, *row.spare)]


def place_of(grammar, *path):
    return grammar.places[".".join(["mj", *path])]


@named([ROOT, *(node for node in ROOT.children if node.is_group)])
def test_a_group_accepts_the_commands_and_options_offered(grammar, node):
    place = place_of(grammar, *node.path)
    reached = {route([*node.path, word])[0] for word in offered(grammar, place.arguments[0])}
    assert reached == set(node.children)
    for word, name in place.steps.items():
        assert ".".join(["mj", *route([*node.path, word])[0].path]) == name
    child = node.children[0]
    for flag in offered(grammar, *place.options):
        words = [*node.path, flag, *["x"] * (flag in place.takes), child.entry.name]
        assert route(words)[0] == child


@named(COMMANDS)
def test_a_command_accepts_the_options_offered(grammar, node):
    place, own, shared = place_of(grammar, *node.path), node.command.parameters, node.shared_options
    flags = offered(grammar, *place.options)
    assert sorted(flags) == sorted(flag for option in (*own, *shared) for flag in option.flags)
    for flag in flags:
        assert line_command("", own, shared).split([flag, *["x"] * (flag in place.takes)], BUILTIN).surplus is None


@named(COMMANDS)
def test_a_command_accepts_the_values_offered(grammar, node):
    place, own = place_of(grammar, *node.path), node.command.parameters
    tables = node.command.own_tables(BUILTIN) if node.command.own_tables else BUILTIN
    slots = [
        *zip([argument for argument in own if not argument.flags], place.arguments, strict=False),
        *((o, place.takes[o.flags[0]]) for o in (*own, *node.shared_options) if o.flags and o.kind),
    ]
    for parameter, slot in slots:
        words = offered(grammar, slot)
        for word in words:
            read_parameter(parameter, [word], tables, Surroundings())
        if not place.steps:
            kind = GAME_NAME if parameter is GAME else parameter.kind
            assert set(words) == {offer.word for offer in kind.offers(tables)}


@named([node for node in COMMANDS if node.namesake])
def test_a_bare_command_offers_what_its_namesake_does(grammar, node):
    bare, named_place = place_of(grammar, *node.namesake.path), place_of(grammar, *node.path)
    place = bare if node.is_alias else grammar.places[bare.games[node.system]]
    assert place.arguments == named_place.arguments
    assert place.takes == named_place.takes | dict.fromkeys(GAME.flags, bare.takes["--game"])
    assert set(offered(grammar, *place.options)) == {*offered(grammar, *named_place.options), *GAME.flags}


def test_every_topic_offered_is_found(grammar):
    assert [word for word in offered(grammar, *place_of(grammar, "rule").arguments) if mj(["rule", word]).status] == []


@pytest.mark.parametrize("name", SHELLS)
def test_the_command_prints_one_script_for_both_languages(grammar, name):
    assert mj(f"completion {name} --lang fr").out == value(f"completion {name}") == script(name, grammar)


def test_an_unknown_shell_is_refused():
    assert "Choose bash, zsh or fish" in refusal("completion powershell")


def test_a_bash_with_no_compopt_completes_paths():
    script = "touch 'my scene.toml'; enable -n compopt; source <(mj completion bash)"
    tab = 'COMP_WORDS=(mj scene show --scene my); COMP_CWORD=4; _mj mj my --scene; echo "${COMPREPLY[@]}"'
    assert shell(f"{script}; {tab}").out == "my\\ scene.toml\n"
