from contextlib import suppress

import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st

from meneuse.rules import LimitError, NotationError, RuleError, dice
from strategies import expressions


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("3d6+2", "1,2,3", 8),
        ("1D8 − 1", "8", 7),
        ("d%", "00", 100),
        ("d10", "0", 10),
        ("4dF", "-1,0,1,1", 1),
        ("0d6", "", 0),
        ("(1d4)d6", "2,3,4", 7),
        ("(1d2-1)d6", "1", 0),
        ("2+3*1d4", "4", 14),
        ("1d6x10", "3", 30),
        ("1d6×2", "3", 6),
        ("(1d4-4)/2", "1", -2),
        ("7/2*2", "", 6),
        ("-1d4+3", "4", -1),
        ("-d4", "4", -4),
        ("max(1,1d4-3)", "1", 1),
        ("min(1d6, 1d8, 3)", "5,4", 3),
        ("4d6kh3", "1,6,3,5", 14),
        ("4d6k3", "1,6,3,5", 14),
        ("4d6d1", "1,6,3,5", 14),
        ("4d6dh", "1,6,3,5", 9),
        ("2d20kl", "17,4", 4),
        ("2d6!", "6,2,6,1", 15),
        ("2d6e+3", "6,2,6,1", 18),
        ("1d6!>=5", "5,6,4", 15),
        ("2d6!kh1", "6,5,1", 7),
        ("2d6ro<3", "1,5,2", 7),
        ("2d6rolt3", "3,2,1", 4),
        ("1d6r1", "1,1,4", 4),
        ("3d6mi2", "1,1,6", 10),
        ("3d6ma5", "1,5,6", 11),
        ("5d10cs>=8", "8,7,10,1,9", 3),
        ("5d10csgt8", "8,7,10,1,9", 2),
        ("1d20+5>=15", "10", 1),
        ("1d20+5>15", "10", 0),
        ("1d20le10", "10", 1),
        ("1d5w", "6", 3),
        ("1d7w", "8", 4),
        ("1d7w", "7", 7),
        ("1d9w", "0", 5),
        ("1d11w", "12", 6),
    ],
)
def test_totals(text, faces, total):
    given_dice = dice.Given(faces)
    assert dice.parse(text).roll(given_dice).total == total
    given_dice.finish()


@pytest.mark.parametrize("label", ["dégâts", "de feu", "le dragon", "xp", "[bold]feu[/bold]", "épée longue"])
def test_words_after_an_expression_are_its_label(label):
    assert dice.parse(f"1d20+6 {label}").label == label


@pytest.mark.parametrize(
    ("text", "code", "position"),
    [
        ("", "missing-operand", 0),
        ("1d6+", "missing-operand", 4),
        ("2+1d0", "bad-sides", 2),
        ("1d1!", "endless-explosion", 0),
        ("1d6rr<7", "endless-reroll", 0),
        ("1+4d6kh5", "keeps-too-many", 2),
        ("1d6/(1-1)", "division-by-zero", 4),
        ("1d20 5", "missing-operator", 5),
        ("1d20 feu 1d6", "missing-operator", 9),
        ("4d6 kh3", "detached-trait", 4),
        ("1d6w", "bad-fold", 0),
        ("(1d6", "unclosed-bracket", 4),
        ("max(1)", "two-arguments", 5),
        ("4d6k3k2", "repeated-trait", 5),
    ],
)
def test_an_error_points_at_its_place(text, code, position):
    with pytest.raises(NotationError) as caught:
        dice.parse(text)
    assert (caught.value.code, caught.value.details["position"]) == (code, position)


@pytest.mark.parametrize(
    ("allowed", "refused"),
    [
        ("100000d6", "100001d6"),
        ("50000d6+50000d6", "50000d6+50001d6"),
        ("1000000", "1000001"),
        ("(" * 50 + "1" + ")" * 50, "(" * 51 + "1" + ")" * 51),
        ("1+" * 499 + "10", "1+" * 500 + "1"),
        ("1000000*1000000*9007", "1000000*1000000*9008"),
        ("40000d2r1", "100000d2r1"),
    ],
)
def test_each_limit_is_where_it_is_said_to_be(allowed, refused):
    assert dice.parse(allowed).roll(dice.Seeded(1)).total > 0
    with pytest.raises(LimitError):
        dice.parse(refused).roll(dice.Seeded(1))


@settings(max_examples=1500)
@given(st.text("0123456789dDFw%khlr!eomiacs<>=gt+-*/x(), ", max_size=14) | st.text(max_size=8))
def test_any_text_rolls_or_raises_our_own_error(text):
    with suppress(RuleError):
        assert isinstance(dice.parse(text).roll(dice.Seeded(1)).total, int)


@settings(max_examples=400)
@given(expressions(), st.integers(0, 99))
def test_printing_and_parsing_again_changes_nothing(text, seed):
    try:
        first = dice.parse(text)
        total = first.roll(dice.Seeded(seed)).total
    except RuleError:
        reject()
    second = dice.parse(str(first))
    assert (str(second), second.roll(dice.Seeded(seed)).total) == (str(first), total)
    assert first.least is None or first.least <= total
    assert first.greatest is None or total <= first.greatest
