"""What a row's text asks for: dice at its start or in `[[1d6]]`, other tables in `[[Name]]`, and Obsidian's rollers."""

import re
from collections.abc import Iterator
from urllib.parse import unquote

from msgspec import Struct

from meneuse.rules import dice
from meneuse.rules.dice import Expression
from meneuse.rules.errors import RuleError

_GROUP = r"[0-9]{0,6}[dD](?:[0-9]{1,7}|%)(?:[kd][hl]?[0-9]{1,3})?"
_THOUSANDS = r"(?<=[0-9])[,. ](?=[0-9]{3}(?![0-9]))"
_NUMBER = rf"[0-9]{{1,7}}(?:{_THOUSANDS}[0-9]{{3}}){{0,2}}(?![.,]?[0-9]| ?%)"
# In `1d4 +1 arrows`, the +1 is the arrows'.
_OPERATOR = r"(?:[-+−–]| [-+−–] | ?[x×*] ?)"
_AMOUNT = re.compile(rf"(?<!\w){_GROUP}(?:{_OPERATOR}(?:{_GROUP}|{_NUMBER})){{0,9}}(?!\w)")

ROLLER = re.compile(r"`dice(?:[-+]|-mod)?:(?P<roller>[^`\n]{1,400})`")
_PIECE = re.compile(rf"(!?)\[\[((?:[^][]|\[[^][]{{0,50}}\]){{1,300}})\]\]|{ROLLER.pattern}")
# These only change how Obsidian shows a roll.
_FLAGS = re.compile(r" ?\| ?(?:(?:no)?(?:dice|render|form|paren)|noround|avg|none|signed|text\(.*\))(?= ?\||$)")
_ROLLER_LINK = re.compile(r"([^][]*?)d? ?(?:\[\[([^][]+)\]\]|\[[^][]*\]\(<?([^|]+?)>?\))(?: ?\|(.+))?")
_WHOLE_NOTE = ("line", "list", "listItem", "table")


class Link(Struct, frozen=True):
    """`text` stands for it if it leads to no table."""

    target: str
    text: str


class Roller(Struct, frozen=True):
    """Obsidian's `dice: 2[[Note^block]]|Column`. It has no `target` if it asks for something else, such as a tag."""

    text: str
    target: str = ""
    column: str | None = None
    count: Expression | int = 1


def pieces_of(text: str, *, is_value: bool) -> Iterator[str | Expression | Link | Roller]:
    """Split a cell into text, dice, links and rollers.

    Dice at its start are rolled only if it `is_value`: in another column they are a damage or a price.
    """
    start = 0
    if is_value and (found := _AMOUNT.match(text)) and (rolled := dice_of(re.sub(_THOUSANDS, "", found[0]))):
        yield rolled
        start = found.end()
    for found in _PIECE.finditer(text, start):
        yield text[start : found.start()]
        target, _, shown = (part.strip() for part in (found[2] or "").partition("|"))
        if found["roller"]:
            yield _roller(_formula(found))
        elif rolled := dice_of(target):
            yield found[1]
            yield rolled
        else:
            yield Link(target, shown or target.lstrip("#"))
        start = found.end()
    yield text[start:]


def with_dice_bracketed(text: str) -> str:
    return _AMOUNT.sub(lambda found: f"[[{re.sub(_THOUSANDS, '', found[0])}]]", text)


def unrolled(text: str) -> str:
    """Where nothing is rolled, as in a name or in the odds, a roller is shown as its formula."""
    return ROLLER.sub(_formula, text)


def dice_of(text: str) -> Expression | None:
    """The dice that a text is, or None. `[[d6 Weather]]` and `[[1066]]` are names, and no dice."""
    return _expression(text) if re.search("[dD][0-9%Ff]", text) else None


def _expression(text: str) -> Expression | None:
    try:
        found = dice.parse(text)
    except RuleError:
        return None
    return None if found.label else found


def _formula(roller: re.Match[str]) -> str:
    return _FLAGS.sub("", roller["roller"].replace("\\|", "|").strip())


def _roller(formula: str) -> Expression | Roller:
    link = _ROLLER_LINK.fullmatch(formula)
    times = (link[1].strip() if link else "") or "1"
    count = int(times) if times.isdecimal() else _expression(times)
    if not link or count is None:
        return _expression(re.sub(r"^([^|]+)\|(round|ceil|floor)$", r"\2(\1)", formula)) or Roller(formula)
    target, column = (link[2] or unquote(link[3])).partition("|")[0].strip(), (link[4] or "").strip()
    return Roller(
        formula, target, None if column in ("", *_WHOLE_NOTE) and "^" not in target else column or None, count
    )
