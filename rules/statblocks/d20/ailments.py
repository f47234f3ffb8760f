"""The poison and the disease of a d20 block, given to the creature that they are of."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import Any, NamedTuple

from meneuse.rules.d20.ailments.ailment import TABLES, AilmentKind, AilmentTable
from meneuse.rules.d20.ailments.exposure import WORDS
from meneuse.rules.names import fold, words_of
from meneuse.rules.statblocks.block import Draft
from meneuse.rules.statblocks.d20 import ailment_entry as clauses
from meneuse.rules.statblocks.d20.abilities import Ability
from meneuse.rules.statblocks.d20.ailment_entry import AilmentEntry
from meneuse.rules.statblocks.d20.attacks import rule_on_riders, strikes_of
from meneuse.rules.statblocks.d20.layout import Entry, Field
from meneuse.rules.statblocks.d20.text import folded
from meneuse.tables import Tables
from meneuse.tables.loader import counterpart

_LONGEST_NOTE = 240
_WORDS = {kind: "|".join(words) for kind, words in WORDS.items()}
_SIGNS: dict[AilmentKind, str] = {
    "poison": r"\b(?:poison|venom|venin|toxin)",
    "disease": r"\b(?:disease|maladie|incubation period|fever|fievre|plague|peste|pox)\b",
}
_ATTACKS = ("melee", "ranged", "attack", "full-attack", "special", "odd")
_ON_THE_DC = re.compile(r"^(?:the|this|le|ce) [a-z ]{0,16}\b(?:dcs?|dd)\b.*(?:base|racial|depend|lie)")
_BEARS = re.compile(r"poison|venom|venin|disease|maladie|victim|\bsav(?:e|ing)|sauvegarde|damage|\bcure|guer|\bdies\b")


class _Found(NamedTuple):
    """An ability about a poison or a disease. A `remark`, like `Potent Poison`, does not count as a second poison."""

    title: str
    text: str
    read: AilmentEntry | None
    remark: bool = False


def read_ailments(
    entry: Entry, written: list[Ability], creatures: Sequence[tuple[Draft, list[Field]]], game: str, tables: Tables
) -> None:
    """Give each creature its poison and disease. This comes last, since it takes some pieces off what is unread."""
    if not written and not re.search("|".join(_WORDS.values()), folded(entry.text)):
        return
    attacks = ["; ".join(field.text for field in fields if field.key in _ATTACKS) for _, fields in creatures]
    names = {fold(name): name for draft, _ in creatures for name in _names(draft)} if written else {}
    for kind, shape in TABLES.items():
        table = tables[counterpart(shape, "dnd35") if game == "dnd35" else shape]
        found = [one for ability in written for one in _found(ability, names, table, tables)]
        titles = {fold(one.title) for one in found} & names.keys()
        owners = [_speaks_of(text, kind, titles) for text in attacks]
        for (draft, _), owns in zip(creatures, owners, strict=True):
            # What follows a table may be about the family of the next.
            own = found if owns or not entry.table else []
            _give(draft, own, table, shared=sum(owners) > 1)


def _names(draft: Draft) -> Iterator[str]:
    """What the block calls its attacks' riders and its special attacks."""
    for piece in draft.unread:
        if len(piece) <= _LONGEST_NOTE:
            yield from filter(fold, map(str.strip, re.split("[(),]", piece)))


def _speaks_of(attacks: str, kind: AilmentKind, titles: set[str]) -> bool:
    phrases = re.split(r"[(),;]|\b(?:plus|and|et)\b", attacks) if titles else []
    return bool(re.search(_SIGNS[kind], folded(attacks))) or not titles.isdisjoint(map(fold, phrases))


