from fractions import Fraction

import pytest

from meneuse.rules import dice, pathfinder
from support import answer, refusal, result, said

CAST = "pf cast 3 --bonus 7"


@pytest.mark.parametrize(
    ("options", "outcome", "dc"),
    [
        ("--while entangled -d 11", "cast", 18),
        ("--while entangled -d 10", "lost", 18),
        ("--while entangled,shaken -d 11", "cast", 18),
        ("--while entangled,energy-drained -d 11", "lost", 18),
        ("--while grappled --cmb 8 -d 13", "lost", 21),
        ("--while grappled --cmb 20 -d 20", "lost", 33),
        ("--while grappled,entangled --cmb 8 -d 14,11", "cast", 21),
        ("--while grappled,entangled --cmb 8 -d 14,10", "lost", 21),
        ("--while pinned --cmb 8", "impossible", None),
        ("--while pinned --components vm", "impossible", None),
        ("--while pinned --cmb 8 --components v -d 14", "cast", 21),
        ("--while deafened -d 20", "lost", None),
        ("--while deafened -d 21", "cast", None),
        ("--while deafened --components somatic", "cast", None),
        ("--while paralyzed", "impossible", None),
        ("--while paralyzed --components none", "cast", None),
        ("--while helpless", "impossible", None),
        ("--while stunned --components none", "impossible", None),
        ("--while nauseated", "impossible", None),
        ("--while nauseated --benefit nauseated -d 21", "cast", None),
        ("--while nauseated,dazed --benefit nauseated", "impossible", None),
        ("--while shaken --benefit shaken", "cast", None),
        ("--benefit poisoned -d 20", "lost", None),
    ],
)
def test_outcomes(options, outcome, dc):
    found = result(f"{CAST} {options}")
    assert (found["outcome"], found["dc"]) == (outcome, dc)


def test_a_benefits_risk_is_rolled_last():
    rolls = answer(f"{CAST} --while entangled,deafened --arcane-failure 10 --benefit entangled -d 11,21,11,21")["rolls"]
    assert [roll["for"] for roll in rolls] == ["concentration", "verbal-failure", "arcane-failure", "benefit-risk"]


def test_a_deaf_caster_runs_both_risks():
    odds = dice.odds(pathfinder.cast, 3, 7, conditions=["deafened"], benefits=["deafened"])
    assert odds.map(lambda casting: casting.value).probability("lost") == Fraction(9, 25)


@pytest.mark.parametrize(
    ("options", "ends"), [("-d 11,21", ["entangled"]), ("-d 11,20", []), ("--anchored -d 11,21", [])]
)
def test_a_force_spell_frees_a_caster_who_is_not_anchored(options, ends):
    assert result(f"{CAST} --while entangled --benefit entangled {options}")["ends"] == ends


def test_a_disabled_caster_pays_for_the_effort():
    text = said(f"{CAST} --while disabled --benefit disabled")
    assert "+2 caster levels" in text
    assert "loses 1 hp" in text


@pytest.mark.parametrize(
    "options",
    [
        "--while grappled",
        "--while entangled --cmb 3",
        "--while frightened --benefit shaken",
        "--components none,v",
        "--anchored",
    ],
)
def test_nonsense_is_refused(options):
    assert refusal(f"{CAST} {options}")


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ("--while nauseated --benefit nauseated -d 21", "The nausea ends"),
        ("--while entangled --benefit entangled -d 20,21", "frees it"),
        ("--while entangled --benefit entangled --anchored -d 20,21", "lets it move again, but it stays entangled"),
    ],
)
def test_a_benefit_gained_is_told_as_settled(options, told):
    text = said(f"pf cast 3 --bonus 7 {options}")
    assert told in text
    assert "If anchored" not in text
