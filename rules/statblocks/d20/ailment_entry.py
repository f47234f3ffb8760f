"""Read the sentence that gives a poison or a disease its save, its times and its effect, into a sheet's keys."""

import re
from itertools import pairwise
from typing import Any, NamedTuple

from meneuse.rules.d20.ailments.ailment import Ailment, AilmentTable
from meneuse.rules.d20.ailments.exposure import condition_of
from meneuse.rules.d20.ailments.symptoms import Harms, Loss, Span, Symptom, frequency_of, harms_of, span_of
from meneuse.rules.duration import DAY, HOUR, MINUTE, WEEK, Duration
from meneuse.rules.errors import RuleError
from meneuse.rules.statblocks.d20.text import folded
from meneuse.tables import DataError, Tables

_LONGEST = 700
_LONGEST_LEAD = 100
_HARM = r"(?:effects?|damage)"
_FRENCH_HARM = r"(?:effets?|degats)"
_LABELS = {
    "onset": r"onset|incubation(?: period| time)?|(?:temps|periode) d'incubation|delai",
    "frequency": "frequency|frequence",
    "both": rf"(?:initial|primary) and secondary {_HARM}|{_FRENCH_HARM} initia(?:l|ux) et secondaires?",
    "first": rf"(?:initial|primary) {_HARM}|{_FRENCH_HARM} initia(?:l|ux)",
    "later": rf"secondary {_HARM}|{_FRENCH_HARM} secondaires?",
    "effect": f"{_HARM}|{_FRENCH_HARM}",
    "cure": "cure|guerison",
    "special": "special",
}
_LABEL = re.compile(
    rf"[;,] ?(?:and )?(?:{'|'.join(f'(?P<{key}>{words})' for key, words in _LABELS.items())})(?![a-z])[ :]*"
)
_DC = r"\(?(?:dc|dd) ?(\d{1,3})\b\)?"
_FORTITUDE = r"(?:fort(?:itude)?|vig(?:ueur)?)\b\.?(?: save)?"
_SAVE = re.compile(
    rf"\b(?:(?:save|jds|js|jet de sauvegarde)[ :]+)?(?:{_FORTITUDE} {_DC}|{_DC} {_FORTITUDE})(?: negates)?"
)
_COUNTS = {"one": 1, "un": 1, "une": 1, "two": 2, "deux": 2, "three": 3, "trois": 3}
_CURE = re.compile(
    rf"(\d\d?|{'|'.join(_COUNTS)}) ?(?:consecutive |successful )*"
    r"(?:saves?|saving throws?|success(?:es)?|reussites?|(?:jds|js|jets?)(?: de sauvegarde)?|sauvegardes?)\b"
    r"(?: (?:reussie?s?|consecuti(?:fs?|ves?)|de suite|d'affilee|in a row))*"
)
_NO_CURE = ("", "none", "aucun", "aucune")
_DELIVERY = re.compile(r"injury|contact|inhal|ingest|blessure|\b(?:bite|sting|claws?|morsure|disease|maladie)$")


class AilmentEntry(NamedTuple):
    """`keys` are those of the sheet's table. `rest` bears on the ailment and is not among them."""

    keys: dict[str, Any]
    rest: tuple[str, ...] = ()


def is_entry(sentence: str) -> bool:
    """Whether a sentence gives an ailment's DC, followed by its clauses."""
    plain = folded(sentence)
    dc = re.search(r"\b(?:dc|dd)(?![a-z])", plain)
    return bool(dc and (_LABEL.search(plain, dc.end()) or re.match(r" ?\d+[a-z ]{0,15}[,;][^/]+/", plain[dc.end() :])))


def late_cure(sentence: str) -> str:
    """The cure clause of a sentence, if it has one.

    A remark on the effect may have parted it from the other clauses.
    """
    found = re.search(r"(?:^|; ?)(?:cure|guerison)\b", folded(sentence))
    return f"; {sentence[found.start() :].lstrip('; ')}" if found else ""


def named(text: str, table: AilmentTable) -> AilmentEntry | None:
    """Read an ailment of the table from its name and DC, as in `filth fever, DC 11`. The attack may be named too."""
    parts = [part for part in re.split(r" ?[-,;:()] ?| (?=dc ?\d|dd ?\d)", folded(text[:_LONGEST])) if part]
    dcs = [int(found[1]) for part in parts if (found := re.fullmatch(rf"{_DC}(?: {_FORTITUDE})?", part))]
    others = [part for part in parts if not re.fullmatch(rf"(?:save )?{_FORTITUDE}|{_DC}(?: {_FORTITUDE})?", part)]
    key = table.id_of(" ".join(part for part in others if not _DELIVERY.search(part)))
    if not key or len(dcs) != 1 or not _extras_hold(table.listed[key], dcs[0], table.listed[key].effect):
        return None
    return AilmentEntry({"name": key, "dc": dcs[0]})


