"""One fighter's attack on another, from the first d20 to the hit points lost."""

from collections.abc import Sequence
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from meneuse.rules.d20.actions.outcome import Brought
from meneuse.rules.d20.ailments.lingering import Case
from meneuse.rules.d20.attacks.blow import Swing, for_a_round, wounds
from meneuse.rules.d20.attacks.tactics import Plan, Tactics, planned
from meneuse.rules.d20.conditions.condition import Conditions, effort_cost
from meneuse.rules.d20.fighters.fighter import Contender
from meneuse.rules.d20.fighters.matchup import Matchup, matchup
from meneuse.rules.d20.sheets.strike import Strike
from meneuse.rules.dice import Dice
from meneuse.rules.dice.base import Announced
from meneuse.rules.errors import RuleError
from meneuse.rules.facts import Term
from meneuse.rules.fight.boosts import ending, magic_of
from meneuse.rules.fight.effects import Affecting, Aftermath, Effects, Hurt, Owe, hurt
from meneuse.rules.fight.game import FIT, Status
from meneuse.tables import Tables


class Exchange(Affecting, frozen=True):
    """`damage` is the hit points that the target loses, temporary ones included, and `nonlethal` what it takes besides.

    `hp` and `status` are the target's afterwards, and `fortitude_dc` is that of the `saves_owed`, or it dies.
    `hp_lost` and `ac_changes` are the attacker's. Exact dice give no `swings`, so that equal endings merge, no
    `riders`, and no `exposures`: the poisons and diseases that the hits have brought.
    """

    damage: int
    nonlethal: int
    status: Status
    hp: int
    hit: bool
    swings: tuple[Swing, ...]
    fortitude_dc: int | None
    hp_lost: int
    ac_changes: tuple[Term, ...]
    exposures: tuple[Case, ...] = ()
    saves_owed: int = 0
    riders: tuple[Brought, ...] = ()

    @property
    def value(self) -> int:
        return self.damage

    @property
    def calls_for_saves(self) -> bool:
        return bool(self.exposures or self.saves_owed)


class Setting(Struct, frozen=True):
    """`conditions` and `vs_conditions` stand in place of the fighters' own, and `said` is the target's first save."""

    tables: Tables
    conditions: Conditions | None = None
    vs_conditions: Conditions | None = None
    feats: tuple[str, ...] = ()
    said: Announced | None = None


class _Toll(Struct, frozen=True):
    """An attack so far. The `target` has all its effects but the wounds, whose sums are few, so that states merge."""

    attacker: Contender
    target: Contender
    said: Announced | None
    made: int = 0
    wounds: tuple[int, int, int] = (0, 0, 0)
    hit: bool = False
    hits: tuple[Strike, ...] = ()
    fortitude_dc: int | None = None


def may_follow(attacker: Contender, defender: Contender, strike: Strike) -> bool:
    """Whether anything but its damage may come of a swing."""
    lingering, theirs = attacker.health.lingering, defender.fighter.stat_block.actions
    is_tied = lingering.hold_of(defender.name) or any(mark.whom == defender.name for mark in lingering.marks)
    rides = strike.riders or any(own.terms.comes("hit") for own in attacker.fighter.stat_block.actions)
    if (attacker.health.boosts or defender.health.boosts) and is_warded(attacker, defender):
        return True
    return bool(is_tied or rides or any(own.terms.comes("struck") for own in theirs))


def is_warded(attacker: Contender, defender: Contender) -> bool:
    """Whether a swing may end an effect of either, or call for an answer from one."""
    theirs = magic_of(defender.health.boosts)
    spends = ending(attacker.health.boosts, "attack", "roll")
    return bool(spends) or any(magic.pool or magic.burns or magic.until == "hurt" for magic in theirs)


def stops(attacker: Contender, sides: Matchup) -> bool:
    """Whether what came back at the attacker has ended its attack."""
    return bool(attacker.unable) or "attack" in sides.attacker_state.cannot


def struck(dice: Dice, attacker: Contender, defender: Contender, tactics: Tactics, setting: Setting) -> Exchange:
    """Strike each blow with its riders, until the defender is down. What these do counts for the later blows."""
    if swallower := defender.health.lingering.swallower:
        raise RuleError("swallowed", found=defender.name, by=swallower)
    if setting.feats:
        from meneuse.rules.d20.attacks.feats import with_feats

        tactics = with_feats(tactics, attacker.fighter, setting.feats, setting.tables)
    return _Volley(attacker, defender, tactics, setting).struck(dice)


