"""The moves that one fighter has against another in a whole fight, with what each promises. All of it is remembered."""

from collections.abc import Callable
from functools import lru_cache
from itertools import product
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from meneuse.rules.d20.actions.clash import Clash
from meneuse.rules.d20.actions.exchange import may_follow
from meneuse.rules.d20.actions.outcome import Brought
from meneuse.rules.d20.actions.promise import ROUNDS_AHEAD, Promise, promise_of, together
from meneuse.rules.d20.actions.targets import fitted, heals, is_immune
from meneuse.rules.d20.actions.use import Options, carried_out
from meneuse.rules.d20.ailments.lingering import Hold, Lingering, Mark
from meneuse.rules.d20.ailments.symptoms import Span
from meneuse.rules.d20.attacks.arms import all_routines, has_attacks
from meneuse.rules.d20.attacks.blow import Blow, Edition, Stance, Swing, for_a_round, wounds
from meneuse.rules.d20.attacks.feats import most_points, with_feats
from meneuse.rules.d20.attacks.tactics import Plan, Tactics, TacticsTable
from meneuse.rules.d20.conditions.condition import effort_cost
from meneuse.rules.d20.fighters.fighter import Contender, Fighter, Health
from meneuse.rules.d20.fighters.matchup import matchup
from meneuse.rules.d20.sheets.action import NamedAction
from meneuse.rules.d20.sheets.strike import Strike
from meneuse.rules.d20.traits.table import AbilitiesTable
from meneuse.rules.dice import Dice
from meneuse.rules.dice.extremes import averages
from meneuse.rules.duration import Duration
from meneuse.rules.errors import RuleError
from meneuse.rules.fight import combat
from meneuse.rules.fight.combat import Struck
from meneuse.rules.fight.effects import Effects, GainTemporary, hurt
from meneuse.rules.fight.game import FIT
from meneuse.rules.fight.timers import foreseen, suffered
from meneuse.rules.limits import REMEMBERED
from meneuse.tables import Tables

if TYPE_CHECKING:
    from meneuse.rules.d20.actions.spellbook import Entry

Profile: TypeAlias = combat.Profile[Fighter, Health]
_ONE_ROUND = Span("1", Duration(rounds=1))


class Way(NamedTuple):
    """One way to attack. `weapon` is `melee`, `ranged` or a weapon's name, or None for its first routine."""

    weapon: str | None = None
    full: bool = True
    charge: bool = False
    feats: tuple[str, ...] = ()
    cleaves: bool = False


class Volley(Struct, frozen=True):
    """The `blows` of a `plan`, each with whether anything `follows` it, and what the attack costs its `own` author."""

    plan: Plan
    blows: tuple[tuple[Blow, bool], ...]
    own: Effects
    way: Way
    told: tuple[str, ...]


