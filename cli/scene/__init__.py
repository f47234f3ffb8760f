"""The scene's commands, beside their helpers."""

from meneuse.cli.declare.tree import Entry
from meneuse.cli.output import N_

_ENTRIES = (
    Entry("new", ("nouvelle",)),
    Entry("add", ("ajouter",)),
    Entry("set", ("modifier",)),
    Entry("remove", ("retirer",)),
    Entry("hurt", ("blesser",)),
    Entry("heal", ("soigner",)),
    Entry("antidote"),
    Entry("condition", ("état",)),
    Entry("effect", ("effet",)),
    Entry("clear", ("lever",)),
    Entry("init", ("initiative",)),
    Entry("delay", ("retarder",)),
    Entry("next", ("suivant",)),
    Entry("wait", ("attendre",)),
    Entry("rest", ("repos",)),
    Entry("show", ("voir", "afficher")),
    Entry("log", ("journal",)),
    Entry("undo", ("annuler",), module="undo"),
    Entry("redo", ("rétablir",), module="undo"),
)

GROUP = Entry("scene", (), N_("Remember who is hurt, and what happens when."), _ENTRIES, package=f"{__name__}.commands")
