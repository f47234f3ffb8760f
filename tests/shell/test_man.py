import shutil
import subprocess

import pytest

from command_tree import COMMANDS, named
from meneuse.cli import language
from meneuse.cli.run.root import ROOT
from meneuse.cli.tools.manual import man, roff
from support import PROJECT, mj, shell

NAMESAKES = [node for node in COMMANDS if node.namesake]


def page_of(node):
    return "-".join(["mj", *node.path])


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"{program} is not installed")


@pytest.fixture(scope="module")
def pages():
    with language.speaking("en"):
        return man.pages()


def test_each_command_or_group_has_a_page_and_no_page_is_left_over():
    expected = {"mj.1", *(f"mj-{node.name}.1" for node in ROOT.children), *(f"{page_of(n)}.1" for n in NAMESAKES)}
    assert {path.name for path in (PROJECT / "man").iterdir()} == expected


def test_each_page_has_the_usual_sections(pages):
    for text in pages.values():
        for heading in ("NAME", "SYNOPSIS", "EXAMPLES", "EXIT STATUS", "ENVIRONMENT", "FILES", "SEE ALSO"):
            assert f'.SH "{heading}"' in text


@named(COMMANDS)
def test_a_command_s_page_has_its_options_and_examples(pages, node):
    text = pages[f"mj-{node.path[0]}.1"].replace(" \\e\n  ", " ")
    flags = [flag for p in (*node.command.parameters, *node.shared_options) for flag in p.flags]
    assert [part for part in (*flags, *node.command.examples) if roff.escaped(part) not in text] == []


@named(NAMESAKES)
def test_a_bare_command_and_its_namesakes_point_to_each_other(pages, node):
    own, bare = pages[f"{page_of(node)}.1"], pages[f"{page_of(node.namesake)}.1"]
    assert roff.escaped(node.command.examples[0]) in own.replace(" \\e\n  ", " ")
    assert roff.bold(page_of(node)) in bare.partition("SEE ALSO")[2]
    assert roff.bold(page_of(node.namesake)) in own.partition("SEE ALSO")[2]
    assert '.SH "WHICH GAME"' in bare


def test_the_main_page_has_the_variable_of_the_game(pages):
    assert roff.bold("MJ_GAME") in pages["mj.1"].partition("ENVIRONMENT")[2]


def test_text_is_never_read_as_a_request():
    assert roff.escaped(".so x\n'é×\\n") == r"\&.so x \(aq\('e\[u00D7]\en"


@needs("groff")
@pytest.mark.parametrize("device", ["utf8", "ps"])
@pytest.mark.parametrize("code", language.LANGUAGES)
def test_groff_has_no_warning(home, code, device):
    with language.speaking(code):
        pages = man.pages()
    for name, text in pages.items():
        (home / name).write_text(text)
    done = subprocess.run(["groff", "-man", "-ww", "-z", f"-T{device}", *pages], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


@needs("man")
def test_man_shows_accents_and_lines_that_can_be_pasted():
    mj("setup --shell bash")
    assert "mj condition à terre secoué --ac 16" in shell("man -M .local/share/man mj").text
    french = shell("man -M .local/share/man/fr mj-fall").text
    assert "dégâts" in french
    assert "VOIR AUSSI" in french
