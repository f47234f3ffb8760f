"""A poison or a disease as it is described, and the tables that list them."""

import re
from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import asdict, replace

from meneuse.rules.errors import RuleError
from meneuse.rules.names import fold
from meneuse.tables import Count, DataError, Percent, Table

AilmentKind = Literal["poison", "disease"]
Cure = Annotated[int, Meta(ge=0, le=100)]


class Ailment(Table, frozen=True, omit_defaults=True):
    """The tables' own comments explain each key. A `frequency` or a `cure` of None is the table's usual one."""

    dc: Count
    effect: str
    onset: str = "none"
    frequency: str | None = None
    cure: Cure | None = None
    later_dc: Count | None = None
    blinds_at: Count = 0
    drains: Count = 0
    names: tuple[Annotated[str, Meta(min_length=1)], ...] = ()

    def __post_init__(self) -> None:
        check_texts(self.effect, self.onset, self.frequency)

    @property
    def abilities(self) -> set[str]:
        """Those that it damages."""
        from meneuse.rules.d20.ailments.symptoms import Loss, harms_of

        return {harm.of for harms in harms_of(self.effect) for harm in harms if isinstance(harm, Loss)}


def check_texts(effect: str | None, onset: str | None, frequency: str | None) -> None:
    from meneuse.rules.d20.ailments.symptoms import frequency_of, harms_of, span_of

    readers = (("effect", harms_of, effect), ("onset", span_of, onset), ("frequency", frequency_of, frequency))
    for key, read, text in readers:
        try:
            if text is not None:
                read(text)
        except DataError as error:
            error.key = key
            raise


class Described(Struct, frozen=True):
    """A name, or enough of the rest to do without one. With a name, what else is given replaces its own."""

    name: str | None = None
    dc: int | None = None
    effect: str | None = None
    onset: str | None = None
    frequency: str | None = None
    cure: int | None = None


Carrying = tuple[tuple[AilmentKind, Described], ...]


class Doses(Table, frozen=True):
    stack: bool
    dc: Count
    duration_percent: Percent


class AilmentTable(Table, frozen=True):
    """How they run in one game."""

    KIND: ClassVar[AilmentKind]

    usual_frequency: str
    usual_cure: Cure
    first_success_ends: bool
    strikes_as_onset_ends: bool

    def __post_init__(self) -> None:
        from meneuse.rules.d20.ailments.symptoms import frequency_of

        frequency_of(self.usual_frequency)
        for key in self.listed:
            if not re.fullmatch(r"[^\W\d_][\w-]*", key):
                raise DataError("unknown-key", f"{self.KIND}s.{key}", found=key)

    @property
    def listed(self) -> Mapping[str, Ailment]:
        raise NotImplementedError

    @property
    def dosing(self) -> Doses | None:
        return None

    @property
    def game(self) -> Literal["pathfinder", "dnd35"]:
        return "dnd35" if self.ID.startswith("dnd35/") else "pathfinder"

    def dc(self, ailment: Ailment, first: bool, doses: int) -> int:
        usual = ailment.dc if first or ailment.later_dc is None else ailment.later_dc
        return usual + ((doses - 1) * self.dosing.dc if self.dosing and self.dosing.stack else 0)

    def times(self, ailment: Ailment, doses: int) -> int | None:
        """The saves after the first, unless they have no end."""
        from meneuse.rules.d20.ailments.symptoms import frequency_of

        usual = frequency_of(ailment.frequency or self.usual_frequency).times
        share = self.dosing.duration_percent if self.dosing and self.dosing.stack else 0
        return usual and usual + (doses - 1) * (usual * share // 100)

    def id_of(self, name: str) -> str | None:
        ids = {fold(other): key for key, one in self.listed.items() for other in one.names}
        return name if name in self.listed else (ids | {fold(key): key for key in self.listed}).get(fold(name))

    def settled(self, described: Described) -> tuple[str | None, Ailment]:
        """Its id or else its name, and all that there is to know of it."""
        given = {key: value for key, value in asdict(described).items() if value is not None}
        name = given.pop("name", None)
        if name is not None and (key := self.id_of(name)):
            name, ailment = key, self.listed[key]
        elif described.dc is not None and described.effect is not None:
            ailment = Ailment(described.dc, described.effect)
        else:
            raise RuleError("no-ailment" if name is None else "unknown-ailment", found=name)
        usual = {"frequency": self.usual_frequency, "cure": self.usual_cure}
        return name, replace(ailment, **{key: usual[key] for key in usual if getattr(ailment, key) is None} | given)


class PoisonTable(AilmentTable, frozen=True):
    ID = "pathfinder/poison"
    KIND = "poison"

    doses: Doses
    poisons: dict[str, Ailment] = field(default_factory=dict)

    @property
    def listed(self) -> Mapping[str, Ailment]:
        return self.poisons

    @property
    def dosing(self) -> Doses:
        return self.doses


class DiseaseTable(AilmentTable, frozen=True):
    ID = "pathfinder/disease"
    KIND = "disease"

    diseases: dict[str, Ailment] = field(default_factory=dict)

    @property
    def listed(self) -> Mapping[str, Ailment]:
        return self.diseases


TABLES: dict[AilmentKind, type[AilmentTable]] = {"poison": PoisonTable, "disease": DiseaseTable}
