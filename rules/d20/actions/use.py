"""An action that is chosen, on all its targets: what is rolled once, each one's act, then what it costs."""

from collections.abc import Callable, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from meneuse.rules.d20.actions.act import Act
from meneuse.rules.d20.actions.clash import Clash, lost
from meneuse.rules.d20.actions.escape import escape
from meneuse.rules.d20.actions.exchange import Setting, struck
from meneuse.rules.d20.actions.outcome import Outcome
from meneuse.rules.d20.actions.targets import (
    fitted,
    heals,
    is_energy,
    is_for_itself,
    is_hostile,
    is_immune,
    within_budget,
)
from meneuse.rules.d20.actions.uses import (
    ESCAPE,
    HOLD,
    action_named,
    held_by,
    is_cut_open,
    is_ready,
    left_of,
    recharge_of,
    spent,
)
from meneuse.rules.d20.ailments.lingering import Marked
from meneuse.rules.d20.attacks.blow import Edition
from meneuse.rules.d20.attacks.tactics import Tactics
from meneuse.rules.d20.conditions.condition import effort_cost, forbidding
from meneuse.rules.d20.fighters.fighter import Contender, bearer_of
from meneuse.rules.d20.sheets.action import NamedAction
from meneuse.rules.d20.traits.table import AbilitiesTable
from meneuse.rules.dice import Dice
from meneuse.rules.dice.base import Announced
from meneuse.rules.errors import RuleError
from meneuse.rules.fight.boosts import ending
from meneuse.rules.fight.effects import Affecting, Aftermath, Effect, Effects, hurt
from meneuse.rules.fight.game import Status


class Targeted(Struct, frozen=True):
    """`damage` is None while a player's save is `owed`. It `must_save` next if that damage is massive."""

    name: str
    outcome: Outcome
    damage: int | None
    healed: int
    status: Status
    must_save: bool = False


class Use(Affecting, frozen=True):
    """`left` is None for an action with no limit. `recharge` is in seconds, and exact dice roll none.

    An action that is `already` on, like a rage that a stat block was printed with, changes nothing and costs nothing.
    """

    action: str
    actor: str
    targets: tuple[Targeted, ...]
    left: int | None
    recharge: int = 0
    already: bool = False

    @property
    def calls_for_saves(self) -> bool:
        return any(one.must_save for one in self.targets)

    @property
    def value(self) -> tuple[int | None, ...]:
        return tuple(one.damage for one in self.targets)


class Options(Struct, frozen=True):
    """As each game's `use` and `spell` take them. A whole fight owes nothing, and has the `stand_in` of a `Clash`."""

    totals: Mapping[str, Announced] = {}
    free: bool = False
    averted: bool = False
    points: int | None = None
    stand_in: Callable[[Contender], Contender] | None = None
    order: tuple[str, ...] = ()
    foes: tuple[str, ...] | None = None


def used(
    dice: Dice,
    actor: Contender,
    typed: str,
    targets: Sequence[Contender],
    cast: Sequence[Contender],
    edition: Edition,
    options: Options,
) -> Use:
    action = action_named(typed, actor, [*cast, *targets])
    check_actor(action, actor, options)
    return performed(dice, action, actor, targets_of(action, actor, targets, cast, options), cast, edition, options)


def performed(
    dice: Dice,
    action: NamedAction,
    actor: Contender,
    targets: Sequence[Contender],
    cast: Sequence[Contender],
    edition: Edition,
    options: Options,
) -> Use:
    clashes, own = carried_out(dice, action, actor, targets, cast, edition, options)
    already = own is None
    after = clashes[-1].actor.after(*(effect for effect in own or () if isinstance(effect, Marked)))
    effects = {target.name: clash.dealt for target, clash in zip(targets, clashes, strict=True) if not already}
    effects[actor.name] = effects.get(actor.name, ()) + (own or ())
    result = Use(
        action=action.name,
        actor=actor.name,
        targets=tuple(map(_targeted, targets, clashes)),
        left=left_of(action, after),
        recharge=0 if dice.exact else recharge_of(action, after),
        already=already,
    )
    return result.having(Aftermath(others=tuple(effects.items())))


