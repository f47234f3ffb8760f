"""The alignment of each creature of an entry, from above its block or from a row of its own."""

import re

from meneuse.rules.d20.sheets.creature_names import SIZES, alignment_id
from meneuse.rules.statblocks.d20.layout import Entry
from meneuse.rules.statblocks.d20.size_and_type import ALIGNMENT
from meneuse.rules.statblocks.d20.text import folded

_IN_THE_HEAD = re.compile(rf"({ALIGNMENT}),?\s++(?:{'|'.join(SIZES)})\b|\btaille\s++\w++, *+([lnc][bmn]?)\b")
_IN_A_ROW = re.compile(r"(?m)^ *+aligne?ment ?[:\t]\s*+([^\n]{1,400}+)|; al (\w\w?);")


def alignments(entry: Entry, count: int) -> list[str | None]:
    """One for each of `count` creatures. The usual one is taken for the creature's own, and a choice is none."""
    heads = [] if entry.table or entry.name else _IN_THE_HEAD.findall(folded(entry.head[-300:]))[-1:]
    if given := [field.text for field in entry.fields if field.key == "alignment"] or ["".join(own) for own in heads]:
        cells = given[:1]
    else:
        row = _IN_A_ROW.search(folded(entry.text))
        cells = (row[1] or row[2]).strip().split("\t") if row else []
    usual = (re.sub(r"(?i)^ *(?:always|usually|often|toujours|generalement|souvent|true) ", "", own) for own in cells)
    return [*map(alignment_id, usual)] if len(cells) == count else [None] * count
