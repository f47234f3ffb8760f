"""Two fighters as one act after another falls on them: a hit's riders, or an action and what it leads to."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from meneuse.rules.d20.actions.act import Act, Done
from meneuse.rules.d20.actions.outcome import Brought
from meneuse.rules.d20.actions.riders import completed, riders_of
from meneuse.rules.d20.actions.settle import owed, settle, takes_a_check
from meneuse.rules.d20.actions.targets import fitted, is_immune, is_spared
from meneuse.rules.d20.actions.uses import CUT_OPEN, is_ready, spent
from meneuse.rules.d20.ailments.ailment import AilmentKind
from meneuse.rules.d20.ailments.lingering import Ail, Case, Held, Marked, marked
from meneuse.rules.d20.attacks.blow import Blow, Edition, Swing
from meneuse.rules.d20.attacks.tactics import Plan
from meneuse.rules.d20.defences.reduction import WEAPONLESS
from meneuse.rules.d20.fighters.fighter import Contender, bearer_of
from meneuse.rules.d20.hazards.owed_saves import roll_owed_saves
from meneuse.rules.d20.sheets.action import NamedAction
from meneuse.rules.d20.sheets.strike import Strike
from meneuse.rules.dice import Dice
from meneuse.rules.dice.base import Announced, PutOff
from meneuse.rules.errors import RuleError
from meneuse.rules.facts import Bout
from meneuse.rules.fight.boosts import ending
from meneuse.rules.fight.combat import Rolled, RollMade
from meneuse.rules.fight.effects import Afflict, Effect, Effects, GainTemporary, Hurt
from meneuse.rules.fight.game import Owed
from meneuse.rules.fight.timers import foreseen
from meneuse.tables import Tables

# Of all that changes an attack roll, these come of how it is made, and so change its manoeuvre too.
_CARRIED_OVER = ("flanking", "charge", "power", "combat-expertise", "defensive")


class Acting(Struct, frozen=True):
    """Begins the dice of an act in the record."""

    act: Act
    actor: Contender
    target: Contender


class Ruled(Struct, frozen=True):
    """Follows `Brought` in the record, with the act's effects, and its actor and its target as they are left."""

    done: Done
    actor: Contender
    target: Contender


