"""The homebrew 2D10 system. Each rule is the function of the module of the same name, which also holds its types."""

from typing import TYPE_CHECKING

from meneuse.rules.lazy import export_lazily

if TYPE_CHECKING:
    from meneuse.rules.homebrew.damage_die import damage_die

__all__ = ["damage_die"]

export_lazily(__name__)
