"""Turns and time: what ends, what falls due, and which rolls are owed."""

from collections.abc import Callable, Iterator
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from meneuse.rules import games
from meneuse.rules.duration import HOUR, Duration
from meneuse.rules.errors import RuleError
from meneuse.rules.fight.effects import PoisonDamage, Unready
from meneuse.rules.fight.game import Game, OwedRoll, Passage, Unhealed
from meneuse.rules.limits import MAX_RESULT
from meneuse.rules.scene.applying import affected, is_recent, later, wasted
from meneuse.rules.scene.state import Affliction, Boosting, Combatant, Moment, Scene, with_health, without
from meneuse.rules.scene.turns import is_waiting, turn_order
from meneuse.tables import BUILTIN, Tables


class Ended(Struct, frozen=True):
    """For an `effect`, `condition` is its label."""

    name: str
    condition: str
    effect: bool = False


class Due(Struct, frozen=True):
    """A poison's damage, a disease's points, the hit points lost by `bleeding`, a death by a `wound`, or `drowning`."""

    name: str
    cause: Literal["poison", "disease", "bleeding", "wound", "drowning"]
    amount: int


class Owed(Struct, frozen=True):
    """A roll of the game `system` to make so many `times`. `about` and `lacks` are as in a `Debt`."""

    name: str
    roll: OwedRoll
    times: int
    system: str = "pathfinder"
    about: str | None = None
    lacks: str | None = None


class Unrested(Struct, frozen=True):
    """Someone hurt whom rest does not heal: `dying`, `dead`, one who `lacks` a `key`, or in a game with `no-rule`."""

    name: str
    why: Literal["dying", "dead", "lacks", "no-rule"]
    key: str | None


class Report(Struct, frozen=True):
    ended: tuple[Ended, ...] = ()
    due: tuple[Due, ...] = ()
    owed: tuple[Owed, ...] = ()
    unhealed: tuple[Unrested, ...] = ()


def next_turn(scene: Scene, *, tables: Tables = BUILTIN) -> tuple[Scene, Report]:
    """The dead are skipped, and so is someone whom time kills as the turn comes.

    On a fight's first turn all the others are unready, each until its own.
    """
    game = games.game(scene.game, tables)
    if not _living(scene, game):
        raise RuleError("nobody-to-act")
    ended: list[Ended] = []
    due: list[Due] = []
    if scene.turn:
        scene = scene.with_changed(_after_turns(game, scene.turn, 1, ended))
    while living := _living(scene, game):
        now = next((turn for turn, one in living if is_waiting(scene, turn, one)), None)
        rounds = int(now is None or not scene.round)
        if now is None:
            scene = scene.with_changed(*map(_for_a_new_round, scene.cast))
            now = replace(_living(scene, game)[0][0], seconds=later(scene, game, Duration(rounds=1)).seconds)
        begins = not scene.round
        scene = _reach(_passed_up_to(scene, game, now), game, now, rounds, ended, due, tables)
        caught = (one for one in scene.cast if begins or (one is scene.turn and one.state))
        scene = scene.with_changed(*(affected(scene, game, one, Unready(one is not scene.turn)) for one in caught))
        if scene.turn and not _is_dead(game, scene.turn):
            owed = *_owed(scene, game, scene.turn, 1, 0, None), *_fallen_due(scene, game, scene.turn)
            return scene, Report(tuple(ended), tuple(due), owed)
    return scene, Report(tuple(ended), tuple(due))


