"""What a move promises, for the plain tactics of a whole fight: the hit points that it can expect to take."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from meneuse.rules.d20.ailments.lingering import Held, LevelsLost
from meneuse.rules.d20.conditions.condition import AVERAGE_SCORE
from meneuse.rules.d20.fighters.fighter import Contender
from meneuse.rules.d20.sheets.action_texts import harms_of
from meneuse.rules.dice import Dice
from meneuse.rules.dice.extremes import averages, mean_of
from meneuse.rules.fight.effects import Afflict, Effects, Hurt, PutBoost, Weaken
from meneuse.rules.fight.timers import foreseen

# What goes on working, like a boon, a belly or a drain, is counted for so many rounds.
ROUNDS_AHEAD = 3
# What a drain is taken to be worth, confusion, and whatever else puts nobody out, as shares of their victim.
_DRAINED, _CONFUSED, _HAMPERED = 0.25, 0.5, 0.001


class Promise(NamedTuple):
    """The `damage` to expect, the `share` of its target that it puts out besides, and the chance that it `lands`.

    A spell promises nothing against a target whose sheet `lacks` a number for it.
    """

    damage: float = 0
    share: float = 0
    lands: float = 0
    lacks: str | None = None

    def worth(self, target: Contender) -> float:
        left = max(1, (target.hp or 0) + target.health.temp_hp - target.health.nonlethal)
        return min(left * self.lands, self.damage + self.share * left)


def promise_of(move: Callable[[Dice], Effects], target: Contender | None) -> Promise:
    """`move` gives its effects on the target, which need not be known if they are only wounds."""
    ends = [(chance, effects) for chance, effects in averages(move) if effects]
    return Promise(
        sum(chance * _damage(effects) for chance, effects in ends),
        sum(chance * _share_put_out(effects, target) for chance, effects in ends) if target else 0,
        sum(chance for chance, _ in ends),
    )


def together(promises: Iterable[Promise]) -> Promise:
    """Of the blows of one attack."""
    damage, spared, missed = 0.0, 1.0, 1.0
    for one in promises:
        damage, spared, missed = damage + one.damage, spared * (1 - one.share), missed * (1 - one.lands)
    return Promise(damage, 1 - spared, 1 - missed)


def _damage(effects: Effects) -> float:
    damage = 0.0
    for effect in effects:
        if isinstance(effect, Hurt):
            damage += effect.damage
        elif isinstance(effect, Held) and effect.hold.ongoing and effect.hold.hp != 0:
            a_round = sum(mean_of(harm.dice) for harm in harms_of(effect.hold.ongoing) or ())
            damage += a_round * min(effect.hold.rounds or ROUNDS_AHEAD, ROUNDS_AHEAD)
    return damage


def _share_put_out(effects: Effects, target: Contender) -> float:
    share = 0.0
    for effect in effects:
        if isinstance(effect, Weaken):
            share += effect.points / max(1, target.fighter.scores.get(effect.ability, AVERAGE_SCORE))
        elif isinstance(effect, LevelsLost):
            share += effect.levels / (target.fighter.hd or 1)
        elif isinstance(effect, Held) and effect.hold.hp != 0:
            share += 1 if effect.hold.ac is not None else _DRAINED * effect.hold.drains
        elif isinstance(effect, PutBoost) and not target.health.has_boost(effect.boost.label):
            share += 1 if effect.boost.magic and effect.boost.magic.idle and not _is_out(target) else _HAMPERED
        elif isinstance(effect, Afflict) and effect.conditions == ("confused",) and "confused" not in target.counted:
            share += _CONFUSED
        elif isinstance(effect, Afflict) and not set(effect.conditions) <= set(target.counted):
            share += 1 if _is_out(foreseen(target, (effect,))) and not _is_out(target) else _HAMPERED
    return min(1, share)


def _is_out(one: Contender) -> bool:
    return bool(one.unable) or "attack" in one.fighter.under(one.counted, one.game.tables).cannot
