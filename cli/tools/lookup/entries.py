"""Every rule, condition, weapon and fact, gathered from the commands and the tables."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from importlib import import_module
from types import ModuleType

from msgspec.structs import replace

from meneuse.cli.declare.articles import Article, Part
from meneuse.cli.declare.rulings import Topic
from meneuse.cli.declare.tree import Node, Section
from meneuse.cli.games import GAMES
from meneuse.cli.language import _, in_both
from meneuse.cli.run.root import ROOT
from meneuse.tables import BUILTIN, DataError, Tables


def articles(tables: Tables) -> list[Article]:
    """A game's `topics` may have `articles` of its own. One that has a command of the same name is joined to it."""
    found = {article.id: article for article in _of_commands()}
    gatherers = filter(None, (getattr(_topics_module(game), "articles", None) for game in GAMES.values()))
    for article in (article for gather in gatherers for article in _usable(gather, tables)):
        found[article.id] = _joined(article, found[article.id]) if article.id in found else article
    return list(found.values())


def topics(game: Section) -> Sequence[Topic]:
    found: Sequence[Topic] = _topics_module(game).TOPICS
    return found


def _topics_module(game: Section) -> ModuleType:
    return import_module(f"{game.package}.topics")


def _usable(gather: Callable[[Tables], Iterator[Article]], tables: Tables) -> list[Article]:
    """A faulty house rule must stop only the lookups that show its table, which load it again."""
    try:
        return list(gather(tables))
    except DataError:
        return list(gather(BUILTIN))


def _joined(thing: Article, rule: Article) -> Article:
    return replace(
        rule,
        text=lambda: [*thing.text(), *rule.text()],
        names=[*rule.names, *thing.names],
        parts=[*thing.parts, *rule.parts],
    )


@cache
def _of_commands() -> list[Article]:
    nodes = [node for node in ROOT.walk() if node.command.title]
    return [
        *map(_of_command, nodes),
        *(_of_topic(topic, system) for system, game in GAMES.items() for topic in topics(game)),
    ]


def _parts(system: str | None, names: Sequence[str]) -> list[Part]:
    return [Part(f"{system}/{name}") for name in names]


def _of_command(node: Node) -> Article:
    command, title = node.command, partial(_, node.command.title)
    return Article(
        id=f"{node.system or 'dice'}/{node.entry.name}",
        system=node.system,
        title=title,
        text=lambda: [_(text) for text in command.details or [command.summary]],
        names=[node.name, node.entry.name, *node.entry.aliases, *in_both(title).values()],
        headings=command.headings,
        keywords=" ".join([command.keywords, *in_both(partial(_, command.summary)).values()]),
        command=node.name,
        example=command.examples[0],
        parts=_parts(node.system, command.tables),
        rulings=command.rulings,
    )


def _of_topic(topic: Topic, system: str) -> Article:
    title = partial(_, topic.title)
    return Article(
        id=f"{system}/{topic.name}",
        system=system,
        title=title,
        text=lambda: [_(topic.summary)],
        names=[topic.name, *in_both(title).values()],
        headings=topic.headings,
        keywords=topic.keywords,
        example=topic.example,
        parts=_parts(system, topic.tables),
    )
