"""The types of damage in both languages, and damage reduction as the books print it."""

import re
from functools import cache, lru_cache

from msgspec import Struct

from meneuse.rules.limits import MAX_EXPRESSION_LENGTH
from meneuse.rules.names import fold, words_of
from meneuse.rules.printed import plain
from meneuse.tables import DataError

# English, French, then other spellings.
NAMES: dict[str, tuple[str, ...]] = {
    "fire": ("fire", "feu"),
    "cold": ("cold", "froid"),
    "acid": ("acid", "acide"),
    "electricity": ("electricity", "électricité", "electric", "electrical", "lightning", "électrique", "foudre"),
    "sonic": ("sonic", "son", "sonics", "sound", "sonique", "sons"),
    "force": ("force", "force"),
    "negative": ("negative energy", "énergie négative", "négative"),
    "positive": ("positive energy", "énergie positive", "positive"),
    "slashing": ("slashing", "tranchant", "slash", "tranchante", "tranchants", "tranchantes"),
    "piercing": ("piercing", "perforant", "pierce", "perforante", "perforants", "perforantes", "perçant"),
    "bludgeoning": ("bludgeoning", "contondant", "bludgeon", "blunt", "contondante", "contondants", "contondantes"),
    "magic": ("magic", "magie", "magical", "magique", "magiques"),
    "epic": ("epic", "épique"),
    "silver": ("silver", "argent", "silvered", "alchemical silver", "argent alchimique"),
    "cold-iron": ("cold iron", "fer froid"),
    "adamantine": ("adamantine", "adamantium", "adamantite"),
    "good": ("good", "Bien", "bon"),
    "evil": ("evil", "Mal", "mauvais"),
    "lawful": ("lawful", "Loi", "law", "loyal"),
    "chaotic": ("chaotic", "Chaos", "chaotique"),
    "poison": ("poison", "poison", "poisons"),
    "disease": ("disease", "maladie", "diseases", "maladies"),
}
ENERGIES = ("fire", "cold", "acid", "electricity", "sonic", "force", "negative", "positive")
_AMOUNT = r"(?i)(?:\b(?:DR|RD) ?)?(?<![0-9])([0-9]{1,6}) ?/"
_JOINING = {"and", "et", "or", "ou"}


class Reduction(Struct, frozen=True):
    """A hit passes it with every type of one of the sets in `passed_by`. Nothing passes `5/—`."""

    amount: int
    passed_by: tuple[frozenset[str], ...] = ()


def type_id(word: str) -> str | None:
    return _ids().get(fold(word))


@lru_cache(maxsize=1024)
def reductions(text: str) -> tuple[Reduction, ...]:
    """`10/cold iron or good, 5/—`. Anything else is a `DataError`."""
    before, *parts = re.split(_AMOUNT, plain(text)) if text else [""]
    if before.strip(" -") or len(text) > MAX_EXPRESSION_LENGTH:
        raise DataError("bad-reduction", found=text)
    found = []
    for amount, what in zip(parts[::2], parts[1::2], strict=True):
        words = words_of(what)
        if words and words[-1] in _JOINING:
            words.pop()
        if not words and "-" not in what:
            raise DataError("bad-reduction", found=text)
        found.append(Reduction(int(amount), _passed_by(what) if words else ()))
    return tuple(found)


def _passed_by(text: str) -> tuple[frozenset[str], ...]:
    """A comma means what the list's last word does: `cold iron, good, or silver`."""
    text = " ".join(word for part in text.split(",") for word in (*words_of(part), ","))
    text = re.sub(r"(?: (?:,|and|et|or|ou)\b| ,)+$", "", text)
    text = text.replace(",", "or" if {"or", "ou"} & set(text.split()) else "and")
    ways = (re.split(r"\b(?:and|et)\b", way) for way in re.split(r"\b(?:or|ou)\b", text))
    return tuple(filter(None, (frozenset(known_type(word.strip()) for word in way if word.strip()) for way in ways)))


def known_type(word: str) -> str:
    if found := type_id(word):
        return found
    known = dict.fromkeys(name for names in NAMES.values() for name in names[:2])
    raise DataError("unknown-value", found=word, known=list(known))


@cache
def _ids() -> dict[str, str]:
    return {fold(name): key for key, names in NAMES.items() for name in (key, *names)}
