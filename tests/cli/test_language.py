import string
import tomllib
from collections import defaultdict

import pytest
from babel.messages.extract import extract_from_dir

from meneuse.cli import language
from meneuse.cli.tools.table.comments import comments
from meneuse.tables.ids import table_ids
from meneuse.tables.loader import builtin_text
from support import PROJECT, mj, said
from tools.compiling import french_catalogues


@pytest.fixture(scope="module")
def french():
    found = defaultdict(set)
    for catalogue in french_catalogues().values():
        for message in catalogue:
            if message.id:
                found[message.id].add(tuple(message.string) if message.pluralizable else message.string)
    return found


def placeholders(text):
    texts = [text] if isinstance(text, str) else text
    return {name for one in texts for _, name, _, _ in string.Formatter().parse(one) if name and " " not in name}


def test_every_message_has_its_french_and_no_french_is_left_over(french):
    extracted = extract_from_dir(PROJECT / "cli", keywords={"_": None, "N_": None, "_n": (1, 2)})
    in_tables = {comment for table in table_ids() for comment in comments(table)}
    assert {message for _, _, message, _, _ in extracted} | in_tables == set(french)


@pytest.mark.parametrize("table", table_ids())
def test_a_table_in_french_differs_only_in_its_comments(table):
    english, french = (mj(f"table show {table} --lang {code}").out for code in ("en", "fr"))
    assert tomllib.loads(french) == tomllib.loads(english)
    assert english == builtin_text(table)
    assert (french == english) == (not comments(table))


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("scene new", "scène nouvelle"),
        ("chase 50 50 --range proche --rounds 1 -d 40,40", "--range proche"),
        ("pf attack 1 --ac 1 --source magique", "--vs-while intangible"),
        ("rq ranks ready", "préparer"),
    ],
)
def test_names_in_french_output_are_french(line, told):
    assert told in mj(f"{line} --lang fr").text


def test_a_message_has_one_french_with_the_same_placeholders(french):
    for english, translations in french.items():
        (translation,) = translations
        assert translation, english
        assert placeholders(translation) == placeholders(english), english


@pytest.mark.parametrize(
    ("environment", "expected"),
    [
        ({}, "en"),
        ({"LANG": "fr_FR.UTF-8"}, "fr"),
        ({"LANG": "de_DE.UTF-8"}, "en"),
        ({"LANG": "fr_CA", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_GB", "LC_MESSAGES": "fr_BE"}, "fr"),
        ({"LANG": "de_DE", "LANGUAGE": "de:fr"}, "fr"),
        ({"LANG": "fr_FR", "MJ_LANG": "en"}, "en"),
        ({"LC_ALL": "C", "MJ_LANG": "fr"}, "fr"),
    ],
)
def test_the_environment_chooses(environment, expected):
    assert language.from_environment(environment) == expected


def test_the_option_wins(monkeypatch):
    monkeypatch.setenv("MJ_LANG", "fr")
    assert "poitrine" in mj("fall 7 -d 12,2,5,6").out
    assert "chest" in said("fall 7 -d 12,2,5,6", "en")


def test_french_has_its_plurals():
    assert "1 dégât :" in said("fall 2 -d 1,1", "fr")
    assert "2 dégâts :" in said("fall 2 -d 1,2", "fr")


def test_usage_errors_are_french_too():
    assert mj("poison 12 --lang fr").text == "mj : Il manque --con N : la CON de la victime."
