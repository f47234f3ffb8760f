"""All that the command line knows of D&D 3.5."""

from msgspec.structs import replace

from meneuse.cli.declare.tree import Entry, Section
from meneuse.cli.games.common import CONDITION, HAZARDS
from meneuse.cli.output import N_

_GROUP = (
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
    CONDITION,
    Entry("save", ("sauvegarde", "js"), module="shared"),
    Entry("status", ("statut", "santé")),
    Entry("dying", ("mourant", "agonie")),
    Entry("stable"),
    Entry("confusion", ("confus",)),
    *(one if one.name in ("disease", "poison") else replace(one, module="shared") for one in HAZARDS),
    Entry("burn", ("brûler", "feu", "fire"), module="shared"),
)

GAME = Section(
    N_("D&D 3.5"),
    __name__,
    (Entry("dnd", ("dnd35",), N_("Combat actions, conditions, dying and hazards."), _GROUP),),
    system="dnd35",
    spellings=("dnd35", "dnd35", "dnd", "D&D", "D&D 3.5"),
    keywords=("dnd35", "dnd", "dd35"),
    offers=("exchange", "area", "use", "spell", "fight", "encounter"),
)
