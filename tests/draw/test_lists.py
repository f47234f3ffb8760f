"""Odds that a list gives in its own words, and text that was copied from a PDF."""

import pytest

from support import answer, mj, refusal, said, value


def odds(line):
    return {one["value"]: one["exact"] for one in answer(f"draw {line} --odds")["odds"]["value"]["outcomes"]}


def warnings(line):
    return " ".join(answer(f"draw {line}").get("warnings", []))


@pytest.mark.parametrize(
    ("ending", "text"),
    [
        ("txt", "87.5% ale\n12.5% mead"),
        ("txt", "Boissons\n87,5 % : ale\n12,5\u202f% : mead\nTotal : 100 %"),
        ("txt", "(87.5%) ale\n[12.5%] mead"),
        ("txt", "ale (87,5 % de chances)\nmead [12,5 %]"),
        ("txt", "ale ..... 87.5%\nmead - 12.5%"),
        ("txt", "ale 87.5%\nmead: 12.5%"),
        ("txt", "1. ale (87.5%)\n2. mead (12.5%)"),
        ("md", "- **87.5%** ale\n- 12.5%: mead"),
        ("md", "ale (87.5%)\nmead (12.5%)"),
        ("md", "|Drink|Served|\n|-|-|\n|ale (87.5%)|cold|\n|mead (12.5%)|warm|"),
        ("csv", "87,5 % ale\n12,5 % mead"),
        ("csv", "Boisson;Proba\nale;0,875\nmead;0,125\ncider;-"),
        ("csv", "Drink,Weight,Odds\nale,2,7 in 8\nmead,3,1/8"),
        ("txt", "ale [1-7]\nmead [8]"),
        ("txt", "Drinks\nale - 1 à 7\nmead - 8"),
        ("txt", "ale: 1 - 7\nmead: 8+"),
        ("txt", "ale . . . . 1–7\nmead 8"),
        ("txt", "ale\t1-7\nmead\t8"),
        ("txt", "Drinks\nale\n1-7\nmead\n8"),
        ("md", "1. ale (on a 1-7)\n2. mead {8}"),
        ("csv", "Name,Served\nale (1-7),cold\nmead (8),warm"),
        ("txt", "Drinks\nd8\n1-7\n\nale\n8\nmead"),
        ("txt", "d8\n1-7.\nale\n\n3\n\n8.\n40\nmead"),
        ("txt", "[1-7] ale\n[8] mead"),
        ("txt", "Drinks\n1-70 ale\n91-100 mead"),
    ],
)
def test_percentages_and_ranges_are_read_wherever_they_stand(put, ending, text):
    put(f"t.{ending}", text)
    assert (odds("t"), warnings("t")) == ({"ale": "7/8", "mead": "1/8"}, "")


@pytest.mark.parametrize(
    "items",
    [
        ["speed -10%", "prices up by 20%", "damage +5%"],
        ["10% off at the inn", "fog", "hail", "sleet", "snow"],
        ["rats (1-4)", "bats (2-8)", "owls (1-2)"],
        ["Room 1", "Room 2", "Room 3", "Room 4"],
        ["Level 1-2", "Level 3-4", "Level 5-6"],
        ["Ada (1401-1410)", "Bo (1411-1433)"],
        ["1 imp and 2 orcs", "3 elves and 4 rats"],
        ["1-2 imps", "3-12 orcs", "fog", "hail", "snow"],
        ["d4 imps", "d6 orcs", "fog", "hail", "snow"],
        ["5 gp", "6 gp", "7 gp", "8 gp", "9 gp", "10 gp"],
        ["10", "20", "30", "none"],
        ["fog", "hail", "snow", "Who took the 2d6 Rubies?", "sun", "rain"],
    ],
)
def test_numbers_that_are_no_odds_stay_text(put, items):
    put("t.txt", "\n".join(items))
    assert (odds("t"), warnings("t")) == (dict.fromkeys(items, f"1/{len(items)}"), "")


