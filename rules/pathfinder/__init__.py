"""Pathfinder. Each rule is the function of the module of the same name, which also holds its types."""

from typing import TYPE_CHECKING

from meneuse.rules.lazy import export_lazily

if TYPE_CHECKING:
    from meneuse.rules.pathfinder.benefits import benefits
    from meneuse.rules.pathfinder.condition import condition

__all__ = ["benefits", "condition"]

export_lazily(__name__)
