"""A parameter, and the kinds of value that its words can become."""

import re
from collections.abc import Iterable, Sequence
from typing import Literal, Protocol

from msgspec import Struct

from meneuse.cli.errors import Refusal
from meneuse.cli.language import N_, _
from meneuse.rules.duration import Duration, unit_named
from meneuse.rules.limits import MAX_NUMBER
from meneuse.tables import Tables

Dash = Literal["text", "left-out", "none", "zero"]
Live = Literal["cast", "sheets", "fighters", "random", "actions"]


class Offer(Struct, frozen=True):
    """A value that Tab may complete, and a line about it."""

    word: str
    summary: str = ""


class Names(Protocol):
    """Someone's skills and characteristics. Where a bonus is asked, a characteristic may stand for its modifier."""

    def value(self, name: str, is_bonus: bool) -> int | None: ...
    def unknown(self, name: str) -> Refusal: ...


class Kind:
    """`read` raises a `Refusal` whose message is a clause: the caller puts the parameter's name before it.

    With `several`, an argument takes all the words that remain, and an option may be repeated. `path` tells Tab
    and batches that the value names a file or a folder. `dash` is what the books' dash for no score is read as.
    `live` tells Tab that it names some of the cast, a sheet, a `random` table, or `fighters`: the cast, or with no
    scene the sheets. Or else it names one of the actor's `actions`.
    """

    metavar = N_("N")
    several = False
    path: Literal["file", "folder"] | None = None
    dash: Dash = "text"
    live: Live | None = None

    def read(self, text: str, tables: Tables) -> object:
        raise NotImplementedError

    def read_words(self, words: Sequence[str], tables: Tables) -> object:
        return self.read(" ".join(words), tables)

    def span(self, words: Sequence[str], tables: Tables) -> int:
        """How many of these words make one value."""
        return 1

    def remarks(self, text: str) -> Iterable[str]:
        """For people: what `read` took one way, and they may have meant in another."""
        return ()

    def with_names(self, text: str, names: Names) -> str:
        """With the numbers that names stand for, if this kind takes any."""
        return text

    def piped(self, words: Sequence[str]) -> bool:
        """Whether the first `-` among the words stands for standard input."""
        return True

    def offers(self, tables: Tables) -> Sequence[Offer]:
        return ()


class Several(Kind):
    """Any number of values of another kind, as a tuple."""

    several = True

    def __init__(self, each: Kind) -> None:
        self.each = each
        self.metavar = each.metavar

    def read_words(self, words: Sequence[str], tables: Tables) -> tuple[object, ...]:
        values, start = [], 0
        while start < len(words):
            end = start + self.each.span(words[start:], tables)
            values.append(self.each.read_words(words[start:end], tables))
            start = end
        return tuple(values)

    def offers(self, tables: Tables) -> Sequence[Offer]:
        return self.each.offers(tables)


class Text(Kind):
    metavar = N_("TEXT")

    def __init__(self, *, several: bool = False, live: Live | None = None) -> None:
        self.several = several
        self.live = live

    def read(self, text: str, tables: Tables) -> str:
        return text


class Path(Kind):
    def __init__(self, path: Literal["file", "folder"], metavar: str) -> None:
        self.path = path
        self.metavar = metavar

    def read(self, text: str, tables: Tables) -> str:
        if not text or "\0" in text:
            raise Refusal("bad-value", _("“{text}” is not a path.", text=text))
        return text

    def piped(self, words: Sequence[str]) -> bool:
        return False


class Time(Kind):
    metavar = N_("DURATION")

    _PART = r"([0-9]{1,7})\s*([a-z]+)\s*"

    def read(self, text: str, tables: Tables) -> Duration:
        plain = re.sub(r"(?<=h)([0-5][0-9])$", r"\1min", text.strip().lower())  # 1h30
        if re.fullmatch(r"[-+x*/()0-9 ]*[0-9)]|[0-9]*d[0-9][-+x*/()0-9d ]*(?<!d)", plain):
            message = _("“{text}” needs a unit: {text}r, {text}min, {text}h or {text}d.", text=text.strip())
            raise Refusal("bad-value", message)
        if re.search("[0-9]d[0-9]", plain):
            message = _("“{text}” looks like dice. For days and hours, write 1j12h or 36h.", text=text)
            raise Refusal("bad-value", message)
        parts = [(int(count), self._seconds(unit)) for count, unit in re.findall(self._PART, plain)]
        if not re.fullmatch(f"(?:{self._PART})+", plain) or any(n > MAX_NUMBER or s is None for n, s in parts):
            raise Refusal(
                "bad-value",
                _(
                    "“{text}” is not a duration. Write 3r, 10min, 2h, 3d or 2w, with a number up to 1,000,000.",
                    text=text,
                ),
            )
        return Duration(sum(n for n, seconds in parts if not seconds), sum(n * (seconds or 0) for n, seconds in parts))

    def _seconds(self, unit: str) -> int | None:
        named = unit_named(unit)
        return named.seconds if named else None

    def span(self, words: Sequence[str], tables: Tables) -> int:
        return 2 if len(words) > 1 and words[0].isdigit() and self._seconds(words[1].lower()) is not None else 1


TEXT = Text()
DURATION = Time()
FILE = Path("file", N_("FILE"))
FOLDER = Path("folder", N_("DIR"))


class Parameter(Struct, frozen=True):
    """An argument has no `flags`, and a flag has no `kind`."""

    flags: tuple[str, ...]
    kind: Kind | None
    help: str
    metavar: str = ""
    name: str = ""
    required: bool = False
    key_as: str = ""

    @property
    def label(self) -> str:
        """What messages call it."""
        return next((flag for flag in self.flags if flag.startswith("--")), None) or _(self.metavar)

    @property
    def key(self) -> str:
        """What JSON calls it."""
        return self.label[2:].replace("-", "_") if self.flags else self.key_as or self.name
