"""Spells in words: what a caster has left, and what `mj rule` says of each."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any

from meneuse.cli.games.d20.views.ability_names import choice_name, spell_name
from meneuse.cli.language import current
from meneuse.cli.output import N_, Page, _, _n, headed, listed
from meneuse.rules.d20.actions.outcome import SpellLeft
from meneuse.rules.d20.sheets.spells import Numbers, SpellTable, spell_action
from meneuse.tables import Tables

_METAMAGIC = {
    "quickened": N_("quickened {spell}"),
    "empowered": N_("empowered {spell}"),
    "maximized": N_("maximized {spell}"),
    "extended": N_("extended {spell}"),
    "silent": N_("silent {spell}"),
    "stilled": N_("stilled {spell}"),
    "enlarged": N_("enlarged {spell}"),
    "widened": N_("widened {spell}"),
}
_CLASSES = {
    "wizard": N_("sorcerer and wizard"),
    "cleric": N_("cleric"),
    "druid": N_("druid"),
    "bard": N_("bard"),
    "paladin": N_("paladin"),
    "ranger": N_("ranger"),
}
# The keys whose numbers may go by the caster level.
_GROWING = {
    "heal": N_("healing"),
    "damage": N_("damage"),
    "temp_hp": N_("temporary hp"),
    "penalty": N_("penalty"),
    "times": N_("missiles or rays"),
    "targets": N_("targets"),
    "lasts": N_("duration"),
    "dispels": N_("spells ended"),
    "level": N_("bonus to the check"),
    "attack": N_("attack"),
    "ac": N_("AC"),
    "resist": N_("energy resistance"),
    "pool": N_("points or images"),
    "burns": N_("damage to an attacker"),
}


def full_name(name: str, metamagic: Iterable[str], tables: Tables) -> str:
    name = spell_name(name, tables)
    for key in metamagic:
        name = _(_METAMAGIC[key], spell=name)
    return name


def spell_rows(page: Page, spells: Sequence[SpellLeft], with_dcs: bool = True) -> Iterator[tuple[str, str]]:
    """One for each level of each list, then the spell-like abilities. Shared slots are counted once."""
    for (kind, _caster, level), group in groupby(spells, lambda own: (own.kind, own.caster, own.level)):
        row = list(group)
        texts = [_spell_text(page, own, counted=kind != "known", with_dc=with_dcs) for own in row]
        slots = "" if row[0].left is None or kind != "known" else _n("{n} slot left", "{n} slots left", row[0].left)
        label = _("spell-like") if level is None else _("level {n}", n=level)
        yield label, headed(slots, ", ".join(texts)) if slots else ", ".join(texts)


def _spell_text(page: Page, own: SpellLeft, counted: bool, with_dc: bool) -> str:
    details = [_("DC {dc}", dc=own.dc)] * bool(with_dc and own.dc) + [_("constant")] * own.constant
    details += [_("no rule")] * (not own.known)
    count = f" ×{own.left}" if counted and own.left is not None else ""
    return full_name(own.name, own.metamagic, page.tables) + count + f" ({', '.join(details)})" * bool(details)


def left_to_cast(page: Page, spells: Sequence[SpellLeft]) -> list[str]:
    """For the start of a turn."""
    ready = (own for own in spells if own.left != 0 and not own.constant)
    return [full_name(own.name, own.metamagic, page.tables) + f" ×{own.left}" * bool(own.left) for own in ready]


def note_of(name: str, tables: Tables) -> str:
    """What is left to the game master."""
    spell = tables[SpellTable].spell(name)
    slow = _n("It takes {n} round to cast.", "It takes {n} rounds to cast.", spell.rounds) if spell.rounds else ""
    return f"{slow} {spell.note.get(current()) or next(iter(spell.note.values()), '')}".strip()


def explanation(name: str, tables: Tables) -> list[str]:
    """Its numbers at the lowest level that casts it, then how they grow."""
    from meneuse.cli.games.d20.views.repertoire import action_text

    table, page = tables[SpellTable], Page(tables=tables)
    spell = table.spell(name)
    level, dc = spell.lowest_caster_level, 10 + spell.level + spell.level // 2
    texts = {}
    for choice in list(spell.choices) or [""]:
        action = spell_action(name, Numbers(level, dc, choice=choice or None), tables)
        texts[choice] = action_text(page, action) if action else ""
    usual = spell.choice or next(iter(texts))
    parts = texts[usual].split(_("; "))
    choices = [
        choice_name(key, tables)
        + (
            f" ({', '.join(own for own in text.split(_('; ')) if own not in parts)})"
            if spell.choices[key] and key != usual
            else ""
        )
        for key, text in texts.items()
        if key
    ]
    growth = dict(_formulas({key: own for key, own in table.rows[name].items() if key != "note"}))
    classes = [f"{_(_CLASSES.get(key, '')) or key} {own}" for key, own in spell.levels.items()]
    paragraphs = [
        headed(_("Level"), ", ".join(classes)) * bool(classes),
        headed(_("At caster level {n}", n=level) + f" ({choice_name(usual, tables)})" * bool(usual), texts[usual]),
        headed(_("Choices"), listed(choices)) * bool(choices),
        headed(_("With L the caster level, rounding down"), _("; ").join(map(" ".join, growth.items()))) * bool(growth),
    ]
    return [*(f"{text}." for text in paragraphs if text), *filter(None, [note_of(name, tables)])]


def _formulas(keys: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    """The first number of each kind that goes by the level, like `(L, at most 10)d6`."""

    def worded(found: re.Match[str]) -> str:
        text = found[1].replace("-", "−").replace(" max ", ", " + _("at most") + " ")
        text = text.replace(" min ", ", " + _("at least") + " ")
        return text if text == "L" and not found.string[found.end() :].startswith("d") else f"({text})"

    for key, value in list(keys.items())[::-1]:
        for inner in value if isinstance(value, list) else [value]:
            yield from _formulas(inner) if isinstance(inner, dict) else ()
        if key in _GROWING and isinstance(value, str) and (found := re.search(r"\S*\{[^{}]*L[^{}]*\}\S*", value)):
            text = re.sub(r"\{([^{}]*)\}", worded, re.sub(r"\}(min|h|r|0)$", _unit, found[0]))
            yield _(_GROWING[key]), text


def _unit(found: re.Match[str]) -> str:
    return "} " + {"r": _("rounds"), "0": "× 10"}.get(found[1], found[1])
