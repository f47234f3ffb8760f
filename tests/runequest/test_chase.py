import pytest

from support import refusal, result, said


@pytest.mark.parametrize(
    ("faces", "outcome", "reached"),
    [
        ("50,70", "running", "two-lengths"),
        ("70,50", "running", "in-sight"),
        ("50,50", "running", "close"),
        ("70,70", "running", "close"),
        ("10,50", "caught", "side-by-side"),
        ("1,99", "caught", "side-by-side"),
        ("50,10", "running", "out-of-range"),
        ("10,1", "escaped", None),
        ("70,99", "running", "two-lengths"),
        ("99,70", "running", "in-sight"),
        ("99,50", "running", "out-of-range"),
        ("99,99", "running", "close"),
    ],
)
def test_one_round_from_close_range(faces, outcome, reached):
    assert result(f"chase 60 60 --rounds 1 -d {faces}") == {"outcome": outcome, "range": reached, "rounds": 1}


def test_a_chase_goes_on_until_it_ends():
    assert result("chase 60 60 -d 50,10,70,70,70,50") == {"outcome": "escaped", "range": None, "rounds": 3}


def test_a_chase_resumes_from_side_by_side():
    assert result("chase 60 60 --range côte à côte --rounds 1 -d 70,50")["range"] == "two-lengths"
    assert result("chase 60 60 --range side-by-side -d 70,70")["outcome"] == "caught"


@pytest.mark.parametrize(
    ("movs", "faces", "reached"),
    [
        ("8 12", "40,61", "two-lengths"),
        ("8 12", "41,61", "close"),
        ("12 8", "61,41", "close"),
        ("12 8", "61,40", "in-sight"),
    ],
)
def test_the_slower_side_loses_five_for_each_point(movs, faces, reached):
    ours, theirs = movs.split()
    assert result(f"chase 60 60 --pursuer-mov {ours} --quarry-mov {theirs} --rounds 1 -d {faces}")["range"] == reached


def test_skill_over_100_slows_the_other_side():
    assert result("chase 120 75 --rounds 1 -d 50,56")["range"] == "two-lengths"


def test_the_output_says_what_reaches():
    assert "Rune magic reaches" in said("chase 60 60 --rounds 1 -d 50,50")


def test_nonsense_is_refused():
    assert "--quarry-mov" in refusal("chase 60 60 --pursuer-mov 8")
    assert "no end" in refusal("chase 0 0")
