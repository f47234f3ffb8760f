"""A light memory of who is hurt, who is shaken, and what happens when."""

from meneuse.cli.tree import Entry

ENTRIES = (
    Entry("new", ("nouvelle",)),
    Entry("add", ("ajouter",)),
    Entry("set", ("modifier",)),
    Entry("remove", ("retirer",)),
    Entry("hurt", ("blesser",)),
    Entry("heal", ("soigner",)),
    Entry("antidote"),
    Entry("condition", ("état",)),
    Entry("clear", ("lever",)),
    Entry("next", ("suivant",)),
    Entry("wait", ("attendre",)),
    Entry("show", ("voir", "afficher")),
    Entry("log", ("journal",)),
    Entry("undo", ("annuler",)),
    Entry("redo", ("rétablir",)),
)
