from fractions import Fraction
from itertools import product

import pytest

from meneuse.rules import dice, dnd35
from support import result, said, value

OPPOSED = ["bull-rush", "trip", "disarm", "sunder", "feint", "overrun"]
SIZED = ["bull-rush", "trip", "disarm", "sunder", "overrun"]
TOPPLING = ["bull-rush", "trip", "overrun"]
WINS = dict(zip(OPPOSED, ["pushed", "tripped", "disarmed", "damaged", "fooled", "knocked-down"], strict=True))
SIZES = ["fine", "diminutive", "tiny", "small", "medium", "large", "huge", "gargantuan", "colossal"]


def bonuses(line):
    found = result(f"dnd {line} -d ...")
    return found["bonus"], found["vs"]["bonus"]


@pytest.mark.parametrize("command", OPPOSED)
def test_a_tie_goes_to_the_higher_bonus(command):
    assert value(f"dnd {command} 3 --vs 1 -d 10,12") == WINS[command]
    assert value(f"dnd {command} 1 --vs 3 -d 12,10,...") != WINS[command]


@pytest.mark.parametrize("command", OPPOSED)
def test_a_tie_between_equal_bonuses_is_rerolled(command):
    assert value(f"dnd {command} 2 --vs 2 -d 10,10,4,4,6,5") == WINS[command]


def test_a_tie_compares_the_whole_bonuses():
    assert value("dnd trip 0 --vs 3 --size large -d 9,10") == "tripped"


def test_an_opposed_roll_has_no_sure_face():
    assert value("dnd disarm 30 --vs 0 -d 1,20") == "disarmed"


@pytest.mark.parametrize("lead", [-25, -3, 0, 1, 7, 19])
def test_the_odds_are_those_of_every_pair_of_faces(lead):
    margins = [ours + lead - theirs for ours, theirs in product(range(1, 21), repeat=2)]
    decided = [margin or lead for margin in margins if margin or lead]
    expected = Fraction(sum(margin > 0 for margin in decided), len(decided))
    assert dice.odds(dnd35.trip, lead, 0).map(lambda trip: trip.value).probability("tripped") == expected


@pytest.mark.parametrize("command", SIZED)
def test_each_size_from_medium_is_worth_four(command):
    found = [bonuses(f"{command} 0 --vs 1 --size {size} --vs-size {size}") for size in SIZES]
    assert found == [(bonus, bonus + 1) for bonus in range(-16, 17, 4)]


@pytest.mark.parametrize("command", SIZED)
def test_an_improved_feat_adds_four(command):
    assert bonuses(f"{command} 3 --vs 1 --improved") == (7, 1)


@pytest.mark.parametrize("command", TOPPLING)
def test_stability_adds_four(command):
    assert bonuses(f"{command} 3 --vs 1 --stable") == (3, 5)


@pytest.mark.parametrize("command", TOPPLING)
def test_the_target_may_be_one_size_larger_but_not_two(command):
    assert value(f"dnd {command} 3 --vs 1 --size small -d 20,1") == WINS[command]
    assert value(f"dnd {command} 3 --vs 1 --size small --vs-size large") == "impossible"


@pytest.mark.parametrize(
    ("command", "plain", "improved"),
    [
        ("bull-rush", True, False),
        ("trip", True, False),
        ("disarm", True, False),
        ("sunder", True, False),
        ("feint", False, False),
        ("overrun", True, True),
    ],
)
def test_who_provokes(command, plain, improved):
    for options, provokes in (("", plain), ("--improved", improved)):
        line = f"dnd {command} 3 --vs 1 {options} -d 10,10"
        assert result(line)["provokes"] is provokes
        assert f"provokes {'an' if provokes else 'no'} attack of opportunity" in said(line)


def test_it_can_all_be_typed_in_french():
    assert bonuses("croc-en-jambe 3 --contre 1 --taille très grande --vs-taille P --science") == (15, -3)
