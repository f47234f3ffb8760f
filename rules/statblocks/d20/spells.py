"""A d20 block's lists of spells, as a sheet holds them, and the spells that its numbers already include."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from meneuse.rules.d20.sheets.spell_lists import (
    CASTER_LEVEL,
    MAX_LENGTH,
    ROW,
    TRAILER,
    caster_in,
    items_of,
    masked,
    spell_lists,
)
from meneuse.rules.names import fold
from meneuse.rules.statblocks.block import Draft
from meneuse.rules.statblocks.d20.abilities import own_text
from meneuse.rules.statblocks.d20.layout import Entry, Field
from meneuse.rules.statblocks.d20.text import folded
from meneuse.tables import DataError

_MOST_LISTS = 12
_LONGEST_LIST = 4_000
_LONGEST_PIECE = 240
_LONGEST_TACTIC = 600
_LONGEST_NAME = 7
# The name of a spell may pass for the label of one of these fields, as `Resist Energy` or `Holy Aura` would.
_LIKE_SPELLS = {"resist", "immune", "weak", "vulnerable", "special", "senses", "space", "odd"}
_UNFINISHED = r"(?:[-,/]|\b(?:of|from|against|the|contre|de|du|des|les?|la))$"
# A line of this shape is a row, even if its lead means nothing to us.
_LIKE_A_ROW = r"[^,.:(]{0,30}\d[^,.:()]{0,20}[-:] ?[^\W\d]"
_END = rf"\.(?= |$)|(?<![^ ])(?=[A-ZÉ])(?:{TRAILER}|Cf\.|See |Voir |Caster level)"
_IN_PROSE = (
    r"(?<![\w-])(?:(?P<like>Spell-? ?[Ll]ike\s[Aa]bilities|Psionics|Pouvoirs\smagiques)(?: \((?:Sp|Mag)\))? ?[:.]"
    r"|(?:[A-Z][a-z]++\s){0,2}Spells\s(?:Known|Prepared)"
    r"|(?:Exemple\sde\s|Liste\sde\s)?[Ss]orts\s[\w' ]{0,30}?(?:connus|préparés))"
)
_CASTS_AS = r"\bas\s(?:an?\s)?(\d\d?)\w\w-\s?level\s(\w+)|(\w+)\sde\sniveau\s(\d\d?)"
_TOLD_AS = {
    True: ("spelllikeabilities", "spelllikeability", "psionics", "pouvoirsmagiques"),
    False: ("spells", "sorts"),
}
_BASE = r"base\sstatistics|(?:statistiques|profil|caracteristiques)\sde\sbase"
_BEFORE = r"before\scombat|avant\sle\scombat"
_CASTS = r"\b(?:casts?|drinks|reads|uses|lance|boit|lit|utilise)\b"
_UNSURE = r"(?i)\b(?:if|si|s'ils?|ally|allies|alliée?s?)\b"
# After one of these, `shield` or `resistance` is a thing and no spell.
_OWNED = r"(?:\b(?:his|her|its|their|a|son|sa|un|spell|light|heavy|steel|wooden)|cloak of|cape de) $"


class PrintedList(NamedTuple):
    """The `lines` that a sheet can read, heading first, and the pieces that are `left`."""

    lines: list[str]
    left: list[str]
    spell_like: bool


def take_lists(entry: Entry) -> tuple[Entry, list[PrintedList]]:
    """The lists among an entry's fields, and the entry without those of which something was read."""
    fields, lists, after = list[Field](), list[PrintedList](), 0
    for place, field in enumerate(entry.fields):
        if place < after:
            continue
        if field.key != "spells" or len(lists) == _MOST_LISTS:
            fields.append(field)
            continue
        end, text, lead = place + 1, f"{field.label} {field.text}", ""
        if entry.name is None:
            while end < len(entry.fields) and _is_a_spell(entry.fields[end], entry.fields[end - 1]):
                end += 1
            last, lead = entry.fields[end - 1], _lead(entry, place)
            stop = entry.text.index(last.text, last.start) + len(last.text) if last.start >= 0 else 0
            text = lead.partition("(")[0] + entry.text[field.start : stop].removesuffix(_lead(entry, end))
        if found := _read(text[:_LONGEST_LIST]):
            if lead and fields:
                fields[-1] = fields[-1]._replace(text=fields[-1].text.removesuffix(lead))
            lists.append(found)
            after = end
        else:
            fields.append(field)
    return entry._replace(fields=fields), lists


def _is_a_spell(field: Field, before: Field) -> bool:
    within = not field.opens or before.text.rstrip().endswith(",") or re.match(r" ?(?:,|\(DC|of )", field.text)
    return bool(within) and field.key in _LIKE_SPELLS and " " not in field.label


