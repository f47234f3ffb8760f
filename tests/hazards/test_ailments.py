"""The whole course of a poison or a disease."""

from fractions import Fraction
from functools import cache
from pathlib import Path

import pytest

from meneuse.rules import dice, dnd35, pathfinder
from meneuse.rules.d20.ailments.ailment import Described
from meneuse.tables.loader import builtin_data
from support import answer, refusal, result, said, value

LISTED = [
    (game, kind, name)
    for game in ("pathfinder", "dnd35")
    for kind in ("poison", "disease")
    for name in builtin_data(f"{game}/{kind}")[f"{kind}s"]
]


def lost(line):
    found = result(line)
    damage, drain = ({key: points for key, points in found[part].items() if points} for part in ("damage", "drain"))
    return found["outcome"], damage, drain


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("greenblood oil --fortitude 3 -d 10", ("resisted", {}, {})),
        ("greenblood oil --fortitude 3 -d 9,9,10", ("cured", {"con": 2}, {})),
        ("extrait de sanvert --fortitude 3 -d 2,2,2,2,2", ("ran-out", {"con": 5}, {})),
        ("greenblood oil --fortitude 3 --con 3 -d 2,2,2", ("dead", {"con": 3}, {})),
        ("arsenic --fortitude 3 -d 2,15", ("cured", {}, {})),
        ("deathblade --fortitude 5 -d 2,3,15,2,1,15,15", ("cured", {"con": 4}, {})),
        ("dragon bile --fortitude 0 -d 2,3,20,20,20,20,20,20", ("ran-out", {"str": 3}, {})),
        ("burnt othur fumes --fortitude 0 -d 2,2,3,20,20", ("cured", {"con": 3}, {"con": 1})),
        ("dark reaver powder --fortitude 0 -d 2,2,3,20,20", ("cured", {"con": 3, "str": 1}, {})),
        ("kings sleep --fortitude 0 --con 2 -d 2,2,20,2", ("dead", {}, {"con": 2})),
        ("medium spider venom --fortitude 0 --doses 3 -d 18", ("resisted", {}, {})),
        ("medium spider venom --fortitude 0 --doses 3 -d " + ",".join(["17,1"] * 9), ("ran-out", {"str": 9}, {})),
        ("giant wasp poison --dc 10 --fortitude 0 -d 10", ("resisted", {}, {})),
        (
            "--dc 14 --effect 1d2 for et 1 sag --frequency 1r --fortitude 0 -d 2,2,14",
            ("cured", {"str": 2, "wis": 1}, {}),
        ),
        ("--dc 14 --effect '1 dex' --onset 1d4r --fortitude 0 -d 2,3", ("ran-out", {"dex": 1}, {})),
    ],
)
def test_a_pathfinder_poison(line, expected):
    assert lost(f"pf poison {line}") == expected


def test_hit_points_and_conditions_are_no_part_of_the_value():
    found = result("pf poison sassone leaf residue --fortitude 0 -d 2,2,5,7,2,20")
    assert (found["points"], found["hp_lost"], found["damage"]["con"]) == (1, 12, 1)
    found = result("pf poison oil of taggit --fortitude 0 -d 2,3")
    assert (found["outcome"], found["conditions"]) == ("ran-out", [{"condition": "unconscious", "seconds": 3 * 3600}])


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("arsenic --fortitude 3 -d 10,10", ("resisted", {}, {})),
        ("arsenic --fortitude 3 -d 10,2,8", ("ran-out", {"con": 8}, {})),
        ("arsenic --fortitude 3 -d 2,10", ("ran-out", {"con": 1}, {})),
        ("nitharit --fortitude 3 -d 2,10", ("ran-out", {}, {})),
        ("ungol dust --fortitude 0 -d 2,2,4", ("ran-out", {"cha": 5}, {"cha": 1})),
        ("wyvern poison --fortitude 0 --con 12 -d 2,6,6", ("dead", {"con": 12}, {})),
        ("--dc 15 --effect '1 str / 2 con' --onset 10min --fortitude 0 -d 1,1", ("ran-out", {"str": 1, "con": 2}, {})),
        ("arsenic --fortitude 3 --doses 2 -d 2,10,10,10", ("ran-out", {"con": 1}, {})),
        ("--dc 12 --effect '1d4 str' --fortitude 0 -d 2,1,2,2", ("ran-out", {"str": 3}, {})),
    ],
)
def test_a_3_5_poison(line, expected):
    assert lost(f"dnd poison {line}") == expected


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("pf disease filth fever --fortitude 2 -d 5,2,3,1,3,10,10", ("cured", {"dex": 1, "con": 3}, {})),
        ("pf disease filth fever --fortitude 2 --days 1 -d 5,2", ("running", {}, {})),
        ("pf disease filth fever --fortitude 2 --days 2 -d 5,2,10", ("running", {}, {})),
        ("pf disease devil chills --fortitude 0 -d 2,1,14,14,2,4,14,14,14", ("cured", {"str": 4}, {})),
        ("pf disease demon fever --fortitude 0 -d 2,2,4,2,2,3,18,18,18", ("cured", {"con": 6}, {"con": 1})),
        ("pf disease lèpre --fortitude 0 -d 12", ("resisted", {}, {})),
        ("pf disease leprosy --fortitude 0 --days 21 -d 2,1,1,19,2,20", ("running", {"cha": 2}, {})),
        ("dnd disease fièvre des marais --fortitude 2 -d 5,2,1,3,10,10", ("cured", {"dex": 1, "con": 3}, {})),
        ("dnd disease shakes --fortitude 0 --days 1 -d 2,7", ("running", {"dex": 7}, {})),
        ("dnd disease slimy doom --fortitude 0 -d 2,1,2,14,14", ("cured", {}, {"con": 1})),
    ],
)
def test_a_disease(line, expected):
    assert lost(line) == expected


