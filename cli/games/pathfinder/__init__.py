"""All that the command line knows of Pathfinder."""

from meneuse.cli.declare.tree import Entry, Section
from meneuse.cli.games.common import CONDITION, HAZARDS
from meneuse.cli.output import N_

_GROUP = (
    Entry("attack", ("attaque", "attaquer")),
    Entry("maneuver", ("manœuvre", "manoeuvre")),
    Entry("bull-rush", ("bousculade",)),
    Entry("disarm", ("désarmement", "désarmer")),
    Entry("grapple", ("lutte",)),
    Entry("overrun", ("renversement",)),
    Entry("sunder", ("destruction",)),
    Entry("trip", ("croc-en-jambe",)),
    Entry("save", ("sauvegarde", "js")),
    Entry("cast", ("sort", "incantation")),
    Entry("status", ("statut", "santé")),
    Entry("dying", ("mourant", "agonie")),
    Entry("stable"),
    Entry("disabled", ("hors-de-combat",)),
    Entry("coup-de-grace", ("coup-de-grâce", "achever")),
    Entry("bleed", ("saignement",)),
    Entry("confusion", ("confus",)),
    Entry("incorporeal", ("intangible",)),
    Entry("item", ("objet",)),
    CONDITION,
    *HAZARDS,
    Entry("burn", ("brûler", "feu", "fire")),
)

GAME = Section(
    N_("Pathfinder"),
    __name__,
    (
        CONDITION,
        Entry("pf", ("pathfinder",), N_("Attacks, saves, spells, dying and hazards."), _GROUP),
    ),
    system="pathfinder",
    spellings=("pathfinder", "pathfinder", "pf"),
    keywords=("pathfinder", "pf"),
    offers=("exchange", "area", "fight"),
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
