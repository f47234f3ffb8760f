"""Pathfinder. Each rule is the function of the module of the same name, which also holds its types."""

from typing import TYPE_CHECKING

from meneuse.rules.lazy import export_lazily

if TYPE_CHECKING:
    from meneuse.rules.pathfinder.area import area
    from meneuse.rules.pathfinder.attack import attack
    from meneuse.rules.pathfinder.benefits import benefits
    from meneuse.rules.pathfinder.bleed import bleed
    from meneuse.rules.pathfinder.burn import burn
    from meneuse.rules.pathfinder.cast import cast
    from meneuse.rules.pathfinder.chase import chase
    from meneuse.rules.pathfinder.condition import condition
    from meneuse.rules.pathfinder.confusion import confusion
    from meneuse.rules.pathfinder.coup_de_grace import coup_de_grace
    from meneuse.rules.pathfinder.disabled import disabled
    from meneuse.rules.pathfinder.disease import disease
    from meneuse.rules.pathfinder.drown import drown
    from meneuse.rules.pathfinder.dying import dying
    from meneuse.rules.pathfinder.exchange import exchange
    from meneuse.rules.pathfinder.fall import fall
    from meneuse.rules.pathfinder.incorporeal import incorporeal
    from meneuse.rules.pathfinder.item import item
    from meneuse.rules.pathfinder.maneuver import maneuver
    from meneuse.rules.pathfinder.poison import poison
    from meneuse.rules.pathfinder.save import save
    from meneuse.rules.pathfinder.spell import spell
    from meneuse.rules.pathfinder.stable import stable
    from meneuse.rules.pathfinder.status import status

__all__ = [
    "area", "attack", "benefits", "bleed", "burn", "cast", "chase", "condition", "confusion", "coup_de_grace",
    "disabled", "disease", "drown", "dying", "exchange", "fall", "incorporeal", "item", "maneuver", "poison", "save",
    "spell", "stable", "status",
]  # fmt: skip

export_lazily(__name__)
