"""What we say about the rules. The output, `mj rule` and the pages under docs/ all read it from here."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal

from msgspec import Struct


class Ruling(Struct, frozen=True):
    """A gap in a text: `filled` from the game's published rules, or `assumed` because nothing settles it.

    An assumed ruling's `text` must fit one line of output.
    """

    kind: Literal["filled", "assumed"]
    text: str
    reason: str


filled = partial(Ruling, "filled")
assumed = partial(Ruling, "assumed")


class Topic(Struct, frozen=True, kw_only=True):
    """Something to look up that has no command to itself.

    `headings` are those of the source text that it covers, and `keywords` are more words to find it by, in both
    languages. `example` is a line to type, less its `mj`, and `tables` are its game's, like `fall`.
    """

    name: str
    title: str
    summary: str
    headings: tuple[str, ...] = ()
    keywords: str = ""
    example: str | None = None
    tables: tuple[str, ...] = ()


class Part(Struct, frozen=True):
    """A table, or the part of it that some keys lead to."""

    table: str
    keys: tuple[str, ...] = ()


class Article(Struct, frozen=True, kw_only=True):
    """`title` and `text` speak the language in use when they are called.

    Words find it by its `names`, then its `headings`, its `keywords`, and last its text. With `by_name`, only the
    whole of a name does.
    """

    id: str
    system: str | None
    title: Callable[[], str]
    text: Callable[[], Sequence[str]]
    names: Sequence[str]
    headings: Sequence[str] = ()
    keywords: str = ""
    command: str | None = None
    example: str | None = None
    parts: Sequence[Part] = ()
    rulings: Sequence[Ruling] = ()
    by_name: bool = False
