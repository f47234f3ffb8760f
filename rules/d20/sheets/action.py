"""One record for all that a creature does besides a weapon's blow: a breath, a gaze, what comes with a bite."""

from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any, Literal

from msgspec import Meta, field
from msgspec.structs import asdict, replace

from meneuse.rules.d20.sheets.creature_names import SUBTYPES, Size, immunity_id, size_id, subtype_id
from meneuse.rules.d20.sheets.damage_types import known_type, reductions
from meneuse.rules.fight.boosts import bonus_type_id
from meneuse.rules.fight.effects import Boost, Magic
from meneuse.rules.fight.sheet import Keyed
from meneuse.rules.names import kebab
from meneuse.tables import Count, Positive, Signed

if TYPE_CHECKING:
    from meneuse.rules.d20.sheets.action_texts import Terms

_MOST_TIMES = 20
_MANEUVERS = {"grab": "grapple", "lutte": "grapple", "croc-en-jambe": "trip", "fixation": "attach"}
_MANEUVERS |= {"repousser": "push", "attirer": "pull"}


class Bonus(Magic, Keyed, frozen=True, kw_only=True, omit_defaults=True):
    """An effect as an action gives it: its numbers, any of which may be a penalty, and all else that it does."""

    SPELLINGS = {  # noqa: RUF012
        "attack": "attaque",
        "damage": "dégâts",
        "ac": "ca",
        "saves": "sauvegardes js",
        "skills": "compétences",
        "str": "for force strength",
        "con": "constitution",
        "wis": "sag sagesse",
        "will": "volonté",
        "reflex": "réflexes",
        "against": "contre",
        "until": "jusque",
        "energy": "énergie",
        "dr": "rd",
        "immune": "immunités",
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
    reflex: Signed = 0
    dex: Signed = 0
    intelligence: Signed = field(default=0, name="int")
    wis: Signed = 0
    cha: Signed = 0
    pool: Count | str = 0  # type: ignore[assignment]  # dice, until they are rolled

    @classmethod
    def respelt_value(cls, key: str, value: Any) -> Any:
        match key, value:
            case "type", str():
                return None if (kind := bonus_type_id(value) or value) == "untyped" else kind
            case "energy", str():
                return known_type(value)
            case "against", str():
                return subtype_id(value) if subtype_id(value) in SUBTYPES else _tag(value)
            case "dr", str():
                reductions(value)
            case "immune", str():
                return [kebab(word) for word in value.split(",")]
            case "immune", list() if all(isinstance(word, str) for word in value):
                return list(map(kebab, value))
        return value

    @property
    def only_ends(self) -> bool:
        """Whether it merely says when the conditions that come with it end."""
        return replace(self, retry=None, until=None, idle=False) == Bonus()

    def unprinted(self) -> "Bonus | None":
        """What is left of it for a sheet whose numbers hold it already."""
        if self.against:
            return self
        left = replace(Bonus(), **{key: getattr(self, key) for key in Magic.__struct_fields__})
        left = replace(left, extra_attack=None, larger=None)
        return None if left == Bonus() else left

    def boost(self, label: str, **more: Any) -> Boost:
        """`more` are fields of `Magic`."""
        numbers = asdict(self)
        magic = Magic(**{key: numbers.pop(key) for key in Magic.__struct_fields__} | more)
        label += f" ({magic.energy})" * bool(magic.energy and not magic.halves)
        return Boost(label, **numbers, magic=None if magic == Magic() else magic)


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
        "times": "fois",
        "percent": "pourcent",
        "penalty": "malus",
        "restores": "restaure",
        "cures": "guérit",
        "cancels": "annule",
        "dispels": "dissipe",
        "stages": "étapes",
        "at_zero": "à_zéro",
        "instead": "à_la_place",
        "on_save": "si_réussi",
        "then": "puis",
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
    bonus: tuple[Bonus, ...] | None = None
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
    times: Annotated[int, Meta(ge=1, le=_MOST_TIMES)] = 1
    percent: Count = 100
    penalty: str | None = None
    restores: str | None = None
    cures: tuple[str, ...] = ()
    cancels: str | None = None
    dispels: Positive | Literal["all", "poison"] | None = None
    stages: bool = False
    budget: Positive | None = None
    at_zero: Literal["stops", "dies"] | None = None
    instead: tuple["Action", ...] = ()
    on_save: "Action | None" = None
    then: "Action | None" = None

    @classmethod
    def respelt_value(cls, key: str, value: Any) -> Any:
        match key, value:
            case "damage" | "heal" | "temp_hp" | "ongoing" | "uses", int() if not isinstance(value, bool):
                return str(value)
            case "damage" | "condition", list() if all(isinstance(part, str) for part in value):
                return ", ".join(value)
            case "when", str():
                return [value]
            case "only" | "tags" | "cures", str():
                return cls.respelt_value(key, [word.strip() for word in value.split(",") if word.strip()])
            case "tags", list() if all(isinstance(word, str) for word in value):
                return list(map(_tag, value))
            case "maneuver", str():
                return _MANEUVERS.get(kebab(value), kebab(value))
            case "largest", str():
                return size_id(value) or value
            case "inside", dict():
                return Inside.respelt(value)
            case "bonus" | "instead", dict():
                return cls.respelt_value(key, [value])
            case "bonus" | "instead", list() if all(isinstance(own, dict) for own in value):
                return list(map(Bonus.respelt if key == "bonus" else cls.respelt, value))
            case "on_save" | "then", dict():
                return cls.respelt(value)
        return value

    @cached_property
    def terms(self) -> "Terms":
        """A text that cannot be read is a `DataError` that names its key."""
        from meneuse.rules.d20.sheets.action_texts import terms_of

        return terms_of({key: getattr(self, key) for key in self.__struct_fields__})

    @property
    def is_plain(self) -> bool:
        """It has no cost and no moment of its own."""
        return not (self.uses or self.recharge or self.when)

    @property
    def parts(self) -> tuple["Action", ...]:
        """Itself, and each action within it."""
        inner = filter(None, (*self.instead, self.on_save, self.then))
        return self, *(part for own in inner for part in own.parts)


class NamedAction(Action, frozen=True, kw_only=True):
    """Its `name` is an id of `ability_names.py`, or a spell's English name, or else its key in the sheet.

    Only a spell has other `names`, which are folded. Its uses are those of a `slot`, which it may share.
    """

    name: str
    names: tuple[str, ...] = ()
    slot: str | None = None

    @cached_property
    def variants(self) -> tuple["NamedAction", ...]:
        """Each of `instead`, with the keys that it does not give."""
        given = ({key: value for key, value in asdict(own).items() if value != _UNSET[key]} for own in self.instead)
        return tuple(replace(self, **{"instead": (), **keys}) for keys in given)

    def followed_by(self, other: Action) -> "NamedAction":
        """What comes on a save, or after a failed one, has reached its target as this one has."""
        kept = {key: getattr(self, key) for key in ("name", "names", "attack", "level", "area")}
        return replace(NamedAction(name="", **asdict(other)), tags=other.tags or self.tags, **kept)


_UNSET = asdict(Action())


def _tag(word: str) -> str:
    return immunity_id(word).removesuffix("-effects")
