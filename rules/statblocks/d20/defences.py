"""Damage reduction, resistances, immunities and the like, under their own labels or in a list of qualities."""

import re

from meneuse.rules.d20.sheets.creature_names import IMMUNITIES, immunity_id, subtype_id, traits_kind
from meneuse.rules.d20.sheets.damage_types import ENERGIES, NAMES, reductions, type_id
from meneuse.rules.statblocks.block import Draft
from meneuse.rules.statblocks.d20.specials import is_known
from meneuse.rules.statblocks.d20.text import folded, items
from meneuse.tables import DataError

_TO = r"(?: (?:to|aux?|a|contre)\b)?(?: l'| la\b| les?\b)? ?"
_KINDS = {"immune": "immun(?:e|it(?:y|ies|es?)|isee?)", "resist": "resist(?:ances?)?", "vulnerable": r"vulnera\w+"}
_BEFORE = re.compile(rf"(?:{'|'.join(f'(?P<{key}>{word})' for key, word in _KINDS.items())})\b{_TO}(?=\w)")
_AFTER = re.compile(rf"(?<=\w) (?:{'|'.join(f'(?P<{key}>{word})' for key, word in _KINDS.items())})(?= \d+$|$)")
_REDUCTION = re.compile(r"(?:damage reduction|dr|rd|reduction des? degats) (?=\d)")
_IDLE = re.compile(
    r"\b(?:damage|effects?|attacks?|weapons(?= )|degats|effets|attaques|des?|du|par|aux?|les?|la)\b|\b[ld]'"
)
_AND = re.compile(r"(?i)(?:^| )(?:and|et) ")
_AILMENTS = re.compile(
    r"(?:magic(?:al)? )?(?:sleep|paraly|petrif|charm|fear|mind.?aff|polymorph|stun|energy drain|ability d|death eff"
    r"|sommeil|terreur|effets mentaux)"
)
_HARMLESS = re.compile(
    r"(?:darkvision|low.?light vision|(?:keen )?scent|telepathy|tremorsense|blindsense|keen senses|tongues|hold breath"
    r"|amphibious|water breathing|vision|odorat|telepathie)\b"
)
# These bear on a fight, so they are noted even among the many qualities that a character's classes give.
_ALWAYS_TOLD = re.compile(
    r"regenerat|fast healing|guerison|ferocit|damage red|sneak attack|attaque sournoise|\brage\b|\bsmite|chatiment"
    r"|\bchannel|lay on hands|imposition des mains|uncanny dodge|flurry|stunning fist|\bbombs?\b|favou?red enem"
    r"|wild shape|inspire courage|spell resistance|\bsr \d"
)
_RULED_TRAITS = ("construct", "elemental", "ooze", "plant", "swarm", "undead", "vermin")
_IMMUNE_BY_QUALITY = {
    **dict.fromkeys(("amorphous", "amorphe", "informe"), ("critical-hits", "precision")),
    **dict.fromkeys(("all-around vision", "all around vision", "vision a 360°", "vision a 360 degres"), ("flanking",)),
}
_EVASION = {
    **dict.fromkeys(("evasion", "esquive totale"), True),
    **dict.fromkeys(("improved evasion", "esquive extraordinaire", "esquive surnaturelle"), "improved"),
    **dict.fromkeys(("esquive totale superieure", "esquive totale amelioree"), "improved"),
}


def reduction(draft: Draft, label: str, text: str) -> None:
    """Read a damage reduction. One that wears off, as a spell's does, is kept and also noted as unread."""
    own, *others = items(text, ";") or [""]
    lasting = re.sub(r"(?i) ?\(\d+ (?:points|hp|pv)[^()]*\)$", "", own)
    together = ", ".join(filter(None, (draft.keys.get("dr"), lasting)))
    try:
        reductions(together)
        draft.keys["dr"] = together
    except DataError:
        lasting = ""
    if lasting != own:
        draft.leave(label, own)
    qualities(draft, "", ", ".join(others))


def qualities(draft: Draft, label: str, text: str, kind: str | None = None, *, all_told: bool = True) -> None:
    """Read a list of defences or qualities.

    Under a label such as `Immune`, every item is of that `kind`. Elsewhere `immunity to fire, cold, and poison` begins
    a run of such items. Unless `all_told`, an unknown item is noted as unread only if it surely bears on a fight.
    """
    running, waiting = kind, list[str]()
    for item in items(text):
        plain = folded(item)
        if found := _REDUCTION.match(plain):
            reduction(draft, item[: found.end() - 1], item[found.end() :])
            running = kind
            continue
        if _take_quality(draft, item):
            running = kind
            continue
        what, begins = item, _BEFORE.match(plain) or _AFTER.search(plain)
        if begins:
            running, what = begins.lastgroup, item[: begins.start()] + item[begins.end() :]
        elif not kind and not (_AND.match(item) or _AILMENTS.match(plain) or _id(_AND.split(item)[0])):
            running = None
        words = [word for word in ([what] if "(" in what else _AND.split(what)) if word]
        if running:
            if not all([_take(draft, running, word, waiting) for word in words]):  # noqa: C419
                draft.leave("" if begins else label, item)
        elif _ALWAYS_TOLD.search(plain) or (all_told and not _HARMLESS.match(plain)) or is_known(item):
            draft.leave(item)
        if _AND.search(item) or (begins and begins.re is _AFTER):
            running = kind
    draft.leave(label if kind else "", ", ".join(waiting))


def _take_quality(draft: Draft, item: str) -> bool:
    """Read an item that is a key by itself, such as evasion, and say whether it was one."""
    plain = folded(item)
    traits = traits_kind(item)
    if plain in _EVASION:
        draft.keys["evasion"] = "improved" if draft.keys.get("evasion") == "improved" else _EVASION[plain]
    elif "incorporeal" in (traits, subtype_id(item)):
        draft.keys["incorporeal"] = True
    elif subtype_id(item) == "negative-energy-affinity":
        draft.list_under("subtypes", subtype_id(item))
    elif plain in _IMMUNE_BY_QUALITY:
        draft.list_under("immune", *_IMMUNE_BY_QUALITY[plain])
    elif traits in _RULED_TRAITS:
        draft.list_under("immune", immunity_id(item))
    else:
        return False
    return True


def _take(draft: Draft, kind: str, word: str, waiting: list[str]) -> bool:
    """Read one immunity, resistance or vulnerability, and say whether it was understood.

    In `cold and fire 5`, the cold is `waiting` for its number.
    """
    known = _id(word)
    if kind == "resist":
        points = re.fullmatch(r"\D+?\(?(\d{1,4})\)?", word)
        if known not in ENERGIES or (not points and re.search(r"[\d(]", word)):
            return False
        waiting.append(word)
        while points and waiting:
            draft.keys.setdefault("resist", {})[_id(waiting.pop(0))] = int(points[1])
        return True
    # Immunity to magic is to spells, and not to a magic sword.
    if re.search(r"[\d(]", word) or known == "magic" or len(word) > 40 or (kind == "vulnerable" and not known):
        return False
    draft.list_under(kind, known or immunity_id(word))
    return True


def _id(word: str) -> str | None:
    word = re.sub(r" ?\(?\d{1,4}\)?$", "", word)
    whole = immunity_id(word)
    if whole in NAMES or whole in IMMUNITIES:
        return whole
    bare = _IDLE.sub("", folded(word))
    return type_id(bare) or (own if (own := immunity_id(bare)) in IMMUNITIES else None)
