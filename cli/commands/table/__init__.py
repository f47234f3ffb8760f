"""The rules' tables, and the house rules that override them."""

from meneuse.cli.tree import Entry

ENTRIES = (
    Entry("list", ("liste",)),
    Entry("show", ("voir", "afficher")),
    Entry("export", ("exporter",)),
    Entry("check", ("vérifier",)),
)
