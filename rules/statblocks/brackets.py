"""What a d20 stat block has in brackets after its AC, its CMB and its CMD."""

import re

from meneuse.rules.d20.sheets.creature_names import MANEUVERS, immunity_id
from meneuse.rules.fight.boosts import bonus_type_id
from meneuse.rules.statblocks.draft import Draft
from meneuse.rules.statblocks.labels import folded
from meneuse.rules.statblocks.lines import items

_SIGNED = r"[-+] ?[0-9]{1,3}"
_SHIELD = re.compile(r"shield|buckler|bouclier|\becu\b|rondache|targe|pavois")
_ARMOR = re.compile(
    r"armou?r|leather|hide|padded|chain|mail|plate|bracers|barding|armure|cuir|maille|harnois|ecailles|clibanion"
)
# These say how it keeps its feet, or its hands.
_NEVER = re.compile(
    r"(?:can(?: ?not|'?t) be|immune to) (?P<english>.+)|(?P<french>.+) impossibles?"
    r"|ne peut (?:pas )?(?:subir|etre) (?P<verb>.+)"
)
_PARTICIPLES = {
    "tripped": "trip", "grappled": "grapple", "disarmed": "disarm", "bull rushed": "bull-rush", "sundered": "sunder",
    "desarme": "disarm", "agrippe": "grapple", "bouscule": "bull-rush", "renverse": "overrun",
}  # fmt: skip
_IDLE = re.compile(
    r"(?<![\w-])(?:vs|versus|against|to|with|for|on|contre|pour|en|les?|la|une?|de|attempts?|tentatives?)(?![\w-])\.?"
)


def armor_bonuses(draft: Draft, text: str) -> None:
    """3.5 prints an armour's name in place of its type. What holds only at times has no place here."""
    for bracket in re.findall(r"\(([^()]*)\)", folded(text)):
        for item in items(bracket.partition(";")[0]):
            found = re.fullmatch(rf"({_SIGNED}) (.+)", item) or re.fullmatch(rf"(\D+?) ({_SIGNED})", item)
            if not found or re.search(r"\b(?:vs|against|when|while|contre)\b", item):
                continue
            points, what = found.groups() if item[0] in "+-" else found.groups()[::-1]
            kind = "deflection" if "shield of faith" in what else bonus_type_id(what.removesuffix(" bonus"))
            kind = kind or ("natural-armor" if "natur" in what else "shield" if _SHIELD.search(what) else None)
            if (kind := kind or ("armor" if _ARMOR.search(what) else None)) and kind != "size":
                held = draft.keys.setdefault("ac_bonuses", {})
                held[kind] = max(held.get(kind, 0), int(points.replace(" ", "")))


def maneuver_figures(draft: Draft, key: str, text: str) -> bool:
    """Whether all of `(25 vs. bull rush, can't be tripped)` is read. `(+11 grapple when attached)` is not."""
    if not (bracket := re.fullmatch(r" ?[(\[]([^()]*)[)\]][ .;,]*", folded(text))):
        return False
    whole, figure, never = True, None, False
    for item in items(re.sub(r"\b(?:and|or|et|ou)\b|;", ",", bracket[1])):
        if found := _NEVER.fullmatch(item):
            item, never = found[found.lastgroup or 0], True
        elif found := re.search(r"[-+]? ?[0-9]{1,3}\b", item):
            item, figure, never = item.replace(found[0], " "), int(found[0].replace(" ", "")), False
        words = " ".join(_IDLE.sub(" ", item).split())
        kind = _PARTICIPLES.get(words) or immunity_id(words)
        if kind not in MANEUVERS or (figure is None and not never):
            whole = False
        elif never:
            draft.list_under("immune", kind)
        else:
            draft.keys.setdefault("cmb_for" if key == "cmb" else "cmd_against", {})[kind] = figure
    return whole
