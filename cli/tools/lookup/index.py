"""The words that find each article. They are gathered beforehand, since that imports every command."""

import os

import msgspec

from meneuse.cli.declare.rulings import Article
from meneuse.cli.language import in_both
from meneuse.cli.tools.lookup.entries import articles, gathered
from meneuse.cli.tools.lookup.results import Mention
from meneuse.rules.names import fold, words_of
from meneuse.tables import BUILTIN, DataError, Tables

_FILE = os.path.join(os.path.dirname(__file__), "index.jsonl")

# What a word is worth where it is found.
NAME, HEADING, KEYWORD, TEXT = 10.0, 7.0, 6.0, 2.0


class Indexed(Mention, frozen=True):
    """Names and headings are folded. `table` is the one that it comes from.

    `words` has those of each worth, and is empty for one that is found by name alone.
    """

    table: str | None
    names: list[str]
    own_names: list[str]
    headings: list[str]
    words: list[tuple[float, str]]


def index(tables: Tables) -> list[Indexed]:
    with open(_FILE, "rb") as file:
        usual = msgspec.json.Decoder(Indexed).decode_lines(file.read())
    return _made(tables) if _overrides(tables, {one.table for one in usual if one.table}) else usual


def index_text() -> str:
    return msgspec.json.Encoder().encode_lines(_made(BUILTIN)).decode()


def _overrides(tables: Tables, table_ids: set[str]) -> bool:
    if tables is BUILTIN:
        return False
    from meneuse.cli.run.house_rules import house_rules

    try:
        return any(map(house_rules(tables).file_for, table_ids))
    except DataError:
        return False  # it stops only the lookups that show its table


def _made(tables: Tables) -> list[Indexed]:
    sources = {article.id: article.parts[0].table for article in gathered(tables)}
    return [_indexed(article, sources.get(article.id)) for article in articles(tables)]


def _indexed(article: Article, table: str | None) -> Indexed:
    """A word of a short name says more than a word of a long one."""
    worths = dict.fromkeys(words_of(" ".join(in_both(lambda: " ".join(article.text())).values())), TEXT)
    worths |= dict.fromkeys(words_of(article.keywords), KEYWORD)
    for phrases, worth in ((article.headings, HEADING), (article.names, NAME)):
        for words in map(words_of, phrases):
            worths |= {word: max(worths.get(word, 0), worth + 1 / len(words)) for word in words}
    worths = {} if article.by_name else worths
    title = in_both(article.title)
    return Indexed(
        article.id,
        article.system,
        title,
        article.command,
        table,
        list(dict.fromkeys(map(fold, article.names))),
        list(map(fold, [article.id.partition("/")[2], *title.values()])),
        list(map(fold, article.headings)),
        [(worth, " ".join(word for word in worths if worths[word] == worth)) for worth in sorted(set(worths.values()))],
    )
