"""Death as a state, the saves that a scene calls for, and the start of a fight."""

import shlex
from fractions import Fraction

import pytest

from d20_support import DUMMY, KNIGHT, stage
from support import answer, play, refusal, result, value


def status(name="ana"):
    return result(f"scene show {name}")["status"]


@pytest.mark.parametrize("game", ["pathfinder", "dnd35"])
@pytest.mark.parametrize("killing", ["energy-drained:4 --lasts 1h", "energy-drained:4 --lasts end", "dead"])
def test_the_dead_stay_dead_until_hit_points_are_set(game, killing):
    stage(game, Ana=KNIGHT, Bo=DUMMY)
    play(f"scene condition ana {killing}")
    for line in (
        "scene new --keep all",
        "scene rest 2d",
        "scene clear all",
        "scene heal ana 9",
        "scene set ana --ac 3",
    ):
        play(line)
        assert status() == "dead", line
    assert "scene set ana --hp" in refusal("scene clear ana dead")
    assert play("scene set ana --hp 5", "scene show ana")["hp"] == 5
    assert status() == "ok"


def test_hit_points_that_are_set_leave_negative_levels_just_short_of_killing():
    stage(Ana=KNIGHT)
    ana = play("scene condition ana energy-drained:6", "scene set ana --hp 5", "scene show ana")
    assert (ana["status"], ana["hp"], ana["applied"][0]["condition"]) == ("ok", 5, "energy-drained:3")


def owed_line(line):
    (owed,) = result(line)["owed"]
    return shlex.join(shlex.split(owed["line"])[1:])


@pytest.mark.parametrize("blow", ["attack giant ana -a -d 10,1", "scene hurt ana 50", "area 60 ana --dc 30 -a -d 2"])
@pytest.mark.parametrize(("face", "end"), [(9, "dead"), (10, "ok")])
def test_massive_damage_is_owed_until_it_is_rolled(blow, face, end):
    stage("dnd35", Ana=KNIGHT | {"hp": 90}, Giant=DUMMY | {"melee": "club +20 (1d4+60)"})
    play(blow, "scene next")
    play(f"{owed_line('scene next')} -d {face}")
    assert (status(), result("scene next")["owed"]) == (end, [])


def test_small_blows_do_not_add_up_to_massive_damage():
    stage("dnd35", Ana=KNIGHT | {"hp": 90}, Giant=DUMMY | {"melee": "club +20/+20 (1d4+30)"})
    assert play("attack giant ana --full -a -d 10,1,10,1", "scene show ana")["saves_owed"] == []
    assert "owes no such save" in refusal("dnd save fortitude --against massive-damage --dc 15 --who ana -a")


def test_each_negative_level_has_its_save_after_a_day():
    stage(Ana=KNIGHT)
    assert play("scene condition ana energy-drained:2", "scene wait 23h")["owed"] == []
    line = owed_line("scene wait 1h").replace("--dc N", "--dc 15")
    ana = play(f"{line} -d 20", f"{line} -d 1", "scene show ana")
    assert ([one["condition"] for one in ana["applied"]], ana["saves_owed"]) == (["energy-drained:1"], [])


def test_rest_eases_exhaustion_and_leaves_what_a_running_poison_took():
    stage(Ana=KNIGHT)
    play("scene condition ana exhausted", "pf poison --dc 30 --effect '2d6 hp' --frequency daily --who ana -a -d 2,1,1")
    assert play("scene rest 1h", "scene show ana")["conditions"] == ["fatigued"]
    ana = play("scene hurt ana 1", "scene rest 8h", "scene show ana")
    assert (ana["conditions"], ana["hp"]) == ([], 28)


def test_the_unconscious_hold_no_breath_in_pathfinder():
    lines = (f"{game} drown --con 10 --unconscious -d 2" for game in ("pf", "dnd"))
    assert [(made["failed_round"], made["dead_round"]) for made in map(result, lines)] == [(1, 2), (21, 23)]


@pytest.mark.parametrize(
    ("dice", "total"),
    [("1d20+fortitude", 11), ("1d20+str", 10), ("1d20+bab+str", 14), ("1d8+str", 12), ("1d20+perception", 7)],
)
def test_a_d20_roll_by_name_counts_conditions_once(dice, total):
    stage(Ana=KNIGHT | {"skills": {"perception": 3}, "wis": 10})
    play("scene condition ana shaken sickened", "scene hurt ana 4 --ability wis")
    assert value(f"roll {dice} --who ana -d {8 if 'd8' in dice else 10}") == total


def test_everyone_is_flat_footed_until_their_first_turn():
    stage(Ana=KNIGHT, Bo=KNIGHT, Wary=KNIGHT | {"flat_footed": 19})

    def armor_classes():
        return [one["ac"]["melee"] for one in result("scene show")["cast"]]

    assert armor_classes() == [19, 19, 19]
    play("scene init -d 20,10,1")
    assert (armor_classes(), result("scene show bo")["applied"]) == ([19, 16, 19], [])
    play("scene next")
    assert armor_classes() == [19, 19, 19]


def test_the_odds_of_a_duel_count_the_first_blow_on_the_flat_footed():
    """Each falls to one hit, which is one in two, but nine in ten on someone flat-footed."""
    frail = {"hp": 1, "con": 10, "ac": 11, "flat_footed": 3, "melee": "club +0 (1d4+20)"}
    stage(Ana=frail, Bo=frail)

    def wins(first):
        outcomes = answer(f"fight ana vs bo --first {first} --odds")["odds"]["value"]["outcomes"]
        return next(Fraction(one["exact"]) for one in outcomes if one["value"] == "win")

    assert (wins("ana"), wins("bo")) == (Fraction(14, 15), Fraction(1, 15))
    play("scene next", "scene next")
    assert wins("ana") == Fraction(2, 3)