class _Volley:
    def __init__(self, attacker: Contender, defender: Contender, tactics: Tactics, setting: Setting) -> None:
        self.attacker, self.defender, self.tactics, self.setting = attacker, defender, tactics, setting
        self.plan = planned(self._sides(attacker, defender), tactics)
        self._wounded = cache(lambda target, sums: target.after(*wounds(*sums)))
        # Exact dice take each swing many times, and so make no use of these.
        self.swings: list[Swing] = []
        self.riders: list[Brought] = []
        self.exposures: list[Case] = []
        self.own: Effects = ()
        self.dealt: Effects = ()
        self.massive = 0

    def struck(self, dice: Dice) -> Exchange:
        before, plan = self.defender, self.plan
        if before.health.hp is None:
            raise RuleError("lacks-key", found=before.name, key="hp")
        dice.note(plan)
        toll, _ = dice.play(
            self._swing, _Toll(self.attacker, before, self.setting.said), self._is_over, len(plan.blows)
        )
        after = self._wounded(toll.target, toll.wounds)
        subdual, told = after.health.nonlethal - before.health.nonlethal, not dice.exact
        survived, dc = told and after.status != "dead", None if after.status == "dead" else toll.fortitude_dc
        result = Exchange(
            damage=toll.wounds[0] + toll.wounds[1] - subdual,
            nonlethal=subdual,
            status=after.status,
            hp=after.hp or 0,
            hit=toll.hit,
            swings=tuple(self.swings),
            fortitude_dc=dc,
            hp_lost=effort_cost(plan.sides.attacker_state, plan.tables),
            ac_changes=plan.tactics.ac_changes,
            exposures=tuple(self.exposures) if survived else (),
            saves_owed=self.massive * survived,
            riders=tuple(self.riders),
        )
        owed = (Owe(dc),) * result.saves_owed if dc else ()
        own = hurt(result.hp_lost) + for_a_round(result.ac_changes) + self.own
        return result.having(Aftermath(own, (*wounds(*toll.wounds, blow=False), *owed, *self.dealt)))

    def _sides(self, attacker: Contender, defender: Contender) -> Matchup:
        def instead(given: Conditions | None, before: Contender, now: Contender) -> Conditions | None:
            gained = now.health.conditions[len(before.health.conditions) :]
            return given if given is None or not gained else (*([given] if isinstance(given, str) else given), *gained)

        ours = instead(self.setting.conditions, self.attacker, attacker)
        theirs = instead(self.setting.vs_conditions, self.defender, defender)
        return matchup(attacker, defender, self.setting.tables, ours, theirs)

    def _is_over(self, toll: _Toll) -> bool:
        if toll.attacker is not self.attacker and stops(toll.attacker, self._sides(toll.attacker, toll.target)):
            return True
        return toll.made > 0 and self._wounded(toll.target, toll.wounds).status not in FIT

    def _swing(self, dice: Dice, toll: _Toll) -> _Toll:
        plan, (damage, nonlethal, lasting) = self.plan, toll.wounds
        if toll.attacker is not self.attacker or toll.target is not self.defender:
            plan = planned(self._sides(toll.attacker, toll.target), self.tactics, resumed=True)
        blow = plan.blows[toll.made]
        made = dice.part(blow)
        if not dice.exact:
            self.swings.append(made)
        sums = damage + made.damage, nonlethal + made.nonlethal, lasting + made.past_regeneration
        dc = self._save_owed(wounds(made.damage, 0, made.past_regeneration)) or toll.fortitude_dc
        hit = made.outcome != "miss"
        toll = _Toll(toll.attacker, toll.target, toll.said, toll.made + 1, sums, toll.hit or hit, toll.hits, dc)
        return self._followed(dice, toll, plan, made) if may_follow(toll.attacker, toll.target, blow.strike) else toll

    def _followed(self, dice: Dice, toll: _Toll, plan: Plan, made: Swing) -> _Toll:
        from meneuse.rules.d20.actions.clash import Clash
        from meneuse.rules.fight.timers import foreseen

        blow = plan.blows[toll.made - 1]
        counts = any(when.count > 1 for own in toll.attacker.fighter.stat_block.actions for when in own.terms.when)
        hits = toll.hits + (blow.strike,) * (counts and made.outcome != "miss")
        clash = Clash(toll.attacker, self._wounded(toll.target, toll.wounds), self.tactics.edition, toll.said, True)
        clash.last = toll.made == len(plan.blows) or clash.target.status not in FIT
        clash.follow(dice, plan, blow, made, hits)
        hurts = [effect for effect in clash.dealt if isinstance(effect, Hurt)]
        others = tuple(effect for effect in clash.dealt if not isinstance(effect, Hurt))
        damage, nonlethal, lasting = toll.wounds
        for one in hurts:
            overcomes = not one.nonlethal and toll.target.fighter.stat_block.defences.overcome_by(one.types)
            damage, nonlethal = damage + one.damage * (not one.nonlethal), nonlethal + one.damage * one.nonlethal
            lasting += one.damage * overcomes
        if not dice.exact:
            self.own, self.dealt = self.own + clash.own, self.dealt + others
            self.riders += clash.brought
            self.exposures += clash.exposures
        return replace(
            toll,
            attacker=clash.actor,
            target=foreseen(toll.target, others),
            said=clash.said,
            wounds=(damage, nonlethal, lasting),
            hits=hits,
            fortitude_dc=self._save_owed(hurts) or toll.fortitude_dc,
        )

    def _save_owed(self, hurts: Sequence[Hurt]) -> int | None:
        """The DC of the save against massive damage that any of these calls for. Each such is counted."""
        game, fighter, health = self.defender.game, self.defender.fighter, self.defender.health
        found = None
        for one in hurts:
            if one.blow and not one.nonlethal and (dc := game.save_owed(fighter, health, one.damage, one.types)):
                found, self.massive = dc, self.massive + 1
        return found
