"""Pathfinder's rolls under conditions."""

from meneuse.cli.tree import Entry

ENTRIES = (
    Entry("attack", ("attaque", "attaquer")),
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
)
