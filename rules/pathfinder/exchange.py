"""One fighter's attack on another, from the first d20 to the hit points lost."""

from collections.abc import Sequence

from meneuse.rules.d20.actions.exchange import Exchange, Setting, struck
from meneuse.rules.d20.attacks.blow import AnnouncedBlow, Edition, Multiplier, Stance, Threat, Wrestle
from meneuse.rules.d20.attacks.tactics import Tactics
from meneuse.rules.d20.conditions.condition import Conditions
from meneuse.rules.d20.defences.reduction import Source
from meneuse.rules.d20.fighters.fighter import Contender
from meneuse.rules.d20.fighters.matchup import Matchup
from meneuse.rules.dice import Dice, Expression
from meneuse.rules.dice.base import Announced
from meneuse.rules.ranges import checked
from meneuse.tables import BUILTIN, Count, Signed, Table, Tables


def _overpowers(dice: Dice, sides: Matchup, wrestle: Wrestle) -> bool:
    from meneuse.rules.pathfinder.maneuver import overpowers

    return overpowers(dice, sides, wrestle)


class AttackTable(Table, frozen=True):
    ID = "pathfinder/attack"

    threat: Threat
    multiplier: Multiplier
    least_damage: Count
    charge: Stance

    @property
    def edition(self) -> Edition:
        return Edition(self.threat, self.multiplier, self.least_damage, least_is_nonlethal=True, overpowers=_overpowers)


@checked
def exchange(
    dice: Dice,
    attacker: Contender,
    defender: Contender,
    modifier: Signed = 0,
    *,
    weapon: str | None = None,
    ranged: bool = False,
    full: bool = False,
    flanking: bool = False,
    charge: bool = False,
    touch: bool = False,
    flat_footed: bool = False,
    power: Count = 0,
    nonlethal: bool = False,
    conditions: Conditions | None = None,
    vs_conditions: Conditions | None = None,
    sneak: Expression | str | None = None,
    broken: bool = False,
    source: Source | None = None,
    qualities: Sequence[str] = (),
    announced: AnnouncedBlow | None = None,
    announced_save: Announced | None = None,
    feats: Sequence[str] = (),
    plain: bool = False,
    one_limb: bool = False,
    tables: Tables = BUILTIN,
) -> Exchange:
    """One swing of the first melee routine, or of `weapon`. A `full` attack goes on until the target is down.

    `conditions` and `vs_conditions` stand in place of the fighters' own, and `source` of what the weapon's name says.
    A hit brings its riders, unless it is `plain`, and the `announced_save` is the total of the first save among them.
    """
    tactics = Tactics(
        edition=tables[AttackTable].edition,
        stances=(("charge", tables[AttackTable].charge),) * charge,
        modifier=modifier,
        weapon=weapon,
        ranged=ranged,
        full=full,
        flanking=flanking,
        touch=touch,
        flat_footed=flat_footed,
        power=power,
        nonlethal=nonlethal,
        sneak=sneak,
        broken=broken,
        source=source,
        qualities=tuple(qualities),
        announced=announced,
        plain=plain,
        one_limb=one_limb,
    )
    setting = Setting(tables, conditions, vs_conditions, tuple(feats), announced_save)
    return struck(dice, attacker, defender, tactics, setting)
