"""The shells' scripts, and the hidden line by which they ask: `mj __complete TEXT-BEFORE-THE-CURSOR TEXT-AFTER-IT`.

The answer has a line for each ending: `+`, the ending, a tab and its summary. Or else it is `file` or `folder`, and
the shell lists those in its own way. A script only adds an ending to what was typed, so it has nothing to quote.
"""

import shlex
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal

from meneuse.cli.completion.completer import CURSOR, complete
from meneuse.cli.reading.choices import Choice
from meneuse.cli.reading.vocabulary import Vocabulary
from meneuse.cli.surroundings import Surroundings

Shell = Literal["bash", "zsh", "fish", "powershell"]

# The name under which each shell looks for the script.
FILE_NAMES: dict[Shell, str] = {"bash": "mj", "zsh": "_mj", "fish": "mj.fish", "powershell": "mj.ps1"}
PROGRAMS: dict[Shell, str] = {"bash": "bash", "zsh": "zsh", "fish": "fish", "powershell": "pwsh"}
SHELL = Choice(Vocabulary({shell: (shell, shell, program) for shell, program in PROGRAMS.items()}))

_REDIRECTIONS = ("<", ">", ">>")


def script(shell: Shell) -> str:
    return (Path(__file__).with_name("scripts") / f"mj.{shell.replace('powershell', 'ps1')}").read_text("utf-8")


def answer_tab(texts: Sequence[str], surroundings: Surroundings) -> None:
    before, after, *_others = *texts, "", ""
    *words, typed = split_line(before + CURSOR) or [CURSOR]
    if words[-1:] and words[-1] in _REDIRECTIONS:
        surroundings.out.write("file\n")
        return
    found = complete(_arguments(words[1:]), typed.removesuffix(CURSOR), _arguments(split_line(after)), surroundings)
    lines = [found.path] if found.path else [f"+{ending}\t{summary}" for ending, summary in found.endings.items()]
    surroundings.out.write("".join(f"{line}\n" for line in lines))


def split_line(text: str) -> list[str]:
    """As a shell would, but nothing is expanded, and the last quote may still be open."""
    for closing in ("", "'", '"'):
        reader = shlex.shlex(text + closing, posix=True, punctuation_chars="<>")
        reader.whitespace_split, reader.commenters = True, ""
        with suppress(ValueError):
            return list(reader)
    return []


def _arguments(words: list[str]) -> list[str]:
    pairs = zip(["", *words], words, strict=False)
    return [word for previous, word in pairs if previous not in _REDIRECTIONS and word not in _REDIRECTIONS]
