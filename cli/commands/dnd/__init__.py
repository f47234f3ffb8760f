"""D&D 3.5's combat actions."""

from meneuse.cli.tree import Entry

ENTRIES: tuple[Entry, ...] = ()
