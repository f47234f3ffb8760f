"""What `mj rule` finds besides the commands."""

from collections.abc import Iterator

from meneuse.cli.declare import N_, Topic
from meneuse.cli.declare.rulings import Article
from meneuse.cli.games.d20.topics import ailment_articles, condition_articles, spell_articles
from meneuse.cli.games.d20.views.condition_names import condition_names
from meneuse.cli.games.pathfinder import GAME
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
    yield from spell_articles(GAME, tables)
