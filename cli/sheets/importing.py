"""The text that stat blocks come in, and the files that their sheets go to."""

import os
import re
import stat
import sys
from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from typing import Any

import tomli_w

from meneuse.cli.declare import N_, Call, Refusal, _
from meneuse.cli.errors import BAD_FILE
from meneuse.cli.output import _n
from meneuse.cli.reading.values import STANDARD_INPUT
from meneuse.cli.sheets.folder import create, file_stem, home_folder, shelf
from meneuse.cli.surroundings import Surroundings
from meneuse.cli.wording.file_faults import encoding_warnings, file_refusal, system_reason
from meneuse.rules.names import name_key
from meneuse.rules.shelf import Filed
from meneuse.rules.statblocks.d20 import hero_lab
from meneuse.rules.statblocks.reading import Imported, read_blocks, usable_name
from meneuse.tables import DataError
from meneuse.tables.files import MAX_FILE_BYTES, decode, keep_copy, read_bytes, read_text, write_bytes
from meneuse.tables.reading import STRING_OR_COMMENT, parse_own_toml

_FAULTS = {
    "unpacks-too-large": N_("once unpacked, a file is limited to 10 MB ({limit} bytes)."),
    "bad-archive": N_("this archive is damaged, locked or packed in an unusual way. Save it again in Hero Lab."),
    "no-portfolio": N_("this archive is not a portfolio of Hero Lab. Paste its stat blocks into mj sheet import -."),
    "bad-xml": N_("line {line} is not valid XML. Export the file again."),
    "xml-entities": N_("this XML declares entities, which Hero Lab never does."),
    "bad-yaml": N_("line {line} is not valid YAML. Check its indentation, and put its text in quotes."),
    "yaml-twice": N_("line {line} gives “{found}” a second value. Remove one, or put --- between two creatures."),
    "other-layout": N_("the block at line {line} is for another game: “{found}”."),
    "no-numbers": N_(
        "the block at line {line} has neither an AC nor hit points. If it shows a creature from elsewhere, import that "
        "creature's own note."
    ),
}


def source_name(file: str) -> str:
    return _("standard input") if file == STANDARD_INPUT else file


def blocks_in(call: Call, file: str, game: str | None) -> list[Imported]:
    name, unnamed = source_name(file), usable_name(os.path.basename(file).partition(".")[0]) or _("Unnamed")
    try:
        data = _piped(call.surroundings) if file == STANDARD_INPUT else read_bytes(call.surroundings.path(file))
        if hero_lab.is_archive(data):
            # Its members are always as Hero Lab wrote them, so that their encoding is no news.
            return read_blocks([decode(member).text for member in hero_lab.portfolio(data)], game, unnamed, call.tables)
        text, encoding = decode(data)
        call.warnings += encoding_warnings(name, encoding)
        return read_blocks(text, game, unnamed, call.tables)
    except DataError as error:
        raise file_refusal(error.within(error.file or name), _FAULTS) from error


def _piped(surroundings: Surroundings) -> bytes:
    if surroundings.at_keyboard:
        key = "Ctrl+Z" if sys.platform == "win32" else "Ctrl+D"
        surroundings.err.write(_("Paste the stat blocks, then type {key} on an empty line.", key=key) + "\n")
    try:
        data = surroundings.piped
    except OSError as error:
        raise DataError("unreadable", errno=error.errno) from error
    if len(data) > MAX_FILE_BYTES:
        raise DataError("too-large", limit=MAX_FILE_BYTES)
    return data


def already_filed(call: Call, found: Sequence[Imported]) -> list[list[Filed]]:
    """For each, the sheets of its name that another would hide or be hidden by: those of the first folder with any."""
    sheets, named = shelf(call), dict[str, list[Filed]]()
    for filed in sheets:
        named.setdefault(name_key(filed.name), []).append(filed)
    every = ([old for old in named.get(name_key(one.name), ()) if old.game in (one.game, None)] for one in found)
    return [[old for old in olds if sheets.folder_of[old.file] == sheets.folder_of[olds[0].file]] for olds in every]


