"""The one rule that settles an action on a target: its attack or manoeuvre, spell resistance, save and effects.

It reads nobody's hit points, so that a long run can remember it for all who differ by nothing else.
"""

from msgspec import Struct, json
from msgspec.structs import asdict, replace

from meneuse.rules.d20.actions.outcome import Outcome
from meneuse.rules.d20.actions.targets import feels, heals, is_energy, is_hostile, is_immune, states_for, suffers
from meneuse.rules.d20.ailments.lingering import Held, Hold, LevelsLost, Mark, Marked, marked
from meneuse.rules.d20.ailments.symptoms import Span
from meneuse.rules.d20.attacks.area import Reached, save_bonus, shares_of
from meneuse.rules.d20.attacks.arms import Arm
from meneuse.rules.d20.attacks.attack import sure_hit
from meneuse.rules.d20.attacks.blow import Edition, Wrestle, wounds
from meneuse.rules.d20.attacks.tactics import LineWeapon, Tactics, TacticsTable, planned, weapon_types
from meneuse.rules.d20.conditions.table import ConditionTable
from meneuse.rules.d20.defences.reduction import PHYSICAL, Source, through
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
from meneuse.rules.fight.effects import (
    Afflict,
    Boost,
    CallFor,
    Clear,
    Effect,
    Effects,
    GainTemporary,
    Heal,
    OwedRoll,
    PutBoost,
    Weaken,
    hurt,
)


