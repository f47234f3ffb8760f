"""The names of the commands that several games have. Typed bare, each follows the game."""

from meneuse.cli.declare.tree import Entry
from meneuse.rules.names import fold

GROUPS = {"pathfinder": "pf", "dnd35": "dnd", "runequest": "rq"}
CONDITION = Entry("condition", ("état", "états", "conditions"))
HAZARDS = (
    Entry("chase", ("poursuite",)),
    Entry("disease", ("maladie",)),
    Entry("drown", ("noyade", "asphyxie")),
    Entry("fall", ("chute",)),
    Entry("poison"),
)


def is_chase_ability(word: str) -> bool:
    """No other name stands for a number in a d20 chase."""
    return fold(word) in ("dex", "dexterity", "dexterite", "con", "constitution")
