import pytest

from meneuse.tables import DataError
from meneuse.tables.files import decode

TEXTS = [
    "roll 1d20−2 -d 10",
    "check 14×5",
    "−2",
    "à",
    "fall 7,5\u00a0m",
    "dmg-die épée",
    "roll 1 « œuf » €…’",
    "# coding: cp1252 é",
]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "cp1252"]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("text", TEXTS)
def test_even_one_short_line_is_read_as_it_was_written(text, encoding):
    text = text.replace("−", "–") if encoding == "cp1252" else text
    assert decode(text.encode(encoding)).text == text
    assert decode(f"{text}\r\n".encode(encoding)).text == f"{text}\n"


def test_nothing_is_empty_text_and_noise_is_none():
    assert decode(b"") == ("", "utf_8")
    for data in (b"\x81\x8d\x8f", "un garçon très âgé".encode("mac_roman"), "roll 1".encode("utf-16-le")):
        with pytest.raises(DataError, match="not-text"):
            decode(data)
