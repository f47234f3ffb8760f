"""A creature that a file gives key by key, as the fields that a printed block would have."""

import re
from collections.abc import Iterable, Mapping

from meneuse.rules.names import fold
from meneuse.rules.statblocks.d20.layout import Entry, Field
from meneuse.rules.statblocks.text import normalised

# Each row has a field's key, its label, and the note's keys that give it. They are read in this order.
_FIELDS = (
    ("cr", "CR", "cr monstercr fp challengerating"),
    ("alignment", "", "alignment alignement"),
    ("init", "Init", "ini init initiative"),
    ("senses", "Senses", "senses sens"),
    ("special", "Aura", "aura auras"),
    ("ac", "AC", "ac ca armorclass armourclass touch touchac contact flatfooted flatfootedac acmods"),
    ("hp", "hp", "hp pv hitpoints"),
    ("dice", "HD", "hd dv hitdice"),
    ("defensive", "", "hpextra hpmods defensiveabilities"),
    (
        "saves",
        "",
        "saves sauvegardes fort fortitude vig vigueur ref reflex reflexes will vol volonte savesother savemods",
    ),
    ("dr", "DR", "dr rd damagereduction"),
    ("immune", "Immune", "immune immunities immunites damageimmunities conditionimmunities"),
    ("resist", "Resist", "resist resistances damageresistances"),
    ("spell-resistance", "SR", "sr rm spellresistance"),
    ("weak", "Weaknesses", "weak weakness weaknesses faiblesses"),
    ("vulnerable", "Vulnerable", "vulnerable vulnerabilities damagevulnerabilities"),
    ("speed", "Speed", "speed vd vitesse"),
    ("melee", "Melee", "melee corpsacorps"),
    ("ranged", "Ranged", "ranged distance adistance"),
    ("special", "Special Attacks", "specialattacks attaquesspeciales"),
    ("spells", "Spell-Like Abilities", "spelllikeabilities"),
    ("spells", "Spells Known", "knownspells spellsknown"),
    ("spells", "Spells Prepared", "spellsprepared preparedspells"),
    ("aside", "Tactics", "tactics"),
    ("aside", "Before Combat", "beforecombat"),
    ("aside", "Base Statistics", "basestatistics"),
    ("scores", "", "pf1estats abilityscores stats str for dex con int wis sag cha"),
    ("bab", "Base Atk", "bab bba baseatk baseattack"),
    ("cmb", "CMB", "cmb bmo"),
    ("cmd", "CMD", "cmd dmd"),
    ("other", "Feats", "feats dons"),
    ("skills", "Skills", "skills skillsaves competences perception"),
    ("qualities", "SQ", "sq specialqualities particularites"),
)
# These keys give one number of their field, so their name is kept before that number.
_PARTS = re.compile(r"touch.*|contact|flat.*|fort.*|vig.*|ref.*|will|vol.*|str|for|dex|con|int|wis|sag|cha|perception")
_SCORES = ("Str", "Dex", "Con", "Int", "Wis", "Cha")
_LACKING = ("", "null", "none", "~", "-", "—", "false")
# A printed block has these too, and they are not read from it either.
_IDLE = re.compile(
    r"layout|statblock|id|tags?|alias(?:es)?|css.*|created|updated|date|image|source.*|(?:monster)?xp|px|race"
    r"|class.*|gender|group|space|reach|languages|racialmod.*|.*gear|treasure|ecology|environment"
    r"|organi[sz]ation|duringcombat|morale|desc.*|link.*|.*flag|fly|climb|burrow|swim"
    r"|land|agecategory|alternatenameform|uniquemonster|column.*|forcecolumns|dice|render|bestiary|export|modifier"
)
_LONGEST_NOTE = 240


def keyed_entry(name: str, kind: str, fields: Iterable[tuple[str, str, str]], abilities: str = "") -> Entry:
    """Make an entry. `kind` is its size, type and subtypes, and each field is a key, a label and a text."""
    own = [Field(key, label, _one_line(text)) for key, label, text in fields if text.strip()]
    return Entry(_one_line(kind), False, own, normalised(abilities), name=_one_line(name))


def entry_of_keys(keys: Mapping[str, str], name: str) -> Entry:
    """Make an entry from a note's keys, in which each item of a list has its line. An unknown key becomes unread."""
    left = {fold(key): (key, text) for key, text in keys.items() if text.lower() not in _LACKING}

    def taken(names: str) -> list[str]:
        found = [(key, *left.pop(key)) for key in names.split() if key in left]
        return [f"{typed.replace('_', ' ')} {text}" if _PARTS.fullmatch(key) else text for key, typed, text in found]

    if "saves" in left:
        taken("fort ref will")  # some files give them both ways
    subtypes = ", ".join(own.strip("()") for own in taken("subtype subtypes")).replace("\n", ", ")
    kind = " ".join([*taken("size taille type"), *[f"({subtypes})"] * bool(subtypes)])
    name, abilities = next(iter(taken("name nom")), name), "\n".join(taken("specialabilities"))
    fields = [(key, label, _joined(key, taken(names))) for key, label, names in _FIELDS]
    odd = (pair for key, pair in left.items() if not _IDLE.fullmatch(key) and pair[1] != "0")
    fields += [("odd", f"{typed}:", text[:_LONGEST_NOTE].replace("\n", "; ")) for typed, text in odd]
    return keyed_entry(name, kind, fields, abilities)


def _joined(key: str, texts: list[str]) -> str:
    text = "\n".join(texts)
    if key in ("melee", "ranged"):
        # Each item is a routine, unless it says how it joins the last.
        return re.sub(r"(?<=\))\n(?!(?:and|et|plus|or|ou) )", " or ", text)
    if key == "spells":
        # A level or a rate is the name of its item, with nothing between it and the spells.
        lead = r"(?im)^((?:\d\w*+(?:/\w++)?|at.will|constant)(?: \([^()\n]*+\))?+) (?=\w)"
        return re.sub(lead, r"\1: ", text).replace("\n", "; ")
    if key == "skills":
        text = re.sub(r"(?m)(?<=[^\W\d] )(?=\d+$)", "+", text)
    if key == "scores" and len(scores := re.split(", ?|\n", text)) == len(_SCORES) and not re.search(r"\w \d", text):
        lacking = ("-" if score.lower() in _LACKING else score for score in scores)
        return ", ".join(f"{name} {score}" for name, score in zip(_SCORES, lacking, strict=True))
    return re.sub(r"\n(?!\()", "; " if key == "saves" else ", ", text)


def _one_line(text: str) -> str:
    # The letter keeps a leading sign from passing for a bullet.
    return " ".join(normalised(f"x {text}")[1:].replace("*", "").split())
