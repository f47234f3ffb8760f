"""A light memory of who is hurt and what happens when: pure functions from a scene to a scene.

`meneuse.rules.scene.store` alone reads and writes the file.
"""

from typing import TYPE_CHECKING

from meneuse.rules.fight.combatant import Combatant
from meneuse.rules.lazy import export_lazily
from meneuse.rules.scene.naming import find
from meneuse.rules.scene.state import Scene

if TYPE_CHECKING:
    from meneuse.rules.scene.applying import antidote, apply, clear, heal, hurt
    from meneuse.rules.scene.cast import add, enlisted, remove
    from meneuse.rules.scene.clock import Report, next_turn, rest, restart, wait
    from meneuse.rules.scene.summary import Summary, sheet
    from meneuse.rules.scene.turns import delay, roll_initiative

__all__ = [
    "Combatant", "Report", "Scene", "Summary",
    "add", "antidote", "apply", "clear", "delay", "enlisted", "find", "heal", "hurt", "next_turn", "remove",
    "rest", "restart", "roll_initiative", "sheet", "wait",
]  # fmt: skip

export_lazily(
    __name__,
    {
        "applying": "antidote apply clear heal hurt",
        "cast": "add enlisted remove",
        "clock": "Report next_turn rest restart wait",
        "summary": "Summary sheet",
        "turns": "delay roll_initiative",
    },
)
