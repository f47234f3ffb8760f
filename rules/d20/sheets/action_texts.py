"""How the texts of an action are written, in either language: `reflex 17 half`, `2d6 fire plus 1 level`, `3/day`."""

import re
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from math import ceil
from typing import Any, Literal, TypeVar, cast

from msgspec import Struct
from msgspec.structs import replace

from meneuse.rules.d20.abilities import NAMES as SCORES
from meneuse.rules.d20.ailments.symptoms import Span, span_of
from meneuse.rules.d20.conditions.queries import D20Conditions
from meneuse.rules.d20.sheets.ability_names import ability_id
from meneuse.rules.d20.sheets.creature_names import TYPES, creature_type_id, subtype_id
from meneuse.rules.d20.sheets.strike import type_named
from meneuse.rules.duration import DAY, Duration, unit_named
from meneuse.rules.errors import RuleError
from meneuse.rules.names import fold, words_of
from meneuse.rules.printed import plain
from meneuse.tables import DataError, Tables

T = TypeVar("T")
Moment = Literal["hit", "struck", "near", "death", "grapple", "holding"]
Leaves = Literal["nothing", "half", "damage"]

_LONGEST = 200
_DICE = r"[0-9]{0,3}d[1-9][0-9]{0,2}(?: ?[-+] ?[0-9]{1,4}(?![0-9]|d[0-9]))?|[0-9]{1,4}"
_AND = r"(?i),|;|\b(?:and|et|plus)\b|(?<=[^\W\d]) ?\+"
_IDLE = {"damage", "points", "point", "of", "degats", "degat", "de", "d", "du", "en", "dc", "dd", "for", "pour"}
_IDLE |= {"affaiblissement", "temporaire", "ability", "hp", "pv"}
_DRAIN = {"drain", "diminution", "permanente"}
_HALF = {"half", "moitie"}
_LEVELS = r"(?:negative)?levels?|niveaux?(?:negatifs?)?"


def _by_word(**spellings: str) -> dict[str, str]:
    return {word: key for key, words in spellings.items() for word in (key, *words.split())}


_SAVES = _by_word(fortitude="fort vigueur vig", reflex="ref reflexes reflexe", will="volonte vol")
_LEAVES = _by_word(nothing="negates annule", half="halves moitie 12", damage="partial partiel partielle")
_MOMENTS = _by_word(
    hit="hits touche touches coup coups", struck="frappe", near="proche aura", death="mort", grapple="lutte",
    holding="prise",
)  # fmt: skip
_SHAPES = _by_word(cone="", line="ligne", radius="burst spread emanation rayon sphere halfcircle demicercle")
_ONLY = _by_word(living="vivant vivants vivante vivantes", self="soi", fewerhd="moinsdedv", foe="ennemi")
_TAGS = ("fear", "mind-affecting", "poison", "sleep", "death", "paralysis", "channel", "gaze", "objects")
_ABILITIES = {fold(name): key for key, names in SCORES.items() for name in names}


class Harm(Struct, frozen=True):
    """Dice of hit points of some `types`, of an ability's points, or of levels. Only `half` may be of those types."""

    dice: str
    of: str = "hp"
    types: tuple[str, ...] = ()
    drain: bool = False
    half: bool = False

    @property
    def kind(self) -> str:
        """`hp`, `level`, or an ability's `damage` or `drain`."""
        return self.of if self.of in ("hp", "level") else "drain" if self.drain else "damage"


class Aim(Struct, frozen=True):
    bonus: int
    touch: bool
    ranged: bool


class Test(Struct, frozen=True):
    """A save, or an ability's check. A success `leaves` nothing, half the damage, or the damage alone.

    Escape Artist may stand in place of a check, at the DC `artist`.
    """

    kind: str
    dc: int
    leaves: Leaves = "nothing"
    artist: int | None = None


class Trigger(Struct, frozen=True):
    """It takes `count` hits of those `weapons` in one attack, or of any if none is named."""

    moment: Moment
    weapons: tuple[str, ...] = ()
    count: int = 1


class Area(Struct, frozen=True):
    shape: str
    feet: int


class Uses(Struct, frozen=True):
    """So many in a `period`, which is None for a day. They are a `pool` of hit points, or are taken `of` another's."""

    count: int
    period: Duration | None = None
    pool: bool = False
    of: str | None = None


# A condition by any of its names, and any duration of its own.
State = tuple[str, Span | None]


