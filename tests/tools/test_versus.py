import json
from fractions import Fraction

import pytest
from jsonschema import Draft202012Validator

from meneuse.rules import dice
from meneuse.rules.versus import versus, versus_odds
from support import answer, mj, play, refusal, result, said, value


def chances(line):
    return {row["value"]: Fraction(row["exact"]) for row in answer(f"{line} --odds")["odds"]["value"]["outcomes"]}


@pytest.mark.parametrize(
    ("faces", "outcome", "status"), [("3,4,6", "win", 0), ("3,4,7", "tie", 1), ("3,4,8", "loss", 1)]
)
def test_our_dice_come_first_and_only_a_higher_total_succeeds(faces, outcome, status):
    done = mj(f"roll 2d6 --vs 1d12 -d {faces} -qe")
    assert (done.out, done.status) == (f"{outcome}\n", status)


def test_each_side_has_its_total_and_its_label():
    line = "roll 2d6 axe --contre 1d12 + 2 orc -d 3,4,8"
    sides = {"total": 7, "label": "axe", "vs_total": 10, "vs_label": "orc"}
    assert result(line) == {"outcome": "loss", "success": None, **sides}
    assert said(line) == "Loss: 7 axe against 10 orc roll 2d6 [3 + 4] = 7 opponent, 1d12+2 [8] + 2 = 10"
    assert said(line, "fr").startswith("Défaite : 7 axe contre 10 orc")


@pytest.mark.parametrize(
    ("line", "theirs"),
    [("2d6 --vs 1d12 - 2", 6), ("2d6 --vs 1d12 x 2", 16), ("2d6 --vs=1d12 +1 '(orc)'", 9), ("--vs 1d12 + 2 2d6", 10)],
)
def test_what_follows_the_opponent_never_joins_our_side(line, theirs):
    found = result(f"roll {line} -d 3,4,8")
    assert (found["total"], found["label"], found["vs_total"]) == (7, None, theirs)


def test_the_opponent_may_be_a_number():
    assert value("roll 2d6 --vs 7 -d 3,4") == "tie"


def test_a_difficulty_and_an_opponent_do_not_go_together():
    assert refusal("roll 2d6 --vs 1d12 --dc 7") == "--dc and --vs do not go together: keep one."


def test_a_roll_with_no_opponent_says_nothing_of_one():
    assert result("roll 2d6 -d 3,4") == {"total": 7, "success": None, "label": None}


def test_repetitions_give_outcomes_not_totals():
    assert mj("roll 1d6 --vs 7 --times 3 -q").out == "loss\n" * 3
    assert "loss 100.00%" in said("roll 1d6 --vs 7 --times 30")


def test_the_opponents_skills_are_those_of_the_target_or_else_our_own():
    play("scene new --game pf", "scene add Ana --hp 9 --skill spot=1", "scene add Bo --hp 9 --skill spot=5")
    assert result("roll 1d20 --vs 1d20 + spot --who ana --on bo -d 9,9")["vs_total"] == 14
    assert result("roll 1d20 --vs 1d20 + spot --who ana -d 9,9")["vs_total"] == 10
    assert refusal("roll 1d20 --on bo") == "--on needs --vs."


def test_two_d6_beat_a_d12_half_the_time():
    assert chances("roll 2d6 --vs 1d12") == {"win": Fraction(1, 2), "tie": Fraction(1, 12), "loss": Fraction(5, 12)}


@pytest.mark.parametrize("given", ["", "3", "3,4", "t9", "3,4,2", "3,4,2,1", "3,...", "3,4,2,1,1,..."])
@pytest.mark.parametrize(("ours", "theirs"), [("2d6", "2d4x2"), ("2d6-8", "1d4-1d4"), ("2d6+1d4e", "1d4e+5")])
def test_the_odds_are_those_of_trying_every_pair(ours, theirs, given):
    pairs = dice.odds(versus, ours, theirs, given=given).map(lambda one: one.outcome)
    assert versus_odds(ours, theirs, given=given) == pairs


def test_big_pools_tie_as_often_as_twice_the_dice_come_to_their_mean():
    tie = dice.parse("200d6").odds().probability(700)
    assert chances("roll 100d6 --vs 100d6") == {"win": (1 - tie) / 2, "tie": tie, "loss": (1 - tie) / 2}


def test_exploding_dice_say_what_was_left_out():
    odds = answer("roll 1d6e --vs 1d6e --odds")["odds"]["value"]
    assert 0 < odds["omitted"] < 1e-8
    assert [row["p"] for row in odds["outcomes"]] == pytest.approx([3 / 7, 1 / 7, 3 / 7], abs=1e-8)


@pytest.mark.parametrize("mode", ["--seed 1", "--odds"])
def test_the_schema_covers_an_opponent(mode):
    Draft202012Validator(json.loads(mj("schema roll").out)).validate(answer(f"roll 2d6 --vs 1d12 {mode}"))
