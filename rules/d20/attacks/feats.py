"""The feats that count only when they are named. Each is a row of its game's table, which changes the tactics."""

from collections.abc import Sequence

from msgspec.structs import replace

from meneuse.rules.d20.attacks.arms import arm_in, chosen, has_attacks
from meneuse.rules.d20.attacks.blow import Stance
from meneuse.rules.d20.attacks.tactics import Tactics, TacticsTable
from meneuse.rules.d20.fighters.fighter import Fighter
from meneuse.rules.d20.sheets.ability_names import FEATS, ability_id
from meneuse.rules.d20.traits.table import AbilitiesTable, Feat, Points
from meneuse.rules.errors import RuleError
from meneuse.rules.facts import Term
from meneuse.tables import Tables


def with_feats(tactics: Tactics, fighter: Fighter, named: Sequence[str], tables: Tables) -> Tactics:
    """A name may end in the points that it trades, like `combat-expertise:2`. Else it trades all that it may."""
    rows = named_feats(fighter, named, tables)
    takes = {feat.takes: key for key, (feat, _) in rows.items()}
    if "single" in takes and (tactics.full or "full" in takes or "charge" in dict(tactics.stances)):
        raise RuleError("feat-is-one-attack", found=takes["single"])
    if not tactics.weapon and any(feat.reach in ("ranged", "bow") for feat, _ in rows.values()):
        tactics = replace(tactics, ranged=True)
    for key, (feat, given) in rows.items():
        _check_reach(key, feat, fighter, tactics, tables)
        points = _points(key, feat, given or tactics.power * feat.power, fighter, tables)
        stance, damage = Stance(feat.attack * points, feat.ac * points), Term(key, feat.damage * points)
        tactics = replace(
            tactics,
            stances=tactics.stances + ((key, stance),) * bool(stance.attack or stance.ac),
            power=points if feat.power else tactics.power,
            full=tactics.full or (feat.takes == "full" and not tactics.announced),
            damage=tactics.damage + ((damage, feat.touch),) * bool(damage.amount),
            dice=max(tactics.dice, feat.dice),
            shots=tactics.shots + feat.shots,
            arrows=max(tactics.arrows, feat.arrows * points),
        )
    return tactics


def named_feats(fighter: Fighter, named: Sequence[str], tables: Tables) -> dict[str, tuple[Feat, int]]:
    """The best grade of each that the fighter has, and any points given. A sheet that lists no feat may use any."""
    table, own, rows = tables[AbilitiesTable].feats, fighter.stat_block.feats, {}
    for text in named:
        name, _, points = text.partition(":")
        if (key := ability_id(name)) not in table or (points and not (points.isdecimal() and len(points) < 4)):
            raise RuleError("unknown-feat", found=text, known=list(table))
        while better := next((other for other in own if other in table and table[other].improves == key), None):
            key = better
        if own and key not in own and key in FEATS:
            raise RuleError("lacks-feat", found=fighter.name, feat=key, known=list(own))
        rows[key] = table[key], int(points or 0)
    return rows


def most_points(key: str, feat: Feat, fighter: Fighter, tables: Tables) -> int:
    if not (feat.points or feat.power):
        return 1
    if (bab := fighter.stat_block.number("bab")) is None:
        raise RuleError("lacks-key", found=fighter.name, key="bab")
    power = tables[TacticsTable]
    points = feat.points or Points(power.least_power * power.bab_per_power, power.bab_per_power)
    return min((bab + points.plus) // points.by, points.most or bab + points.plus)


def _points(key: str, feat: Feat, given: int, fighter: Fighter, tables: Tables) -> int:
    if given > (most := most_points(key, feat, fighter, tables)):
        raise RuleError("feat-too-much", found=key, most=most)
    return given or most


def _check_reach(key: str, feat: Feat, fighter: Fighter, tactics: Tactics, tables: Tables) -> None:
    if not feat.reach or (tactics.announced and not has_attacks(fighter.stat_block, tactics.ranged)):
        return
    routine, strike = chosen(fighter, tactics.weapon if isinstance(tactics.weapon, str) else None, tactics.ranged)
    is_bow = arm_in(routine, strike, tables, tables[TacticsTable].weapons).grip == "bow"
    if strike.ranged == (feat.reach == "melee") or (feat.reach == "bow" and not is_bow):
        raise RuleError("feat-other-weapon", feat=key, found=strike.name)
