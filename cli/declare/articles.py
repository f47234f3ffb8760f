"""What `mj rule` can find."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from meneuse.cli.declare.rulings import Ruling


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
