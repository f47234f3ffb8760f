"""Lists of spells as the books print them, in English or French: a heading, then `2nd (4/day)—web (DC 15), blur`."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from meneuse.rules.names import fold, words_of
from meneuse.rules.printed import plain
from meneuse.tables import DataError

MAX_LENGTH = 10_000

Metamagic = Literal["quickened", "empowered", "maximized", "extended", "silent", "stilled", "enlarged", "widened"]
Kind = Literal["prepared", "known", "spell-like"]


class Listed(Struct, frozen=True):
    """One spell of a list. `level` is that of its slot, and `cast` counts the copies marked as already cast.

    `uses` are its copies if it is prepared, the slots of its level if it is known, and else its uses in a `period`.
    With none, it is unlimited.
    """

    name: str
    metamagic: tuple[Metamagic, ...] = ()
    level: int | None = None
    uses: int | None = None
    period: str = "day"
    dc: int | None = None
    caster_level: int | None = None
    domain: bool = False
    constant: bool = False
    cast: int = 0
    note: str = ""


class SpellList(Struct, frozen=True):
    """`caster` is the class that its heading names, or `domain`, `bloodline` or `school`. `level` is a caster level."""

    kind: Kind
    caster: str | None
    level: int | None
    concentration: int | None
    touch: int | None
    ranged_touch: int | None
    spells: tuple[Listed, ...]


# Each kind of metamagic has the levels that it adds to a slot, its English adjective and its French feat.
_METAMAGIC: dict[Metamagic, tuple[int, str, str]] = {
    "quickened": (4, "quickened", "incantation rapide"),
    "empowered": (2, "empowered", "extension d'effet"),
    "maximized": (3, "maximi[sz]ed", "quintessence(?: des sorts)?"),
    "extended": (1, "extended", "extension de dur[ée]e"),
    "silent": (1, "silent(?! image| table)", "incantation silencieuse"),
    "stilled": (1, "still(?:ed)?", "incantation statique"),
    "enlarged": (1, "enlarged", "extension de port[ée]e"),
    "widened": (3, "widened", "extension de zone(?: d'effet)?"),
}
_METAMAGIC_STEMS = ("ed ", "ed)", "silent", "still", "incantation", "extension", "quintessence")
# The first word of each row is its id. A kind of power comes before the class that has it.
_CASTERS = (
    "domain domaine", "bloodline lignage", "school ecole",
    "wizard magicien magicienne abjurer abjurateur conjurer invocateur diviner devin enchanter enchanteur evoker"
    " evocateur illusionist illusionniste necromancer necromancien transmuter transmutateur universalist",
    "sorcerer sorceress ensorceleur ensorceleuse", "cleric pretre pretresse", "druid druide druidesse", "bard barde",
    "paladin", "antipaladin", "ranger rodeur rodeuse", "witch sorciere sorcier", "oracle", "magus", "adept adepte",
    "inquisitor inquisiteur inquisitrice", "summoner conjurateur", "alchemist alchimiste", "arcanist arcaniste",
    "shaman chaman", "warpriest", "bloodrager sanguin", "skald scalde", "hunter chasseur", "investigator enqueteur",
    "psychic psychique psychiste", "mesmerist hypnotiseur", "occultist occultiste", "spiritualist spirite", "medium",
    "assassin", "blackguard",
)  # fmt: skip
_PERIODS = ("day d jour j", "week semaine", "hour h heure", "month mois", "year an annee", "minute min", "round rd")
_TITLES: dict[Kind | None, str] = {
    "spell-like": "spelllike pouvoirmagique pouvoirsmagique",
    "known": "known connu",
    "prepared": "prepar memori",
    None: "spell sort extract extrait",
}
_COPIES = {"one": 1, "un": 1, "two": 2, "deux": 2, "three": 3, "trois": 3}
_DEGREES = ("greater", "lesser", "mass", "communal", "major", "minor", "improved")

_ORDINAL = r"(?:st|nd|rd|th|[èei]{1,2}me|[èe]?re|er|e)?"
_USES = r"(?P<uses>[0-9]{1,3})(?: ?x| times?| fois)? ?(?:/|per |par |a ) ?(?P<period>[^\W\d]+)(?: each| chacun)?"
_AT_WILL = r"at[- ]will|[àa] volont[ée]"
# The patterns read a masked text, of the same length as the real one, whose brackets are filled with `_`.
ROW = (
    rf"(?i:(?:(?P<constant>constante?s?|continuous|always active|permanent|en permanence)|{_AT_WILL}|{_USES}"
    rf"|(?:level |niveau |niv\.? ?)?(?P<level>[0-9]){_ORDINAL}(?:[- ]level| niveau)?"
    r"|(?P<zero>cantrips|orisons|oraisons|tours de magie)) ?(?P<slots>\(_*\))? ?[-:]+(?!level) ?)"
)
TRAILER = (
    r"(?i:(?:\* ?|[DMS]\b:? ?)(?:domain|sort|mythic|spirit)|\*|(?:(?:opposition|prohibited|opposed) schools?"
    r"|[ée]coles? (?:d'opposition|oppos[ée]es?|interdites?)|domaine?s?|bloodline|lignage|mystery|myst[èe]re|patron"
    r"|protecteur|deity|divinit[ée]|the save DCs?)\b)"
)
CASTER_LEVEL = (
    r"(?i:\b(?:CL|NLS|caster level|niveau de lanceur(?: de sorts?)?) ?:? ?([0-9]{1,2})(?![0-9])"
    r"|niveau ([0-9]{1,2}) de lanceur)"
)
_MARK = r"(?:[BDMS]|APG|ACG|ARG|U[CIMW]|OA|HA|ISWG|ISM|MA|Md[A-Z][-A-Za-z]*)"
_MARKS = rf"(?:(?<=[a-zà-ÿ])(?:[A-Z]{{1,5}}|[0-9]er?)|(?<![^ IVXa-zà-ÿ]){_MARK}|[*†‡ᴰ]|\^\w+\^?) ?$"


class _Row(Struct, frozen=True):
    """One level of a list, or one rate of use. `uses` are those that the row itself prints."""

    text: str
    level: int | None
    uses: int | None
    period: str
    constant: bool
    at_will: bool
    spells: list[str]


class _Printed(Struct):
    """A list that is still gathering its rows. Its `kind` is the one that its heading gives."""

    heading: str = ""
    kind: Kind | None = None
    rows: list[_Row] = []

    def takes(self, row: _Row) -> bool:
        if not self.rows and not self.kind:
            return True
        return (row.level is None) == (self.rows[0].level is None if self.rows else self.kind == "spell-like")


@lru_cache(maxsize=256)
def spell_lists(text: str) -> tuple[SpellList, ...]:
    if len(text) > MAX_LENGTH:
        raise DataError("long-spells", limit=MAX_LENGTH)
    lists = [_Printed()]
    for line in plain(text).splitlines():
        _read_line(" ".join(line.split()), lists)
    starred = bool(re.search(r"(?i)\* ?(?:domain|sort de domaine)", text))
    return tuple(_spell_list(printed, starred=starred) for printed in lists if printed.rows)


def levels_added(metamagic: tuple[Metamagic, ...]) -> int:
    return sum(_METAMAGIC[name][0] for name in metamagic)


def masked(text: str) -> str:
    """The text with `_` for all that its brackets hold. Square brackets become round."""
    parts, depth = [], 0
    for part in re.split(r"([][()])", text):
        opens, closes = part in ("(", "["), depth > 0 and part in (")", "]")
        depth -= closes
        parts.append("_" * len(part) if depth else "(" if opens else ")" if closes else part)
        depth += opens
    return "".join(parts)


def _split(text: str, bound: str) -> Iterator[tuple[str, str]]:
    """Each part between the bounds that no bracket holds, after the bound before it."""
    start, before = 0, ""
    for found in re.finditer(f"{bound}|$", masked(text)):
        if part := text[start : found.start()].strip():
            yield before, part
        start, before = found.end(), found[0]


def _fault(text: str, like: str = "3rd: fireball (2, DC 16), haste") -> DataError:
    return DataError("bad-action", found=text[:200], like=like)


def _read_line(line: str, lists: list[_Printed]) -> None:
    """D&D 3.5 prints a whole list on one line, with its caster level last."""
    within_row = False
    for before, part in _split(re.sub(r"^[-•] ", "", line), r";|(?<![Nn]iv)\.(?= |$)"):
        mask = masked(part)
        if not re.match(ROW, mask) and (heading := _heading(part, mask)):
            lists.append(heading)
            part, mask = (text[len(heading.heading) :].lstrip(":- ") for text in (part, mask))
            within_row = False
        if lead := re.match(ROW, mask):
            row, within_row = _row(part, lead), True
            if not lists[-1].takes(row):
                lists.append(_Printed())
            lists[-1].rows.append(row)
        elif re.match(CASTER_LEVEL, part) or part.lower().startswith("concentration"):
            lists[-1].heading += f"; {part}"
        elif re.match(TRAILER, part):
            return
        elif within_row and before == ";":
            lists[-1].rows[-1].spells.append(part)
        elif part:
            raise _fault(line)


def _heading(part: str, mask: str) -> _Printed | None:
    """The list that a text opens, if it begins with a heading."""
    found = re.match(r"((?:[^\W\d]|[-' ])++)(?:\(_*+\)? ?|,? ?(?:CL|NLS|[Cc]oncentration)? ?[-+]?[0-9]+\w* ?)*+", mask)
    if not found or mask[found.end() : found.end() + 1] not in ("", ":", "-"):
        return None
    title = fold(found[1])
    kinds = [kind for kind, stems in _TITLES.items() if any(stem in title for stem in stems.split())]
    if not any(kinds) and (re.match(TRAILER, part) or not (kinds or caster_in(found[1]))):
        return None
    return _Printed(part[: found.end()], kinds[0] if kinds else None)


def caster_in(title: str) -> str | None:
    words = {spelling for word in words_of(title) for spelling in (word, word.removesuffix("s"))}
    return next((row.split()[0] for row in _CASTERS if words.intersection(row.split())), None)


def _row(text: str, lead: re.Match[str]) -> _Row:
    level = 0 if lead["zero"] else int(lead["level"]) if lead["level"] else None
    slots = text[slice(*lead.span("slots"))][1:-1].strip()
    slots += "/day" if slots.isdigit() else ""
    rate = lead if level is None else re.match(_USES, slots, re.IGNORECASE)
    uses, word = (int(rate["uses"]), fold(rate["period"])) if rate and rate["uses"] else (None, "day")
    period = next((row.split()[0] for row in _PERIODS if word in row.split()), None)
    at_will = bool(re.match(_AT_WILL, slots, re.IGNORECASE))
    if period is None or (slots and (level is None or not (rate or at_will))):
        raise _fault(text, "3/day: blur, fear (DC 16)" if level is None else "2nd (4/day): blur, web (DC 15)")
    return _Row(text, level, uses, period, bool(lead["constant"]), at_will, [text[lead.end() :]])


def _number(pattern: str, text: str) -> int | None:
    found = re.search(pattern, text, re.IGNORECASE)
    return int(found[found.lastindex or 0].replace(" ", "")) if found else None


def _touch(heading: str, mode: str) -> int | None:
    parts = (part for part in re.split("[,;()]", heading.lower()) if "touch" in part or "contact" in part)
    own = (part for part in parts if ("ranged" in part or "distance" in part) == (mode == "ranged"))
    return _number(r"([-+] ?[0-9]{1,3})", next(own, ""))


def _slots(printed: _Printed) -> dict[int, int]:
    """Those of 3.5's `(6/4+1; …)`, which begin at level 0 unless the class has none."""
    if not (found := re.search(r"(?i)\((?:cast )?((?:[0-9]{1,2}(?:\+1)?/?){1,10}+) ?[;,)]", printed.heading)):
        return {}
    counts = [sum(map(int, count.split("+"))) for count in re.findall(r"[0-9]{1,2}(?:\+1)?", found[1])]
    levels = [row.level or 0 for row in printed.rows]
    return dict(enumerate(counts, start=int(min(levels) > 0 and max(levels) == len(counts))))


