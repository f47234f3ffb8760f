"""One attack of a sheet, and what the books print in brackets after it: `1d8+3/19-20 plus 1d6 fire and grab`."""

import re

from msgspec import Struct
from msgspec.structs import replace

from meneuse.rules.d20.sheets.damage_types import ENERGIES, type_id
from meneuse.rules.names import words_of
from meneuse.tables import DataError


class Extra(Struct, frozen=True):
    """Hit point damage that a critical hit does not multiply."""

    dice: str
    type: str | None = None


class Strike(Struct, frozen=True, kw_only=True, cache_hash=True):
    """One weapon, or `count` alike. A swarm has no `bonuses`: it deals its damage with no roll.

    `damage` is the weapon's own, or None if it deals no hit points, and `type` its energy if it is all of one.
    `riders` are what else comes with a hit: a grab, a poison, dice that only some targets take.
    """

    name: str
    count: int = 1
    bonuses: tuple[int, ...] = ()
    damage: str | None = None
    type: str | None = None
    threat: int = 20
    multiplier: int = 2
    extras: tuple[Extra, ...] = ()
    riders: tuple[str, ...] = ()
    touch: bool = False
    ranged: bool = False
    nonlethal: bool = False

    @property
    def swings(self) -> tuple[int, ...]:
        """The bonus of each roll of a full attack. `2 swords +6/+6` already lists those of both."""
        listed = len(self.bonuses) >= self.count and len(set(self.bonuses[: self.count])) == 1
        return self.bonuses if listed else self.bonuses * self.count


def singular(name: str) -> list[str]:
    return [word.removesuffix("s").removesuffix("x") or word for word in words_of(name)]


def is_named(strike: Strike, name: str) -> bool:
    """`claw` names `2 claws`, and `sword` names `+1 short sword`."""
    return set(singular(name)) <= set(singular(strike.name))


# Patterns are compiled when first used, since most commands that read a sheet never read its attacks.
_THREAT = r"(?i)(?:[/,;] ?| )(?:crit\w*\.? )?(1[0-9]|20) ?[-/] ?20(?![0-9])|/ ?(19|20)(?![0-9]| ?-)"
_MULTIPLIER = r"(?i)(?:[/,;] ?|(?<![^\W\d]))(?:crit\w*\.? )?[x*] ?([2-9])(?![0-9])"
# Each has a sign without which it cannot match, and so need not be compiled.
_RESPELLINGS = (
    # PCGen says how a weapon is held before its dice.
    ("(", r"^ ?\([^()0-9]*\) ?(?=[1-9][0-9]?d[1-9][0-9]?(?:[-+][0-9]++)?(?:/x[2-9])?(?:$|[ ,;]))", ""),
    # No stat block divides its damage: this is a multiplier that has lost its sign.
    ("/", r"(?i)^( ?[0-9]*d[0-9]++(?: ?[-+] ?[0-9]++)*+) *+/ ?([2-6])(?![-0-9d])", r"\1/x\2"),
    # In `1d6+3+1 fire`, only the last point is fire.
    ("+", r"(?i)([-+] ?[0-9]++) ?\+(?= ?[0-9]++ (?!plus|and|et|x|non|damage|point|de d)[^\W\d])", r"\1 plus "),
)
_PIECES = r"(?i)\([^()]*\)|\[[^][]*\]|([,;&]|\b(?:plus|and|et)\b|\+(?= ?(?:[0-9]+d[0-9]|[^\W\d])))"
_AMOUNT = r"(?i)([0-9]{0,3} ?d[0-9]{1,3}|[0-9]{1,4})((?: ?[-+] ?[0-9]{1,4})*)(?![0-9]|d[0-9])\**(.*)"
_IDLE = {"damage", "points", "point", "pts", "of", "degats", "degat", "de", "d", "du", "hp", "pv"}
_NONLETHAL = {"nonlethal", "subdual", "nonletaux", "nonletal", "nonletale", "nonlethaux"}
_NOT_HIT_POINTS = {
    "str", "dex", "con", "int", "wis", "cha", "for", "sag", "strength", "dexterity", "dexterite", "constitution",
    "intelligence", "wisdom", "charisma", "charisme", "sagesse", "ability", "caracteristique", "caracteristiques",
    "drain", "bleed", "saignement", "level", "levels", "niveau", "niveaux", "round", "rounds", "minute", "minutes",
    "ft", "feet", "m", "case", "cases", "hour", "hours",
}  # fmt: skip
# Dice that only some targets take, that only some blows deal, or that are not taken off hit points at once.
_AT_TIMES = (
    r"\b(?:vs|versus|against|to|if|when|while|on|per|with|or|contre|aux?|si|quand|sur|par|avec|ou|(?:un)?holy|anarchic"
    r"|axiomatic|bane|sainte?s?|impies?|anarchiques?|axiomatiques?|tueuse|good|evil|law(?:ful)?|chao(?:s|tic)|bien|mal"
    r"|loi|sneak|sournoise|skirmish|smite|charge|crit\w*|burst|vicious|merciful|rend|rake|constrict\w*|burn|combustion"
    r"|eventration|poison|venom|venin|disease|maladie|temp\w*|non\w*|subdual|blood|sang|heal\w*|uses?|days?|jours?)\b"
)


