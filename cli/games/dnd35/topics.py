"""What `mj rule` finds besides the commands."""

from collections.abc import Iterator

from msgspec.structs import replace

from meneuse.cli.declare import N_, Topic
from meneuse.cli.declare.rulings import Article
from meneuse.cli.games.d20.topics import ailment_articles, condition_articles, spell_articles
from meneuse.cli.games.d20.views.condition_names import condition_names
from meneuse.cli.games.dnd35 import GAME
from meneuse.rules.dnd35.tables import ConditionTable, own_tables
from meneuse.tables import Tables

TOPICS = (
    Topic(
        name="attack-of-opportunity",
        title=N_("Attacks of opportunity"),
        summary=N_(
            "A bull rush, trip, disarm, sunder or overrun provokes one; each command says when a feat or a "
            "weapon spares it. So does a spell, unless cast defensively. A step never does, nor the first "
            "square of a withdrawal from foes in view. Total defence forbids making any."
        ),
        keywords="aoo ado provoke provoquer",
        example="dnd turn withdraw",
    ),
    Topic(
        name="total-defense",
        title=N_("Total defence"),
        summary=N_("A standard action: +4 AC for a round, in which you make no attacks of opportunity."),
        headings=("Défense totale",),
        keywords="full defense defend se défendre",
        example="dnd turn total-defense move",
        tables=("turn",),
    ),
    Topic(
        name="step",
        title=N_("The 5-foot step"),
        summary=N_(
            "Once in a round with no other movement, move 1.5 m (1 square) before, during or after an "
            "action. It never provokes an attack of opportunity, and difficult terrain rules it out."
        ),
        headings=("Pas de placement",),
        keywords="five foot step difficult terrain difficile",
        example="dnd turn step full-attack",
        tables=("turn",),
    ),
    Topic(
        name="withdraw",
        title=N_("Withdrawing"),
        summary=N_(
            "A full-round action with no step: move up to twice your speed, even into another melee. Leaving "
            "the first square provokes attacks of opportunity only from invisible foes."
        ),
        headings=("Retraite",),
        keywords="retreat disengage désengager désengagement repli",
        example="dnd turn withdraw",
        tables=("turn",),
    ),
    Topic(
        name="charge",
        title=N_("Charging"),
        summary=N_(
            "A full-round action: move in a straight line, from 3 m (2 squares) to twice your speed, then "
            "make one melee attack at +2. Your AC is at −2 for a round. A bull rush may replace the attack, "
            "and takes the +2."
        ),
        headings=("Charge",),
        keywords="charger rush",
        example="dnd attack 5 --ac 17 --charge",
        tables=("attack",),
    ),
    Topic(
        name="fighting-defensively",
        title=N_("Fighting defensively"),
        summary=N_("A standard action: attack at −4, and gain +2 AC for the round. It stacks with Combat Expertise."),
        headings=("Attaque sur la défensive",),
        keywords="defensive défensive combat expertise",
        example="dnd attack 5 --ac 17 --defensive",
        tables=("attack",),
    ),
)


def articles(tables: Tables) -> Iterator[Article]:
    """A condition that 3.5 does not change has its numbers in the shared table."""
    own = own_tables(tables)
    for article in condition_articles("dnd35", "dnd condition", condition_names(own).names, own):
        [part] = article.parts
        changed = part.keys[-1] in tables[ConditionTable].conditions
        yield article if changed else replace(article, parts=[replace(part, table="pathfinder/condition")])
    yield from ailment_articles("dnd", own)
    yield from spell_articles(GAME, own)
