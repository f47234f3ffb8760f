"""Where sheets are, and the one that a name means."""

import os
import re

from meneuse.cli.declare import Call, Refusal, _
from meneuse.cli.errors import BAD_FILE
from meneuse.cli.games import GAMES
from meneuse.cli.sheets.views import sheet_fault
from meneuse.cli.wording.phrases import some_of, suggestion
from meneuse.rules.fight.sheet import Sheet
from meneuse.rules.names import kebab
from meneuse.rules.shelf import Filed, Shelf
from meneuse.tables import DataError

_LONGEST_STEM = 60


def shelf(call: Call) -> Shelf:
    """The folder here comes first, then that of MJ_SHEETS, then the user's own."""
    here = call.surroundings.local("sheets")
    return Shelf(*sorted(call.surroundings.searched("sheets"), key=here.__ne__))


def home_folder(call: Call) -> str:
    """Where new sheets go."""
    here, named = call.surroundings.local("sheets"), call.surroundings.environment.get("MJ_SHEETS")
    return here if os.path.isdir(here) or not named else call.surroundings.path(named)


def file_stem(name: str) -> str:
    """Windows would take `con.toml` for its console, so such a name gets a number."""
    stem = kebab(name)[:_LONGEST_STEM].strip("-")
    return f"{stem}-1" if re.fullmatch("con|prn|aux|nul|com[0-9]|lpt[0-9]", stem) else stem


def create(path: str, text: str) -> None:
    """Raises `FileExistsError` rather than write over a file."""
    os.makedirs(os.path.dirname(path), exist_ok=True)
    with open(path, "x", encoding="utf-8", newline="\n") as file:
        try:
            file.write(text)
            file.flush()
        except OSError as error:
            os.unlink(path)
            raise OSError(error.errno, error.strerror, path) from error


def chosen(sheets: Shelf, name: str, game: str | None = None) -> Filed:
    """By its whole name, or a beginning that fits only one."""
    if filed := sheets.named(name, game):
        return filed
    begun = sheets.begun(name, game)
    names = list(dict.fromkeys(one.name for one in begun))
    if len(names) > 1:
        raise Refusal("ambiguous-name", _("“{found}” could be {fitting}.", found=name, fitting=some_of(names)))
    if not begun:
        raise Refusal("unknown-sheet", no_sheet_text(sheets, name, game))
    return begun[0]


def no_sheet_text(sheets: Shelf, name: str, game: str | None) -> str:
    if game and (other := sheets.named(name)) and other.game:
        titles = {"game": _(GAMES[game].title), "other": _(GAMES[other.game].title)}
        return _("The sheet {name} is for {other}, not {game}.", name=other.name, **titles)
    hint = suggestion(name, (one.name for one in sheets if game in (None, one.game)))
    if not hint and any(one.fault for one in sheets):
        hint = _("Some files cannot be read: see mj sheet check.")
    return _("No sheet is named “{name}”.", name=name) + " " + (hint or _("mj sheet lists them."))


def read_sheet(filed: Filed, call: Call) -> Sheet:
    if filed.encoding != "utf_8":
        from meneuse.cli.wording.file_faults import encoding_warnings

        call.warnings += [one for one in encoding_warnings(filed.file, filed.encoding) if one not in call.warnings]
    try:
        return filed.read(call.tables)
    except DataError as error:
        raise Refusal("bad-file", sheet_fault(error, filed.game), BAD_FILE, file=error.file, key=error.key) from None
