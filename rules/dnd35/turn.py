"""Whether some actions fit one round."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import Struct

from meneuse.rules.dnd35.attack import AttackTable
from meneuse.rules.errors import RuleError
from meneuse.tables import BUILTIN, Count, Positive, Signed, Table, Tables
from meneuse.tables.checks import check_keys

Cost = Literal["standard", "move", "full-round", "free", "step"]
Reason = Literal[
    "full-round-not-alone",
    "too-many-standard",
    "too-many-actions",
    "second-step",
    "step-and-movement",
    "difficult-terrain",
    "cannot-see",
]


class Action(Table, frozen=True):
    cost: Cost
    moves: bool = False
    within: tuple[str, ...] = ()
    holds: Count | None = None
    stance: bool = False
    during: str | None = None
    needs_clear_ground: bool = False
    needs_sight: bool = False


class TurnTable(Table, frozen=True):
    ID = "dnd35/turn"

    most_actions: Positive
    most_standard: Positive
    total_defense_ac: Signed
    withdraw_multiplier: Positive
    step_squares: Positive
    actions: dict[str, Action]

    def __post_init__(self) -> None:
        for name, action in self.actions.items():
            check_keys(f"actions.{name}.within", action.within, self.actions)
            check_keys(f"actions.{name}.during", [] if action.during is None else [action.during], self.actions)


class Spent(Struct, frozen=True):
    """An action that is `within` another has no `cost` of its own."""

    action: str
    cost: Cost | None
    moves: bool = False
    within: str | None = None


class Obstacle(Struct, frozen=True):
    reason: Reason
    actions: tuple[str, ...]


class Turn(Struct, frozen=True):
    """`left` has each kind of action of which one more would fit. An illegal turn leaves and changes nothing."""

    outcome: Literal["legal", "illegal"]
    actions: tuple[Spent, ...]
    obstacles: tuple[Obstacle, ...] = ()
    left: tuple[Cost, ...] = ()
    attack_change: int = 0
    ac_change: int = 0

    @property
    def value(self) -> Literal["legal", "illegal"]:
        return self.outcome


def turn(actions: Sequence[str], *, difficult: bool = False, blind: bool = False, tables: Tables = BUILTIN) -> Turn:
    """The actions may come in any order. `difficult` is the terrain, and `blind` is for one who cannot see the way."""
    table, stances = tables[TurnTable], tables[AttackTable]
    for name in actions:
        if name not in table.actions:
            raise RuleError("unknown-action", found=name)
    spent = _spend(actions, table)
    if obstacles := tuple(_obstacles(spent, table, difficult, blind)):
        return Turn("illegal", spent, obstacles)
    kinds: tuple[Cost, ...] = ("full-round", "standard", "move", "step")
    if difficult and table.actions["step"].needs_clear_ground:
        kinds = kinds[:-1]
    left = tuple(cost for cost in kinds if not any(_overspending((*spent, Spent(cost, cost)), table)))
    charge, defensive = "charge" in actions, "defensive-attack" in actions
    # A bull rush takes the place of the charge's attack.
    attack_change = (
        stances.charge.attack * (charge and "bull-rush" not in actions) + stances.defensive.attack * defensive
    )
    ac_change = stances.charge.ac * charge + stances.defensive.ac * defensive
    ac_change += table.total_defense_ac * ("total-defense" in actions)
    return Turn("legal", spent, (), left, attack_change, ac_change)


def _spend(actions: Sequence[str], table: TurnTable) -> tuple[Spent, ...]:
    named = set(actions)
    implied = dict.fromkeys(
        during for name in actions if (during := table.actions[name].during) and during not in named
    )
    held: Counter[tuple[str, bool]] = Counter()
    spent = []
    for name in (*implied, *actions):
        action = table.actions[name]
        hosts = (
            host for host in action.within if host in named and held[host, action.stance] != table.actions[host].holds
        )
        if host := next(hosts, None):
            held[host, action.stance] += 1
        spent.append(Spent(name, None if host else action.cost, action.moves, host))
    return tuple(spent)


def _obstacles(spent: Sequence[Spent], table: TurnTable, difficult: bool, blind: bool) -> Iterator[Obstacle]:
    yield from _overspending(spent, table)
    actions = {item.action: table.actions[item.action] for item in spent}
    if difficult and (hindered := tuple(name for name, action in actions.items() if action.needs_clear_ground)):
        yield Obstacle("difficult-terrain", hindered)
    if blind and (hindered := tuple(name for name, action in actions.items() if action.needs_sight)):
        yield Obstacle("cannot-see", hindered)


def _overspending(spent: Sequence[Spent], table: TurnTable) -> Iterator[Obstacle]:
    def costing(*costs: Cost) -> tuple[str, ...]:
        return tuple(item.action for item in spent if item.cost in costs)

    timed, standard, steps = costing("full-round", "standard", "move"), costing("standard"), costing("step")
    if costing("full-round") and len(timed) > 1:
        yield Obstacle("full-round-not-alone", timed)
    elif len(standard) > table.most_standard:
        yield Obstacle("too-many-standard", standard)
    elif len(timed) > table.most_actions:
        yield Obstacle("too-many-actions", timed)
    if len(steps) > 1:
        yield Obstacle("second-step", steps)
    moving = tuple(item.action for item in spent if item.moves)
    if steps and moving:
        yield Obstacle("step-and-movement", moving)
