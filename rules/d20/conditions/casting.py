"""Casting a spell under conditions."""

from collections.abc import Collection, Iterable
from typing import Annotated, Literal

from msgspec import Meta, Struct

from meneuse.rules.d20.conditions.condition import CombinedConditions, Conditions, combine, effort_cost, forbidding
from meneuse.rules.d20.conditions.table import Action, Benefit, BenefitTable
from meneuse.rules.d20.rolls import check_roll, risk_roll
from meneuse.rules.dice import Dice
from meneuse.rules.errors import RuleError
from meneuse.rules.facts import Added, Term
from meneuse.rules.fight.effects import Aftermath, Clear, hurt
from meneuse.rules.ranges import checked
from meneuse.tables import BUILTIN, Count, Percent, Signed, Table, Tables

MAX_SPELL_LEVEL = 9
# Poison is no condition, so a poisoned caster just claims its benefit, which is that of a sickened one.
POISONED = "poisoned"

Component = Literal["verbal", "somatic", "material"]
Cause = Literal[
    "condition", "verbal", "somatic", "material", "concentration", "verbal-failure", "arcane-failure", "benefit-risk"
]
USES: dict[Component, Action] = {"verbal": "verbal-spell", "somatic": "somatic-spell", "material": "material-spell"}


class CastTable(Table, frozen=True):
    ID = "pathfinder/cast"

    defensive_dc: Count
    defensive_per_level: Count
    damage_dc: Count


class Casting(Struct, frozen=True):
    """`dc` is that of the hardest concentration check, if there is one, and `bonus` is the final one.

    `cause` is what lost the spell, or made it impossible: then `condition` forbids either casting or that component.
    `benefits` are those gained, `ends` the conditions that they end, and `hp_lost` is a disabled caster's effort.
    """

    outcome: Literal["cast", "lost", "impossible"]
    dc: int | None
    bonus: int
    cause: Cause | None = None
    condition: str | None = None
    benefits: tuple[str, ...] = ()
    ends: tuple[str, ...] = ()
    hp_lost: int = 0

    @property
    def value(self) -> str:
        return self.outcome

    def aftermath(self) -> Aftermath:
        return Aftermath((*hurt(self.hp_lost), Clear(self.ends)))


@checked
def cast(
    dice: Dice,
    level: Annotated[int, Meta(ge=0, le=MAX_SPELL_LEVEL)],
    bonus: Signed,
    *,
    conditions: Conditions = (),
    cmb: Signed | None = None,
    components: Collection[Component] = ("verbal", "somatic"),
    arcane_failure: Percent = 0,
    benefits: Iterable[str] = (),
    anchored: bool = False,
    defensive: bool = False,
    damage: Count = 0,
    tables: Tables = BUILTIN,
) -> Casting:
    """`bonus` is the usual one to concentration, and `cmb` is the grappler's. It may take `damage` as it casts.

    `benefits` are the conditions that the caster draws on, by the optional rule. `anchored` bonds outlast theirs.
    """
    if unknown := set(components) - USES.keys():
        raise RuleError("unknown-component", component=min(unknown))
    effect = combine(conditions, tables)
    claimed = claim(benefits, effect, tables)
    ending = [key for key, benefit in claimed.items() if benefit.ends]
    added = Added.of("concentration-bonus", ("base", bonus), ("energy-drained", -effect.negative_levels))

    hindered = combine([key for key in effect.conditions if key not in ending], tables)
    if culprit := forbidding(hindered, "cast", tables):
        return Casting("impossible", None, added.total, "condition", culprit)
    for component, use in USES.items():
        if component in components and (culprit := forbidding(hindered, use, tables)):
            return Casting("impossible", None, added.total, component, culprit)

    checks = _concentration_dcs(effect, level, cmb, tables[CastTable] if defensive else None)
    if damage:
        checks.append(Added.of("dc", ("base", tables[CastTable].damage_dc), ("damage", damage), ("spell-level", level)))
    checks.sort(key=lambda check: -check.total)
    if checks and len(added.terms) > 1:
        dice.note(added)
    risks: list[tuple[Cause, int]] = [
        ("verbal-failure", effect.verbal_failure if "verbal" in components else 0),
        ("arcane-failure", arcane_failure if "somatic" in components else 0),
    ]
    risks += [("benefit-risk", benefit.risk) for benefit in claimed.values()]
    cause = _first_failure(dice, added.total, checks, risks)
    dc, hp_lost = checks[0].total if checks else None, effort_cost(effect, tables)
    if cause:
        return Casting("lost", dc, added.total, cause, hp_lost=hp_lost)
    ends = tuple(key for key in ending if key in effect.conditions and not (anchored and key == "entangled"))
    return Casting("cast", dc, added.total, benefits=tuple(claimed), ends=ends, hp_lost=hp_lost)


def claim(benefits: Iterable[str], effect: CombinedConditions, tables: Tables) -> dict[str, Benefit]:
    """Each benefit once, by the id of its condition."""
    offered: dict[str, Benefit] = {str(key): benefit for key, benefit in tables[BenefitTable].benefits.items()}
    claimed = {}
    for name in benefits:
        key = "sickened" if name == POISONED else name
        if key not in offered or name not in (POISONED, *effect.conditions):
            raise RuleError("no-benefit", condition=name)
        claimed[key] = offered[key]
    return claimed


def _concentration_dcs(
    effect: CombinedConditions, level: int, cmb: int | None, defensive: CastTable | None
) -> list[Added]:
    checks = []
    for key, check in effect.concentration.items():
        terms = [Term(key, check.dc), Term("spell-level", level)]
        if check.adds_cmb:
            if cmb is None:
                raise RuleError("no-cmb")
            terms.append(Term("cmb", cmb))
        checks.append(Added("dc", tuple(terms)))
    if defensive:
        levels = Term("spell-level", level * defensive.defensive_per_level)
        checks.append(Added("dc", (Term("defensive", defensive.defensive_dc), levels)))
    return checks


def _first_failure(dice: Dice, bonus: int, checks: list[Added], risks: list[tuple[Cause, int]]) -> Cause | None:
    for check in checks:
        dice.note(check)
        if not check_roll(dice, (bonus,), check.total, "concentration"):
            return "concentration"
    return next((cause for cause, chance in risks if risk_roll(dice, chance, cause)), None)
