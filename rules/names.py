"""Names, whatever their case, their accents, and what stands between their words."""

import re
import unicodedata
from collections.abc import Collection
from functools import lru_cache


def _plain(text: str) -> str:
    text = text.casefold()
    if text.isascii():
        return text
    letters = unicodedata.normalize("NFKD", text.replace("œ", "oe").replace("æ", "ae"))
    return re.sub("[\u0300-\u036f]", "", letters)


def words_of(text: str) -> list[str]:
    plain = _plain(text)
    return [plain] if plain.isascii() and plain.isalnum() else re.findall(r"[^\W_ʼ]+", plain)


def fold(text: str) -> str:
    """Its letters and digits alone."""
    return "".join(words_of(text))


def kebab(text: str) -> str:
    """A spelling that no shell needs quotes for."""
    return "-".join(words_of(text))


@lru_cache(maxsize=32768)
def name_key(name: str) -> str:
    """What tells apart the names that users choose: `Gob 1` is `gob-1`, but `Gob1` and `Gob+1` are others."""
    plain = _plain(name)
    return re.sub(r"[-\s_']+", "-", plain.replace("’", "'").replace("ʼ", "'")).strip("-") or plain


def match_key(typed: str, keys: Collection[str]) -> str | None:
    """Among some `name_key`s, the one typed, or else the only one that folds the same."""
    if (key := name_key(typed)) in keys:
        return key
    folded = fold(typed)
    alike = [key for key in keys if fold(key) == folded]
    return alike[0] if folded and len(alike) == 1 else None


def begins(key: str, typed: str) -> bool:
    """Whether one `name_key` is a beginning of another. Typed as one word, it may run over several."""
    return key.startswith(typed) or key.replace("-", "").startswith(typed)
