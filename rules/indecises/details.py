"""All that a player may ask about a fighter of Les règles Indécises."""

from meneuse.rules.fight import game
from meneuse.rules.indecises.fighter import Contender


class Details(game.Details, frozen=True):
    """What it adds to the d100, effects included, and the total that it must reach."""

    attack: int
    dodge: int
    target: int | None


def details(one: Contender) -> Details:
    fighter, tables = one.fighter, one.game.tables
    both = fighter.attack_terms(one.health, tables), fighter.dodge_terms(one.health, tables)
    attack, dodge = (sum(term.amount for term in terms) for terms in both)
    return Details(attack, dodge, fighter.target)