class Moves:
    """`profile` is the fight's own. Two who are tied to each other by a hold or a mark go by profiles with names."""

    def __init__(self, edition: Edition, charge: Stance, profile: Callable[[Contender], Profile]) -> None:
        self.edition, self._charge, self.profile = edition, charge, profile
        remembered = lru_cache(4 * REMEMBERED)
        self._named, self.volley = remembered(self._name), remembered(self._volley)
        self._attacks, self._promise = remembered(self._weigh_attacks), remembered(self._weigh_action)
        self._does, self._boon = remembered(self._what_it_does), remembered(self._weigh_boon)
        self._blow, self._wounds = remembered(self._weigh_blow), remembered(wounds)
        self._ways, self._with_name = remembered(_ways_of), remembered(_with_name)
        self._spells, self._ready = remembered(_spells_of), remembered(self._ready_spells)
        # Equal blows become one object, which dice then find by its identity.
        self._alike = remembered(lambda blow: blow)

    def stand_in(self, one: Contender) -> Contender:
        return self._named(one).one

    def spells(self, one: Contender) -> "dict[NamedAction, Entry]":
        """All that it could cast, spent or not."""
        return self._spells(self.profile(one)) if one.fighter.stat_block.spells else {}

    def ready_spells(self, one: Contender) -> tuple[NamedAction, ...]:
        """Of each spell, the first way to cast it that is left."""
        return self._ready(self.profile(one), tuple([own for own in one.health.lingering.marks if own.kind == "uses"]))

    def _ready_spells(self, caster: Profile, spent: tuple[Mark, ...]) -> tuple[NamedAction, ...]:
        counts, found = {mark.name: mark.count for mark in spent}, dict[object, NamedAction]()
        for action, entry in self._spells(caster).items():
            if entry.listed.uses is None or counts.get(entry.slot, 0) < entry.listed.uses:
                found.setdefault((action.name, entry.listed.metamagic), action)
        return tuple(found.values())

    def attacks(self, one: Contender, foe: Contender, weapon: str | None) -> list[tuple[Way, Promise]]:
        """The best of each kind of attack that it can make: a plain one, a charge, a cleave."""
        return self._attacks(*self._pair(one, foe), weapon)

    def usual(self, attacker: Profile, defender: Profile) -> Volley:
        """Its first routine, with the feats that promise most."""
        ways = self._attacks(attacker, defender, None) if attacker.one.fighter.stat_block.feats else ()
        return self.volley(attacker, defender, next((way for way, _ in ways if not (way.charge or way.cleaves)), Way()))

    def action(self, action: NamedAction, one: Contender, foe: Contender) -> Promise:
        return self._promise(action, *self._pair(one, foe))

    def harms(self, action: NamedAction, one: Contender, foe: Contender) -> bool:
        return self._does(action, self.profile(one), self.profile(foe)) == "harm"

    def heals(self, action: NamedAction, one: Contender, ally: Contender) -> bool:
        return self._does(action, self.profile(one), self.profile(ally)) == "heal"

    def boon(self, action: NamedAction, ally: Contender, foe: Contender) -> float:
        return self._boon(action, self.profile(ally), self.profile(foe))

    def strike(self, dice: Dice, one: Contender, foe: Contender, way: Way) -> Struck:
        return self.struck(dice, self.volley(*self._pair(one, foe), way), one, foe)

    def struck(self, dice: Dice, volley: Volley, one: Contender, foe: Contender) -> Struck:
        """As in `exchange.struck`: each blow with its riders, until the foe is down.

        The account has what is `told` of the way, then each swing and what it has brought.
        """
        account: list[str | Swing | Brought] = [*volley.told]
        own, place = volley.own, 0
        hits: tuple[Strike, ...] = ()
        dealt: Effects = ()
        # The foe is brought up to date only if more depends on how it stands.
        unfelt: Effects = ()
        last = len(volley.blows) - 1
        while True:
            blow, follows = volley.blows[place]
            account.append(swing := dice.familiar(blow))
            if swing.damage or swing.nonlethal:
                dealt += (unfelt := self._wounds(swing.damage, swing.nonlethal, swing.past_regeneration))
            if follows and (swing.outcome != "miss" or swing.worn or one.health.lingering.marks or one.health.boosts):
                hits += (blow.strike,) * (swing.outcome != "miss")
                clash = Clash(one, suffered(foe, unfelt), self.edition, stand_in=self.stand_in)
                clash.follow(dice, volley.plan, blow, swing, hits)
                account += clash.brought
                one, foe, own, dealt, unfelt = clash.actor, clash.target, own + clash.own, dealt + clash.dealt, ()
                if clash.own and self.profile(one).hindrance:
                    break
                if (clash.own or clash.dealt) and place < last and foe.status in FIT:
                    volley = self.volley(*self._pair(one, foe), volley.way, volley.plan.tactics)
            if place == last:
                break
            if unfelt:
                foe, unfelt = suffered(foe, unfelt), ()
            if dealt and foe.status not in FIT:
                break
            place += 1
        return account, own, dealt

    def _pair(self, one: Contender, foe: Contender) -> tuple[Profile, Profile]:
        ours, theirs = one.health.lingering, foe.health.lingering
        tied = ((ours.marks or ours.holds) and foe.name in _ties(ours)) or (
            (theirs.marks or theirs.holds) and one.name in _ties(theirs)
        )
        return (self._named(one), self._named(foe)) if tied else (self.profile(one), self.profile(foe))

    def _name(self, one: Contender) -> Profile:
        profile, own = self.profile(one), one.health.lingering
        ties = tuple([mark for mark in own.marks if mark.whom and mark.kind == "trait"])
        return self._with_name(profile, one.fighter, own.holds, ties)

    def _volley(self, attacker: Profile, defender: Profile, way: Way, resumed: Tactics | None = None) -> Volley:
        """Someone staggered strikes only one blow."""
        one, foe, tables = attacker.one, defender.one, attacker.one.game.tables
        sides = matchup(one, foe, tables)
        tactics = resumed or Tactics(
            edition=self.edition,
            stances=(("charge", self._charge),) * way.charge,
            weapon=None if way.weapon in ("melee", "ranged") else way.weapon,
            ranged=way.weapon == "ranged",
            full=way.full and not way.charge and "full-round-action" not in sides.attacker_state.cannot,
        )
        if way.feats and not resumed:
            tactics = with_feats(tactics, one.fighter, way.feats, tables)
        plan = Plan(sides, tactics, resumed=bool(resumed))
        blows = tuple([(self._alike(blow), may_follow(one, foe, blow.strike)) for blow in plan.blows])
        own = hurt(effort_cost(sides.attacker_state, tables)) + for_a_round(tactics.ac_changes)
        return Volley(plan, blows, own, way, ("charge",) * way.charge + way.feats)

    def _weigh_attacks(self, attacker: Profile, defender: Profile, weapon: str | None) -> list[tuple[Way, Promise]]:
        """Inside a belly, or with a weapon that it has no hands for, any other that fits will do."""
        one, tables = attacker.one, attacker.one.game.tables
        is_inside = one.health.lingering.swallower == defender.one.name
        usual = [] if is_inside else self._best(attacker, defender, self._ways(one.fighter, weapon, tables))
        if usual or (weapon and not is_inside):
            return usual
        strikes = (strike for routine in all_routines(one.fighter.stat_block) for strike in routine)
        return self._best(attacker, defender, [Way(strike.name, full=False) for strike in strikes if not strike.ranged])

    def _best(self, attacker: Profile, defender: Profile, ways: list[Way]) -> list[tuple[Way, Promise]]:
        best: dict[tuple[bool, bool], tuple[Way, Promise]] = {}
        for way in ways:
            try:
                volley = self.volley(attacker, defender, way)
            except RuleError:
                continue  # its conditions, its weapon or its sheet rule this way out
            grips = {volley.plan.arm(strike).grip for strike in volley.plan.strikes}
            if "two-handed-action" in volley.plan.sides.attacker_state.cannot and grips & {"two-handed", "bow"}:
                continue
            promise = together(
                self._blow(blow, (attacker, defender, way) if follows else None) for blow, follows in volley.blows
            )
            old = best.get(kind := (way.charge, way.cleaves))
            if not old or promise[:2] > old[1][:2]:
                best[kind] = way, promise
        return list(best.values())

    def _weigh_blow(self, blow: Blow, whose: tuple[Profile, Profile, Way] | None) -> Promise:
        """Only a blow that something follows depends on `whose` it is."""

        def dealt(dice: Dice) -> Effects:
            swing = blow(dice)
            harm = wounds(swing.damage, swing.nonlethal)
            if not whose or swing.outcome == "miss":
                return harm
            clash = Clash(*_apart(*whose[:2]), self.edition)
            clash.follow(dice, self.volley(*whose).plan, blow, swing, ())
            return harm + clash.dealt

        return promise_of(dealt, whose and whose[1].one)

    def _tried(self, action: NamedAction, one: Contender, target: Contender) -> Callable[[Dice], Effects]:
        """What it deals that target, with nothing spent."""
        options = Options(free=True, stand_in=lambda one: one)
        return lambda dice: carried_out(dice, action, one, [target], (), self.edition, options)[0][0].dealt

    def _weigh_action(self, action: NamedAction, attacker: Profile, defender: Profile) -> Promise:
        one, foe = _apart(attacker, defender)
        if action.terms.uses and action.terms.uses.pool:
            return Promise(action.terms.uses.count, lands=1)
        try:
            promise = promise_of(self._tried(action, one, foe), foe)
        except RuleError as error:
            if not action.names or error.code != "lacks-key":
                raise
            return Promise(lacks=str(error.details["key"]))
        # A spell that costs its victim a single round has not put it out of the fight.
        spans = [span or action.terms.lasts for _, span in action.terms.condition] or [action.terms.lasts]
        is_brief = action.names and not action.instead and all(span == _ONE_ROUND for span in spans)
        return promise._replace(share=promise.share / ROUNDS_AHEAD) if is_brief else promise

    def _what_it_does(self, action: NamedAction, actor: Profile, target: Profile) -> Literal["harm", "heal"] | None:
        one, other = _apart(actor, target)
        if action.names and not heals(action, other) and self._promise(action, actor, target).lacks:
            return None
        action = fitted(action, one, other, "first", "foe")
        return None if is_immune(action, one, other) else "heal" if heals(action, other) else "harm"

    def _weigh_boon(self, action: NamedAction, ally: Profile, foe: Profile) -> float:
        """What it adds to the ally's attacks, and takes from those of a foe, over the next few rounds."""

        def lead(one: Contender) -> float:
            ours, theirs = (self.attacks(*sides, None) for sides in ((one, foe.one), (foe.one, one)))
            return sum(own.damage for _, own in ours[:1]) - sum(own.damage for _, own in theirs[:1])

        one = ally.one
        _, effects = next(averages(self._tried(action, one, one)))
        rounds = 1 if any(bonus.until for bonus in action.bonus or ()) else ROUNDS_AHEAD
        points = sum(effect.points for effect in effects if isinstance(effect, GainTemporary))
        return rounds * (lead(foreseen(one, effects)) - lead(one)) + points


