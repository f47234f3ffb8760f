"""Rewrite every file that comes from the command tree: `python -m tools.generate`."""

from pathlib import Path

from meneuse.cli import language
from meneuse.cli.completion.commands import commands_text
from meneuse.cli.completion.shells import FILE_NAMES, script
from meneuse.cli.tools.lookup.index import index_text
from meneuse.cli.tools.manual import man
from tools.command_reference import command_reference
from tools.compiling import compile_all
from tools.game_pages import game_pages

PROJECT = Path(__file__).resolve().parents[1]


def generated() -> dict[str, str]:
    """Each file's text, by its path in the project."""
    with language.speaking("en"):
        scripts = {f"completions/{shell}/{name}": script(shell) for shell, name in FILE_NAMES.items()}
        pages = {f"man/{name}": text for name, text in man.pages().items()}
        indexes = {"cli/tools/lookup/index.jsonl": index_text(), "cli/completion/commands.json": commands_text()}
        return {**game_pages(), **command_reference(), **scripts, **pages, **indexes}


if __name__ == "__main__":
    compile_all()
    files = generated()
    for page in PROJECT.glob("man/*.1"):
        if f"man/{page.name}" not in files:
            page.unlink()
    for name, text in files.items():
        (PROJECT / name).parent.mkdir(parents=True, exist_ok=True)
        (PROJECT / name).write_text(text, "utf-8", newline="\n")
