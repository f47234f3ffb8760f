"""The fields of a d20 stat block that are numbers, with their brackets. What else qualifies a number is unread."""

import re
from collections.abc import Mapping

from meneuse.rules.d20.sheets.creature_names import MANEUVERS, immunity_id
from meneuse.rules.fight.boosts import bonus_type_id
from meneuse.rules.names import kebab
from meneuse.rules.statblocks.block import Draft
from meneuse.rules.statblocks.d20.text import folded, items

# `+5M` is mythic. `3O`, `1 7` and `4d8` are not numbers.
_WHOLE = r"([-+]? ?[0-9]{1,4}+)m?(?![a-z0-9]|[ .][0-9]++(?:[,;]| ?\(|$))"
_THOUSANDS = r"([0-9]{1,2}[,. ][0-9]{3}|[0-9]{1,6}+)"
_BRACKET = r"\((?:[^()]|\([^()]*\))*+\)"
_CONDITION = r"\b(?:vs|against|versus|when|while|with|without|if|contre|quand|avec|sans|si)\b"
_ARMOR = {
    "touch": r"touch|tch|tac|t|(?:au |de )?contact",
    "flat_footed": r"flat(?:[- ]*foot(?:ed)?)?|ffac|ff?|(?:prise? )?(?:au )?d[eé]pourvue?|surprise?",
}
_OTHER_AC = rf"\b(?:{'|'.join(_ARMOR.values())})(?: ac)?[ .:]*+[0-9]{{1,3}}"
_SAVES = {
    "fortitude": "for(?:t|titude)?|vig(?:ueur)?",
    "reflex": "ref(?:l|lexe?s?)?",
    "will": "will?|vol(?:onte)?",
}
_SCORES = {
    "str": "str(?:ength)?|for(?:ce)?",
    "dex": "dex(?:terit[ye])?",
    "con": "con(?:stitution)?",
    "int": "int(?:elligence)?",
    "wis": "wis(?:dom)?|sag(?:esse)?",
    "cha": "cha(?:rism[ae])?",
}


def number(draft: Draft, key: str, label: str, text: str) -> None:
    """Initiative, a base attack bonus, a grapple bonus, CMB or CMD."""
    if found := re.match(rf"\.? ?(?:\+ ?(?=[-+]))?{_WHOLE}", folded(text)):
        draft.keys[key] = _value(found[1])
        rest = text[found.end() :]
        if re.search("(?i)/ ?(?:grapple|lutte)", label) and (grapple := re.match(rf" ?/ ?{_WHOLE}", rest)):
            draft.keys["grapple"] = _value(grapple[1])
        if key in ("bab", "grapple") or (
            key == "init" and re.fullmatch(r"(?i) ?\([^()]*(?:dex|improved init)[^()]*\)", rest)
        ):
            return
        if not any(map(str.isalnum, rest)) or (
            key in ("cmb", "cmd") and _maneuver_figures(draft, key, re.sub(r"\) ?\(", ", ", rest))
        ):
            return
    draft.leave(*((label, text) if text.strip("-") else (text,)))


def hit_points(draft: Draft, label: str, text: str) -> None:
    plain = folded(text)
    if found := re.match(
        rf"{_THOUSANDS}(?![a-z0-9/]| [0-9])(?: each| chacune?)?(?: ?({_BRACKET})(?:[-+]\d+)?)?", plain
    ):
        draft.keys["hp"] = _value(found[1])
        if not _count_dice(draft, found[2] or "") and found[2]:
            draft.leave(label, text[: found.end()])
    elif found := re.match(r"[0-9]{1,3}d[0-9]{1,2}(?: ?[-+] ?[0-9]{1,4})?(?= ?;|$)", plain):
        draft.keys["hp"] = found[0].replace(" ", "")
        _count_dice(draft, found[0])
    else:
        draft.leave(label, text)
        return
    for item in items(text[found.end() :]):
        draft.leave(item)


def hit_dice(draft: Draft, label: str, text: str) -> None:
    plain = folded(text)
    found = re.search(rf"\( ?{_THOUSANDS} ?(?:hp|pv|hit points)? ?\)", plain)
    _count_dice(draft, plain[: found.start()] if found else plain)
    if found:
        draft.keys["hp"] = _value(found[1])
    if not found or any(map(str.isalnum, text[found.end() :])):
        draft.leave(label, text)


def dice(draft: Draft, label: str, text: str) -> None:
    """Hit dice that are printed apart from the hit points, or before them."""
    plain = folded(text)
    if "hp" not in draft.keys and re.search(r"\( ?\d+ ?(?:hp|pv)? ?\)", plain):
        hit_dice(draft, label, text)
    elif not _count_dice(draft, f"{plain} hd" if plain.isdigit() else plain) or re.search("[a-z]{5}|hp|pv", plain):
        draft.leave(label, text)


def _count_dice(draft: Draft, plain: str) -> bool:
    """Set the number of hit dice, and say whether there was any. Half a hit die does not count as one."""
    stated = re.search(r"\b([0-9]{1,3}) ?(?:hd|dv)\b", plain)
    counts = [int(count) for count in re.findall(r"(?<![0-9/])([0-9]{1,3}) ?d[0-9]", plain)]
    if total := int(stated[1]) if stated else sum(counts):
        draft.keys["hd"] = total
    return bool(total)


