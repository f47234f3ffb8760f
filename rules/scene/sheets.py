"""How a combatant stands, worked out from what the scene holds."""

from typing import Literal

from msgspec import Struct

from meneuse.rules import pathfinder
from meneuse.rules.dice import Expression
from meneuse.rules.errors import RuleError
from meneuse.rules.pathfinder._applied import MAX_LEVELS
from meneuse.rules.pathfinder.condition import AVERAGE_SCORE, Applied, ArmorClass, ConditionTable
from meneuse.rules.runequest.location import Location
from meneuse.rules.scene.games import Game, GamesTable
from meneuse.rules.scene.state import Combatant, Moment, Scene
from meneuse.tables import BUILTIN, Tables

# `down` is for the games whose texts do not say what comes at 0 hit points.
Status = Literal["ok", "staggered", "unconscious", "disabled", "dying", "stable", "dead", "down"]
SCORES = {"str": "strength", "con": "con", "siz": "siz", "dex": "dex", "pow": "pow", "hd": "hd"}


class Lasting(Struct, frozen=True):
    """One application of a condition, and the seconds of rounds that it has left, if it ends."""

    condition: str
    seconds: int | None


class Pending(Struct, frozen=True):
    """A poison that has yet to bite."""

    damage: int
    seconds: int


class Sheet(Struct, frozen=True):
    """`conditions` are all those in effect, with the ones that hit points bring. `applied` are those put on."""

    name: str
    hp: int | None
    max_hp: int | None
    status: Status
    conditions: tuple[str, ...]
    ac: ArmorClass | None
    locations: dict[Location, int] | None
    points_lost: int
    nonlethal: int
    init: int | None
    armor: int | None
    scores: dict[str, int]
    skills: dict[str, int]
    applied: tuple[Lasting, ...]
    poisons: tuple[Pending, ...]
    diseases: tuple[str, ...]
    notes: str | None

    @property
    def value(self) -> str:
        return self.name


def sheet(scene: Scene, combatant: Combatant, *, tables: Tables = BUILTIN) -> Sheet:
    def left(moment: Moment) -> int:
        return max(0, moment.seconds - scene.now.seconds)

    ids: tuple[str, ...] = ()
    ac = None if combatant.ac is None else ArmorClass(combatant.ac, combatant.ac)
    if conditions := conditions_on(scene.game, combatant, tables):
        dexterity = AVERAGE_SCORE if combatant.dex is None else max(1, combatant.dex)
        effect = pathfinder.condition(conditions, dexterity=dexterity, ac=combatant.ac, tables=tables)
        ids, ac = effect.conditions, effect.ac
    drained, notes = drained_hit_points(combatant, tables), combatant.extra.get("notes")
    return Sheet(
        name=combatant.name,
        hp=None if combatant.hp is None else combatant.hp - drained,
        max_hp=None if combatant.max_hp is None else combatant.max_hp - drained,
        status=status(scene.game, combatant, tables),
        conditions=ids,
        ac=ac,
        locations=locations(scene.game, combatant, tables),
        points_lost=combatant.points_lost,
        nonlethal=combatant.nonlethal,
        init=combatant.init,
        armor=combatant.armor,
        scores={key: score for key, name in SCORES.items() if (score := getattr(combatant, name)) is not None},
        skills=combatant.skills,
        applied=tuple(Lasting(one.condition, left(one.ends) if one.ends else None) for one in combatant.conditions),
        poisons=tuple(Pending(one.damage, left(one.due)) for one in combatant.poisons if one.due),
        diseases=tuple(one.degree for one in combatant.diseases),
        notes=None if notes is None else "\n".join(map(str, notes if isinstance(notes, list) else [notes])),
    )


def locations(game: Game, combatant: Combatant, tables: Tables) -> dict[Location, int] | None:
    if game != "runequest" or combatant.max_hp is None:
        return None
    whole = tables[GamesTable].runequest.locations(combatant.max_hp)
    return {location: points - combatant.wounds.get(location, 0) for location, points in whole.items()}


def status(game: Game, combatant: Combatant, tables: Tables) -> Status:
    if any(one.condition == "dead" for one in combatant.conditions):
        return "dead"
    if combatant.hp is None:
        return "ok"
    table, hp = tables[GamesTable], combatant.hp - drained_hit_points(combatant, tables)
    if game == "runequest":
        fainted = hp <= table.runequest.unconscious_at and hp != combatant.max_hp
        return "dead" if hp <= 0 else "unconscious" if fainted else "ok"
    if game != "pathfinder" and game != "dnd35":
        return "ok" if hp > 0 else "down"
    return pathfinder.status(
        hp,
        table.dead_at[game] if game == "dnd35" or combatant.con is None else combatant.con,
        stable=combatant.recovery is not None,
        awake=combatant.recovery == "awake",
        nonlethal=combatant.nonlethal,
        negative_levels=negative_levels(combatant, tables) if combatant.hd else 0,
        hd=combatant.hd,
    ).status


def conditions_on(game: Game, combatant: Combatant, tables: Tables) -> list[Applied]:
    """Those that were put on, and the one that its hit points bring."""
    applied, state = put_on(combatant, tables), status(game, combatant, tables)
    brought = state not in ("ok", "down") and all(one.id != state for one in applied)
    return [*applied, Applied(state)] if brought else applied


def put_on(combatant: Combatant, tables: Tables) -> list[Applied]:
    """Negative levels from several causes add up. A condition whose house rule is gone has no effect, but is kept."""
    applied: list[Applied] = []
    levels: dict[str, int] = {}
    for affliction in combatant.conditions:
        try:
            one = Applied.parse(affliction.condition, tables)
        except RuleError:
            continue
        if tables[ConditionTable].conditions[one.id].detail == "negative-levels":
            levels[one.id] = levels.get(one.id, 0) + (one.detail if isinstance(one.detail, int) else 1)
        else:
            applied.append(one)
    return [*applied, *(Applied(key, min(count, MAX_LEVELS)) for key, count in levels.items())]


def bleeds(combatant: Combatant, tables: Tables) -> tuple[Expression, ...]:
    return tuple(one.detail for one in put_on(combatant, tables) if isinstance(one.detail, Expression))


def negative_levels(combatant: Combatant, tables: Tables) -> int:
    return sum(one.detail for one in put_on(combatant, tables) if isinstance(one.detail, int))


def drained_hit_points(combatant: Combatant, tables: Tables) -> int:
    """What its conditions take off its hit points and their maximum, for as long as they last."""
    applied = put_on(combatant, tables)
    if not any("hit_points" in tables[ConditionTable].conditions[one.id].modifiers for one in applied):
        return 0
    return -pathfinder.condition(applied, tables=tables).modifiers.hit_points
