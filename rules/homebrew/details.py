"""All that a player may ask about a fighter of the homebrew."""

from meneuse.rules.fight import game
from meneuse.rules.fight.boosts import boost_total
from meneuse.rules.homebrew.damage_die import damage_die
from meneuse.rules.homebrew.fighter import Contender
from meneuse.rules.homebrew.weapons import Shield


class Details(game.Details, frozen=True):
    """The numbers count its effects. `weapon` is None for bare dice, and `defences` has the score of each."""

    attack: int | None
    weapon: str | None
    damage: str | None
    defences: dict[str, int]
    shield: Shield | None
    armor: int


def details(one: Contender) -> Details:
    fighter, boosts, tables = one.fighter, one.health.boosts, one.game.tables
    scores, wielded = one.game.numbers(fighter, one.health), fighter.usual_weapon(tables)
    attack, more = scores.pop("attack", None), boost_total(boosts, "damage", tables)
    die = damage_die(wielded, strength_modifier=fighter.str_mod, tables=tables) if wielded else None
    return Details(
        None if attack is None else attack + boost_total(boosts, "attack", tables),
        die.weapon if die else None,
        str(die.dice) + f"{more:+}" * bool(more) if die else None,
        {how: score + boost_total(boosts, "skills", tables) for how, score in scores.items()},
        fighter.shield,
        fighter.protection(one.health, tables),
    )
