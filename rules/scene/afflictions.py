"""Conditions, poisons and diseases: what plays out over time."""

from collections.abc import Collection, Iterable

from msgspec.structs import replace

from meneuse.rules.duration import MINUTE, Duration
from meneuse.rules.errors import LimitError, RuleError
from meneuse.rules.limits import MAX_RESULT
from meneuse.rules.pathfinder._stacking import rung_reached
from meneuse.rules.pathfinder.condition import Applied, ConditionTable
from meneuse.rules.runequest.disease import Disease as Exposure
from meneuse.rules.runequest.poison import Poisoning, PoisonTable
from meneuse.rules.scene.cast import find
from meneuse.rules.scene.games import round_seconds
from meneuse.rules.scene.health import hit_points, restored
from meneuse.rules.scene.sheets import status
from meneuse.rules.scene.state import Affliction, Combatant, Disease, Moment, Poison, Scene
from meneuse.tables import BUILTIN, Tables


def later(scene: Scene, duration: Duration, tables: Tables) -> Moment:
    """On the same turn as now, so much later."""
    seconds = scene.now.seconds + duration.in_seconds(round_seconds(scene.game, tables))
    if not scene.now.seconds <= seconds <= MAX_RESULT:
        raise LimitError("result-too-large", limit=MAX_RESULT)
    return Moment(seconds, scene.now.init, scene.now.place)


def afflict(
    scene: Scene, names: str, conditions: Iterable[str], *, lasts: Duration | None = None, tables: Tables = BUILTIN
) -> Scene:
    """Each application has its own end. `stable`, put on someone dying, is a successful first aid."""
    ends = later(scene, lasts, tables) if lasts else None
    added = [Affliction(str(Applied.parse(text, tables)), ends) for text in conditions]
    changed = []
    for victim in find(scene, names):
        own = added
        if Affliction("stable") in added and status(scene.game, victim, tables) in ("dying", "stable"):
            victim, own = replace(victim, recovery="tended"), [one for one in added if one.condition != "stable"]
        changed.append(replace(victim, conditions=(*victim.conditions, *own)))
    return scene.with_changed(*changed)


def clear(scene: Scene, names: str, what: Collection[str] | None = None, *, tables: Tables = BUILTIN) -> Scene:
    """End conditions, `poison` or `disease`; by default, every condition. A disease's points stay lost.

    Clearing what several applications add up to, such as frightened for shaken twice, ends them all.
    """
    named = find(scene, names)
    cleared = [_cleared(combatant, what, tables) for combatant in named]
    return scene.with_changed(*cleared)


def _cleared(combatant: Combatant, what: Collection[str] | None, tables: Tables) -> Combatant:
    if what is None:
        return replace(combatant, conditions=())
    ended = set(what)
    for rungs in tables[ConditionTable].ladders.values() if combatant.conditions else ():
        held = [one.condition for one in combatant.conditions if one.condition in rungs]
        worst = rung_reached(rungs, held) if held else None
        if worst in ended and worst not in held:
            ended.update(held)
    return replace(
        combatant,
        conditions=tuple(
            one for one in combatant.conditions if not ended & {one.condition, one.condition.partition(":")[0]}
        ),
        poisons=() if "poison" in ended else combatant.poisons,
        diseases=() if "disease" in ended else combatant.diseases,
        recovery=None if "stable" in ended and combatant.recovery != "awake" else combatant.recovery,
    )


def poison(scene: Scene, names: str, poisoning: Poisoning, *, tables: Tables = BUILTIN) -> Scene:
    """The damage of `runequest.poison` is dealt when its delay ends."""
    victims = find(scene, names)
    for victim in victims:
        hit_points(victim)
    added = [Poison(poisoning.damage, scene.now.seconds, later(scene, poisoning.delay, tables))] * bool(
        poisoning.damage
    )
    return scene.with_changed(*(replace(victim, poisons=(*victim.poisons, *added)) for victim in victims))


def antidote(scene: Scene, names: str, potency: int, *, partial: bool = False, tables: Tables = BUILTIN) -> Scene:
    """It acts on the latest poison that is still recent enough, whether or not that has bitten."""
    table, changed = tables[PoisonTable], []
    for victim in find(scene, names):
        recent = [place for place, one in enumerate(victim.poisons) if one.damage and is_recent(one, scene, tables)]
        if status(scene.game, victim, tables) == "dead":
            raise RuleError("antidote-for-the-dead", found=victim.name)
        if not recent:
            raise RuleError("no-recent-poison", found=victim.name, minutes=table.antidote_minutes)
        poisons = list(victim.poisons)
        treated = poisons[recent[-1]]
        relief = min(treated.damage, max(0, table.relief(potency, partial)))
        poisons[recent[-1]] = replace(treated, damage=treated.damage - relief)
        victim = replace(victim, poisons=tuple(one for one in poisons if one.damage))
        changed.append(victim if treated.due else restored(victim, relief))
    return scene.with_changed(*changed)


def is_recent(one: Poison, scene: Scene, tables: Tables) -> bool:
    return scene.now.seconds - one.taken <= tables[PoisonTable].antidote_minutes * MINUTE


def infect(
    scene: Scene, names: str, exposure: Exposure, *, after: Duration | None = None, tables: Tables = BUILTIN
) -> Scene:
    """The disease of `runequest.disease` takes its points as time passes. It may have been caught `after` ago."""
    if exposure.degree == "none" or exposure.interval_seconds is None:
        return scene
    interval = exposure.interval_seconds
    lost, begun = divmod(after.in_seconds(round_seconds("runequest", tables)) if after else 0, interval)
    caught = Disease(exposure.degree, interval, scene.now.seconds + interval - begun)
    return scene.with_changed(
        *(
            replace(one, diseases=(*one.diseases, caught), points_lost=min(one.points_lost + lost, MAX_RESULT))
            for one in find(scene, names)
        )
    )
