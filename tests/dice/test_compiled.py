"""Totals that keep no record, against the same rolls made one by one."""

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from meneuse.rules import RuleError, dice
from strategies import expressions, groups

SEEDS = st.integers(0, 2**32)


def course(source, totals):
    """The totals up to any error, that error, and where the stream then stands."""
    seen = []
    try:
        for _ in range(12):
            seen.append(repr(next(totals)))
    except RuleError as error:
        seen.append((type(error), error.code, error.details))
    return seen, source._random()


def compare(text, seed):
    expression, quick, recorded = dice.parse(text), dice.Seeded(seed), dice.Seeded(seed)
    expected = course(recorded, iter(lambda: expression.roll(recorded).total, None))
    assert course(quick, quick.each_total(expression)) == expected
    assert quick.take() == []
    return expected[0][-1]


def readable(text):
    try:
        return bool(dice.parse(text))
    except RuleError:
        return False


def exact_arithmetic():
    def combine(parts):
        shapes = ["({})+({})", "({})-({})", "({})*({})", "({})/({})", "-({})/({})", "({}) >= ({})", "min({},{})"]
        shapes += ["{{{},{},1d3/2}}dh1", "round({})/({})", "(({})/({}))d2"]
        return st.builds(str.format, st.sampled_from(shapes), parts, parts)

    inner = st.recursive(
        st.sampled_from(["1d6/4", "(1d6-7)/1d5", "2dF", "3", "1d1000000*999999/7"]), combine, max_leaves=5
    )
    return st.builds("{}(({})*12)".format, st.sampled_from(["floor", "ceil", "round"]), inner)


def rolled_counts():
    counts = st.sampled_from(["1d4", "1d6-1", "1d20-2", "1d3!"])
    return st.builds(lambda count, group: f"({count}){group[1:]}", counts, groups())


def wide_dice():
    traits = ["ro<40", "r>150", "!>120", "a180", "mi50", "ma170", "kh2", "dh1", "cs>=90f<60"]
    return st.lists(st.sampled_from(traits), unique=True, max_size=3).map(lambda some: "3d200" + "".join(some))


@settings(max_examples=800)
@given(expressions() | groups(most_dice=40) | wide_dice() | rolled_counts() | exact_arithmetic(), SEEDS)
def test_totals_errors_and_the_stream_are_those_of_recorded_rolls(text, seed):
    assume(readable(text))
    compare(text, seed)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("1d6/(1d2-1)[it's {0}]+1d8", "zero-divisor"),
        ("floor(1d6/((1d2-1)/3))+1d8", "zero-divisor"),
        ("(1d4-3)d6+1d8", "negative-count"),
        ("(1d2*100000)d6", "too-many-dice"),
        ("(1d2+49999)d2+50000d2", "too-many-dice"),
        ("99990d6!", "too-many-dice"),
        ("99990d6a", "too-many-dice"),
        ("99990d6ro1", "too-many-dice"),
        ("9d1000000r<1000000", "too-many-dice"),
        ("1d1000000*1000000*1000000*1d6", "result-too-large"),
        ("-1d2*1000000*1000000*4000-1d2*1000000*1000000*4000", "result-too-large"),
        ("{1d2*1000000*1000000*4000,1d2*1000000*1000000*4000}kh2", "result-too-large"),
        ("floor(1d6*1000000*1000000/(1/1000000)/1d6)", "result-too-large"),
    ],
)
def test_a_roll_fails_where_a_recorded_one_does(text, code):
    assert compare(text, 1)[1] == code


@pytest.mark.parametrize(
    "text",
    [
        "100000d2",
        "(1d1+99998)d2",
        "1d20+5 adv",
        "2d4+4/18-20/x3 plus 1d6 fire and grab",
        "d%+1d1000000!",
        "+".join(["d2"] * 333),
        "*".join(["d1"] * 333),
        "floor(" + "+".join(["d6/d4"] * 160) + ")",
        "max(1," * 49 + "1d6" + ")" * 49,
        "(" * 49 + "1d2" + ")d2kh1" * 49,
        "1d6" + "".join(f"r{face}" for face in range(6, 250)),
    ],
    ids=lambda text: text[:20],
)
def test_the_edges_of_the_notation_are_rolled(text):
    assert isinstance(compare(text, 1), str)
