import pytest

from support import result, said, value


@pytest.mark.parametrize(
    ("options", "damage"),
    [
        ("--rounds 2 -d 3,4", 7),
        ("--pow 10 -d 50", 0),
        ("--pow 10 --armor 3 -d 50,5", 2),
        ("--pow 10 --armor 3 -d 51,5", 5),
        ("--protection 2 --rounds 2 -d 1,5", 3),
    ],
)
def test_a_flame_deals_a_die_each_round(options, damage):
    assert value(f"rq burn {options}") == damage


def test_only_a_flammable_victim_who_was_hurt_burns_on():
    assert result("rq burn --flammable -d 1")["burning"]
    assert not result("rq burn -d 6")["burning"]
    assert not result("rq burn --flammable --protection 2 -d 2")["burning"]


def test_each_location_is_smothered_on_its_own():
    expected = {"damage": 3, "burning": 2, "wounds": [0, 3], "tended": []}
    assert result("rq extinguish --locations 3 -d 5,1,3,2,4,3") == expected


def test_armour_does_not_help_a_victim_who_does_not_resist():
    assert value("rq burn --armor 3 -d 4") == 4
    assert "give --pow" in said("rq burn --armor 3 -d 4")
