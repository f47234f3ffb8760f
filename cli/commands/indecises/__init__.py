"""The fragments of Les règles Indécises."""

from meneuse.cli.tree import Entry

ENTRIES: tuple[Entry, ...] = ()
