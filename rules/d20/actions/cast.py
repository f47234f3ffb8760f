"""Casting a spell: which of the caster's it is, keeping it through distractions, then the action that it is."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from meneuse.rules.d20.actions import spellbook
from meneuse.rules.d20.actions.magic import is_printed
from meneuse.rules.d20.actions.spellbook import Entry
from meneuse.rules.d20.actions.targets import heals, is_hostile, is_immune
from meneuse.rules.d20.actions.use import Options, Targeted, Use, check_actor, performed, targets_of
from meneuse.rules.d20.actions.uses import spent
from meneuse.rules.d20.ailments.lingering import Mark, Marked
from meneuse.rules.d20.attacks.blow import Edition
from meneuse.rules.d20.conditions.casting import Casting, Component, cast
from meneuse.rules.d20.conditions.condition import AVERAGE_SCORE
from meneuse.rules.d20.fighters.fighter import Contender, Fighter, Health
from meneuse.rules.d20.sheets.action import Bonus, NamedAction
from meneuse.rules.d20.sheets.action_texts import test_of
from meneuse.rules.d20.sheets.spell_lists import Listed, Metamagic, SpellList, spell_lists
from meneuse.rules.d20.sheets.spells import Numbers, SpellTable, spell_action
from meneuse.rules.dice import Dice
from meneuse.rules.errors import RuleError
from meneuse.rules.fight.effects import Aftermath, Effects, hurt
from meneuse.rules.names import fold, words_of
from meneuse.tables import DataError, Tables

# With less Intelligence, nobody can say a spell's words.
_LEAST_WIT = 3
# These classes cast from the list of another.
_LISTS = {"sorcerer": "wizard", "oracle": "cleric"}


class Cast(Use, frozen=True, kw_only=True):
    """A spell, at a caster `level` and a `dc`. One that is not `known` is only spent, and so is one that is not `cast`.

    `left` counts every way that its caster has left to cast it, and a spell may have been `traded` for it. A touch
    that misses is `held`, and is tried again for nothing. With no target, there is only the `amount` that it rolls.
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


class Named(Struct, frozen=True):
    """A spell as a line names it."""

    name: str
    metamagic: tuple[Metamagic, ...] = ()
    choice: str | None = None


def spell_named(typed: str, fighter: Fighter | None, free: bool, tables: Tables) -> Named:
    """By a whole name in either language, or a beginning. One of the caster's own comes first, unless it is `free`."""
    table = tables[SpellTable]
    entries = (*spellbook.book(fighter, tables), *spellbook.trades(fighter, tables)) if fighter else ()
    own = {(entry.name, name) for entry in entries for name in (entry.listed.name, *table.names(entry.name))}
    listed = {entry.name for entry in entries if not entry.traded}

    def fitting(text: str) -> list[str]:
        whole = [key for key, name in own if fold(name) == fold(text)]
        other = [table.ids[fold(text)]] if fold(text) in table.ids else []
        begun = [key for key, name in own if fold(name).startswith(fold(text))]
        later = [key for key, name in own if any(rest.startswith(fold(text)) for rest in _endings(name))]
        anyone = [key for name, key in table.ids.items() if name.startswith(fold(text))]
        ranks = (other, begun, later, anyone) if free else (begun, other, later, anyone)
        found = whole or next(filter(None, ranks), []) if fold(text) else []
        return sorted(listed.intersection(found) or set(found))

    head, _, last = typed.rpartition(" ")
    for text, word in ((typed, ""), (head, last)):
        text, metamagic = (text, ()) if fitting(text) else _less_metamagic(text)
        if len(found := fitting(text)) > 1 and not word:
            raise RuleError("several-spells", found=typed, known=found)
        choice = table.choice_in({fold(word or text)}, found[0]) if len(found) == 1 and found[0] in table.rows else None
        if found and (choice or not word):
            return Named(found[0], metamagic, choice)
    known = sorted({*(name for _, name in own), *(name for key in table.rows for name in table.names(key)[:2])})
    raise RuleError("unknown-spell", found=typed, known=known)


def _endings(name: str) -> list[str]:
    words = words_of(name)
    return ["".join(words[at:]) for at in range(len(words))]


