"""A table of hit locations, as a sheet's `body`."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, get_args

from msgspec.structs import replace

from meneuse.rules.names import kebab
from meneuse.rules.runequest.body import Shape, usual_body, usual_hp
from meneuse.rules.runequest.location import SIDES, Body, Part, PartKind, meaning
from meneuse.rules.statblocks.runequest.page import LETTER, MARK, MARKS, one_line, rubbed
from meneuse.rules.statblocks.runequest.tables import Column, Heading, Row, Table, row_of
from meneuse.tables import BUILTIN

# These are the names of each kind of part, as `meaning` gives their words. The first kind that fits wins.
_KINDS: dict[PartKind, list[str]] = {
    "limb": "leg arm wing tail tentacle tentacule claw pincer pince fin nageoire limb membre".split(),  # noqa: SIM905
    "head": ["head", "neck", "cou"],
    "chest": ["chest", "fore quarter", "fore body", "forebody", "upper body", "thorax", "poitrail"],
    "abdomen": ["abdomen", "hind quarter", "body", "hindbody", "midbody", "trunk", "tronc"],
}
_PLACES = "right left fore hind mid middle center centre central centrale mediane milieu upper lower first second third"
_KNOWN = {word for names in _KINDS.values() for name in names for word in name.split()} | {*_PLACES.split(), "du"}
_SHORT = {"rh": "right hind", "lh": "left hind", "rf": "right fore", "lf": "left fore", "d": "droit", "g": "gauche"}
_SHORT |= {"rt": "right", "lt": "left", "q": "quarter", "abd": "abdomen", "ar": "arrière", "av": "avant"}
_USUAL: dict[Shape, dict[frozenset[str], Part]] = {
    shape: {meaning(part.name): part for part in usual_body(shape, BUILTIN)} for shape in get_args(Shape)
}
_ANY_USUAL = {words: part for body in _USUAL.values() for words, part in body.items()}

_ARMOR = r"(?:armou?r(?: points| pts\.?)?|points d'armure|armure|a\.?p\.?|p\.?a\.?|protection)"
_HP = r"(?:(?:max |total )?(?:h\.?p\.?|hit points|hits)|p\.?v\.?|pdv|points de vie)"
_WORD = rf"(?!(?i:{_ARMOR}|{_HP})(?!\w)){LETTER}{{1,20}}+\.?+"
_NAME = rf"{_WORD}(?:(?:[ \n-]|(?<=\.)){_WORD}){{0,5}}+(?: #?\d(?=\s++\d\d?(?:-| \d)))?{MARKS}"
_WORDS = rf"{LETTER}+|\d"
_FACES = r"\(?\d\d?(?:\s?-\s?\d\d?)?\)?"
# `5/5 HP` is present and full hit points, and no armour.
_PAIR = rf"(?:\d\d?|-){MARKS}\s?/\s?\d{{1,3}}+(?! ?(?i:{_HP})(?!\w|:? \d++(?!-)))"
_TABLE = Table(
    {
        "points": Column(rf"{_ARMOR}\s?/\s?{_HP}|points(?! d)", _PAIR),
        "swapped": Column(rf"{_HP}\s?/\s?{_ARMOR}", _PAIR),
        "note": Column(r"armou?r (?:types?|worn)|type d'armure|notes?", rf"{LETTER}[^\d\t\n]{{0,40}}(?<! )"),
        "name": Column(r"(?:hit )?loca(?:tion|lisation)s?(?: name)?|(?:body )?part|zone|name|nom", _NAME),
        "other": Column(r"enc\.?|wounds|blessures|(?:1?d20 )?missile(?: d20)?", rf"{_FACES}|\d\.\d\d?"),
        "faces": Column(r"(?:melee )?\(?1?d20\)?(?: roll| melee)?|melee|(?:die )?roll|range|dé|jet", _FACES),
        "armor": Column(_ARMOR, r"\d\d?"),
        "hp": Column(_HP, r"\d{1,3}(?: ?/ ?\d{1,3})?"),
    },
    renamed="faces",
)
# With no heading, only the books' `armour/hit points` is understood. An older table has the faces for missiles too.
_UNHEADED = (
    ("name", "faces", "points"),
    ("faces", "name", "points"),
    ("name", "faces", "other", "points"),
    ("name", "points"),
)
_LABELLED = re.compile(
    rf"(?<![\w'/+-])(?:(?P<faces_first>{_FACES})[ \t:-]++)?(?P<name>{_NAME})(?:[ \t:]++(?P<faces>{_FACES}))?"
    rf"(?=[\s:,(-]{{1,20}}+(?i:(?:{_ARMOR}|{_HP})[\s:=]{{0,3}}+\d|[\d/]{{1,7}}+\s?(?:{_ARMOR}|{_HP})))"
)


def locations(text: str, unread: list[str]) -> tuple[Body, bool, str]:
    """Read the table of locations.

    It returns the body, which is empty unless the rows make a whole one, whether they give its armour, and the text
    without them.
    """
    heading = next((one for one in _TABLE.headings(text) if _is_of_locations(one, text)), None)
    text = rubbed(text, [heading.span] if heading else [])
    # A row of one layout may be read across two rows of another, so the layout that gives the most wins.
    table: list[Row] = []
    for rows in _layouts(text, heading):
        table = max(_up_to_a_body(rows, text, bool(heading)), table, key=len)
        if body := _body(table):
            unread += [row.text for row in table if _is_doubtful(row)]
            has_armor = any("armor" in row.cells for row in table)
            return body, has_armor, rubbed(text, [row.span for row in table])
    # Names and numbers with no faces may belong to a sentence or to a line of armour.
    table = [row for row in table if "faces" in row.cells or heading]
    unread += [row.text for row in table]
    return (), False, rubbed(text, [row.span for row in table])


def _is_of_locations(heading: Heading, text: str) -> bool:
    words = text[slice(*heading.span)]
    has_points = not {"points", "swapped", "armor", "hp", "faces"}.isdisjoint(heading.keys)
    return has_points and bool(re.search("(?i)loca|d20|/|part|zone", words))


def _layouts(text: str, heading: Heading | None) -> Iterator[Iterable[Row]]:
    """The rows that each possible order of the columns would give."""
    if heading:
        keys, start = heading.keys, heading.span[1]
        # A heading may leave out the faces, or call them the location.
        others = [key for key in keys if key not in ("name", "faces")]
        for order in dict.fromkeys([keys, ("name", "faces", *others), ("faces", "name", *others)]):
            for is_tabbed in {heading.is_tabbed: None, False: None}:
                yield map(row_of, _TABLE.row(order, is_tabbed).finditer(text, start))
    else:
        yield from (map(row_of, _TABLE.row(order, False).finditer(text)) for order in _UNHEADED if "/" in text)
    yield map(_labelled, _LABELLED.finditer(text))


def _labelled(found: re.Match[str]) -> Row:
    cells, end = _TABLE.labelled(found.string, found.end())
    return Row((found.start(), end), one_line(found.string[found.start() : end]), row_of(found).cells | cells)


def _up_to_a_body(rows: Iterable[Row], text: str, is_headed: bool) -> list[Row]:
    """The first rows that look like locations, until they cover the faces of the die."""
    table, faces = [], 0
    for row in rows:
        first, last = _faces(row)
        name = _name(row)
        # An unknown part must begin its line, since a weapon's may end in `SR 7 12/12`.
        is_sure = first and (is_headed or "points" in row.cells) and text[row.span[0] - 1] != " "
        if (is_sure or _kind(name)) and first <= last <= SIDES:
            table.append(_cleaned(row, name))
            faces += last - first + 1 if first else 0
        if faces >= SIDES:
            break
    return table


def _faces(row: Row) -> tuple[int, int]:
    faces = [int(face) for face in re.findall(r"\d+", row.cells.get("faces", ""))] or [0]
    return faces[0], faces[-1]


def _name(row: Row) -> str:
    """A row's name, spelt in full, without the words that it took from the columns on either side."""
    lines = row.cells["name"].split("\n")
    words = re.findall(_WORDS, row.cells["name"])
    spelt = [_SHORT.get(word.lower(), word) for word in words]
    known = [word.isdigit() or meaning(word) <= _KNOWN or meaning(word) == {"quarter"} for word in spelt]
    if "note" in row.cells and known[0]:
        return " ".join(spelt[: [*known, False].index(False)])
    kept = [*reversed(known), False].index(False) or len(re.findall(_WORDS, lines[-1]))
    return " ".join(spelt[-kept:])


