"""The roll that follows a special hit: a slash may knock out, and an impaling weapon may stay in the wound."""

from typing import Literal

from msgspec import Struct, to_builtins

from meneuse.rules.dice import Dice, Expression
from meneuse.rules.duration import HOUR, Duration
from meneuse.rules.facts import Added
from meneuse.rules.fight.effects import Afflict, Aftermath, CallFor, Turns
from meneuse.rules.ranges import checked
from meneuse.rules.runequest.check import skill_roll, succeeded
from meneuse.rules.runequest.setbacks import suffer
from meneuse.tables import BUILTIN, Count, Positive, Table, Tables


class SpecialsTable(Table, frozen=True):
    ID = "runequest/specials"

    slash_multiplier: Count
    slash_hours: Expression
    impale_divisor: Positive
    impale_rounds: Positive


class Waiting(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What a scene's file keeps of a fumble or a special whose roll is owed, so its keys never change."""

    slot: Count | None = None
    faces: str = ""
    basis: Count | None = None
    defence: bool | None = None


class Special(Struct, frozen=True):
    """A slash's victim may be unconscious for some `hours`, and the weapon in that `slot` stuck for some `rounds`.

    In an exchange whose dice stop short it is `owed`, with the `faces` already given. The command line then adds the
    `line` that makes the roll. Its `basis` is then the slash's damage, or the skill that frees the weapon.
    """

    kind: Literal["slash", "impale"]
    outcome: Literal["conscious", "unconscious", "freed", "stuck", "owed"]
    chance: int = 0
    hours: int = 0
    rounds: int = 0
    slot: int | None = None
    faces: tuple[str, ...] = ()
    line: str | None = None
    basis: int | None = None

    @property
    def value(self) -> str:
        return self.outcome

    def aftermath(self) -> Aftermath:
        if self.outcome == "owed":
            waits = to_builtins(Waiting(self.slot, ",".join(self.faces), self.basis or 0))
            return Aftermath((CallFor(self.kind, "runequest", waits),))
        if self.hours:
            return Aftermath((Afflict(("unconscious",), Duration(seconds=self.hours * HOUR)),))
        stuck = self.rounds and self.slot is not None
        return Aftermath((suffer("stuck", Turns(self.rounds), self.slot),) if stuck else ())


def special_roll(dice: Dice, kind: str, basis: int, con: int, slot: int | None, tables: Tables) -> Special:
    return slash(dice, basis, con, tables=tables) if kind == "slash" else impale(dice, basis, slot=slot, tables=tables)


@checked
def slash(dice: Dice, damage: Count, con: Count, *, tables: Tables = BUILTIN) -> Special:
    """The victim of `damage` past its location's hit points tries to stay conscious. Exact dice give no hours."""
    table = tables[SpecialsTable]
    chance = Added.of("chance", ("skill", max(0, con - damage) * table.slash_multiplier))
    if succeeded(skill_roll(dice, chance, "slash", tables)):
        return Special("slash", "conscious", chance.total)
    hours = (
        dice.aside(lambda rest: rest.total(table.slash_hours, "hours"))
        if dice.exact
        else dice.total(table.slash_hours, "hours")
    )
    return Special("slash", "unconscious", chance.total, max(1, hours) if isinstance(hours, int) else 1)


@checked
def impale(
    dice: Dice, skill: Count, *, later: bool = False, slot: int | None = None, tables: Tables = BUILTIN
) -> Special:
    """Its wielder pulls at once, or else `later`, at the end of the next round."""
    table = tables[SpecialsTable]
    chance = Added.of("chance", ("skill", skill if later else -(-skill // table.impale_divisor)))
    if succeeded(skill_roll(dice, chance, "impale", tables)):
        return Special("impale", "freed", chance.total, slot=slot)
    return Special("impale", "stuck", chance.total, rounds=0 if later else table.impale_rounds, slot=slot)
