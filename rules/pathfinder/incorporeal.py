"""Damage to a creature that has no body."""

from typing import Annotated

from msgspec import Meta, Struct

from meneuse.rules.d20.defences.reduction import Source, check_source, percent_taken
from meneuse.rules.errors import RuleError
from meneuse.rules.fight.effects import Aftermath, hurt
from meneuse.rules.limits import MAX_RESULT
from meneuse.rules.ranges import checked
from meneuse.tables import BUILTIN, Tables


class Harm(Struct, frozen=True):
    """The creature takes `damage`, which is `percent` of what was `dealt`."""

    damage: int
    dealt: int
    percent: int
    source: Source

    @property
    def value(self) -> int:
        return self.damage

    def aftermath(self) -> Aftermath:
        return Aftermath(hurt(self.damage))


@checked
def incorporeal(
    damage: Annotated[int, Meta(ge=0, le=MAX_RESULT)],
    source: Source,
    *,
    reduces: bool = False,
    tables: Tables = BUILTIN,
) -> Harm:
    """`force` also stands for an incorporeal attacker or effect.

    If the creature `reduces` damage, a source that may be a weapon is refused, since it does not say which.
    """
    check_source(source)
    if reduces and source in ("magic", "ghost-touch"):
        raise RuleError("unknown-weapon")
    percent = percent_taken(source, tables)
    return Harm(damage * percent // 100, damage, percent, source)
