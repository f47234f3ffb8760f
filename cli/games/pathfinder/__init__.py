"""All that the command line knows of Pathfinder."""

from msgspec.structs import replace

from meneuse.cli.declare.tree import Entry, Section
from meneuse.cli.games.common import CONDITION, HAZARDS
from meneuse.cli.output import N_

_D20 = "meneuse.cli.games.d20"
_CONDITION = replace(CONDITION, package=_D20)
_GROUP = (
    Entry("attack", ("attaque", "attaquer")),
    Entry("maneuver", ("manœuvre", "manoeuvre")),
    Entry("bull-rush", ("bousculade",), module="maneuver"),
    Entry("disarm", ("désarmement", "désarmer"), module="maneuver"),
    Entry("grapple", ("lutte",), module="maneuver"),
    Entry("overrun", ("renversement",), module="maneuver"),
    Entry("sunder", ("destruction",), module="maneuver"),
    Entry("trip", ("croc-en-jambe",), module="maneuver"),
    Entry("save", ("sauvegarde", "js"), package=_D20),
    Entry("cast", ("sort", "incantation")),
    Entry("status", ("statut", "santé"), package=_D20),
    Entry("dying", ("mourant", "agonie")),
    Entry("stable"),
    Entry("disabled", ("hors-de-combat",)),
    Entry("coup-de-grace", ("coup-de-grâce", "achever")),
    Entry("bleed", ("saignement",)),
    Entry("confusion", ("confus",)),
    Entry("incorporeal", ("intangible",)),
    Entry("item", ("objet",)),
    _CONDITION,
    *(replace(one, package=_D20) for one in HAZARDS),
    Entry("burn", ("brûler", "feu", "fire"), package=_D20),
)

GAME = Section(
    N_("Pathfinder"),
    __name__,
    (
        _CONDITION,
        Entry("pf", ("pathfinder",), N_("Attacks, saves, spells, dying and hazards."), _GROUP),
    ),
    system="pathfinder",
    spellings=("pathfinder", "pathfinder", "pf"),
    keywords=("pathfinder", "pf"),
    offers=("exchange", "area", "use", "spell", "fight", "encounter"),
    skills=(
        "fortitude vigueur fort vig",
        "reflex reflexes reflexe ref",
        "will volonte vol",
        "acrobatics acrobaties acrobatie",
        "appraise estimation",
        "climb escalade",
        "diplomacy diplomatie",
        "disabledevice sabotage",
        "disguise deguisement",
        "escapeartist evasion",
        "fly voler",
        "handleanimal dressage",
        "heal premierssecours",
        "intimidate intimidation",
        "linguistics linguistique",
        "sensemotive psychologie",
        "sleightofhand escamotage",
        "spellcraft artdelamagie",
        "stealth discretion",
        "survival survie",
        "swim natation nager",
        "usemagicdevice utilisationdobjetsmagiques",
    ),
)
