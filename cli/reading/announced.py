"""What players say of their own dice: a total, a natural 1 or 20, a critical hit, and some damage."""

import re
from collections.abc import Sequence

from msgspec import Struct

from meneuse.cli.errors import Refusal
from meneuse.cli.language import N_, _
from meneuse.cli.reading.kinds import Kind
from meneuse.cli.reading.numbers import NUMBER
from meneuse.rules.dice.base import Announced
from meneuse.tables import BUILTIN, Tables

_NATURAL = r"(?i)(?:n|nat|natural|naturel)[- ]?([0-9]{1,2})|([0-9]{1,2})[- ]?(?:n|nat|natural|naturel)"
_CRITICAL = ("crit", "critical", "critique")


class Said(Struct, frozen=True):
    """The words that follow the fighters of an attack, and the `save` of its target. Each game reads them its way."""

    roll: str = ""
    damage: str = ""
    save: str = ""


def announced(text: str, *, attack: bool = False) -> Announced:
    """`00` is 100, as on a d100."""
    text = text.strip()
    if attack and text.lower() in _CRITICAL:
        return Announced(critical=True)
    if natural := re.fullmatch(_NATURAL, text):
        if (face := int(natural[1] or natural[2])) in (1, 20):
            return Announced(natural=face)
    elif re.fullmatch(r"[-−]?[0-9][-+− 0-9]*", text):
        return Announced(100 if text == "00" else NUMBER.read(text, BUILTIN))
    raise Refusal("bad-value", _("“{text}” is not a total. Write one like 17, or else nat1 or nat20.", text=text))


def begins_a_total(word: str) -> bool:
    return word[:1].isdigit() or word.lower() in (*_CRITICAL, "nat") or re.fullmatch(_NATURAL, word) is not None


def said_in(words: Sequence[str]) -> Said:
    """`nat 20` is one total."""
    count = 2 if re.fullmatch(_NATURAL, " ".join(words[:2])) else 1
    return Said(" ".join(words[:count]), " ".join(words[count:]))


def with_totals(text: str) -> list[tuple[str, Announced | None]]:
    """`ana=17,bo=nat1,gob1,2`, as some names and what each has announced."""
    found: list[tuple[str, Announced | None]] = []
    spaced = re.sub(r"(?i)(=\s*(?:nat\s*)?[^\s,=]+)\s+(?=[^\s,])", r"\1,", text)
    for entry in filter(str.strip, spaced.split(",")):
        name, equals, total = entry.rpartition("=")
        found.append((name.strip(), announced(total)) if equals else (entry.strip(), None))
    return found


class _Total(Kind):
    metavar = N_("TOTAL")

    def read(self, text: str, tables: Tables) -> Announced:
        return announced(text)


TOTAL = _Total()
