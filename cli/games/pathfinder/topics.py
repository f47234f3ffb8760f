"""What `mj rule` finds besides the commands."""

from collections.abc import Iterable, Iterator
from functools import partial

from meneuse.cli.declare import N_, Topic
from meneuse.cli.declare.articles import Article, Part
from meneuse.cli.games.pathfinder.views.condition_names import condition_explanation, condition_names
from meneuse.cli.output import capital, name_among
from meneuse.rules.pathfinder.ailment import TABLES, Ailment, AilmentTable
from meneuse.tables import Tables

TOPICS = (
    Topic(
        name="benefits",
        title=N_("Benefits of conditions"),
        summary=N_(
            "If the GM agrees, twelve conditions give a caster an edge. Eight add a 20% risk of losing the "
            "spell, rolled last: the right spell ends blinded, dazzled, deafened, entangled or nauseated, or "
            "gives a move action (staggered), +2 to touch (grappled) or +2 DC (sickened or poisoned). Four "
            "are free: +1 DC (shaken, confused), +2 caster levels (disabled), extra damage (bleed)."
        ),
        headings=(
            "Règle optionnelle : les avantages des états préjudiciables",
            "Empoisonné ou fiévreux",
            "Enchevêtrement",
            "En lutte",
            "Sourd",
        ),
        keywords="avantages optional optionnelle caster lanceur poisoned empoisonné",
        example="condition --benefits",
        tables=("benefits",),
    ),
)


def articles(tables: Tables) -> Iterator[Article]:
    yield from condition_articles("pathfinder", "condition", condition_names(tables).names, tables)
    yield from ailment_articles("pf", tables)


def ailment_articles(group: str, tables: Tables) -> Iterator[Article]:
    def title(key: str, ailment: Ailment) -> str:
        return capital(name_among(ailment.names, key))

    def text(ailment: Ailment, table: AilmentTable) -> list[str]:
        from meneuse.cli.games.pathfinder.views.ailments import ailment_text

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