def _less_metamagic(text: str) -> tuple[str, tuple[Metamagic, ...]]:
    """It is typed as a list prints it."""
    with suppress(DataError, ValueError):
        ((listed,),) = (source.spells for source in spell_lists(f"1/day: {re.sub('[-_]', ' ', text)}"))
        return listed.name if listed.metamagic else text, listed.metamagic
    return text, ()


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
    if not actor and not targets:
        return _amount_alone(dice, named, how, tables)
    if not actor:
        actor, options = Contender(targets[0].game, Fighter(""), Health()), replace(options, free=True)
    if is_held := bool(actor.health.lingering.count("charge", named.name)):
        options = replace(options, free=True)
    entry = _entry(named, actor, options.free, how)
    numbers = spellbook.numbers_of(entry, actor)
    given = {"level": how.level, "dc": how.dc, "touch": how.bonus, "ranged_touch": how.bonus, "choice": named.choice}
    numbers = replace(numbers, **{key: value for key, value in given.items() if value is not None})
    action = spellbook.action_of(entry, actor.fighter, numbers, tables)
    result = Cast(
        action=entry.name,
        actor=actor.name,
        targets=(),
        left=_left(entry, actor),
        known=bool(action),
        level=numbers.level or None,
        dc=(numbers.dc or None) if not action or _calls_for_a_save(action, targets) else None,
        choice=numbers.choice
        or (tables[SpellTable].spell(entry.name).choice if entry.name in tables[SpellTable].rows else None),
        metamagic=entry.listed.metamagic,
        traded=None if options.free else entry.traded,
    )
    if action:
        harms = bool(action.level) and any(not heals(action, one) for one in targets)
        for option, _ in spellbook.lacking(action, entry, actor.fighter, harms):
            if option != "--bonus" or (how.bonus is None and actor.name not in options.totals):
                raise RuleError("spell-lacks", action=action.name, option=option)
        if how.alone and not targets:
            return _with_amount(dice, result, action)
        targets = _targets(action, actor, targets, everyone, options)
        if all(_is_on_already(action, one) for one in targets):
            unchanged = tuple(Targeted(one.name, "affected", 0, 0, one.status) for one in targets)
            return replace(result, targets=unchanged, already=True).having(Aftermath())
    blank = spellbook.costing(NamedAction(name=entry.name, free="quickened" in entry.listed.metamagic), entry)
    check_actor(blank, actor, options)
    dice.heard = options.totals.get(actor.name) if action and is_hostile(action) else None
    casting = None if is_held else concentrated(dice, entry, actor, everyone, how)
    if casting and casting.dc is not None and action and is_hostile(action):
        options = replace(options, totals={name: own for name, own in options.totals.items() if name != actor.name})
    dice.heard = None
    own: Effects = tuple(
        Marked(replace(mark, count=0)) for mark in actor.health.lingering.marks if mark.kind == "charge"
    )
    if action and not (casting and casting.outcome == "lost"):
        dice.note(action)
        use = performed(dice, action, actor, targets, everyone, edition, options)
        result, effects = replace(result, targets=use.targets), dict(use.aftermath().others)
        aim = action.terms.attack
        if aim and not aim.ranged and actor.name and all(one.outcome == "missed" for one in use.targets):
            result, own = replace(result, held=True), (*own, Marked(Mark("charge", entry.name)))
    else:
        untouched = tuple(Targeted(one.name, "missed", 0, 0, one.status) for one in targets if action)
        result = replace(result, targets=untouched, cast=not (casting and casting.outcome == "lost"))
        effects = {
            actor.name: (() if options.free else spent(dice, blank, actor)) + hurt(casting.hp_lost if casting else 0)
        }
    effects[actor.name] = effects.get(actor.name, ()) + own
    after = actor.after(*(effect for effect in effects[actor.name] if isinstance(effect, Marked)))
    others = tuple((name, own) for name, own in effects.items() if name)
    return replace(result, left=_left(entry, after)).having(Aftermath(others=others))


def _entry(named: Named, actor: Contender, free: bool, how: How) -> Entry:
    """The cheapest way that is left to cast it. A `free` spell that is on no list goes by the caster's best one."""
    fighter, tables = actor.fighter, actor.game.tables
    book = spellbook.book(fighter, tables)
    ways = [entry for entry in (*book, *spellbook.trades(fighter, tables)) if entry.name == named.name]
    ways = [entry for entry in ways if entry.listed.metamagic == named.metamagic] or ways * (not named.metamagic)
    if how.trade:
        traded = spell_named(how.trade, fighter, False, tables).name
        higher = [own for own in book if own.name == traded and own.source.kind == "known"]
        ways = [entry for entry in ways if entry.traded == traded] + [
            replace(entry, listed=replace(entry.listed, uses=own.listed.uses), slot=own.slot, traded=traded)
            for entry in ways
            for own in higher
            if own.source == entry.source and (own.listed.level or 0) > (entry.listed.level or 0)
        ]
        if not ways:
            raise RuleError("no-trade", found=actor.name, action=named.name, other=traded)
    if ways:
        return min(ways, key=lambda entry: (entry.left(actor) == 0, entry.left(actor) is not None))
    if not free:
        raise RuleError("lacks-spell", found=actor.name, action=named.name, known=[entry.name for entry in book])
    nothing = SpellList("prepared", None, None, None, None, None, ())
    source = max(
        (entry.source for entry in book), key=lambda own: (own.kind != "spell-like", own.level or 0), default=nothing
    )
    table = tables[SpellTable]
    spell = table.spell(named.name) if named.name in table.rows else None
    level = spell.levels.get(_LISTS.get(source.caster or "", source.caster or ""), spell.level) if spell else None
    return Entry(named.name, Listed(named.name, named.metamagic), source, level, "")


