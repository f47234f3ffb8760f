"""A light memory of who is hurt and what happens when: pure functions from a scene to a scene.

`meneuse.rules.scene.store` alone reads and writes the file.
"""

from meneuse.rules.scene.afflictions import afflict, antidote, clear, infect, poison
from meneuse.rules.scene.cast import add, find, remove, update
from meneuse.rules.scene.clock import Report, next_turn, wait
from meneuse.rules.scene.health import heal, hurt
from meneuse.rules.scene.sheets import Sheet, sheet
from meneuse.rules.scene.state import Combatant, Scene

__all__ = [
    "Combatant", "Report", "Scene", "Sheet",
    "add", "afflict", "antidote", "clear", "find", "heal", "hurt", "infect", "next_turn", "poison", "remove", "sheet",
    "update", "wait",
]  # fmt: skip
