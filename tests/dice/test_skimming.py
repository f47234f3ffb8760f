"""The quick reader against the grammar."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from meneuse.rules import RuleError
from meneuse.rules.dice import notation
from meneuse.rules.dice.anatomy import parts
from meneuse.rules.dice.skimming import skim

DICE = st.sampled_from(["1d6", "d20", "1d20", "2d20", "4D6", "d%", "4dF", "1d7w", "0d6"])
TRAITS = st.sampled_from(
    [""] * 9
    + [
        "kh",
        "kl2",
        "dl1",
        "d1",
        "!",
        "e",
        "a9",
        "!>=5",
        "r1",
        "ro<3",
        "r",
        "mi2",
        "ma5",
        "cs>=4",
        "csge4f1",
        "x2",
        "kh9",
    ]
)
WORDS = st.sampled_from([""] * 24 + [" fire", " de Feu", "[fire]", " [É]", " adv", " dis", " plus", " kh", " df", " 2"])
OPERATORS = st.sampled_from(["+", " + ", "-", " - ", "*", "/", "/19-", ">=", " < ", "=", ",", " "])
TERMS = st.builds("{}{}{}{}".format, DICE, TRAITS, TRAITS, WORDS) | st.builds(
    "{}{}".format, st.sampled_from(["0", "1", "2", "20"]), WORDS
)


def combine(inner):
    around = [
        "({})",
        "({})d6kh1",
        "({}) fire",
        "ceil({})",
        "max({}, {})",
        "min({})",
        "{{{},{}}}kl1",
        "{{{},{}}}",
        "({}}}",
    ]
    return st.builds("{}{}{}".format, inner, OPERATORS, inner) | st.builds(
        str.format, st.sampled_from(around), inner, inner
    )


def shape(expression):
    return [(type(part), str(part), part.label, getattr(part, "exact", None)) for part in parts(expression)]


@settings(max_examples=1000)
@given(st.recursive(TERMS, combine, max_leaves=4))
def test_what_is_skimmed_is_what_the_grammar_reads(text):
    skimmed = None
    with suppress(RuleError):
        skimmed = skim(text)
    if skimmed:
        assert shape(skimmed) == shape(notation._read(text, False, []))


@pytest.mark.parametrize(
    "text",
    [
        "3d6-2",
        "2d6 + 1d4 + 3",
        "1d20+5 dis",
        "4d6ro<3!mi2ma9kh3cs>=4f1",
        "5d10a9csge8",
        "(1d4)d6*10",
        "ceil((4dF+d%)/2)/3",
        "max(1d7w, 2) >= {1d6,1d8,3}dl1",
        "1d8+3 slashing + 1d6 fire",
        "1d8[fire]+2 épée longue",
    ],
)
def test_usual_texts_are_skimmed(text):
    assert shape(skim(text)) == shape(notation._read(text, False, []))
