"""The spells of a sheet's lists: what is left of each, and the action that it is in its caster's hands."""

import re
from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from meneuse.rules.d20.abilities import Ability, losses
from meneuse.rules.d20.actions.outcome import SpellLeft
from meneuse.rules.d20.conditions.condition import AVERAGE_SCORE, ability_modifier
from meneuse.rules.d20.fighters.fighter import Contender, Fighter, usual_score
from meneuse.rules.d20.sheets.ability_names import ability_id
from meneuse.rules.d20.sheets.action import NamedAction
from meneuse.rules.d20.sheets.creature_names import SIZE_MODIFIERS
from meneuse.rules.d20.sheets.spell_lists import Listed, SpellList, levels_added, spell_lists
from meneuse.rules.d20.sheets.spells import MAX_CASTER_LEVEL, Numbers, SpellTable, spell_action
from meneuse.rules.duration import unit_named
from meneuse.rules.limits import REMEMBERED
from meneuse.rules.names import fold, words_of
from meneuse.tables import Tables

BASE_DC = 10
_MINDS: tuple[Ability, ...] = ("int", "wis", "cha")
_SELF_ONLY = r"selfonly|^self|luimeme|ellememe|soi|personnel"


class Entry(Struct, frozen=True, cache_hash=True):
    """One way to cast a spell: as it is `listed` in a `source`, or else in place of one that is `traded` for it.

    `name` is its English one if the table has it. `level` is the spell's own, and its uses are those of a `slot`.
    """

    name: str
    listed: Listed
    source: SpellList
    level: int | None
    slot: str
    traded: str | None = None

    def left(self, one: Contender) -> int | None:
        uses = self.listed.uses
        return None if uses is None else max(0, uses - one.health.lingering.count("uses", self.slot))


@lru_cache(REMEMBERED)
def book(fighter: Fighter, tables: Tables) -> tuple[Entry, ...]:
    """In the order of its lists. Spells that are known share the slots of their level, and prepared copies add up."""
    table, entries = tables[SpellTable], dict[object, Entry]()
    for place, source in enumerate(spell_lists(fighter.stat_block.spells)):
        for listed in source.spells:
            name = table.ids.get(fold(listed.name), listed.name)
            level = table.spell(name).level if listed.level is None and name in table.rows else listed.level
            if listed.level is not None:
                level = max(0, listed.level - levels_added(listed.metamagic))
            own = () if source.kind == "known" else (*listed.metamagic, name, "domain" * listed.domain)
            row = f"{listed.uses}/{listed.period}" if listed.level is None else listed.level
            slot = " ".join(filter(None, [f"spell {place} {row}", *own]))
            if listed.uses is None and source.kind == "prepared" and not table.unlimited_cantrips:
                listed = replace(listed, uses=1)
            uses = listed.uses and max(0, listed.uses - listed.cast * (source.kind != "known"))
            key = slot, name, listed.metamagic
            if key in entries and uses is not None and source.kind == "prepared":
                uses += entries[key].listed.uses or 0
            entries[key] = Entry(name, replace(listed, uses=uses), source, level, slot)
    return tuple(entries.values())


@lru_cache(REMEMBERED)
def trades(fighter: Fighter, tables: Tables) -> tuple[Entry, ...]:
    """A cleric's cures, or its inflicts, each in place of any spell of that level or above but a domain's.

    The cheapest comes first: the lowest level, then a spell that has no rule, then the last of its list.
    """
    table, block = tables[SpellTable], fighter.stat_block
    channelled = {
        kind for own in block.actions if "channel" in own.tags for harm in own.terms.damage for kind in harm.types
    }
    is_evil = "evil" in block.kinds or ("good" not in block.kinds and "negative" in channelled)
    own = [
        entry
        for entry in reversed(book(fighter, tables))
        if entry.source.kind == "prepared" and not entry.listed.domain and entry.listed.level
        if entry.source.caster == "cleric"
        or (not entry.source.caster and any(own.domain for own in entry.source.spells))
    ]
    return tuple(
        Entry(
            name,
            Listed(name, level=entry.listed.level, uses=entry.listed.uses),
            entry.source,
            level,
            entry.slot,
            entry.name,
        )
        for level, name in enumerate(table.spontaneous.get("negative" if is_evil else "positive", ()), 1)
        for entry in sorted(own, key=lambda entry: (entry.listed.level, entry.name in table.rows))
        if level <= (entry.listed.level or 0) and name in table.rows
    )


def ability_of(entry: Entry, fighter: Fighter, tables: Tables) -> str:
    """A list that names no known class goes by the best score that could serve."""
    source = entry.source
    if source.caster == "domain" or source.caster == "school":
        return "wis" if source.caster == "domain" else "int"
    usual = _MINDS[:2] if source.kind == "prepared" else _MINDS[2:]
    best = max(usual if source.spells else _MINDS, key=lambda ability: fighter.scores.get(ability, 0))
    return best if source.kind == "spell-like" else tables[SpellTable].classes.get(source.caster or "", best)


