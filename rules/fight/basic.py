"""Hit points and conditions, as any game counts them until its own rules say otherwise."""

from collections.abc import Iterator, Sequence
from typing import Generic, TypeVar

from msgspec.structs import replace

from meneuse.rules.dice import Dice
from meneuse.rules.errors import RuleError
from meneuse.rules.facts import Added
from meneuse.rules.fight.boosts import boost_total
from meneuse.rules.fight.effects import (
    Afflict,
    Clear,
    GainTemporary,
    GameEffect,
    Heal,
    HealthEffect,
    Hurt,
    Recover,
    Restore,
    Weaken,
)
from meneuse.rules.fight.game import (
    Conditions,
    Debt,
    F,
    H,
    Health,
    Immunity,
    Injuries,
    Order,
    Passage,
    S,
    Status,
    Toll,
    Unhealed,
)
from meneuse.rules.fight.games_table import GamesTable, Timed
from meneuse.rules.fight.sheet import Sheet, under
from meneuse.rules.fight.stats import Stats
from meneuse.rules.limits import MAX_NUMBER
from meneuse.tables import Tables
from meneuse.tables.reading import convert

T = TypeVar("T", bound=Sheet)


class Basic(Generic[F, H]):
    """All of a `Game` but how it reads a fighter, and the length of its round."""

    def __init__(self, conditions: Conditions, tables: Tables) -> None:
        self.conditions = conditions
        self.tables = tables

    @property
    def sheet_type(self) -> type[Sheet]:
        return Sheet

    def verify(self, stats: Stats) -> None:
        if stats.sheet:
            with under("mj_sheet"):
                convert(stats.sheet, self.sheet_type)

    def written(self, stats: S, health: H) -> S:
        return replace(
            stats, hp=health.hp, nonlethal=health.nonlethal, recovery=health.recovery, temp_hp=health.temp_hp
        )

    def check(self, effect: Hurt | Heal) -> None:
        if effect.location:
            raise RuleError("no-locations")

    def apply(self, fighter: F, health: H, effect: HealthEffect) -> H:
        match effect:
            case Hurt():
                spent = 0 if effect.nonlethal else min(health.temp_hp, effect.damage)
                if spent:
                    health = replace(health, temp_hp=health.temp_hp - spent)
                    effect = replace(effect, damage=effect.damage - spent)
                return self._hurt(fighter, health, effect)
            case GainTemporary():
                return replace(health, temp_hp=min(max(health.temp_hp, effect.points), MAX_NUMBER))
            case Weaken() | Restore():
                raise RuleError("no-abilities")
            case GameEffect() if effect.ESSENTIAL:
                raise RuleError("other-game")
            case GameEffect():
                return health
            case Heal():
                return self._heal(fighter, health, effect) if effect.points else health
            case Afflict():
                return self._afflict(fighter, health, effect)
            case Clear():
                cleared = self._clear(health, effect)
                if self.status(fighter, health) == "dead" != self.status(fighter, cleared):
                    return replace(cleared, conditions=(*cleared.conditions, "dead"))
                return cleared
            case Recover():
                return replace(health, recovery=effect.recovery)

    def status(self, fighter: F, health: H) -> Status:
        if "dead" in health.conditions:
            return "dead"
        if health.hp is None:
            return "ok"
        hp = health.hp - self.drained(fighter, health)
        return self._status_at(hp, fighter, health, self.tables[GamesTable])

    def counted(self, fighter: F, health: H) -> tuple[str, ...]:
        return self.conditions.counted(health.conditions, self.status(fighter, health))

    def drained(self, fighter: F, health: H) -> int:
        return self.conditions.drained(health.conditions)

    def scores(self, fighter: F, health: H) -> dict[str, int]:
        return {}

    def assumed_death(self, fighter: F) -> int | None:
        return None

    def unable(self, fighter: F, health: H) -> str | None:
        status = self.status(fighter, health)
        if status in ("unconscious", "dying", "stable", "dead", "incapacitated"):
            return status
        return self.conditions.disabling(self.counted(fighter, health))

    def numbers(self, fighter: F, health: H) -> dict[str, int]:
        return {}

    def through(self, dice: Dice, fighter: F, health: H, hurt: Hurt, types: Sequence[str]) -> Added:
        return Added.of("damage", ("rolled", hurt.damage))

    def immunity(self, fighter: F, health: H, what: str) -> Immunity | None:
        return None

    def armor_class(self, stats: Stats, fighter: F, health: H) -> tuple[int, int] | None:
        if stats.ac is None:
            return None
        _, melee, ranged = self.conditions.in_effect(self.counted(fighter, health), stats.dex)
        ac = stats.ac + boost_total(health.boosts, "ac", self.tables)
        return ac + melee, ac + ranged

    def check_change(self, fighter: F, health: H, name: str) -> int | None:
        return None

    def save_owed(self, fighter: F, health: H, damage: int) -> int | None:
        return None

    def injuries(self, fighter: F, health: H) -> Injuries:
        return Injuries()

    def reset(self, fighter: F, health: H) -> H:
        return health

    def refitted(self, fighter: F, health: H) -> H:
        return health

    def locations(self, fighter: F) -> dict[str, int] | None:
        return None

    def initiative(self, fighter: F) -> int | None:
        return fighter.init

    def order(self, fighter: F, health: H) -> Order:
        return Order(self.initiative(fighter))

    def roll_initiative(self, dice: Dice, fighter: F, health: H) -> int | None:
        return None

    def initiative_bonus(self, fighter: F, health: H) -> int:
        return fighter.init_bonus or 0

    def elapsed(self, fighter: F, health: H, passage: Passage) -> tuple[H, tuple[Toll, ...]]:
        return health, ()

    def rested(self, fighter: F, health: H, seconds: int) -> H | Unhealed:
        return Unhealed("no-rule")

    def owed(self, fighter: F, health: H) -> Iterator[Debt]:
        return self.conditions.owed(health.conditions, self.status(fighter, health))

    def _status_at(self, hp: int, fighter: F, health: H, table: GamesTable) -> Status:
        return "ok" if hp > 0 else "down"

    def _hurt(self, fighter: F, health: H, hurt: Hurt) -> H:
        """Someone stable who is hurt is dying again."""
        if hurt.nonlethal:
            return replace(health, nonlethal=min(health.nonlethal + hurt.damage, MAX_NUMBER))
        hp = max(known_hp(fighter.name, health.hp) - hurt.damage, -MAX_NUMBER)
        return replace(health, hp=hp, recovery=None) if hurt.damage else health

    def _heal(self, fighter: F, health: H, heal: Heal) -> H:
        """It mends as much nonlethal damage."""
        health = replace(health, nonlethal=max(0, health.nonlethal - heal.points))
        if heal.nonlethal:
            return health
        return replace(
            health, hp=restored(known_hp(fighter.name, health.hp), heal.points, fighter.max_hp), recovery=None
        )

    def _afflict(self, fighter: F, health: H, afflict: Afflict) -> H:
        added = [
            text
            for text in map(self.conditions.spelt, afflict.conditions)
            if afflict.again or text not in health.conditions
        ]
        return replace(health, conditions=(*health.conditions, *added))

    def _clear(self, health: H, clear: Clear) -> H:
        if clear.conditions is None:
            return replace(health, conditions=())
        unsteady = "stable" in clear.conditions and health.recovery != "awake"
        left = self.conditions.without(health.conditions, clear.conditions)
        return replace(health, conditions=left, recovery=None if unsteady else health.recovery)


class Plain(Basic[F, Health]):
    """For a game whose health holds nothing more. `NAME` is its key in the table of rounds."""

    NAME: Timed

    def health(self, stats: Stats, conditions: tuple[str, ...] = ()) -> Health:
        return Health(stats.hp, conditions, stats.nonlethal, stats.recovery, temp_hp=stats.temp_hp)

    def round_seconds(self) -> int:
        return self.tables[GamesTable].round_seconds[self.NAME]


def sheet_of(stats: Stats, shape: type[T]) -> T:
    """Its copy, which is blank if it has none. The numbers of `stats` itself are the current ones."""
    return convert(stats.sheet, shape)


def known_hp(name: str, hp: int | None) -> int:
    if hp is None:
        raise RuleError("no-hit-points", found=name)
    return hp


def restored(hp: int, points: int, max_hp: int | None) -> int:
    """Never above the maximum, unless it was so already."""
    return max(hp, min(hp + points, max_hp or MAX_NUMBER))
