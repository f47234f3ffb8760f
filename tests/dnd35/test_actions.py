from fractions import Fraction

import pytest

from meneuse.rules import dice, dnd35
from support import refusal, result, said, value


@pytest.mark.parametrize(
    ("options", "bonus", "ac_change"),
    [("", 5, 0), ("--charge", 7, -2), ("--defensive", 1, 2), ("--charge --defensive", 3, 0)],
)
def test_an_attack_must_reach_the_ac(options, bonus, ac_change):
    line = f"dnd attack 5 --ac 17 {options}"
    hit = result(f"{line} -d {17 - bonus}")
    assert (hit["outcome"], hit["bonus"], hit["ac_change"]) == ("hit", bonus, ac_change)
    assert value(f"{line} -d {16 - bonus}") == "miss"


def test_a_one_misses_and_a_twenty_hits():
    assert value("dnd attack 30 --ac 10 -d 1") == "miss"
    assert value("dnd attack 0 --ac 40 -d 20,19") == "hit"
    assert value("dnd attack 5 --ac 15 -d 20,10") == "critical"


def test_aid_is_an_attack_on_ac_ten():
    assert result("dnd aid 3 -d 7") == {"outcome": "helped", "bonus": 3, "benefit": 2}
    assert result("dnd aid 3 -d 6") == {"outcome": "failed", "bonus": 3, "benefit": 0}
    assert value("dnd aid 12 -d 1") == "failed"


@pytest.mark.parametrize(("cause", "dc"), [("--damage 7", 20), ("--continuous 7", 16), ("--defensive", 18)])
def test_the_dc_of_concentration(cause, dc):
    line = f"dnd concentration 6 --level 3 {cause}"
    assert result(f"{line} -d {dc - 6}") == {"outcome": "kept", "bonus": 6, "dc": dc}
    assert value(f"{line} -d {dc - 7}") == "lost"


def test_a_check_has_no_sure_face():
    assert value("dnd concentration 14 --level 0 --defensive -d 1") == "kept"
    assert value("dnd concentration 0 --level 9 --defensive -d 20") == "lost"


@pytest.mark.parametrize(
    ("options", "penalties"),
    [("", [-6, -10]), ("--light", [-4, -8]), ("--feat", [-4, -4]), ("--light --feat", [-2, -2])],
)
def test_the_penalties_of_two_weapons(options, penalties):
    assert value(f"dnd two-weapons {options}") == penalties


def test_only_a_creature_takes_a_direct_hit():
    assert result("dnd splash 2 --ac 15 -d 13")["direct_hit"] is True
    hit = result("dnd splash 2 --intersection -d 3")
    assert (hit["outcome"], hit["ac"], hit["direct_hit"]) == ("hit", 5, False)


def test_a_miss_scatters_a_square_for_each_increment():
    miss = result("dnd splash 2 --ac 15 --increments 3 -d 16,1")
    assert (miss["outcome"], miss["bonus"], miss["squares"], miss["metres"]) == ("scattered", -2, 3, 4.5)


def test_the_d8_goes_clockwise_from_the_thrower():
    directions = [dnd35.splash(dice.Given([1, face]), 0, 10).direction for face in range(1, 9)]
    assert directions == ["short", "short-left", "left", "long-left", "long", "long-right", "right", "short-right"]


@pytest.mark.parametrize(
    ("options", "metres"),
    [("9", 36), ("6 --heavy", 18), ("9 --feat", 45), ("6 --heavy --feat", 24), ("4,5 --heavy", 13.5)],
)
def test_how_far_a_run_goes(options, metres):
    run = result(f"dnd run --speed {options}")
    assert (run["metres"], run["squares"], run["keeps_dex"]) == (metres, metres / 1.5, "--feat" in options)


@pytest.mark.parametrize(
    ("options", "rounds", "stopped", "next_dc"),
    [
        ("--con 14 --rounds 13", 13, False, None),
        ("--con 14 --rounds 14", 14, False, 10),
        ("--con 14 --rounds 17 -d 8,9,10", 17, False, 13),
        ("--con 14 --rounds 17 -d 8,8", 15, True, None),
        ("--con 9 --rounds 10 -d 10", 9, True, None),
    ],
)
def test_each_round_past_constitution_takes_a_harder_check(options, rounds, stopped, next_dc):
    run = result(f"dnd run --speed 9 {options}")
    assert (run["rounds"], run["distance"], run["stopped"], run["next_dc"]) == (rounds, 36 * rounds, stopped, next_dc)


def test_a_winded_runner_rests_ten_rounds():
    assert "cannot run again for 10 rounds" in said("dnd run --speed 9 --con 10 --rounds 11 -d 1")


def test_the_odds_of_lasting():
    stopped = dice.odds(dnd35.run, 9, con=10, rounds=12).map(lambda run: run.stopped)
    assert stopped.probability(False) == Fraction(11, 20) * Fraction(10, 20)


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("concentration 6 --level 3", "--defensive"),
        ("concentration 6 --level 3 --damage 2 --defensive", "--defensive"),
        ("concentration 6 --level 10 --defensive", "--level"),
        ("splash 2", "--intersection"),
        ("splash 2 --ac 12 --intersection", "--intersection"),
        ("run --speed 0", "--speed"),
        ("run --speed 9 --rounds 3", "--con"),
    ],
)
def test_nonsense_is_refused(line, named):
    assert named in refusal(f"dnd {line}")


@pytest.mark.parametrize(("speed", "squares"), [("30ft", 24), ("80ft", 64), ("120ft", 96), ("24", 64), ("25", 66)])
def test_a_square_is_five_feet_or_a_metre_and_a_half(speed, squares):
    assert result(f"dnd run --speed {speed}")["squares"] == squares


def test_french_summaries_are_in_the_infinitive():
    assert "Repousser un adversaire." in said("dnd --help", "fr")
