"""The d20 and the grid, as every D&D 3.5 command shows them."""

from fractions import Fraction

from meneuse.cli.declare import assumed, filled
from meneuse.cli.output import N_, Words, _, _n, metres, signed
from meneuse.rules.dnd35.grid import GridTable
from meneuse.tables import Tables

ROLL_WORDS: Words = {
    "base": "",
    "bonus": N_("total bonus"),
    "attack": N_("attack roll"),
    "charge": N_("charging"),
    "damage": N_("damage"),
}

NATURAL_RULING = filled(
    N_("An attack against an AC misses on a 1 and hits on a 20. Checks and opposed rolls have no such faces."),
    N_("The text takes the attack roll as known."),
)
CRITICAL_RULING = filled(
    N_(
        "A threat that a second hit confirms rolls the damage as often as the multiplier, modifiers included, and "
        "extra dice once. Undead, constructs, oozes and plants take no critical hit and no sneak attack. A hit deals "
        "at least 1."
    ),
    N_("The text takes the attack roll as known."),
)
MASSIVE_RULING = filled(
    N_("50 damage or more in one hit calls for a Fortitude save, DC 15, or death. Undead and constructs owe none."),
    N_("The text takes the attack roll as known."),
)
DEFENSIVE_CHARGE_RULING = assumed(
    N_("A charge may be made defensively, and the modifiers add up."),
    N_("The text gives them as two actions, and says nothing of combining them."),
)


def length(squares: int, in_metres: Fraction) -> str:
    return _n("{metres} ({n} square)", "{metres} ({n} squares)", squares, metres=metres(in_metres))


def distance(squares: int, tables: Tables) -> str:
    return length(squares, squares * tables[GridTable].square_metres)


def own_ac(change: int) -> str:
    if not change:
        return ""
    return _("The attacker is at {change} AC until their next turn.", change=signed(change))
