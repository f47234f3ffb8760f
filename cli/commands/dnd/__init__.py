"""D&D 3.5's combat actions."""

from meneuse.cli.tree import Entry

ENTRIES = (
    Entry("turn", ("tour", "round")),
    Entry("attack", ("attaque",)),
    Entry("two-weapons", ("deux-armes", "combat-à-deux-armes")),
    Entry("aid", ("aider",)),
    Entry("bull-rush", ("bousculade",)),
    Entry("trip", ("croc-en-jambe",)),
    Entry("disarm", ("désarmement", "désarmer")),
    Entry("sunder", ("destruction",)),
    Entry("feint", ("feinte",)),
    Entry("overrun", ("renversement",)),
    Entry("splash", ("impact", "arme-à-impact")),
    Entry("concentration"),
    Entry("run", ("course", "courir")),
)
