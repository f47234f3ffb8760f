"""What an action does once it has reached its target: wounds, healing, holds, and all that lasts."""

from msgspec.structs import replace

from meneuse.rules.d20.actions.act import Act, Done, rolled_span
from meneuse.rules.d20.actions.magic import boosts_of, cured, is_printed
from meneuse.rules.d20.actions.outcome import Outcome
from meneuse.rules.d20.actions.targets import (
    feels,
    is_energy,
    is_hostile,
    states_for,
    suffers,
)
from meneuse.rules.d20.ailments.lingering import Held, Hold, LevelsLost, Mark, Marked, marked
from meneuse.rules.d20.attacks.area import shares_of
from meneuse.rules.d20.attacks.arms import Arm
from meneuse.rules.d20.attacks.attack import sure_hit
from meneuse.rules.d20.attacks.blow import Edition, wounds
from meneuse.rules.d20.attacks.tactics import Tactics, TacticsTable, weapon_types
from meneuse.rules.d20.defences.reduction import PHYSICAL, Source, through
from meneuse.rules.d20.fighters.fighter import Contender
from meneuse.rules.d20.fighters.matchup import matchup
from meneuse.rules.d20.sheets.action_texts import Harm
from meneuse.rules.d20.sheets.strike import Strike
from meneuse.rules.d20.traits.table import AbilitiesTable
from meneuse.rules.dice import Dice
from meneuse.rules.duration import HOUR, Duration
from meneuse.rules.facts import Added
from meneuse.rules.fight.boosts import worn
from meneuse.rules.fight.effects import (
    Afflict,
    Clear,
    Effect,
    GainTemporary,
    Heal,
    Hurt,
    PutBoost,
    Spend,
    Weaken,
    hurt,
)


class Impact:
    """It gathers the effects of an act."""

    def __init__(self, dice: Dice, act: Act, actor: Contender, target: Contender, edition: Edition) -> None:
        self.dice, self.act, self.actor, self.target, self.edition = dice, act, actor, target, edition
        self.action, self.terms, self.tables = act.action, act.action.terms, target.game.tables
        self.own: list[Effect] = []
        self.dealt: list[Effect] = []

    def done(self, outcome: Outcome, more: Done | None = None) -> Done:
        return Done(outcome, (*self.own, *(more.own if more else ())), (*self.dealt, *(more.dealt if more else ())))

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
        return self.done("saved" if saved else "affected")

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
        self.dealt += [
            Spend(own.label) for own in boosts if own.magic and own.magic.pool and target.health.has_boost(own.label)
        ]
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
            helped.append(Marked(Mark("temp-hp", self.action.name, points, wait=self._seconds(lasts))))

    def _spare(self, lasts: Duration) -> None:
        self.dealt.append(Marked(Mark("spared", self.action.name, whom=self.actor.name, wait=self._seconds(lasts))))

    def _seconds(self, duration: Duration) -> int:
        return duration.in_seconds(self.target.game.round_seconds())