def armor_class(draft: Draft, label: str, text: str) -> None:
    if not (found := re.match(_WHOLE, folded(text))):
        draft.leave(label, text)
        return
    draft.keys["ac"] = _value(found[1])
    rest = re.sub(r"(?i)([,(] ?)([0-9]{1,3}) (touch|flat-footed)\b(?! ?[0-9])", r"\1\3 \2", text[found.end() :])
    rest = re.sub(r"\((?!\d)[^()]*\)", _others_outside, rest)
    _armor_bonuses(draft, rest)
    rest = _named(draft, rest, _ARMOR)
    plain = folded(rest)
    # If the head gave no size, a size bonus here is the only sign of it, so the line is noted.
    sized = "size" not in draft.keys and re.search(r"[1-9] (?:size|(?:de )?taille)|(?:size|taille) [-+][1-9]", plain)
    other = re.search(rf"{_CONDITION}|\bo[ru]\b|{_OTHER_AC}|\((?!10\b)\d", plain)
    if sized or other or re.search("[0-9]", re.sub(_BRACKET, "", rest)):
        draft.leave(label, text)


def _others_outside(bracket: re.Match[str]) -> str:
    """Move the touch and flat-footed AC out of a bracket, unless they hold only at times."""
    others = [] if re.search(_CONDITION, folded(bracket[0])) else re.findall(f"(?i){_OTHER_AC}", bracket[0])
    return ", ".join([re.sub(f"(?i){_OTHER_AC}", "", bracket[0]), *others, ""]) if others else bracket[0]


def saves(draft: Draft, label: str, text: str) -> None:
    own, *others = items(text, ";") or [""]
    while others and re.match(rf"(?:{'|'.join(_SAVES.values())})\b", folded(others[0])):
        own += f", {others.pop(0)}"
    rest = _named(draft, own, _SAVES)
    # `Will +2 (+3 vs. fear)` prints the whole bonus, where a trait has only what is added.
    whole = re.search(r"(?i)(?:will|vol\w*) \+?(-?\d+) \(\+(\d{1,2})( (?:vs\.?|contre) [^()\d]+)\)$", own)
    if whole and int(whole[2]) > int(whole[1]) and sum(map(str.isdigit, rest)) == len(whole[2]):
        draft.leave(f"+{int(whole[2]) - int(whole[1])}{whole[3]}")
    elif any(map(str.isalnum, rest)):
        draft.leave(own)
    for other in others:
        draft.leave(other)


def scores(draft: Draft, label: str, text: str) -> None:
    rest = _named(draft, re.sub(r" ?\([-+]\d\d?\)", "", text), _SCORES)
    if re.search(rf"\b(?:{'|'.join(_SCORES.values())})\b(?![ :]*(?:-|[,;]|$))|[(\d]", folded(rest)):
        draft.leave(text)


def skills(draft: Draft, label: str, text: str) -> None:
    """A bonus that holds only at times is left out."""
    for item in items(re.sub(r"(?<=[^\W\d]), (?=[-+]\d)", " ", text)):
        if found := re.fullmatch(r"([^\W\d][^-+\d()]{1,40}(?:\([^\d()]{1,60}\) ?)?)([-+] ?\d{1,3})(?: ?\(.*)?", item):
            draft.keys.setdefault("skills", {})[kebab(found[1])] = _value(found[2])


def senses(draft: Draft, label: str, text: str) -> None:
    if re.search(r"all.around vision|vision a 360", folded(text)):
        draft.list_under("immune", "flanking")
    for name, bonus in re.findall(r"\b(perception|listen|spot):? ([-+] ?[0-9]{1,3})\b", folded(text)):
        draft.keys.setdefault("skills", {}).setdefault(name, _value(bonus))


def _named(draft: Draft, text: str, names: Mapping[str, str]) -> str:
    """Take the first number of each name that is outside brackets, and give back the rest."""
    plain = re.sub(_BRACKET, lambda found: "(".ljust(len(found[0])), folded(text))
    for key, spellings in names.items():
        if found := re.search(rf"(?<![a-z])(?:{spellings})(?: ac)?[ .:]*+{_WHOLE}", plain):
            draft.keys[key] = _value(found[1])
            text = text[: found.start()] + " " * len(found[0]) + text[found.end() :]
    return text


def _value(printed: str) -> int:
    return int(re.sub("[ ,.]", "", printed))


_SIGNED = r"[-+] ?[0-9]{1,3}"
_SHIELD = re.compile(r"shield|buckler|bouclier|\becu\b|rondache|targe|pavois")
_WORN_ARMOR = re.compile(
    r"armou?r|leather|hide|padded|chain|mail|plate|bracers|barding|armure|cuir|maille|harnois|ecailles|clibanion"
)
# These phrases say that a manoeuvre never works on the creature.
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


def _armor_bonuses(draft: Draft, text: str) -> None:
    """Read the bonuses in an AC's brackets, except conditional ones.

    3.5 prints an armour's name in place of its type.
    """
    for bracket in re.findall(r"\(([^()]*)\)", folded(text)):
        for item in items(bracket.partition(";")[0]):
            found = re.fullmatch(rf"({_SIGNED}) (.+)", item) or re.fullmatch(rf"(\D+?) ({_SIGNED})", item)
            if not found or re.search(r"\b(?:vs|against|when|while|contre)\b", item):
                continue
            points, what = found.groups() if item[0] in "+-" else found.groups()[::-1]
            kind = "deflection" if "shield of faith" in what else bonus_type_id(what.removesuffix(" bonus"))
            kind = kind or ("natural-armor" if "natur" in what else "shield" if _SHIELD.search(what) else None)
            if (kind := kind or ("armor" if _WORN_ARMOR.search(what) else None)) and kind != "size":
                held = draft.keys.setdefault("ac_bonuses", {})
                held[kind] = max(held.get(kind, 0), int(points.replace(" ", "")))


def _maneuver_figures(draft: Draft, key: str, text: str) -> bool:
    """Read a bracket like `(25 vs. bull rush, can't be tripped)`, and say whether all of it was understood."""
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
