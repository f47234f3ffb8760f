"""D&D 3.5's combat actions. Each rule is the function of the module of the same name, which also holds its types."""

from typing import TYPE_CHECKING

from meneuse.rules.lazy import export_lazily

if TYPE_CHECKING:
    from meneuse.rules.dnd35.aid import aid
    from meneuse.rules.dnd35.area import area
    from meneuse.rules.dnd35.attack import attack
    from meneuse.rules.dnd35.bull_rush import bull_rush
    from meneuse.rules.dnd35.burn import burn
    from meneuse.rules.dnd35.chase import chase
    from meneuse.rules.dnd35.concentration import concentration
    from meneuse.rules.dnd35.condition import condition
    from meneuse.rules.dnd35.confusion import confusion
    from meneuse.rules.dnd35.disarm import disarm
    from meneuse.rules.dnd35.disease import disease
    from meneuse.rules.dnd35.drown import drown
    from meneuse.rules.dnd35.dying import dying
    from meneuse.rules.dnd35.exchange import exchange
    from meneuse.rules.dnd35.fall import fall
    from meneuse.rules.dnd35.feint import feint
    from meneuse.rules.dnd35.overrun import overrun
    from meneuse.rules.dnd35.poison import poison
    from meneuse.rules.dnd35.run import run
    from meneuse.rules.dnd35.save import save
    from meneuse.rules.dnd35.spell import spell
    from meneuse.rules.dnd35.splash import splash
    from meneuse.rules.dnd35.stable import stable
    from meneuse.rules.dnd35.status import status
    from meneuse.rules.dnd35.sunder import sunder
    from meneuse.rules.dnd35.trip import trip
    from meneuse.rules.dnd35.turn import turn
    from meneuse.rules.dnd35.two_weapons import two_weapons

__all__ = [
    "aid", "area", "attack", "bull_rush", "burn", "chase", "concentration", "condition", "confusion", "disarm",
    "disease", "drown", "dying", "exchange", "fall", "feint", "overrun", "poison", "run", "save", "spell", "splash",
    "stable", "status", "sunder", "trip", "turn", "two_weapons",
]  # fmt: skip

export_lazily(__name__)