def _spell_list(printed: _Printed, *, starred: bool) -> SpellList:
    heading, rows, slots = printed.heading, printed.rows, _slots(printed)
    caster = caster_in(heading.partition("(")[0])
    kind = printed.kind or ("known" if any(row.uses is not None and row.level for row in rows) else "prepared")
    # An arcanist prepares which spells she knows for the day.
    kind = "spell-like" if rows[0].level is None else "known" if caster == "arcanist" else kind
    base = _number(r"(?:DC|DD)[a-z =:]{0,24}([0-9]{1,2}) ?\+ ?(?:spell|niveau)", heading)
    spells = []
    for row in rows:
        uses = row.uses if row.uses is not None or row.level is None else slots.get(row.level)
        items = items_of(", ".join(row.spells))
        own = [_listed(item, row, starred=kind == "prepared" and (starred or bool(slots))) for item in items]
        unlimited = row.at_will or (row.level == 0 and uses is None and all(one.uses == 1 for one in own))
        if kind == "known" and uses is None and row.level and not unlimited:
            raise _fault(row.text, "2nd (4/day): blur, web (DC 15)")
        for one in own:
            dc = one.dc
            if dc is None and base is not None and row.level is not None:
                dc = base + row.level - levels_added(one.metamagic)
            spells.append(replace(one, dc=dc, uses=None if unlimited else one.uses if kind == "prepared" else uses))
    level, concentration = _number(CASTER_LEVEL, heading), _number(r"concentration ?:? ?([-+]? ?[0-9]{1,3})", heading)
    touches = _touch(heading, "melee"), _touch(heading, "ranged")
    return SpellList(kind, caster, level, concentration, *touches, tuple(spells))