def _found(ability: Ability, names: dict[str, str], table: AilmentTable, tables: Tables) -> Iterator[_Found]:
    """The ailments of the table's kind that one ability describes.

    `names` are those that the block uses, by folded name.
    """
    words, usual = words_of(ability.before), _WORDS[table.KIND]
    name = next(filter(None, (names.get("".join(words[start:])) for start in range(len(words)))), "")
    titled = re.search(rf"\b(?:{usual})(?: use)?$", " ".join(words)) or re.match(
        rf"(?:{usual}) d", folded(ability.title)
    )
    if not titled and not name:
        return
    sentences = ability.sentences()
    places = [place for place, sentence in enumerate(sentences) if clauses.is_entry(sentence)]
    if not titled:
        opening = folded(f"{name} {sentences[0][:_LONGEST_NOTE]}") if 0 in places else ""
        if not opening or not (table.id_of(name) or re.search(_SIGNS[table.KIND], opening)):
            return
    name = "" if re.fullmatch(rf"(?:{usual})(?: use)?", folded(name)) else name
    for place in places:
        sentence, later = sentences[place], [*takewhile(lambda one: not clauses.is_entry(one), sentences[place + 1 :])]
        cure = "" if clauses.late_cure(sentence) else next(filter(None, map(clauses.late_cure, later)), "")
        if read := clauses.read(sentence + cure, name, table, tables):
            remarks = _remarks(sentences[: places[0]], read) + _remarks(later, read)
            read = read._replace(rest=(*read.rest, *remarks))
        yield _Found(name or ability.title, sentence, read)
    if not places and sentences and titled and words[-1] != "use":
        read = clauses.named(sentences[0], table)
        read = read and read._replace(rest=tuple(_remarks(sentences[1:], read)))
        yield _Found(ability.title, sentences[0], read, remark=not re.fullmatch(usual, folded(ability.title)))


def _remarks(sentences: list[str], read: AilmentEntry) -> list[str]:
    """The first sentences that bear on the ailment. Nothing else marks where the creature's description begins."""
    name = fold(read.keys.get("name", ""))
    others = (sentence for sentence in sentences if not _ON_THE_DC.match(folded(sentence)))
    return [*takewhile(lambda one: _BEARS.search(folded(one)) or (name and name in fold(one)), others)]


def _give(draft: Draft, found: list[_Found], table: AilmentTable, *, shared: bool) -> None:
    """Set the ailment's key if all that was found agrees and is not `shared` among creatures. The rest is unread."""
    kind = table.KIND
    told = {piece: re.fullmatch(rf"(?:{_WORDS[kind]}) ?\((.+)\)", folded(piece)) for piece in draft.unread}
    named = {piece: read for piece, match in told.items() if match and (read := clauses.named(match[1], table))}
    reads = [None if shared else one.read for one in found if not one.remark] or [*named.values()]
    whole = reads[0] if reads and all(read and reads[0] and read.keys == reads[0].keys for read in reads) else None
    if whole:
        draft.keys[kind] = keys = _settled(draft, dict(whole.keys), table)
        settled = AilmentEntry({"name": keys.get("name"), "dc": keys["dc"]})
        draft.unread = [piece for piece in draft.unread if named.get(piece) != settled]
    for one in found:
        for text in one.read.rest if whole and one.read and not one.remark else [one.text]:
            draft.leave(f"{one.title}:", text if len(text) <= _LONGEST_NOTE else f"{text[:_LONGEST_NOTE]}…")


def _settled(draft: Draft, keys: dict[str, Any], table: AilmentTable) -> dict[str, Any]:
    """The ailment's keys, in order.

    It is taken off what is unread only if an attack brings it, and so calls for its save.
    """
    name, usual = keys.get("name", ""), _WORDS[table.KIND]
    own = re.compile(rf"(?:{usual}|{fold(name) or usual})(?:(?:{fold(name)})?(?:fort)?(?:dc|dd){keys['dc']})?")
    strikes = strikes_of(draft)
    riders = {fold(rider) for strike in strikes for rider in strike.riders}
    if any(map(own.fullmatch, riders)):
        draft.unread = [piece for piece in draft.unread if not own.fullmatch(fold(piece))]
        rule_on_riders(draft, strikes, lambda rider: own.fullmatch(fold(rider)))
    # An attack finds it by its name, so one that is in French has to stay so.
    if (key := table.id_of(name)) and (fold(key) == fold(name) or fold(name) not in riders):
        keys["name"] = key
    return {key: keys[key] for key in ("name", "dc", "effect", "onset", "frequency", "cure") if key in keys}
