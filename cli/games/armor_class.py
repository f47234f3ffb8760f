"""An AC as people read it, for the scene and for the d20 games."""

from meneuse.cli.output import _, number
from meneuse.rules.facts import ArmorClass


def armor_class_text(ac: ArmorClass | None) -> str:
    if ac is None or ac.melee == ac.ranged:
        return number(ac.melee) if ac else ""
    return _("{melee} ({ranged} ranged)", melee=number(ac.melee), ranged=number(ac.ranged))
