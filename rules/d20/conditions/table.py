"""The tables of conditions and of their optional benefits, and one condition as it is put on a creature."""

import re
from collections.abc import Iterable
from fractions import Fraction
from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct, field

from meneuse.rules import dice
from meneuse.rules.dice import Pool
from meneuse.rules.errors import RuleError, check_range
from meneuse.tables import BUILTIN, Count, DataError, Percent, Positive, Signed, Table, Tables
from meneuse.tables.checks import Ranges, check_keys, check_ranges

Ability = Literal["strength", "dexterity"]
Target = Literal[
    "strength", "dexterity", "attack", "attack_melee", "attack_ranged", "damage", "damage_melee", "damage_ranged",
    "ac", "ac_melee", "ac_ranged", "cmb", "cmd", "saves", "fortitude", "reflex", "will", "checks", "ability_checks",
    "initiative", "skills", "strength_skills", "dexterity_skills", "reaction_skills", "perception",
    "opposed_perception", "hit_points",
]  # fmt: skip
Action = Literal[
    "act", "physical-action", "standard-action", "full-round-action", "move-and-standard", "move", "run", "charge",
    "attack", "attack-of-opportunity", "shoot-without-crossbow", "two-handed-action", "cast", "concentrate",
    "verbal-spell", "somatic-spell", "material-spell", "see", "hear",
]  # fmt: skip
Behaviour = Literal["acts", "babbles", "self-harm", "attacks"]
_Text = Annotated[str, Meta(min_length=1)]


class Concentration(Table, frozen=True):
    """The DC adds the spell's level, and with `adds_cmb` the grappler's CMB."""

    dc: Count
    adds_cmb: bool = False


class Condition(Table, frozen=True):
    """The table's own comments explain each key."""

    names: tuple[_Text, ...] = ()
    summary: dict[Literal["en", "fr"], _Text] = field(default_factory=dict)
    modifiers: dict[Target, Signed] = field(default_factory=dict)
    zeroes: tuple[Ability, ...] = ()
    loses_dexterity_bonus: bool = False
    denies_dexterity_bonus: bool = False
    speed: Fraction = Fraction(1)
    cannot: tuple[Action, ...] = ()
    miss_chance: Percent = 0
    concealment: Percent = 0
    verbal_failure: Percent = 0
    concentration: Concentration | None = None
    detail: Literal["negative-levels", "bleed"] | None = None
    brings: tuple[str, ...] = ()
    replaces: tuple[str, ...] = ()
    overlaps: tuple[str, ...] = ()
    rounds: Positive | None = None

    def __post_init__(self) -> None:
        if self.speed > 10:
            raise DataError("out-of-range", "speed", least=0, most=10)


class Figures(Table, frozen=True):
    """Numbers of a condition's own rules, which change no modifier."""

    blind_acrobatics_dc: Count
    bleed_heal_dc: Count
    constitution_dc: Count
    hit_points_lost: Count
    disabled_rest_hours: Count
    exhausted_rest_hours: Count
    fatigued_rest_hours: Count
    coup_de_grace_dc: Count
    paralyzed_squares: Positive
    incorporeal_percent: Percent
    broken_weapon: Signed
    broken_tool: Signed
    broken_value_percent: Percent
    repair_dc: Count
    repair_hours: Count
    repair_cost_percent: Percent


class Confusion(Table, frozen=True):
    self_harm: Pool
    faces: Ranges[Behaviour]

    def __post_init__(self) -> None:
        check_ranges("faces", self.faces, 1, 100)


class ConditionTable(Table, frozen=True):
    ID = "pathfinder/condition"
    GAME: ClassVar[Literal["pathfinder", "dnd35"]] = "pathfinder"

    conditions: dict[str, Condition]
    ladders: dict[str, tuple[str, ...]]
    figures: Figures
    confusion: Confusion

    @property
    def incorporeal_chance(self) -> int:
        """That magic does nothing to a creature with no body."""
        return 0

    def __post_init__(self) -> None:
        for key, entry in self.conditions.items():
            # An id is typed as one word, and a colon would begin its detail.
            if not re.fullmatch(r"[^\W_][\w-]*", key):
                raise DataError("unknown-key", f"conditions.{key}", found=key)
            others = [other for other in self.conditions if other != key]
            for link in ("brings", "replaces", "overlaps"):
                check_keys(f"conditions.{key}.{link}", getattr(entry, link), others)
        for name, rungs in self.ladders.items():
            check_keys(f"ladders.{name}", rungs, self.conditions)
        rungs = sum(self.ladders.values(), ())
        if len(rungs) != len(set(rungs)):
            raise DataError("inconsistent", "ladders")


MAX_LEVELS = 1_000


class Applied(Struct, frozen=True):
    """`detail` is a number of negative levels, or a bleed's dice. `str()` gives text that `parse` reads back."""

    id: str
    detail: int | dice.Expression | None = None

    def __str__(self) -> str:
        return self.id if self.detail is None else f"{self.id}:{self.detail}".replace(" ", "")

    @classmethod
    def parse(cls, text: str, tables: Tables = BUILTIN) -> "Applied":
        """From `prone`, `energy-drained:2` or `bleed:1d4`."""
        key, colon, detail = text.partition(":")
        entry = tables[ConditionTable].conditions.get(key)
        if entry is None:
            raise RuleError("unknown-condition", condition=key)
        if not colon:
            return cls(key)
        if entry.detail == "negative-levels" and detail.isascii() and detail.isdigit() and len(detail) < 20:
            check_range("levels", int(detail), 1, MAX_LEVELS)
            return cls(key, int(detail))
        if entry.detail == "bleed":
            from meneuse.rules.dice.annotated import bare

            damage = dice.parse(detail)
            if not damage.label and (damage.greatest is None or damage.greatest > 0):
                return cls(key, bare(damage))
        raise RuleError("bad-detail", condition=key, detail=detail)


Helpful = Literal[
    "bleed", "blinded", "confused", "dazzled", "deafened", "disabled", "entangled", "grappled", "nauseated", "shaken",
    "sickened", "staggered",
]  # fmt: skip


class Benefit(Table, frozen=True):
    """The table's own comments explain each key."""

    risk: Percent = 0
    per_day: Count = 0
    dc: Signed = 0
    attack: Signed = 0
    caster_level: Signed = 0
    against_resistance: Signed = 0
    damage_per_die: Signed = 0
    ends: bool = False


class BenefitTable(Table, frozen=True):
    ID = "pathfinder/benefits"

    benefits: dict[Helpful, Benefit]


def benefits(conditions: Iterable[str], *, tables: Tables = BUILTIN) -> dict[str, Benefit]:
    """The benefit of each condition in effect that has one, by its id."""
    ids = set(conditions)
    if unknown := ids - tables[ConditionTable].conditions.keys():
        raise RuleError("unknown-condition", condition=min(unknown))
    return {key: benefit for key, benefit in tables[BenefitTable].benefits.items() if key in ids}