class Terms(Struct, frozen=True):
    """Each field is the action's key of that name, once it is read. `only` says whether each kind is wanted."""

    when: tuple[Trigger, ...] = ()
    attack: Aim | None = None
    save: Test | None = None
    damage: tuple[Harm, ...] = ()
    heal: str | None = None
    temp_hp: str | None = None
    condition: tuple[State, ...] = ()
    weak: tuple[int, tuple[State, ...]] | None = None
    lasts: Span | None = None
    ongoing: tuple[Harm, ...] = ()
    escape: Test | None = None
    spares: Span | None = None
    area: Area | None = None
    only: tuple[tuple[str, bool], ...] = ()
    uses: Uses | None = None
    recharge: Span | None = None
    penalty: tuple[Harm, ...] = ()
    restores: tuple[Harm, ...] = ()

    def comes(self, moment: Moment) -> bool:
        return any(trigger.moment == moment for trigger in self.when)

    @property
    def heals(self) -> bool:
        return bool(self.heal or (self.uses and self.uses.pool))

    def check(self, tables: Tables) -> None:
        """Only the tables know the conditions."""
        conditions = D20Conditions(tables)
        for key, states in (("condition", self.condition), ("weak", self.weak[1] if self.weak else ())):
            for name, _ in states:
                try:
                    conditions.spelt(conditions.by_id(name))
                except RuleError:
                    raise DataError("bad-action", key, found=name, like=_READERS[key][1]) from None


def terms_of(keys: Mapping[str, Any]) -> Terms:
    found: dict[str, Any] = {}
    for key, (read, like) in _READERS.items():
        if isinstance(own := keys[key], tuple):
            found[key] = tuple(_read(key, text, read, like) for text in own)
        elif own and not (key in ("lasts", "uses") and fold(own) in ("permanent", "atwill", "avolonte")):
            found[key] = _read(key, own, read, like)
    _check_spelling("only", [kind for kind, _ in found["only"]], ("living", "good", "evil", *TYPES))
    _check_spelling("tags", keys["tags"], _TAGS)
    for bonus in keys["bonus"] or ():
        _read("bonus.pool", str(bonus.pool), _dice, "1d4+1")
        _read("bonus.burns", bonus.burns or "0", harms_of, "1d6 fire")
    return Terms(**found)


def _check_spelling(key: str, words: Sequence[str], known: Sequence[str]) -> None:
    """Any subtype or tag may be named, so only a word that is nearly one of those `known` is taken for a slip."""
    for word in (word for word in words if word not in known):
        from difflib import get_close_matches

        if get_close_matches(word, [own for own in known if own[0] == word[:1] and not own.startswith(word)], 1, 0.75):
            raise DataError("unknown-value", key, found=word, known=list(known))


def _read(key: str, text: str, read: Callable[[str], T | None], like: str) -> T:
    try:
        found = read(" ".join(plain(text).split())) if len(text) <= _LONGEST else None
    except DataError:
        found = None
    if found is None:
        raise DataError("bad-action", key, found=text, like=like)
    return found


def _dice(text: str) -> str | None:
    text = text.lower().replace(" ", "")
    return "1" * text.startswith("d") + text if re.fullmatch(_DICE, text) and not re.match("0+d", text) else None


def harms_of(text: str) -> tuple[Harm, ...] | None:
    harms = [_harm(part.strip()) for part in re.split(_AND, text) if part.strip()]
    return tuple(filter(None, harms)) if harms and all(harms) else None


def _harm(text: str) -> Harm | None:
    """In French `Force` is the ability, and `force` the energy."""
    found = re.fullmatch(rf"(?i)([^0-9]*?)(?<![^\W\d])(?<!^-)({_DICE})([^0-9]*)", text)
    if not found or not (dice := _dice(found[2])):
        return None
    words = [word for word in words_of(f"{found[1]} {found[3]}") if word not in _IDLE]
    named = "".join(word for word in words if word not in _DRAIN)
    ability = "str" if re.search(r"\bFOR\b|\bFor\b|\bfor$", text) and not named else _ABILITIES.get(named)
    if ability and (named != "force" or re.search("Force|FORCE|(?i:affaibl|diminution|points? de force)", text)):
        return Harm(dice, ability, drain=not _DRAIN.isdisjoint(words))
    if re.fullmatch(_LEVELS, "".join(words)):
        return Harm(dice, "level")
    half, words = not _HALF.isdisjoint(words), [word for word in words if word not in _HALF]
    types = [whole] if (whole := type_named(" ".join(words))) else list(map(type_named, words))
    return Harm(dice, types=tuple(filter(None, types)), half=half) if all(types) else None


def _points(text: str) -> tuple[Harm, ...] | None:
    harms = harms_of(text)
    return harms if harms and all(harm.kind == "damage" for harm in harms) else None


def _aim(text: str) -> Aim | None:
    bonus = re.findall(r"[-+] ?[0-9]{1,3}\b", text)
    words = set(words_of(re.sub(r"[-+] ?[0-9]+", " ", text))) - {"a", "au", "de", "melee", "corps", "attack", "attaque"}
    if len(bonus) != 1 or not words <= {"touch", "contact", "ranged", "distance"}:
        return None
    return Aim(int(bonus[0].replace(" ", "")), bool(words & {"touch", "contact"}), bool(words & {"ranged", "distance"}))


