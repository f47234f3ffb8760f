"""The methods of exact odds against long multiplication, icepool and one another."""

from fractions import Fraction
from functools import reduce
from unittest.mock import patch

import icepool
import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st
from icepool import d

from meneuse.rules import LimitError, RuleError, dice
from meneuse.rules.dice.exact import expressions, kept_totals, polynomials, weights
from meneuse.rules.dice.traits import Keep
from strategies import expressions as any_expressions

GROUPS = st.tuples(st.integers(1, 25), st.integers(1, 9))


def long_product(*factors):
    def times(first, second):
        result = [0] * (len(first) + len(second) - 1)
        for i, a in enumerate(first):
            for j, b in enumerate(second):
                result[i + j] += a * b
        return result

    return reduce(times, factors)


def chances(die, last=float("inf")):
    return {total: die.probability(total) for total in die if total <= last and die.quantity(total)}


def listed(found):
    return {value: Fraction(weight, found.denominator) for value, weight in found.pairs()}


@given(st.lists(st.integers(0, 300), max_size=5), st.integers(1, 60))
def test_a_power_is_a_repeated_product(rest, exponent):
    assert polynomials.power([3, *rest], exponent) == long_product(*[[3, *rest]] * exponent)


@given(st.lists(GROUPS, min_size=2, max_size=3))
def test_fair_dice_add_up_as_by_long_multiplication(groups):
    odds = dice.parse("+".join(f"{count}d{sides}" for count, sides in groups)).odds()
    assert list(odds.weights) == long_product(*[[1] * sides for count, sides in groups for _ in range(count)])


@settings(max_examples=150)
@given(any_expressions(most_dice=3, leaves=3))
def test_steps_done_at_once_give_the_odds_of_steps_that_wait(text):
    try:
        expression = dice.parse(text)
        at_once = expression.odds()
        with patch.object(expressions, "_EAGER", -1):
            waited = expression.odds()
    except RuleError:
        reject()
    assert waited == at_once


@given(
    st.lists(st.dictionaries(st.integers(-4, 9), st.integers(1, 5), min_size=1, max_size=4), min_size=3, max_size=5),
    st.sampled_from(["kh", "kl", "dh", "dl"]),
    st.integers(1, 2),
)
def test_both_ways_to_keep_totals_equal_icepool(totals, how, count):
    keep, pool = Keep(how, count), icepool.Pool([icepool.Die(total) for total in totals])
    expected = chances((pool.highest if keep.highest else pool.lowest)(keep.of(len(totals))).sum())
    for method in (kept_totals.by_states, kept_totals.by_subsets):
        assert listed(method(keep, *[weights.from_mapping(total, sum(total.values())) for total in totals])) == expected


@pytest.mark.parametrize(
    ("text", "peer"),
    [
        ("(1d20)d12", lambda: d(20) @ d(12)),
        ("(3d12)dF", lambda: (3 @ d(12)) @ (d(3) - 2)),
        ("(1d40-1)d10cs>=8f1", lambda: (d(40) - 1) @ d(10).map(lambda face: (face >= 8) - (face == 1))),
        ("(1d15+9)d8r<3", lambda: (d(15) + 9) @ (d(6) + 2)),
        ("(5d10-20)/1d6", lambda: (5 @ d(10) - 20) // d(6)),
        ("(2d8-9)*2d4", lambda: (2 @ d(8) - 9) * (2 @ d(4))),
        ("round((3d6-9)/1d4)", lambda: icepool.map(lambda a, b: (2 * a + b) // (2 * b), 3 @ d(6) - 9, d(4))),
        ("floor((3d6-9)/4)", lambda: (3 @ d(6) - 9) // 4),
        ("ceil((3d6-9)/4)", lambda: -((9 - 3 @ d(6)) // 4)),
        ("round((3d6-9)/4)", lambda: (2 * (3 @ d(6) - 9) + 4) // 8),
        ("round((3d6-9)/3)", lambda: (2 * (3 @ d(6) - 9) + 3) // 6),
        ("ceil((1d6*10-25)/4)", lambda: -((25 - d(6) * 10) // 4)),
        ("round((1d6/2+1)/2)", lambda: (d(6) + 4) // 4),
        ("7d10kl4cs>=6f<3", lambda: d(10).map(lambda face: (face >= 6) - (face < 3)).lowest(7, 4)),
        ("40d6dl2", lambda: d(6).highest(40, 38)),
    ],
)
def test_rolled_counts_quotients_and_kept_dice_equal_icepool(text, peer):
    assert dict(dice.parse(text).odds().items()) == chances(peer())


@pytest.mark.parametrize("how", ["kh2", "kh3", "kl2", "kl3"])
@pytest.mark.parametrize(
    ("die", "peer"),
    [
        ("d4!", lambda depth: d(4).explode(depth=depth // 4)),
        ("d5!>=4mi3", lambda depth: d(5).explode([4, 5], depth=depth // 4).clip(3, None)),
        ("d4r1!2", lambda depth: icepool.Die([2, 3, 4]).explode([2], depth=depth // 2)),
    ],
)
def test_exploding_dice_are_kept_as_icepool_keeps_them(die, peer, how):
    odds = dice.parse(f"4{die}{how}").odds()
    last = min(odds.outcomes[-1], 40)
    expected = (icepool.Die.highest if how[1] == "h" else icepool.Die.lowest)(peer(last + 4), 4, int(how[2]))
    assert {total: chance for total, chance in odds.items() if total <= last} == chances(expected, last)
    assert 0 < odds.omitted < 1e-8


def test_the_best_of_a_hundred_exploding_dice_are_exact():
    odds = dice.parse("100d10ekh10").odds()
    # All show 1; or one shows 2; or else one shows 3, or two show 2.
    assert [odds.probability(total) * 10**100 for total in (10, 11, 12)] == [1, 100, 100 + 100 * 99 // 2]
    assert 0 < odds.omitted < 1e-8


def test_seven_thousand_dice_are_answered():
    odds = dice.parse("7000d6").odds()
    assert (len(odds), odds.weights[:3], sum(odds.weights)) == (35001, (1, 7000, 7000 * 7001 // 2), 6**7000)


@pytest.mark.parametrize("text", ["8000d6", "7000d6mi2", "1000d10ekh100", "d5000*d5000", "(1d1000)d1000"])
def test_odds_past_the_limit_are_refused(text):
    with pytest.raises(LimitError, match="odds-too-costly"):
        dice.parse(text).odds()


@pytest.mark.parametrize("text", ["1d2*524288*524288*16384+1", "{1d2*524288*524288*16384,1d2,1d2}kh2"])
def test_odds_with_a_total_past_the_limit_are_refused(text):
    with pytest.raises(LimitError, match="result-too-large"):
        dice.parse(text).odds()
