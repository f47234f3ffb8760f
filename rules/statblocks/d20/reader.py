"""Read the entries of Pathfinder, in English and French, and of D&D 3.5 in both its layouts, into blocks."""

import re
from collections.abc import Iterable, Iterator, Sequence

from meneuse.rules.d20.sheets.sheet import Sheet
from meneuse.rules.d20.sheets.spells import spell_names
from meneuse.rules.statblocks.block import Block, Draft
from meneuse.rules.statblocks.d20 import attacks, defences, numbers
from meneuse.rules.statblocks.d20.abilities import abilities, notes_on, tell_unlisted
from meneuse.rules.statblocks.d20.ailments import read_ailments
from meneuse.rules.statblocks.d20.alignment import alignments
from meneuse.rules.statblocks.d20.challenge import challenge_ratings
from meneuse.rules.statblocks.d20.heads import read_heads
from meneuse.rules.statblocks.d20.layout import Entry, Field, columns
from meneuse.rules.statblocks.d20.size_and_type import read_kind
from meneuse.rules.statblocks.d20.specials import read_specials
from meneuse.rules.statblocks.d20.spells import read_spells, take_lists
from meneuse.rules.statblocks.d20.text import folded, items, unwrapped
from meneuse.tables import Tables

_NUMBERS = {
    "hp": numbers.hit_points,
    "hit-dice": numbers.hit_dice,
    "dice": numbers.dice,
    "ac": numbers.armor_class,
    "saves": numbers.saves,
    "scores": numbers.scores,
    "skills": numbers.skills,
    "senses": numbers.senses,
}
_ONCE = {*_NUMBERS, "init", "bab", "cmb", "cmd", "speed"}
_ATTACKS = {"melee", "ranged", "attack", "full-attack"}
_CORE = _ATTACKS | {"ac", "hp", "saves", "scores", "bab", "cmb", "cmd"}
_SKIMMED = {"speed", "senses", "skills", "space", "bab", "grapple", "heading"}
_LIKE_AN_ATTACK = re.compile(r"[-+]\d++[a-z ,]{0,20}+\(?(?:\d++)?d\d")
_WHEN = re.compile(r"(?i)(?:when|while|with(?:out)?|if|raging|in \w+ form|quand|lorsque?|avec|sans|en rage|sous)\b")
_LONGEST_VARIANT = 600
_ORDER = [
    "cr", "alignment", "size", "type", "subtypes", "hp", "hd", "init", "speed", "ac", "touch", "flat_footed",
    "ac_bonuses", "fortitude", "reflex", "will", "dr", "sr", "resist", "immune", "vulnerable", "evasion",
    "incorporeal", "melee", "ranged", "bab", "grapple", "cmb", "cmb_for", "cmd", "cmd_against",
]  # fmt: skip
_ORDER += [key for key in Sheet.__struct_encode_fields__ if key not in (*_ORDER, "skills")] + ["skills"]


def blocks(entries: Iterable[Entry], game: str | None, tables: Tables) -> Iterator[Block]:
    """One block for each creature of each entry. With no `game`, each is of the one that it looks like."""
    for place, whole in enumerate(entries):
        entry, lists = take_lists(whole)
        creatures = columns(entry)
        if entry.name is None:
            heads = read_heads(entry.head, entry.heading, len(creatures), table=entry.table, first=place == 0)
        else:
            heads = [(entry.name, read_kind(entry.head))]
        drafts = [(draft, fields) for (_, draft), fields in zip(heads, creatures, strict=True)]
        for draft, fields in drafts:
            _read(draft, fields, tables, table=entry.table)
        own = game or _game(entry)
        written = [*abilities(entry)]
        read_ailments(entry, written, drafts, own, tables)
        named = [(name, *pair) for (name, _), pair in zip(heads, drafts, strict=True)]
        left = read_specials(entry, written, named, own, tables)
        for draft, _ in drafts if not entry.table else ():
            tell_unlisted(draft, left)
        read_spells(entry, lists, [draft for draft, _ in drafts], spell_names(tables))
        ratings = challenge_ratings(entry, [name for name, _ in heads], first=place == 0)
        for (name, draft), rating, alignment in zip(heads, ratings, alignments(entry, len(heads)), strict=True):
            draft.keys |= {key: value for key, value in (("cr", rating), ("alignment", alignment)) if value}
            ordered = {key: draft.keys[key] for key in _ORDER if key in draft.keys}
            unread = tuple(dict.fromkeys(draft.unread))
            yield Block(name, own, ordered, unread, notes_on(unread, written) if written else {})


