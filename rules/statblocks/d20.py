"""Stat blocks of Pathfinder, in English and French, and of D&D 3.5 in both its layouts."""

import re
from collections.abc import Iterator, Sequence

from meneuse.rules.pathfinder.sheet import Sheet
from meneuse.rules.statblocks import attacks, defences, numbers
from meneuse.rules.statblocks.ailments import read_ailments
from meneuse.rules.statblocks.block import Block
from meneuse.rules.statblocks.columns import columns
from meneuse.rules.statblocks.draft import Draft
from meneuse.rules.statblocks.heads import read_heads
from meneuse.rules.statblocks.labels import folded
from meneuse.rules.statblocks.layout import Entry, Field, entries
from meneuse.rules.statblocks.lines import items, unwrapped
from meneuse.tables import Tables

_NUMBERS = {
    "hp": numbers.hit_points,
    "hit-dice": numbers.hit_dice,
    "ac": numbers.armor_class,
    "saves": numbers.saves,
    "scores": numbers.scores,
    "skills": numbers.skills,
    "senses": numbers.senses,
}
_ONCE = {*_NUMBERS, "init", "bab", "cmb", "cmd", "speed"}
_ATTACKS = {"melee", "ranged", "attack", "full-attack"}
_ORDER = [
    "size", "type", "subtypes", "hp", "hd", "init", "speed", "ac", "touch", "flat_footed", "ac_bonuses", "fortitude",
    "reflex", "will", "dr", "resist", "immune", "vulnerable", "evasion", "incorporeal", "melee", "ranged", "bab", "cmb",
    "cmb_for", "cmd", "cmd_against",
]  # fmt: skip
_ORDER += [key for key in Sheet.__struct_encode_fields__ if key not in (*_ORDER, "skills")] + ["skills"]


def blocks(text: str, game: str | None, tables: Tables) -> Iterator[Block]:
    for place, entry in enumerate(entries(text)):
        creatures = columns(entry)
        heads = read_heads(entry.head, len(creatures), table=entry.table, first=place == 0)
        drafts = [(Draft(keys), fields) for (_, keys), fields in zip(heads, creatures, strict=True)]
        for draft, fields in drafts:
            _read(draft, fields, table=entry.table)
        own = game or _game(entry)
        read_ailments(entry, drafts, own, tables)
        for (name, _), (draft, _) in zip(heads, drafts, strict=True):
            ordered = {key: draft.keys[key] for key in _ORDER if key in draft.keys}
            yield Block(name, own, ordered, tuple(dict.fromkeys(draft.unread)))


def _game(entry: Entry) -> str:
    keys = {field.key for field in entry.fields}
    senses = "".join(field.text[:300] for field in entry.fields if field.key == "senses")
    older = entry.table or keys & {"grapple", "full-attack"} or re.search(r"\b(?:listen|spot) [-+]", folded(senses))
    return "dnd35" if older and not keys & {"cmb", "cmd"} else "pathfinder"


def _read(draft: Draft, fields: Sequence[Field], *, table: bool) -> None:
    french = any(folded(field.label) in ("ca", "pv", "des de vie") for field in fields)
    seen: set[str] = set()
    # The single attack is read last, to be compared with the full one.
    for field in sorted(fields, key=lambda field: field.key == "attack"):
        key, label = field.key, field.label
        text, stray = unwrapped(field.text, ends_in_number=key in (*_ATTACKS, "skills"))
        if key in _ONCE and key in seen:
            if key not in ("senses", "skills") and "scores" not in seen:
                draft.leave(label, text)
            continue
        seen.add(key)
        _read_field(draft, key, label, text, table=table, french=french)
        within = "ac" in seen and "scores" not in seen and field is not fields[-1]
        if within and key not in ("spells", "aside", "other") and len(stray.split()) > 1:
            draft.leave(stray)


def _read_field(draft: Draft, key: str, label: str, text: str, *, table: bool, french: bool) -> None:
    match key:
        case _ if key in _NUMBERS:
            _NUMBERS[key](draft, label, text)
        case "init" | "bab" | "cmb" | "cmd":
            numbers.number(draft, key, label, text)
        case "speed" if re.search("[0-9]", text):
            draft.keys[key] = text
        case "melee" | "ranged" | "full-attack":
            attacks.attacks(draft, label, text, ranged=key == "ranged", french=french)
        case "attack":
            attacks.single_attack(draft, label, text, french=french)
        case "dr":
            defences.reduction(draft, label, text)
        case "immune" | "resist" | "vulnerable":
            defences.qualities(draft, label, re.sub(r"(?i)^(?:to|aux?|à) ", "", text), key)
        case "defensive" | "weak" | "qualities":
            defences.qualities(draft, label, text, all_told=table or key != "qualities")
        case "special":
            for item in items(text):
                draft.leave(label if folded(label).startswith("aura") else "", item)
        case "spells":
            draft.leave(label)
        case "spell-resistance" | "odd":
            draft.leave(label, text)