def read(sentence: str, title: str, table: AilmentTable, tables: Tables) -> AilmentEntry | None:
    """Read a whole entry, or give None if any of it is not understood.

    `title` is the ability's own name, if it has one.
    """
    sentence = re.sub(r"(?i) ?\((?:see|voir) [^()]{0,80}\)", "", sentence)
    if len(sentence) > _LONGEST or not (save := _SAVE.search(folded(sentence))):
        return None
    lead, clauses = sentence[: save.start()].strip(" ,;("), _clauses(sentence[save.end() :])
    if clauses is None or re.search(r"\b(?:dc|dd) ?\d|[;,] ?(?:onset|incubation|frequenc)", folded(lead)):
        return None
    plain = {key: folded(text) for key, text in clauses.items()}
    older = not plain.keys() & {"frequency", "cure"} and (
        table.game == "dnd35" or bool(re.search(r"(?i)secondary damage|incubation period", sentence))
    )
    try:
        keys = {"dc": int(save[1] or save[2]), "effect": _spelt_effect(_effect(plain), tables)}
        keys |= _times(plain, table, older=older)
    except DataError:
        return None
    if older and table.KIND == "poison" and "/" not in str(keys["effect"]):
        return None
    rest = [lead] * (len(lead) > _LONGEST_LEAD) + [clauses.get("special", "")]
    if not older:
        keys["cure"], whole = _cure(clauses.get("cure", ""))
        rest += [] if whole else [late_cure(sentence).lstrip("; ") or clauses["cure"]]
    return AilmentEntry(_with_name(keys, _name(lead, table) or title, table, older=older), tuple(filter(None, rest)))


def _clauses(text: str) -> dict[str, str] | None:
    text = re.sub(r"(?i)(?<=[,;] )no (secondary \w+)", r"\1 none", text)
    text = text.removesuffix(")") if text.count(")") > text.count("(") else text
    labels = [*_LABEL.finditer(folded(text))]
    if not labels:
        return {"effect": text.strip(" ,;")}
    ends = [*(label.start() for label in labels[1:]), len(text)]
    found = {str(one.lastgroup): text[one.end() : end].strip(" ,;") for one, end in zip(labels, ends, strict=True)}
    return found if len(found) == len(labels) and not text[: labels[0].start()].strip() else None


def _effect(clauses: dict[str, str]) -> str:
    match [clauses.get(key) for key in ("effect", "both", "first", "later")]:
        case [str(only), None, None, None]:
            return only
        case [None, str(both), None, None] | [None, None, str(both), "same" | "the same"]:
            return f"{both}/{both}"
        case [None, None, str(first), str(later)] | [str(first), None, None, str(later)]:
            return f"{first}/{later}"
    return ""


def _times(clauses: dict[str, str], table: AilmentTable, *, older: bool) -> dict[str, Any]:
    keys: dict[str, Any] = {"onset": _spelt_onset(clauses["onset"])} if "onset" in clauses else {}
    if table.KIND == "disease" and clauses.get("frequency") in ("1 day", "1 jour"):
        return keys | {"frequency": "daily"}  # as several bestiaries misprint it
    if "frequency" in clauses:
        return keys | {"frequency": _spelt_frequency(clauses["frequency"])}
    if older and table.KIND == "poison" and table.game != "dnd35":
        return keys | {"frequency": "1 min", "cure": 0}
    return keys


def _cure(text: str) -> tuple[int, bool]:
    """How many saves cure it, and whether the text says no more than that. With no full stop, a heading may follow."""
    if not (found := _CURE.match(folded(text))):
        return 0, folded(text).strip("- ") in _NO_CURE
    after = text[found.end() :].strip()
    return _COUNTS.get(found[1]) or int(found[1]), not after or after[0].isupper()


def _name(lead: str, table: AilmentTable) -> str:
    """The ailment's name in `Filth fever: Bite-injury` or `Filth fever-bite`. `Sting-injury` has none."""
    parts = [part.strip() for part in re.split(r"[:;,(]", lead[:_LONGEST_LEAD])]
    spellings = (one.strip(" -") for part in parts for one in (part, part.rpartition("-")[0], part.partition("-")[2]))
    if listed := next(filter(table.id_of, spellings), None):
        return listed
    found = re.match(r"([^:;,\d]{1,40}?) ?:", lead)
    if not found and table.KIND == "disease" and not re.search("injury|contact|inhal|ingest|blessure", folded(lead)):
        found = re.match(r"([^:;,\d]{1,40}?) ?[-;]", lead)
    return found[1] if found and not _DELIVERY.search(folded(found[1])) else ""


