"""Every rule, condition, weapon and fact, gathered from the commands and the tables."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial

from msgspec import Struct
from msgspec.structs import replace

from meneuse.cli import language
from meneuse.cli.language import _
from meneuse.cli.lore import Ruling, Topic
from meneuse.cli.output.phrases import capital
from meneuse.cli.tree import ROOT, Node
from meneuse.tables import BUILTIN, DataError, Table, Tables


class Part(Struct, frozen=True):
    """A table, or the part of it that some keys lead to."""

    table: str
    keys: tuple[str, ...] = ()


class Article(Struct, frozen=True, kw_only=True):
    """`title` and `text` speak the language in use when they are called.

    Words find it by its `names`, then its `headings`, its `keywords`, and last its text.
    """

    id: str
    system: str | None
    title: Callable[[], str]
    text: Callable[[], Sequence[str]]
    names: Sequence[str]
    headings: Sequence[str] = ()
    keywords: str = ""
    command: str | None = None
    example: str | None = None
    parts: Sequence[Part] = ()
    rulings: Sequence[Ruling] = ()


def in_both(speak: Callable[[], str]) -> dict[str, str]:
    found: dict[str, str] = {}
    for code in language.LANGUAGES:
        with language.speaking(code):
            found[code] = speak()
    return found


def articles(tables: Tables) -> list[Article]:
    """A condition or weapon that has a command of the same name makes one article with it."""
    found = {article.id: article for article in _of_commands()}
    for article in (*_usable(_of_conditions, tables), *_usable(_of_weapons, tables)):
        found[article.id] = _joined(article, found[article.id]) if article.id in found else article
    return list(found.values())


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
    return [*map(_of_command, nodes), *(_of_topic(topic, node) for node in nodes for topic in node.command.topics)]


def _parts(shapes: Sequence[type[Table]]) -> list[Part]:
    return [Part(shape.ID) for shape in shapes]


def _of_command(node: Node) -> Article:
    command, title = node.command, partial(_, node.command.title)
    return Article(
        id=f"{command.system or 'dice'}/{node.entry.name}",
        system=command.system,
        title=title,
        text=lambda: [_(text) for text in command.details or [command.summary]],
        names=[node.name, node.entry.name, *node.entry.aliases, *in_both(title).values()],
        headings=command.headings,
        keywords=" ".join([command.keywords, *in_both(partial(_, command.summary)).values()]),
        command=node.name,
        example=command.examples[0],
        parts=_parts(command.tables),
        rulings=command.rulings,
    )


def _of_topic(topic: Topic, node: Node) -> Article:
    title = partial(_, topic.title)
    return Article(
        id=f"{node.command.system}/{topic.name}",
        system=node.command.system,
        title=title,
        text=lambda: [_(topic.summary)],
        names=[topic.name, *in_both(title).values()],
        headings=topic.headings,
        keywords=topic.keywords,
        example=topic.example,
        parts=_parts(topic.tables),
    )


def _of_conditions(tables: Tables) -> Iterator[Article]:
    from meneuse.cli.views.pathfinder import condition_explanation, condition_names

    vocabulary = condition_names(tables)
    for key, names in vocabulary.names.items():
        yield Article(
            id=f"pathfinder/{key}",
            system="pathfinder",
            title=partial(lambda key: capital(vocabulary.name(key)), key),
            text=partial(condition_explanation, key, tables),
            names=[key, *names],
            command="condition",
            example=f"condition {key}",
            parts=[Part("pathfinder/condition", ("conditions", key))],
        )


def _of_weapons(tables: Tables) -> Iterator[Article]:
    from meneuse.cli.reading.names import kebab
    from meneuse.cli.views.homebrew import weapon_names, weapon_summary

    vocabulary = weapon_names(tables)
    for key, names in vocabulary.names.items():
        yield Article(
            id=f"homebrew/{key}",
            system="homebrew",
            title=partial(lambda key: capital(vocabulary.name(key)), key),
            text=partial(lambda key: [_("Damage: {dice}.", dice=weapon_summary(key, tables))], key),
            names=[key, *names],
            command="dmg-die",
            example=f"dmg-die {kebab(key)} --roll",
            parts=[Part("homebrew/weapons", ("weapons", key))],
        )
