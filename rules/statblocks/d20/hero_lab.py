"""Hero Lab's files: a portfolio, which is an archive of stat blocks, and the XML that it exports."""

import io
import re
from collections.abc import Callable, Iterator
from operator import itemgetter
from typing import TYPE_CHECKING

from meneuse.rules.d20.sheets.creature_names import MANEUVERS, immunity_id
from meneuse.rules.statblocks.d20.keyed import keyed_entry
from meneuse.rules.statblocks.d20.layout import Entry
from meneuse.tables import DataError
from meneuse.tables.files import MAX_FILE_BYTES

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

_XML = re.compile(
    r"\s*+(?:<\?xml[^<>]*+>\s*+)?(?:<!(?:--|(?i:doctype document)|ENTITY)[^<>]*+>?[\s\]>]*+)*+<document\b"
)
# Each row has a field's key, its label, and the element and attribute that hold its text.
_NUMBERS = (
    ("cr", "CR", "challengerating", "text"),
    ("alignment", "", "alignment", "name"),
    ("init", "Init", "initiative", "total"),
    ("hp", "hp", "health", "hitpoints"),
    ("dice", "HD", "health", "hitdice"),
    ("bab", "Base Atk", "attack", "baseattack"),
)
_SPECIALS = (
    ("senses", "Senses", "senses"),
    ("special", "Aura", "auras"),
    ("defensive", "", "health"),
    ("defensive", "Defensive Abilities", "defensive"),
    ("dr", "DR", "damagereduction"),
    ("immune", "Immune", "immunities"),
    ("resist", "Resist", "resistances"),
    ("weak", "Weaknesses", "weaknesses"),
    ("special", "Special Attacks", "attack"),
    ("qualities", "SQ", "otherspecials"),
)
_SPELLS = {"spellsknown": "Spells Known", "spellsmemorized": "Spells Prepared"}
_CASTING = {"CL": "casterlevel", "concentration": "concentrationcheck"}
_BONUSES = {"armor": "armor", "shield": "shield", "natural": "natural", "deflect": "deflection", "dodge": "dodge"}


def is_archive(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def portfolio(data: bytes) -> list[bytes]:
    """Unpack each character once, in memory. Its text is preferred, since that says best which attacks go together."""
    import zipfile
    import zlib

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = archive.infolist()
            if sum(member.file_size for member in members) > MAX_FILE_BYTES:
                raise DataError("unpacks-too-large", limit=MAX_FILE_BYTES)
            for folder in ("text", "xml", "html"):
                name = re.compile(rf"(?i)(?:^|/)statblocks_{folder}[/\\](\d{{0,9}})(?!\.)[^/\\]+$")
                numbered = [(int(found[1] or 0), one) for one in members if (found := name.search(one.filename))]
                # Other methods would unpack a member whole, whatever size it claims.
                if any(one.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for _, one in numbered):
                    raise DataError("bad-archive")
                if numbered:
                    return [archive.open(one).read(one.file_size + 1) for _, one in sorted(numbered, key=itemgetter(0))]
    except DataError:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError) as error:
        raise DataError("bad-archive") from error
    raise DataError("no-portfolio")


def is_xml(text: str) -> bool:
    return bool(_XML.match(text))


def from_xml(text: str) -> Iterator[str | Entry]:
    """An export has its characters key by key. An old portfolio is XML too, and has their printed blocks."""
    from xml.etree import ElementTree

    # Hero Lab declares no entity, and a few of them can stand for any amount of text.
    if "<!ENTITY" in text:
        raise DataError("xml-entities")
    try:
        root = ElementTree.fromstring(text.lstrip())
    except ElementTree.ParseError as error:
        skipped = text[: len(text) - len(text.lstrip())].count("\n")
        raise DataError("bad-xml", line=skipped + error.position[0]) from error
    fighters = (one for one in root.iter("character") if one.find("armorclass") is not None)
    yield from (f"# {(one.text or '').lstrip()}" for one in root.iter("statblock"))
    yield from map(_entry, fighters)


def _entry(character: "Element") -> Entry:
    types = character.findall("types/type[@active='yes']") or character.findall("types/type")
    subtypes = ", ".join(one.get("name", "") for one in character.findall("subtypes/subtype"))
    kind = f"{_at(character, 'size', 'name')} {types[0].get('name', '') if types else ''}"
    return keyed_entry(character.get("name", ""), f"{kind} ({subtypes})" if subtypes else kind, _fields(character))


def _at(element: "Element", path: str, attribute: str) -> str:
    found = element.find(path)
    return "" if found is None else found.get(attribute, "")


