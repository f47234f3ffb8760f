"""An action that raises Strength, Constitution and Will for some rounds, and leaves it fatigued."""

from msgspec.structs import replace

from meneuse.rules.d20.ailments.lingering import Mark, Marked, Reboost, marked
from meneuse.rules.d20.conditions.condition import AVERAGE_SCORE, ability_modifier
from meneuse.rules.d20.sheets.action import NamedAction
from meneuse.rules.d20.sheets.stat_block import StatBlock
from meneuse.rules.d20.traits.table import AbilitiesTable
from meneuse.rules.d20.traits.trait import Bearer, Changes, Trait, granting
from meneuse.rules.duration import Duration
from meneuse.rules.errors import RuleError
from meneuse.rules.fight.effects import Boost, Effects, Hurt, PutBoost
from meneuse.rules.fight.game import Status
from meneuse.rules.fight.games_table import GamesTable

# The labels of its effect, and of the one that undoes the numbers of a block that was printed raging.
RAGE, CALM = "rage", "rage-ended"


class Rage(Trait, frozen=True):
    """It has so many rounds a day, or in 3.5 so many rages. Its own mark counts the rounds of the present one."""

    FORM = r"(?:([0-9]{1,3})(?: ?(?:rounds?|rds?\.?))? ?(?:/|per|par) ?(?:day|jour))?,? ?(raging|en rage)?(?<=.)"
    LIKE, CHANGES_A_DUEL = "(8 rounds/day)", True

    def equip(self, one: Bearer) -> StatBlock:
        uses = self.found[1] and f"{self.found[1]}/day"
        return granting(one.block, NamedAction(name=RAGE, uses=uses, only=("self",), free=True))

    def using(self, action: str, one: Bearer, target: Bearer) -> Effects | None:
        if action != RAGE:
            return ()
        if self._rages(one):
            return None
        if one.has("fatigued"):
            raise RuleError("too-tired", found=one.name)
        if self.found[2]:
            return (Reboost(CALM),)
        table, boost = one.tables[AbilitiesTable].rage, self._boost(one, 1)
        rounds = int(self.found[1]) - one.lingering.count("uses", RAGE)
        if table.rounds is not None:
            rounds = table.rounds + ability_modifier(one.scores.get("con", AVERAGE_SCORE) + boost.con)
        return PutBoost(boost, Duration(rounds=max(1, rounds))), marked("rage-left", rounds), *self._raged(one, 0, 1)

    def turns_begun(self, one: Bearer, turns: int) -> Changes:
        if self.found[2] or not self._rages(one):
            return ()
        more = max(0, min(turns, one.has("rage-left") - one.has(RAGE)))
        spent = Marked(Mark("uses", RAGE, one.lingering.count("uses", RAGE) + more))
        return self._raged(one, one.has(RAGE), more, outlasted=turns > more) + (spent,) * (
            one.tables[AbilitiesTable].rage.rounds is None
        )

    def wounded(self, one: Bearer, hurt: Hurt, status: Status) -> Changes:
        """It ends when it is knocked out, and the hit points that it gave go with it."""
        return self.cleared(one, (RAGE,)) if status in ("unconscious", "dying", "stable") else ()

    def cleared(self, one: Bearer, names: tuple[str, ...]) -> Changes:
        if RAGE not in names or not self._rages(one):
            return ()
        return (Reboost(CALM, replace(self._boost(one, -1), label=CALM)) if self.found[2] else Reboost(RAGE),)

    def counted(self, conditions: tuple[str, ...], one: Bearer, status: Status) -> tuple[str, ...]:
        return (*conditions, "fatigued") if one.has("fatigued") and not self._rages(one) else conditions

    def _rages(self, one: Bearer) -> bool:
        labels = [boost.label for boost in one.boosts]
        return CALM not in labels if self.found[2] else RAGE in labels

    def _boost(self, one: Bearer, sign: int) -> Boost:
        table = one.tables[AbilitiesTable].rage
        score, will = sign * table.scores.get(self.id, 0), sign * table.will.get(self.id, 0)
        kind = "morale" if table.typed and sign > 0 else None
        return Boost(RAGE, kind, ac=sign * table.ac, strength=score, con=score, will=will)

    def _raged(self, one: Bearer, before: int, more: int, outlasted: bool = False) -> Changes:
        """The fatigue is marked ahead, to run from the end of these rounds, so it comes however the rage ends.

        A wait that has `outlasted` the rage also takes the round that was under way.
        """
        table, length = one.tables[AbilitiesTable].rage, one.tables[GamesTable].round_seconds["pathfinder"]
        tired = 2 * (before + more) if table.fatigue_rounds is None else table.fatigue_rounds
        fatigue = marked("fatigued", one.hd < table.tireless_from, wait=(more + outlasted + tired) * length)
        return marked(RAGE, before + more), fatigue
