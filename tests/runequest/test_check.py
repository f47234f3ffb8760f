import pytest

from meneuse.rules import dice, runequest
from support import refusal, result, said, value


@pytest.mark.parametrize(
    ("skill", "last_critical", "last_special", "last_success", "first_fumble"),
    [
        (1, 1, 1, 5, 96),
        (7, 1, 1, 7, 96),
        (8, 1, 2, 8, 96),
        (10, 1, 2, 10, 96),
        (11, 1, 2, 11, 97),
        (29, 1, 6, 29, 97),
        (30, 2, 6, 30, 97),
        (50, 3, 10, 50, 98),
        (65, 3, 13, 65, 99),
        (70, 4, 14, 70, 99),
        (71, 4, 14, 71, 100),
        (90, 5, 18, 90, 100),
        (120, 6, 24, 95, 100),
        (500, 25, 95, 95, 100),
    ],
)
def test_every_face_has_its_level(skill, last_critical, last_special, last_success, first_fumble):
    expected = (
        ["critical"] * last_critical
        + ["special"] * (last_special - last_critical)
        + ["success"] * (last_success - last_special)
        + ["failure"] * (first_fumble - 1 - last_success)
        + ["fumble"] * (101 - first_fumble)
    )
    assert [runequest.check(dice.Given([face]), skill).level for face in range(1, 101)] == expected


def test_a_chance_below_one_reads_the_row_of_one():
    assert result("check 10 -50 -d 5") == {"chance": -40, "level": "success", "vs": None, "outcome": None}
    assert [value(f"check 10 -50 -d {face}") for face in (1, 6, 96)] == ["critical", "failure", "fumble"]


def test_a_natural_zero_fails_unless_it_has_a_net_bonus():
    assert [value(f"check {line}") for line in ("0 -d 1", "0 -d 00", "0 +5 -5 -d 1", "0 +5 -d 5")] == [
        "failure",
        "failure",
        "failure",
        "success",
    ]


@pytest.mark.parametrize(
    ("faces", "outcome"),
    [("50,70", "win"), ("10,50", "win"), ("10,1", "loss"), ("50,20", "tie"), ("70,80", "none"), ("70,00", "none")],
)
def test_the_better_level_wins_an_opposed_roll(faces, outcome):
    assert value(f"check 60 --vs 60 -d {faces}") == outcome


@pytest.mark.parametrize(
    ("line", "chances"),
    [
        ("120 --vs 75", (100, 55)),
        ("75 --vs 120", (55, 100)),
        ("150 --vs 130", (100, 80)),
        ("90 +20 +10 --vs 60", (120, 60)),
        ("105 +30 --vs 60", (130, 55)),
        ("125 --vs 70 --share 20", (100, 50)),
        ("125 --vs 70 --share 0", (100, 70)),
        ("60 --vs 90 --vs-mod 30", (60, 120)),
    ],
)
def test_only_natural_skill_over_100_comes_off_both_chances(line, chances):
    found = result(f"check {line} -d 50,50")
    assert (found["chance"], found["vs"]["chance"]) == chances


def test_a_share_cannot_pass_the_excess():
    assert "25" in refusal("check 125 --vs 70 --share 26")
    assert "--share needs --vs" in refusal("check 125 --share 5")


@pytest.mark.parametrize(
    ("line", "chance", "level"),
    [
        ("14 12 -d 60", 60, "success"),
        ("12+13 14+9 -d 61", 60, "failure"),
        ("5 20 -d 5", -25, "success"),
        ("25 10 -d 96", 125, "failure"),
        ("10 10 -20 -d 6", 30, "special"),
    ],
)
def test_resistance_is_read_as_a_check(line, chance, level):
    assert result(f"resist {line}") == {"chance": chance, "level": level}


@pytest.mark.parametrize(
    ("options", "chance"),
    [("--darkness 75", 15), ("--darkness total", 15), ("--darkness 20 +5", 75), ("--earlier-tries 2", 50)],
)
def test_darkness_and_earlier_tries_lower_the_chance(options, chance):
    assert result(f"check 90 {options}")["chance"] == chance


def test_darkness_hinders_our_side_alone_and_is_never_more_than_total():
    assert result("check 90 --vs 60 --darkness 30")["vs"]["chance"] == 60
    assert "0 to 75" in refusal("check 90 --darkness 80")


def test_darkness_can_cancel_the_bonus_that_a_skill_of_0_needs():
    assert value("check 0 +20 --darkness 20 -d 1") == "failure"


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("check 120 -d 97", "96–00 always fails"),
        ("disease --con 21 -d 96,95", "96–00 always fails"),
        ("resist 5 20 -d 5", "01–05 succeeds"),
        ("rq attack 20 --darkness 75 -d 5,1", "01–05 succeeds"),
        ("check 0 -d 1", "skill of 0"),
    ],
)
def test_a_roll_that_defies_its_chance_says_why(line, reason):
    assert reason in said(line)


@pytest.mark.parametrize("line", ["check 95 -d 96", "check 5 -d 5", "drown --con 3 --from 16 --rounds 1 -d 3"])
def test_a_roll_that_follows_its_chance_needs_no_reason(line):
    assert "always fails" not in said(line)
    assert "however low" not in said(line)