def _left(entry: Entry, one: Contender) -> int | None:
    """That of all its own entries for that spell. Trades are left out."""
    like = (entry.name, entry.listed.metamagic)
    own = [own for own in spellbook.book(one.fighter, one.game.tables) if (own.name, own.listed.metamagic) == like]
    counts = {own.slot: own.left(one) for own in own}.values()
    return None if None in counts or not (own or entry.traded) else sum(filter(None, counts))


def _calls_for_a_save(action: NamedAction, targets: Sequence[Contender]) -> bool:
    harms = any(not heals(action, one) for one in targets) if action.heal and action.level else True
    return harms and any(part.save for part in action.parts)


def _targets(
    action: NamedAction, actor: Contender, named: Sequence[Contender], everyone: Sequence[Contender], options: Options
) -> Sequence[Contender]:
    """With no name, a spell is on its caster only if it can help that one."""
    if not named and is_immune(action, actor, actor):
        raise RuleError("no-target", action=action.name)
    return targets_of(action, actor, named, everyone, options)


def _is_on_already(action: NamedAction, one: Contender) -> bool:
    more = action.condition or any(map(Bonus.unprinted, action.bonus or ()))
    return is_printed(action, one) and not (is_hostile(action) or action.heal or more)


def concentrated(dice: Dice, entry: Entry, one: Contender, everyone: Iterable[Contender], how: How) -> Casting | None:
    """Any checks that its conditions call for. A spell that cannot be cast at all is a `RuleError`."""
    if not (one.counted or one.health.boosts or how.defensive or how.damage):
        return None
    fighter, tables, listed = one.fighter, one.game.tables, entry.listed
    table, is_spell = tables[SpellTable], entry.source.kind != "spell-like"
    ability, scores = spellbook.ability_of(entry, fighter, tables), one.game.scores(fighter, one.health)
    for key, least in ((ability, spellbook.BASE_DC + (listed.level or 0)), ("int", _LEAST_WIT)) if is_spell else ():
        if scores.get(key, least) < least <= fighter.scores.get(key, 0):
            raise RuleError("score-too-low", found=one.name, action=entry.name, ability=key, least=least)
    if table.concentration_skill:
        untrained = fighter.modifier("con", AVERAGE_SCORE, (), tables)
        bonus = untrained if fighter.stat_block.concentration is None else fighter.stat_block.concentration
        # The rule that follows counts the negative levels.
        bonus += one.game.conditions.negative_levels(one.health.conditions)
        bonus += one.game.check_change(fighter, one.health, "concentration") or 0
    else:
        usual, change = spellbook.modifiers(entry, one)
        level, printed = entry.source.level or fighter.hd or 0, entry.source.concentration
        bonus = (how.level or level) + change + (usual if printed is None else printed - level)
    gestures = entry.name not in table.rows or table.spell(entry.name).somatic
    needs: dict[Component, bool] = {
        "verbal": "silent" not in listed.metamagic,
        "somatic": gestures and "stilled" not in listed.metamagic,
    }
    casting = cast(
        dice,
        min(entry.level or 0, 9),
        bonus,
        conditions=one.counted,
        cmb=grappler_bonus(one, everyone) if how.cmb is None else how.cmb,
        components=[key for key, needed in needs.items() if needed and is_spell],
        defensive=how.defensive,
        damage=how.damage,
        tables=tables,
    )
    if casting.condition:
        raise RuleError("cannot-cast", found=one.name, action=entry.name, condition=casting.condition)
    return casting


def grappler_bonus(one: Contender, everyone: Iterable[Contender]) -> int | None:
    """The CMB of whoever holds it, or whom it holds. A web counts for its DC."""
    holds = one.health.lingering.holds
    tied = [own for own in everyone if own.health.lingering.hold_of(one.name) or one.health.lingering.hold_of(own.name)]
    blocks = (own.fighter.stat_block for own in tied)
    bonuses = [cmb + dict(own.cmb_for).get("grapple", 0) for own in blocks if (cmb := own.number("cmb")) is not None]
    bonuses += [test.dc - spellbook.BASE_DC for hold in holds if (test := test_of(hold.escape or ""))]
    return max(bonuses, default=None)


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
    rolls = [(terms.heal, "healing")] * bool(terms.heal) or [(harm.dice, "damage") for harm in terms.damage]
    rolls = (
        rolls
        or [(terms.temp_hp, "temp-hp")] * bool(terms.temp_hp)
        or [(own.dice, "penalty") for own in terms.penalty[:1]]
    )

    def roll(dice: Dice, place: int) -> tuple[int, int]:
        amount, purpose = rolls[place % len(rolls)]
        return place + 1, max(0, dice.total(amount or "0", purpose)) * action.percent // 100

    amount = dice.tally(roll, 0, len(rolls) * action.times)[1] if rolls else 0
    return replace(result, amount=amount).having(Aftermath())
