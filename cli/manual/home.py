"""Where a user's shell and `man` look for our files, and the lines that make them look."""

import os
import shutil
from contextlib import suppress

from meneuse.cli.manual.shells import FILE_NAMES, SHELLS, Shell, quoted


def own_shell() -> Shell | None:
    name = os.path.basename(os.environ.get("SHELL", ""))
    return next((shell for shell in SHELLS if name.startswith(shell)), None)


def installed_shells() -> list[Shell]:
    return [shell for shell in SHELLS if shutil.which(shell)]


def _folder(variable: str, default: str) -> str:
    """As the XDG specification has it, a relative path is ignored."""
    path = os.environ.get(variable, "")
    return os.path.normpath(path if os.path.isabs(path) else os.path.expanduser(default))


def _data() -> str:
    return _folder("XDG_DATA_HOME", "~/.local/share")


def _config() -> str:
    return _folder("XDG_CONFIG_HOME", "~/.config")


def man_folder() -> str:
    return os.path.join(_data(), "man")


def script_path(shell: Shell) -> str:
    bash = os.environ.get("BASH_COMPLETION_USER_DIR", "").partition(os.pathsep)[0]
    folders = {
        "bash": f"{bash}/completions" if os.path.isabs(bash) else f"{_data()}/bash-completion/completions",
        "zsh": f"{_data()}/zsh/site-functions",
        "fish": f"{_config()}/fish/completions",
    }
    return os.path.join(folders[shell], FILE_NAMES[shell])


def start_up_file(shell: Shell) -> str:
    files = {
        "bash": os.path.expanduser("~/.bashrc"),
        "zsh": os.path.join(_folder("ZDOTDIR", "~"), ".zshrc"),
        "fish": f"{_config()}/fish/config.fish",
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


def write(path: str, text: str) -> None:
    """Renamed into place, so that no shell reads half a script, and a link is replaced, not followed."""
    folder, name = os.path.split(path)
    os.makedirs(folder, exist_ok=True)
    draft = os.path.join(folder, f".{name}.{os.getpid()}")
    try:
        with open(draft, "wb") as file:
            file.write(text.encode())
        os.replace(draft, path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, path) from error
    finally:
        with suppress(OSError):
            os.unlink(draft)
