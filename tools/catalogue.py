"""Compile the French .po files into the one catalogue that `mj` loads."""

import os
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

LOCALE = Path(__file__).resolve().parents[1] / "cli" / "locale"


def french_catalogues() -> dict[str, Catalog]:
    catalogues = {}
    for path in sorted(LOCALE.parent.rglob("fr.po")):
        with path.open("rb") as file:
            catalogues[path.parent.name] = read_po(file, locale="fr", abort_invalid=True)
    return catalogues


def compile_french() -> None:
    merged = Catalog(locale="fr", fuzzy=False)
    # Babel's own rule for French has a third form, for millions.
    merged.mime_headers = [("Plural-Forms", "nplurals=2; plural=(n > 1);")]
    for catalogue in french_catalogues().values():
        for message in catalogue:
            if message.id:
                merged.add(message.id, message.string)
    # Renamed into place, since parallel test workers compile while others read.
    draft = LOCALE / f"fr-{os.getpid()}.mo"
    with draft.open("wb") as file:
        write_mo(file, merged)
    draft.replace(LOCALE / "fr.mo")


if __name__ == "__main__":
    compile_french()
