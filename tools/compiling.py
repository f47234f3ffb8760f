"""Compile what `mj` loads at start-up: the French into one catalogue, and the built-in tables into one file of JSON."""

import json
import os
import tomllib
from io import BytesIO
from pathlib import Path
from zlib import crc32

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

PROJECT = Path(__file__).resolve().parents[1]


def french_catalogues() -> dict[str, Catalog]:
    catalogues = {}
    for path in sorted((PROJECT / "cli").rglob("fr.po")):
        with path.open("rb") as file:
            catalogues[path.parent.name] = read_po(file, locale="fr", abort_invalid=True)
    return catalogues


def _french() -> bytes:
    merged = Catalog(locale="fr", fuzzy=False)
    # Babel's own rule for French has a third form, for millions.
    merged.mime_headers = [("Plural-Forms", "nplurals=2; plural=(n > 1);")]
    for catalogue in french_catalogues().values():
        for message in catalogue:
            if message.id:
                merged.add(message.id, message.string)
    write_mo(file := BytesIO(), merged)
    return file.getvalue()


def _tables() -> bytes:
    texts = [path.read_text("utf-8") for path in sorted(PROJECT.glob("tables/*/*.toml"))]
    return json.dumps({crc32(text.encode()): tomllib.loads(text) for text in texts}).encode()


def compile_all() -> None:
    for name, data in {"cli/locale/fr.mo": _french(), "tables/compiled.json": _tables()}.items():
        # Renamed into place, since parallel test workers compile while others read.
        draft = PROJECT / f"{name}.{os.getpid()}"
        draft.write_bytes(data)
        draft.replace(PROJECT / name)


if __name__ == "__main__":
    compile_all()
