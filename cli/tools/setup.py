import os

from msgspec import Struct

from meneuse.cli import language
from meneuse.cli.declare import N_, Answer, Call, Command, _, flag, option
from meneuse.cli.output import Page, _n
from meneuse.cli.tools.manual import home, man
from meneuse.cli.tools.manual.completion import script
from meneuse.cli.tools.manual.grammar import Grammar
from meneuse.cli.tools.manual.shells import SHELL, SHELLS, Shell
from meneuse.tables import DataError, Tables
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


def _install(call: Call, tables: Tables, shell: Shell | None = None, dry_run: bool = False) -> Answer[Setup]:
    shell = shell or home.own_shell()
    setups = [_setup_of(each) for each in ([shell] if shell else home.installed_shells() or SHELLS)]
    grammar = Grammar(tables)
    files = {setup.script: script(setup.shell, grammar) for setup in setups} | _man_pages()
    in_the_way = [path for path, text in files.items() if _may_be_the_users(path, text)]
    kept = [] if dry_run else [keep_copy(path) for path in in_the_way]
    if not dry_run:
        for path, text in files.items():
            write_bytes(path, text.encode())
        call.saved = True
    result = Setup(dry_run, setups, home.man_folder(), list(files), kept)
    return Answer(result).telling(guessed=not shell, in_the_way=in_the_way)


def _may_be_the_users(path: str, text: str) -> bool:
    """People add lines to a script that mj wrote, so any that differs is kept. Nobody edits a man page of mj's."""
    try:
        old = read_bytes(path)
    except DataError:
        return os.path.islink(path) or os.path.isfile(path)
    is_own_page = path.endswith(".1") and old.partition(b"\n")[0] == text.encode().partition(b"\n")[0]
    return old != text.encode() and not is_own_page


def _setup_of(shell: Shell) -> ShellSetup:
    return ShellSetup(
        shell, home.script_path(shell), home.start_up_file(shell), home.completion_lines(shell), home.man_lines(shell)
    )


def _man_pages() -> dict[str, str]:
    files: dict[str, str] = {}
    for code, folder in _MAN_FOLDERS.items():
        with language.speaking(code):
            files |= {os.path.join(home.man_folder(), folder, name): text for name, text in man.pages().items()}
    return files


def show(page: Page, result: Setup, guessed: bool, in_the_way: list[str]) -> None:
    count = len(result.files)
    if result.dry_run:
        page.verdict(_n("Would write {n} file", "Would write {n} files", count))
    else:
        page.verdict(_n("Wrote {n} file", "Wrote {n} files", count), "good")
    for setup in result.shells:
        page.row(setup.shell, home.short(setup.script))
    for code, folder in _MAN_FOLDERS.items():
        page.row(f"man, {code}", home.short(os.path.join(result.man_folder, folder, "mj*.1")))
    for path in in_the_way if result.dry_run else ():
        page.say(_("A copy of {file} would be kept.", file=home.short(path)))
    for copy in result.kept:
        page.say(_("The old file is kept as {file}.", file=home.short(copy)))
    if guessed:
        page.say(_("$SHELL is not bash, zsh or fish. --shell chooses one."))
    for setup in result.shells:
        _show_lines(page, setup)
    if not result.dry_run:
        page.say(_("In a new shell, try Tab after mj, and man mj."))


def _show_lines(page: Page, setup: ShellSetup) -> None:
    file = home.short(setup.start_up_file)
    advice = {
        "bash": _("For Tab, unless your bash loads bash-completion, add to {file}:", file=file),
        "zsh": _("For Tab, add to {file}, before any compinit that it has:", file=file),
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
        N_("Run it again after an upgrade, or when a house rule adds a name."),
    ],
    value=N_("the files written."),
    examples=["setup", "setup --shell zsh --dry-run"],
    parameters=[
        option("--shell", N_("By default that of $SHELL, or else each one installed."), SHELL, N_("SHELL")),
        flag("--dry-run --simuler", N_("Say what would be written, and write nothing.")),
    ],
    writes=True,
)
