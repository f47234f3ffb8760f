"""What a lookup gives. Its texts come in both languages, so that its JSON is the same in each."""

from collections.abc import Sequence
from functools import partial, reduce
from typing import Any, Literal

from msgspec import Struct

from meneuse.cli.declare.rulings import Article
from meneuse.cli.language import _, in_both
from meneuse.cli.run.house_rules import checked_data
from meneuse.tables import Tables

Texts = dict[str, str]

_MOST_OTHERS = 6


class Mention(Struct, frozen=True):
    id: str
    system: str | None
    title: Texts
    command: str | None


class StatedRuling(Struct, frozen=True):
    kind: Literal["filled", "assumed"]
    system: str | None
    commands: list[str]
    text: Texts
    reason: Texts


class Found(Mention, frozen=True):
    """`tables` are those in force, or for a condition or a weapon, its own entry."""

    summary: Texts
    example: str | None
    tables: dict[str, dict[str, Any]]
    rulings: list[StatedRuling]
    others: list[Mention]

    @property
    def value(self) -> str:
        return self.id


class Index(Struct, frozen=True):
    entries: list[Mention]

    @property
    def value(self) -> list[str]:
        return [entry.id for entry in self.entries]


class Rulings(Struct, frozen=True):
    rulings: list[StatedRuling]

    @property
    def value(self) -> list[str]:
        return [ruling.text["en"] for ruling in self.rulings]


def mention(entry: Mention) -> Mention:
    """Without what a subclass adds."""
    return Mention(entry.id, entry.system, entry.title, entry.command)


def stated_rulings(articles: Sequence[Article]) -> list[StatedRuling]:
    rulings = {ruling: article.system for article in articles for ruling in article.rulings}
    return [
        StatedRuling(
            ruling.kind,
            system,
            [article.command for article in articles if ruling in article.rulings and article.command],
            in_both(partial(_, ruling.text)),
            in_both(partial(_, ruling.reason)),
        )
        for ruling, system in rulings.items()
    ]


def found(best: Article, others: Sequence[Mention], tables: Tables) -> Found:
    shown: dict[str, dict[str, Any]] = {}
    for part in best.parts:
        if part.table not in shown:
            shown[part.table] = reduce(dict.__getitem__, part.keys, checked_data(part.table, tables))
    return Found(
        best.id,
        best.system,
        in_both(best.title),
        best.command,
        in_both(lambda: "\n".join(best.text())),
        best.example and f"mj {best.example}",
        shown,
        stated_rulings([best]),
        list(map(mention, others[:_MOST_OTHERS])),
    )