def _spells_of(caster: Profile) -> "dict[NamedAction, Entry]":
    from meneuse.rules.d20.actions.casters import spells_of

    return spells_of(caster.one)


def _ways_of(fighter: Fighter, weapon: str | None, tables: Tables) -> list[Way]:
    """Each mix of the feats that hurt."""
    block, table = fighter.stat_block, tables[AbilitiesTable].feats
    if not has_attacks(block, weapon == "ranged"):
        return []
    choices: list[list[str]] = []
    for key, feat in ((key, table[key]) for key in block.feats if key in table):
        is_bettered = any(table[other].improves == key for other in block.feats if other in table)
        if is_bettered or not (
            feat.power or feat.damage or feat.dice or feat.shots or feat.arrows or feat.follows == "hit"
        ):
            continue
        # Where Power Attack may trade any number of points, half of them is often best.
        most = most_points(key, feat, fighter, tables) if feat.power and block.number("bab") else 0
        halves = most > 1 and tables[TacticsTable].bab_per_power == 1
        choices.append(["", key, *[f"{key}:{most // 2}"] * halves])
    # A feat for shots would take up a bow that was not its choice.
    shoots = weapon == "ranged" or (weapon is None and not block.melee)
    choices = [
        own for own in choices if table[own[1]].reach in ((None, "ranged", "bow") if shoots else (None, "melee"))
    ]
    ways = []
    for mix in product(*choices):
        feats, rows = tuple(filter(None, mix)), [table[key.partition(":")[0]] for key in mix if key]
        if sum(feat.takes == "single" for feat in rows) > 1:
            continue
        full, cleaves = all(feat.takes != "single" for feat in rows), any(feat.follows for feat in rows)
        ways.append(Way(weapon, full, False, feats, cleaves))
        if full and fighter.at("charging"):
            ways.append(Way(weapon, full, True, feats))
    return ways


def _with_name(profile: Profile, fighter: Fighter, holds: tuple[Hold, ...], ties: tuple[Mark, ...]) -> Profile:
    health = profile.one.health
    lingering = replace(health.lingering, holds=holds, marks=health.lingering.marks + ties)
    return combat.Profile(
        replace(profile.one, fighter=fighter, health=replace(health, lingering=lingering)), profile.hindrance
    )


def _apart(attacker: Profile, defender: Profile) -> tuple[Contender, Contender]:
    """Like fighters share a profile, and nobody's action affects itself."""
    one, foe = attacker.one, defender.one
    return one, replace(foe, fighter=replace(foe.fighter, name="")) if foe.name == one.name else foe


@lru_cache(REMEMBERED)
def _ties(lingering: Lingering) -> set[str | None]:
    """Whoever holds it, and those whom its traits have marked."""
    return {hold.by for hold in lingering.holds} | {mark.whom for mark in lingering.marks if mark.kind == "trait"}
