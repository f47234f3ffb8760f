"""The fragments of Les règles Indécises."""

from meneuse.cli.tree import Entry

ENTRIES = (
    Entry("test"),
    Entry("attack", ("attaque",)),
    Entry("dodge", ("esquive",)),
)