@pytest.mark.parametrize(
    ("line", "blind"),
    [
        ("pf -d 2,1,2,2,20,20", False),
        ("pf -d 2,1,2,3,2,20,20", True),
        ("dnd -d 2,1,2,2,20,20", True),
        ("dnd -d 2,1,4,20,20,20", False),
    ],
)
def test_blinding_sickness_calls_for_another_save(line, blind):
    group, faces = line.split(" ", 1)
    conditions = result(f"{group} disease blinding sickness --fortitude 0 {faces}")["conditions"]
    assert conditions == [{"condition": "blinded", "seconds": None}] * blind


def test_no_name_lists_them():
    assert [len(value(line)) for line in ("pf poison", "pf disease", "dnd poison", "dnd disease")] == [34, 11, 28, 9]
    assert "mortelame DD 20 ; 1d3 CON" in said("pf poison", "fr")


@pytest.mark.parametrize(("game", "kind", "name"), LISTED)
def test_the_odds_of_each_course_add_up_to_1(game, kind, name):
    rule = getattr({"pathfinder": pathfinder, "dnd35": dnd35}[game], kind)
    for con in (None, 10):
        odds = dice.odds(rule, name, 8, con=con)
        total = sum(chance for _, chance in odds.items())
        endless = kind == "disease" or name == "kings-sleep"
        assert total + odds.omitted == 1
        assert 1 - total < Fraction(1, 10**9) if endless else total == 1


def test_the_odds_of_an_endless_course_are_those_of_its_recurrence():
    saved = Fraction(11, 20)

    @cache
    def chance(points, streak):
        """Of so many more points of 1d4, when two successes in a row cure it."""
        if streak == 2 or points < 0:
            return Fraction(points == 0)
        return saved * chance(points, streak + 1) + (1 - saved) * sum(chance(points - n, 0) for n in range(1, 5)) / 4

    odds = dice.odds(pathfinder.disease, "mindfire", 2).map(lambda course: course.points)
    assert [odds.probability(n) for n in range(60)] == [
        saved * (n == 0) + (1 - saved) * chance(n, 0) for n in range(60)
    ]


def test_a_course_that_death_bounds_has_the_same_odds_with_a_limit_of_days():
    whole, limited = (dice.odds(pathfinder.disease, "filth fever", 2, con=6, days=days) for days in (None, 99))
    assert dict(whole.items()) == dict(limited.items())
    assert whole.omitted == 0


def test_a_poison_that_is_described_runs_in_the_library():
    what = Described(dc=14, effect="unconscious 1 min / 2d4 h", frequency="1/minute for 2 minutes", cure=0)
    course = pathfinder.poison(dice.Given([2, 2, 3, 4, 20]), what, 0)
    assert (course.outcome, course.conditions[0].seconds) == ("ran-out", 7 * 3600)


def test_a_house_rule_adds_one():
    Path("mj-tables/pathfinder").mkdir(parents=True)
    entry = '[poisons.nettle]\nnames = ["nettle sap", "sève d\'ortie"]\ndc = 12\neffect = "1d4 dex"\n'
    Path("mj-tables/pathfinder/poison.toml").write_text(entry, "utf-8")
    done = answer("pf poison seve d ortie --fortitude 0 -d 2,3")
    assert (done["value"], done["house_rules"]) == (3, ["pathfinder/poison"])
    Path("mj-tables/pathfinder/poison.toml").write_text(entry.replace("1d4 dex", "1d4 dax"), "utf-8")
    assert "poisons.nettle.effect: “1d4 dax” is not an effect" in refusal("pf poison", status=4)


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("dnd poison belladonna --fortitude 3", "not a known name"),
        ("pf poison arsenic", "--fortitude BONUS is missing"),
        ("pf poison --dc 12 --fortitude 3", "both --dc and --effect"),
        ("pf poison --odds", "NAME is missing"),
        ("pf poison --dc 12 --effect 1d6 --fortitude 3", "is not an effect"),
        ("pf poison --dc 12 --effect sleepy --fortitude 3", "neither a condition nor a loss"),
        ("pf poison arsenic --frequency 6 --fortitude 3", "is not a frequency"),
        ("pf poison arsenic --onset soon --fortitude 3", "is not a length of time"),
        ("pf disease shakes --cure 0 --fortitude -9 --dc 30 --odds", "has no end"),
    ],
)
def test_what_cannot_be_run_is_refused(line, told):
    assert told in refusal(line)
