"""The name over a stat block of RuneQuest, among prose and a page's navigation."""

import re

from meneuse.rules.names import fold
from meneuse.rules.statblocks.runequest.fields import is_field
from meneuse.rules.statblocks.runequest.page import DIE, Span, one_line
from meneuse.rules.statblocks.runequest.words import is_heading, is_magic

_PARTICLES = frozenset("of the and a an in de du des d l la le les et à au aux".split())  # noqa: SIM905
_RANK = re.compile(
    r"(?i).*\b(?:initi[aé]|lay member|rune (?:lord|lady|priest)|priest|prêtre|seigneur runique|male|female)"
)
_LONGEST = 60
_MOST_LINES = 400
_NAMED = re.compile(r"(?im)^ *+(?:name|nom)(?: ?:|\t)[ \t]*+([^\n\t,]++)")
_NUMBERS = re.compile(rf"\d ?%|{DIE}|\d/\d")


def title(before: str) -> tuple[str | None, Span]:
    """The last name in the text before a block, and where it stands."""
    lines = list(re.finditer(r"\S[^\n]*+", before))[-_MOST_LINES:]
    if named := next(filter(None, (_NAMED.match(line[0]) for line in reversed(lines))), None):
        # A wiki's page begins with the name, and gives it again under some headings.
        given = one_line(named[1])
        return given, next(line for line in lines if line[0] == named.string or line[0].strip("# ") == given).span()
    names = map(_name, reversed(lines), [None, *reversed(lines[1:])])
    is_past_numbers = False
    for place, found in zip(reversed(range(len(lines))), names, strict=False):
        line = lines[place]
        # Above a block's numbers, a short line is more often the end of a wrapped one.
        if found and (_opens_a_paragraph(line) or not is_past_numbers):
            for above in reversed(lines[max(0, place - 2) : place]):
                if not (name := _name(above, line)) or is_magic(name) or not _is_under(line, above, found):
                    break
                found, line = name, above
            # What follows the name is left to be read.
            return found, (line.start(), line.start() + line[0].lower().find(found.lower()[-4:]) + len(found[-4:]))
        is_past_numbers = is_past_numbers or bool(_NUMBERS.search(line[0]))
    start = before.rfind("\n") + 1
    return None, (start, start)


def _text_above(line: re.Match[str]) -> str:
    return line.string[max(0, line.start() - 40) : line.start()]


def _opens_a_paragraph(line: re.Match[str]) -> bool:
    return line[0].startswith("#") or bool(re.search(r"(?:^|\n *\n)\s*\Z", _text_above(line)))


def _name(found: re.Match[str], following: re.Match[str] | None) -> str | None:
    """The name that a line gives, unless it looks like prose, a heading or a cell."""
    line, after = found[0].strip(), following[0].strip() if following else ""
    # A cell of a table has a number under it, and the rest of a list has a comma above.
    if len(line) > 2 * _LONGEST or re.fullmatch(r"\d[\d%/ -]*", after) or _text_above(found).rstrip().endswith(","):
        return None
    # A trail of links ends on the page's own name.
    line = re.split(r" [>»›] ", line.strip("#*_= "))[-1].removesuffix(":").strip()
    name = one_line(re.split(r",| \(| - |\[", line)[0])
    if qualified := re.fullmatch(r"[^,(]+(?:, [A-Z][a-z]+| \([A-Z][a-z]+\))", line):  # Troll, Dark
        name = qualified[0]
    words = [word for word in name.split() if fold(word) not in _PARTICLES]
    if not name[:1].isalpha() or len(name) > _LONGEST or re.search(r"[:%/+=©\t]|\d[dD]\d|\d\d\d|[.!?;,]$", line):
        return None
    if re.search(r"\w{5}\. ", name) or is_field(line):
        return None
    if name[0].islower():
        return name if len(words) <= 3 and _opens_a_paragraph(found) and not is_heading(name) else None
    is_wrapped = after[:1].islower() and (len(line.split()) > 3 or not _is_capitalised(name))
    if is_heading(name) or is_wrapped or not (_is_capitalised(name) or len(words) <= 3):
        return None
    return name.title().replace("'S", "'s") if name.isupper() else name


def _is_capitalised(name: str) -> bool:
    return all(not word[0].islower() or word.partition("'")[0] in _PARTICLES for word in name.split())


def _is_under(found: re.Match[str], above: re.Match[str], name: str) -> bool:
    """Whether a line is only a subtitle of the name `above`, such as a rank in a cult or a name in Latin."""
    line = found[0]
    if line.startswith("#") or (_opens_a_paragraph(found) and not _opens_a_paragraph(above)):
        return False
    is_latin = re.fullmatch(r"[A-Z][a-z]+(?:us|um|is|a|o|x|on|er)(?: [a-z]+(?:us|um|is|a|ae|i|o|x|ns|or)){1,2}", name)
    return bool(_RANK.match(line) or is_latin or (not _is_capitalised(name) and len(line.split()) > 3))