@pytest.mark.parametrize(
    ("name", "text", "cause", "settled"),
    [
        ("t.txt", "60% ale\n30% mead\ncider", "line 3: “cider” has no percentage", "60% ale\n30% mead\n1x cider"),
        ("t.md", "- Hide 40%\n- Ride 25%", "add up to 65, not 100", "- 1x Hide 40%\n- Ride 25%"),
        ("t.csv", "Name,Chance\nale,60%\nmead,", "line 3: “mead” has no percentage", "Name,Chance\nale,60%\nmead,40%"),
        ("t.txt", "ale (1-3)\nmead (4-5)\ncider", "line 3: “cider” has no range", "ale (1-3)\nmead (4-5)\ncider (6)"),
        ("t.txt", "1-3 imps\n10-30 orcs", "line 1: “1-3” may be a range or an amount", "1x 1-3 imps\n10-30 orcs"),
        ("t.txt", "d2\n1 a bag of\n2 figs\n2 a pear", "line 4: “2” may be a range", "1: a bag of 2 figs\n2: a pear"),
        ("t.txt", "1-40 ale\n4l-60 mead\n61-100 gin", "“4l-60” is not a range", "1-40 ale\n41-60 mead\n61-100 gin"),
        ("t.txt", "d4 A\nl Ale\n2-3 Gin\n4 Rum", "line 2: “l Ale” has no range", "d4 A\n1 Ale\n2-3 Gin\n4 Rum"),
        ("t.txt", "d2\n1\n2\nale\nmead", "line 2: “1” has no text", "d2\n1 ale\n2 mead"),
        ("t.txt", "d2 A d2 B\n1 Al 1 cook\n2 Bo 2 monk", "line 2: these rows stand side by side", "1|Al\n2|Bo"),
        ("t.txt", "d4 A d4 A\n1 A big 3 Cup\npot\n2 Jug 4 Mug", "side by side", "d4 A\n1 Pot\n2 Jug\n3 Cup\n4 Mug"),
        ("t.csv", "Objet;Prix;Poids\nsac;1;2\nlit;9;30", "“Poids” may give the odds", "Objet;Prix;Poids (kg)\nsac;1;2"),
    ],
)
def test_what_may_be_read_in_two_ways_is_refused_until_it_is_settled(put, name, text, cause, settled):
    put(name, text)
    assert cause in refusal("draw t", 4)
    assert cause in mj("draw --check").text
    assert "{" not in refusal("draw t --lang fr", 4)
    put(name, settled)
    assert warnings("t") == ""


@pytest.mark.parametrize(
    ("name", "text", "ale", "warning"),
    [
        ("t.txt", "60% ale\n20% mead", "3/4", "add up to 80, not 100, and are taken as weights"),
        ("t.csv", "Chance,Name\n60,ale\n20,mead", "3/4", "add up to 80"),
        ("t.csv", "Name,Sour\nale,60%\nmead,20%", "1/2", "“Sour” does not set the odds"),
        ("t.csv", "Name,Frequency\nale,common\nmead,rare", "1/2", "“Frequency” does not set the odds"),
        ("t.txt", "d4 Drinks\nale\nmead", "1/2", "“d4” does not fit the 2 rows"),
        ("t.txt", "1d2 Drinks\nale\nmead", "1/2", "“1d2 Drinks” is taken for a header"),
        ("t.txt", "1d2 drinks\nale\nmead", "1/3", "“1d2 drinks” is taken for a row"),
        ("t.csv", "gin\nrum\nitem\nale", "1", "“item” is taken for a header"),
    ],
)
def test_a_reading_that_may_surprise_is_told(put, name, text, ale, warning):
    put(name, text)
    assert odds("t")["ale"] == ale
    assert warning in warnings("t")


def test_several_columns_of_percentages_are_a_choice(put):
    put("t.csv", "Name,Town,Farm\nale,75%,10%\nmead,25%,90%")
    assert "Choose Town or Farm" in refusal("draw t")
    assert odds("t --column farm") == {"ale": "1/10", "mead": "9/10"}


BOOK = """61
Chapter 4: Attics
Table 4-2: Junk
Roll once for every
2 hours spent up there.
d6 Object
\u200b1 A trunk that holds
2 wigs.
\uff12 A birdcage, bent by some-
thing strong.
3 A portrait of the
Grey Duke, of whom it is
Page 61

Table 4-2: Junk (continued)
\fd6 Object
said that he never slept.
4 A drum whose skin has been mended twice.
It sounds by itself
at dawn.

A Book of Houses
62
5 A jar of
30 \ufb01gs.
6 A kite with
7 tails.
* Roll again by night.
"""


def test_a_table_from_a_pdf_loses_its_pages_and_its_wrapping(put):
    put("book.txt", BOOK)
    assert list(odds("junk")) == [
        "A trunk that holds 2 wigs.",
        "A birdcage, bent by something strong.",
        "A portrait of the Grey Duke, of whom it is said that he never slept.",
        "A drum whose skin has been mended twice. It sounds by itself at dawn.",
        "A jar of 30 figs.",
        "A kite with 7 tails.",
    ]
    assert "Roll again by night." in said("draw junk -d 6")