def _lead(entry: Entry, place: int) -> str:
    """The words of a heading that come before its label, such as `Cleric`, and so end the field before."""
    if not 0 < place < len(entry.fields) or entry.fields[place].key != "spells":
        return ""
    before = entry.fields[place - 1].text[-60:]
    if own_line := re.search(r"\n *((?:[^\W\d][-\w']* +){1,4}(?:\([^()\n]*\) )?)\Z", before):
        return own_line[1]
    named = re.search(r"(?:Typical |Arcane )?[A-Z][a-z]+ \Z", before)
    return named[0] if named and caster_in(named[0]) else ""


def _pieces(text: str) -> Iterator[str]:
    """The heading, each row and each stray line, however they were wrapped or run together."""
    lines, depth = list[list[str]](), 0
    for printed in text.split("\n"):
        line = re.sub(r"^\((\d+/\w+)\)(?= ?-)", r"\1", " ".join(printed.split()))
        last = lines[-1][-1] if lines else ""
        opened = depth > 0 or re.search(_UNFINISHED, last[-9:])
        if not line or (line.isdigit() and not opened):
            continue
        # Where every name has capitals, only a stop shows that a row is over.
        titled = lines and re.match(f"{ROW}[A-Z]", masked(lines[-1][0][:60])) and not last.endswith((".", ";"))
        more = titled or re.match(r"[-+a-zà-ÿ(),;:]|[IVX]+D?\b|[^,(]{0,30}(?:,|\(D[CD])", line)
        if lines and (opened or (more and not re.match(_LIKE_A_ROW, line))) and not re.match(ROW, masked(line)):
            lines[-1].append(line)
        else:
            lines.append([line])
            depth = 0
        depth += line.count("(") - line.count(")")
    for line in map(" ".join, lines):
        starts = (found.start() for found in re.finditer(rf"(?<![^ ;:,.)]){ROW}", masked(line)))
        yield from (line[start:end] for start, end in pairwise([0, *starts, len(line)]) if start < end)


def _reads(*lines: str) -> bool:
    try:
        return bool(spell_lists("\n".join(lines)))
    except DataError:
        return False


def _read(text: str, level: str = "") -> PrintedList | None:
    """Nothing if no spell of it can be read. `level` is the caster level that the prose before it gives."""
    first, *pieces = [*_pieces(text)] or [""]
    heading, rows, rest = first.strip(" :.-,;"), list[tuple[str, str]](), list[str]()
    for piece in pieces:
        if row := re.match(ROW, mask := masked(piece)):
            end = re.compile(_END).search(mask, row.end())
            stop = end.start() if end else len(piece)
            rows.append((piece[: row.end()].rstrip(" :-"), piece[row.end() : stop].strip(" ,;")))
            piece = piece[stop:]
        rest += filter(None, [piece.strip(" .;")])
    if trailing := next(filter(None, (re.match(f"(?:Effective )?{CASTER_LEVEL}", own) for own in rest)), None):
        level = trailing[trailing.lastindex or 0]
    heading += ")" * (heading.count("(") > heading.count(")"))
    if level and not re.search(CASTER_LEVEL, heading):
        own = f"{'NLS' if re.search('(?i)sorts|pouvoirs', heading) else 'CL'} {level}"
        heading = f"{heading[:-1]}; {own})" if heading.endswith(")") else f"{heading} ({own})"
    if not rows or len(heading) > _LONGEST_PIECE:
        return None
    lines, left = [f"{lead}: {spells}" for lead, spells in rows], list[str]()
    if not _reads(heading, *lines):
        lines = []
        for lead, spells in rows:
            every = {item: _reads(heading, f"{lead}: {item}") for item in items_of(spells)}
            good, bad = ([item for item in items_of(spells) if every[item] == kept] for kept in (True, False))
            lines += [f"{lead}: {', '.join(good)}"] * bool(good)
            left += [f"{lead}: {', '.join(bad)}"] * bool(bad)
        if not _reads(heading, *lines):
            return None
    left += [own for own in rest if re.match(_LIKE_A_ROW, own) and not re.match(_END, own)]
    trailers = [own for own in rest if re.match(TRAILER, own) and len(own) <= _LONGEST_PIECE and "save DC" not in own]
    title = heading.partition("(")[0].strip()
    spell_like = spell_lists("\n".join([heading, *lines]))[0].kind == "spell-like"
    return PrintedList([heading, *lines, *trailers], [f"{title} {own}"[:_LONGEST_PIECE] for own in left], spell_like)


