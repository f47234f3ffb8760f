"""The one rule that settles an action on a target: its attack or manoeuvre, spell resistance, save and effects.

It reads nobody's hit points, so that a long run can remember it for all who differ by nothing else.
"""

from msgspec import json
from msgspec.structs import replace

from meneuse.rules.d20.actions.act import Act, Done
from meneuse.rules.d20.actions.impact import Impact
from meneuse.rules.d20.actions.magic import dispelled
from meneuse.rules.d20.actions.outcome import Outcome
from meneuse.rules.d20.actions.targets import (
    ALIGNMENTS,
    heals,
    hit_dice,
    is_bodiless,
    is_hostile,
    is_immune,
)
from meneuse.rules.d20.attacks.area import Reached, save_bonus
from meneuse.rules.d20.attacks.arms import Arm
from meneuse.rules.d20.attacks.blow import Edition, Wrestle
from meneuse.rules.d20.attacks.tactics import LineWeapon, Tactics, planned
from meneuse.rules.d20.conditions.table import ConditionTable
from meneuse.rules.d20.defences.reduction import PHYSICAL, percent_taken
from meneuse.rules.d20.fighters.fighter import Contender
from meneuse.rules.d20.fighters.holds import broken
from meneuse.rules.d20.fighters.matchup import matchup
from meneuse.rules.d20.rolls import NO_THREAT, check_roll, risk_roll, save_roll
from meneuse.rules.d20.sheets.action import NamedAction
from meneuse.rules.d20.sheets.action_texts import Aim, Test
from meneuse.rules.d20.sheets.strike import Strike
from meneuse.rules.d20.traits.table import AbilitiesTable
from meneuse.rules.dice import Dice
from meneuse.rules.dice.base import Announced
from meneuse.rules.errors import RuleError
from meneuse.rules.facts import Added, Term
from meneuse.rules.fight.boosts import ending, worn
from meneuse.rules.fight.effects import (
    CallFor,
    Clear,
    Effects,
    Hurt,
    OwedRoll,
    Spend,
)
from meneuse.rules.fight.timers import foreseen


def settle(dice: Dice, act: Act, actor: Contender, target: Contender, edition: Edition, said: Announced | None) -> Done:
    """`said` is the total of the target's save or opposed check. A player who has announced none owes it."""
    action, terms = act.action, act.action.terms
    if is_immune(action, actor, target):
        return Done("immune")
    if act.times > 1:
        return _each_time(dice, act, actor, target, edition, said)
    if action.cancels and target.health.has_boost(action.cancels):
        return Done("affected", dealt=(Clear((action.cancels,)),))
    if action.dispels:
        ended = dispelled(dice, action, target, act.rolled[0] if act.rolled else None)
        return Done("affected" if ended else "missed", dealt=ended)
    if heals(action, target):
        return _Settling(dice, act, actor, target, edition).healed()
    is_opposed = edition.opposes and takes_a_check(action, target)
    if is_opposed and not (act.reached or act.resisted or actor.player or dice.heard):
        if target.player and not (said or dice.exact):
            return owed(replace(act, resisted=True), actor, target)
        if said:
            act, dice.heard, said = replace(act, resisted=True), said, None
    settling = _Settling(dice, act, actor, target, edition)
    if not act.reached and (stop := settling.stopped()):
        return settling.done(stop)
    if terms.save and target.player and not (said or dice.exact or act.due):
        waiting = owed(replace(settling.act, reached=True), actor, target)
        return settling.done("owed", waiting)
    done = settling.felt(saved := settling.saves(said))
    if not (other := action.on_save if saved else action.then):
        return done
    act = Act(action=action.followed_by(other), critical=settling.act.critical, reached=True)
    more = settle(dice, act, actor, target, edition, None)
    return settling.done("saved" if saved else more.outcome, more)


def _each_time(
    dice: Dice, act: Act, actor: Contender, target: Contender, edition: Edition, said: Announced | None
) -> Done:
    """Missiles and rays fly together, so only the effects that they wear out change between them.

    Spell resistance is checked once.
    """

    def strike(dice: Dice, done: Done) -> Done:
        one, foe = (
            foreseen(own, tuple(effect for effect in effects if isinstance(effect, Spend)))
            for own, effects in ((actor, done.own), (target, done.dealt))
        )
        action = act.action if done.outcome == "missed" else replace(act.action, sr=False)
        new = settle(dice, replace(act, action=action, times=1), one, foe, edition, said)
        dealt = done.dealt + new.dealt
        if dice.exact:
            # Equal totals must merge, or the odds would follow each way to reach them.
            hurts = [effect for effect in dealt if isinstance(effect, Hurt)]
            total = [replace(first, damage=sum(own.damage for own in hurts)) for first in hurts[:1]]
            dealt = *total, *(effect for effect in dealt if not isinstance(effect, Hurt))
        return Done(done.outcome if new.outcome == "missed" else new.outcome, done.own + new.own, dealt)

    return dice.play(strike, Done("missed"), lambda done: done.outcome == "resisted", act.times)[0]


def takes_a_check(action: NamedAction, target: Contender) -> bool:
    """Whether it has a manoeuvre that must be rolled."""
    return action.maneuver not in (None, "attach") and not target.helpless


