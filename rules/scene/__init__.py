"""A light memory of who is hurt and what happens when: pure functions from a scene to a scene.

`meneuse.rules.scene.store` alone reads and writes the file.
"""

from meneuse.rules.scene.afresh import afresh
from meneuse.rules.scene.applying import apply
from meneuse.rules.scene.cast import add, remove, update
from meneuse.rules.scene.clock import Report, next_turn, rest, wait
from meneuse.rules.scene.enlisting import enlisted
from meneuse.rules.scene.naming import find
from meneuse.rules.scene.standing import Standing, standing
from meneuse.rules.scene.state import Combatant, Scene
from meneuse.rules.scene.turns import delay, roll_initiative
from meneuse.rules.scene.verbs import afflict, antidote, clear, heal, hurt

__all__ = [
    "Combatant", "Report", "Scene", "Standing",
    "add", "afflict", "afresh", "antidote", "apply", "clear", "delay", "enlisted", "find", "heal", "hurt",
    "next_turn", "remove", "rest", "roll_initiative", "sheet", "standing", "update", "wait",
]  # fmt: skip

sheet = standing
