"""Attacks as the books print them, in English or French: `2 claws +6 (1d6+5) and bite +1 (1d8), or rock +3 (2d6)`."""

import re
from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from meneuse.rules.d20.sheets.damage_types import ENERGIES, type_id
from meneuse.rules.d20.sheets.strike import Strike, dealing
from meneuse.rules.printed import plain
from meneuse.tables import DataError

MAX_LENGTH = 2_000
MAX_SWINGS = 100

_MODE = (
    r"(?:melee|ranged|touch|incorporeal|attacks?|each|chacune?s?|contact|intangible|(?:au )?corps [àa] corps"
    r"|(?:[àa] )?distance|(?:en )?mêlée|(?:attaque )?(?:de|au) contact)\b"
)
# Each way to write a mode in plain letters has one of these. Most lines have none, and need not compile its pattern.
_MODE_STEMS = (
    "melee",
    "ranged",
    "touch",
    "incorporeal",
    "attack",
    "each",
    "chacun",
    "contact",
    "intangible",
    "corps",
    "distance",
)
# The patterns below read a masked text, of the same length as the real one. Its brackets are filled with `#` if they
# hold damage, and else with `_`. Each `_MODE` is filled with `_MASK`, which keeps them quick to compile.
_MASK = "\x01"
_BONUSES = r"[-+] ?[0-9]{1,3}\**(?: ?/ ?[-+]? ?[0-9]{1,3}\**)*+/?"
_MODES = f"[ *{_MASK}]*+"
_JOINT = r"[,;.&]|\b(?:and|et|plus|or|ou)\b"
_OVER = rf"(?= ?(?:{_JOINT}|$))"
_DAMAGE = rf"(?:\(_*\) ?)?(?:, ?)?\(#+\){_MODES}(?:\(_*\){_MODES})*"
_END = re.compile(rf"(?P<bonuses>{_BONUSES}){_MODES}(?:{_DAMAGE}|(?:\(_*\) ?)*{_OVER})|\(#+\)", re.IGNORECASE)
# These end no attack if a bonus follows: the +1 of `épée +1, +13 (1d8+4)` is part of the name.
_EARLY = re.compile(rf"(?:[-+][0-9](?:/\+[0-9])? ?(?:\(_*\) ?)?,? ?(?:{_MASK}++ ?)*|\(#+\) ?,? ?)(?=[-+])")
# The French of 3.5 has `morsure (+5) (1d6)`, and `morsure (+5 corps à corps, 1d6)`.
_BRACKETED = rf"(?i)\(({_BONUSES}(?:[ *]*+{_MODE})*+[ *]*+)(?:\)(?=,? ?\([0-9])|([,;] ?)(?=[0-9]+d[0-9]))"
# What follows the damage may be more of it: `(1d6+3) + 1d6 fire`, `(2d6) fire`.
_WORDS = rf"(?:(?!{_JOINT})[^\W\d]++[ ']?){{0,4}}+"
_TRAILING = rf"(?i)(?<=\w)\) ?((?:\+ ?[0-9]{{1,3}}d[0-9]{{1,3}}(?: ?[-+] ?[0-9]++(?!d))? ?{_WORDS})++|{_WORDS}){_OVER}"
# The same attack in other circumstances: `longbow +5 (1d8), within 30 ft. +6 (1d8+1)`.
_CIRCUMSTANCE = (
    r"(?i)(?:within|with|without|when|while|if|using|vs|against|à moins de|à bout portant|avec|quand|contre|si)\b(?!-)"
)
_LEADING = re.compile(rf"(?: ?(?:{_JOINT}|\*))* ?", re.IGNORECASE)
_HOLDS_DAMAGE = re.compile(r"[0-9]d[0-9]|^ ?d[0-9]|^ ?[0-9]+ ?(?:$|[-+/,]|plus|et|and|non|fire|feu|acid|cold)", re.I)
_COUNTS = {
    word: count
    for words in ("two three four five six seven eight nine ten", "deux trois quatre cinq six sept huit neuf dix")
    for count, word in enumerate(words.split(), 2)
}
_COUNT = re.compile(rf"([0-9]{{1,3}}|{'|'.join(_COUNTS)})(?: ?x)? (.+)", re.IGNORECASE)
_NAMED_LAST = r"(?i)( ?[0-9].*)[,;] ?(?!crit)((?:[1-9] )?(?:\+[1-5] )?[^\W\d]{2}[^,;0-9]*(?:\+[0-9] str\w*[])])?)"
_TOUCH = re.compile(r"\b(?:touch(?:es|ers?)?|contacts?|rays?|rayons?)\b", re.IGNORECASE)
_SWARM = r"(?i)\b(?:swarm|troop|nu[ée]e|essaim|troupe)\b"