def owed(act: Act, actor: Contender, target: Contender, faces: tuple[str, ...] = ()) -> Done:
    """The act waits for a roll: either side of a manoeuvre, the target's save, or else mere dice."""
    action, save, wrestles = act.action, act.action.terms.save, act.action.maneuver and not act.reached
    roll: OwedRoll = "maneuver" if wrestles else "save" if save else "action"
    is_own = wrestles and not act.resisted
    waits = {"act": json.decode(json.encode(act)), "other": (target if is_own else actor).name}
    waits |= {"faces": ",".join(faces)} if faces else {}
    call = CallFor(
        roll, target.game.tables[ConditionTable].GAME, waits, save.kind if save and not wrestles else action.name
    )
    return Done("owed", (call,)) if is_own else Done("owed", dealt=(call,))


def saves(
    dice: Dice, test: Test, tags: tuple[str, ...], one: Contender, said: Announced | None, *more: Term
) -> tuple[bool, Effects]:
    """Whether it saves, and the end of any effect that serves once. `tags` include the actor's alignment."""
    # A block prints its whole bonus against fear, and the bravery that is part of it, so only the best counts.
    tags += ("mind-affecting",) * ("fear" in tags)
    block, bonus = one.fighter.stat_block, save_bonus(one, test.kind, one.game.tables, tags)
    against = [
        Term("channel-resistance" if tag == "channel" else "against", own)
        for tag, own in block.saves_against
        if tag in tags
    ]
    bonus = Added(bonus.purpose, (*bonus.terms, *sorted(against, key=lambda term: term.amount)[-1:], *more))
    dice.announce("dc", test.dc, one.name)
    if not (said := said or dice.take_total(test.kind)) and block.number(test.kind) is None:
        raise RuleError("lacks-key", found=one.name, key=test.kind)
    saved = save_roll(dice, bonus.total, test.dc, test.kind, one.name, said)
    dice.note(Reached(bonus))
    return saved, worn(one.health.boosts, bonus.terms)


class _Settling(Impact):
    """It also rolls all that may stop the act."""

    def stopped(self) -> Outcome | None:
        """What keeps it from reaching its target, if anything does."""
        dice, act, action, actor, target = self.dice, self.act, self.action, self.actor, self.target
        if self.terms.attack and not self._hits(self.terms.attack):
            return "missed"
        if action.maneuver and takes_a_check(action, target) and not self._overpowers(action.maneuver):
            return "missed"
        if action.sr and (resistance := target.fighter.stat_block.sr):
            level = action.level or hit_dice(actor)
            if not check_roll(dice, (level,), resistance, "spell-resistance"):
                return "resisted"
        if act.averted and risk_roll(dice, self.tables[AbilitiesTable].averted_percent, "averted"):
            return "missed"
        if action.names and is_hostile(action) and not action.damage and is_bodiless(target) > is_bodiless(actor):
            # A spell that deals no damage works as often as one that does would be felt.
            return "missed" if risk_roll(dice, 100 - percent_taken("magic", self.tables), "no-body") else None
        return None

    def _hits(self, aim: Aim) -> bool:
        """It is a blow like any other, up to its damage."""
        strike = Strike(name=self.action.name, bonuses=(aim.bonus,), touch=aim.touch, ranged=aim.ranged)
        weapon = LineWeapon(strike, Arm("natural", PHYSICAL, 0), None, None)
        sides = matchup(self.actor, self.target, self.tables)
        (blow,) = planned(sides, Tactics(edition=self.edition, weapon=weapon)).blows
        assert blow.to_hit
        blow.to_hit.tell(self.dice)
        blow.ac.tell(self.dice)
        wounds = any(harm.of in ("hp", "level") for harm in self.terms.damage)
        outcome, wear = (blow if wounds else replace(blow, threat=NO_THREAT)).aimed(self.dice)
        self.own += ending(self.actor.health.boosts, "attack", "roll")
        self.dealt += wear
        self.act = replace(self.act, critical=outcome == "critical")
        return outcome != "miss"

    def _overpowers(self, maneuver: str) -> bool:
        act, action, actor, target = self.act, self.action, self.actor, self.target
        hold = target.health.lingering.hold_of(actor.name) if maneuver == "grapple" else None
        table, kind = self.tables[AbilitiesTable].grab, {"push": "bull-rush"}.get(maneuver, maneuver)
        limb = hold.penalty if hold else table.one_limb * act.one_limb
        grabs = (hold or action).name.startswith("grab")
        more = (Term("grab", table.bonus * grabs), Term("one-limb", limb)) if kind == "grapple" else ()
        terms = tuple(term for term in (*act.terms, *more) if term.amount)
        assert self.edition.overpowers
        wrestle = Wrestle(kind, terms, bool(hold), resisted=act.resisted)
        wins = self.edition.overpowers(self.dice, matchup(actor, target, self.tables), wrestle)
        self.dealt += [broken(hold)] if hold and table.failure_frees and not (wins or action.free) else []
        return wins

    def saves(self, said: Announced | None) -> bool:
        if not self.terms.save:
            return False
        tags = *self.action.tags, *sorted(ALIGNMENTS.intersection(self.actor.fighter.stat_block.kinds))
        saved, wear = saves(self.dice, self.terms.save, tags, self.target, said)
        self.dealt += wear
        return saved
