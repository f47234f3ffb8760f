"""What a file says above a table, and the names that come of it."""

import re
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from meneuse.rules.random_tables.columns import DIE
from meneuse.rules.random_tables.row_text import unrolled
from meneuse.rules.random_tables.table import RandomTable
from meneuse.tables import DataError

_CAPTION = re.compile(r"(?i)[*_ :]*table(?:au)?(?: ?[0-9]+(?:[-–.][0-9]+)* ?[:.–—-]| ?:| ?[-–—] ) *(.*[^*_ ])[*_ ]*")
LONGEST_NAME = 200


class Titles(Struct, frozen=True):
    """A `caption` names a table, or else the `title` in its first row, or else its `heading`.

    A `label` just above it and its `anchor` are only aliases. The file's name comes last.
    """

    caption: str = ""
    title: str = ""
    heading: str = ""
    label: str = ""
    anchor: str = ""

    def with_title(self, title: str, *, names_it: bool = True) -> "Titles":
        if not title:
            return self
        if caption := caption_in(title):
            return replace(self, caption=caption)
        return replace(self, title=title) if names_it else replace(self, label=title)

    def __str__(self) -> str:
        return self.caption or self.title or self.label or self.heading

    def on(self, table: RandomTable, part: str = "") -> RandomTable:
        """The table with its name and aliases. A `part` names one of several tables under the same titles."""
        name, label, part = map(_tidy, (self.caption or self.title or self.heading, self.label, part))
        # The heading above a caption is often about something else.
        aliases = [name, label, part, self.anchor, _tidy(self.title), "" if self.caption else _tidy(self.heading)]
        aliases += [_tidy(DIE.sub("", alias).replace("()", "")) for alias in aliases]
        return replace(table, name=name, aliases=tuple(aliases), label=part or label, anchor=self.anchor)

    def unread(self, code: str, line: int, **details: Any) -> RandomTable:
        """A table that has these titles and a fault, in place of one that could not be read."""
        return self.on(RandomTable("", line, fault=DataError(code, line=line, **details)))


def caption_in(text: str) -> str:
    """The name in `Table: Gems`."""
    found = _CAPTION.fullmatch(text) if len(text) <= LONGEST_NAME else None
    return found[1] if found else ""


def _tidy(title: str) -> str:
    return unrolled(title)[:LONGEST_NAME].strip(" :")
