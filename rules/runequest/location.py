"""A body's locations, which one a name stands for, and where a blow lands."""

from functools import cached_property, lru_cache
from typing import Literal, TypeVar, get_args

from msgspec import Struct

from meneuse.rules.dice import Bands, Dice
from meneuse.rules.errors import RuleError
from meneuse.rules.fight.effects import Location
from meneuse.rules.names import name_key, words_of
from meneuse.tables import BUILTIN, Count, DataError, Positive, Table, Tables
from meneuse.tables.checks import Ranges, check_ranges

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
    if found := part_named(body, name):
        return found
    kinds = {"head": ("head",), "chest": ("chest", "abdomen"), "abdomen": ("abdomen", "chest")}.get(name, ())
    if found := next((part for kind in kinds for part in body if alike and part.kind == kind), None):
        return found
    raise RuleError("unknown-location", found=name, name=whose, known=[part.name for part in body])


def own_name(body: Body | None, name: str | None) -> str | None:
    """The name that this body has for a location."""
    return find_part(body, name, "").name if body and name else name


Stance = Literal["standing", "prone", "above"]

T = TypeVar("T")

SIDES = 20


class LocationTable(Table, frozen=True, dict=True):
    ID = "runequest/location"

    prone_sides: Positive
    above_sides: Positive
    above_bonus: Count
    faces: Ranges[Location]

    def __post_init__(self) -> None:
        check_ranges("faces", self.faces, 1, SIDES)
        if self.prone_sides > SIDES:
            raise DataError("out-of-range", "prone_sides", least=1, most=SIDES)
        if self.above_sides + self.above_bonus > SIDES:
            raise DataError("out-of-range", "above_sides", least=1, most=max(1, SIDES - self.above_bonus))

    @cached_property
    def bands(self) -> dict[Stance, Bands[Location]]:
        return _by_stance(Bands.of_ranges(self.faces), self.prone_sides, self.above_sides, self.above_bonus)


class Hit(Struct, frozen=True):
    location: str

    @property
    def value(self) -> str:
        return self.location


class Located(Struct, frozen=True):
    """Follows a location's die in the record."""

    location: str
    bonus: int


def location(dice: Dice, stance: Stance = "standing", *, body: Body | None = None, tables: Tables = BUILTIN) -> Hit:
    """`stance` is the attacker's: on foot, on the ground, or in the saddle. With no `body`, it is a humanoid's."""
    return Hit(hit_location(dice, tables, stance, body))


def hit_location(dice: Dice, tables: Tables, stance: Stance = "standing", body: Body | None = None) -> str:
    struck = dice.pick(location_bands(tables, stance, body), "location")
    dice.note(Located(struck, tables[LocationTable].above_bonus if stance == "above" else 0))
    return struck


def location_bands(tables: Tables, stance: Stance, body: Body | None) -> Bands[str]:
    table = tables[LocationTable]
    if body is None or not body[0].last:
        return table.bands[stance]
    return _bands_of(body, table.prone_sides, table.above_sides, table.above_bonus)[stance]


def is_humanoid(body: Body) -> bool:
    return {meaning(part.name) for part in body} == set(map(meaning, get_args(Location)))


@lru_cache(maxsize=64)
def _bands_of(body: Body, prone_sides: int, above_sides: int, above_bonus: int) -> dict[Stance, Bands[str]]:
    """From the ground, only a humanoid is struck low."""
    standing = Bands.of_ranges({part.name: (part.first, part.last) for part in body})
    return _by_stance(standing, prone_sides if is_humanoid(body) else SIDES, above_sides, above_bonus)


def _by_stance(standing: Bands[T], prone_sides: int, above_sides: int, above_bonus: int) -> dict[Stance, Bands[T]]:
    return {
        "standing": standing,
        "prone": Bands.by(prone_sides, standing.outcome),
        "above": Bands.by(above_sides, lambda face: standing.outcome(face + above_bonus)),
    }
