import pytest

from support import refusal, result, said, value


def test_the_first_round_is_free():
    assert result("drown --con 12 --rounds 1") == {
        "damage": 0,
        "failed_round": None,
        "drowning": False,
        "last_round": 1,
        "dead_round": None,
    }


@pytest.mark.parametrize(
    ("number", "chance"), [(2, 60), (5, 60), (6, 48), (7, 36), (8, 24), (9, 12), (15, 12), (16, 5), (99, 5)]
)
def test_the_chance_of_each_round(number, chance):
    line = f"drown --con 12 --from {number} --rounds 1 -d"
    assert result(f"{line} {chance}")["failed_round"] is None
    assert result(f"{line} {chance + 1},3")["failed_round"] == number


def test_a_constitution_under_five_has_no_floor():
    assert result("drown --con 3 --from 16 -d 3,4,7")["failed_round"] == 17
    assert value("drown --con 3 --drowning -d 4,7") == 7


def test_without_rounds_it_plays_until_breath_fails():
    found = result("drown --con 12 -d 60,60,60,60,48,36,24,13,5")
    assert (found["damage"], found["failed_round"]) == (5, 9)


def test_later_rounds_hurt_unless_constitution_holds():
    assert value("drown --con 12 --rounds 4 -d 61,3,12,13,8") == 11
    assert value("drown --con 12 --from 7 --drowning --rounds 2 -d 12,13,8") == 8


def test_surprise_needs_a_roll_to_draw_breath():
    assert result("drown --con 12 --surprised --pow 10 -d 51,6")["failed_round"] == 1
    assert result("drown --con 12 --surprised --pow 10 -d 50,61,6")["failed_round"] == 2


def test_the_assumed_ruling_is_named_only_when_it_counts():
    assert "Assumed" in said("drown --con 12 --from 16 -d 6,1")
    assert "Assumed" not in said("drown --con 12 --from 15 -d 13,1")


def test_nonsense_is_refused():
    assert "--pow" in refusal("drown --con 12 --surprised")
    assert "--from" in refusal("drown --con 12 --surprised --pow 9 --from 3")
    assert "10,000" in refusal("drown --con 12 --rounds 10001")
