from fractions import Fraction
from pathlib import Path

import pytest

from meneuse.rules import dice, runequest
from tests.runequest.fighters import fighter, weapon
from tests.support import answer, mj, refusal, result, said, value

# The first and last faces, the id, and the row's own dice.
ROWS = [
    (1, 5, "lose-parry", []),
    (6, 10, "lose-attack", []),
    (11, 15, "lose-attack-and-parry", []),
    (16, 20, "lose-attack-parry-and-dodge", []),
    (21, 25, "lose-attacks", ["1d3"]),
    (26, 30, "lose-attacks-and-parries", ["1d3"]),
    (31, 35, "lose-shield", []),
    (36, 40, "lose-shield-and-attack", []),
    (41, 45, "lose-armor", ["1d20"]),
    (46, 50, "lose-armor-attack-and-parry", ["1d20"]),
    (51, 55, "fall", ["1d3"]),
    (56, 60, "limp", ["5d10"]),
    (61, 63, "fall-and-limp", ["1d3", "5d10"]),
    (64, 67, "hampered", ["1d3"]),
    (68, 70, "badly-hampered", ["1d6"]),
    (71, 72, "unable-to-fight", ["1d6"]),
    (73, 74, "wide-open", []),
    (75, 78, "weapon-dropped", ["1d3"]),
    (79, 82, "weapon-flies", ["1d6"]),
    (83, 86, "weapon-breaks", []),
    (87, 89, "hit-ally", []),
    (90, 91, "hit-ally-greatest", []),
    (92, 92, "hit-ally-critical", []),
    (93, 95, "hit-self", []),
    (96, 97, "hit-self-greatest", []),
    (98, 98, "hit-self-critical", []),
]


def house_rule(text):
    Path("mj-tables/runequest").mkdir(parents=True)
    Path("mj-tables/runequest/fumble.toml").write_text(f"[rows]\n{text}", "utf-8")


@pytest.mark.parametrize(("first", "last", "row", "own"), ROWS)
def test_each_row_has_its_faces_and_its_dice(first, last, row, own):
    for face in first, last:
        rolled = answer(f"rq fumble -d {face},...")
        assert (rolled["value"], rolled["result"]["roll"]) == ([row], face)
        assert [roll["dice"] for roll in rolled["rolls"]] == ["1d100", *own]
    english, french = (said(f"rq fumble -d {first},... --seed 1", lang) for lang in ("en", "fr"))
    assert english.partition(" RuneQuest")[0] not in french


@pytest.mark.parametrize(
    ("faces", "told"),
    [
        ("16", "loses its next attack, its next parry and its next dodge"),
        ("26,3", "loses its next 3 attacks and its next 3 parries"),
        ("36", "loses its shield; loses its next attack"),
        ("46,19", "loses the armour of one location (head); loses its next attack and its next parry"),
        ("61,2,t27", "is on the ground and is unable to parry for 2 rounds; moves at half speed for 27 rounds"),
        ("64,3", "is at −25% for 3 rounds"),
        ("68,6", "is at −50% for 6 rounds"),
        ("71,1", "is unable to attack or to parry for 1 round"),
        ("73", "enemies add 25% to their next attack"),
        ("75,2", "drops its weapon, and needs 2 rounds to get it back"),
        ("79,5", "drops its weapon, which flies 5 m"),
        ("90", "hits the nearest ally, greatest damage"),
    ],
)
def test_a_row_is_told_with_its_numbers(faces, told):
    assert told in said(f"rq fumble -d {faces}")


def test_further_results_come_one_at_a_time_and_may_bring_more():
    rolled = answer("rq fumble -d 99,21,2,00,3,99,8,12,73")
    assert rolled["value"] == [
        "two-more", "lose-attacks", "three-more", "lose-parry", "two-more", "lose-attack", "lose-attack-and-parry",
        "wide-open",
    ]  # fmt: skip
    assert rolled["result"]["roll"] == 99
    assert mj("rq fumble -d 99,3").status == 3


def test_the_odds_are_those_of_the_first_row():
    odds = dice.odds(runequest.fumble).map(lambda made: made.value)
    expected = {(row,): Fraction(last - first + 1, 100) for first, last, row, _ in ROWS}
    assert dict(odds.items()) == expected | dict.fromkeys([("two-more",), ("three-more",)], Fraction(1, 100))
    assert mj("rq fumble --odds -q -d 51,2").out == "fall\t1\n"
    assert "parade perdue" in said("rq fumble --odds", "fr")


@pytest.mark.parametrize(
    ("kind", "face", "blow"),
    [("slash", 87, "1d8+1+1d4"), ("slash", 90, "13"), ("slash", 92, "22"), ("crush", 98, "17")],
)
def test_a_hit_deals_the_weapon_and_the_bonus(kind, face, blow):
    ana = fighter(hp=9, bonus="1d4", weapons=[weapon(damage="1d8+1", kind=kind)])
    assert runequest.fumble(dice.Given([face]), ana).results[0].blow == blow


def test_a_house_rule_changes_moves_and_adds_rows():
    house_rule(
        'hampered = { penalty = 10, rounds = "2d4" }\nlose-parry.faces = []\ncurse = { faces = [1, 5], prone = true }'
    )
    assert "is at −10% for 7 rounds" in said("rq fumble -d 64,3,4")
    assert value("rq fumble -d 5") == ["curse"]


@pytest.mark.parametrize(("faces", "fault"), [("[1, 4]", "gap at 5"), ("[1, 6]", "overlap at 6"), ("[1]", "2 values")])
def test_a_house_table_has_each_face_once(faces, fault):
    house_rule(f"lose-parry.faces = {faces}")
    assert fault in refusal("rq fumble", 4)


def test_a_house_table_with_no_end_is_stopped():
    house_rule("\n".join(f"{row}.more = 1" for _, _, row, _ in ROWS))
    assert "limited to 100 results" in refusal("rq fumble")


def test_it_is_found_and_named_in_both_languages():
    assert {value("rule fumble"), value("rule maladresse")} == {"runequest/fumble"}
    assert result("rq maladresse -d 3")["roll"] == 3


@pytest.mark.parametrize("line", ["rq attack 50 -d 100", "rq attack 50 --dodge 50 -d 60,100,12", "rq kill 50 -d 100"])
def test_the_spot_rules_only_name_the_command(line):
    assert "mj rq fumble" in said(line)
