"""The items of a list, and the lines onto which a page wrapped one."""

import re
from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from meneuse.tables import DataError

# What may stand between a text and its odds. After a digit, a bare comma or dash is part of a number or a range.
GAP_BEFORE_NUMBER = r"(?P<sign> ?[:=;] ?|, | [-–—|] |(?<![0-9])[,–—]|(?<![.…])(?: ?[.…]){2,}+ ?)| "
_ENDS_SENTENCE = re.compile(r"[.!?…][\"”»')\s]{0,3}$")
# That gap and the odds are sought in only so many last characters, so that a long line stays quick.
LONGEST_END = 200
_NARROWEST_PAGE = 30
_UNFINISHED = re.compile(r"(?: (?:an?|the|of|to|and|in|by|à|d[eu]|des|l[ae]|les|une?|et)|[,'’]|\w-)$")


class Item(Struct, frozen=True, gc=False):
    """An item of a list. It `is_line` if no bullet marks it, so that it may be the rest of the one above."""

    text: str
    line: int
    under: tuple[str, ...] = ()
    is_line: bool = False

    def fault(self, code: str, found: str = "", **details: Any) -> DataError:
        return DataError(code, line=self.line, found=(found or self.text)[:60], **details)


def joined(item: Item, below: Sequence[Item]) -> Item:
    """The item with the lines that go on with its text.

    Others, such as a note or a page's heading, are shown under it.
    """
    if not below:
        return item
    parts, under, last = [item.text], list(item.under), item
    aside = -1
    for more, after in zip(below, [*below[1:], None], strict=False):
        if last.text and (more.line == aside + 1 or not _goes_on(last, more, after)):
            under.append(more.text)
            aside = more.line
            continue
        is_cut_word = re.search(r"[^\W\d]-$", last.text[-2:]) and more.text[0].islower()
        parts[-1] = last.text[:-1] if is_cut_word else last.text + " " * bool(last.text)
        parts.append(more.text)
        last = more
    return replace(item, text="".join(parts), under=tuple(under))


def _goes_on(before: Item, line: Item, after: Item | None) -> bool:
    """Whether a line goes on with the one before.

    With a capital, it does so only after a line that was cut short, or that may have reached the margin.
    """
    if not line.is_line or line.text[0] in "*†‡":
        return False
    if line.text[0].islower() or _UNFINISHED.search(before.text[-9:]):
        return True
    if line.line > before.line + 1 and not line.text[0].isdigit():
        return False
    if _ENDS_SENTENCE.search(before.text[-9:]):
        is_heading = line.text[-1].isalnum() and not (after and after.line == line.line + 1)
        return len(before.text) > _NARROWEST_PAGE and not is_heading
    return before.text.count(" ") > 2 or not line.text[0].isupper()
