from contextlib import suppress

import pytest
from hypothesis import assume, given, reject, settings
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
        ("1d8[slashing]+1d6[fire]+7", "3,4", 14),
        ("1d8+3 slashing + 1d6 fire", "3,4", 10),
        ("(1d8 [a][b] + 1 cold) x 2", "3", 8),
        ("2d6 plus 1d6", "1,2,3", 6),
        ("1d3+1, plus 1d6 feu et 1d4 froid", "1,2,3", 7),
        ("1d20+5 gobelin-2", "3", 8),
        ("1d20 attack >= 15", "15", 1),
        ("1d20+5 adv", "3,17", 22),
        ("1d20 avantage + 5 épée", "3,17", 22),
        ("1d20adv+1d4[bless]", "3,17,2", 19),
        ("1d20+5 DÉSAVANTAGE", "3,17", 8),
        ("1d20+5 adversaire", "3", 8),
        ("{1d20,2d10}kh1", "12,9,5", 14),
        ("{1d6,1d8,4}dl1", "6,2", 10),
        ("{1d6,1d8}", "6,2", 8),
        ("{1d6,1d8,4}cs>=4", "6,2", 2),
        ("floor(1d6/2+1d6/2)", "3,3", 3),
        ("ceil(1d6/2)", "3", 2),
        ("round(1d6/4)", "2", 1),
        ("round(-1d6/2)", "3", -1),
        ("ceil(1/2*1d6)+7/2", "3", 5),
        ("ceil((3/2)d6/4)", "5", 2),
        ("2d10acs>=8", "10,3,9", 2),
        ("2d10a9csge8", "9,3,10,2", 2),
        ("2d6akh1", "6,2,4", 6),
        ("2d6adl1", "6,2,4", 10),
        ("1d6ami3", "6,1", 9),
        ("3d10cs>=8f1", "9,1,1", -1),
        ("3d10cs>=8df<3", "9,8,2", 1),
        ("2d6!!", "6,2,3", 11),
        ("1d6x", "6,2", 8),
        ("1d6x+2", "6,2", 10),
        ("1d6x2", "6", 12),
        ("4d6min2max5", "1,1,3,6", 12),
        ("2d6r", "1,4,1,5", 9),
        ("2d6r1r2", "2,4,1,5", 9),
        ("1d6r2r4r6", "2,4,6,3", 3),
        ("[[1d20+5]]", "3", 8),
        ("[[1d2]]d6", "2,3,4", 7),
        ("/r 1d20+5", "3", 8),
        ("!roll 1d20", "3", 3),
        ("1d8+4/19-20", "2", 6),
        ("1d12+3/×3", "2", 5),
        ("2d4+4/18–20/x3 plus 1d6 fire and grab", "1,2,3", 10),
        ("1d6/20/x3", "2", 2),
        ("1d6+2 plus poison/19-20", "2", 4),
        ("1d6 plus 2 bleed", "2", 2),
        ("1d8+4/2", "2", 4),
        ("1d8+40/20", "2", 4),
        ("100/10-20", "", -10),
        ("100/1d4", "3", 33),
    ],
)
def test_totals(text, faces, total):
    given_dice = dice.Given(faces)
    assert dice.parse(text).roll(given_dice).total == total
    given_dice.finish()


@pytest.mark.parametrize(
    ("text", "spelt"),
    [
        ("3d6-2", "3d6-2"),
        ("2d6 + 1d4 + 3", "2d6+1d4+3"),
        ("1d20+5 dis", "2d20kl1+5"),
        ("4d6ro<3!mi2ma9kh3cs>=4f1", "4d6ro<3!mi2ma9kh3cs>=4f1"),
        ("5d10a9csge8", "5d10a>=9cs>=8"),
        ("(1d4)d6*10", "(1d4)d6*10"),
        ("ceil((4dF+d%)/2)/3", "ceil((4dF+1d100)/2)/3"),
        ("max(1d7w, 2) >= {1d6,1d8,3}dl1", "max(1d7w,2)>={1d6,1d8,3}dl1"),
        ("1d8+3 slashing + 1d6 fire", "1d8+3[slashing]+1d6[fire]"),
        ("1d8[fire]+2 épée longue", "1d8[fire]+2 épée longue"),
    ],
)
def test_an_expression_has_one_spelling(text, spelt):
    assert str(dice.parse(text)) == spelt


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
        ("1d20 feu+1d6", "missing-operator", 5),
        ("1d20 # with +1", "missing-operator", 12),
        ("2d6 and 1d6", "missing-operator", 8),
        ("4d6 min2", "detached-trait", 4),
        ("4d6 drop lowest", "detached-trait", 4),
        ("2d6 adv", "no-lone-d20", 4),
        ("1d20+1d20 dis", "no-lone-d20", 10),
        ("3#1d20", "repeats", 0),
        ("1/2d8", "fraction-of-dice", 0),
        ("2+3/4x2d6", "fraction-of-dice", 2),
        ("1d8*1.5", "decimal", 5),
        ("{4d6}kh1", "bad-group", 5),
        ("{1d6,1d8}kh3", "keeps-too-many", 9),
        ("5d10f1", "failures-alone", 0),
        ("1d6!p", "unexpected", 4),
        ("1d6 plus 1d4 Cha damage", "not-hit-points", 9),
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
@given(st.text("0123456789dDFw%khlr!eomiacsnf<>=gt+-*/x(){}[]#, ", max_size=14) | st.text(max_size=8))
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


@pytest.mark.parametrize("text", ["1d8/19-(20)", "1/(2d8)", "1d8/(20)/x3", "5d10a >=8", "1d6a=3", "(1d6 plus 2)*2"])
def test_no_expression_is_printed_as_another(text):
    first = dice.parse(text)
    assert dice.parse(str(first)).odds() == first.odds()


WORDS = st.sampled_from(["feu", "de", "xp", "gobelin-2", "#", "[a b]", "[+2]", "and", "plus", "et", "(x)", "é,"])
NOTES = st.builds(lambda words, gap: gap + " ".join(words), st.lists(WORDS, max_size=3), st.sampled_from(["", " "]))
TERMS = st.sampled_from(["1d1", "3d1", "d1", "20d1", "2", "30"])


@settings(max_examples=1500)
@given(
    TERMS,
    st.lists(st.tuples(NOTES, st.sampled_from([" + ", " +", " - ", " plus ", " ", "+"]), TERMS), max_size=3),
    NOTES,
)
def test_no_label_swallows_dice_or_a_term_of_the_sum(first, others, last):
    def worth(term):
        return int(term.partition("d")[0] or 1)

    # A bare number is text within a word, and in a rider.
    assume(all("d" in term or len(joint) > 1 for _, joint, term in others))
    text = first + "".join(map("".join, others)) + " " + last
    with suppress(NotationError):
        total = dice.parse(text).roll(dice.Seeded(1)).total
        assert total == worth(first) + sum(worth(term) * (-1 if "-" in joint else 1) for _, joint, term in others)


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("1d8[fire]", "[fire]"),
        ("1d8 slashing + 1d6 fire", None),
        ("1d20[base]+5[str] attack", "attack"),
        ("1d20+5 adv attack", "attack"),
        ("1d6/19-20 plus 1d6 fire and grab", "and grab"),
    ],
)
def test_the_note_of_one_term_among_several_is_no_label(text, label):
    assert dice.parse(text).label == label