class Clash:
    """The `actor` and the `target` are as they now stand, after the effects that are their `own` and `dealt` so far.

    - `said` is the total of the target's next save.
    - If it `may_owe`, a roll that lacks a number stays owed, and so does one for which the faces have run out, if
      nothing has to be rolled after it, which is to say that it is `last`.
    - `stand_in` gives someone who differs only by what `settle` does not read.
    """

    def __init__(
        self,
        actor: Contender,
        target: Contender,
        edition: Edition,
        said: Announced | None = None,
        may_owe: bool = False,
        stand_in: Callable[[Contender], Contender] = lambda one: one,
    ) -> None:
        self.actor, self.target, self.edition, self.said = actor, target, edition, said
        self.may_owe, self.last, self._stand_in = may_owe, True, stand_in
        self.own: Effects = ()
        self.dealt: Effects = ()
        self.brought: list[Brought] = []
        self.exposures: list[Case] = []

    def take(self, own: Effects = (), dealt: Effects = ()) -> None:
        if own:
            self.own, self.actor = self.own + own, foreseen(self.actor, own)
        if dealt:
            self.dealt, self.target = self.dealt + dealt, foreseen(self.target, dealt)

    def bring(self, dice: Dice, act: Act, back: bool = False, at_once: bool = False) -> Done:
        """Settle an act, then all that a grapple check won leads to. One that comes `back` is the target's own.

        One that is settled `at_once` is owed only as a player's save.
        """
        actor, target = (self.target, self.actor) if back else (self.actor, self.target)
        if act.action.instead and not at_once:
            act = replace(act, action=fitted(act.action, actor, target, "first", "foe"))
        dice.note(Acting(act, actor, target))
        done = self._settled(dice, act, actor, target, None if back else self.said, at_once)
        if act.action.at_zero or act.action.on_save or act.action.temp_hp:
            done = _by_hit_points(act.action, done, target)
        is_opposed = self.edition.opposes and takes_a_check(act.action, target)
        rolls = is_opposed or (act.action.save and done.outcome != "missed")
        if rolls and done.outcome in ("saved", "affected", "missed") and not back:
            self.said = None
        self.take(*((done.dealt, done.own) if back else (done.own, done.dealt)))
        sides = (self.target, self.actor) if back else (self.actor, self.target)
        self.brought.append(Brought(act.action.name, target.name, done.outcome, lost(target, sides[1], done.dealt)))
        dice.note(self.brought[-1])
        dice.note(Ruled(done, *sides))
        for action in actor.fighter.stat_block.actions if done.outcome == "affected" else ():
            if act.action.maneuver == "grapple" and action.terms.comes("grapple") and action is not act.action:
                self.bring(dice, Act(action=action), back)
        return done

    def _settled(
        self, dice: Dice, act: Act, actor: Contender, target: Contender, said: Announced | None, at_once: bool
    ) -> Done:
        if is_spared(act.action, actor, target):
            return Done("immune")
        arguments = act, self._stand_in(actor), self._stand_in(target), self.edition, said
        if at_once or dice.exact or not self.may_owe:
            return dice.familiar(settle, *arguments)
        if actor.player and takes_a_check(act.action, target) and not is_immune(act.action, actor, target):
            return owed(act, actor, target)
        try:
            done = dice.aside(lambda dice: settle(dice, *arguments)) if self.last else settle(dice, *arguments)
        except RuleError as error:
            if error.code != "lacks-key":
                raise
            done = PutOff()
        return owed(act, actor, target, done.faces) if isinstance(done, PutOff) else done

    def follow(self, dice: Dice, plan: Plan, blow: Blow, swing: Swing, hits: tuple[Strike, ...]) -> None:
        """All that follows a swing whose own damage is taken. `hits` are this attack's, this one included."""
        actor, hit = self.actor, swing.outcome != "miss"
        for trait in actor.fighter.at("swung") if actor.health.lingering.marks else ():
            self.take(own=trait.swung(bearer_of(actor), self.target.name, hit))
        woken = ending(self.target.health.boosts, "hurt") if swing.damage or swing.nonlethal else ()
        self.take(ending(actor.health.boosts, "attack", "roll"), swing.worn + woken)
        if plan.sides.inside and swing.damage:
            self._cut(swing.damage)
        if not hit or plan.tactics.plain:
            return
        for rider in (*riders_of(actor.fighter, blow.strike, plan.tables), *completed(actor.fighter, hits)):
            if self.target.status == "dead" or isinstance(rider, str):
                continue
            if isinstance(rider, Case):
                if blow.delivers(swing):
                    self._expose(dice, rider)
            elif self._comes(rider, blow.delivers(swing)):
                act = Act(action=rider, critical=swing.outcome == "critical" and bool(rider.damage))
                if rider.maneuver:
                    terms = tuple(
                        term for term in (blow.to_hit.terms if blow.to_hit else ()) if term.source in _CARRIED_OVER
                    )
                    weapon = blow.strike.name if blow.strike.damage and not plan.tactics.rakes else None
                    act = replace(act, weapon=weapon, terms=terms, one_limb=plan.tactics.one_limb)
                self._spending(dice, act)
        for action in self.target.fighter.stat_block.actions if blow.to_hit and not blow.strike.ranged else ():
            when = next((when for when in action.terms.when if when.moment == "struck"), None)
            arm = when and plan.arm(blow.strike)
            if when and arm and (not when.weapons or arm.grip == "natural" or "unarmed" in arm.types):
                self._spending(dice, Act(action=action), back=True)
        if blow.to_hit and not blow.strike.ranged:
            self.burn_back(dice)

    def burn_back(self, dice: Dice) -> None:
        """The target's effects answer a hit in melee."""
        for boost in self.target.health.boosts:
            if (magic := boost.magic) and magic.burns:
                flames = NamedAction(name=boost.label, when=("struck",), damage=magic.burns, sr=True, level=magic.level)
                self.bring(dice, Act(action=flames), back=True)

    def _spending(self, dice: Dice, act: Act, back: bool = False) -> None:
        """A rider may have its own uses, or its recharge."""
        action, actor = act.action, self.target if back else self.actor
        if not (action.uses or action.recharge):
            self.bring(dice, act, back)
        elif is_ready(action, actor):
            self.bring(dice, act, back)
            effects = spent(dice, action, actor)
            self.take(*(((), effects) if back else (effects, ())))

    def _comes(self, rider: NamedAction, wounded: bool) -> bool:
        """Damage reduction stops what needs a wound, but no manoeuvre, energy or loss of levels."""
        if rider.maneuver in ("grapple", "attach"):
            return not self.target.health.lingering.hold_of(self.actor.name)
        if rider.maneuver == "trip":
            return "prone" not in self.target.counted
        harms, counts = rider.terms.damage, any(when.count > 1 for when in rider.terms.when)
        return bool(
            wounded
            or counts
            or rider.maneuver
            or any(h.of == "level" or WEAPONLESS.intersection(h.types) for h in harms)
        )

    def _cut(self, damage: int) -> None:
        if (hold := self.actor.health.lingering.hold_of(self.target.name)) and hold.hp:
            left = max(0, hold.hp - damage)
            self.take((Held(replace(hold, hp=left)),), (marked(CUT_OPEN),) * (not left))

    def _expose(self, dice: Dice, case: Case) -> None:
        """Its game keeps the first save owed until it is rolled, which is now for whoever can."""
        if self.target.game.immunity(self.target.fighter, self.target.health, case.kind):
            return
        self.exposures.append(case)
        self.take(dealt=(Ail((case,)),))
        victim = self.target
        if not (due := next((own for own in victim.owed if own.roll == case.kind and own.late), None)):
            return
        waits = due.lacks or (victim.player and not dice.exact) or (self.may_owe and self.last and dice.spent)
        if waits and not self.said:
            return
        dice.note(Bout(victim.name))
        due, dice.heard, self.said = replace(due, times=1, single=True, test="fortitude"), self.said, None
        rolled = dice.familiar(ailments_rolled, victim, due, victim.game.tables)
        self.take(dealt=rolled.effects)
        dice.note(RollMade(due, rolled, victim, self.target))


