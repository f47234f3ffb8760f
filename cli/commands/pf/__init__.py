"""Pathfinder's rolls under conditions."""

from meneuse.cli.tree import Entry

ENTRIES: tuple[Entry, ...] = ()