def _fields(character: "Element") -> Iterator[tuple[str, str, str]]:
    def listed(path: str, worded: Callable[["Element"], str], joint: str = ", ") -> str:
        return joint.join(filter(None, map(worded, character.findall(path))))

    yield from ((key, label, _at(character, path, name)) for key, label, path, name in _NUMBERS)
    if speed := _at(character, "movement/speed", "value"):
        yield "speed", "Speed", f"{speed} ft."
    ac, touch, flat = (_at(character, "armorclass", name) for name in ("ac", "touch", "flatfooted"))
    held = ((_at(character, "armorclass", f"from{name}"), kind) for name, kind in _BONUSES.items())
    yield "ac", "AC", f"{ac}, touch {touch}, flat-footed {flat} ({', '.join(' '.join(one) for one in held if one[0])})"
    yield "saves", "", listed("saves/save", lambda one: f"{one.get('abbr', '')} {one.get('save', '')}")
    for key, label, path in _SPECIALS:
        yield key, label, listed(f"{path}/special", _special)
    yield "melee", "Melee", _routines(character.findall("melee/weapon"), ".")
    yield "ranged", "Ranged", _routines(character.findall("ranged/weapon"), "rangedattack")
    yield "spells", "Spell-Like Abilities", listed("spelllike/special", _spell_like, "; ")
    yield from _spells(character)
    yield "scores", "", listed("attributes/attribute", lambda one: f"{one.get('name')} {_score(one)}")
    yield from ((key, key.upper(), _maneuvers(character, key)) for key in ("cmb", "cmd"))
    yield "other", "Feats", listed("feats/feat", lambda one: one.get("name", "").partition(" -")[0].partition(" +")[0])
    skills = (one for one in character.findall("skills/skill") if one.get("usable") != "no")
    yield "skills", "Skills", ", ".join(f"{one.get('name')} +{one.get('value')}".replace("+-", "-") for one in skills)
    for path in ("armorclass", "saves/*", "initiative", "maneuvers", "attack", "melee/weapon", "ranged/weapon"):
        yield "odd", "", listed(f"{path}/situationalmodifiers", lambda one: one.get("text", ""), "; ")


def _special(special: "Element") -> str:
    name = re.sub(r" \((?:Ex|Su|Sp)\)$", "", special.get("shortname") or special.get("name", ""))
    return re.sub(r"^(?:Damage Reduction \((.*)\)|Energy Resistance, (.*))$", r"\1\2", name)


def _spell_like(special: "Element") -> str:
    """Its rate is in its name, as in `Darkness (1/day) (Sp)`."""
    name = special.get("name", "").removesuffix(" (Sp)")
    rate = re.search(r"(?i)(?:, |(?<=\())(\d{1,3}/\w+|at will|constant)(?=\))", name)
    return f"{rate[1]}: {name.replace(rate[0], '').replace(' ()', '')}" if rate else f"?: {name}"


def _spells(character: "Element") -> Iterator[tuple[str, str, str]]:
    """A list for each class. An archetype follows the name of a class in brackets, but not in its spells."""
    classes, books = (
        {one.get("name", "").partition(" (")[0]: one for one in character.findall(path)}
        for path in ("classes/class", "spellclasses/spellclass")
    )
    for path, label in _SPELLS.items():
        lists: dict[str, dict[str, list[str]]] = {}
        for spell in character.findall(f"{path}/spell"):
            name = spell.get("name", "") + (f" (DC {dc})" if (dc := spell.get("dc")) else "")
            lists.setdefault(spell.get("class", "").partition(" (")[0], {}).setdefault(
                spell.get("level", ""), []
            ).append(name)
        for caster, levels in lists.items():
            own = classes[caster].attrib if caster in classes else {}
            figures = (f"{word} {own[key]}" for word, key in _CASTING.items() if own.get(key))
            slots = {
                one.get("level"): " (at will)" if one.get("unlimited") == "yes" else f" ({one.get('maxcasts')}/day)"
                for one in books.get(caster, ())
                if one.get("unlimited") == "yes" or path == "spellsknown"
            }
            rows = (f"{level}{slots.get(level, '')}: {', '.join(levels[level])}" for level in sorted(levels)[::-1])
            yield "spells", f"{caster} {label}".strip(), f"({'; '.join(figures)}) {'; '.join(rows)}".removeprefix("()")


def _score(attribute: "Element") -> str:
    """A score that is lacking has a dash for its text, and 0 or 10 for its value."""
    text = _at(attribute, "attrvalue", "text")
    return "-" if text and not any(map(str.isdigit, text)) else _at(attribute, "attrvalue", "modified") or text


def _maneuvers(character: "Element", key: str) -> str:
    usual = _at(character, "maneuvers", key)
    figures = ((one.get("name", ""), one.get(key, usual)) for one in character.findall("maneuvers/maneuvertype"))
    others = [
        f"immune to {name}" if figure == "Immune" else f"{figure} {name}"
        for name, figure in figures
        if figure != usual and immunity_id(name) in MANEUVERS
    ]
    return f"{usual} ({', '.join(others)})" if others else usual


def _routines(weapons: list["Element"], rolled_in: str) -> str:
    """What is in hand strikes together, and so do natural weapons. Any other weapon is a routine of its own."""
    routines: dict[tuple[int, int], list[str]] = {}
    for place, weapon in enumerate(weapons):
        name, bonuses = weapon.get("name", ""), _at(weapon, rolled_in, "attack") or weapon.get("attack", "")
        if counted := re.search(r" [x×](\d\d?)\b", f"{name} {bonuses}"):
            name, bonuses = f"{counted[1]} {name.replace(counted[0], '')}", bonuses.replace(counted[0], "")
        in_hand = weapon.get("equipped") in ("mainhand", "offhand", "bothhands")
        natural = weapon.get("useradded") == "no" and "unarmed" not in name.lower() and rolled_in == "."
        critical = weapon.get("crit", "")
        damage = weapon.get("damage", "") + (f"/{critical}" if any(map(str.isdigit, critical)) else "")
        routine = routines.setdefault((0, 0) if in_hand else (1, 0) if natural else (2, place), [])
        routine.insert(0 if weapon.get("equipped") == "mainhand" else len(routine), f"{name} {bonuses} ({damage})")
    return " or ".join(dict.fromkeys(" and ".join(routines[key]) for key in sorted(routines)))
