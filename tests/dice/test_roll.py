import pytest

from support import mj, refusal, result, said, value


def test_arguments_are_joined():
    assert (value("roll 2d6 + 3 -d 4,5"), value("roll 2d6 - 1 -d 4,5")) == (12, 8)


@pytest.mark.parametrize(("face", "success", "status"), [(9, False, 1), (10, True, 0)])
def test_a_total_that_meets_the_dc_succeeds(face, success, status):
    assert result(f"roll 1d20+5 --dc 15 -d {face}")["success"] is success
    assert mj(f"roll 1d20+5 --dc 15 -d {face} -e").status == status


def test_exit_status_needs_something_to_fail():
    assert "--dc" in refusal("roll 1d20 -e")
    assert [mj(f"roll 1d20ge15 -d {face} -e").status for face in (14, 15)] == [1, 0]


@pytest.mark.parametrize(
    ("line", "working"),
    [
        ("3d6+2 -d 1,2,3", "[1 + 2 + 3] + 2 = 8"),
        ("4d6kh3 -d 1,6,3,5", "(1) + 6 + 3 + 5 = 14"),
        ("2d6e -d 6,2,6,1", "6!6!1 + 2 = 15"),
        ("2d6ro1 -d 1,5,1", "1→1 + 5 = 6"),
        ("2d6mi2 -d 1,5", "1→2 + 5 = 7"),
        ("1d7w+1 -d 8", "[8→4] + 1 = 5"),
        ("3d10csge8 -d 8,7,10", "8*, 7, 10* → 2"),
        ("(1d2-1)d6+1d4 -d 1,3", "([1] − 1 → 0) + [3] = 3"),
        ("(1d4+1)x2 -d 3", "([3] + 1) × 2 = 8"),
    ],
)
def test_the_working_shows_each_face(line, working):
    assert working in said(f"roll {line}")


def test_lookalikes_are_pointed_out():
    assert "5d10cs>=8" in said("roll 5d10ge8")
    assert "1d7w" in said("roll 1d7")
    assert "cs" not in said("roll 1d20ge8")


def test_a_large_roll_is_abridged():
    assert len(mj("roll 100000d6").out.splitlines()) < 10


def test_a_divisor_that_comes_to_zero_is_refused():
    assert "1d2-1" in refusal("roll 6/(1d2-1) -d 1")