def items_of(text: str) -> list[str]:
    """A comma may also come before a mark or a degree, and books forget it after a bracket."""
    items: list[str] = []
    forgotten = r"(?<=\)) (?!(?:or|ou|à|a|en|avec) |x ?[0-9])(?=[a-zà-ÿ])"
    for _, item in _split(text, f"[,;]|{forgotten}"):
        degree, _, rest = item.partition(" ")
        if items and degree.lower() in _DEGREES and rest[:1] in ("", "("):
            items[-1] += f" ({degree}) {rest}".rstrip()
        elif items and re.match(rf"{_MARK}(?: ?\(|$)", item):
            items[-1] += f" {item}"
        else:
            items.append(re.sub("^(?:and|et) ", "", item))
    return items


def _less_metamagic(text: str) -> tuple[str, tuple[Metamagic, ...]]:
    found = []
    for kind, (_, english, french) in _METAMAGIC.items() if any(s in text.lower() for s in _METAMAGIC_STEMS) else ():
        either = rf"(?i)\b{english}\b|(?:\b(?:et|[àa]|en|avec) ){{0,2}}\b{french}(?: de | d'| sur )?"
        text, count = re.subn(either, "", text)
        found += [kind] * bool(count)
    return text, tuple(found)


def _listed(item: str, row: _Row, *, starred: bool) -> Listed:
    """Its `uses` are its copies, whatever the kind of its list."""
    item, metamagic = _less_metamagic(item)
    mask = masked(item)
    parts = [part for one in re.finditer(r"\((_*)\)", mask) for _, part in _split(item[slice(*one.span(1))], "[,;] ?")]
    name, marks = " ".join(re.sub(r"\(_*\)", " ", mask).split()), list[str]()
    # Copies and a power's numbers may also stand outside brackets: `2x bless`, `bless x2`, `resistant touch +2`.
    if loose := re.search(r"^[0-9]{1,2} ?x ?| (?:x ?[0-9]{1,2}|[-+]?[0-9]{1,2}d[0-9].*|[-+][0-9]{1,2})$", name):
        name, parts = name.replace(loose[0], ""), [loose[0].strip(), *parts]
    while len(marks) < 4 and (mark := re.search(_MARKS, name)):
        name, marks = name[: mark.start()].rstrip(), [*marks, mark[0].strip("^ ")]
    if not re.fullmatch(r"[^\W\d_](?:[^\W_]|[-' /&]){0,79}", name) or re.search(r" -|- |[0-9][a-z]{0,3} ?[-/]", name):
        raise _fault(row.text)
    domain = bool({"D", "ᴰ", *"*" * starred}.intersection(marks))
    one, notes = Listed(name, metamagic, row.level, 1, row.period, domain=domain, constant=row.constant), []
    for part in parts:
        if copies := re.fullmatch(r"x? ?([0-9]{1,2}) ?x?", part):
            one = replace(one, uses=int(copies[1]))
        elif dc := re.fullmatch(r"(?i)(?:\w+ )?(?:DC|DD) ?([0-9]{1,3})\*?", part):
            one = replace(one, dc=int(dc[1]))
        elif level := re.fullmatch(CASTER_LEVEL + _ORDINAL, part):
            one = replace(one, caster_level=int(level[1] or level[2]))
        elif cast := re.fullmatch(r"(?i)(?:(\w{1,5}) )?(?:already cast|d[ée]j[àa] lanc[ée]e?s?)", part):
            count = (cast[1] or "1").lower()
            one = replace(one, cast=int(count) if count.isdecimal() else _COPIES.get(count, one.uses or 1))
        elif part.lower() in _DEGREES:
            one = replace(one, name=f"{part.lower()} {one.name}")
        elif part == "D":
            one = replace(one, domain=True)
        else:
            notes.append(part)
    return replace(one, note=", ".join(notes))