def _cleaned(row: Row, name: str) -> Row:
    """The row under its true name, with its armour and its hit points each in a cell."""
    cells = row.cells | {"name": name}
    for pair, keys in (("points", ("armor", "hp")), ("swapped", ("hp", "armor"))):
        cells |= zip(keys, cells[pair].partition("/")[::2], strict=True) if pair in cells else ()
    # Words that `_name` left out, before a name that begins the row, are another column's.
    printed = row.cells["name"]
    extra = len(re.findall(_WORDS, printed)) - len(re.findall(_WORDS, name))
    is_cut = extra > 0 and "note" not in cells and row.text.startswith(one_line(printed))
    skipped = list(re.finditer(_WORDS, printed))[extra].start() if is_cut else 0
    return Row((row.span[0] + skipped, row.span[1]), row.text[skipped:], cells)


def _is_doubtful(row: Row) -> bool:
    """Whether a row has a footnote, a number in an unknown column, a part that no rule knows, or a wound."""
    is_noted = re.search(MARK, row.text) or re.search("[1-9]", row.cells.get("note", ""))
    is_wounded = len(set(re.findall(r"\d+", row.cells.get("hp", "")))) > 1
    return bool(is_noted or not _kind(row.cells["name"]) or is_wounded)


def _kind(name: str) -> PartKind | None:
    words = meaning(name)
    return next((kind for kind, names in _KINDS.items() if any(words >= set(one.split()) for one in names)), None)