def dealing(strike: Strike, text: str) -> Strike:
    threat = re.search(_THREAT, text)
    rest = re.sub(_THREAT, " ", text, count=1)
    for sign, pattern, instead in _RESPELLINGS:
        rest = re.sub(pattern, instead, rest) if sign in rest else rest
    multiplier = re.search(_MULTIPLIER, rest)
    damage = kind = None
    extras, riders, nonlethal = [], [], False
    for place, piece in enumerate(_pieces(re.sub(_MULTIPLIER, " ", rest, count=1))):
        if "".join(words_of(piece)) in _NONLETHAL:
            nonlethal = True
            continue
        if not (amount := re.fullmatch(_AMOUNT, piece)):
            if place == 0 and piece[0].isdigit():
                raise DataError("bad-damage", found=text)
            riders.append(piece)
            continue
        dice, words = _dice(amount, text), [word for word in words_of(amount[3]) if word not in _IDLE]
        named = type_id("".join(words))
        if words and _spares_hit_points(amount[3], words):
            riders.append(piece)
        elif place == 0:
            if re.match(r" ?(?:[-+0-9!]|/ ?[0-9])", amount[3]):
                raise DataError("bad-damage", found=text)
            damage, nonlethal = dice, "".join(words) in _NONLETHAL
            kind = named if named in ENERGIES else None
            if words and not kind and not nonlethal:
                riders.append(amount[3].strip(" /"))
        elif words == ["precision"]:
            extras.append(Extra(dice, "precision"))
        elif named in ENERGIES or (not words and "d" in dice):
            extras.append(Extra(dice, named))
        elif "d" in dice and len(words) == 1 and not re.search(_AT_TIMES, " ".join(words_of(piece))):
            # They are dealt, and their kind is told, since no resistance is known to it.
            extras.append(Extra(dice))
            riders.append(amount[3].strip(" /"))
        else:
            riders.append(piece)
    if damage is None and extras:
        damage, kind = extras[0].dice, extras.pop(0).type
    return replace(
        strike,
        damage=damage,
        type=kind,
        threat=int(threat[1] or threat[2]) if threat else 20,
        multiplier=int(multiplier[1]) if multiplier else 2,
        extras=tuple(extras),
        riders=tuple(riders),
        nonlethal=nonlethal,
    )


def type_named(text: str) -> str | None:
    """The type in words such as `points of fire damage`, which may also be `precision` or `nonlethal`."""
    word = "".join(word for word in words_of(text) if word not in _IDLE)
    return "nonlethal" if word in _NONLETHAL else word if word == "precision" else type_id(word)


def _pieces(text: str) -> list[str]:
    cuts = [found.span() for found in re.finditer(_PIECES, text) if found[1]]
    starts, ends = [0, *(end for _, end in cuts)], [*(start for start, _ in cuts), len(text)]
    pieces = (" ".join(text[start:end].split()).strip(" /.*") for start, end in zip(starts, ends, strict=True))
    return [piece for piece in pieces if piece.strip("-")]


def _dice(amount: re.Match[str], text: str) -> str:
    dice = amount[1].lower().replace(" ", "")
    # `1d8+3-20` has lost part of its threat range.
    if re.search("^0+d|d0+$", dice) or re.search("[0-9] ?- ?20$", amount[2]):
        raise DataError("bad-damage", found=text)
    return "1" * dice.startswith("d") + dice + amount[2].replace(" ", "")


def _spares_hit_points(printed: str, words: list[str]) -> bool:
    """In French `Force` is the ability, and `force` the energy."""
    return bool(_NOT_HIT_POINTS.intersection(words) or re.search(r"\bForce\b|points? de force", printed))
