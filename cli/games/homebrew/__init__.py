"""All that the command line knows of Homebrew 2D10."""

from meneuse.cli.declare.tree import Entry, Section
from meneuse.cli.output import N_

_GROUP = (
    Entry("initiative"),
    Entry("defend", ("défense", "défendre")),
    Entry("attack", ("attaque",)),
    Entry("unarmed", ("mains-nues",)),
)

GAME = Section(
    N_("Homebrew 2D10"),
    __name__,
    (
        Entry("dmg-die", ("dé-dégâts", "dégâts")),
        Entry("homebrew", ("maison",), N_("Initiative, attack and defence."), _GROUP),
    ),
    system="homebrew",
    spellings=("homebrew", "maison"),
    keywords=("homebrew", "maison"),
    skills=("attack attaque", "parry parade", "block blocage"),
    offers=("exchange", "fight"),
)
