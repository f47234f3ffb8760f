"""One record for all that a creature does besides a weapon's blow: a breath, a gaze, what comes with a bite."""

from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal

from msgspec import field

from meneuse.rules.d20.sheets.creature_names import Size, immunity_id, size_id
from meneuse.rules.fight.boosts import bonus_type_id
from meneuse.rules.fight.sheet import Keyed
from meneuse.rules.names import kebab
from meneuse.tables import Count, Positive, Signed

if TYPE_CHECKING:
    from meneuse.rules.d20.sheets.action_texts import Terms

_MANEUVERS = {"grab": "grapple", "lutte": "grapple", "croc-en-jambe": "trip", "fixation": "attach"}
_MANEUVERS |= {"repousser": "push", "attirer": "pull"}


class Bonus(Keyed, frozen=True, kw_only=True, omit_defaults=True):
    """The numbers of an effect, any of which may be a penalty."""

    SPELLINGS = {  # noqa: RUF012
        "attack": "attaque",
        "damage": "dégâts",
        "ac": "ca",
        "saves": "sauvegardes js",
        "skills": "compétences",
        "str": "for force strength",
        "con": "constitution",
        "will": "volonté",
    }

    type: str | None = None
    attack: Signed = 0
    damage: Signed = 0
    ac: Signed = 0
    saves: Signed = 0
    skills: Signed = 0
    strength: Signed = field(default=0, name="str")
    con: Signed = 0
    will: Signed = 0


class Inside(Keyed, frozen=True, kw_only=True):
    """What someone who was swallowed must hit, and deal, to cut a way out."""

    SPELLINGS = {"ac": "ca", "hp": "pv"}  # noqa: RUF012

    ac: Signed
    hp: Positive


class Action(Keyed, frozen=True, kw_only=True, omit_defaults=True, cache_hash=True, dict=True):
    """As a sheet holds it. `docs/abilities.md` explains each key, and `terms` has its texts once they are read."""

    SPELLINGS = {  # noqa: RUF012
        "when": "quand",
        "attack": "attaque",
        "maneuver": "manœuvre manoeuvre",
        "save": "sauvegarde js",
        "sr": "rm",
        "level": "nls caster_level",
        "damage": "dégâts",
        "heal": "soins soin",
        "temp_hp": "pv_temporaires",
        "condition": "état conditions états",
        "weak": "faibles",
        "lasts": "durée dure",
        "ongoing": "continu",
        "escape": "libération",
        "inside": "intérieur",
        "spares": "épargne",
        "area": "zone",
        "targets": "cibles",
        "only": "seulement",
        "largest": "taille_max",
        "tags": "registres tag",
        "uses": "utilisations",
        "free": "libre",
    }

    when: tuple[str, ...] = ()
    attack: str | None = None
    maneuver: Literal["grapple", "trip", "push", "pull", "attach"] | None = None
    save: str | None = None
    sr: bool = False
    level: Count | None = None
    damage: str | None = None
    heal: str | None = None
    temp_hp: str | None = None
    condition: str | None = None
    weak: str | None = None
    bonus: Bonus | None = None
    lasts: str | None = None
    ongoing: str | None = None
    escape: str | None = None
    inside: Inside | None = None
    spares: str | None = None
    area: str | None = None
    targets: Positive | None = None
    only: tuple[str, ...] = ()
    largest: Size | Signed | None = None
    tags: tuple[str, ...] = ()
    uses: str | None = None
    recharge: str | None = None
    free: bool = False

    @classmethod
    def respelt_value(cls, key: str, value: Any) -> Any:
        match key, value:
            case "damage" | "heal" | "temp_hp" | "ongoing" | "uses", int() if not isinstance(value, bool):
                return str(value)
            case "damage" | "condition", list() if all(isinstance(part, str) for part in value):
                return ", ".join(value)
            case "when", str():
                return [value]
            case "only" | "tags", str():
                return cls.respelt_value(key, [word.strip() for word in value.split(",") if word.strip()])
            case "tags", list() if all(isinstance(word, str) for word in value):
                return [immunity_id(word).removesuffix("-effects") for word in value]
            case "maneuver", str():
                return _MANEUVERS.get(kebab(value), kebab(value))
            case "largest", str():
                return size_id(value) or value
            case "inside", dict():
                return Inside.respelt(value)
            case "bonus", dict():
                own = Bonus.respelt(value)
                if isinstance(kind := own.pop("type", "untyped"), str):
                    kind = bonus_type_id(kind) or kind
                return own | ({} if kind == "untyped" else {"type": kind})
        return value

    @cached_property
    def terms(self) -> "Terms":
        """A text that cannot be read is a `DataError` that names its key."""
        from meneuse.rules.d20.sheets.action_texts import terms_of

        return terms_of({key: getattr(self, key) for key in self.__struct_fields__})


class NamedAction(Action, frozen=True, kw_only=True):
    """Its `name` is an id of `ability_names.py`, or else its key in the sheet."""

    name: str
