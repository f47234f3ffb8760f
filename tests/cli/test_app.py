"""The Typer app, and the session that runs its lines."""

import ast
import io
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import typer

from command_tree import COMMANDS, named
from meneuse.cli.app import app
from meneuse.cli.session import Session
from meneuse.cli.surroundings import Surroundings
from support import PROJECT, refusal


class Table:
    """A session with streams, an environment and a folder of its own."""

    def __init__(self, folder, stdin=b"", **environment):
        Path(folder).mkdir()
        self.out, self.err = (io.TextIOWrapper(io.BytesIO(), "utf-8") for _ in range(2))
        self.session = Session(
            Surroundings(io.TextIOWrapper(io.BytesIO(stdin)), self.out, self.err, environment, folder)
        )

    def says(self, line):
        start = self.out.buffer.tell()
        assert self.session.run(line.split()) == 0, self.err.buffer.getvalue()
        return self.out.buffer.getvalue()[start:].decode()


@named(COMMANDS)
def test_typer_knows_each_command_and_its_options(node):
    command = typer.main.get_command(app)
    for name in node.path:
        context = typer.Context(command)
        assert name in command.list_commands(context)
        command = command.get_command(context, name)
    flags = {flag for own in (*node.command.parameters, *node.shared_options) for flag in own.flags}
    assert {flag for param in command.params for flag in param.opts} == {"words", *flags}


def test_only_the_public_modules_of_typer_and_rich_are_imported():
    nodes = [node for path in (PROJECT / "cli").rglob("*.py") for node in ast.walk(ast.parse(path.read_bytes()))]
    names = {f"{node.module}.{one.name}" for node in nodes if isinstance(node, ast.ImportFrom) for one in node.names}
    names |= {one.name for node in nodes if isinstance(node, ast.Import) for one in node.names}
    theirs = {name for name in names if name.startswith(("typer", "rich", "click"))}
    assert "typer.core.TyperGroup" in theirs
    assert [name for name in theirs if "._" in name or name.startswith("click")] == []


@pytest.mark.parametrize(("typed", "meant"), [("-dice 4", "--dice"), ("-json", "--json"), ("-seed=4", "--seed")])
def test_a_long_option_with_one_dash_is_refused_by_name(typed, meant):
    assert meant in refusal(f"roll 1d6 {typed}")


def test_each_session_has_its_own_folder_environment_and_input():
    ours, theirs = Table("ours", MJ_GAME="runequest"), Table("theirs", stdin=b"7", MJ_GAME="dnd35")
    for table in ours, theirs:
        table.says("scene new")
    ours.says("sheet new Ana --game runequest")
    ours.says("table export runequest/fall")
    assert ("RuneQuest" in ours.says("scene show"), "3.5" in theirs.says("scene show")) == (True, True)
    assert (ours.says("sheet -q"), theirs.says("sheet -q")) == ("Ana\n", "")
    assert ["House rules" in table.says("rq fall 7") for table in (ours, theirs)] == [True, False]
    assert theirs.says("rq fall - -d 12,2,5,6 -q") == "13\n"
    assert sorted(path.name for path in Path().iterdir()) == ["ours", "theirs"]


def test_sessions_at_once_keep_their_languages():
    tables = [Table(code, MJ_LANG=code) for code in ("fr", "en")]
    with ThreadPoolExecutor() as pool:
        said = pool.map(lambda table: {table.says("fall 2 -d 12,3")[:8] for _ in range(20)}, tables)
    assert list(said) == [{"3 dégâts"}, {"3 damage"}]


def test_the_language_of_a_line_ends_with_it():
    table = Table("here")
    assert [table.says(f"fall 2 -d 12,3 {lang}")[:8] for lang in ("--lang fr", "")] == ["3 dégâts", "3 damage"]
