"""What `mj rule` finds of each condition, poison and disease."""

from collections.abc import Iterable, Iterator
from functools import partial

from meneuse.cli.declare.rulings import Article, Part
from meneuse.cli.games.d20.views.condition_names import condition_explanation, condition_names
from meneuse.cli.output import capital, name_among
from meneuse.rules.d20.ailments.ailment import TABLES, Ailment, AilmentTable
from meneuse.tables import Tables


def ailment_articles(group: str, tables: Tables) -> Iterator[Article]:
    def title(key: str, ailment: Ailment) -> str:
        return capital(name_among(ailment.names, key))

    def text(ailment: Ailment, table: AilmentTable) -> list[str]:
        from meneuse.cli.games.d20.views.ailments import ailment_text

        return [ailment_text(ailment, table, tables) + "."]

    for kind, shape in TABLES.items():
        table = tables[shape]
        for key, ailment in table.listed.items():
            yield Article(
                id=f"{table.game}/{key}",
                system=table.game,
                title=partial(title, key, ailment),
                text=partial(text, ailment, table),
                names=[key, *ailment.names],
                command=f"{group} {kind}",
                example=f"{group} {kind} {key} --fortitude 3",
                parts=[Part(table.ID, (f"{kind}s", key))],
                by_name=True,
            )


def condition_articles(system: str, command: str, keys: Iterable[str], tables: Tables) -> Iterator[Article]:
    vocabulary = condition_names(tables)
    for key in keys:
        yield Article(
            id=f"{system}/{key}",
            system=system,
            title=partial(lambda key: capital(vocabulary.name(key)), key),
            text=partial(condition_explanation, key, tables),
            names=[key, *vocabulary.names[key]],
            command=command,
            example=f"{command} {key}",
            parts=[Part(f"{system}/condition", ("conditions", key))],
            by_name=system != "pathfinder",
        )
