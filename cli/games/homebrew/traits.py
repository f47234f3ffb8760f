"""What `--on` reads of a fighter of the homebrew."""

from __future__ import annotations

from typing import TYPE_CHECKING

from meneuse.cli.declare import Trait

if TYPE_CHECKING:
    from meneuse.rules.homebrew.fighter import Fighter

ARMOR: Trait[Fighter] = Trait(lambda one: one.fighter.armor, "--armor N")
