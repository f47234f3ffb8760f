"""The moments at which a trait may count, and what it is shown of its bearer."""

import re
from functools import cached_property
from typing import ClassVar, Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from meneuse.rules.d20.ailments.lingering import Lingering
from meneuse.rules.d20.sheets.action import NamedAction
from meneuse.rules.d20.sheets.stat_block import StatBlock
from meneuse.rules.d20.sheets.strike import Strike
from meneuse.rules.fight.effects import Boost, Effects, HealthEffect, Hurt, Recovery
from meneuse.rules.fight.game import Status
from meneuse.tables import Tables

Changes = tuple[HealthEffect, ...]
Routine = tuple[Strike, ...]
DICE = r"[0-9]{1,3}d[1-9][0-9]{0,2}(?: ?[-+] ?[0-9]{1,3})?"


class Bearer(NamedTuple):
    """A fighter as it now stands. `lost` are the hit points that it lacks, and `tables` are its own game's."""

    name: str
    hp: int
    lost: int
    nonlethal: int
    recovery: Recovery | None
    hd: int
    scores: dict[str, int]
    block: StatBlock
    boosts: tuple[Boost, ...]
    lingering: Lingering
    tables: Tables

    def has(self, mark: str, whom: str | None = None) -> int:
        """The count of one of the marks that its traits have left on it."""
        return self.lingering.count("trait", mark, whom)


class Facing(Struct, frozen=True):
    """What counts against one foe alone, and perhaps only `in_melee`."""

    boost: Boost
    ignores_reduction: bool = False
    in_melee: bool = False


class Trait(Struct, frozen=True, cache_hash=True, dict=True):
    """`numbers` is what is printed after its name. No moment counts until a subclass says so.

    A trait that `CHANGES_A_DUEL` does more than alter a blow's numbers, so that a duel has no exact odds.
    """

    # What `numbers` must match, less its brackets and without regard to case, and an example.
    FORM: ClassVar[str] = ""
    LIKE: ClassVar[str] = ""
    CHANGES_A_DUEL: ClassVar[bool] = False
    # Whether a creature may have it more than once, with other numbers.
    SEVERAL: ClassVar[bool] = False

    id: str
    numbers: str

    @cached_property
    def found(self) -> re.Match[str]:
        """Its `numbers`, as `FORM` parts them."""
        if not (found := re.fullmatch(self.FORM, " ".join(re.sub("[()]", " ", self.numbers).split()), re.IGNORECASE)):
            raise ValueError(self.numbers)
        return found

    def counts_at(self, moment: str) -> bool:
        """Whether it overrides the method of that name."""
        return getattr(type(self), moment) is not getattr(Trait, moment)

    def equip(self, one: Bearer) -> StatBlock:
        """As its sheet is read: its stat block, with any numbers or actions that the trait gives."""
        return one.block

    def status(self, usual: Status, one: Bearer) -> Status:
        """At 0 hit points or below."""
        return usual

    def counted(self, conditions: tuple[str, ...], one: Bearer, status: Status) -> tuple[str, ...]:
        """The conditions that every rule counts."""
        return conditions

    def owes(self, one: Bearer) -> Literal["dying"] | None:
        """A roll that it makes each round, whatever its status."""
        return None

    def taking(self, hurt: Hurt, one: Bearer) -> Hurt:
        """As damage comes."""
        return hurt

    def wounded(self, one: Bearer, hurt: Hurt, status: Status) -> Changes:
        """Once that damage is taken."""
        return ()

    def cleared(self, one: Bearer, names: tuple[str, ...]) -> Changes:
        """As conditions or effects are ended by name."""
        return ()

    def turns_begun(self, one: Bearer, turns: int) -> Changes:
        """As its turn begins, or as so many go by in a wait."""
        return ()

    def turn_ended(self, one: Bearer) -> Changes:
        return ()

    def charging(self, first: Strike | None, routine: Routine, block: StatBlock, bonus: int) -> Routine | None:
        """All the swings of a charge, which adds that `bonus`. `first` is None unless a weapon was named."""
        return None

    def facing(self, one: Bearer, foe: Bearer) -> Facing | None:
        """As it attacks a foe, or that foe attacks it."""
        return None

    def swung(self, one: Bearer, foe: str, hit: bool) -> Changes:
        """After each swing at a foe on whom it has left a mark."""
        return ()

    def using(self, action: str, one: Bearer, target: Bearer) -> Effects | None:
        """As it uses an action of the trait's own: what that does to the bearer, or None if that is on already."""
        return ()


def granting(block: StatBlock, action: NamedAction) -> StatBlock:
    """A sheet's own action of that name wins."""
    known = any(own.name == action.name for own in block.actions)
    return block if known else replace(block, actions=(*block.actions, action))
