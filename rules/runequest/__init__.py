"""RuneQuest Glorantha. Each rule is the function of the module of the same name, which also holds its types."""

from typing import TYPE_CHECKING

from meneuse.rules.lazy import export_lazily

if TYPE_CHECKING:
    from meneuse.rules.runequest.chase import chase
    from meneuse.rules.runequest.check import check
    from meneuse.rules.runequest.disease import disease
    from meneuse.rules.runequest.drown import drown
    from meneuse.rules.runequest.fall import fall
    from meneuse.rules.runequest.location import location
    from meneuse.rules.runequest.poison import poison
    from meneuse.rules.runequest.resist import resist

__all__ = ["chase", "check", "disease", "drown", "fall", "location", "poison", "resist"]

export_lazily(__name__)
