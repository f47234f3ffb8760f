"""The facts in an ability's brackets or in a sentence of its prose, in English or French.

Each word must belong to a clause, name a weapon or a condition, or be known to say nothing. A single other word may
change the whole meaning, so the text is then not understood.
"""

import re
from collections.abc import Callable, Collection
from functools import cache, lru_cache
from typing import Any

from meneuse.rules.d20.abilities import NAMES as SCORES
from meneuse.rules.d20.conditions.table import ConditionTable
from meneuse.rules.d20.sheets.action_texts import Harm, harms_of
from meneuse.rules.d20.sheets.creature_names import SIZES, immunity_id, size_id
from meneuse.rules.d20.sheets.damage_types import ENERGIES, NAMES, type_id
from meneuse.rules.d20.sheets.strike import singular
from meneuse.rules.statblocks.d20.text import folded
from meneuse.tables import Tables

Facts = dict[str, Any]

_DICE = r"\d{1,3}d\d{1,3}(?: ?[-+] ?\d{1,3}(?![\dd]))?"
_AMOUNT = rf"(?:{_DICE}|\d{{1,3}})"
_SPAN = rf"{_AMOUNT} ?(?:rounds?|rds?|minutes?|min|hours?|heures?|days?|jours?)"
_SCORE = "|".join(folded(name) for names in SCORES.values() for name in names if name != "FOR")
_TYPE = "|".join(folded(name) for key in (*ENERGIES, "slashing", "piercing", "bludgeoning") for name in NAMES[key])
_LOSS = "affaiblissement temporaire|diminution permanente"
_HARM = rf"points?|of|de|d|degats|damage|drain|levels?|niveaux?|negatifs?|nonlethal|{_TYPE}|{_SCORE}|for(?![ \w])"
_TAG = (
    "mind.affecting|mental|fear|terreur|poison|sleep|sommeil|death|mort|paralysis|sonic|son|compulsion|negative energy"
)
_UNARMED = r"(?:an? |une |a |des )?(?:natural (?:attack|weapon)|unarmed (?:attack|strike)|armes? naturelle|mains nue)s?"
_NUMBERS = {"once": "1 times", "twice": "2 times", "one": "1", "two": "2", "three": "3", "both": "2", "deux": "2"}
_NUMBERS |= {"une fois": "1 fois", "trois": "3", "un niveau": "1 niveau"}

