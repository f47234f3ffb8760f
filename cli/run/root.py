"""Every command, by name."""

from meneuse.cli import fight, scene, sheets
from meneuse.cli.declare.tree import Entry, Section, root_of
from meneuse.cli.games import GAMES
from meneuse.cli.language import N_

_TOOLS = "meneuse.cli.tools"
_DICE = (Entry("roll", ("jet", "lancer")), Entry("draw", ("tirer", "tirage"), package="meneuse.cli.draw"))
_TABLE = (
    Entry("list", ("liste",)),
    Entry("show", ("voir", "afficher")),
    Entry("export", ("exporter",)),
    Entry("check", ("vérifier",)),
)

ROOT = root_of(
    Section(N_("Dice"), _TOOLS, _DICE),
    fight.SECTION,
    *GAMES.values(),
    Section(
        N_("Tools"),
        _TOOLS,
        (
            scene.GROUP,
            sheets.GROUP,
            Entry("rule", ("règle", "rules", "règles")),
            Entry("table", (), N_("The rules' tables, and house rules."), _TABLE, "list", f"{_TOOLS}.table"),
            Entry("batch", ("lot",)),
            Entry("schema"),
            Entry("completion"),
            Entry("setup", ("installer",)),
        ),
    ),
)
