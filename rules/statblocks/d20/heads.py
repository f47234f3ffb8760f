"""What stands above a d20 stat block: its name, and where its size and type are."""

import re
from itertools import pairwise

from meneuse.rules.statblocks.block import Draft
from meneuse.rules.statblocks.d20.size_and_type import ALIGNMENT, has_its_line, kind_draft, kinds_in
from meneuse.rules.statblocks.d20.text import folded

# These head a part of a block or of its page, and name no creature.
_SECTION = re.compile(
    r"(?:(?:stat|game|combat|base|special) ?)?(?:stats?|statisti(?:cs|ques)|block|abilities|defen[cs]es?|offen[cs]e"
    r"|attaques?|tacti(?:cs|ques?)|description|ecolog(?:y|ie)|combat|profil|caracteristiques|sources?|notes?|appearance)"
)
_RATING = re.compile(r"\b(?:cr|fp)\b[ :]*+\s?[-\d]|\b(?:cr|fp)\d")
_EXPERIENCE = re.compile(r"\b(?:xp|px)\b[ :]*+\d|\d (?:xp|px)\b")
_NAMED = re.compile(r"(?im)^[ \t]*+(?:name|nom|title) ?[:\t][ \t\"']*+([^\n\"]++)")
_CLASSES = (
    "adept|alchemist|aristocrat|barbarian|bard|cavalier|cleric|commoner|druid|expert|fighter|gunslinger|inquisitor"
    "|magus|monk|oracle|paladin|ranger|rogue|sorcerer|summoner|warrior|witch|wizard|barbare|barde|druide|ensorceleur"
    "|guerrier|guerriere|magicien|magicienne|moine|pretre|pretresse|rodeur|roublard|roublarde"
)
# Such lines stand between a name and its size. `Orc Warrior 1`, with its capitals, is more often a name.
_UNDER_A_NAME = re.compile(
    rf"\s*+(?:(?i:sources?|male|female)\b|MONSTER$|.*\b(?:{_CLASSES})(?: of \w+)?(?: \([^()]*\))? \d\d?\b"
    rf"|(?i:(?:human|elf|dwarf|gnome|half[-\w]++) (?:{_CLASSES}) \d))"
)
_PARTICLES = re.compile(r"\b(?:of|the|and|de|du|des|la|les?|aux?|et)\b|\b[dl]'")
_LONGEST_NAME = 80


def has_title(plain: str) -> bool:
    """Whether the text has a challenge rating or experience points, as the title of a block does."""
    return bool(_RATING.search(plain) or _EXPERIENCE.search(plain))


def is_head(plain: str) -> bool:
    return has_title(plain) or bool(kinds_in(plain))


def last_heading(text: str) -> str:
    headings = reversed(re.findall(r"\n# ([^\n]{1,200}+)", text))
    return next((one for one in headings if not _SECTION.fullmatch(folded(one).strip(" :"))), "")


def read_heads(head: str, heading: str, count: int, *, table: bool, first: bool) -> list[tuple[str | None, Draft]]:
    """The name of each of `count` creatures, and a draft with its size and type.

    Only the `first` block may be named by the text's first line.
    """
    plain = folded(head)
    kinds = kinds_in(plain)[-count:]
    ratings = [] if table else [*_RATING.finditer(plain)]
    # A size and type that come some way before the rating belong to the prose.
    if ratings and kinds and plain.count("\n", kinds[0].end(), ratings[-1].end()) and not has_its_line(kinds[0]):
        kinds = []
    if count > 1:
        drafts = [*map(kind_draft, kinds)] if len(kinds) == count else [Draft() for _ in range(count)]
        return list(zip(_column_names(head, kinds, count), drafts, strict=True))
    marks = [*ratings[-1:], *([] if table else _EXPERIENCE.finditer(plain)), *kinds]
    start = min((mark.start() for mark in (*marks[:1], *kinds)), default=len(head))
    name = _name(head[:start], heading, marked=bool(marks), first=first and not table)
    under = head[start:] if marks else head.rpartition(name or "\n")[2]
    return [(name, kind_draft(kinds[0] if kinds else None, name or "", under.strip().split("\n")))]


def _name(before: str, heading: str, *, marked: bool, first: bool) -> str | None:
    """The name in the text `before` a block.

    That text ends at the rating or the size, if the block is `marked` by one.
    """
    heading = [heading, *_NAMED.findall(before if first else before[-400:])][-1].strip("' ")
    lines = before.strip().split("\n")
    if marked:
        line = _line_before(before)
    else:
        line = lines[0] if first and len(lines[0]) <= _LONGEST_NAME and not heading else lines[-1]
    title, beside = _title(line), marked and line.strip() == before.rpartition("\n")[2].strip()
    # What stands under a heading is a subtitle or prose, unless it is set as a name.
    words = _PARTICLES.sub("", title or "").split()
    is_name = title and not any(word[0].islower() for word in words) and not _SECTION.fullmatch(folded(title))
    is_name = is_name and not re.search(rf"(?i):|(?:{_CLASSES}) \d", line)
    return title if not heading or (title and beside) or is_name else _title(heading) or title


def _column_names(head: str, kinds: list[re.Match[str]], count: int) -> list[str | None]:
    """Each creature's name is in the cell of its size, or else in a row of names above."""
    before = head[: kinds[0].start()] if kinds else head
    between = [head[one.end() : other.start()] for one, other in pairwise(kinds)]
    if len(kinds) == count and all(map(_title, between)):
        return [_title(_line_before(before)), *map(_title, between)]
    names = re.split(r"\s*\t\s*| {2,}", _line_before(before).strip())
    if len(names) < count and kinds and "\t" not in head and "  " not in head.replace("\n  ", "\n"):
        names = [*filter(str.strip, before.split("\n"))]
        names = names if all(map(_title, names[-count:])) and "\n" in "".join(between) else []
    return [*map(_title, names[-count:])] if len(names) >= count else [None] * count


def _line_before(before: str) -> str:
    """The line that should hold the name, past any alignment, label or line of classes just before the size."""
    before = re.sub(r"(?:\b(?:Always|Usually|Often) )?\b(?:[LNC][GE]|[LC]N|N) ?$", "", before[-400:])
    before = re.sub(rf"(?im)size ?(?:/|and) ?type ?:?\s*\Z|^ *{ALIGNMENT} ?\Z", "", before)
    beside = bool(before.rpartition("\n")[2].strip())
    lines = [line for line in before.rstrip("( \t\n").split("\n") if line.strip()]
    while len(lines) > 1 and _UNDER_A_NAME.match(lines[-1].rstrip()) and _title(lines[-2]) and not beside:
        lines.pop()
    if len(lines) > 1 and (lines[-2].rstrip().endswith(",") or re.match(r"\s*\(", lines[-1])):
        return " ".join(lines[-2:])
    return lines[-1] if lines else ""


def _title(line: str) -> str | None:
    """The name that ends a line, which may first hold the end of a sentence, of a menu or of another block."""
    # An adventure for 3.5 has `Garrek: Male human Bbn4; CR 4`, and `Goblins (4): CR 1`.
    line = re.sub(r"(?: \(\d+\))?: [^:]*;$| \(\d+\):$", "", line.strip())
    line = re.split(r"\t|(?<=\w{4})[.!?] |[>»;:] ", line)[-1].strip(" -,:")
    if len(line) > _LONGEST_NAME or re.search(r"[-+]\d|\d[,)]", line):
        words = line.split()[-6:]
        while words and not all(word[0].isupper() for word in words):
            words.pop(0)
        line = " ".join(words)
    return line if any(map(str.isalpha, line)) and not line.endswith(".") else None