def _test(text: str, kinds: Mapping[str, str] = _SAVES) -> Test | None:
    words = [word for word in words_of(text.replace("1/2", "half")) if word not in _IDLE or word in kinds]
    named, numbers = [kinds[word] for word in words if word in kinds], [word for word in words if word.isdecimal()]
    leaves = _LEAVES.get("".join(word for word in words if word not in kinds and word not in numbers) or "nothing")
    if len(named) != 1 or len(numbers) != 1 or len(numbers[0]) > 3 or not leaves:
        return None
    return Test(named[0], int(numbers[0]), cast(Leaves, leaves))


def test_of(text: str) -> Test | None:
    """A save, or the check of an ability or of a manoeuvre."""
    text, *artist = re.split(r"(?i),? (?:or |ou )?(?:escape artist|[ée]vasion) ([0-9]{1,3})$", text)
    test = _test(text, _SAVES | _ABILITIES | {"cmb": "cmb", "bmo": "cmb"})
    return replace(test, artist=int(artist[0])) if test and artist else test


def _states(text: str) -> tuple[State, ...] | None:
    states: list[State] = []
    for part in filter(None, map(str.strip, re.split(_AND, text))):
        name, rest = (*re.split(r" (?:(?:for|pendant) )?(?=[0-9])", part, maxsplit=1), "")[:2]
        # A bleed's dice, and a number of negative levels, are no duration.
        states.append((f"{name}:{rest}", None) if _dice(rest) else (name, span_of(rest)))
    return tuple(states) or None


def _weak(text: str) -> tuple[int, tuple[State, ...]] | None:
    found = re.fullmatch(r"(?i)([0-9]{1,3}) ?(?:hd|dv) ?:? ?(.+)", text)
    return (int(found[1]), states) if found and (states := _states(found[2])) else None


def _trigger(text: str) -> Trigger | None:
    head, _, weapons = text.partition(":")
    found = re.fullmatch(r"([2-9]?)(\D+)", fold(head))
    moment = found and _MOMENTS.get(found[2])
    named = tuple(filter(fold, map(str.strip, re.split(_AND, weapons))))
    if moment == "struck" and named:
        return Trigger("struck", ("natural",)) if re.fullmatch("natur(?:al|el|elles?)", fold(weapons)) else None
    if not found or not moment or (moment != "hit" and (named or found[1])):
        return None
    return Trigger(cast(Moment, moment), named, int(found[1] or 1))


def _area(text: str) -> Area | None:
    """A square of the grid is 5 ft, or 1.5 m."""
    found = re.fullmatch(
        r"(?i)(\D*)([0-9]{1,4}(?:[.,][0-9]{1,2})?)[ -]?(ft|feet|foot|pieds?|m|m[eè]tres?)\b(\D*)", text
    )
    shape = found and _SHAPES.get("".join(w for w in words_of(f"{found[1]} {found[4]}") if w not in _IDLE) or "radius")
    if not found or not shape:
        return None
    size = Fraction(found[2].replace(",", "."))
    return Area(shape, ceil(size * 10 / 3 if found[3].lower().startswith("m") else size))


def _only(text: str) -> tuple[str, bool] | None:
    words = words_of(text)
    wanted = words[:1] not in (["not"], ["non"], ["sauf"], ["pas"])
    name = " ".join(words[not wanted :])
    if dice := re.fullmatch("([0-9]{1,3}) ?(?:hd|dv)", name):
        return f"{int(dice[1])}-hd", wanted
    kind = _ONLY.get(fold(name)) or creature_type_id(name) or creature_type_id(name.removesuffix("s"))
    return (kind or subtype_id(name), wanted) if name else None


def _uses(text: str) -> Uses | None:
    found = re.fullmatch(r"(?i)([0-9]{1,4}) ?(hp|pv|points?)?(?: ?(?:/|per|par) ?([a-z]+)\.?)?", text)
    if found and (period := unit_named((found[3] or "day").lower())):
        return Uses(int(found[1]), None if period.seconds == DAY else period, pool=bool(found[2]))
    shared = None if found else re.fullmatch(r"([1-9]) ([^\W\d][^0-9/]*)", text)
    return Uses(int(shared[1]), of=ability_id(shared[2])) if shared else None


# The reader of each key, and an example for the message that tells of a mistake.
_READERS: dict[str, tuple[Callable[[str], Any], str]] = {
    "when": (_trigger, "hit: bite"),
    "attack": (_aim, "ranged touch +7"),
    "save": (_test, "reflex 17 half"),
    "damage": (harms_of, "2d6 fire plus 1d4 str"),
    "heal": (_dice, "2d8+3"),
    "temp_hp": (lambda text: "damage" if fold(text) in ("damage", "degats") else _dice(text), "1d8+3"),
    "condition": (_states, "shaken"),
    "weak": (_weak, "4 hd: panicked"),
    "lasts": (span_of, "1d4r"),
    "ongoing": (harms_of, "1d6 fire"),
    "escape": (test_of, "reflex 14"),
    "spares": (span_of, "24h"),
    "area": (_area, "30 ft cone"),
    "only": (_only, "living"),
    "uses": (_uses, "3/day"),
    "penalty": (_points, "1d6 str"),
    "restores": (_points, "1d4 str"),
    "recharge": (span_of, "1d4r"),
}
