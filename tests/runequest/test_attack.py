from fractions import Fraction

import pytest

from meneuse.rules import dice, runequest
from support import refusal, result, said, value

SWORD = "rq attack 60 --damage 1d8+1 --bonus 1d4"


@pytest.mark.parametrize(
    ("line", "chance"),
    [
        ("75 --aim head", 38),
        ("70 +10 --aim tête", 45),
        ("90 --ride 60", 60),
        ("50 --ride 60", 50),
        ("80 --darkness 75", 5),
        ("70 --earlier-tries 2", 30),
        ("40 --target-prone --target-helpless", 80),
        ("70 +10 --prone", 40),
        ("90 --ride 60 --prone", 30),
        ("80 --target-moving --target-evading", 20),
        ("90 +10 --ride 70 --aim head --target-prone --target-moving --melee 3", 15),
    ],
)
def test_the_chance_is_built_in_order(line, chance):
    assert result(f"rq attack {line}")["chance"] == chance


@pytest.mark.parametrize(
    ("line", "ours", "theirs"),
    [
        ("120 --vs 75", 100, 55),
        ("75 --vs 120", 55, 100),
        ("90 +30 --vs 75", 120, 75),
        ("105 +30 --vs 75", 130, 70),
        ("125 --vs 75 --share 13", 100, 62),
        ("120 --ride 90 --vs 75", 90, 75),
    ],
)
def test_only_a_natural_excess_comes_off_the_defence(line, ours, theirs):
    found = result(f"rq attack {line}")
    assert (found["chance"], found["vs"]["chance"]) == (ours, theirs)


def test_damage_needs_to_know_what_the_defence_is():
    assert "--parry" in refusal(f"{SWORD} --vs 50 -d 50,20,12,5,2")


@pytest.mark.parametrize(
    ("face", "level"),
    [(1, "critical"), (4, "special"), (5, "success"), (21, "stray"), (80, "stray"), (81, "failure"), (97, "fumble")],
)
def test_a_shot_into_a_melee_strays_between_the_two_chances(face, level):
    assert value(f"rq attack 80 --melee 4 -d {face},...") == level


@pytest.mark.parametrize("victim", [1, 3])
def test_a_stray_shot_meets_the_armour_and_cover_given_whoever_it_hits(victim):
    shot = "rq attack 80 --melee 4 --damage 1d6 --armor 3"
    found = result(f"{shot} -d 50,{victim},12,5")
    assert (found["victim"], found["damage"]) == (victim, 2)
    assert result(f"{shot} --exposed head -d 50,{victim},12")["covered"]
    assert result(f"{shot} --aim head -d 30,{victim},5")["location"] == "head"
    assert ("Correct the result" in said(f"{shot} -d 50,{victim},12,5")) == (victim != 1)


def test_a_blow_aimed_at_a_hidden_location_strikes_the_cover_unless_critical():
    line = f"{SWORD} --aim chest --exposed head"
    found = result(f"{line} -d 30")
    assert (found["location"], found["covered"], found["damage"]) == ("chest", True, 0)
    assert "chest, behind cover" in said(f"{line} -d 30")
    found = result(f"{line} -d 1,12,19")
    assert (found["location"], found["covered"], found["damage"]) == ("head", False, 22)


def test_only_a_critical_finds_a_location_that_the_die_cannot_reach():
    line = "rq attack 60 --prone --exposed head"
    assert result(f"{line} -d 30,10")["covered"]
    assert result(f"{line} -d 1,10,12,20")["location"] == "head"
    assert "1D20" in said(f"{line} -d 1,10,20")
    odds = dice.odds(runequest.attack, 60, stance="prone", exposed=["head"])
    assert odds.map(lambda hit: hit.location == "head").probability(True) == Fraction(2, 100)


@pytest.mark.parametrize(("option", "chance"), [("--aim head", 40), ("--prone", 50)])
def test_the_excess_counts_among_the_modifiers_and_may_be_kept(option, chance):
    line = f"rq attack 120 --vs 75 {option} -d 90,90"
    assert result(line)["chance"] == chance
    assert "leave out --vs" in said(line)


def test_an_excess_that_ride_has_capped_is_not_mentioned():
    assert "excess" not in said("rq attack 120 --ride 90 --vs 75 --target-moving -d 90,90")


def test_armour_that_stops_everything_shows_no_damage():
    assert "= −14 → 0" in said(f"{SWORD} --armor 20 -d 30,12,4,1")


def test_cover_takes_a_hit_on_a_hidden_location():
    found = result(f"{SWORD} --exposed head -d 50,5")
    assert (found["covered"], found["damage"]) == (True, 0)


def test_a_critical_rerolls_until_it_finds_an_exposed_location():
    assert result("rq attack 60 --exposed head -d 1,5,12,19")["location"] == "head"
    odds = dice.odds(runequest.attack, 60, exposed=["head"])
    assert odds.map(lambda hit: hit.location == "head").probability(True) == Fraction(3, 100) + Fraction(57, 1000)


@pytest.mark.parametrize(
    ("options", "damage"),
    [
        ("--armor 3 -d 50,12,5,2", 5),
        ("--armor 30 -d 50,12,5,2", 0),
        ("-d 61", 0),
        ("--armor 3 -d 10,12,5,3,2", 9),
        ("--kind crush -d 10,12,5,2", 12),
        ("--armor 3 -d 1,12", 22),
        ("--kind crush -d 1,12", 17),
        ("--prone -d 30,10,5", 6),
        ("--prone --natural -d 30,10,5,2", 8),
        ("--natural -d 50,12,5,2", 8),
        ("--mount-bonus 2d6 -d 50,12,5,6,6", 18),
        ("--aim head -d 30,5,2", 8),
    ],
)
def test_damage(options, damage):
    assert result(f"{SWORD} {options}")["damage"] == damage


def test_a_damage_penalty_has_exact_odds():
    odds = dice.odds(runequest.attack, 60, damage=dice.parse("1d4"), bonus=dice.parse("-1d4"), given=[50])
    assert odds.map(lambda hit: hit.damage).probability(0) == Fraction(10, 16)


@pytest.mark.parametrize(("option", "place"), [("", "abdomen"), ("--prone", "abdomen"), ("--above", "head")])
def test_the_attackers_stance_picks_the_location_die(option, place):
    assert value(f"rq location {option} -d 10") == place
    assert result(f"rq attack 60 {option} -d 20,10")["location"] == place


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--damage 1d6!", "do not explode"),
        ("--armor 2", "needs --damage"),
    ],
)
def test_nonsense_is_refused(options, message):
    assert message in refusal(f"rq attack 60 {options}")
