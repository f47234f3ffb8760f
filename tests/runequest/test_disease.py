import pytest

from support import result, said, value


@pytest.mark.parametrize(
    ("faces", "degree", "after", "lost"),
    [
        ("60", "none", "2w", 0),
        ("61,60", "mild", "13d", 1),
        ("61,60", "mild", "2sem", 2),
        ("61,61,60", "acute", "3d", 3),
        ("61,61,61,60", "serious", "2j", 48),
        ("61,61,61,61", "terminal", "1h", 12),
        ("61,61,61,61", "terminal", "24r", 0),
        ("61,61,61,61", "terminal", "25r", 1),
    ],
)
def test_failures_set_the_degree_and_whole_intervals_cost_points(faces, degree, after, lost):
    found = result(f"disease --con 12 --after {after} -d {faces}")
    assert (found["degree"], found["points_lost"]) == (degree, lost)


def test_96_fails_whatever_the_constitution():
    assert value("disease --con 21 -d 96,95") == "mild"


def test_a_modifier_applies_to_every_roll_but_5_still_succeeds():
    assert value("disease --con 12 --mod -20 -d 41,41,40") == "acute"
    assert value("disease --con 1 --mod -20 -d 5") == "none"


@pytest.mark.parametrize(
    ("faces", "english", "french"),
    [
        ("61,60", "a week", "par semaine"),
        ("61,61,60", "a day", "par jour"),
        ("61,61,61,60", "an hour", "par heure"),
        ("61,61,61,61", "every 5 minutes", "toutes les 5 minutes"),
    ],
)
def test_the_pace_of_wasting_is_said_plainly(faces, english, french):
    assert f"point {english}" in said(f"disease --con 12 -d {faces}")
    assert f"caractéristique {french}" in said(f"disease --con 12 -d {faces}", "fr")
