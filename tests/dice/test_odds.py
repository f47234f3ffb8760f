"""Every fast path against brute force on small expressions, and against icepool on larger ones."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import comb, prod

import icepool
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from icepool import d

from meneuse.rules import LimitError, MoreDiceNeeded, RuleError, dice, runequest
from meneuse.rules.dice.exact import kept_dice, polynomials
from meneuse.rules.roll import roll
from strategies import expressions, groups


def brute_force(expression, most_rolls=3000):
    """Roll it on every run of faces, the likeliest first. Gives the totals' chances, and the chance not explored."""
    chances, waiting = Counter(), [((), Fraction(1))]
    for place, (faces, chance) in enumerate(waiting):
        if place == most_rolls:
            return chances, sum(chance for _, chance in waiting[place:])
        try:
            chances[expression.roll(dice.Given(faces)).total] += chance
        except MoreDiceNeeded as needed:
            sides = dice.parse(needed.details["dice"])._faces
            waiting += [((*faces, face), chance / len(sides)) for face in sides]
    return chances, 0


def parsed(text):
    try:
        return dice.parse(text)
    except RuleError:
        assume(False)


@settings(max_examples=500)
@given(groups(endless=False, most_dice=3) | expressions(endless=False, most_dice=2, leaves=3))
def test_finite_odds_equal_brute_force(text):
    expression = parsed(text)
    try:
        expected, unexplored = brute_force(expression, 1000)
    except RuleError as error:
        with pytest.raises(RuleError, match=error.code):
            expression.odds()
    else:
        assume(not unexplored)
        assert dict(expression.odds().items()) == expected


@settings(max_examples=200)
@given(groups(most_dice=2) | expressions(most_dice=1, leaves=2))
def test_endless_odds_agree_with_brute_force_as_far_as_it_goes(text):
    expression = parsed(text)
    try:
        expected, unexplored = brute_force(expression, 600)
        odds = expression.odds()
    except RuleError:
        assume(False)
    assert 0 <= odds.omitted < 1e-8
    assert sum(abs(odds.probability(total) - expected[total]) for total in {*odds, *expected}) <= unexplored + 2e-8


