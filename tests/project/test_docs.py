"""Run the examples of the README and of docs/: `console` blocks in a shell, `pycon` blocks as doctests."""

import doctest
import re
import shutil

import pytest

from meneuse.cli.run.routing import route
from support import PROJECT, mj, shell, words

PAGES = [PROJECT / "README.md", *sorted(PROJECT.glob("docs/*.md"))]


def blocks(page, kind):
    return re.findall(rf"^```{kind}\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)


def pages_with(kind):
    return pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, kind)], ids=lambda page: page.name)


@pages_with("console")
def test_commands_print_what_the_page_shows(page, monkeypatch):
    """A command is a process the first time that a page shows it, which tests its imports, and if it needs a shell."""
    text = "".join(blocks(page, "console"))
    if "jq" in text and not shutil.which("jq"):
        pytest.skip("jq is not installed")
    shutil.copytree(PROJECT / "docs/examples", "docs/examples")
    exported = {"MJ_LANG": "fr" if page.name == "demarrage.md" else "en"}
    assert all(block.startswith("$ ") for block in blocks(page, "console"))
    seen = set()
    for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", text, re.MULTILINE):
        exported |= re.findall(r"^export (\w+)=(\S+)$", command)
        plain = re.fullmatch(r"mj ([-+\w ,./:=%]+)", command)
        node = plain and route(words(plain[1]))[0]
        if node and node in seen:
            for name, text in exported.items():
                monkeypatch.setenv(name, text)
            done = mj(plain[1])
        else:
            done = shell(f"exec 2>&1; {command}", **exported)
        seen.add(node)
        assert done.out + done.err == shown, command


@pages_with("pycon")
def test_python_gives_what_the_page_shows(page):
    test = doctest.DocTestParser().get_doctest("\n".join(blocks(page, "pycon")), {}, page.name, str(page), 0)
    assert test.examples
    assert doctest.DocTestRunner().run(test).failed == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\(([^)#:]+)(?:#[^)]*)?\)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