def wait(scene: Scene, duration: Duration, *, tables: Tables = BUILTIN) -> tuple[Scene, Report]:
    """It stays the same one's turn. The rolls owed are those of all the turns that go by."""
    game = games.game(scene.game, tables)
    now, length = later(scene, game, duration), game.round_seconds()
    rounds = now.seconds // length - scene.now.seconds // length
    hours = now.seconds // HOUR - scene.now.seconds // HOUR
    ended: list[Ended] = []
    due: list[Due] = []
    after = scene.with_changed(*(_after_turns(game, one, rounds, ended) for one in scene.cast))
    after = _reach(after, game, now, rounds if scene.round else 0, ended, due, tables)
    owed = [
        owed
        for (turn, combatant) in turn_order(scene, game)
        for owed in _owed(scene, game, combatant, rounds, hours, turn)
        if owed.times and not _is_dead(game, after.cast[(turn.place or 0) // 2])
    ]
    return after, Report(tuple(ended), tuple(due), (*owed, *_fallen_due(after, game)))


def rest(scene: Scene, duration: Duration, *, tables: Tables = BUILTIN) -> tuple[Scene, Report]:
    """Time passes, and then the game's natural healing applies."""
    game = games.game(scene.game, tables)
    scene, report = wait(scene, duration, tables=tables)
    healed, unhealed = [], []
    for one in scene.cast:
        health = game.rested(*one.read_by(game), duration.in_seconds(game.round_seconds()))
        if not isinstance(health, Unhealed):
            healed.append(with_health(game, one, health))
            continue
        healed += [with_health(game, one, health.health)] if health.health else []
        if one.hp != one.max_hp or one.nonlethal or one.wounds:
            unhealed.append(Unrested(one.name, health.why, health.key))
    return scene.with_changed(*healed), replace(report, unhealed=tuple(unhealed))


def _is_dead(game: Game[Any, Any], one: Combatant) -> bool:
    return game.status(*one.read_by(game)) == "dead"


def _living(scene: Scene, game: Game[Any, Any]) -> list[tuple[Moment, Combatant]]:
    return [(turn, one) for turn, one in turn_order(scene, game) if not _is_dead(game, one)]


def _for_a_new_round(one: Combatant) -> Combatant:
    """Strike ranks are counted afresh each round, so a delay among them is over."""
    return replace(one, waiting=True, slot=None if one.slot and one.slot.rank is not None else one.slot)


def _passed_up_to(scene: Scene, game: Game[Any, Any], now: Moment) -> Scene:
    return scene.with_changed(
        *(
            replace(one, waiting=turn.order[1:] > now.order[1:] and is_waiting(scene, turn, one))
            for turn, one in turn_order(scene, game)
        )
    )


def _after_turns(game: Game[Any, Any], one: Combatant, turns: int, ended: list[Ended]) -> Combatant:
    one = _without(game, one, lambda timed: 0 < timed.turns <= turns, ended)
    return replace(
        one,
        conditions=tuple([replace(own, turns=own.turns and own.turns - turns) for own in one.conditions]),
        effects=tuple([replace(own, turns=own.turns and own.turns - turns) for own in one.effects]),
    )


def _without(
    game: Game[Any, Any], one: Combatant, is_over: Callable[[Affliction | Boosting], bool], ended: list[Ended]
) -> Combatant:
    ended += [Ended(one.name, own.condition) for own in one.conditions if is_over(own)]
    ended += [Ended(one.name, own.label, effect=True) for own in one.effects if is_over(own)]
    return without(game, one, is_over)


def _reach(
    scene: Scene, game: Game[Any, Any], now: Moment, rounds: int, ended: list[Ended], due: list[Due], tables: Tables
) -> Scene:
    before = scene.now.seconds
    over = 0 if now.seconds == before else now.seconds // game.round_seconds() - before // game.round_seconds()
    passage = Passage(now.seconds - before, over, new_round=bool(rounds or over))
    scene = replace(scene, now=replace(now, extra=scene.now.extra), round=min(scene.round + rounds, MAX_RESULT))
    changed = []
    for one in scene.cast:
        if one.conditions or one.effects:
            one = _without(game, one, lambda timed: timed.ends is not None and timed.ends.order <= now.order, ended)
        if passage.seconds or passage.new_round:
            health, tolls = game.elapsed(*one.read_by(game), passage)
            due += [Due(one.name, toll.cause, toll.amount) for toll in tolls]
            one = with_health(game, one, health)
        if one.poisons or one.diseases:
            one = _poisoned(_wasted(one, scene, game, due), scene, game, due, tables)
        changed.append(one)
    return scene.with_changed(*changed)


def _poisoned(victim: Combatant, scene: Scene, game: Game[Any, Any], due: list[Due], tables: Tables) -> Combatant:
    """A poison that has bitten is remembered for as long as an antidote could undo it."""
    kept = []
    for poison in victim.poisons:
        if poison.due and poison.due.order <= scene.now.order:
            due.append(Due(victim.name, "poison", poison.damage))
            poison = replace(poison, due=None)
            victim = victim if victim.hp is None else affected(scene, game, victim, PoisonDamage(poison.damage))
        if poison.due or is_recent(poison, scene, tables):
            kept.append(poison)
    return replace(victim, poisons=tuple(kept))


def _wasted(victim: Combatant, scene: Scene, game: Game[Any, Any], due: list[Due]) -> Combatant:
    if _is_dead(game, victim):
        return victim
    diseases = []
    for disease in victim.diseases:
        points, before = max(0, (scene.now.seconds - disease.due) // disease.interval + 1), victim.points_lost
        victim = wasted(game, victim, disease, points) if points else victim
        if victim.points_lost > before:
            due.append(Due(victim.name, "disease", victim.points_lost - before))
        diseases.append(replace(disease, due=disease.due + points * disease.interval))
    return replace(victim, diseases=tuple(diseases))


def _fallen_due(scene: Scene, game: Game[Any, Any], turn: Combatant | None = None) -> Iterator[Owed]:
    """The rolls that stay owed until they are made. On someone's `turn`, the others' only if they are late."""
    for one in scene.cast:
        for debt in game.owed(*one.read_by(game)) if one.state else ():
            if debt.times and (debt.late or turn is None or one.name == turn.name):
                yield Owed(one.name, debt.roll, debt.times, debt.system, debt.about, debt.lacks)


def _owed(
    scene: Scene, game: Game[Any, Any], one: Combatant, rounds: int, hours: int, turn: Moment | None
) -> Iterator[Owed]:
    """With the `turn` that it has in this round, a condition is owed for only those of its turns that it lasts."""
    for debt in game.owed(*one.read_by(game)):
        ends = [held.ends for held in one.conditions if held.condition in debt.causes]
        lasts = [_turns_before(end, turn, scene, game) if turn and end else rounds for end in ends]
        if debt.times is None and (hours or not debt.hourly):
            times = hours if debt.hourly else min(rounds, max(lasts, default=rounds))
            yield Owed(one.name, debt.roll, times, debt.system, debt.about, debt.lacks)


def _turns_before(end: Moment, turn: Moment, scene: Scene, game: Game[Any, Any]) -> int:
    """How many more times a turn comes before an end."""
    whole, rest = divmod(end.seconds - scene.now.seconds, game.round_seconds())
    in_last_round = rest > 0 or replace(turn, seconds=end.seconds).order < end.order
    return max(0, whole + in_last_round - (turn.order <= scene.now.order))
