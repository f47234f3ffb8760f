"""What was written in a scene by hand, and is kept, but has not the effect that its author may expect."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from meneuse.rules import games
from meneuse.rules.errors import RuleError
from meneuse.rules.names import fold
from meneuse.rules.scene.state import Scene
from meneuse.tables import Tables

# Each key of the file, and what else people call it.
_KEYS = {
    "scene": {"game": "jeu", "round": "", "turn": "tour", "now": "", "cast": "combatant combatants combattants"},
    "combatant": {
        "hp": "pv pdv hitpoints pointsdevie",
        "max_hp": "pvmax hpmax maxpv",
        "init": "initiative",
        "str": "for force strength",
        "con": "constitution",
        "siz": "tai",
        "dex": "dexterity dexterite",
        "pow": "pou power pouvoir",
        "ac": "ca armorclass",
        "armor": "armure armour",
        "hd": "dv hitdice",
        "nonlethal": "nonletal nonletaux",
        "skills": "skill competence competences",
        "conditions": "condition etat etats",
        "wounds": "blessures",
        "notes": "note",
    },
}
_SLIP = 0.85


class Typo(Struct, frozen=True):
    """`found` is a key that looks like the one `meant`, or else no known condition. `name` is None for the scene's."""

    name: str | None
    found: str
    meant: str | None = None


def typos(scene: Scene, tables: Tables) -> Iterator[Typo]:
    conditions = games.game(scene.game, tables).conditions
    yield from (Typo(None, key, meant) for key in scene.extra if (meant := key_meant(key, "scene")))
    for one in scene.cast:
        for key in one.extra:
            if meant := key_meant(key, "combatant"):
                yield Typo(one.name, key, meant)
        for held in one.conditions:
            try:
                conditions.spelt(held.condition)
            except RuleError:
                yield Typo(one.name, held.condition)


@lru_cache(maxsize=1024)
def key_meant(key: str, level: Literal["scene", "combatant"]) -> str | None:
    from difflib import get_close_matches

    spellings = {word: own for own, others in _KEYS[level].items() for word in (fold(own), *others.split())}
    near = get_close_matches(fold(key[:40]), spellings, 1, _SLIP if len(key) > 5 else 1)
    return spellings[near[0]] if near and spellings[near[0]] != key else None
