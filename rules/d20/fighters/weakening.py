"""Ability damage and drain, by the numbers of one game."""

from typing import Literal

from meneuse.rules.d20.abilities import ABILITIES, Ability, loss_text
from meneuse.rules.d20.conditions.condition import AVERAGE_SCORE, ability_modifier
from meneuse.rules.d20.fighters.fighter import Fighter, Health
from meneuse.tables import Count, Table

Spent = Literal["helpless", "paralyzed", "unconscious", "dead"]


class Weakening(Table, frozen=True):
    damage_lowers_score: bool
    least_hp_per_die: Count
    night_healing: Count
    day_healing: Count
    heals_while_ailing: bool
    spent: dict[Ability, Spent]

    def scores(self, fighter: Fighter, health: Health) -> dict[str, int]:
        lingering = health.lingering
        return {
            ability: max(
                0, score - lingering.drain.of(ability) - lingering.damage.of(ability) * self.damage_lowers_score
            )
            for ability, score in fighter.scores.items()
        }

    def brought(self, fighter: Fighter, health: Health) -> list[Spent]:
        """The state that each ability brings once it is wholly lost."""
        lost = {*health.lingering.damage.listed(), *health.lingering.drain.listed()}
        return [state for key, state in self.spent.items() if key in lost and health.left(fighter, key) == 0]

    def losses(self, fighter: Fighter, health: Health) -> list[str]:
        """Conditions lower Str and Dex further, so those count in points, and the others by their modifier."""
        found = (
            (key, self._points(health, key) if key in ("str", "dex") else 2 * self._modifier_lost(fighter, health, key))
            for key in ABILITIES
        )
        return [loss_text(key, points) for key, points in found if points]

    def hit_points_lost(self, fighter: Fighter, health: Health) -> int:
        dice = fighter.hd or 1
        lost = self._modifier_lost(fighter, health, "con") * dice
        if not self.least_hp_per_die or fighter.max_hp is None:
            return lost
        return min(lost, max(0, fighter.max_hp - dice * self.least_hp_per_die))

    def _points(self, health: Health, ability: str) -> int:
        damage = health.lingering.damage.of(ability)
        return health.lingering.drain.of(ability) + (damage if self.damage_lowers_score else damage // 2 * 2)

    def _modifier_lost(self, fighter: Fighter, health: Health, ability: str) -> int:
        usual = fighter.scores.get(ability, AVERAGE_SCORE)
        return ability_modifier(usual) - ability_modifier(max(0, usual - self._points(health, ability)))
