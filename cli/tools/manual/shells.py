"""The shells that `mj` completes in."""

import shlex
from typing import Literal

from meneuse.cli.reading.choices import Choice
from meneuse.cli.reading.vocabulary import Vocabulary

Shell = Literal["bash", "zsh", "fish"]

# The name under which each shell looks for the script.
FILE_NAMES: dict[Shell, str] = {"bash": "mj", "zsh": "_mj", "fish": "mj.fish"}
SHELLS = tuple(FILE_NAMES)
SHELL = Choice(Vocabulary({shell: (shell, shell) for shell in SHELLS}))


def quoted(text: str, shell: Shell) -> str:
    """One word, in which the shell expands nothing."""
    if shell != "fish" or shlex.quote(text) == text:
        return shlex.quote(text)
    return "'" + text.replace("\\", "\\\\").replace("'", "\\'") + "'"