def carried_out(
    dice: Dice,
    action: NamedAction,
    actor: Contender,
    targets: Sequence[Contender],
    cast: Sequence[Contender],
    edition: Edition,
    options: Options,
) -> tuple[list[Clash], Effects | None]:
    """What becomes of each target, and the effects on the actor, which are None if the action is on already."""
    acts, now = _acts(dice, action, actor, targets, options), actor
    said_by_actor = options.totals.get(actor.name) if _is_rolled_by_its_actor(action, targets) else None
    clashes: list[Clash] = []
    own: list[Effect] = []
    for target, act in zip(targets, acts, strict=True):
        if said_by_actor and (
            action.attack or action.maneuver or action.dispels or (action.sr and target.fighter.stat_block.sr)
        ):
            dice.heard, said_by_actor = said_by_actor, None
        said = options.totals.get(target.name)
        clash = Clash(now, target, edition, said, not options.stand_in, options.stand_in or (lambda one: one))
        clashes.append(clash)
        if action is ESCAPE:
            escape(dice, clash, cast)
        elif clash.bring(dice, act, at_once=True).outcome == "affected":
            for trait in actor.fighter.at("using"):
                if (effects := trait.using(action.name, bearer_of(actor), bearer_of(target))) is None:
                    return clashes, None
                clash.take(own=effects)
            if action is HOLD and actor.fighter.stat_block.rakes and clash.target.status != "dead":
                _rake(dice, clash)
        aim = act.action.terms.attack
        if aim and not aim.ranged and clash.brought[0].outcome != "missed" and not heals(action, target):
            clash.burn_back(dice)
        dice.heard = None
        own, now = [*own, *clash.own], clash.actor
    aimed = zip(acts, targets, strict=True) if now.health.boosts and not action.when else ()
    if any(is_hostile(act.action) and not heals(action, one) for act, one in aimed):
        # A condition that lasts until an attack also ends with a spell or an ability that harms.
        own += ending([boost for boost in now.health.boosts if boost.magic and boost.magic.conditions], "attack")
    if not options.free:
        rolled = acts[0].rolled
        is_pool = rolled and action.terms.uses and action.terms.uses.pool
        own += spent(dice, action, actor, rolled[0] if rolled and is_pool else 1)
    if not (action.free or action.when) and "disabled" in actor.counted:
        own += hurt(effort_cost(actor.fighter.under(actor.counted, actor.game.tables), actor.game.tables))
    return clashes, tuple(own)


def _is_rolled_by_its_actor(action: NamedAction, targets: Sequence[Contender]) -> bool:
    """Then a total that follows the actor's name is that of its own first roll, and does not make it a target."""
    resisted = action.sr and any(one.fighter.stat_block.sr for one in targets)
    return bool(action.attack or action.maneuver or action.dispels or resisted)


def _acts(
    dice: Dice, action: NamedAction, actor: Contender, targets: Sequence[Contender], options: Options
) -> list[Act]:
    """One for each target. Variants that have the same dice share their roll, and missiles are dealt out in turn."""
    alike = options.stand_in or (lambda one: one)
    typed = {name: place for place, name in reversed(list(enumerate(options.order)))}
    order = sorted(range(len(targets)), key=lambda at: typed.get(targets[at].name, len(typed)))
    places = {at: place for place, at in enumerate(order)}
    covered = within_budget(action, alike(actor), list(map(alike, targets))) if action.budget else places
    acts, rolls = [], dict[str | None, tuple[int, ...] | None]()
    for at, one in enumerate(targets):
        place = places[at]
        roles = ("first",) * (not place) + ("foe",) * (one.name in (options.foes or ()))
        own = fitted(action, alike(actor), alike(one), *roles) if action.instead else action
        if own.damage not in rolls:
            rolls[own.damage] = _rolled_once(dice, own, actor, targets, options)
        times = max(1, len(range(place, action.times, len(targets))))
        # It may be for one side alone, which counts only if the sides are known.
        misses_side = options.foes is not None and ("foe", "foe" not in roles) in action.terms.only
        own = own if at in covered and not misses_side else replace(own, only=("nobody",))
        acts.append(Act(action=own, rolled=rolls[own.damage], averted=options.averted, times=times))
    return acts


