"""RuneQuest's other spot rules."""

from meneuse.cli.tree import Entry

ENTRIES = (
    Entry("attack", ("attaque", "attaquer")),
    Entry("location", ("localisation",)),
    Entry("disarm", ("désarmer",)),
    Entry("burn", ("brûler", "feu", "fire")),
    Entry("extinguish", ("éteindre",)),
    Entry("grapple", ("saisie", "lutte")),
    Entry("kill", ("achever", "tuer")),
    Entry("knockback", ("repoussement", "repousser")),
    Entry("stun", ("assommer",)),
    Entry("wake", ("réveil",)),
    Entry("mount", ("monture",)),
    Entry("ranks", ("rangs", "actions")),
    Entry("split", ("diviser",)),
    Entry("two-weapons", ("deux-armes",)),
    Entry("throw", ("lancer",)),
    Entry("encumbrance", ("encombrement", "enc")),
)