def caster_level(entry: Entry, one: Contender) -> int | None:
    """Each negative level lowers it."""
    level = entry.listed.caster_level or entry.source.level or one.fighter.hd
    return level and max(1, min(level - one.game.conditions.negative_levels(one.health.conditions), MAX_CASTER_LEVEL))


def modifiers(entry: Entry, one: Contender) -> tuple[int, int]:
    """That of the caster's ability as its sheet has it, and what has changed it since."""
    ability = ability_of(entry, one.fighter, one.game.tables)
    score = one.fighter.scores.get(ability, AVERAGE_SCORE)
    usual = ability_modifier(score)
    return usual, ability_modifier(score - losses(one.counted).get(ability, 0)) - usual


def dc_of(entry: Entry, one: Contender) -> int | None:
    usual, change = modifiers(entry, one)
    if entry.listed.dc is not None:
        return entry.listed.dc + change
    is_known = entry.level is not None and ability_of(entry, one.fighter, one.game.tables) in one.fighter.scores
    return BASE_DC + (entry.level or 0) + usual + change if is_known else None


def touch_bonus(entry: Entry, fighter: Fighter, ranged: bool) -> int | None:
    """For the scores of its sheet, as any printed attack is."""
    block, printed = fighter.stat_block, entry.source.ranged_touch if ranged else entry.source.touch
    if printed is not None or (bab := block.number("bab")) is None:
        return printed
    score = (block.dex or fighter.dex) if ranged or block.incorporeal else (block.strength or fighter.strength)
    return bab + ability_modifier(usual_score(score)) + SIZE_MODIFIERS[block.size or "medium"]


def numbers_of(entry: Entry, one: Contender) -> Numbers:
    """A number that the sheet lacks is 0 here. A bracket, or the listed name itself, may hold a choice."""
    table, listed = one.game.tables[SpellTable], entry.listed
    choice = table.choice_in({fold(listed.name), *words_of(listed.note)}, entry.name)
    melee, ranged = (touch_bonus(entry, one.fighter, ranged) or 0 for ranged in (False, True))
    return Numbers(caster_level(entry, one) or 0, dc_of(entry, one) or 0, melee, ranged, choice, listed.metamagic)


def own_action(entry: Entry, fighter: Fighter, tables: Tables) -> NamedAction | None:
    """A plain action of the sheet that has the spell's name says what that spell does."""
    names = set(map(ability_id, (entry.listed.name, *tables[SpellTable].names(entry.name))))
    return next(
        (own for own in fighter.stat_block.actions if own.is_plain and fold(own.name) in map(fold, names)), None
    )


@lru_cache(REMEMBERED)
def action_of(entry: Entry, fighter: Fighter, numbers: Numbers, tables: Tables) -> NamedAction | None:
    """With its uses. None if no rule says what it does."""
    if own := own_action(entry, fighter, tables):
        names = tuple(map(fold, tables[SpellTable].names(entry.name)))
        action: NamedAction | None = replace(own, name=entry.name, names=names, level=own.level or numbers.level)
    else:
        action = spell_action(entry.name, numbers, tables)
    if action and is_self_only(entry):
        action = replace(action, only=("self",))
    if action and entry.listed.metamagic:
        action = replace(
            action, names=(*action.names, *("".join(entry.listed.metamagic) + own for own in action.names))
        )
    return action and costing(action, entry)


def is_self_only(entry: Entry) -> bool:
    return bool(re.search(_SELF_ONLY, fold(entry.listed.note)))


def costing(action: NamedAction, entry: Entry) -> NamedAction:
    """A period that is longer than any that the clock names counts as a week."""
    period = entry.listed.period if unit_named(entry.listed.period) else "week"
    return replace(action, uses=None if entry.listed.uses is None else f"{entry.listed.uses}/{period}", slot=entry.slot)


def lacking(action: NamedAction, entry: Entry, fighter: Fighter, harms: bool = True) -> Iterator[tuple[str, str]]:
    """Each number that nobody has given, as an option and as a key of the sheet. Some count only if it `harms`."""
    if not action.level:
        yield "--level", "hd"
        return
    aim = action.terms.attack
    if harms and any(part.terms.save and not part.terms.save.dc for part in action.parts):
        yield "--dc", "spells"
    if harms and aim and not aim.bonus and touch_bonus(entry, fighter, aim.ranged) is None:
        yield "--bonus", "bab"


def _any_form(entry: Entry, fighter: Fighter, tables: Tables) -> NamedAction | None:
    choice = next(iter(tables[SpellTable].spell(entry.name).choices), None)
    return action_of(entry, fighter, Numbers(1, choice=choice, metamagic=entry.listed.metamagic), tables)


def spells_left(one: Contender) -> Iterator[SpellLeft]:
    for entry in book(one.fighter, one.game.tables):
        listed, source = entry.listed, entry.source
        action = _any_form(entry, one.fighter, one.game.tables)
        yield SpellLeft(
            name=entry.name,
            metamagic=listed.metamagic,
            kind=source.kind,
            caster=source.caster,
            level=listed.level,
            left=entry.left(one),
            constant=listed.constant,
            dc=dc_of(entry, one) if listed.dc or not action or (action.save and not action.heal) else None,
            known=bool(action),
        )
