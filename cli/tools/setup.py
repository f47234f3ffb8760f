"""`mj setup`: where a user's shell and `man` look for our files, and the lines that make them look."""

import os
import re
import shlex
import shutil

from msgspec import Struct

from meneuse.cli import language
from meneuse.cli.completion.shells import FILE_NAMES, PROGRAMS, SHELL, Shell, script
from meneuse.cli.declare import N_, Answer, Call, Command, _, flag, option
from meneuse.cli.output import Page, _n
from meneuse.cli.surroundings import Surroundings
from meneuse.cli.tools.manual import man
from meneuse.tables import DataError
from meneuse.tables.files import keep_copy, read_bytes, write_bytes

_MAN_FOLDERS: dict[language.Language, str] = {"en": "man1", "fr": "fr/man1"}


class ShellSetup(Struct, frozen=True):
    """The lines are for the start-up file. Bash needs its `completion_lines` only without bash-completion."""

    shell: Shell
    script: str
    start_up_file: str
    completion_lines: list[str]
    man_lines: list[str]


class Setup(Struct, frozen=True):
    """`kept` are the copies of the files that were replaced."""

    dry_run: bool
    shells: list[ShellSetup]
    man_folder: str
    files: list[str]
    kept: list[str]

    @property
    def value(self) -> list[str]:
        return self.files


def _install(call: Call, shell: Shell | None = None, dry_run: bool = False) -> Answer[Setup]:
    surroundings, environment = call.surroundings, call.surroundings.environment
    own = os.path.basename(environment.get("SHELL", ""))
    shell = shell or next((each for each, program in PROGRAMS.items() if own.startswith(program)), None)
    installed = (each for each, program in PROGRAMS.items() if shutil.which(program, path=environment.get("PATH", "")))
    setups = [_setup_of(each, surroundings) for each in ([shell] if shell else list(installed) or PROGRAMS)]
    files = {setup.script: script(setup.shell) for setup in setups} | _man_pages(_man_folder(surroundings))
    in_the_way = [path for path, text in files.items() if _may_be_the_users(path, text)]
    kept = [] if dry_run else [keep_copy(path) for path in in_the_way]
    if not dry_run:
        for path, text in files.items():
            write_bytes(path, text.encode())
        call.saved = True
    result = Setup(dry_run, setups, _man_folder(surroundings), list(files), kept)
    return Answer(result).telling(guessed=not shell, in_the_way=in_the_way)


def _may_be_the_users(path: str, text: str) -> bool:
    """People add lines to a script that mj wrote, so any that differs is kept. Nobody edits a man page of mj's."""
    try:
        old = read_bytes(path)
    except DataError:
        return os.path.islink(path) or os.path.isfile(path)
    is_own_page = path.endswith(".1") and old.partition(b"\n")[0] == text.encode().partition(b"\n")[0]
    return old != text.encode() and not is_own_page


def _setup_of(shell: Shell, surroundings: Surroundings) -> ShellSetup:
    data, config = surroundings.data_folder, surroundings.config_folder
    bash = surroundings.environment.get("BASH_COMPLETION_USER_DIR", "").partition(os.pathsep)[0]
    folder, start_up_file = {
        "bash": (
            f"{bash if os.path.isabs(bash) else f'{data}/bash-completion'}/completions",
            surroundings.path("~/.bashrc"),
        ),
        "zsh": (f"{data}/zsh/site-functions", os.path.join(surroundings.xdg_folder("ZDOTDIR", "~"), ".zshrc")),
        "fish": (f"{config}/fish/completions", f"{config}/fish/config.fish"),
        # Only PowerShell knows where its start-up file is.
        "powershell": (f"{data}/meneuse", "$PROFILE"),
    }[shell]
    path = os.path.join(folder, FILE_NAMES[shell])
    # Bash needs its line only without bash-completion, but whether a shell loads that cannot be seen from here.
    completion_lines = {
        "bash": [f"source {_word(path, shell)}"],
        "zsh": [f"fpath=({_word(folder, shell)} $fpath)", "autoload -Uz compinit && compinit"],
        "powershell": [f". {_word(path, shell)}"],
    }.get(shell, [])
    # If MANPATH was empty, this leaves an empty entry, which stands for the system's own pages.
    pages = _word(_man_folder(surroundings), shell)
    man_line = {
        "fish": f'set -gx MANPATH {pages} "$MANPATH"',
        "powershell": f'$env:MANPATH = {pages} + ":$env:MANPATH"',
    }.get(shell, f'export MANPATH={pages}:"$MANPATH"')
    return ShellSetup(shell, path, start_up_file, completion_lines, [] if _man_finds_them(surroundings) else [man_line])


