"""Combat in the homebrew 2D10 system."""

from meneuse.cli.tree import Entry

ENTRIES: tuple[Entry, ...] = ()
