"""Where a user's shell and `man` look for our files, and the lines that make them look."""

import os
import shutil

from meneuse.cli.surroundings import Surroundings
from meneuse.cli.tools.manual.shells import FILE_NAMES, SHELLS, Shell, quoted


def own_shell() -> Shell | None:
    name = os.path.basename(os.environ.get("SHELL", ""))
    return next((shell for shell in SHELLS if name.startswith(shell)), None)


def installed_shells() -> list[Shell]:
    return [shell for shell in SHELLS if shutil.which(shell)]


def man_folder() -> str:
    return os.path.join(Surroundings().data_folder, "man")


def script_path(shell: Shell) -> str:
    bash = os.environ.get("BASH_COMPLETION_USER_DIR", "").partition(os.pathsep)[0]
    places = {
        "bash": f"{bash}/completions"
        if os.path.isabs(bash)
        else f"{Surroundings().data_folder}/bash-completion/completions",
        "zsh": f"{Surroundings().data_folder}/zsh/site-functions",
        "fish": f"{Surroundings().config_folder}/fish/completions",
    }
    return os.path.join(places[shell], FILE_NAMES[shell])


def start_up_file(shell: Shell) -> str:
    files = {
        "bash": os.path.expanduser("~/.bashrc"),
        "zsh": os.path.join(Surroundings().xdg_folder("ZDOTDIR", "~"), ".zshrc"),
        "fish": f"{Surroundings().config_folder}/fish/config.fish",
    }
    return files[shell]


def completion_lines(shell: Shell) -> list[str]:
    """Bash needs its line only without bash-completion, but whether a shell loads that cannot be seen from here."""
    path = script_path(shell)
    lines = {
        "bash": [f"source {_word(path, shell)}"],
        "zsh": [f"fpath=({_word(os.path.dirname(path), shell)} $fpath)", "autoload -Uz compinit && compinit"],
    }
    return lines.get(shell, [])


def man_lines(shell: Shell) -> list[str]:
    if _man_looks_in(man_folder()):
        return []
    # If MANPATH was empty, this leaves an empty entry, which stands for the system's own pages.
    folder = _word(man_folder(), shell)
    return [f'set -gx MANPATH {folder} "$MANPATH"' if shell == "fish" else f'export MANPATH={folder}:"$MANPATH"']


def _man_looks_in(folder: str) -> bool:
    """Unless MANPATH replaces its search, `man` looks beside each folder of the PATH."""
    searched = os.environ.get("MANPATH", "").split(os.pathsep)
    if "" in searched:
        searched += [f"{entry}/../share/man" for entry in os.get_exec_path() if os.path.isdir(entry)]
    return os.path.realpath(folder) in {os.path.realpath(entry) for entry in searched if os.path.isabs(entry)}


def short(path: str) -> str:
    home = os.path.join(os.path.expanduser("~"), "")
    return f"~/{path.removeprefix(home)}" if path.startswith(home) else path


def _word(path: str, shell: Shell) -> str:
    path = short(path)
    return f"~/{quoted(path[2:], shell)}" if path.startswith("~/") else quoted(path, shell)
