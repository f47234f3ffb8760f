import msgspec
import pytest

from meneuse.rules import dice, runequest
from meneuse.rules.runequest.fall import FallTable
from meneuse.tables import Tables, builtin
from support import result, value


@pytest.mark.parametrize(
    ("height", "pool"),
    [("0", None), ("1", None), ("1,1", "1d6"), ("3m", "1d6"), ("3.01", "2d6"), ("20ft", "3d6"), ("15", "5d6")],
)
def test_each_three_metres_begun_add_a_die(height, pool):
    assert result(f"fall {height} -d ...")["dice"] == pool


@pytest.mark.parametrize(("face", "pool"), [(1, "2d6"), (50, "2d6"), (51, "3d6"), (97, "3d6"), (98, "4d6")])
def test_a_jump_removes_a_die_and_a_fumble_adds_one(face, pool):
    assert result(f"fall 7 --jump 50 -d {face},...")["dice"] == pool


def test_with_no_dice_left_nothing_more_is_rolled():
    assert result("fall 2 --jump 50 -d 20") == {"location": None, "dice": None, "damage": 0}


def test_the_location_comes_before_the_damage():
    assert result("fall 7 -d 12,2,5,6") == {"location": "chest", "dice": "3d6", "damage": 13}
    assert value("fall 7 -d 16,t13") == 13


def test_every_face_of_the_d20_has_its_location():
    expected = ["right-leg"] * 4 + ["left-leg"] * 4 + ["abdomen"] * 3 + ["chest"]
    expected += ["right-arm"] * 3 + ["left-arm"] * 3 + ["head"] * 2
    assert [runequest.fall(dice.Given([face, 1]), 2).location for face in range(1, 21)] == expected


def test_a_caller_may_bring_its_own_table():
    tables = Tables(msgspec.structs.replace(builtin(FallTable), die=dice.Pool(1, 8)))
    assert runequest.fall(dice.Given([1, 8, 8, 8]), 7, tables=tables).damage == 24