def check_actor(action: NamedAction, actor: Contender, options: Options) -> None:
    """What comes by itself, like an aura, takes no effort. The dead have nothing left but their death."""
    tables = actor.game.tables
    cause = actor.unable or (
        not action.free and forbidding(actor.fighter.under(actor.counted, tables), "standard-action", tables)
    )
    if cause and (not action.when or (actor.status == "dead" and not action.terms.comes("death"))):
        raise RuleError("cannot-act", found=actor.name, condition=cause)
    if options.averted and "gaze" not in action.tags:
        raise RuleError("no-gaze", found=action.name)
    if options.points and not (action.terms.uses and action.terms.uses.pool):
        raise RuleError("no-pool", found=action.name)
    if not (options.free or is_ready(action, actor)):
        code = "cut-open" if is_cut_open(action, actor) else "recharging" if recharge_of(action, actor) else "none-left"
        raise RuleError(code, found=actor.name, action=action.name, seconds=recharge_of(action, actor))


def targets_of(
    action: NamedAction, actor: Contender, named: Sequence[Contender], cast: Sequence[Contender], options: Options
) -> Sequence[Contender]:
    if _is_rolled_by_its_actor(action, named) and actor.name in options.totals:
        named = [one for one in named if one.name != actor.name]
    needs_hold = action is HOLD or action.inside
    held = held_by(actor, [*named] or cast)
    targets = named or (held if needs_hold else [actor] * is_for_itself(action))
    if needs_hold and (not targets or len(held) < len(targets)):
        raise RuleError("not-held", found=actor.name, action=action.name)
    if not targets:
        raise RuleError("no-target", action=action.name)
    if len(targets) > (
        most := 1 if action.inside or (action.terms.uses and action.terms.uses.pool) else action.targets or len(targets)
    ):
        raise RuleError("too-many-targets", action=action.name, most=most)
    if ("self", True) in action.terms.only and [one.name for one in targets] != [actor.name]:
        raise RuleError("only-itself", action=action.name, found=actor.name)
    reached = [one for one in targets if not is_immune(action, actor, one)] if is_energy(action) else []
    if len({heals(action, one) for one in reached}) > 1:
        raise RuleError(
            "heals-or-harms",
            healed=[one.name for one in reached if heals(action, one)],
            harmed=[one.name for one in reached if not heals(action, one)],
        )
    for one in (
        one
        for one in targets
        if one.health.hp is None and (action.terms.heals or any(h.of == "hp" for h in action.terms.damage))
    ):
        raise RuleError("lacks-key", found=one.name, key="hp")
    return targets


def _rolled_once(
    dice: Dice, action: NamedAction, actor: Contender, targets: Sequence[Contender], options: Options
) -> tuple[int, ...] | None:
    """An area's damage or healing, or the points that are drawn from a pool: as many as its target needs."""
    terms, healing = action.terms, any(heals(action, one) for one in targets)
    if terms.uses and terms.uses.pool:
        target, left = targets[0], terms.uses.count if options.free else left_of(action, actor) or 0
        if options.points and options.points > left:
            raise RuleError("pool-too-small", found=actor.name, left=left)
        needed = (
            max((target.fighter.max_hp or 0) - (target.health.hp or 0), target.health.nonlethal)
            if healing
            else target.hp
        )
        return (options.points or max(0, min(left, needed or 0)),) * max(1, len(terms.damage))
    if action.dispels and action.area and not actor.game.tables[AbilitiesTable].dispel.each:
        return (dice.total("1d20", "caster-level"),)
    if not (action.area or (action.names and (action.targets or 1) > action.times)):
        return None
    if healing:
        return (dice.total(terms.heal or "0", "healing"),)
    return tuple(max(0, dice.total(harm.dice, "damage" if harm.of == "hp" else harm.of)) for harm in terms.damage)


def _rake(dice: Dice, clash: Clash) -> None:
    tactics = Tactics(edition=clash.edition, rakes=True)
    aftermath = struck(dice, clash.actor, clash.target, tactics, Setting(clash.actor.game.tables)).aftermath()
    clash.take(aftermath.actor, aftermath.target)


def _targeted(before: Contender, clash: Clash) -> Targeted:
    outcome, after = clash.brought[0].outcome, clash.target
    healed = max(0, (after.health.hp or 0) - (before.health.hp or 0))
    damage = None if outcome == "owed" else lost(before, after, clash.dealt)
    must_save = bool(damage) and any(owed.late for owed in after.owed)
    return Targeted(before.name, outcome, damage, healed, after.status, must_save)
