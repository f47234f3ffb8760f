"""Where random tables are, and the one that a line means."""

import errno
import os
import re
from collections.abc import Iterator, Sequence
from functools import partial
from typing import cast

from meneuse.cli.declare import Call, Refusal, Text, _
from meneuse.cli.errors import needs_files
from meneuse.cli.output.progress import ProgressBar
from meneuse.cli.terminal import Terminal
from meneuse.cli.wording.phrases import suggestion
from meneuse.rules import RuleError
from meneuse.rules.names import fold
from meneuse.rules.random_tables import Library, RandomTable
from meneuse.rules.random_tables.reading import ENDING
from meneuse.tables import DataError, Tables


class TableName(Text):
    def span(self, words: Sequence[str], tables: Tables) -> int:
        """All but the modifiers at the end: `level 2 loot +10`."""
        end = len(words)
        while end > 1:
            if re.match(r"[-+−–] ?[0-9(]", words[end - 1]):
                end -= 1
            elif end > 2 and words[end - 2] in ("+", "−") and words[end - 1][:1].isdigit():
                end -= 2
            else:
                break
        return end


def library_of(call: Call, source: str | None) -> Library:
    surroundings = call.surroundings
    sources = [surroundings.path(source)] if source else surroundings.searched("random")
    for missing in (one for one in sources if not os.path.exists(one)):
        if source:
            raise DataError("unreadable", errno=errno.ENOENT).within(missing)
        call.warnings.append(_("There is no folder {folder}.", folder=missing))
    return Library(*sources, cache=surroundings.cache_folder, watch=partial(_with_progress, surroundings.err))


def _with_progress(terminal: Terminal, files: list[str]) -> Iterator[str]:
    with ProgressBar(len(files), terminal) as progress:
        for done, file in enumerate(files):
            progress.reach(done)
            yield file


def whole_name(call: Call, library: Library, name: str) -> str:
    """The first modifier is none, if it ends the name of a table: `Weapon +1`."""
    modifiers = cast(tuple[int, ...], call.given.get("modifiers", ()))
    if not modifiers or (word := f"{modifiers[0]:+}") not in call.words:
        return name
    whole, names = f"{name} {word}", (own for entry in library.index.values() for own in entry.names)
    if not any(own.endswith(f" {word}") and fold(own) == fold(whole) for own in names):
        return name
    call.given |= {"name": whole, "modifiers": modifiers[1:]}
    return whole


def tables_meant(call: Call, library: Library, name: str) -> list[RandomTable]:
    """The one of that name, or all those at that path. A line that may name no path learns nothing of one."""
    path = call.surroundings.path(name) if "\0" not in name else name
    is_file = call.may.name_paths and os.path.isfile(path)
    is_path = bool(ENDING.search(name)) or "/" in name or os.sep in name
    if not (is_file and is_path):
        try:
            return [library.named(name)]
        except RuleError as error:
            if error.code != "unknown-table":
                raise
        if is_path and not call.may.name_paths:
            raise needs_files()
        if not is_file and not (ENDING.search(name) and "\0" not in name):
            raise _unknown(library, name)
    if not (tables := library.in_file(path)):
        raise DataError("no-table").within(path)
    return tables


def _unknown(library: Library, name: str) -> Refusal:
    entries = library.index.values()
    names = [name for entry in entries for name in entry.names]
    hints = [suggestion(name, names) or (_("mj draw lists them.") if names else where_to_put())]
    hints += [unread_warning()] * any(entry.has_fault for entry in entries)
    return Refusal("unknown-table", " ".join([_("No random table is named “{name}”.", name=name), *hints]))


def where_to_put() -> str:
    return _("Put Markdown, CSV, text or Foundry files in ./mj-random, or name a file or a folder with --from.")


def unread_warning() -> str:
    return _("Some cannot be read: see mj draw --check.")
