"""What we say about the rules. The output, `mj rule` and the pages under docs/ all read it from here."""

from typing import Literal

from msgspec import Struct

from meneuse.cli.language import N_
from meneuse.tables import Table

GAMES = {
    "runequest": N_("RuneQuest"),
    "pathfinder": N_("Pathfinder"),
    "dnd35": N_("D&D 3.5"),
    "homebrew": N_("Homebrew 2D10"),
    "indecises": N_("Les règles Indécises"),
}


class Ruling(Struct, frozen=True):
    """A gap in a text: `filled` from the game's published rules, or `assumed` because nothing settles it.

    An assumed ruling's `text` must fit one line of output.
    """

    kind: Literal["filled", "assumed"]
    text: str
    reason: str


class Topic(Struct, frozen=True, kw_only=True):
    """Something to look up that has no command to itself.

    `headings` are those of the source text that it covers, and `keywords` are more words to find it by, in both
    languages. `example` is a line to type, less its `mj`.
    """

    name: str
    title: str
    summary: str
    headings: tuple[str, ...] = ()
    keywords: str = ""
    example: str | None = None
    tables: tuple[type[Table], ...] = ()