@pytest.mark.parametrize(
    ("text", "peer"),
    [
        ("37d6", lambda: 37 @ d(6)),
        ("12d20kh5", lambda: d(20).highest(12, 5)),
        ("9d8dh2", lambda: d(8).lowest(9, 7)),
        ("9d10r1kl4", lambda: d(10).reroll([1], depth="inf").lowest(9, 4)),
        ("8d12rolt4mi3ma10kh5", lambda: d(12).reroll([1, 2, 3], depth=1).clip(3, 10).highest(8, 5)),
        ("20d9w-15dF", lambda: 20 @ icepool.Die([*range(1, 10), 5]) - 15 @ (d(3) - 2)),
        ("30d10csge8", lambda: 30 @ (d(10) >= 8).map({False: 0, True: 1})),
        ("7d6kh4cs5", lambda: d(6).pool(7).highest(4).keep_outcomes([5]).size()),
        ("7d6kl4csle2", lambda: d(6).pool(7).lowest(4).keep_outcomes([1, 2]).size()),
        ("(2d6)d8", lambda: (2 @ d(6)) @ d(8)),
        ("30d6+20d8-25d10", lambda: 30 @ d(6) + 20 @ d(8) - 25 @ d(10)),
        ("1d6*1000+2d6*10+1d4", lambda: d(6) * 1000 + (2 @ d(6)) * 10 + d(4)),
        ("max(5d6,3d10,1d30)/1d4", lambda: icepool.highest(5 @ d(6), 3 @ d(10), d(30)) // d(4)),
        ("5d10!csge12", lambda: 5 @ (d(10).explode(depth=3) >= 12).map({False: 0, True: 1})),
        ("4d6!ma15kh2", lambda: d(6).explode(depth=4).clip(None, 15).highest(4, 2)),
        ("9d10cs>=8f<3", lambda: 9 @ d(10).map(lambda face: (face >= 8) - (face < 3))),
        ("{1d4,1d6,1d8,1d10,1d12}kh3", lambda: icepool.Pool([d(4), d(6), d(8), d(10), d(12)]).highest(3).sum()),
        ("{3d6,3d6,3d6,3d6,3d6}dl1", lambda: (3 @ d(6)).highest(5, 4)),
        ("ceil(3d6/2+2d8/3)", lambda: -((-3 * (3 @ d(6)) - 2 * (2 @ d(8))) // 6)),
        ("8d6r2r4r6", lambda: 8 @ icepool.Die([1, 3, 5])),
        ("3d6akh1", lambda: d(6).highest(3, 1)),
        ("min(2d6!,1d20)", lambda: icepool.lowest(2 @ d(6).explode(depth=5), d(20))),
        ("max(0,10-1d6!)", lambda: icepool.highest(0, 10 - d(6).explode(depth=5))),
        ("1d6! >=200", lambda: (d(6).explode(depth=40) >= 200).map({False: 0, True: 1})),
    ],
)
def test_larger_odds_equal_icepool(text, peer):
    die = peer()
    assert dict(dice.parse(text).odds().items()) == {total: die.probability(total) for total in die}


@pytest.mark.parametrize(
    ("text", "peer"),
    [
        ("3d6!", lambda: 3 @ d(6).explode(depth=30)),
        ("2d10!>=8", lambda: 2 @ d(10).explode([8, 9, 10], depth=40)),
        ("3d6!kh2", lambda: d(6).explode(depth=30).highest(3, 2)),
        ("3d4!mi3", lambda: 3 @ d(4).explode(depth=45).clip(3, None)),
        ("1d6!+1d100", lambda: d(6).explode(depth=90) + d(100)),
    ],
)
def test_each_value_before_a_cut_is_exact(text, peer):
    odds, die = dice.parse(text).odds(), peer()
    assert 0 < odds.omitted < 1e-8
    assert dict(odds.items()) == {total: die.probability(total) for total in die if total <= odds.outcomes[-1]}


@given(*[st.lists(st.integers(0, 10**30), min_size=1, max_size=12)] * 2)
def test_all_ways_to_multiply_polynomials_agree(first, second):
    expected = [0] * (len(first) + len(second) - 1)
    for i, a in enumerate(first):
        for j, b in enumerate(second):
            expected[i + j] += a * b
    assume(any(first) and any(second))
    for multiply in (polynomials.by_rows, polynomials._by_packing, polynomials._by_decimals, polynomials.product):
        assert multiply(first, second) == expected


@given(st.lists(st.integers(0, 3), max_size=4), st.integers(2, 4), st.integers(0, 2), st.booleans())
def test_all_ways_to_keep_dice_agree(middle, kept, dropped, fair):
    die = [1] * (len(middle) + 2) if fair else [2, *middle, 1]
    expected = [0] * (kept * (len(die) - 1) + 1)
    for faces in product(range(len(die)), repeat=kept + dropped):
        expected[sum(sorted(faces)[dropped:])] += prod(die[face] for face in faces)
    methods = [kept_dice._of_any_dice, kept_dice._by_dropping, *[kept_dice._of_fair_dice] * fair]
    for method in (*methods, *[kept_dice._less_the_lowest] * (dropped == 1)):
        assert method(die, kept + dropped, kept) == expected


def test_steps_put_off_until_all_are_priced_give_the_same_odds():
    assert dice.parse("600d6+400d6-(1d2)d1").odds() == dice.parse("1000d6-1d2").odds()


def test_a_distribution_answers_in_fractions():
    odds = dice.parse("3d6").odds()
    assert (odds.probability(10), odds.probability(2), odds.mean) == (Fraction(1, 8), 0, Fraction(21, 2))
    assert (odds.at_least(17), odds.at_most(4)) == (Fraction(4, 216), Fraction(4, 216))
    assert [odds.quantile(0), odds.median, odds.quantile(0.51), odds.quantile(1)] == [3, 10, 11, 18]
    with pytest.raises(AttributeError):
        odds.mean = 3


def test_a_rule_gives_a_distribution_of_results():
    odds = dice.odds(runequest.poison, potency=10, con=10, doses=20).map(lambda result: result.damage)
    assert dict(odds.items()) == {100 + 5 * failed: Fraction(comb(20, failed), 2**20) for failed in range(21)}


@pytest.mark.parametrize(
    ("text", "faces", "rest"),
    [
        ("3d6", "4", "2d6+4"),
        ("2d6+1d8", "t9", "1d8+9"),
        ("(1d4)d6", "3,2", "2d6+2"),
        ("2d20kh1+1d4", "3,17", "1d4+17"),
        ("3d10csge8", "9,2", "1d10csge8+1"),
        ("1d6", "2,5,...", "2"),
    ],
)
def test_faces_given_are_fixed_and_the_rest_is_open(text, faces, rest):
    assert dice.odds(roll, dice.parse(text), given=faces).map(lambda rolled: rolled.total) == dice.parse(rest).odds()


@pytest.mark.parametrize("faces", ["", "5", "5,1", "5,1,2", "5,1,2,4", "5,1,2,4,4,4"])
def test_rolls_abreast_have_the_odds_of_rolling_them_in_order(faces):
    d6 = dice.Pool(1, 6)

    def first(source):
        return source.total(dice.Pool(1, 5), "")

    def then(source, begun):
        return max(-1, begun - source.total(d6, "") // 2)

    def in_order(source):
        return tuple(sorted([then(source, begun) for begun in [first(source) for _ in range(3)]]))

    assert dice.odds(lambda source: source.abreast(first, then, 3), given=faces) == dice.odds(in_order, given=faces)


def test_a_loop_that_cannot_end_is_refused():
    with pytest.raises(LimitError, match="no-end"):
        dice.odds(runequest.chase, 0, 0)


@given(expressions(), st.integers(0, 99))
def test_totals_alone_follow_the_same_stream(text, seed):
    expression, source = parsed(text), dice.Seeded(seed)
    try:
        expected = [expression.roll(source).total for _ in range(4)]
    except RuleError:
        assume(False)
    assert dice.Seeded(seed).totals(expression, 4) == expected


@settings(max_examples=150)
@given(
    st.sampled_from(["1d4", "2d4", "2d3", "3d4r2"]),
    st.sampled_from(["a", "a=1", "a=3"]),
    st.sampled_from(["", "mi2", "ma2"]),
    st.sampled_from(["", "kh1", "kl1", "kh2", "kl2", "dl1", "dh1"]),
    st.sampled_from(["", "cs>=3", "cs<3", "cs>=3f1", "cs2f>2"]),
)
def test_dice_that_add_dice_agree_with_brute_force_as_far_as_it_goes(group, again, bound, keep, count):
    expression = parsed(group + again + bound + keep + count)
    expected, unexplored = brute_force(expression, 600)
    odds = expression.odds()
    assert 0 <= odds.omitted < 1e-8
    assert all(-2e-8 <= odds.probability(total) - expected[total] <= unexplored for total in {*odds, *expected})


def test_dice_that_add_dice_have_exact_odds():
    assert dice.parse("1d10acs>=8").odds().probability(2) == Fraction(27, 1000)
    assert dice.parse("1d10acs>=8f1").odds().probability(0) == Fraction(6, 10) + Fraction(1, 100)
    # Two sixes come before the second die that stops in 1 − (5/6)² − 2 × (1/6) × (5/6)² of rolls.
    assert dice.parse("2d6akh2").odds().probability(12) == 1 - Fraction(25, 36) - Fraction(50, 216)
