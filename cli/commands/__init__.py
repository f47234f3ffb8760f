"""One module for each command, and one folder for each group. A command's first alias is its French name."""

from meneuse.cli.language import N_
from meneuse.cli.tree import Entry

_DICE = N_("Dice")
_TOOLS = N_("Tools")

ENTRIES = (
    Entry("roll", ("jet", "lancer"), _DICE),
    Entry("check", ("test",), "runequest"),
    Entry("resist", ("résistance", "résister"), "runequest"),
    Entry("chase", ("poursuite",), "runequest"),
    Entry("disease", ("maladie",), "runequest"),
    Entry("drown", ("noyade", "asphyxie"), "runequest"),
    Entry("fall", ("chute",), "runequest"),
    Entry("poison", (), "runequest"),
    Entry("rq", ("runequest",), "runequest", N_("Attacks, manoeuvres and the other spot rules.")),
    Entry("condition", ("état", "états", "conditions"), "pathfinder"),
    Entry("pf", ("pathfinder",), "pathfinder", N_("Attack, save, cast and die under conditions.")),
    Entry("dnd", ("dnd35",), "dnd35", N_("Combat actions and manoeuvres.")),
    Entry("dmg-die", ("dé-dégâts", "dégâts"), "homebrew"),
    Entry("homebrew", ("maison",), "homebrew", N_("Initiative, attack and defence.")),
    Entry("indecises", ("indécises",), "indecises", N_("Tests, attacks and dodges on a d100.")),
    Entry("scene", (), _TOOLS, N_("Remember who is hurt, and what happens when.")),
    Entry("rule", ("règle", "rules", "règles"), _TOOLS),
    Entry("table", (), _TOOLS, N_("The rules' tables, and house rules."), "list"),
    Entry("batch", ("lot",), _TOOLS),
    Entry("schema", (), _TOOLS),
    Entry("completion", (), _TOOLS),
    Entry("setup", ("installer",), _TOOLS),
)