def _in_prose(text: str) -> Iterator[tuple[bool, PrintedList | None]]:
    """The lists under a table of the 3.5 SRD, each with whether it is of spell-like abilities."""
    headings = [*re.finditer(_IN_PROSE, text)][:_MOST_LISTS]
    for found, stop in zip(headings, [*(one.start() for one in headings[1:]), len(text)], strict=False):
        own = text[found.end() : stop][:_LONGEST_LIST]
        heading = "Spell-Like Abilities" if found["like"] == "Psionics" else found["like"] or found[0]
        # The list is one sentence, and those that give its caster level, its DCs and its domains follow.
        end = re.search(rf"(?:\.(?=\s|$)|\n(?=[A-Z][^\n:,]{{0,40}}:))(?!\s*+(?:{ROW}))|\Z", masked(own))
        stop, own = end.end() if end else len(own), own.replace("\n", " ")
        after = re.match(
            rf"(?:\s*+(?:(?:Effective )?{CASTER_LEVEL}|Caster level|{TRAILER}|Le DD)[^.]*+\.?)*+", own[stop:]
        )
        stop += after.end() if after else 0
        before = "" if found["like"] else text[max(0, found.start() - _LONGEST_TACTIC) : found.start()]
        *_, casts = ("", "", "", ""), *(one for one in re.findall(_CASTS_AS, before) if caster_in(one[1] or one[2]))
        if casts[1] and not caster_in(heading):
            heading = heading.replace("Spells", f"{casts[1].capitalize()} Spells")
        printed = _read(" ".join(f"{heading} {own[:stop]}".split()), casts[0] or casts[3])
        more = re.match(r"\s*+(?![^.:]{0,40}:)([^.]*+)", own[stop:])
        if printed and more and re.search(r"abilit|\bper\s|\bonce\s|pouvoir|\bfois\s", folded(more[1])):
            printed.left.append(f"{heading}: {' '.join(more[1].split())}"[:_LONGEST_PIECE])
        yield bool(found["like"]), printed


def read_spells(entry: Entry, lists: list[PrintedList], drafts: Sequence[Draft], names: Mapping[str, str]) -> None:
    """Give each creature its lists. `names` has the folded name of every spell that has a rule."""
    for draft, own in zip(drafts, _shared_out(entry, drafts) if entry.table else [lists], strict=True):
        lines = [line for printed in own for line in printed.lines]
        if len(text := "\n".join(lines)) > MAX_LENGTH or (lines and not _reads(text)):
            draft.unread += [printed.lines[0] for printed in own]
            continue
        read = {name for printed in own for name in _TOLD_AS[printed.spell_like]}
        draft.unread = [piece for piece in draft.unread if fold(piece) not in read]
        draft.unread += [piece for printed in own for piece in printed.left]
        listed = [spell for one in spell_lists(text) for spell in one.spells]
        active = _included(entry, {fold(spell.name) for spell in listed}, names)
        active += [spell.name for spell in listed if spell.constant or spell.cast]
        once = list({fold(name): name for name in active}.values())
        draft.keys |= {key: value for key, value in (("spells", text), ("active_spells", once)) if value}


def _shared_out(entry: Entry, drafts: Sequence[Draft]) -> list[list[PrintedList]]:
    """A list is surely a creature's if it is the first of its kind under a table of one, or else the only one of its
    kind, which no other column claims."""
    alone, own = len(drafts) == 1, [list[PrintedList]() for _ in drafts]
    found = [*_in_prose(own_text(entry) if alone else entry.text)]
    for spell_like, told in _TOLD_AS.items():
        lists = [printed for kind, printed in found if kind == spell_like]
        owners = [place for place, draft in enumerate(drafts) if any(fold(piece) in told for piece in draft.unread)]
        if len(owners) == 1 and lists and lists[0] and (alone or len(lists) == 1):
            own[owners[0]].append(lists[0])
    return own


def _included(entry: Entry, listed: set[str], names: Mapping[str, str]) -> list[str]:
    """The spells without which a block gives its base statistics, or else those that it casts before a fight."""
    asides = " ".join(f"{field.label} {field.text}" for field in entry.fields if field.key == "aside")
    text = " ".join((asides if entry.name else own_text(entry)).split())
    if not (base := re.search(_BASE, plain := folded(text))):
        return []
    without = re.split(r"(?i)\d|statistics (?:are|change)", text[base.end() :][:_LONGEST_TACTIC])[0]
    if (found := _named(without, listed, names)) or not (before := re.search(_BEFORE, plain)):
        return found
    prose = re.split(f"During Combat|Pendant le combat|Moral|(?i:{_BASE})", text[before.end() :][:_LONGEST_TACTIC])[0]
    # What it may cast, or casts on another, is not in its own numbers.
    sure = (own for own in prose.split(".") if re.search(_CASTS, own) and not re.search(_UNSURE, own))
    return _named(".".join(sure), listed, names)


def _named(prose: str, listed: set[str], names: Mapping[str, str]) -> list[str]:
    """The longest name wins, so that `shield of faith` is not `shield`."""
    words, found, done = [*re.finditer(r"[^\W\d]+", prose)], [], 0
    for place, word in enumerate(words):
        spans = (prose[word.start() : last.end()] for last in reversed(words[place : place + _LONGEST_NAME]))
        name = next((own for own in spans if "," not in own and (fold(own) in listed or fold(own) in names)), None)
        if name and word.start() >= done:
            done = word.start() + len(name)
            is_a_thing = " " not in name and re.search(_OWNED, prose[max(0, word.start() - 10) : word.start()])
            found += [name] * (not is_a_thing)
    return found