# Each row has a pattern, whose groups are facts, and any other facts that it gives. The first that fits is taken.
_CLAUSES: tuple[tuple[str, Facts], ...] = (
    (
        r"^(?!.*(?:whether|regardless|fail|ou non|\brat|echou))\D{0,60}(?:succe|\bsav|reussi)\D{0,80}"
        r"(?:immun|cannot be affected)\D{0,120}(?:24 h\w*|1 day)(?: qui suivent)?$",
        {"spares": "24h"},
    ),
    (rf"(?:{_SCORE})[- ]based|(?:basee?s? sur|depend(?:ent)? d[eu]) (?:l[ae] |l')?(?:{_SCORE})", {}),
    (r"(?:includes? a|(?:inclut|comprend) un bonus racial de) \+\d(?: racial bonus)?|[-+]\d\d? check modifier", {}),
    (r"^(?:if|the creature can) [^.]{0,99}(?:regrows in \w+ \w+|reattach[a-z ]{0,70})$", {}),
    (r"^1 times the \w+ exits, muscular action [a-z ;]{0,99}$", {}),
    (r"^(?P<past>[a-z ,-]{3,80}) deals? (?:normal|lethal) damage to", {}),
    (r"takes? (?:normal|lethal) damage from (?P<past>[a-z ,-]{3,99})$", {}),
    (r"(?:gains?|gagne) 5 (?:temporary hit points|points de vie temporaires)", {"feeds": True}),
    (rf"(?:1 (?:times|fois) )?(?:every|tou(?:te)?s les) (?P<recharge>{_SPAN})", {}),
    (r"(?P<uses>\d{1,3}(?: times| fois| hp| pv| points)? ?(?:/|per |par )(?:day|jour|hour|heure|minute))", {}),
    (rf"(?P<tags>(?:(?:{_TAG}),? (?:and )?){{1,4}})effect", {}),
    (rf"effet(?P<tags>(?:,? (?:et )?(?:de )?(?:{_TAG})\b){{1,4}})", {}),
    (r"(?:elves are|elves have|les elfes (?:y )?sont) immun\w+", {"only": {"not elf"}}),
    (r"living|vivante?s?", {"only": {"living"}}),
    (r"fort(?:itude)?|vig(?:ueur)?", {"save": "fortitude"}),
    (r"ref(?:lex(?:es?)?)?", {"save": "reflex"}),
    (r"will(?= (?:sav|dc|neg|half)|[,;)]|$)|volonte|vol(?=\.? dd)", {"save": "will"}),
    (r"(?:dc|dd) ?(?:de |is )?(?P<dc>\d\d?)", {}),
    (r"half|halves|1/2|moitie|demi", {"leaves": "half"}),
    (r"negates|annuler?|unless (?:it|they)|a moins de reussir|if (?:it|they) fails?", {"leaves": "negates"}),
    (r"(?:si la \w+|s'ils?|si elles?) (?:echou|rat)e(?:nt)?", {"leaves": "negates"}),
    (r"or|ou|sous peine|pour ne pas|sans quoi", {"leaves": "or"}),
    (r"deal(?:ing)? (?P<hp>\d{1,3}) points of damage to the [a-z' ]{1,30}(?= \(ac)", {}),
    (r"(?:ac|ca) (?P<ac>\d\d?)", {}),
    (r"(?P<hp>\d{1,3}) (?:hp|pv|hit points)", {}),
    (r"(?:hp|pv) (?P<hp>\d{1,3})", {}),
    (rf"(?:for |pendant )?(?P<lasts>{_SPAN})", {}),
    (r"permanent(?:ly)?|definitivement|de (?:maniere|facon) permanente", {"lasts": "permanent"}),
    (r"turn(?:s|ed)? to stone", {"condition": "petrified"}),
    (r"(?P<feet>\d{1,3}(?:[.,]\d\d?)?[ -]?(?:ft|feet|foot|m|metres?|cases))(?:\.? \(\d+ (?:c|cases?)\b)?", {}),
    (r"cone", {"shape": "cone"}),
    (r"line|ligne", {"shape": "line"}),
    (rf"(?:(?<=cone )|(?<=line ))of (?P<kind>{_TYPE})", {}),
    (r"radius|burst|spread|(?<=un )rayon|rayon(?= de \d)", {"shape": "radius"}),
    (r"(?:all|any|each|every) (?=(?:living )?(?:creat|oppon))|anyone|anything|creatures|toute?s?", {"many": True}),
    (r"(?:each|every|per|chaque|par) round|at the (?:start|beginning) of (?:its|their) turns?", {"each": True}),
    (r"(?:at least |up to )?(?P<largest>[1-4]) sizes?(?: categor\w+)? smaller(?: than itself)?", {}),
    (r"(?:up to )?its (?:own )?size or smaller|up to its own size", {"largest": 0}),
    (r"any size|toutes? tailles?", {"largest": "colossal"}),
    (rf"(?:up to )?(?P<largest>{'|'.join(SIZES)})(?: size)?(?: or smaller)?", {}),
    (r"(?:(?:jusqu'a (?:la )?)?taille |^\()(?P<largest>tp|p|m|g|tg|gig|c)(?: ou (?:moins|inferieure))?", {}),
    (rf"(?:that|who|qui) (?:strikes?|hits?|frappe(?:nt)?) [a-z' -]{{1,40}}(?:with|avec) {_UNARMED} o[ru] {_UNARMED}",
     {"when": "struck: natural"}),
    (r"(?:hit|struck|bitten|stung|damaged|mordue?s?|touchee?s?|blessee?s?|frappee?s?) (?:by|par)", {"hit": True}),
    (r"standard action|action simple", {"chosen": True}),
    (r"(?:free|swift) action|action (?:libre|rapide)", {"chosen": True, "free": True}),
    (r"(?P<bonus>[-+]\d\d?)", {}),
    (rf"(?P<damage>(?:(?:{_LOSS}) (?:de )?)?{_AMOUNT}(?:[ '](?:{_HARM})\b){{1,7}}|{_DICE}|^\(?\d\d?(?=\)?$))", {}),
    (r"(?P<count>[2-9])(?= [a-z])", {}),
)  # fmt: skip
_IDLE_WORDS = """
    a an the this that its it s their of to in on by with and plus as at is are be for from must can make makes succeed
    succeeds successful save saves saving throw dc dcs take takes deal deals damage become becomes creature opponent
    opponents target targets victim foe foes attack attacks ability effect usable use within range area knocked
    le la les l un une de d du des en et est sont etre sa son ses ce cet cette c il elle ils elles s agit au aux par
    pour dans sur contre doit doivent peut reussir jet jets sauvegarde js jds dd subir subit subissent inflige provoque
    devenir cible victime adversaire adversaires attaque attaques capacite pouvoir effet utilisable utiliser portee zone
    degats situee situees
"""
_IDLE = frozenset(_IDLE_WORDS.split())
# Those that an ability may put on its victim. The others are states of the creature itself, or need a rule.
_CONDITIONS = (
    "blinded", "confused", "cowering", "dazed", "dazzled", "deafened", "exhausted", "fatigued", "frightened",
    "nauseated", "panicked", "paralyzed", "petrified", "prone", "shaken", "sickened", "staggered", "stunned",
)  # fmt: skip
_TAGS = {"mental": "mind-affecting", "mind affecting": "mind-affecting"}


def _feet(text: str) -> int:
    number, unit = re.split(r"[ -]?(?=[a-z])", text.lower().replace(",", "."), maxsplit=1)
    return int(float(number)) if unit[0] == "f" else 5 * round(float(number) / (1.5 if unit[0] == "m" else 1))