def _by_hit_points(action: NamedAction, done: Done, target: Contender) -> Done:
    """All that depends on the hit points that the target has left, which `settle` does not read."""
    hurts = [effect for effect in done.dealt if isinstance(effect, Hurt)]
    if not hurts:
        return done
    at_zero = (action.on_save if done.outcome == "saved" and action.on_save else action).at_zero
    left, damage = (target.hp or 0) + target.health.temp_hp, sum(own.damage for own in hurts)
    if at_zero == "dies" and damage >= left:
        return replace(done, dealt=(*done.dealt, Afflict(("dead",))))
    if at_zero == "stops" and damage >= left:
        others = (effect for effect in done.dealt if not isinstance(effect, Hurt))
        return replace(done, dealt=(*[replace(hurts[0], damage=left - 1)] * (left > 1), *others))
    if action.terms.temp_hp == "damage" and damage >= left and (fatal := target.fatal_damage()):

        def capped(effect: Effect) -> Effect:
            if isinstance(effect, Marked) and effect.mark.kind == "temp-hp":
                return Marked(replace(effect.mark, count=min(damage, fatal)))
            return GainTemporary(min(damage, fatal)) if isinstance(effect, GainTemporary) else effect

        return replace(done, own=tuple(map(capped, done.own)))
    return done


def ailments_rolled(dice: Dice, one: Contender, due: Owed, tables: Tables) -> Rolled:
    """All that is due of its poisons or of its diseases, or a `single` roll."""
    kind: AilmentKind = "poison" if due.roll == "poison" else "disease"
    fortitude = one.fighter.save_bonus("fortitude", one.counted, one.health.boosts, one.game.tables)
    course = roll_owed_saves(dice, one, kind, fortitude=fortitude, single=due.single, tables=tables)
    return Rolled(course, course.aftermath().actor)


def lost(before: Contender, after: Contender, effects: Effects) -> int:
    """The hit points that some effects take, temporary ones included."""
    hurts = sum([effect.damage for effect in effects if isinstance(effect, Hurt)])
    return hurts and max(0, hurts - (after.health.nonlethal - before.health.nonlethal))
