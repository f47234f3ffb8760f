"""What the first line of a spreadsheet says of itself: CSV has no mark for a header."""

import re
from collections.abc import Sequence

from meneuse.rules.names import fold, words_of
from meneuse.rules.random_tables.columns import is_die

_CAPITAL, _SMALL, _NUMBERED = range(3)
# No table has one of these as a result.
_GENERIC = re.compile(
    "(name|nom|result|resultat|item|objet|entry|entree|text|texte|value|valeur|description|encounter|rencontre|event"
    "|evenement|weather|meteo)s?"
)
# These head a column far more often than they are a row.
_USUAL = re.compile(
    "(monster|monstre|creature|beast|bete|enemy|enemies|ennemi|npc|pnj|character|personnage|who|qui|what|quoi|where"
    "|treasure|tresor|loot|butin|reward|recompense|weapon|arme|armou?r|armure|spell|sort|trap|piege|gem|gemme|potion"
    "|place|lieu|lieux|location|terrain|region|room|salle|town|ville|tavern|taverne|inn|auberge|rumou?r|rumeur|hook"
    "|quest|quete|effect|effet|outcome|consequence|complication|mood|humeur|trait|quirk|personality|personnalite"
    "|motivation|occupation|trade|job|profession|metier|race|species|espece|class|classe|type|kind|category|categorie"
    "|size|taille|colou?r|couleur|cost|cout|price|prix|quantity|quantite|number|nombre|note|detail|source|title|titre"
    "|surname|prenom|men|women|male|female|homme|femme|adjective|adjectif|noun|word|mot|list|liste|option|table)s?"
)
_RATINGS = re.compile(
    "cr|fp|el|nd|challenge(rating)?|facteurdepuissance|rating|cote|level|lvl|niveau|niv|tier|hd|dv|hitdice|desdevie|xp|px"
)


def heads_ratings(header: str) -> bool:
    """Whether a header is one like `CR` or `Level`, whose numbers are neither a row's range nor its result."""
    return bool(_RATINGS.fullmatch(fold(header)))


def is_surely_header(cell: str, stem: str = "") -> bool:
    is_stem = bool(stem) and fold(cell).rstrip("s") == fold(stem).rstrip("s")
    return is_die(cell) or bool(_GENERIC.fullmatch(fold(cell))) or is_stem


def is_header(first: Sequence[str], below: Sequence[Sequence[str]]) -> bool | None:
    """Whether the first line is a header, or None if nothing tells.

    A colon after its first cell says that it is one.
    """
    if first[0].endswith(":") or any(_GENERIC.fullmatch(fold(cell)) for cell in first) or is_die(first[0]):
        return True
    columns = [(cell, [row[place] for row in below if row[place]]) for place, cell in enumerate(first) if cell]
    if any(_is_heading(cell) and not any(_is_heading(one) for one in rest if one != cell) for cell, rest in columns):
        return True
    if any(rest and all(_shape(one) > _shape(cell) for one in rest) for cell, rest in columns if len(first) > 1):
        return True
    shapes = {_shape(cell) for cell, _rest in columns}
    is_row = len(shapes) > 1 or _NUMBERED in shapes or any(len(cell.split()) > 3 for cell in first)
    return False if is_row or not below else None


def _is_heading(cell: str) -> bool:
    """Whether a cell is made of the usual words of headers, as `Monster name` is and `Rust monster` is not."""
    words = [word for word in words_of(cell) if word not in ("de", "du", "des", "d", "la", "l", "of", "the")]
    is_known = all(_USUAL.fullmatch(word) or _GENERIC.fullmatch(word) for word in words)
    return heads_ratings(cell) or (bool(words) and is_known)


def _shape(cell: str) -> int:
    """Rank a cell by its first character. A header ranks lower than the cells under it, and all its own rank alike."""
    return _NUMBERED if re.match(r"\W*[0-9]", cell) else _SMALL if cell[:1].islower() else _CAPITAL
