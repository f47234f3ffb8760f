"""Turns and time: what ends, what falls due, and which rolls are owed."""

from collections.abc import Iterator
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from meneuse.rules import games
from meneuse.rules.duration import HOUR, Duration
from meneuse.rules.errors import RuleError
from meneuse.rules.fight.effects import Hurt
from meneuse.rules.fight.game import Game, OwedRoll
from meneuse.rules.limits import MAX_RESULT
from meneuse.rules.scene.applying import affected, is_recent, later
from meneuse.rules.scene.state import Combatant, Moment, Scene
from meneuse.tables import BUILTIN, Tables


class Ended(Struct, frozen=True):
    name: str
    condition: str


class Due(Struct, frozen=True):
    """A poison's damage, or a disease's points."""

    name: str
    cause: Literal["poison", "disease"]
    amount: int


class Owed(Struct, frozen=True):
    """A roll to make so many `times`: once a round, or for someone stable, once an hour."""

    name: str
    roll: OwedRoll
    times: int


class Report(Struct, frozen=True):
    ended: tuple[Ended, ...] = ()
    due: tuple[Due, ...] = ()
    owed: tuple[Owed, ...] = ()


def turn_order(scene: Scene, game: Game[Any, Any]) -> list[tuple[Moment, Combatant]]:
    """Each one's turn in this round: by initiative, then as they were added. Those with none come last."""
    turns = [
        (Moment(scene.now.seconds, game.initiative(game.fighter(one)), 2 * index + 1), one)
        for index, one in enumerate(scene.cast)
    ]
    return sorted(turns, key=lambda turn: turn[0].order)


def next_turn(scene: Scene, *, tables: Tables = BUILTIN) -> tuple[Scene, Report]:
    """The dead are skipped, and so is someone whom a poison kills as the turn comes."""
    game = games.game(scene.game, tables)
    if not (living := _living(scene, game)):
        raise RuleError("nobody-to-act")
    ended: tuple[Ended, ...] = ()
    due: tuple[Due, ...] = ()
    while living:
        now = next((moment for moment in living if moment.order > scene.now.order), None)
        rounds = int(now is None or not scene.round)
        now = now or replace(living[0], seconds=later(scene, game, Duration(rounds=1)).seconds)
        scene, report = _reach(scene, game, now, rounds, tables)
        ended, due = ended + report.ended, due + report.due
        if scene.turn and not _is_dead(game, scene.turn):
            return scene, Report(ended, due, tuple(_owed(scene, game, scene.turn, 1, 0, None)))
        living = _living(scene, game)
    return scene, Report(ended, due)


def wait(scene: Scene, duration: Duration, *, tables: Tables = BUILTIN) -> tuple[Scene, Report]:
    """It stays the same one's turn. The rolls owed are those of all the turns that go by."""
    game = games.game(scene.game, tables)
    now, length = later(scene, game, duration), game.round_seconds()
    rounds = now.seconds // length - scene.now.seconds // length
    hours = now.seconds // HOUR - scene.now.seconds // HOUR
    after, report = _reach(scene, game, now, rounds if scene.round else 0, tables)
    owed = [
        owed
        for (turn, combatant) in turn_order(scene, game)
        for owed in _owed(scene, game, combatant, rounds, hours, turn)
        if owed.times and not _is_dead(game, after.cast[(turn.place or 0) // 2])
    ]
    return after, replace(report, owed=tuple(owed))


def _is_dead(game: Game[Any, Any], one: Combatant) -> bool:
    return game.status(*one.read_by(game)) == "dead"


def _living(scene: Scene, game: Game[Any, Any]) -> list[Moment]:
    return [moment for moment, one in turn_order(scene, game) if not _is_dead(game, one)]


def _reach(scene: Scene, game: Game[Any, Any], now: Moment, rounds: int, tables: Tables) -> tuple[Scene, Report]:
    scene = replace(scene, now=replace(now, extra=scene.now.extra), round=min(scene.round + rounds, MAX_RESULT))
    ended: list[Ended] = []
    due: list[Due] = []
    changed = []
    for one in scene.cast:
        if over := [applied for applied in one.conditions if applied.ends and applied.ends.order <= now.order]:
            ended += [Ended(one.name, applied.condition) for applied in over]
            one = replace(one, conditions=tuple(applied for applied in one.conditions if applied not in over))
        if one.poisons or one.diseases:
            one = _poisoned(_wasted(one, scene, game, due), scene, game, due, tables)
        changed.append(one)
    return scene.with_changed(*changed), Report(tuple(ended), tuple(due))


def _poisoned(victim: Combatant, scene: Scene, game: Game[Any, Any], due: list[Due], tables: Tables) -> Combatant:
    """A poison that has bitten is remembered for as long as an antidote could undo it."""
    kept = []
    for poison in victim.poisons:
        if poison.due and poison.due.order <= scene.now.order:
            due.append(Due(victim.name, "poison", poison.damage))
            poison = replace(poison, due=None)
            victim = victim if victim.hp is None else affected(scene, game, victim, Hurt(poison.damage))
        if poison.due or is_recent(poison, scene, tables):
            kept.append(poison)
    return replace(victim, poisons=tuple(kept))


def _wasted(victim: Combatant, scene: Scene, game: Game[Any, Any], due: list[Due]) -> Combatant:
    if _is_dead(game, victim):
        return victim
    diseases, lost = [], victim.points_lost
    for disease in victim.diseases:
        if points := max(0, (scene.now.seconds - disease.due) // disease.interval + 1):
            due.append(Due(victim.name, "disease", points))
        diseases.append(replace(disease, due=disease.due + points * disease.interval))
        lost += points
    return replace(victim, diseases=tuple(diseases), points_lost=min(lost, MAX_RESULT))


def _owed(
    scene: Scene, game: Game[Any, Any], one: Combatant, rounds: int, hours: int, turn: Moment | None
) -> Iterator[Owed]:
    """With the `turn` that it has in this round, a condition is owed for only those of its turns that it lasts."""
    for debt in game.owed(*one.read_by(game)):
        ends = [held.ends for held in one.conditions if held.condition in debt.causes]
        lasts = [_turns_before(end, turn, scene, game) if turn and end else rounds for end in ends]
        if not debt.hourly:
            yield Owed(one.name, debt.roll, min(rounds, max(lasts, default=rounds)))
        elif hours:
            yield Owed(one.name, debt.roll, hours)


def _turns_before(end: Moment, turn: Moment, scene: Scene, game: Game[Any, Any]) -> int:
    """How many more times a turn comes before an end."""
    whole, rest = divmod(end.seconds - scene.now.seconds, game.round_seconds())
    in_last_round = rest > 0 or replace(turn, seconds=end.seconds).order < end.order
    return max(0, whole + in_last_round - (turn.order <= scene.now.order))
