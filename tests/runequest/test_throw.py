import pytest

from support import result

THROWER = "--str 17 --dex 12"


@pytest.mark.parametrize(
    ("line", "chance"),
    [
        ("10", 60),
        ("10.5", 57),
        ("17", 39),
        ("18", None),
        ("5 --unbalanced", 60),
        ("6 --unbalanced", None),
        ("12 --skill 45", 39),
    ],
)
def test_strength_sets_the_range_and_distance_the_chance(line, chance):
    found = result(f"rq throw {line} {THROWER}")
    assert (found["chance"], found["level"] == "too-far") == (chance, chance is None)


@pytest.mark.parametrize(("options", "damage"), [("--siz 2 -d 60", 0), ("--siz 8 -d 60,2,3", 5), ("--siz 8 -d 61", 0)])
def test_each_full_three_siz_deal_a_die(options, damage):
    assert result(f"rq throw 5 {THROWER} {options}")["damage"] == damage