def _span(text: str) -> str:
    amount, unit = re.split(r"(?<=\d)(?=[rmhj]|da)", text.lower().replace(" ", ""))
    return amount + {"r": "r", "m": " min", "h": "h"}.get(unit[0], " days")


def _uses(text: str) -> str:
    count, *_, period = re.findall(r"\d+|[a-z]+", text.lower())
    pool = " hp" * bool(re.search("(?i)hp|pv|points", text))
    return f"{count}{pool}/{ {'jour': 'day', 'heure': 'hour'}.get(period, period) }"


def _tags(text: str) -> set[str]:
    return {_TAGS.get(tag) or immunity_id(tag).removesuffix("-effects") for tag in re.findall(_TAG, folded(text))}


_VALUES: dict[str, Callable[[str], Any]] = {
    **dict.fromkeys(("dc", "ac", "hp", "count"), int),
    "damage": lambda text: harms_of(text.lstrip("(")),
    "feet": _feet,
    "kind": type_id,
    "largest": lambda text: -int(text) if text.isdigit() else size_id(text),
    "lasts": _span,
    "past": str.lower,
    "recharge": _span,
    "tags": _tags,
    "uses": _uses,
}


def facts_of(text: str, before: Facts, idle: Collection[str], weapons: Collection[str], tables: Tables) -> Facts | None:
    """Add the facts of one sentence to those of the sentences `before` it, or give None if it is not understood.

    `idle` are more words that say nothing, and `weapons` are the words that name the creature's attacks.
    """
    text = re.sub(rf"(?i)\b(?:{'|'.join(_NUMBERS)})\b", lambda word: _NUMBERS.get(word[0].lower(), word[0]), text)
    plain, facts, place, after_a_weapon = folded(text), dict(before), 0, False
    while word := re.compile(r"(?<!\w)[-+]\d|\w+|[^-\s,;:.()']").search(plain, place):
        place, stem = word.end(), "".join(singular(word[0]))
        new: Facts | None = {}
        if word[0] in ("or", "ou") and (after_a_weapon or word[0] in idle):
            pass
        elif clause := _clause(text, plain, word.start()):
            place, new = clause
        elif stem in weapons and word[0] not in _IDLE:
            new = {"weapons": {stem}}
        elif word[0] in _IDLE or word[0] in idle or stem in idle:
            pass
        elif condition := _conditions(tables).get(stem.rstrip("e")):
            new = {"condition": condition}
        else:
            return None
        after_a_weapon = bool(new and "weapons" in new)
        new = _in_order(new or {}, facts, before, plain[: word.start()])
        if new is None or (added := merged(facts, new)) is None:
            return None
        facts = added
    return facts


def _clause(text: str, plain: str, start: int) -> tuple[int, Facts] | None:
    """Where the clause that begins there ends, and its facts."""
    start -= plain[:start] == "("
    for pattern, given in _patterns():
        if found := pattern.match(plain, start) or (plain[start] == "(" and pattern.match(plain, start + 1)):
            read = {name: _VALUES.get(name, str)(text[slice(*found.span(name))]) for name in pattern.groupindex}
            return found.end(), given | read
    return None


def _in_order(new: Facts, facts: Facts, before: Facts, said: str) -> Facts | None:
    """The order of the clauses tells what a save avoids: damage that comes before `or` is dealt all the same."""
    if None in new.values():
        return None
    if new.get("leaves") == "or":
        if "condition" in facts or not re.search(r"\b(?:must|doi(?:ven)?t)\b", said):
            return None
        return {"leaves": "partial" if "damage" in facts else "or"}
    # What a later sentence adds may or may not depend on the save.
    if {"damage", "condition"} & new.keys() and "leaves" in before:
        return None
    if "damage" in new and "damage" in facts:
        joined = re.search(r"\b(?:and|et|plus) $", said) and "damage" not in before and facts.get("leaves") != "partial"
        return {"damage": facts.pop("damage") + new["damage"]} if joined else None
    return new


def merged(facts: Facts, more: Facts) -> Facts | None:
    """None if the two disagree. The same dice may be given once with their type and once without."""
    found = dict(facts)
    for name, value in more.items():
        old = found.setdefault(name, value)
        if isinstance(value, set):
            found[name] = old | value
        elif name == "damage" and old == _untyped(value):
            found[name] = value
        elif old != value and not (name == "damage" and value == _untyped(old)):
            return None
    return found


def _untyped(harms: tuple[Harm, ...]) -> tuple[Harm, ...]:
    return tuple(Harm(harm.dice) for harm in harms)


@cache
def _patterns() -> list[tuple[re.Pattern[str], Facts]]:
    return [(re.compile(rf"(?:{pattern})(?!(?<=\w)\w)"), given) for pattern, given in _CLAUSES]


@lru_cache(maxsize=4)
def _conditions(tables: Tables) -> dict[str, str]:
    """By their English and French names, less the endings of the feminine and the plural."""
    rows = tables[ConditionTable].conditions
    named = ((name, key) for key in _CONDITIONS if key in rows for name in rows[key].names[:2])
    return {"".join(singular(name)).rstrip("e"): key for name, key in named}
