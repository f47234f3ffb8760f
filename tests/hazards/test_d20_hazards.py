"""Falls, drowning, fire and chases, in both d20 games."""

from fractions import Fraction
from pathlib import Path

import pytest

from meneuse.rules import dice, dnd35, pathfinder
from support import answer, play, refusal, result, value, write_sheets

BOTH = pytest.mark.parametrize("group", ["pf", "dnd"])


def chances(line):
    return {one["value"]: Fraction(one["exact"]) for one in answer(f"{line} --odds")["odds"]["value"]["outcomes"]}


@BOTH
@pytest.mark.parametrize(
    ("line", "lethal", "nonlethal"),
    [
        ("9ft", 0, 0),
        ("2,9m", 0, 0),
        ("3m -d 4", 4, 0),
        ("29 ft -d 1,2", 3, 0),
        ("30ft --jump -d 1,2,3", 5, 1),
        ("30ft --soft -d 1,2,3", 5, 1),
        ("30ft --jump --soft -d 1,2,3", 3, 3),
        ("30ft --check 5 -d 10,2,3", 3, 2),
        ("30ft --check 5 -d 9,1,2,3", 5, 1),
        ("30ft --check 14 --soft -d 1,2,3", 0, 5),
        ("10ft --check -6 -d 20,6", 0, 6),
        ("20ft --water", 0, 0),
        ("30ft --water -d 3", 0, 3),
        ("50ft --water -d 3,3,6", 6, 6),
        ("1km -d t120", 120, 0),
    ],
)
def test_a_fall(group, line, lethal, nonlethal):
    prone = group == "pf" and lethal > 0
    assert result(f"{group} fall {line}") == {"lethal": lethal, "nonlethal": nonlethal, "prone": prone}


@BOTH
def test_a_fall_needs_its_unit_and_water_goes_alone(group):
    assert "30ft or 30m" in refusal(f"{group} fall 30")
    assert "--water does not go with" in refusal(f"{group} fall 30ft --water --check 0")


def test_each_game_has_its_own_table_in_the_library_too():
    Path("mj-tables/dnd35").mkdir(parents=True)
    Path("mj-tables/dnd35/fall.toml").write_text('die = "1d8"')
    assert [answer(f"{group} fall 3m")["rolls"][0]["dice"] for group in ("pf", "dnd")] == ["1d6", "1d8"]
    assert [game.fall(dice.Given([4]), 10).prone for game in (pathfinder, dnd35)] == [True, False]


@BOTH
@pytest.mark.parametrize(
    ("line", "failed", "state"),
    [
        ("--con 10 -d 10,10", 22, "unconscious"),
        ("--con 15 --active -d 7", 16, "unconscious"),
        ("--con 30 -d 1,1,1", 63, "unconscious"),
        ("--con 10 --rounds 21 -d 10", None, "holding"),
        ("--con 10 --rounds 22 -d 9", 21, "dying"),
        ("--con 10 --rounds 99 -d 9", 21, "dead"),
        ("--con 10 --from 32 -d 20", 32, "unconscious"),
    ],
)
def test_drowning(group, line, failed, state):
    found = result(f"{group} drown {line}")
    assert (found["failed_round"], found["dead_round"], found["state"]) == (failed, failed and failed + 2, state)


def test_the_odds_of_drowning():
    odds = chances("pf drown --con 10")
    assert (odds[21], odds[22], max(odds), sum(odds.values())) == (Fraction(9, 20), Fraction(11, 40), 32, 1)


@BOTH
def test_fire_burns_until_a_save(group):
    assert result(f"{group} burn --reflex 4 -d 10,3,10,5,11") == {"damage": 8, "burning": False, "dead": False}
    assert result(f"{group} burn --reflex 30 --rounds 1 -d 1,2") == {"damage": 2, "burning": True, "dead": False}
    assert value(f"{group} burn --reflex 4 --smother -d 7") == value(f"{group} burn --reflex -9 -d 20") == 0


@BOTH
@pytest.mark.parametrize(
    ("line", "outcome"),
    [
        ("2 1 -d 10,11", "caught"),
        ("1 2 -d 11,10", "escaped"),
        ("1 1 --long -d 5,5,4,5", "escaped"),
        ("0 5 --pursuer-speed 40ft --quarry-speed 9m", "caught"),
        ("5 0 --pursuer-speed 30ft --quarry-speed 9m -d 1,20", "escaped"),
    ],
)
def test_a_chase(group, line, outcome):
    assert value(f"{group} chase {line}") == outcome


def test_the_odds_of_a_chase_and_its_speeds():
    assert chances("pf chase 1 1")["caught"] == Fraction(1, 2)
    assert chances("pf chase 1 0")["caught"] == Fraction(sum(a + 1 >= b for a in range(20) for b in range(20)), 400)
    assert "both --pursuer-speed and --quarry-speed" in refusal("pf chase 1 1 --quarry-speed 9m")


def test_a_chase_reads_the_sheets_speeds_under_their_conditions():
    write_sheets(
        'game = "pathfinder"\n[Ana]\ndex = 10\ncon = 18\nspeed = "30 ft."\n[Bo]\ndex = 12\ncon = 8\nspeed = "9 m"'
    )
    play("scene new", "scene add Ana,Bo")
    assert [value(f"chase --who ana --on bo -d 10,10{more}") for more in ("", " --long")] == ["escaped", "caught"]
    play("scene condition bo entangled")
    assert result("chase --who ana --on bo") == {"outcome": "caught", "by": "speed"}
