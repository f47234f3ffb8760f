import pytest

from meneuse.rules.statblocks.reading import read_blocks
from support import refusal, result, write_sheets

BODY = "N Medium animal\nInit +1\nAC 15, touch 11, flat-footed 14\nhp 26 (4d8+8)\nMelee bite +6 (1d8+4)\n"


def table(hit_dice, rating):
    return (
        f"Mole\nSmall Animal\nHit Dice:\t{hit_dice}\nInitiative:\t+1\nArmor Class:\t14, touch 12, flat-footed 13\n"
        f"Environment:\tHills\nOrganization:\tSolitary\nChallenge Rating:\t{rating}\nTreasure:\tNone\n"
    )


@pytest.mark.parametrize(
    ("text", "ratings"),
    [
        (f"Mole CR 9\nXP 6,400\n{BODY}", [9]),
        (f"Mole (CR 1/2)\n{BODY}Vole CR ⅓\n{BODY}", ["1/2", "1/3"]),
        (f"Taupe FP 12/RMY 5\nPX 19 200\n{BODY}", [12]),
        (f"Mole\nCR 1/MR 1\n{BODY}", [1]),
        (f"Mole CR —\n{BODY}", [None]),
        (f"Mole CR 2\n{BODY}Organization pair, with a keeper of CR 7.\n\nVole\n{BODY}", [2, None]),
        (f"Mole\n{BODY}\nVole CR 4\n{BODY}", [None, 4]),
        (f"Mole\n{BODY}CR 3\n", [3]),
        (table("2d8 (9 hp)", "5 (elder 8)") + table("1d8 (4 hp)", "½"), [5, "1/2"]),
        (table("2d8 (9 hp)\t4d8 (18 hp)", "1/4\t2"), ["1/4", 2]),
        (table("2d8 (9 hp)\t4d8 (18 hp)", "3"), [None, None]),
        (table("2d8 (9 hp)", "See text"), [None]),
        ("```statblock\nname: Mole\nMonster_CR: 0.33\nAC: 15\nHP: 9\n```\n", ["1/3"]),
        ("```statblock\nname: Mole\ncr: 1/8\nac: 15\nhp: 9\n```\n", ["1/8"]),
        (
            '<document><character name="Mole"><challengerating text="CR 1/2"/><armorclass ac="15"/>'
            '<health hitpoints="9"/></character></document>',
            ["1/2"],
        ),
    ],
)
def test_each_layout_gives_its_own_rating_or_none(text, ratings):
    assert [one.keys.get("cr") for one in read_blocks(text)] == ratings


@pytest.mark.parametrize(
    ("line", "rating"), [("cr = 3", 3), ('fp = "3"', 3), ('FP = "½"', "1/2"), ("cr = 0.25", "1/4")]
)
def test_a_sheet_takes_a_rating_as_people_write_it(line, rating):
    write_sheets(f'game = "pathfinder"\n[Mole]\n{line}\n')
    assert result("sheet show mole")["cr"] == rating


@pytest.mark.parametrize("line", ["cr = 0", "cr = 2.5", 'cr = "2/3"'])
def test_what_is_no_rating_is_refused(line):
    write_sheets(f'game = "pathfinder"\n[Mole]\n{line}\n')
    assert "Mole.cr" in refusal("sheet show mole", 4)