def _shape(names: list[str]) -> Shape | None:
    words = set(map(meaning, names))
    return next((shape for shape, body in _USUAL.items() if len(names) == len(body) and words == set(body)), None)


def _body(table: list[Row]) -> Body:
    """The body that the rows make.

    It is empty unless each face of the die strikes one part, but a usual body needs no faces.
    """
    shape = _shape([row.cells["name"] for row in table])
    parts: dict[str, Part] = {}
    for row in table:
        printed = row.cells["name"]
        like = (_USUAL[shape] if shape else _ANY_USUAL).get(meaning(printed))
        faces = (like.first, like.last) if shape and like and "faces" not in row.cells else _faces(row)
        name = like.name if like else kebab(printed)
        name += f"-{faces[0]}" * (name in parts)
        # Of `3/5`, present and full hit points, the sheet holds the last.
        hp, armor = ([*map(int, re.findall(r"\d+", row.cells.get(key, "")))] for key in ("hp", "armor"))
        parts[name] = Part(name, _kind(printed) or "limb", *faces, hp[-1] if hp else None, sum(armor))
    body = tuple(sorted(parts.values(), key=lambda part: part.first))
    covered = [face for part in body for face in range(part.first, part.last + 1)]
    return body if covered == list(range(1, SIDES + 1)) and all(part.hp != 0 for part in body) else ()


def body_keys(body: Body, hit_points: int | None) -> dict[str, Any]:
    """A usual body goes by its name, and any other is written out."""

    def is_usual(part: Part, usual: Part) -> bool:
        hp = part.hp and hit_points and usual_hp(usual, hit_points, BUILTIN)
        return replace(part, armor=0) == replace(usual, hp=hp)

    shape = _shape([part.name for part in body])
    if shape and all(is_usual(part, _USUAL[shape][meaning(part.name)]) for part in body):
        return {} if shape == "humanoid" else {"body": shape}
    return {"body": list(map(_written, body))}


def _written(part: Part) -> dict[str, Any]:
    faces = f"{part.first}-{part.last}" if part.last > part.first else str(part.first)
    return {"name": part.name, "d20": faces, "kind": part.kind} | ({"hp": part.hp} if part.hp else {})
