"""A body's locations, and which one a name stands for."""

from functools import lru_cache
from typing import Literal

from msgspec import Struct

from meneuse.rules.errors import RuleError
from meneuse.rules.names import name_key, words_of

__all__ = ["Part"]

PartKind = Literal["limb", "abdomen", "chest", "head"]

# What the words of a name mean, so that `pattes avant` covers `right-foreleg`.
_MEANINGS = {
    "right": "droit droite r",
    "left": "gauche l",
    "leg": "jambe patte",
    "arm": "bra",
    "head": "tete",
    "chest": "poitrine torse",
    "abdomen": "ventre",
    "tail": "queue",
    "body": "corp",
    "wing": "aile",
    "fore": "avant anterieure front",
    "hind": "arriere posterieure rear",
    "quarter": "train",
    "fore leg": "foreleg anterieur",
    "hind leg": "hindleg posterieur",
    "fore quarter": "forequarter",
    "hind quarter": "hindquarter",
}
_MEANING_OF = {word: meaning for meaning, words in _MEANINGS.items() for word in words.split()}


class Part(Struct, frozen=True):
    """A location, struck from the `first` to the `last` face of a d20. `hp` is None if the fighter's are unknown.

    A fighter's usual humanoid body has 0 for its faces, which the table of locations gives once a die is rolled.
    """

    name: str
    kind: PartKind
    first: int
    last: int
    hp: int | None = None
    armor: int = 0

    def is_a(self, *words: str) -> bool:
        return meaning(self.name).issuperset(words)


Body = tuple[Part, ...]


@lru_cache(maxsize=512)
def meaning(name: str) -> frozenset[str]:
    singular = (word.removesuffix("s") or word for word in words_of(name))
    return frozenset(part for word in singular for part in _MEANING_OF.get(word, word).split())


def part_named(body: Body, name: str) -> Part | None:
    if len(same := [part for part in body if part.name == name]) == 1:
        return same[0]
    words = meaning(name)
    for found in (
        [part for part in body if name_key(part.name) == name_key(name)],
        [part for part in body if words and meaning(part.name) == words],
        [part for part in body if words and part.is_a(*words)],
    ):
        if len(found) == 1:
            return found[0]
    return None


def find_part(body: Body, name: str, whose: str, *, alike: bool = False) -> Part:
    """With `alike`, a humanoid's head or trunk stands for what this body has in its place."""
    kinds = {"head": ("head",), "chest": ("chest", "abdomen"), "abdomen": ("abdomen", "chest")}.get(name, ())
    likes = (part for kind in kinds for part in body if alike and part.kind == kind)
    if found := part_named(body, name) or next(likes, None):
        return found
    raise RuleError("unknown-location", found=name, name=whose, known=[part.name for part in body])


def own_name(body: Body | None, name: str | None) -> str | None:
    """What that body calls it."""
    return find_part(body, name, "").name if body and name else name


def armor_at(body: Body | None, name: str) -> int:
    return next((part.armor for part in body or () if part.name == name), 0)
