"""The sizes, types and subtypes of creatures, and what they may be immune to, in both languages."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Literal

from meneuse.rules.d20.sheets.damage_types import type_id
from meneuse.rules.names import fold, kebab, words_of

CreatureType = Literal[
    "aberration", "animal", "construct", "dragon", "elemental", "fey", "giant", "humanoid", "magical-beast",
    "monstrous-humanoid", "ooze", "outsider", "plant", "undead", "vermin",
]  # fmt: skip
Size = Literal["fine", "diminutive", "tiny", "small", "medium", "large", "huge", "gargantuan", "colossal"]
ManeuverKind = Literal["bull-rush", "disarm", "grapple", "overrun", "sunder", "trip"]

# Besides its id, each has its French name, then other spellings.
SIZES: Mapping[str, tuple[str, ...]] = {
    "fine": ("infime", "I"),
    "diminutive": ("minuscule", "Min"),
    "tiny": ("très petite", "très petit", "TP"),
    "small": ("petite", "petit", "P"),
    "medium": ("moyenne", "moyen", "M", "medium-size"),
    "large": ("grande", "grand", "G"),
    "huge": ("très grande", "très grand", "TG"),
    "gargantuan": ("gigantesque", "Gig"),
    "colossal": ("colossale", "C", "Col"),
}
# What each size adds to attacks and to AC.
SIZE_MODIFIERS = dict(zip(SIZES, (8, 4, 2, 1, 0, -1, -2, -4, -8), strict=True))
TYPES: Mapping[str, tuple[str, ...]] = {
    "aberration": ("aberration",),
    "animal": ("animal",),
    "construct": ("créature artificielle", "créatures artificielles"),
    "dragon": ("dragon",),
    "elemental": ("élémentaire",),
    "fey": ("fée",),
    "giant": ("géant",),
    "humanoid": ("humanoïde",),
    "magical-beast": ("créature magique", "bête magique"),
    "monstrous-humanoid": ("humanoïde monstrueux",),
    "ooze": ("vase",),
    "outsider": ("extérieur",),
    "plant": ("plante", "créature végétale"),
    "undead": ("mort-vivant", "morte-vivante", "morts-vivants"),
    "vermin": ("vermine",),
}
SUBTYPES: Mapping[str, tuple[str, ...]] = {
    "good": ("Bien", "bon"),
    "evil": ("Mal", "mauvais"),
    "lawful": ("Loi", "loyal", "law"),
    "chaotic": ("Chaos", "chaotique"),
    "fire": ("Feu",),
    "cold": ("Froid",),
    "water": ("Eau",),
    "earth": ("Terre",),
    "elemental": ("élémentaire",),
    "swarm": ("nuée", "essaim"),
    "incorporeal": ("intangible", "créatures intangibles"),
    "negative-energy-affinity": ("affinité avec l'énergie négative", "affinité pour l'énergie négative",
                                 "affinité à l'énergie négative"),
    "dhampir": ("dhampir",),
    "elf": ("elfe", "elves", "elfes"),
    "mindless": ("sans intelligence",),
}  # fmt: skip
MANEUVERS: Mapping[ManeuverKind, tuple[str, ...]] = {
    "bull-rush": ("bousculade", "bousculer"),
    "disarm": ("désarmement", "désarmer"),
    "grapple": ("lutte", "agripper"),
    "overrun": ("renversement", "renverser"),
    "sunder": ("destruction", "destruction d'arme"),
    "trip": ("croc-en-jambe",),
}
IMMUNITIES: Mapping[str, tuple[str, ...]] = {
    "critical-hits": ("coups critiques", "critiques", "coup critique", "critical hit", "criticals", "crits"),
    "precision": ("précision", "precision damage", "dégâts de précision", "sneak attacks", "attaques sournoises"),
    "nonlethal": ("dégâts non létaux", "nonlethal damage", "non létal", "non létaux"),
    "weapon-damage": ("dégâts des armes", "weapons", "armes", "dégâts d'armes"),
    "mind-affecting-effects": ("effets mentaux", "mind-affecting", "mind effects", "effet mental"),
    "fear": ("terreur", "peur"),
    "death-effects": ("effets de mort", "death", "mort", "death attacks"),
    "paralysis": ("paralysie", "paralyzation"),
    "sleep": ("sommeil", "magic sleep", "magical sleep", "sommeil magique"),
    "stunning": ("étourdissement", "stun"),
    "daze": ("hébétement", "dazing"),
    "nausea": ("nausée",),
    "petrification": ("pétrification",),
    "blindness": ("cécité", "aveuglement", "blinding"),
    "bleed": ("saignement", "bleeding"),
    "fatigue": ("fatigue",),
    "exhaustion": ("épuisement",),
    "energy-drain": ("absorption d'énergie", "level drain", "negative levels", "niveaux négatifs"),
    "ability-damage": ("affaiblissement de caractéristique", "affaiblissement temporaire"),
    "physical-ability-damage": ("affaiblissement de FOR, DEX ou CON",),
    "ability-drain": ("diminution permanente", "diminution de caractéristique"),
    "massive-damage": ("dégâts excessifs",),
    "flanking": ("prise en tenaille", "tenaille"),
    "drowning": ("noyade", "suffocation", "asphyxie"),
    "dying": ("agonie",),
    "falling": ("chute",),
    **{str(kind): names for kind, names in MANEUVERS.items()},
}
_ALIGNED = {
    word: word[0]
    for word in "lawful neutral chaotic good evil loyal neutre chaotique bon mauvais".split()  # noqa: SIM905
}
_IDLE = {"effects", "effect", "effets", "effet", "de", "d", "du", "des", "la", "le", "les", "l"}


def alignment_id(text: str) -> str | None:
    """`CE` from `chaotic evil`, or from the French `CM`."""
    words = words_of(text)
    letters = words[0] if len(words) == 1 and len(words[0]) <= 2 else "".join(_ALIGNED.get(own, "?") for own in words)
    letters = letters.upper().replace("M", "E").replace("B", "G")
    return "N" if letters in ("N", "NN") else letters if re.fullmatch("[LNC][GNE]", letters) else None


def size_id(word: str) -> str | None:
    return _ids()[0].get(fold(word))


def creature_type_id(word: str) -> str | None:
    return _ids()[1].get(fold(word))


def immunity_id(word: str) -> str:
    """What no rule knows, such as polymorph, is kept as a word."""
    bare = "".join(one for one in words_of(word) if one not in _IDLE)
    return type_id(word) or _ids()[2].get(fold(word)) or _ids()[2].get(bare) or kebab(word)


def subtype_id(word: str) -> str:
    """What no rule knows, such as goblinoid, is kept as a word."""
    return _ids()[3].get(fold(word)) or kebab(word)


def traits_kind(words: str) -> str | None:
    """The type or subtype in `swarm traits`, or in `traits des nuées`."""
    if not (found := re.fullmatch(r"traits-(?:des?-|d-|du-)?(.+)|(.+)-traits", kebab(words))):
        return None
    name, known = fold(found[1] or found[2]), _ids()[1] | _ids()[3]
    return known.get(name) or known.get(name.removesuffix("s"))


@cache
def _ids() -> list[dict[str, str]]:
    return [
        {fold(name): key for key, names in listed.items() for name in (key, *names)}
        for listed in (SIZES, TYPES, IMMUNITIES, SUBTYPES)
    ]
