"""RuneQuest's other spot rules."""

from meneuse.cli.tree import Entry

ENTRIES: tuple[Entry, ...] = ()
