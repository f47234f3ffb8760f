"""Apply effects to combatants. Their game says what becomes of their health, and the scene keeps the times."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import asdict, replace

from meneuse.rules import games
from meneuse.rules.duration import MINUTE, Duration
from meneuse.rules.errors import LimitError, RuleError
from meneuse.rules.fight.basic import known_hp
from meneuse.rules.fight.effects import (
    Afflict,
    Clear,
    Effect,
    Effects,
    EndIn,
    Hurt,
    Infected,
    Lasts,
    Owe,
    Poisoned,
    PutBoost,
    SetHitPoints,
    Spend,
    Through,
    Turns,
    Weaken,
)
from meneuse.rules.fight.game import Game
from meneuse.rules.limits import MAX_NUMBER, MAX_RESULT
from meneuse.rules.names import name_key
from meneuse.rules.scene.cast import check_name, updated
from meneuse.rules.scene.naming import find
from meneuse.rules.scene.state import Boosting, Combatant, Disease, Moment, Poison, Scene, with_health
from meneuse.tables import BUILTIN, Tables


def apply(scene: Scene, names: str, *effects: Effect, tables: Tables = BUILTIN) -> Scene:
    """Each effect in turn, on each one named."""
    game, named = games.game(scene.game, tables), find(scene, names)
    for effect in effects:
        named = [affected(scene, game, one, effect) for one in named]
    return scene.with_changed(*named)


def apply_each(scene: Scene, effects: Mapping[str, Effects], *, tables: Tables = BUILTIN) -> Scene:
    """To each its own, by whole names."""
    game, cast = games.game(scene.game, tables), {one.name: one for one in scene.cast}
    for name, own in effects.items():
        if name not in cast:
            raise RuleError("unknown-combatant", found=name, known=list(cast))
        for effect in own:
            cast[name] = affected(scene, game, cast[name], effect)
    return scene.with_changed(*cast.values())


def affected(scene: Scene, game: Game[Any, Any], one: Combatant, effect: Effect) -> Combatant:
    match effect:
        case SetHitPoints():
            return one if game.status(*one.read_by(game)) == "dead" else updated(game, one, {"hp": effect.hp})
        case EndIn():
            if effect.condition not in one.held:
                return one
            one = affected(scene, game, one, Clear((effect.condition,)))
            return affected(scene, game, one, Afflict((effect.condition,), effect.lasts))
        case Poisoned() if game.immunity(*one.read_by(game), "poison"):
            return one
        case Infected() if game.immunity(*one.read_by(game), "disease"):
            return one
        case Poisoned():
            known_hp(one.name, one.hp)
            taken = Poison(effect.damage, scene.now.seconds, later(scene, game, effect.delay))
            return replace(one, poisons=(*one.poisons, taken)) if effect.damage else one
        case Infected():
            lost, begun = divmod(effect.elapsed, effect.interval)
            caught = Disease(
                effect.degree, effect.interval, scene.now.seconds + effect.interval - begun, effect.attacks
            )
            return wasted(game, replace(one, diseases=(*one.diseases, caught)), caught, lost)
        case PutBoost():
            check_name(effect.boost.label)
            ends, turns = _ending(scene, game, one, effect.lasts)
            return replace(one, effects=(*one.effects, Boosting(**asdict(effect.boost), ends=ends, turns=turns)))
        case Spend():
            at = next((at for at, own in enumerate(one.effects) if own.label == effect.label), len(one.effects))
            return replace(one, effects=one.effects[:at] + one.effects[at + 1 :])
        case Hurt(location=str()) if any(held.ends or held.turns for held in one.conditions):
            # Someone on the ground for a few rounds stays there, if the wound is one that fells.
            brought = game.apply(*replace(one, conditions=()).read_by(game), effect).conditions
            one = affected(scene, game, one, Afflict(brought, again=False))
        case Afflict(conditions=(first, *others), lasts=None) if any(
            map(game.conditions.usual_rounds, effect.conditions)
        ):
            rounds = game.conditions.usual_rounds(first)
            own = Afflict((first,), Duration(rounds=rounds) if rounds else None, effect.again)
            return affected(scene, game, affected(scene, game, one, own), replace(effect, conditions=tuple(others)))
        case Afflict(again=False):
            # One that is about to end does not count as held.
            lasting = {held.condition for held in one.conditions if not held.ends and not held.turns}
            effect = Afflict(tuple(text for text in effect.conditions if text not in lasting), effect.lasts)
        case Clear(conditions=tuple(ended)):
            poisons, diseases = () if "poison" in ended else one.poisons, () if "disease" in ended else one.diseases
            labels = set(map(name_key, ended))
            effects = tuple(own for own in one.effects if name_key(own.label) not in labels)
            one = replace(one, poisons=poisons, diseases=diseases, effects=effects)
        case Clear():
            one = replace(one, effects=())
    fighter, health = one.read_by(game)
    health = game.apply(fighter, health, effect)
    wound = effect.damage if isinstance(effect, Hurt) and effect.blow and not effect.nonlethal else 0
    if wound and (dc := game.save_owed(fighter, health, wound)):
        health = game.apply(fighter, health, Owe(dc))
    return with_health(game, one, health, *_ending(scene, game, one, effect.lasts if type(effect) is Afflict else None))


def wasted(game: Game[Any, Any], one: Combatant, disease: Disease, points: int) -> Combatant:
    """It takes no more than the characteristic has left."""
    if disease.attacks:
        fighter, health = one.read_by(game)
        points = min(points, game.scores(fighter, health).get(disease.attacks, points))
        one = with_health(game, one, game.apply(fighter, health, Weaken(disease.attacks, points)))
    return replace(one, points_lost=min(one.points_lost + points, MAX_RESULT))


def _ending(scene: Scene, game: Game[Any, Any], one: Combatant, lasts: Lasts) -> tuple[Moment | None, int]:
    if isinstance(lasts, Duration):
        return later(scene, game, lasts), 0
    if isinstance(lasts, Through):
        end = later(scene, game, Duration(lasts.rounds))
        return replace(end, place=end.place and end.place + end.place % 2, behind=end.behind and (*end.behind, 0)), 0
    is_its_turn = scene.turn is not None and scene.turn.name == one.name
    turns = lasts.count if isinstance(lasts, Turns) else 1
    return None, 0 if lasts is None else min(turns + is_its_turn, MAX_NUMBER)


def later(scene: Scene, game: Game[Any, Any], duration: Duration) -> Moment:
    """On the same turn as now, so much later."""
    seconds = scene.now.seconds + duration.in_seconds(game.round_seconds())
    if not scene.now.seconds <= seconds <= MAX_RESULT:
        raise LimitError("result-too-large", limit=MAX_RESULT)
    return replace(scene.now, seconds=seconds, extra={})


def is_recent(poison: Poison, scene: Scene, tables: Tables) -> bool:
    """Whether an antidote could still act on it."""
    return scene.now.seconds - poison.taken <= games.antidotes(tables).antidote_minutes * MINUTE