class Act(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True, cache_hash=True):
    """An action, and what is known before it reaches a target. A scene's file keeps it while a roll of it is owed.

    - `rolled` are the amounts of an area, which were rolled once for all. `critical` is whether the hit was one.
    - A manoeuvre comes of a `weapon`, whose attack adds some `terms`, and may hold with `one_limb`. It
      is `resisted` by a roll that its target announces.
    - The target's eyes may be `averted`. Once it is `reached`, only its save and what follows are left.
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
    if heals(action, target):
        return _Settling(dice, act, actor, target, edition).healed()
    is_opposed = edition.opposes and takes_a_check(action, target)
    if is_opposed and not (act.reached or act.resisted or actor.player or dice.heard):
        if target.player and not (said or dice.exact):
            return owed(replace(act, resisted=True), actor, target)
        if said:
            act, dice.heard, said = replace(act, resisted=True), said, None
    reached = act if act.reached else _reaching(dice, act, actor, target, edition)
    if isinstance(reached, Done):
        return reached
    if terms.save and target.player and not (said or dice.exact):
        return owed(replace(reached, reached=True), actor, target)
    saved = bool(terms.save and saves(dice, terms.save, action.tags, target, said))
    return _Settling(dice, reached, actor, target, edition).felt(saved)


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


def saves(dice: Dice, test: Test, tags: tuple[str, ...], one: Contender, said: Announced | None, *more: Term) -> bool:
    block, bonus = one.fighter.stat_block, save_bonus(one, test.kind, one.game.tables)
    # A block prints its whole bonus against fear, and the bravery that is part of it, so only the best counts.
    tags += ("mind-affecting",) * ("fear" in tags)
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
    return saved


def rolled_span(dice: Dice, span: Span | None, purpose: str = "duration") -> Duration | None:
    """How long a thing lasts bears on no odds, so exact dice roll nothing."""
    if span is None or dice.exact:
        return span.unit if span else None
    count = max(1, dice.total(span.count, purpose))
    return Duration(span.unit.rounds * count, span.unit.seconds * count)


def _reaching(dice: Dice, act: Act, actor: Contender, target: Contender, edition: Edition) -> Act | Done:
    """The act once it has reached its target, or else what stops it."""
    action, tables = act.action, target.game.tables
    if action.terms.attack:
        if (outcome := _attack_roll(dice, action, action.terms.attack, actor, target, edition)) == "miss":
            return Done("missed")
        act = replace(act, critical=outcome == "critical")
    if action.maneuver and takes_a_check(action, target):
        hold = target.health.lingering.hold_of(actor.name) if action.maneuver == "grapple" else None
        table, kind = tables[AbilitiesTable].grab, {"push": "bull-rush"}.get(action.maneuver, action.maneuver)
        limb = hold.penalty if hold else table.one_limb * act.one_limb
        grabs = (hold or action).name.startswith("grab")
        more = (Term("grab", table.bonus * grabs), Term("one-limb", limb)) if kind == "grapple" else ()
        wrestle = Wrestle(
            kind, tuple(term for term in (*act.terms, *more) if term.amount), bool(hold), resisted=act.resisted
        )
        assert edition.overpowers
        if not edition.overpowers(dice, matchup(actor, target, tables), wrestle):
            return Done("missed", dealt=(broken(hold),) if hold and table.failure_frees and not action.free else ())
    if action.sr and (resistance := target.fighter.stat_block.sr):
        if (level := action.level or actor.fighter.hd) is None:
            raise RuleError("lacks-key", found=actor.name, key="hd")
        if not check_roll(dice, (level,), resistance, "spell-resistance"):
            return Done("resisted")
    if act.averted and risk_roll(dice, tables[AbilitiesTable].averted_percent, "averted"):
        return Done("missed")
    return act


def _attack_roll(
    dice: Dice, action: NamedAction, aim: Aim, actor: Contender, target: Contender, edition: Edition
) -> str:
    """It is a blow like any other, up to its damage."""
    strike = Strike(name=action.name, bonuses=(aim.bonus,), touch=aim.touch, ranged=aim.ranged)
    weapon = LineWeapon(strike, Arm("natural", PHYSICAL, 0), None, None)
    (blow,) = planned(matchup(actor, target, target.game.tables), Tactics(edition=edition, weapon=weapon)).blows
    assert blow.to_hit
    blow.to_hit.tell(dice)
    blow.ac.tell(dice)
    threat = blow.threat if any(harm.of in ("hp", "level") for harm in action.terms.damage) else NO_THREAT
    return edition.roll_to_hit(dice, blow.to_hit.total, blow.ac.total, threat, blow.miss_chance, blow.confirm)


class _Settling:
    """It gathers the effects of an act that has reached its target."""

    def __init__(self, dice: Dice, act: Act, actor: Contender, target: Contender, edition: Edition) -> None:
        self.dice, self.act, self.actor, self.target, self.edition = dice, act, actor, target, edition
        self.action, self.terms, self.tables = act.action, act.action.terms, target.game.tables
        self.own: list[Effect] = []
        self.dealt: list[Effect] = []

    def healed(self) -> Done:
        """Such healing is magic, so it stops a bleeding."""
        points = self.act.rolled[0] if self.act.rolled else self.dice.total(self.terms.heal or "0", "healing")
        self.dealt += [
            Heal(max(0, points)),
            *[Clear(("bleed",))] * any(text.startswith("bleed") for text in self.target.counted),
        ]
        self._linger(self.dealt)
        return Done("affected", (), tuple(self.dealt))

    def felt(self, saved: bool) -> Done:
        terms, hostile = self.terms, is_hostile(self.action)
        if self.action.maneuver:
            self._wrestled()
        if not (saved and terms.save and terms.save.leaves == "nothing"):
            for place, harm in enumerate(terms.damage):
                self._harm(harm, saved, self.act.rolled[place] if self.act.rolled else None)
        if saved and (spared := rolled_span(self.dice, terms.spares)):
            self._spare(spared)
        if not saved:
            if terms.heal and hostile and not is_energy(self.action):
                self.own.append(Heal(max(0, self.dice.total(terms.heal, "healing"))))
            self._linger(self.own if hostile else self.dealt)
        return Done("saved" if saved else "affected", tuple(self.own), tuple(self.dealt))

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
            self._wound(amount, harm.types, saved and halves, save.kind if save and halves else "")
        elif points := amount // (1 + (saved and halves)):
            later = self.terms.escape
            self.dealt.append(
                LevelsLost(points, later.dc if later else None)
                if kind == "level"
                else Weaken(harm.of, points, harm.drain)
            )
            if kind in drain.feeds:
                self._gain(
                    self.own,
                    drain.temp_hp * (points if kind == "level" else times),
                    Duration(seconds=drain.hours * HOUR),
                )

    def _wound(self, amount: int, types: tuple[str, ...], saved: bool, save: str) -> None:
        """Physical damage is dealt by the actor's own body, and so is all that its natural weapons are."""
        source: Source = "magic"
        if not PHYSICAL.isdisjoint(types):
            body = Arm("natural", frozenset(types), 0)
            types = tuple(
                sorted(weapon_types(self.actor.fighter.stat_block, Strike(name=""), body, self.tables[TacticsTable]))
            )
            source = "magic" if "magic" in types else "mundane"
        defences, nonlethal = self.target.fighter.stat_block.defences, "nonlethal" in types
        shares = shares_of(self.dice, self.target, saved, save, types, False, self.tables, source)
        felt = through(
            defences,
            amount,
            set(types) - {"nonlethal"},
            self.tables,
            shares=shares,
            nonlethal=nonlethal,
            area=bool(self.action.area),
        )
        self.dice.note(felt)
        self.dealt += hurt(felt.total, nonlethal=nonlethal, types=types)

    def _linger(self, helped: list[Effect]) -> None:
        """All that lasts: temporary hit points for whoever is `helped`, conditions, a bonus, and any hold."""
        action, terms, target = self.action, self.terms, self.target
        points = self.dice.total(terms.temp_hp, "temp-hp") if terms.temp_hp else 0
        states = [own for own in states_for(action, target) if suffers(target, own[0])]
        ongoing = not action.inside and any(feels(target, harm) for harm in terms.ongoing)
        lasts = rolled_span(self.dice, terms.lasts) if states or points or ongoing or action.bonus else None
        if points > 0:
            self._gain(helped, points, lasts)
        self.dealt += [Afflict((text,), rolled_span(self.dice, span) or lasts) for text, span in states]
        self.dealt += [marked("bleed")] * any(text.startswith("bleed:") for text, _ in states)
        if action.bonus:
            self.dealt.append(PutBoost(Boost(action.name, **asdict(action.bonus)), lasts))
        if states and lasts and terms.comes("near"):
            self._spare(lasts)
        conditions = tuple(text for text, _ in states)
        pins = not action.maneuver and not {"grappled", "pinned"}.isdisjoint(conditions) and not action.escape
        if ongoing or pins or (action.escape and conditions):
            rounds = lasts and max(1, self._seconds(lasts) // self._seconds(Duration(rounds=1)))
            hold = Hold(
                name=action.name, by=self.actor.name if pins else None, conditions=conditions, escape=action.escape
            )
            self.dealt.append(Held(replace(hold, ongoing=action.ongoing, rounds=rounds) if ongoing else hold))

    def _gain(self, helped: list[Effect], points: int, lasts: Duration | None) -> None:
        helped.append(GainTemporary(points))
        if lasts:
            helped.append(Marked(Mark("temp-hp", "temp-hp", points, wait=self._seconds(lasts))))

    def _spare(self, lasts: Duration) -> None:
        self.dealt.append(Marked(Mark("spared", self.action.name, whom=self.actor.name, wait=self._seconds(lasts))))

    def _seconds(self, duration: Duration) -> int:
        return duration.in_seconds(self.target.game.round_seconds())
