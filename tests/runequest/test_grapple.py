import pytest

from support import refusal, result, value

BUILDS = "--str 14 --siz 12 --dex 12 --target-str 12 --target-siz 13 --target-dex 10"


def grapple(step, options):
    return result(f"rq grapple {step} 60 {BUILDS} {options}")


@pytest.mark.parametrize(
    ("options", "outcome", "location"),
    [
        ("-d 60,19", "grabbed", "head"),
        ("-d 61", "missed", None),
        ("--vs 40 --defence dodge -d 60,40", "dodged", None),
        ("--vs 40 --defence fist -d 60,40", "blocked", None),
        ("--vs 40 --defence weapon -d 60,41,12", "grabbed", "chest"),
        ("--vs 40 --defence weapon -d 61,40", "missed", None),
    ],
)
def test_a_grab_and_its_defences(options, outcome, location):
    found = grapple("grab", options)
    assert (found["outcome"], found["location"]) == (outcome, location)


def test_a_weapon_parry_gives_up_the_weapon_arm():
    assert grapple("grab", "--vs 40 --defence weapon -d 60,40")["weapon_arm"]


@pytest.mark.parametrize(("faces", "outcome"), [("61", "escaped"), ("60,60", "immobilized"), ("60,61", "held")])
def test_a_hold_needs_an_attack_then_strength(faces, outcome):
    assert value(f"rq grapple hold 60 --str 14 --target-str 12 -d {faces}") == outcome


@pytest.mark.parametrize(
    ("faces", "outcome", "damage"),
    [("61", "escaped", 0), ("60,66", "held", 0), ("60,65,50", "thrown", 0), ("60,65,51,12,5", "thrown", 3)],
)
def test_a_throw_hurts_unless_its_victim_lands_well(faces, outcome, damage):
    found = grapple("throw", f"--armor 2 -d {faces}")
    assert (found["outcome"], found["damage"]) == (outcome, damage)


@pytest.mark.parametrize(
    ("step", "options", "ours", "theirs"),
    [
        ("grab", "grab -d 60,1,50,20", "grabbed", "grabbed"),
        ("hold", "hold -d 60,60,50,40", "immobilized", "immobilized"),
        ("hold", "hold --countering -d 60,60,50,40", "cancelled", "cancelled"),
        ("throw", "throw -d 60,65,50,40", "cancelled", "cancelled"),
        ("throw", "throw -d 61,50,40,60", "escaped", "thrown"),
        ("throw", "hold -d 50,40", "cancelled", "immobilized"),
        ("throw", "hold -d 50,41,60,65,50", "thrown", "held"),
    ],
)
def test_two_wrestlers_at_once(step, options, ours, theirs):
    found = grapple(step, f"--vs 50 --vs-step {options}")
    assert (found["outcome"], found["vs"]["outcome"]) == (ours, theirs)


def test_a_missing_characteristic_is_named():
    assert "--target-siz" in refusal("rq grapple throw 60 --str 14 --dex 12 --target-dex 10")
