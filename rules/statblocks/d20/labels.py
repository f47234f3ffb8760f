"""The labels of a d20 stat block, in English and French, and where a text has them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_NUMBER = r"\s*+=?\s*+(?:\+ ?(?=[-+]))?[-+]?\s?\d"
_NUMBER_OR_DASH = r"\s*+[-+\d]"
_SAVE = r"(?:for(?:t|titude)?|ref(?:l|lexe?s?)?|will?|vig(?:ueur)?|vol(?:onte)?)\b[.:\s]*+[-+]?\s?\d"
_ALONE = r"[^\w\n]*+\n"
# `+7 melee (1d6)` and `+3 ranged touch` are the end of an attack.
_NO_MODE = r"(?!(?:\s++(?:touch|attack))?\s*+(?:[,;)]|\((?![^()]{1,30}\)[^()]{0,60}[-+]\d)|(?:and|or|et|ou)\b))"

# Each label has its spellings, then what must follow them unless a colon does. The first that fits is taken.
_LABELS: dict[str, tuple[str, str]] = {
    "hit-dice": ("hit dice|des de vie", r"\s++[\d/]+\s?d\d"),
    "dice": ("hd|dv", r"\s++[\d/]+\s?d\d"),
    "init": ("initiative|init", rf"\.?{_NUMBER}"),
    "ac": ("ac|ca|armor class|armour class|classe d'armure", _NUMBER),
    "hp": ("hp|pv|pvs|pdv|hit points|points de vie", _NUMBER),
    "first-save": (
        r"fortitude|fort|for(?=\W*[-+]\d|\W*\d+\W+ref)|reflexes|reflexe|reflex|ref|vigueur|vig|will|volonte|vol",
        rf"\.?{_NUMBER}(?s:.{{1,90}}?)\b{_SAVE}",
    ),
    "first-score": ("str|for|strength|force", r"\s*+[-\d](?s:.{0,24}?)\bdex"),
    "bab": (
        r"base attack ?/ ?grapple|base atk ?/ ?grapple|attaque de base ?/ ?lutte|base attack bonus|base attack"
        "|base atk|base att|bab|bba|bonus de base a l'attaque",
        rf"\.?{_NUMBER}",
    ),
    "cmb": ("cmb|bmo", _NUMBER_OR_DASH),
    "cmd": ("cmd|dmd", _NUMBER_OR_DASH),
    "grapple": ("grp|grap", _NUMBER_OR_DASH),
    "dr": ("dr|rd|damage reduction|reduction des? degats", r"\s*+\d+\s*+/"),
    "spell-resistance": ("sr|rm|pr|spell resistance|resistance a la magie", r"\s*+\d"),
    "saves": ("saves|saving throws|jets de sauvegarde|sauvegardes|js|jds|sv", rf"\s++{_SAVE}"),
    "aside": (
        "tactics|tactiques?|before combat|during combat|base statistics|avant le combat|pendant le combat"
        "|statistiques de base|caracteristiques de base|profil de base|ecology|ecologie|environment|environnement"
        "|climate ?/ ?terrain|organi[sz]ation|challenge rating|facteur de puissance|special abilities"
        "|capacites speciales|pouvoirs speciaux",
        "",
    ),
    "scores": ("abilities|ability scores|statistics|caracteristiques?|statistiques", r"\W++(?:str|for)\w*+\W"),
    "speed": ("speed|spd|vd|vitesse de deplacement|vitesse", r"\s*+(?:[-\d]|\w+\s++(?:\(\w+\)\s++)?\d)"),
    "full-attack": ("full attacks?|full atk|attaque a outrance", ""),
    "special": (
        "special attacks?|attaques? speciales?|atk options|attack options|special actions|offensive abilities|auras?"
        r"|sa(?=:|[^;]{0,200};\s*+s[qrv]\b|[^;]{0,200};\s*+al\b)",
        "",
    ),
    "melee": ("melee weapons?|melee|corps-? ?a-? ?corps|attaques? au corps a corps|au corps a corps|cac", _NO_MODE),
    "ranged": ("ranged weapons?|ranged|a distance|attaques? a distance|distance", _NO_MODE),
    "heading": (
        "defen[cs]es?|offen[cs]es?|attaques?|statistics|statistiques|caracteristiques",
        rf"{_ALONE}|\W++(?:ac|ca|speed|spd|vd|vitesse|melee|corps)\b",
    ),
    "attack": ("attacks?|attaques?|atks?", ""),
    "defensive": ("defensive abilit(?:y|ies)|capacites? defensives?|pouvoirs? defensifs?", ""),
    "immune": ("immune|immunities|immunity|immunites?|immunisee?", ""),
    "resist": ("resist|resistances?", ""),
    "weak": ("weakness|weaknesses|faiblesses?|points? faibles?", ""),
    "vulnerable": ("vulnerable|vulnerabilit(?:y|ies|es?)", ""),
    "spells": (
        "spell-? ?like abilit(?:y|ies)|spells known|spells prepared|extracts known|extracts prepared|psychic magic"
        r"|known \w++ spells|prepared spells|psi-? ?like abilities|powers known"
        "|pouvoirs? magiques?|sorts|extraits|magie psychique",
        "",
    ),
    "qualities": ("special qualities|special quality|sq|particularites?", ""),
    "skills": ("skills and feats|skills|competences?", ""),
    "senses": ("senses|sens", ""),
    "space": ("space ?/ ?reach|face ?/ ?reach|espace occupe ?/ ?allonge|space|reach|espace|allonge", ""),
    "other": (
        r"feats|epic feats|dons?(?!\s++pour)|languages?|langues?|racial modifiers?|modificateurs? racia(?:l|ux)"
        r"|combat gear|other gear|defensive gear|gear|possessions|equipe?ment|treasure|tresor|al(?=\s++\w\w?;)",
        "",
    ),
    "odd": (r"str(?=\s++dex)|init|ac|ca|hp|pv|fort|vig|ref|cmb|cmd|bmo|dmd|dr|rd|speed|vd", r"(?!\.?\s++\(?d[cd]\b)"),
}
# No word begins like these, so they are still labels when the space after them is lost.
_GLUED = ("melee", "corps-? ?a-? ?corps", "special attacks?", "attaques? speciales?", "capacites? defensives?")


class Label(NamedTuple):
    """A label's place in the text, colon included.

    It `opens` if it begins a line, and is `marked` by a colon or a tab.
    """

    key: str
    start: int
    end: int
    opens: bool
    marked: bool
    capital: bool


def _pattern() -> tuple[re.Pattern[str], list[str]]:
    """One pattern for all the labels, and the key of each of its groups.

    The spellings are grouped by first letter, which lets the regex engine pass over most of them at once.
    """
    by_letter: dict[str, list[tuple[str, str]]] = {}
    for key, (spellings, following) in _LABELS.items():
        ahead = f"(?= ?:|{following})" if following else ""
        for spelling in re.findall(r"(?:\([^()]*\)|[^|()])+", spellings):
            rest = spelling[1:].replace(" ?", r"\s*+").replace(" ", r"\s++")
            whole = "" if spelling in _GLUED else "(?![a-z'])"
            by_letter.setdefault(spelling[0], []).append((key, f"{rest}{whole}{ahead}()"))
    words = "|".join(f"{letter}(?:{'|'.join(rest for _, rest in own)})" for letter, own in by_letter.items())
    bracket = r"\((?:[^()]|\([^()]{0,200}+\)){0,400}+\)"
    other_ac = r"touch ac\b|footed ac\b|ff ac\b"
    keys = [key for own in by_letter.values() for key, _ in own]
    return re.compile(rf"{bracket}|(?<![a-z'])(?:{other_ac}|{words})"), keys


_LABEL, _KEYS = _pattern()


def labels(text: str, plain: str) -> Iterator[Label]:
    """Find the labels of a text, except within brackets. `plain` is the same text, folded."""
    for found in _LABEL.finditer(plain):
        if found.lastindex:
            start, end = found.span()
            after = plain[end : end + 2]
            colon = after.index(":") + 1 if after.lstrip().startswith(":") else 0
            before = plain[max(0, start - 12) : start].rstrip(" \t")
            opens = not before or before[-1] == "\n"
            marked = bool(colon) or after.startswith("\t")
            yield Label(_KEYS[found.lastindex - 1], start, end + colon, opens, marked, not text[start:end].islower())
