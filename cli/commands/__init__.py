"""One module for each command, and one folder for each group. A command's first alias is its French name."""

from meneuse.cli.language import N_
from meneuse.cli.tree import Entry

_DICE = N_("Dice")

ENTRIES = (
    Entry("roll", ("jet", "lancer"), _DICE),
    Entry("check", ("test",), "runequest"),
    Entry("resist", ("résistance", "résister"), "runequest"),
    Entry("chase", ("poursuite",), "runequest"),
    Entry("disease", ("maladie",), "runequest"),
    Entry("drown", ("noyade", "asphyxie"), "runequest"),
    Entry("fall", ("chute",), "runequest"),
    Entry("poison", (), "runequest"),
    Entry("condition", ("état", "états", "conditions"), "pathfinder"),
    Entry("dmg-die", ("dé-dégâts", "dégâts"), "homebrew"),
)
