"""What `mj rule` finds besides the commands."""

from collections.abc import Iterable, Iterator
from functools import partial

from meneuse.cli.declare import N_, Topic
from meneuse.cli.declare.articles import Article, Part
from meneuse.cli.games.pathfinder.views.condition_names import condition_explanation, condition_names
from meneuse.cli.output import capital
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
    return condition_articles("pathfinder", "condition", condition_names(tables).names, tables)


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
        )