def _game(entry: Entry) -> str:
    """D&D 3.5 shows by its table, grapple, full attack, or Listen and Spot. Pathfinder shows by CMB and CMD."""
    keys = {field.key for field in entry.fields}
    senses = "".join(field.text[:300] for field in entry.fields if field.key in ("senses", "skills"))
    older = entry.table or keys & {"grapple", "full-attack"} or re.search(r"\b(?:listen|spot) [-+]", folded(senses))
    return "dnd35" if (older or {"dice", "attack"} <= keys) and not keys & {"cmb", "cmd"} else "pathfinder"


def _read(draft: Draft, fields: Sequence[Field], tables: Tables, *, table: bool) -> None:
    """Read one creature's fields into its draft, and note as unread the stray lines that may bear on a fight."""
    french = any(folded(field.label) in ("ca", "pv", "des de vie") for field in fields)
    # Pathbuilder, which signs a base attack twice, lists every weapon carried as though all struck at once.
    carried = any(field.key == "bab" and re.match(r"\s*\+ ?[-+]", field.text) for field in fields)
    fields, variants = _less_variants(fields)
    last = max((place for place, field in enumerate(fields) if field.key in _CORE), default=0)
    seen: set[str] = set()
    # The single attack is read last, to be compared with the full one.
    for place, (key, label, printed, *_) in sorted(enumerate(fields), key=lambda pair: pair[1].key == "attack"):
        text, strays = unwrapped(printed, ends_in_number=key in (*_ATTACKS, "skills"))
        if key in _ONCE and key in seen:
            if key not in ("senses", "skills") and place <= last:
                draft.leave(label, text)
            continue
        seen.add(key)
        text = attacks.alternatives(text, tables) if carried and key in _ATTACKS else text
        _read_field(draft, key, label, text, table=table, french=french)
        for at, stray in enumerate(strays if key not in ("spells", "aside") else ()):
            within = place < last and key != "other" and (not at or re.search(r"\d", stray))
            if (within and len(stray.split()) > 1) or _LIKE_AN_ATTACK.search(folded(stray[:200])):
                draft.leave(stray)
    for variant in variants:
        draft.leave(variant)


def _less_variants(fields: Sequence[Field]) -> tuple[list[Field], list[str]]:
    """Part the creature's own fields from the numbers printed again for a rage or another shape, which stay unread."""
    own: list[Field] = []
    variants: list[str] = []
    given, before_scores, within = set[str](), set[str](), False
    for field in fields:
        if not (within and (field.key in given or (field.key in _CORE and not field.opens))):
            again = field.key in given & _CORE
            lead = "".join(unwrapped(own[-1].text)[1][-1:]) if again else ""
            # After the scores, prose may give the AC of a web or an egg in passing.
            late = field.key in before_scores and (field.opens or field.key in _ATTACKS)
            if within := again and (late or bool(_WHEN.match(lead))):
                own[-1] = own[-1]._replace(text=own[-1].text.rstrip().removesuffix(lead))
                variants.append(lead)
        if within:
            variants[-1] += f" {field.label} {unwrapped(field.text)[0]};"
        else:
            own.append(field)
            given |= _ATTACKS if field.key in _ATTACKS else {field.key}
            before_scores = set(given) if field.key == "scores" else before_scores
    return own, [" ".join(variant.split())[:_LONGEST_VARIANT] for variant in variants]


def _read_field(draft: Draft, key: str, label: str, text: str, *, table: bool, french: bool) -> None:
    # Where text is passed over, an attack with no label would be lost.
    hides_an_attack = key in _SKIMMED and _LIKE_AN_ATTACK.search(folded(text))
    match key:
        case _ if key in _NUMBERS:
            _NUMBERS[key](draft, label, text)
        case "init" | "bab" | "grapple" | "cmb" | "cmd":
            numbers.number(draft, key, label, text)
        case "speed" if re.search("[0-9]", text) and not hides_an_attack:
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
    if hides_an_attack:
        draft.leave(label, text)
