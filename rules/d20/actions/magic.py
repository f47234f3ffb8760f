"""The effects that an action puts on its target, and those that it takes off by a cure or by dispelling."""

from typing import Any

from msgspec.structs import replace

from meneuse.rules.d20.abilities import FIELDS
from meneuse.rules.d20.ailments.ailment import PoisonTable
from meneuse.rules.d20.ailments.lingering import Ail
from meneuse.rules.d20.conditions.condition import AVERAGE_SCORE, ability_modifier
from meneuse.rules.d20.fighters.fighter import Contender, usual_score
from meneuse.rules.d20.rolls import Checked
from meneuse.rules.d20.sheets.action import Bonus, NamedAction
from meneuse.rules.d20.sheets.creature_names import SIZE_MODIFIERS
from meneuse.rules.d20.traits.table import AbilitiesTable
from meneuse.rules.dice import Dice
from meneuse.rules.dice.base import Announced
from meneuse.rules.fight.effects import Boost, Clear, Effects, Restore


def is_printed(action: NamedAction, target: Contender) -> bool:
    """Whether it is a spell that the numbers of the target's sheet hold already."""
    return any(name in action.names for name in target.fighter.stat_block.active_spells)


def boosts_of(
    dice: Dice, action: NamedAction, target: Contender, conditions: tuple[str, ...], halved: bool
) -> list[Boost]:
    """The first ends with the `conditions`. A spell that lasts has one at least, for a dispelling to find."""
    bonuses = list(action.bonus or ())
    if is_printed(action, target):
        bonuses = list(filter(None, map(Bonus.unprinted, bonuses)))
    if action.condition and not conditions:
        bonuses = [bonus for bonus in bonuses if not bonus.only_ends]
    if action.terms.penalty:
        bonuses.append(_penalty(dice, action, target, halved))
    gains = action.temp_hp and not (action.damage or is_printed(action, target))
    if not bonuses and action.names and action.lasts and (conditions or action.ongoing or gains):
        bonuses.append(Bonus())
    boosts: list[Boost] = []
    for bonus in bonuses:
        more: dict[str, Any] = {"level": 0 if "lasting" in action.tags else action.level}
        if not boosts and (action.names or bonus.retry or bonus.until):
            more |= {"conditions": conditions, "save": action.save if bonus.retry else None}
        if bonus.pool:
            pool = max(1, dice.total(bonus.pool, "pool")) if isinstance(bonus.pool, str) else bonus.pool
            more["pool"] = min(pool, bonus.images or pool)
        if bonus.image_ac is not None:
            size, dex = target.fighter.stat_block.size or "medium", usual_score(target.fighter.dex)
            more["image_ac"] = bonus.image_ac + SIZE_MODIFIERS[size] + ability_modifier(dex)
        boosts.append(bonus.boost(action.name, **more))
    return boosts


def _penalty(dice: Dice, action: NamedAction, target: Contender, halved: bool) -> Bonus:
    """Like dice are rolled once for all their scores, and none goes below 1."""
    rolled: dict[str, int] = {}
    points: dict[str, Any] = {}
    for harm in action.terms.penalty:
        if harm.dice not in rolled:
            rolled[harm.dice] = dice.total(harm.dice, "penalty") * action.percent // 100 // (1 + halved)
        score = target.game.scores(target.fighter, target.health).get(harm.of, AVERAGE_SCORE)
        points |= {name: -max(0, min(rolled[harm.dice], score - 1)) for key, name in FIELDS.items() if key == harm.of}
    return replace(Bonus(), **points)


def cured(dice: Dice, action: NamedAction, target: Contender) -> Effects:
    """Only what the target has is cured, so that only that is told."""
    health, lingering = target.health, target.health.lingering
    had = {*target.counted, *(own.label for own in health.boosts), *(case.kind for case in lingering.ailments)}
    effects: Effects = tuple(Clear((name,)) for name in action.cures if name in had)
    if "ability damage" in action.cures:
        effects += tuple(Restore(ability, points) for ability, points in lingering.damage.listed().items())
    return effects + tuple(Restore(harm.of, dice.total(harm.dice, "healing")) for harm in action.terms.restores)


def dispelled(dice: Dice, action: NamedAction, target: Contender, face: int | None) -> Effects:
    """A check of caster level against each spell, from the strongest, or each poison. An area has rolled its `face`."""
    table, level = target.game.tables[AbilitiesTable].dispel, action.level or 0
    hardest: dict[Clear | Ail, int] = {}
    if action.dispels == "poison":
        cases = (case for case in target.health.lingering.ailments if case.kind == "poison")
        poisons = target.game.tables[PoisonTable]
        hardest = {Ail((), (case,)): poisons.dc(case.ailment, False, case.doses) for case in cases}
    for boost in target.health.boosts if action.dispels != "poison" else ():
        if boost.magic and boost.magic.level:
            # One spell may be on twice, with another condition each time. Each then ends by its condition.
            alike = {own.magic.conditions for own in target.health.boosts if own.label == boost.label and own.magic}
            end: Clear | Ail = Clear(boost.magic.conditions if len(alike - {()}) > 1 else (boost.label,))
            hardest[end] = max(hardest.get(end, 0), table.dc + boost.magic.level)
    ended: Effects = ()
    total = None if face is None else face + level
    for end, dc in sorted(hardest.items(), key=lambda own: -own[1]):
        if len(ended) == action.dispels:
            break
        dice.announce("dc", dc)
        said = dice.take_total("caster-level") if total is None or table.each else Announced(total)
        total = (said.total or level + (said.natural or 0)) if said else level + dice.total("1d20", "caster-level")
        dice.note(Checked((level,), dc, total >= dc, announced=said))
        ended += (end,) * (total >= dc)
    return ended