class Printed(Struct, frozen=True):
    """An attack's own `text`, and its `strike` or else the `fault` in it. `other` if it begins another routine."""

    text: str
    other: bool
    strike: Strike | None
    fault: DataError | None = None


@lru_cache(maxsize=4096)
def routines(text: str, *, ranged: bool = False) -> tuple[tuple[Strike, ...], ...]:
    """`or` parts routines. What cannot be read is a `DataError`."""
    found: list[list[Strike]] = []
    for one in printed(text, ranged=ranged):
        if one.strike is None:
            raise one.fault or DataError("bad-attack", found=one.text)
        if one.other or not found:
            found.append([])
        found[-1].append(one.strike)
    return tuple(map(tuple, found))


def printed(text: str, *, ranged: bool = False) -> list[Printed]:
    if len(text) > MAX_LENGTH:
        return [Printed(text, False, None, DataError("long-attacks", limit=MAX_LENGTH))]
    text = " ".join(plain(text).split())
    if "(+" in text or "(-" in text:
        text = re.sub(_BRACKETED, _unbracketed, text)
    if any(
        rest.strip() and not rest.startswith((",", " or ", " ou ", " and ", " et ")) for rest in text.split(")")[1:]
    ):
        text = re.sub(_TRAILING, _bracketed, text)
    found: list[Printed] = []
    for joint, start, end, ending in _spans(text, _modes_masked(_brackets_masked(text))):
        own, other = text[start:end].rstrip(), bool(re.search(r"\b(?:or|ou)\b", joint, re.IGNORECASE))
        last = found[-1].strike if found else None
        if ending:
            try:
                strike = _strike(text, start, ending, ranged, last)
                if last and re.match(_CIRCUMSTANCE, own):
                    strike, other = _varied(last, strike), True
                found.append(Printed(own, other, strike))
            except DataError as fault:
                found.append(Printed(own, other, None, fault))
        elif last and not other and _is_rider(joint, own):
            more = dealing(last, f"0, {own}")
            told = replace(last, extras=(*last.extras, *more.extras), riders=(*last.riders, *more.riders))
            found[-1] = replace(found[-1], text=found[-1].text + " " + joint.lstrip() + own, strike=told)
        else:
            found.append(Printed(own, other, None))
    return found


def _is_rider(joint: str, text: str) -> bool:
    if not joint.strip():
        return not re.search("[0-9]", text)
    return bool(re.search("plus|and|et", joint)) and not re.search(r"[-+] ?[0-9]|d0|\b0+ ?d", text)


def _varied(usual: Strike, own: Strike) -> Strike:
    """Its criticals are seldom printed again."""
    threat, multiplier = min(usual.threat, own.threat), max(usual.multiplier, own.multiplier)
    return replace(own, name=f"{usual.name} {own.name}", ranged=usual.ranged, threat=threat, multiplier=multiplier)


def _unbracketed(found: re.Match[str]) -> str:
    return f"{found[1]} (" if found[2] else found[1]


def _bracketed(found: re.Match[str]) -> str:
    if not found[1]:
        return found[0]
    kind = re.sub("^(?:de |d')| damage$", "", found[1].strip().lower())
    is_damage = kind.startswith("+") or kind == "nonlethal" or type_id(kind) in ENERGIES
    return f" {found[1].strip()}) " if is_damage else found[0]


def _modes_masked(text: str) -> str:
    if text.isascii() and not any(stem in text.lower() for stem in _MODE_STEMS):
        return text
    return re.sub(rf"(?i)(?<![^\W\d]){_MODE}", lambda found: _MASK * len(found[0]), text)


def _is_modes(text: str) -> bool:
    return not _modes_masked(text).strip(f" *{_MASK}")


