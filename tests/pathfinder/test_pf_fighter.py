import pytest

from d20_support import DUMMY, KNIGHT, stage
from support import answer, play, refusal, result, said, value

BONES = {"hp": 6, "hd": 1, "ac": 14, "type": "undead", "dr": "5/bludgeoning", "immune": ["cold"], "reflex": 1}


def test_the_undead_are_destroyed_at_0_and_take_no_nonlethal_damage_or_poison():
    stage(Bones=BONES)
    assert refusal("scene hurt bones 3 --nonlethal") == "Bones is immune to nonlethal damage (undead)."
    play("rq poison 12 --con 10 --who bones --apply -d 99", "scene wait 1min")
    assert [result("scene show bones")[key] for key in ("hp", "nonlethal")] == [6, 0]
    assert play("scene hurt bones 6", "scene show bones")["status"] == "dead"


@pytest.mark.parametrize(("types", "hp"), [("cold", 6), ("fire", 0), ("slashing,magic", 5), ("contondant", 0)])
def test_typed_damage_meets_the_defences(types, hp):
    stage(Bones=BONES)
    assert play(f"scene hurt bones 6 --type {types}", "scene show bones")["hp"] == hp


@pytest.mark.parametrize(("rest", "hp", "nonlethal"), [("1h", 10, 5), ("7h", 10, 0), ("8h", 14, 0), ("32h", 22, 0)])
def test_rest_heals_by_the_hit_die(rest, hp, nonlethal):
    stage(Ana=KNIGHT)
    shown = play("scene hurt ana 20", "scene hurt ana 9 --nonlethal", f"scene rest {rest}", "scene show ana")
    assert (shown["hp"], shown["nonlethal"]) == (hp, nonlethal)


def test_initiative_counts_conditions_and_a_tie_goes_to_the_higher_bonus():
    stage(Ana={"init": 1}, Bo={"init": 3}, Cy={"init": 1})
    play("scene condition cy deafened")
    assert value("scene init -d 12,10,15") == ["Bo", "Ana", "Cy"]


def test_a_save_comes_from_the_sheet_unless_one_is_stored():
    stage(Ana=KNIGHT)
    assert result("pf save will --who ana --dc 12 -d 5")["bonus"] == 2
    play("scene set ana --skill volonté=7", "scene effect ana cloak --saves 1")
    assert result("pf save will --who ana --dc 12 -d 5")["bonus"] == 8
    assert value("area 9 ana --dc 13 --save will -d 5") == [4]


def test_an_area_is_rolled_once_then_saved_against_in_the_order_of_the_cast():
    nimble = DUMMY | {"evasion": True}
    stage(Ana=DUMMY, Bo=nimble, Cy=nimble, Di=DUMMY | {"resist": {"fire": 2}, "vulnerable": ["fire"]}, Ed=DUMMY)
    play("scene condition cy paralyzed", "scene hurt ed 99")
    line = "area 3d6 ed,di,cy,bo,ana --dc 14 --type fire -d 3,4,4,12,12,20,12"
    assert "Assumed: Immunity" in said(line)
    assert value(f"{line} --negates") == [0, 0, 0, 0, 0]
    assert value(f"{line} -a") == [5, 0, 5, 4, 0]
    assert result("scene show di")["hp"] == 36
    odds = answer("area 9 ana --dc 14 --odds")["odds"]["value"]["outcomes"]
    assert [(one["value"], one["exact"]) for one in odds] == [([4], "9/20"), ([9], "11/20")]


@pytest.mark.parametrize(
    "line",
    [
        "pf attack 5 --ac 10", "pf trip --cmd 10", "pf cast 1 --bonus 3", "dnd attack 5 --ac 10", "dnd trip --vs 1",
        "dnd splash 2 --intersection",
    ],
)  # fmt: skip
def test_the_helpless_do_not_act(line):
    stage(Ana=KNIGHT)
    play("scene condition ana paralyzed")
    assert "Ana cannot act" in refusal(f"{line} --who ana")


def test_the_paralysed_still_save_and_cast_by_thought():
    stage(Ana=KNIGHT)
    play("scene condition ana paralyzed")
    assert value("pf save will --who ana --dc 10 -d 8") == "saved"
    assert value("pf cast 1 --bonus 3 --components none --who ana") == "cast"


def test_dnd_attack_counts_the_scene_once_and_applies():
    stage("dnd35", Ana=KNIGHT, Bo=KNIGHT)
    play("scene condition bo prone", "scene effect bo shell --ac 1", "scene effect ana song --attack 1 --damage 1")
    made = result("dnd attack 5 --who ana --on bo --damage 1d4 -a -d 10,3")
    assert (made["bonus"], made["ac"], made["damage"], result("scene show bo")["hp"]) == (6, 16, 4, 26)
    assert result("dnd attack 5 --on bo --ac 12 -d 10")["ac"] == 12
    assert result("dnd disarm 5 --vs 2 --who ana --on bo -d 10,3")["bonus"] == 6
    assert result("dnd splash 5 --on bo -d 20")["ac"] == 18
