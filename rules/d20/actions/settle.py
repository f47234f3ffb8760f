"""The one rule that settles an action on a target: its attack or manoeuvre, spell resistance, save and effects.

It reads nobody's hit points, so that a long run can remember it for all who differ by nothing else.
"""

from msgspec import Struct, json
from msgspec.structs import replace

from meneuse.rules.d20.actions.magic import boosts_of, cured, dispelled, is_printed
from meneuse.rules.d20.actions.outcome import Outcome
from meneuse.rules.d20.actions.targets import (
    ALIGNMENTS,
    feels,
    heals,
    hit_dice,
    is_bodiless,
    is_energy,
    is_hostile,
    is_immune,
    states_for,
    suffers,
)
from meneuse.rules.d20.ailments.lingering import Held, Hold, LevelsLost, Mark, Marked, marked
from meneuse.rules.d20.ailments.symptoms import Span
from meneuse.rules.d20.attacks.area import Reached, save_bonus, shares_of
from meneuse.rules.d20.attacks.arms import Arm
from meneuse.rules.d20.attacks.attack import sure_hit
from meneuse.rules.d20.attacks.blow import Edition, Wrestle, wounds
from meneuse.rules.d20.attacks.tactics import LineWeapon, Tactics, TacticsTable, planned, weapon_types
from meneuse.rules.d20.conditions.table import ConditionTable
from meneuse.rules.d20.defences.reduction import PHYSICAL, Source, percent_taken, through
from meneuse.rules.d20.fighters.fighter import Contender
from meneuse.rules.d20.fighters.holds import broken
from meneuse.rules.d20.fighters.matchup import matchup
from meneuse.rules.d20.rolls import NO_THREAT, check_roll, risk_roll, save_roll
from meneuse.rules.d20.sheets.action import NamedAction
from meneuse.rules.d20.sheets.action_texts import Aim, Harm, Test
from meneuse.rules.d20.sheets.strike import Strike
from meneuse.rules.d20.traits.table import AbilitiesTable
from meneuse.rules.dice import Dice
from meneuse.rules.dice.base import Announced
from meneuse.rules.duration import HOUR, Duration
from meneuse.rules.errors import RuleError
from meneuse.rules.facts import Added, Term
from meneuse.rules.fight.boosts import ending, worn
from meneuse.rules.fight.effects import (
    Afflict,
    CallFor,
    Clear,
    Effect,
    Effects,
    GainTemporary,
    Heal,
    Hurt,
    OwedRoll,
    PutBoost,
    Spend,
    Weaken,
    hurt,
)
from meneuse.rules.fight.timers import foreseen


class Act(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True, cache_hash=True):
    """An action, and what is known before it reaches a target. A scene's file keeps it while a roll of it is owed.

    - `rolled` are the amounts of an area, which were rolled once for all. `critical` is whether the hit was one.
    - A manoeuvre comes of a `weapon`, whose attack adds some `terms`, and may hold with `one_limb`. It
      is `resisted` by a roll that its target announces.
    - The target's eyes may be `averted`. Once it is `reached`, only its save and what follows are left.
    - It strikes so many `times`. A player's save that is `due` is made now, and owed no longer.
    """

    action: NamedAction
    rolled: tuple[int, ...] | None = None
    critical: bool = False
    weapon: str | None = None
    terms: tuple[Term, ...] = ()
    one_limb: bool = False
    resisted: bool = False
    averted: bool = False
    reached: bool = False
    times: int = 1
    due: bool = False


class Done(Struct, frozen=True, cache_hash=True):
    """What an act comes to: its effects on the actor, and those that are `dealt` to the target."""

    outcome: Outcome
    own: Effects = ()
    dealt: Effects = ()


def settle(dice: Dice, act: Act, actor: Contender, target: Contender, edition: Edition, said: Announced | None) -> Done:
    """`said` is the total of the target's save or opposed check. A player who has announced none owes it."""
    action, terms = act.action, act.action.terms
    if is_immune(action, actor, target):
        return Done("immune")
    if act.times > 1:
        return _each_time(dice, act, actor, target, edition, said)
    if action.cancels and any(boost.label == action.cancels for boost in target.health.boosts):
        return Done("affected", dealt=(Clear((action.cancels,)),))
    if action.dispels:
        ended = dispelled(dice, action, target, act.rolled[0] if act.rolled else None)
        return Done("affected" if ended else "missed", dealt=ended)
    settling = _Settling(dice, act, actor, target, edition)
    if heals(action, target):
        return settling.healed()
    is_opposed = edition.opposes and takes_a_check(action, target)
    if is_opposed and not (act.reached or act.resisted or actor.player or dice.heard):
        if target.player and not (said or dice.exact):
            return owed(replace(act, resisted=True), actor, target)
        if said:
            act, dice.heard, said = replace(act, resisted=True), said, None
    settling.act = act
    if not act.reached and (stop := settling.stopped()):
        return settling.done(stop)
    if terms.save and target.player and not (said or dice.exact or act.due):
        waiting = owed(replace(settling.act, reached=True), actor, target)
        return settling.done("owed", waiting)
    return settling.felt(settling.saves(said))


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


