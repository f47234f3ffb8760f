import pytest

from meneuse.rules.runequest.fall import FallTable
from meneuse.rules.runequest.location import LocationTable
from meneuse.tables import DataError, loader
from meneuse.tables.ids import table_ids
from meneuse.tables.loader import builtin_text
from meneuse.tables.reading import convert, parse_toml


@pytest.mark.parametrize(
    ("shape", "old", "new", "code", "key"),
    [
        (FallTable, "die =", "dei =", "unknown-key", "dei"),
        (FallTable, '"1d6"', '"1d0"', "bad-die", "die"),
        (FallTable, "step_metres = 3", "step_metres = 0", "wrong-type", "step_metres"),
        (FallTable, "fumble = 1", 'fumble = "1"', "wrong-type", "jump_steps.fumble"),
        (FallTable, "fumble = 1", "fumble 1", "syntax", ""),
        (LocationTable, "[9, 11]", "[9, 10]", "gap", "faces.chest"),
        (LocationTable, "[9, 11]", "[9, 12]", "overlap", "faces.chest"),
        (LocationTable, "[19, 20]", "[19, 21]", "bad-range", "faces.head"),
    ],
)
def test_a_table_is_checked_as_it_loads(shape, old, new, code, key):
    text = builtin_text(shape.ID)
    with pytest.raises(DataError) as caught:
        convert(parse_toml(text.replace(old, new)), shape)
    assert (caught.value.code, caught.value.key) == (code, key)


@pytest.mark.parametrize("table", table_ids())
def test_a_compiled_table_is_its_text_and_needs_no_parser(table, monkeypatch):
    monkeypatch.setattr(loader, "parse_toml", None)
    assert repr(loader.builtin_data(table)) == repr(parse_toml(builtin_text(table)))


def test_an_edited_table_counts_before_it_is_compiled_again(monkeypatch):
    monkeypatch.setattr(loader, "builtin_text", lambda table: builtin_text(table).replace('"1d6"', '"1d8"'))
    assert loader.builtin_data("runequest/fall")["die"] == "1d8"
