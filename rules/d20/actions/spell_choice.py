"""Which spell a line names, and which of its caster's slots pays for it."""

import re
from collections.abc import Sequence
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from meneuse.rules.d20.actions import spellbook
from meneuse.rules.d20.actions.spellbook import Entry
from meneuse.rules.d20.fighters.fighter import Contender, Fighter
from meneuse.rules.d20.sheets.spell_lists import Listed, Metamagic, SpellList, levels_added, spell_lists
from meneuse.rules.d20.sheets.spells import SpellTable
from meneuse.rules.errors import RuleError
from meneuse.rules.names import fold, words_of
from meneuse.tables import DataError, Tables

# These classes cast from the list of another.
_LISTS = {"sorcerer": "wizard", "oracle": "cleric"}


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

    head, _, last = typed.replace("-", " ").rpartition(" ")
    for text, word in ((typed, ""), (head, last)):
        text, metamagic = (text, ()) if fitting(text) else _less_metamagic(text)
        if len(found := fitting(text)) > 1 and not word:
            raise RuleError("several-spells", found=typed, known=found)
        choice = table.choice_in({fold(word or text)}, found[0]) if len(found) == 1 else None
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


def entry_for(named: Named, actor: Contender, free: bool, trade: str | None) -> Entry:
    """The cheapest way that is left to cast it. A `free` spell that is on no list goes by the caster's best one."""
    fighter, tables = actor.fighter, actor.game.tables
    book = spellbook.book(fighter, tables)
    ways = [entry for entry in (*book, *spellbook.trades(fighter, tables)) if entry.name == named.name]
    alike = [entry for entry in ways if set(entry.listed.metamagic) == set(named.metamagic)]
    if named.metamagic and not alike:
        # Whoever knows a spell adds metamagic as it casts, in a higher slot.
        ways = [
            _in_the_slot_of(own, replace(entry, listed=replace(entry.listed, metamagic=named.metamagic)))
            for entry in ways
            for own in _higher(entry, book)
            if own.listed.level == (entry.level or 0) + levels_added(named.metamagic)
        ]
    ways = alike or ways
    if trade:
        traded = spell_named(trade, fighter, False, tables).name
        ways = [entry for entry in ways if entry.traded == traded] + [
            replace(_in_the_slot_of(own, entry), traded=traded)
            for entry in ways
            for own in _higher(entry, book)
            if own.name == traded
        ]
        if not ways:
            raise RuleError("no-trade", found=actor.name, action=named.name, other=traded)
    if ways:
        entry = min(ways, key=lambda entry: (entry.left(actor) == 0, entry.left(actor) is not None))
        return (
            replace(entry, listed=replace(entry.listed, note="")) if free and spellbook.is_self_only(entry) else entry
        )
    if not free:
        raise RuleError("lacks-spell", found=actor.name, action=named.name, metamagic=named.metamagic)
    nothing = SpellList("prepared", None, None, None, None, None, ())
    source = max(
        (entry.source for entry in book), key=lambda own: (own.kind != "spell-like", own.level or 0), default=nothing
    )
    table = tables[SpellTable]
    spell = table.spell(named.name) if named.name in table.rows else None
    level = spell.levels.get(_LISTS.get(source.caster or "", source.caster or ""), spell.level) if spell else None
    return Entry(named.name, Listed(named.name, named.metamagic), source, level, "")


def _higher(entry: Entry, book: Sequence[Entry]) -> list[Entry]:
    """The spells of a higher level in its list, if that is one of spells known."""
    alike = (own for own in book if own.source == entry.source and own.source.kind == "known")
    return [own for own in alike if (own.listed.level or 0) > (entry.listed.level or 0)]


def _in_the_slot_of(other: Entry, entry: Entry) -> Entry:
    return replace(entry, listed=replace(entry.listed, uses=other.listed.uses), slot=other.slot)


def left_to_cast(entry: Entry, one: Contender) -> int | None:
    """That of all its own entries for that spell. Trades are left out."""
    like = (entry.name, entry.listed.metamagic)
    own = [own for own in spellbook.book(one.fighter, one.game.tables) if (own.name, own.listed.metamagic) == like]
    own = own or [entry] * bool(entry.slot and not entry.traded)
    counts = {own.slot: own.left(one) for own in own}.values()
    return None if None in counts or not (own or entry.traded) else sum(filter(None, counts))
