"""What a row's text asks for: dice at its start or in `[[1d6]]`, and other tables in `[[Name]]`."""

import re
from collections.abc import Iterator

from msgspec import Struct

from meneuse.rules import dice
from meneuse.rules.dice import Expression
from meneuse.rules.errors import RuleError

_GROUP = r"[0-9]{0,6}[dD](?:[0-9]{1,7}|%)(?:[kd][hl]?[0-9]{1,3})?"
_THOUSANDS = r"(?<=[0-9])[,. ](?=[0-9]{3}(?![0-9]))"
_NUMBER = rf"[0-9]{{1,7}}(?:{_THOUSANDS}[0-9]{{3}}){{0,2}}(?![.,]?[0-9]| ?%)"
# In `1d4 +1 arrows`, the +1 is the arrows'.
_OPERATOR = r"(?:[-+−–]| [-+−–] | ?[x×*] ?)"
_LEADING = re.compile(rf"{_GROUP}(?:{_OPERATOR}(?:{_GROUP}|{_NUMBER})){{0,9}}(?!\w)")
_BRACKETS = re.compile(r"(!?)\[\[((?:[^][]|\[[^][]{0,50}\]){1,300})\]\]")


class Link(Struct, frozen=True):
    """`text` stands for it if it leads to no table."""

    target: str
    text: str


def pieces_of(text: str, *, is_value: bool) -> Iterator[str | Expression | Link]:
    """Dice at the start count only in the value: another column's are a damage or a price."""
    start = 0
    if is_value and (found := _LEADING.match(text)) and (rolled := _dice(re.sub(_THOUSANDS, "", found[0]))):
        yield rolled
        start = found.end()
    for found in _BRACKETS.finditer(text, start):
        yield text[start : found.start()]
        target, _, shown = (part.strip() for part in found[2].partition("|"))
        if rolled := _dice(target):
            yield found[1]
            yield rolled
        else:
            yield Link(re.sub(r"#?\^", "#", target), shown or target.lstrip("#"))
        start = found.end()
    yield text[start:]


def _dice(text: str) -> Expression | None:
    """`[[d6 Weather]]` and `[[1066]]` are names."""
    try:
        found = dice.parse(text) if re.search("[dD][0-9%F]", text) else None
    except RuleError:
        return None
    return None if found is None or found.label else found
