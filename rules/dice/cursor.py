"""A place in the text of an expression."""

import re
from collections.abc import Callable
from functools import cached_property
from typing import Any

from msgspec import Struct

from meneuse.rules.dice.traits import Relation
from meneuse.rules.errors import LimitError, RuleError
from meneuse.rules.limits import MAX_NUMBER

RELATIONS: dict[str, Relation] = {
    "<": "<", "<=": "<=", "=": "=", ">=": ">=", ">": ">", "==": "=", "≤": "<=", "≥": ">=",
    "lt": "<", "le": "<=", "eq": "=", "ge": ">=", "gt": ">",
}  # fmt: skip
RELATION = r"[<>=]=?|[≤≥]|[lg][te]|eq"
FUNCTION = r"(min|max|floor|ceil|round) *\("
# This matches the start of an operand that has no sign.
OPERAND = rf"[({{0-9]|\[\[|d[0-9%]|df\b|(?:{FUNCTION[1:]}"

# One character replaces one, so that positions still point into what was typed.
_PLAIN_SIGNS = str.maketrans(
    "ABCDEFGHIJKLMNOPQRSTUVWXYZ−–—‐‑‒×✕÷\u00a0\u202f\u2009\u2007\u2002\u2003\t\n\r",
    "abcdefghijklmnopqrstuvwxyz------**/         ",
)

# A remark is a code and its details. It tells of something that was read one way, and may have been meant in another.
Remark = tuple[str, dict[str, Any]]


def plain(typed: str) -> str:
    """The text in lower case and with plain signs, at the same length."""
    return typed.lower() if typed.isascii() and typed.isprintable() else typed.translate(_PLAIN_SIGNS)


class Pattern:
    """A regular expression that is compiled when it is first needed, which spares start-up time."""

    def __init__(self, source: str) -> None:
        self.source = source

    @cached_property
    def match(self) -> Callable[[str, int], re.Match[str] | None]:
        return re.compile(self.source).match


class Cursor(Struct, gc=False):
    """`text` is what was `typed`, made `plain`. When an error is raised, `at` is its place."""

    typed: str
    text: str
    at: int = 0
    remarks: list[Remark] = []

    def take(self, match: Callable[[str, int], re.Match[str] | None]) -> re.Match[str] | None:
        if found := match(self.text, self.at):
            self.at = found.end()
        return found

    def expect(self, characters: str, otherwise: str) -> None:
        while self.text.startswith(" ", self.at):
            self.at += 1
        if not self.text.startswith(characters, self.at):
            raise RuleError(otherwise)
        self.at += len(characters)

    def number(self, digits: str) -> int:
        """Read the digits that stand at the cursor, and move past them."""
        if not -MAX_NUMBER <= (value := int(digits)) <= MAX_NUMBER:
            raise LimitError("number-too-large", limit=MAX_NUMBER)
        self.at += len(digits)
        return value

    def relation(self, sign: str) -> Relation:
        if sign in ("<", ">"):
            self.remark("strict")
        return RELATIONS[sign]

    def remark(self, code: str, **details: Any) -> None:
        self.remarks.append((code, details))