def _brackets_masked(text: str) -> str:
    """A bracket that is never closed is left as it is."""
    parts, depth, done, opened = [], 0, 0, 0
    for found in re.finditer(r"[][()]", text):
        if found[0] in "([":
            opened, depth = opened if depth else found.start(), depth + 1
        elif depth and not (depth := depth - 1):
            within = text[opened + 1 : found.start()]
            parts += [text[done:opened], "(", ("#" if _HOLDS_DAMAGE.search(within) else "_") * len(within), ")"]
            done = found.end()
    return "".join(parts) + text[done:]


def _endings(masked: str) -> Iterator[re.Match[str]]:
    """The numbers that end each attack."""
    start = 0
    while found := _END.search(masked, start):
        start = found.start()
        within_a_number = found["bonuses"] and start and masked[start - 1] in "0123456789/"
        if within_a_number or ((early := _EARLY.match(masked, start)) and _END.match(masked, early.end())):
            start += 1
        else:
            yield found
            start = found.end()


def _spans(text: str, masked: str) -> Iterator[tuple[str, int, int, re.Match[str] | None]]:
    """What joins each attack to the last, where it lies, and its numbers if it has any."""
    done = 0
    for ending in (*_endings(masked), None):
        stop = ending.start() if ending else len(text.rstrip(" .,;"))
        while True:
            leading = _LEADING.match(masked, done, max(done, stop))
            start = leading.end() if leading else done
            # Words with no numbers are no part of the next attack's name: `plus poison, bite +4`, `web or bite +4`.
            joint = text[done:start].strip()
            rides = "plus" in joint or (done and not joint and re.match(r"[a-zà-ÿ ]+,", text[start:stop]))
            joints = _JOINT if rides else r";|\b(?:or|ou)\b"
            cut = re.compile(rf" ?(?:{joints})(?= ?[^ ,])", re.IGNORECASE).search(masked, start, stop)
            if not cut:
                break
            yield text[done:start], start, cut.start(), None
            done = cut.start()
        if ending or masked[start:stop].strip(" -"):
            yield text[done:start], start, ending.end() if ending else stop, ending
            done = ending.end() if ending else stop


def _strike(text: str, start: int, ending: re.Match[str], ranged: bool, last: Strike | None) -> Strike:
    name = text[start : ending.start()].strip(" ,:*")
    masks = re.compile(f"{_MASK}+").finditer(ending.string, *ending.span())
    modes = " ".join(text[found.start() : found.end()] for found in masks).lower()
    brackets = [found.span(1) for found in re.compile(r"\(([#_]*)\)").finditer(ending.string, *ending.span())]
    damage_first = sorted(brackets, key=lambda span: ending.string[span[0]] != "#")
    within = [text[first:after] for first, after in damage_first]
    # Adventures for 3.5 name the weapon last: `+4 melee (1d8+4, bite)`.
    if not name and modes and within and (named := re.fullmatch(_NAMED_LAST, within[0])):
        within[0], name = named.groups()
    count = 1
    if counted := _COUNT.fullmatch(name):
        count, name = _COUNTS.get(counted[1].lower()) or int(counted[1]), counted[2]
    name = name or (last.name if last else "") or modes
    bonuses = tuple(int(one.replace(" ", "")) for one in re.findall(r"[-+]? ?[0-9]+", ending["bonuses"] or ""))
    readable = any(map(str.isalpha, name)) and not re.search(r"[0-9]d[0-9]|[-+][0-9]{2}|-[0-9]$|\+[06-9]$", name)
    if not (readable and (bonuses or re.search(_SWARM, name)) and 0 < count * max(1, len(bonuses)) <= MAX_SWINGS):
        raise DataError("bad-attack", found=text[start : ending.end()].strip())
    modes += "".join(one.lower() for one in within if _is_modes(one))
    strike = Strike(
        name=name,
        count=count,
        bonuses=bonuses,
        touch=bool(_TOUCH.search(f"{name} {modes}".replace("ghost touch", ""))),
        ranged=bool(re.search("ranged|distance", modes)) or (ranged and not re.search("melee|corps", modes)),
    )
    return dealing(strike, ", ".join(one for one in within if not _is_modes(one)))