def write_all(call: Call, found: Sequence[tuple[Imported, list[Filed]]]) -> tuple[list[str], list[str]]:
    """The files written, and the copies kept of those that held the old sheets.

    Those written before a failure are whole, and the same line later adds the rest.
    """
    folder, written, kept = home_folder(call), list[str](), list[str]()
    try:
        for path, text in _replaced(found).items():
            # A link may lead to a file that a group shares, and stays a link.
            real = os.path.realpath(path) if os.path.islink(path) else path
            if read_bytes(real) != text.encode():
                kept.append(keep_copy(real))
                write_bytes(real, text.encode(), stat.S_IMODE(os.stat(real).st_mode))
            written.append(path)
        for one in (one for one, olds in found if not olds):
            written.append(_write(folder, one))
    except OSError as error:
        file = error.filename or folder
        message = _("{file} cannot be written: {reason}.", file=file, reason=system_reason(error.errno))
        if written:
            message += " " + _n(
                "{n} sheet was written before it: the same line will add the rest.",
                "{n} sheets were written before it: the same line will add the rest.",
                len(written),
            )
        raise Refusal("bad-file", message, BAD_FILE, file=file, written=written) from error
    return written, kept


def _replaced(found: Sequence[tuple[Imported, list[Filed]]]) -> dict[str, str]:
    """The new text of each file that has an old sheet. Any refusal comes before a file is touched."""
    texts: dict[str, str] = {}
    for one, (old, *others) in (pair for pair in found if pair[1]):
        if others:
            raise DataError("two-sheets", old.name, other=others[0].file).within(old.file)
        if not old.game:
            raise (old.fault or DataError("no-game")).within(old.file)
        texts[old.file] = _with_sheet(texts.get(old.file) or read_text(old.file).text, old.name, one)
    return texts


def _with_sheet(text: str, old_name: str, new: Imported) -> str:
    """A file's text with one fighter replaced. The others keep their layout and comments, which tomli-w would drop."""
    section, data = _section(new), parse_own_toml(text)
    del data[old_name]
    data |= parse_own_toml(section)
    # Strings are blanked, since a note may have a line that looks like a header.
    bare = re.sub(STRING_OR_COMMENT, lambda found: ("#" if found[1] else "s") * len(found[0]), text)
    # A section begins with the comments just above its header.
    starts = [found.start() for found in re.finditer(r"(?m)^(?:#+\n)*+[ \t]*\[.*\][ \t#]*$", bare)]
    parts = [text[start:end] for start, end in zip([0, *starts], [*starts, len(text)], strict=True)]
    with suppress(DataError):
        if own := [place for place, part in enumerate(parts) if place and old_name in parse_own_toml(part)]:
            parts = [f"{section}\n" if at == own[0] else part for at, part in enumerate(parts) if at not in own[1:]]
        if parse_own_toml(spliced := "".join(parts).rstrip("\n") + "\n") == data:
            return spliced
    # A fighter that is not written under headers of its own cannot be cut out of the text.
    return tomli_w.dumps(data)


def _section(one: Imported) -> str:
    """Only actions have headers of their own, so that a key added after the others is not taken for a skill."""
    own = {key: value for key, value in one.keys.items() if key != "actions"}
    actions = (_table({one.name: {"actions": {name: {}}}}, keys) for name, keys in one.keys.get("actions", {}).items())
    return "\n".join([_table({one.name: {}}, own), *actions])


def _table(header: dict[str, Any], keys: dict[str, Any]) -> str:
    return tomli_w.dumps(header) + "".join(_line(key, value) for key, value in keys.items())


def _line(key: str, value: Any) -> str:
    """tomli-w writes a table inline only within nested lists, so each value is wrapped in two, then cut out."""
    if isinstance(value, str):
        return tomli_w.dumps({key: value}, multiline_strings=True)
    line = tomli_w.dumps({key: [[value]]}, indent=0).replace("[\n[\n", "", 1).removesuffix(",\n],\n]\n")
    return line.replace(",\n]", "]").replace("\n", "\n  ") + "\n"


def _write(folder: str, one: Imported) -> str:
    os.makedirs(folder, exist_ok=True)
    stem = file_stem(one.name)
    text = tomli_w.dumps({"game": one.game}) + f"\n{_section(one)}"
    numbers = count(1)
    while True:
        number = next(numbers)
        path = os.path.join(folder, f"{stem}.toml" if number == 1 else f"{stem}-{number}.toml")
        try:
            create(path, text)
        except FileExistsError:
            continue
        return path
