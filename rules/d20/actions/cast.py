"""Casting a spell: what it costs, keeping it through distractions, then the action that it is."""

import re
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from meneuse.rules.d20.actions import spellbook
from meneuse.rules.d20.actions.concentration import concentrated, grappler_bonus
from meneuse.rules.d20.actions.magic import is_printed
from meneuse.rules.d20.actions.outcome import Outcome
from meneuse.rules.d20.actions.spell_choice import Named, entry_for, left_to_cast, spell_named
from meneuse.rules.d20.actions.spellbook import Entry
from meneuse.rules.d20.actions.targets import heals, is_hostile, is_immune
from meneuse.rules.d20.actions.use import Options, Targeted, Use, check_actor, performed, targets_of
from meneuse.rules.d20.actions.uses import spent
from meneuse.rules.d20.ailments.lingering import Mark, Marked
from meneuse.rules.d20.attacks.blow import Edition
from meneuse.rules.d20.fighters.fighter import Contender, nobody
from meneuse.rules.d20.sheets.action import Bonus, NamedAction
from meneuse.rules.d20.sheets.spell_lists import Metamagic
from meneuse.rules.d20.sheets.spells import Numbers, SpellTable, spell_action
from meneuse.rules.dice import Dice
from meneuse.rules.errors import RuleError
from meneuse.rules.fight.effects import Aftermath, Effects, hurt
from meneuse.tables import Tables


class Cast(Use, frozen=True, kw_only=True):
    """A spell, at a caster `level` and a `dc`. One that is not `known` is only spent, and so is one that is not `cast`.

    `left` counts every way that its caster has left to cast it, and a spell may have been `traded` for it. A touch
    that misses is `held`, and is tried again for nothing. With no target, there is only the `amount` that it rolls.
    `outcomes` and `healed` sum the targets up, for the odds.
    """

    known: bool = True
    cast: bool = True
    level: int | None = None
    dc: int | None = None
    choice: str | None = None
    metamagic: tuple[Metamagic, ...] = ()
    traded: str | None = None
    held: bool = False
    amount: int | None = None
    outcomes: tuple[Outcome, ...] | None = None
    healed: int | None = None

    @property
    def value(self) -> tuple[int | None, ...] | int:  # type: ignore[override]
        return super().value if self.amount is None else self.amount


class How(Struct, frozen=True):
    """As each game's `spell` takes them."""

    level: int | None = None
    dc: int | None = None
    bonus: int | None = None
    defensive: bool = False
    damage: int = 0
    cmb: int | None = None
    trade: str | None = None
    alone: bool = False


def cast_spell(
    dice: Dice,
    actor: Contender | None,
    typed: str,
    targets: Sequence[Contender],
    everyone: Sequence[Contender],
    edition: Edition,
    options: Options,
    how: How,
    tables: Tables,
) -> Cast:
    named = spell_named(typed, actor.fighter if actor else None, options.free or not actor, tables)
    if (how.defensive or how.damage) and (not actor or (how.alone and not targets)):
        raise RuleError("no-caster")
    if not actor and not targets:
        return _amount_alone(dice, named, how, tables)
    actor = actor or nobody(targets[0].game)
    is_held = bool(actor.health.lingering.count("charge", named.name))
    options = replace(options, free=options.free or is_held or not actor.name)
    entry = entry_for(named, actor, options.free, how.trade)
    action, result = _prepared(entry, named, actor, targets, options, how)
    if action and how.alone and not targets:
        return _with_amount(dice, result, action)
    checks = how.defensive or how.damage or actor.fighter.under(actor.counted, tables).concentration
    if action and is_hostile(action) and checks and actor.name in options.totals:
        targets = [one for one in targets if one.name != actor.name]
    targets = _targets(action, actor, targets, everyone, options) if action else ()
    if action and all(_is_on_already(action, one) for one in targets):
        return replace(result, targets=_untouched(targets, "affected"), already=True).having(Aftermath())
    blank = spellbook.costing(NamedAction(name=entry.name, free="quickened" in entry.listed.metamagic), entry)
    if entry.left(actor) == 0 and not options.free:
        raise RuleError("none-left", found=actor.name, action=entry.name, metamagic=entry.listed.metamagic)
    check_actor(blank, actor, options)
    dice.heard, cmb = options.totals.get(actor.name), grappler_bonus(actor, everyone) if how.cmb is None else how.cmb
    casting = None if is_held else concentrated(dice, entry, actor, cmb, how.level, how.defensive, how.damage)
    if not dice.heard:
        options = replace(options, totals={name: own for name, own in options.totals.items() if name != actor.name})
    dice.heard, result = None, replace(result, cast=not casting or casting.outcome == "cast")
    # Casting anything ends the charge that was held.
    marks = actor.health.lingering.marks
    own: Effects = tuple(Marked(replace(mark, count=0)) for mark in marks if mark.kind == "charge")
    if action and result.cast:
        dice.note(action)
        use = performed(dice, action, actor, targets, everyone, edition, options)
        aim, effects = action.terms.attack, dict(use.aftermath().others)
        held = bool(aim and not aim.ranged and actor.name) and all(one.outcome == "missed" for one in use.targets)
        result = replace(result, targets=use.targets, held=held)
        own += (Marked(Mark("charge", entry.name)),) * held
    else:
        result, effects = replace(result, targets=_untouched(targets, "missed")), {}
        own += (() if options.free else spent(dice, blank, actor)) + hurt(casting.hp_lost if casting else 0)
    effects[actor.name] = effects.get(actor.name, ()) + own
    after = actor.after(*(effect for effect in effects[actor.name] if isinstance(effect, Marked)))
    others = tuple((name, own) for name, own in effects.items() if name)
    healed = sum(one.healed for one in result.targets) if action and action.heal else None
    result = replace(result, outcomes=tuple(one.outcome for one in result.targets) or None, healed=healed)
    return replace(result, left=left_to_cast(entry, after)).having(Aftermath(others=others))