def rolled_span(dice: Dice, span: Span | None, purpose: str = "duration") -> Duration | None:
    """How long a thing lasts bears on no odds, so exact dice roll nothing."""
    if span is None or dice.exact:
        return span.unit if span else None
    count = max(1, dice.total(span.count, purpose))
    return Duration(span.unit.rounds * count, span.unit.seconds * count)


class _Settling:
    """It gathers the effects of an act."""

    def __init__(self, dice: Dice, act: Act, actor: Contender, target: Contender, edition: Edition) -> None:
        self.dice, self.act, self.actor, self.target, self.edition = dice, act, actor, target, edition
        self.action, self.terms, self.tables = act.action, act.action.terms, target.game.tables
        self.own: list[Effect] = []
        self.dealt: list[Effect] = []

    def done(self, outcome: Outcome, more: Done | None = None) -> Done:
        return Done(outcome, (*self.own, *(more.own if more else ())), (*self.dealt, *(more.dealt if more else ())))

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

    def healed(self) -> Done:
        """Such healing is magic, so it stops a bleeding."""
        points = self.act.rolled[0] if self.act.rolled else self.dice.total(self.terms.heal or "0", "healing")
        self.dealt += [
            Heal(max(0, points * self.action.percent // 100)),
            *[Clear(("bleed",))] * any(text.startswith("bleed") for text in self.target.counted),
        ]
        self.dealt += cured(self.dice, self.action, self.target)
        self._linger(self.dealt)
        return self.done("affected")

    def felt(self, saved: bool) -> Done:
        action, terms = self.action, self.terms
        if action.maneuver:
            self._wrestled()
        if not (saved and terms.save and terms.save.leaves == "nothing"):
            for place, harm in enumerate(terms.damage):
                self._harm(harm, saved, self.act.rolled[place] if self.act.rolled else None)
        if saved and (spared := rolled_span(self.dice, terms.spares)):
            self._spare(spared)
        if not saved:
            if terms.heal and is_hostile(action) and not is_energy(action):
                self.own.append(Heal(max(0, self.dice.total(terms.heal, "healing"))))
            self.dealt += () if is_energy(action) else cured(self.dice, action, self.target)
            harms = action.damage or action.maneuver or action.condition or action.ongoing or action.when
            self._linger(self.own if is_hostile(action) and harms else self.dealt)
        elif terms.penalty and terms.save and terms.save.leaves == "half":
            self._linger(self.dealt, halved=True)
        more = None
        if other := action.on_save if saved else action.then:
            act = Act(action=action.followed_by(other), critical=self.act.critical, reached=True)
            more = settle(self.dice, act, self.actor, self.target, self.edition, None)
        return self.done("saved" if saved else more.outcome if more else "affected", more)

    def _wrestled(self) -> None:
        """A later check deals the damage of what made the hold."""
        act, action, actor = self.act, self.action, self.actor
        if action.maneuver == "trip":
            self.dealt.append(Afflict(("prone",), again=False))
        if action.maneuver not in ("grapple", "attach"):
            return
        if not (hold := self.target.health.lingering.hold_of(actor.name)):
            penalty = self.tables[AbilitiesTable].grab.one_limb * act.one_limb
            drains = any(own.terms.comes("holding") for own in actor.fighter.stat_block.actions)
            conditions = ("grappled",) * (action.maneuver == "grapple")
            hold = Hold(
                name=action.name,
                by=actor.name,
                conditions=conditions,
                grips=not penalty,
                weapon=act.weapon,
                penalty=penalty,
                drains=drains,
            )
            self.dealt += [Held(hold), Afflict(conditions, again=False)]
            self.own += [Afflict(("grappled",), again=False)] * hold.grips
        elif hold.weapon:
            tactics = Tactics(edition=self.edition, weapon=hold.weapon, aims=False)
            self.dealt += wounds(
                *sure_hit(self.dice, matchup(actor, self.target, self.tables), tactics, critical=False)
            )
        elif crush := next((own for own in actor.fighter.stat_block.actions if own.name == hold.name), None):
            for harm in crush.terms.damage:
                self._harm(harm)
        if inside := action.inside:
            belly = Hold(name=action.name, by=actor.name, conditions=("grappled",), weapon=hold.weapon)
            self.dealt.append(Held(replace(belly, ongoing=action.ongoing, ac=inside.ac, hp=inside.hp)))
            self.own += [Clear(("grappled",))] * hold.grips

    def _harm(self, harm: Harm, saved: bool = False, rolled: int | None = None) -> None:
        act, save, drain = self.act, self.terms.save, self.tables[AbilitiesTable].drain
        if not feels(self.target, harm):
            return
        kind = harm.kind
        times = 1 + (act.critical and (bool(self.action.attack) if kind == "hp" else kind in drain.doubled))
        purpose = "damage" if kind == "hp" else harm.of
        amount = sum(max(0, self.dice.total(harm.dice, purpose)) for _ in range(times)) if rolled is None else rolled
        halves = bool(save and save.leaves == "half")
        if kind == "hp":
            self._wound(amount, harm, saved and halves, save.kind if save and halves else "")
        elif points := amount * self.action.percent // 100 // (1 + (saved and halves)):
            later = self.terms.escape
            if kind != "level":
                self.dealt.append(Weaken(harm.of, points, harm.drain))
            elif self.action.names and self.terms.lasts:
                self.dealt.append(Afflict((f"energy-drained:{points}",), rolled_span(self.dice, self.terms.lasts)))
            else:
                self.dealt.append(LevelsLost(points, later.dc if later else None))
            if kind in drain.feeds and not self.action.names:
                self._gain(
                    self.own,
                    drain.temp_hp * (points if kind == "level" else times),
                    Duration(seconds=drain.hours * HOUR),
                )

    def _wound(self, amount: int, harm: Harm, saved: bool, save: str) -> None:
        """Physical damage is dealt by a spell's magic, or else by the actor's own body, as its natural weapons are."""
        action, target, types = self.action, self.target, harm.types
        source: Source = "magic"
        if not PHYSICAL.isdisjoint(types):
            body, block = Arm("natural", frozenset(types), 0), self.actor.fighter.stat_block
            own = (
                {*types, "magic"}
                if action.names
                else weapon_types(block, Strike(name=""), body, self.tables[TacticsTable])
            )
            types, source = tuple(sorted(own)), "magic" if "magic" in own else "mundane"
        defences, nonlethal = target.fighter.stat_block.defences.under(target.health.boosts), "nonlethal" in types
        shares = [("empowered" if action.percent > 100 else "lessened", action.percent)]
        shares += shares_of(self.dice, target, saved, save, types, False, self.tables, source, bool(action.names))
        whole = set() if harm.half else set(types) - {"nonlethal"}
        felt = through(defences, amount, whole, self.tables, shares=shares, nonlethal=nonlethal, area=bool(action.area))
        if harm.half:
            felt = Added(felt.purpose, felt.terms + through(defences, felt.total // 2, types, self.tables).terms[1:])
        self.dice.note(felt)
        self.dealt += hurt(felt.total, nonlethal=nonlethal, types=types) + worn(defences.wards, felt.terms)

    def _linger(self, helped: list[Effect], halved: bool = False) -> None:
        """All that lasts: temporary hit points for whoever is `helped`, conditions, effects, and any hold."""
        action, terms, target = self.action, self.terms, self.target
        if terms.temp_hp == "damage":
            points = sum(effect.damage for effect in self.dealt if isinstance(effect, Hurt))
        elif terms.temp_hp and not is_printed(action, target):
            points = self.dice.total(terms.temp_hp, "temp-hp") * action.percent // 100
        else:
            points = 0
        states = [own for own in states_for(action, target) if suffers(target, own[0]) and not halved]
        boosts = boosts_of(self.dice, action, target, tuple(text for text, span in states if not span), halved)
        ongoing = not action.inside and any(feels(target, harm) for harm in terms.ongoing)
        lasts = rolled_span(self.dice, terms.lasts) if states or points or ongoing or boosts else None
        if points > 0:
            self._gain(helped, points, lasts)
        # The same spell, cast again, takes the place of a pool that was begun.
        self.dealt += [Spend(own.label) for own in boosts if own.magic and own.magic.pool and _has(target, own.label)]
        seconds = 0
        for text, span in states:
            own = rolled_span(self.dice, span) or lasts
            if action.stages and own:
                own = Duration(seconds=(seconds := seconds + self._seconds(own)))
            self.dealt.append(Afflict((text,), own))
        self.dealt += [marked("bleed")] * any(text.startswith("bleed:") for text, _ in states)
        self.dealt += [PutBoost(boost, lasts) for boost in boosts]
        if states and lasts and terms.comes("near"):
            self._spare(lasts)
        conditions = tuple(text for text, _ in states)
        binds = not (action.maneuver or action.escape or {"grappled", "pinned"}.isdisjoint(conditions))
        if ongoing or binds or (action.escape and conditions):
            rounds = lasts and max(1, self._seconds(lasts) // self._seconds(Duration(rounds=1)))
            by = self.actor.name if binds else None
            hold = Hold(name=action.name, by=by, conditions=conditions, escape=action.escape)
            self.dealt.append(Held(replace(hold, ongoing=action.ongoing, rounds=rounds) if ongoing else hold))

    def _gain(self, helped: list[Effect], points: int, lasts: Duration | None) -> None:
        helped.append(GainTemporary(points))
        if lasts:
            helped.append(Marked(Mark("temp-hp", "temp-hp", points, wait=self._seconds(lasts))))

    def _spare(self, lasts: Duration) -> None:
        self.dealt.append(Marked(Mark("spared", self.action.name, whom=self.actor.name, wait=self._seconds(lasts))))

    def _seconds(self, duration: Duration) -> int:
        return duration.in_seconds(self.target.game.round_seconds())


def _has(one: Contender, label: str) -> bool:
    return any(boost.label == label for boost in one.health.boosts)
