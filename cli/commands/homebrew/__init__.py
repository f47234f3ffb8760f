"""Combat in the homebrew 2D10 system."""

from meneuse.cli.tree import Entry

ENTRIES = (
    Entry("initiative"),
    Entry("defend", ("défense", "défendre")),
    Entry("attack", ("attaque",)),
    Entry("unarmed", ("mains-nues",)),
)