@pytest.mark.parametrize("text", ["Owls:\nOwls\nBats", "Owls\n1\nOwls\n2\nBats", "100 Owls\n1: Owls\n2: Bats"])
def test_a_row_may_be_like_its_title(put, text):
    put("t.txt", text)
    assert odds("t") == {"Owls": "1/2", "Bats": "1/2"}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("t.md", "# Junk\nd3 Object\n1 A trunk that\nhums.\n2 A drum.\n\n3 A kite with no\ntail.\n"),
        ("junk.md", "d3 Object d3 Object\n1 A trunk that hums. 3 A kite with no tail.\n2 A drum."),
        ("junk.txt", "d3\tObject\n1\tA trunk that\nhums.\n2\tA drum.\n3\tA kite with no\ntail."),
    ],
)
def test_such_a_table_may_be_in_a_note_or_have_tabs(put, name, text):
    put(name, text)
    assert list(odds("junk")) == ["A trunk that hums.", "A drum.", "A kite with no tail."]


def test_a_line_that_was_not_wrapped_stays_under_its_row(put):
    put("t.txt", "1-3: Ale\nBrown and\nbitter.\n4: Mead\n- sweet\nSource: the inn")
    assert odds("t") == {"Ale": "3/4", "Mead": "1/4"}
    assert "Brown and bitter." in said("draw t -d 1")


@pytest.mark.parametrize(
    "text",
    [
        "d6 Name d6 Name\n1 Al 4 Di\n2 Bo 5 Ed\n3 Cy 6 Flo",
        "Noms\nD6 Nom   D6 Nom\n1 Al   2 Bo\n3 Cy   4 Di\n5 Ed   6 Flo",
        "1 Al\t4 Di\n2 Bo\t5 Ed\n3 Cy\t6 Flo",
        "d6 Name\nAl\nBo\nCy\n12\n\nd6 Name\nDi\nEd\nFlo",
        "1 Al 3 Cy 5 Ed\n2 Bo 4 Di 6 Flo",
        "1 Al 5 Ed\n2 Bo 6 Flo\n3 Cy\n4 Di",
        "1. Al 2. Bo 3. Cy 4. Di 5. Ed 6. Flo",
        "d6\n1 Al\n4 Di\n2 Bo\n5 Ed\n3 Cy\n6 Flo",
        "d6 They call her...\n\n  Al\n\n  Bo\n\n  Cy\n\n  Di\n\n  Ed\n\n  Flo",
        "d6: Her name\nAl\nBo\nCy\nDi\nEd\nFlo",
        "Names (d6)\nAl\nBo\nCy\nDi\nEd\nFlo",
        "Name\nAl\nBo\nCy\nName\nDi\nEd\nFlo",
        "Name;Job\nAl;a\nBo;a\nCy;a\nNAME;JOB\nDi;a\nEd;a\nFlo;a",
    ],
)
def test_strips_titles_and_repeated_headers_are_no_rows(put, text):
    put("t.txt", text)
    assert [value(f"draw t -d {face}") for face in range(1, 7)] == ["Al", "Bo", "Cy", "Di", "Ed", "Flo"]


@pytest.mark.parametrize(
    "text",
    [
        "Day\nd2 Bird\n1 Lark\n2 A hawk with no\ntail.\nNight\nd2 Bird\n1 Owl\n2 Bat",
        "# Day\n1: Lark\n2: Hawk\n# Night\n1: Owl\n2: Bat",
        "Day\n---\nLark\nHawk\n\nNight\n---\nOwl\nBat",
        "d2 Day...\nLark\nHawk\nd2 Night...\nOwl\nBat",
        "d2 Day\nLark\nHawk\nd2 Night\nOwl\nBat",
    ],
)
def test_another_title_begins_another_table(put, text):
    put("t.txt", text)
    assert (value("draw day -d 1"), odds("night")) == ("Lark", {"Owl": "1/2", "Bat": "1/2"})


@pytest.mark.parametrize(
    ("name", "text"), [("t.txt", "2d2 Drinks:\nale\nmead\ngin"), ("t.md", "# 2d2\n- ale\n- mead\n- gin")]
)
def test_rows_with_no_numbers_take_the_totals_of_their_dice_in_order(put, name, text):
    put(name, text)
    assert odds("t") == {"ale": "1/4", "mead": "1/2", "gin": "1/4"}


@pytest.mark.parametrize(("name", "text"), [("t.txt", "owl\n-\n-\nbat"), ("t.md", "- owl\n- -\n- -\n-\n- bat")])
def test_a_dash_is_a_row(put, name, text):
    put(name, text)
    assert odds("t") == {"owl": "1/4", "-": "1/2", "bat": "1/4"}