def _with_name(keys: dict[str, Any], name: str, table: AilmentTable, *, older: bool) -> dict[str, Any]:
    """Add the name to the keys.

    A name of the table lends its values to the keys that are missing. A Pathfinder entry means no more than it prints,
    so it gets keys that prevent this.
    """
    if not (key := table.id_of(name)):
        return ({"name": name} if name else {}) | keys
    listed = table.listed[key]
    if not _extras_hold(listed, keys["dc"], keys["effect"]):
        return keys
    if not older and listed.onset != "none":
        keys.setdefault("onset", "none")
    if not older and listed.frequency:
        keys.setdefault("frequency", table.usual_frequency)
    return {"name": name} | keys


def _extras_hold(listed: Ailment, dc: int, effect: str) -> bool:
    """Whether an ailment's extra rules in the table, such as a second DC, fit the printed DC and effect."""
    if (listed.blinds_at or listed.drains) and harms_of(effect) != harms_of(listed.effect):
        return False
    return listed.later_dc is None or dc == listed.dc


_UNITS = {0: "round", 1: "s", MINUTE: "min", HOUR: "h", DAY: "day", WEEK: "week"}
_ENDLESS = {HOUR: "hourly", DAY: "daily", WEEK: "weekly"}
_STATES = {
    "unconsciousness": "unconscious", "inconscience": "unconscious", "paralysis": "paralyzed",
    "paralysie": "paralyzed", "nausea": "nauseated", "nausee": "nauseated", "nausees": "nauseated",
    "blindness": "blinded", "deafness": "deafened", "exhaustion": "exhausted", "epuisement": "exhausted",
}  # fmt: skip
_SUBJECT = re.compile(r"\b(?:(?:the )?(?:target|victim|creature) (?:is|becomes)|la (?:cible|victime) est) ")
_BARE_DAMAGE = re.compile(r"(?<=\d) (?:(?:points? )?(?:of |de )?(?:damage|degats))(?=$|,| and | et | plus |/)")


def _spelt_onset(text: str) -> str:
    span = span_of(re.sub(r"^(?:immediate|-+)$", "none", text))
    return _span(span) if span else "none"


def _spelt_frequency(text: str) -> str:
    period, times = (found := frequency_of(text)).period, found.times
    if times is None:
        return _ENDLESS.get(period.seconds, f"1/{_unit(period)}")
    return _span(Span(str(times), period)) if times else "once"


def _spelt_effect(text: str, tables: Tables) -> str:
    """An effect as a sheet spells it. Like the times, it raises DataError if it cannot be spelt.

    `text` is folded, and has the first effect and the later ones on either side of a slash if they differ.
    """
    text = re.sub(r"[a-z]+", lambda word: _STATES.get(word[0], word[0]), _SUBJECT.sub("", text))
    first, later = harms_of(_BARE_DAMAGE.sub(" hp", text))
    if not (first or later) or any(map(_in_doubt, text.split("/"), (first, later))):
        raise DataError("bad-effect", found=text)
    halves = (first, later) if "/" in text else (first,)
    return " / ".join(" and ".join(_harm(harm, tables) for harm in harms) or "none" for harms in halves)


def _in_doubt(text: str, harms: Harms) -> bool:
    """Whether it is unclear if one duration covers two conditions, or one `diminution` two losses."""
    shared = "diminution" in text and "affaiblissement" not in text
    for pair in pairwise(harms):
        match pair:
            case Symptom(lasts=None), Symptom(lasts=Span()):
                return True
            case Loss(drain=True), Loss(drain=False) if shared:
                return True
    return False


def _harm(harm: Loss | Symptom, tables: Tables) -> str:
    if isinstance(harm, Loss):
        return f"{harm.amount} {harm.of}{' drain' * harm.drain}"
    try:
        condition = condition_of(harm, tables)
    except RuleError:
        raise DataError("bad-effect", found=harm.condition) from None
    return f"{condition} {_span(harm.lasts)}" if harm.lasts else condition


def _span(span: Span) -> str:
    unit = _unit(span.unit)
    return f"{span.count} {unit}{'s' * (span.count != '1' and unit in ('round', 'day', 'week'))}"


def _unit(unit: Duration) -> str:
    return _UNITS[unit.seconds]