def _man_folder(surroundings: Surroundings) -> str:
    return os.path.join(surroundings.data_folder, "man")


def _man_finds_them(surroundings: Surroundings) -> bool:
    """Unless MANPATH replaces its search, `man` looks beside each folder of the PATH."""
    environment = surroundings.environment
    searched = environment.get("MANPATH", "").split(os.pathsep)
    if "" in searched:
        searched += [f"{entry}/../share/man" for entry in os.get_exec_path(environment) if os.path.isdir(entry)]
    real = {os.path.realpath(entry) for entry in searched if os.path.isabs(entry)}
    return os.path.realpath(_man_folder(surroundings)) in real


def _short(path: str) -> str:
    home = os.path.join(os.path.expanduser("~"), "")
    return f"~/{path.removeprefix(home)}" if path.startswith(home) else path


def _word(path: str, shell: Shell) -> str:
    """One word, in which the shell expands nothing but the home folder."""
    home, rest = ("~/", _short(path)[2:]) if _short(path) != path else ("", path)
    if shell == "powershell":  # it takes curly quotes for straight ones, and leaves a quoted `~` as it is
        return '"' + home.replace("~", "$HOME") + re.sub('[`$"“-„]', r"`\g<0>", rest) + '"'
    if shell == "fish" and shlex.quote(rest) != rest:
        return home + "'" + re.sub(r"['\\]", r"\\\g<0>", rest) + "'"
    return home + shlex.quote(rest)


def _man_pages(man_folder: str) -> dict[str, str]:
    files: dict[str, str] = {}
    for code, folder in _MAN_FOLDERS.items():
        with language.speaking(code):
            files |= {os.path.join(man_folder, folder, name): text for name, text in man.pages().items()}
    return files


def show(page: Page, result: Setup, guessed: bool, in_the_way: list[str]) -> None:
    count = len(result.files)
    if result.dry_run:
        page.verdict(_n("Would write {n} file", "Would write {n} files", count))
    else:
        page.verdict(_n("Wrote {n} file", "Wrote {n} files", count), "good")
    for setup in result.shells:
        page.row(setup.shell, _short(setup.script))
    for code, folder in _MAN_FOLDERS.items():
        page.row(f"man, {code}", _short(os.path.join(result.man_folder, folder, "mj*.1")))
    for path in in_the_way if result.dry_run else ():
        page.say(_("A copy of {file} would be kept.", file=_short(path)))
    for copy in result.kept:
        page.say(_("The old file is kept as {file}.", file=_short(copy)))
    if guessed:
        page.say(_("$SHELL is not bash, zsh, fish or PowerShell. --shell chooses one."))
    for setup in result.shells:
        _show_lines(page, setup)
    if not result.dry_run:
        page.say(_("In a new shell, try Tab after mj, and man mj."))


def _show_lines(page: Page, setup: ShellSetup) -> None:
    file = _short(setup.start_up_file)
    advice = {
        "bash": _("For Tab, unless your bash loads bash-completion, add to {file}:", file=file),
        "zsh": _("For Tab, add to {file}, before any compinit that it has:", file=file),
        "powershell": _("For Tab, add to {file}:", file=file),
    }
    if setup.completion_lines:
        page.say(advice[setup.shell])
        page.verbatim("\n".join(setup.completion_lines))
    if setup.man_lines:
        page.say(_("For man to find the pages, add to {file}:", file=file))
        page.verbatim("\n".join(setup.man_lines))


COMMAND = Command(
    _install,
    show,
    summary=N_("Install completion and the man pages."),
    details=[
        N_(
            "They go to your XDG folders. If a start-up file needs a line, it is printed for you to add: no "
            "such file is ever edited."
        ),
        N_("A file that is in the way is kept beside the new one, as .bak."),
        N_("Tab never goes out of date. For the man pages, run it again after an upgrade."),
    ],
    value=N_("the files written."),
    examples=["setup", "setup --shell zsh --dry-run"],
    parameters=[
        option("--shell", N_("By default that of $SHELL, or else each one installed."), SHELL, N_("SHELL")),
        flag("--dry-run --simuler", N_("Say what would be written, and write nothing.")),
    ],
    writes=True,
)
