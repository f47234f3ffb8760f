"""Turns and time: what ends, what falls due, and which rolls are owed."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from meneuse.rules.duration import HOUR, Duration
from meneuse.rules.errors import RuleError
from meneuse.rules.limits import MAX_RESULT
from meneuse.rules.pathfinder.condition import ConditionTable
from meneuse.rules.scene.afflictions import is_recent, later
from meneuse.rules.scene.games import round_seconds
from meneuse.rules.scene.health import wounded
from meneuse.rules.scene.sheets import status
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
    roll: Literal["bleed", "dying", "stable", "confusion"]
    times: int


class Report(Struct, frozen=True):
    ended: tuple[Ended, ...] = ()
    due: tuple[Due, ...] = ()
    owed: tuple[Owed, ...] = ()


def turn_order(scene: Scene) -> list[tuple[Moment, Combatant]]:
    """Each one's turn in this round: by initiative, then as they were added. Those with none come last."""
    turns = [(Moment(scene.now.seconds, one.init, 2 * index + 1), one) for index, one in enumerate(scene.cast)]
    return sorted(turns, key=lambda turn: turn[0].order)


def next_turn(scene: Scene, *, tables: Tables = BUILTIN) -> tuple[Scene, Report]:
    """The dead are skipped, and so is someone whom a poison kills as the turn comes."""
    if not (living := _living(scene, tables)):
        raise RuleError("nobody-to-act")
    ended: tuple[Ended, ...] = ()
    due: tuple[Due, ...] = ()
    while living:
        now = next((moment for moment in living if moment.order > scene.now.order), None)
        rounds = int(now is None or not scene.round)
        now = now or replace(living[0], seconds=later(scene, Duration(rounds=1), tables).seconds)
        scene, report = _reach(scene, now, rounds, tables)
        ended, due = ended + report.ended, due + report.due
        if scene.turn and status(scene.game, scene.turn, tables) != "dead":
            return scene, Report(ended, due, tuple(_owed(scene, scene.turn, 1, 0, None, tables)))
        living = _living(scene, tables)
    return scene, Report(ended, due)


def wait(scene: Scene, duration: Duration, *, tables: Tables = BUILTIN) -> tuple[Scene, Report]:
    """It stays the same one's turn. The rolls owed are those of all the turns that go by."""
    now, length = later(scene, duration, tables), round_seconds(scene.game, tables)
    rounds = now.seconds // length - scene.now.seconds // length
    hours = now.seconds // HOUR - scene.now.seconds // HOUR
    after, report = _reach(scene, now, rounds if scene.round else 0, tables)
    owed = [
        owed
        for (turn, combatant) in turn_order(scene)
        for owed in _owed(scene, combatant, rounds, hours, turn, tables)
        if owed.times and status(after.game, after.cast[(turn.place or 0) // 2], tables) != "dead"
    ]
    return after, replace(report, owed=tuple(owed))


def _living(scene: Scene, tables: Tables) -> list[Moment]:
    return [moment for moment, combatant in turn_order(scene) if status(scene.game, combatant, tables) != "dead"]


def _reach(scene: Scene, now: Moment, rounds: int, tables: Tables) -> tuple[Scene, Report]:
    scene = replace(scene, now=replace(now, extra=scene.now.extra), round=min(scene.round + rounds, MAX_RESULT))
    ended: list[Ended] = []
    due: list[Due] = []
    changed = []
    for one in scene.cast:
        if over := [applied for applied in one.conditions if applied.ends and applied.ends.order <= now.order]:
            ended += [Ended(one.name, applied.condition) for applied in over]
            one = replace(one, conditions=tuple(applied for applied in one.conditions if applied not in over))
        if one.poisons or one.diseases:
            one = _poisoned(_wasted(one, scene, due, tables), scene, due, tables)
        changed.append(one)
    return scene.with_changed(*changed), Report(tuple(ended), tuple(due))


def _poisoned(victim: Combatant, scene: Scene, due: list[Due], tables: Tables) -> Combatant:
    """A poison that has bitten is remembered for as long as an antidote could undo it."""
    kept = []
    for poison in victim.poisons:
        if poison.due and poison.due.order <= scene.now.order:
            due.append(Due(victim.name, "poison", poison.damage))
            poison = replace(poison, due=None)
            victim = victim if victim.hp is None else wounded(victim, poison.damage)
        if poison.due or is_recent(poison, scene, tables):
            kept.append(poison)
    return replace(victim, poisons=tuple(kept))


def _wasted(victim: Combatant, scene: Scene, due: list[Due], tables: Tables) -> Combatant:
    if status(scene.game, victim, tables) == "dead":
        return victim
    diseases, lost = [], victim.points_lost
    for disease in victim.diseases:
        if points := max(0, (scene.now.seconds - disease.due) // disease.interval + 1):
            due.append(Due(victim.name, "disease", points))
        diseases.append(replace(disease, due=disease.due + points * disease.interval))
        lost += points
    return replace(victim, diseases=tuple(diseases), points_lost=min(lost, MAX_RESULT))


def _owed(
    scene: Scene, combatant: Combatant, rounds: int, hours: int, turn: Moment | None, tables: Tables
) -> Iterator[Owed]:
    """With the `turn` that it has in this round, a condition is owed for only those of its turns that it lasts."""
    state = status(scene.game, combatant, tables)
    for roll in ("bleed", "confusion"):
        causes = [one for one in combatant.conditions if _roll_for(one.condition, tables) == roll]
        if causes and (roll == "bleed" or state not in ("dying", "stable", "unconscious")):
            lasts = [_turns_before(one.ends, turn, scene, tables) if turn and one.ends else rounds for one in causes]
            yield Owed(combatant.name, "bleed" if roll == "bleed" else "confusion", min(rounds, max(lasts)))
    if state == "dying":
        yield Owed(combatant.name, "dying", rounds)
    elif state == "stable" and hours:
        yield Owed(combatant.name, "stable", hours)


def _roll_for(text: str, tables: Tables) -> str | None:
    entry = tables[ConditionTable].conditions.get(text.partition(":")[0])
    return "confusion" if text == "confused" else "bleed" if entry and entry.detail == "bleed" else None


def _turns_before(end: Moment, turn: Moment, scene: Scene, tables: Tables) -> int:
    """How many more times a turn comes before an end."""
    whole, rest = divmod(end.seconds - scene.now.seconds, round_seconds(scene.game, tables))
    in_last_round = rest > 0 or replace(turn, seconds=end.seconds).order < end.order
    return max(0, whole + in_last_round - (turn.order <= scene.now.order))
