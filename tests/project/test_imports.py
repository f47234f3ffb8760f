import ast
import importlib
import re
import shlex
import subprocess
import sys
from graphlib import TopologicalSorter
from typing import get_args

import grimp
import pytest

from meneuse.rules.games import GameId
from support import PROJECT, play, take_sheets


def loaded_by(line):
    script = "import sys; from meneuse.cli.app import run_process; run_process(sys.argv[1:]);"
    script += "print(*sys.modules, file=sys.stderr)"
    command = [sys.executable, "-c", script, *shlex.split(line)]
    done = subprocess.run(command, input="", capture_output=True, text=True, check=True)
    return set(done.stderr.split())


def under(package, modules):
    return {name.removeprefix(f"{package}.") for name in modules if name.startswith(f"{package}.")}


def test_no_module_imports_itself_back():
    """import-linter compares siblings, and so misses a cycle through a package's own `__init__`."""
    graph = grimp.build_graph("meneuse", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert "meneuse.cli.app" in imports["meneuse.cli"]
    TopologicalSorter(imports).prepare()


def test_the_command_line_imports_no_private_name_of_the_library():
    trees = [ast.parse(path.read_text("utf-8")) for path in (PROJECT / "cli").rglob("*.py")]
    imports = [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)]
    names = {f"{node.module}.{alias.name}" for node in imports for alias in node.names}
    assert "runequest.fall.fall" in under("meneuse.rules", names)
    assert [name for name in names if name.startswith(("meneuse.rules", "meneuse.tables")) and "._" in name] == []


def test_a_command_imports_only_its_own_modules():
    modules = loaded_by("poison 12 --con 14 --json")
    assert under("meneuse.cli.games.runequest", modules) == {"poison", "known", "views", "views.rolls"}
    assert not under("meneuse.rules", modules) & {"scene", "games", "pathfinder", "dnd35", "homebrew", "indecises"}
    assert under("meneuse.rules.fight", modules) == {"effects"}
    assert under("meneuse.rules.runequest", modules) == {"check", "effects", "location", "poison", "ranks", "resist"}
    assert under("meneuse.rules.dice", modules) == {
        "breakdown",
        "bands",
        "base",
        "expression",
        "pool",
        "rolling",
        "seeded",
        "traits",
    }
    assert not modules & {"rich", "filelock", "tomli_w", "babel", "pydantic", "charset_normalizer"}


@pytest.mark.parametrize(("game", "shared"), [("pathfinder", {"d20"}), ("runequest", set())])
def test_a_blow_imports_no_other_game_and_nothing_that_changes_the_scene(game, shared):
    take_sheets(game)
    play(f"scene new --game {game}", "scene add Ana,Ogre")
    modules = loaded_by("attack ana ogre --json --seed 3")
    others = {"pathfinder", "dnd35", "runequest", "homebrew", "indecises", "d20"} - {game, *shared}
    assert not under("meneuse.rules", modules) & {*others, "scene.clock", "scene.applying", "fight.timeline"}
    assert not under("meneuse.cli", modules) & {"scene.views", "scene.saving", "games.scene_words"}


def test_the_public_names_are_those_that_the_docs_show():
    """A game's rules, and the types that their modules hold, are shown by one example."""
    shown = set(re.findall(r"\w+", (PROJECT / "docs/library.md").read_text("utf-8")))
    paths = [path.relative_to(PROJECT) for layer in ("rules", "tables") for path in (PROJECT / layer).rglob("*.py")]
    public = {}
    for path in paths:
        name = ".".join(["meneuse", *path.with_suffix("").parts]).removesuffix(".__init__")
        module = importlib.import_module(name)
        public[name] = {own: getattr(module, own) for own in getattr(module, "__all__", ())}
    games = [f"meneuse.rules.{game}" for game in get_args(GameId)]
    of_rules = {*games, *(f"{game}.{rule}" for game in games for rule in public[game])}
    assert "Seeded" in public["meneuse.rules.dice"]
    assert [f"{name}.{own}" for name in public.keys() - of_rules for own in public[name] if own not in shown] == []


def test_a_plain_d20_blow_imports_no_ailment_and_no_words_for_people():
    take_sheets("pathfinder")
    play("scene new --game pathfinder", "scene add Ana,Ogre", "scene init")
    modules = loaded_by("attack ana ogre --json --seed 3")
    assert "attacks.blow" in under("meneuse.rules.d20", modules)
    assert not under("meneuse.rules.d20", modules) & {"ailments.symptoms", "ailments.exposure", "hazards"}
    assert not under("meneuse.cli.games.d20", modules) & {"exchange_view", "views.descriptions"}


@pytest.mark.parametrize(
    "line", ["", "play --help", "rule fall", "schema", "scene new", "__complete 'mj play --'", "play --json"]
)
def test_only_the_prompt_imports_prompt_toolkit(line):
    modules = loaded_by(line)
    assert "meneuse.cli.app" in modules
    assert "prompt_toolkit" not in modules


@pytest.mark.parametrize("line", ["attack ana ogre --seed 3", "scene next", "scene show ogre"])
def test_fighters_with_no_actions_import_nothing_that_settles_one(line):
    take_sheets("pathfinder")
    play("scene new", "scene add Ana,Ogre")
    assert not under("meneuse.rules.d20.actions", loaded_by(line)) & {"settle", "clash", "uses", "reminders"}
