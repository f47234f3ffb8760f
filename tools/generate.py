"""Rewrite every file that comes from the command tree: `python -m tools.generate`."""

from pathlib import Path

from meneuse.cli import language
from tools.catalogue import compile_french
from tools.command_reference import command_reference
from tools.game_pages import game_pages

PROJECT = Path(__file__).resolve().parents[1]


def generated() -> dict[str, str]:
    """Each file's text, by its path in the project."""
    with language.speaking("en"):
        return {**game_pages(), **command_reference()}


if __name__ == "__main__":
    compile_french()
    for name, text in generated().items():
        (PROJECT / name).parent.mkdir(parents=True, exist_ok=True)
        (PROJECT / name).write_text(text, "utf-8")