def _prepared(
    entry: Entry, named: Named, actor: Contender, targets: Sequence[Contender], options: Options, how: How
) -> tuple[NamedAction | None, Cast]:
    """The action that it is, with the line's numbers over the sheet's, and the result before any die is rolled."""
    given = {"level": how.level, "dc": how.dc, "touch": how.bonus, "ranged_touch": how.bonus, "choice": named.choice}
    numbers = replace(spellbook.numbers_of(entry, actor), **{key: own for key, own in given.items() if own is not None})
    action = spellbook.action_of(entry, actor.fighter, numbers, actor.game.tables)
    if action and action.save and how.dc and spellbook.own_action(entry, actor.fighter, actor.game.tables):
        action = replace(action, save=re.sub("(?<![0-9/])[0-9]+(?![0-9/])", str(how.dc), action.save))
    harmed = [one for one in targets if action and action.level and not heals(action, one)]
    for option, _ in spellbook.lacking(action, entry, actor.fighter, bool(harmed)) if action else ():
        if option != "--bonus" or (how.bonus is None and actor.name not in options.totals):
            raise RuleError("spell-lacks", action=entry.name, option=option)
    saves = not action or (any(part.save for part in action.parts) and (harmed or not action.heal))
    return action, Cast(
        action=entry.name,
        actor=actor.name,
        targets=(),
        left=left_to_cast(entry, actor),
        known=bool(action),
        level=numbers.level or None,
        dc=(action.terms.save.dc if action and action.terms.save else numbers.dc) or None if saves else None,
        choice=numbers.choice or actor.game.tables[SpellTable].spell(entry.name).choice,
        metamagic=entry.listed.metamagic,
        traded=None if options.free else entry.traded,
    )


def _untouched(targets: Sequence[Contender], outcome: Outcome) -> tuple[Targeted, ...]:
    return tuple(Targeted(one.name, outcome, 0, 0, one.status) for one in targets)


def _targets(
    action: NamedAction, actor: Contender, named: Sequence[Contender], everyone: Sequence[Contender], options: Options
) -> Sequence[Contender]:
    """With no name, a spell is on its caster only if it can help that one."""
    if not named and (is_hostile(action) or not action.lasts) and is_immune(action, actor, actor):
        raise RuleError("no-target", action=action.name)
    return targets_of(action, actor, named, everyone, options)


def _is_on_already(action: NamedAction, one: Contender) -> bool:
    more = action.condition or any(map(Bonus.unprinted, action.bonus or ()))
    return is_printed(action, one) and not (is_hostile(action) or action.heal or more)


def _amount_alone(dice: Dice, named: Named, how: How, tables: Tables) -> Cast:
    if how.level is None:
        raise RuleError("spell-lacks", action=named.name, option="--level")
    numbers = Numbers(how.level, how.dc or 0, how.bonus or 0, how.bonus or 0, named.choice, named.metamagic)
    action = spell_action(named.name, numbers, tables)
    result = Cast(named.name, "", (), None, known=bool(action), level=how.level, dc=how.dc)
    result = replace(result, choice=named.choice, metamagic=named.metamagic)
    return _with_amount(dice, result, action) if action else result.having(Aftermath())


def _with_amount(dice: Dice, result: Cast, action: NamedAction) -> Cast:
    """Its healing, or else its damage if all of it strikes, or else its temporary hit points or its penalty."""
    terms = action.terms
    dice.note(action)
    kinds = {
        "healing": [terms.heal] if terms.heal and "negative" not in (action.damage or "") else [],
        "damage": [harm.dice for harm in terms.damage],
        "temp-hp": [terms.temp_hp] if terms.temp_hp else [],
        "penalty": [harm.dice for harm in terms.penalty[:1]],
    }
    purpose, rolls = next(((key, own) for key, own in kinds.items() if own), ("", []))

    def roll(dice: Dice, place: int) -> tuple[int, int]:
        return place + 1, max(0, dice.total(rolls[place % len(rolls)], purpose)) * action.percent // 100

    amount = dice.tally(roll, 0, len(rolls) * action.times)[1] if rolls else 0
    return replace(result, amount=amount).having(Aftermath())
