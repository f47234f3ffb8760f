"""The die, the ranges, and what comes out."""

from collections import Counter
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from meneuse.rules import MoreDiceNeeded, dice
from meneuse.rules.random_tables import draw, draw_odds, read_tables
from support import answer, mj, refusal, result, said, value


def table(header, *rows, name="T"):
    cells = (row if "|" in row else f"{row}|r{place}" for place, row in enumerate(rows, 1))
    return (
        f"# {name}\n\n|{header}|\n|{'-|' * (header.count('|') + 1)}\n" + "".join(f"|{row}|\n" for row in cells) + "\n"
    )


@pytest.mark.parametrize(
    ("header", "ranges", "die"),
    [
        ("d%", "1-50 51-100", "1d100"),
        ("D20", "1-5 6-9", "1d20"),
        ("Jet (2d6)", "1-6 7-12", "2d6"),
        ("d12 + d8", "2-10 11-20", "1d12+1d8"),
        ("d20 + level", "1-10 11-30", "1d20"),
        ("d66", "11-36 41-66", "1d6*10+1d6"),
        ("d66", "1-30 31-66", "1d66"),
        ("dice: 1d66%", "11-36 41-66", "1d6*10+1d6"),
        ("2W6", "5- 6+", "2d6"),
        ("Wurf (W20)", "1-5 6-9", "1d20"),
        ("2 dés à 6 faces", "5- 6+", "2d6"),
        ("2 d8", "5- 6+", "2d8"),
        ("2D", "2-5 6-12", "2d6"),
        ("4dF", "-4--1 0 +1-+4", "4dF"),
        ("d10×10", "10-50 60-100", "1d10*10"),
        ("d100 (d%)", "1-50 51-90", "1d100"),
        ("Roll", "2-6 7-12", "2d6"),
        ("Roll", "3-10 11-17 18+", "3d6"),
        ("Roll", "01-10 11-20", "1d100"),
        ("Roll", "1-95 96–00", "1d100"),
        ("Roll", "1-99 0", "1d100"),
        ("Roll", "2-4 5-7", "1d7"),
    ],
)
def test_the_die_comes_from_the_header_or_the_ranges(put, header, ranges, die):
    put("t.md", table(f"{header}|What", *ranges.split()))
    assert result("draw t")["die"] == die


@pytest.mark.parametrize(
    "header", ["2D", "2 dice", "2x6", "2z6", "dX", "d6/d8", "d6 or d8", "1d[3,5]", "3d6, drop lowest"]
)
def test_a_die_that_cannot_be_read_is_never_passed_over(put, header):
    put("t.md", table(f"{header}|What", "1-4", "5+"))
    assert f"“{header}” is not a die" in refusal("draw t", 4)


def test_the_value_is_a_dash_only_if_the_row_has_nothing_else(put):
    put("t.md", table("d2|Fur|Fin", "1|–|eel", "2||—"))
    assert [value(f"draw t {more}") for more in ("-d 1", "-d 2", "-d 1 --column fur")] == ["eel", "—", "–"]


def test_a_die_in_the_heading_serves_if_its_ends_have_rows(put):
    put("t.md", table("Roll|Mood", "6-", "7–9", "10+", name="Mood (2d6)") + table("Roll|A", "1", "2", name="d100 hats"))
    assert [result("draw mood")["die"], result("draw hats")["die"]] == ["2d6", "1d2"]


@pytest.mark.parametrize(
    ("cell", "faces"),
    [
        ("7", [7]),
        ("3 - 5", [3, 4, 5]),
        ("3 à 5", [3, 4, 5]),
        ("03--05†", [3, 4, 5]),
        ("9–0", [9, 10]),
        ("9+", [9, 10]),
        ("9 ou plus", [9, 10]),
        (">8", [9, 10]),
        ("2 or less", [1, 2]),
        ("≤2", [1, 2]),
        ("−3–2", [1, 2]),
        ("1, 4 or 6", [1, 4, 6]),
        ("—", []),
    ],
)
def test_ranges(put, cell, faces):
    put("t.md", table("d10|What", "1-10|any", f"{cell}|it"))
    assert [face for face in range(1, 11) if value(f"draw t -d {face}") == "any; it"] == faces


def test_a_table_from_00_to_99_reads_the_top_face_as_zero(put):
    put("t.md", table("d100|What", "00-09|low", "10-99|high"))
    assert [value(f"draw t {more}") for more in ("-d 00", "-d 99", "+5 -d 00", "+10 -d 00")] == [
        "low", "high", "low", "high",
    ]  # fmt: skip


def test_only_a_modified_total_is_held_to_the_ends(put):
    put("t.md", table("d8|What", "2-3|low", "5-6|high"))
    above, below = result("draw t +10 -d 1"), result("draw t -3 -d 1")
    assert (above["roll"], above["text"], below["roll"], below["text"]) == (11, "high", -2, "low")
    assert result("draw t -d 8,1,4,5")["roll"] == 5
    assert value("draw t +2 -1 -d 3,1") == "low"
    assert "which makes 11, held to 6" in said("draw t + 10 -d 1")
    assert "4 on T: no row, rolled again" in said("draw t -d 4,5")


def test_a_table_that_no_total_reaches_is_refused(put):
    put("t.md", table("d4|What", "7-8"))
    assert refusal("draw t") == refusal("draw t --odds") == "No total of 1d4 has a row in T."


def test_several_columns_of_ranges_need_a_choice(put):
    put("t.md", table("Minor|Médium|Item|Price", "01–60|—|cap|1 gp", "61–00|01–100|crown|9 gp"))
    assert "Choose Minor or Médium with --column" in refusal("draw t")
    assert "no column “major”" in refusal("draw t --column major")
    found = result("draw t --column medium -d 5")
    assert found["row"] == {"Minor": "61–00", "Médium": "01–100", "Item": "crown", "Price": "9 gp"}
    assert "Price 1 gp" in said("draw t --column minor -d 5")


def test_a_column_of_text_may_give_the_value(put):
    put("t.md", table("d4|Forest|Desert", "1-4|owl|2d4 snakes"))
    assert [value("draw t -d 1"), value("draw t --column desert -d 1,3,4")] == ["owl", "7 snakes"]


def test_people_see_the_lines_under_a_row(put):
    put("t.md", table("d4|What|Cost", "1-3|shot, one of:|", "|arrows|1 gp", "4|axe|8 gp"))
    assert "arrows 1 gp" in said("draw t -d 1")
    assert "arrows" not in said("draw t -d 4")


@pytest.mark.parametrize(
    ("text", "faces", "drawn"),
    [
        ("2d4 gobelins", "3,4", "7 gobelins"),
        ("D6+1 rats", "2", "3 rats"),
        ("1d6 x 1,000 cp", "2", "2000 cp"),
        ("2d6×10 po", "1,2", "30 po"),
        ("1d6×1.000 po", "3", "3000 po"),
        ("3d6 - 10% are chiefs", "1,1,1", "3 - 10% are chiefs"),
        ("1d4 +1 arrows", "2", "2 +1 arrows"),
        ("1d6-headed hydra", "5", "5-headed hydra"),
        ("a trap: 1d6 damage", "", "a trap: 1d6 damage"),
        ("[[1d6*10]] gp and [[2d4*2]] sp", "3,1,1", "30 gp and 4 sp"),
        ("[[/r 1d6]] and [[/roll 1d4+1]]", "5,2", "5 and 3"),
        ("d2O, or [[1066]]", "", "d2O, or 1066"),
    ],
)
def test_dice_are_rolled_at_the_start_and_in_brackets(put, text, faces, drawn):
    put("t.md", table("d2|What|Damage", f"1-2|{text}|1d8"))
    found = result(["draw", "t", "-d", f"1,{faces}"])
    assert (found["text"], found["row"]["Damage"]) == (drawn, "1d8")


def test_a_link_looks_in_its_own_file_first(put):
    put("a.md", "# T\n- [[Gem]], [[b#Gem]], [[Hat|a hat]], [[Nobody|him]], [[No one]]\n# Gem\n- ruby\n")
    put("b.md", "# Gem\n- opal\n")
    put("hat.txt", "cap")
    assert value("draw t") == "ruby, opal, cap, him, No one"


def test_a_link_that_fits_several_or_needs_a_column_says_so(put):
    put("a.md", "# T\n- [[Gem]]\n# U\n- [[Kit]]\n# V\n- [[Kit|rich]]\n")
    put("b.md", "# Gem\n- opal\n" + table("Poor|Rich|Item", "1-4|—|rag", "—|1-4|silk", name="Kit"))
    put("c.md", "# Gem\n- ruby\n")
    assert "Gem (mj-random/b.md) or Gem (mj-random/c.md)" in refusal("draw t")
    assert "[[Kit|Poor]]" in refusal("draw u")
    assert value("draw v") == "silk"


def test_a_link_to_a_note_draws_no_list_of_it_and_is_never_a_path(put):
    put("secret.txt", "hidden", folder=".")
    put("Goblin.md", "## Actions\n- stab\n")
    put("Sky.md", table("d2|Sky", "1-2|rain", name="Today"))
    put("t.txt", "[[Goblin]] in [[Sky]], [[secret.txt]], [[../secret.txt]]")
    assert value("draw t") == "Goblin in rain, secret.txt, ../secret.txt"


def test_a_link_to_a_stat_block_is_its_text(put):
    put("Orc.md", "# Orc\n- **Armor Class** 13\n- **Hit Points** 15\n")
    put("Imp.md", "# Imp\n| STR | DEX |\n|-|-|\n| 6 | 17 |\n")
    put("Slow.md", "# Slow\n- Range: 120 feet\n- Duration: 1 minute\n")
    put("t.txt", "[[Orc]], [[Imp]], [[Slow]]")
    assert value("draw t") == "Orc, Imp, Slow"


def test_obsidian_s_links_to_blocks_and_through_folders(put):
    put("a.md", "|d2|A|\n|-|-|\n|1-2|rat|\n^easy\n\n# B\n- imp\n^hard\n")
    put("t.md", "- `dice: [[a^easy]]`, [[a#^hard]], [[Loot/Gem]], [[a^none]]")
    put("Loot/Gem.txt", "opal")
    assert value("draw t") == "rat, imp, opal, a^none"


def test_a_name_may_end_like_a_modifier(put):
    put("a.md", table("d2|A", "1|club", "2|axe", name="Weapon") + table("d2|A", "1|sword", "2|bow", name="Weapon +1"))
    assert [value(f"draw weapon {more} -d 1") for more in ("+1", "+2", "+1 +1")] == ["sword", "axe", "bow"]


def test_repeated_counts_show_their_draws(put):
    put("t.txt", "a\nb")
    assert said("draw t --count 2 --times 2 -d 1,2,2,2").endswith("1. a · b 2. b · b")


def test_links_go_twenty_deep(put):
    put("chain.md", "".join(f"# T{depth}\n- [[T{depth + 1}]]\n" for depth in range(21)) + "# T21\n- end\n")
    assert value("draw t1") == "end"
    assert "20 deep" in refusal("draw t0")


def test_links_that_multiply_are_stopped(put):
    put("wide.md", "".join(f"# T{depth}\n- {f'[[T{depth + 1}]]' * 9}\n" for depth in range(15)))
    assert "limit of 50,000 rolls" in refusal("draw t0")


def test_unique_rolls_a_repeat_again(put):
    put("t.md", table("d6|What", "1-2|1d4 rats", "3-5|bear", "6|mage", "7|never"))
    found = result("draw t --count 3 --unique -d 4,3,6,1,2")
    assert (found["text"], found["roll"]) == (["bear", "mage", "2 rats"], [4, 6, 1])
    assert [row["d6"] for row in found["row"]] == ["3-5", "6", "1-2"]
    assert value("draw t --count 2 -d 4,3") == ["bear", "bear"]
    assert value("draw t --count 1 -d 6") == ["mage"]
    assert "3 different rows at most, not 4" in refusal("draw t --count 4 --unique")
    assert said("draw t --count 2 -d 4,6").endswith("4 bear 6 mage")


def test_unique_repeats_no_row_of_an_overlap(put):
    put("t.md", table("d4|What", "1-2|a", "2-3|b", "4|c"))
    assert value("draw t --count 3 --unique -d 1,2,4") == ["a", "b", "c"]
    assert value("draw t --count 3 --unique -d 2,1,4") == ["a; b", "c"]


def test_given_faces_leave_the_rest_of_the_odds_open(put):
    put("t.md", table("2d6|What", "2-6|1d4 low", "8-12|high"))

    def odds(faces):
        return mj(f"draw t --odds -q -d {faces}").out

    assert odds("3") == "1d4 low\t7/12\nhigh\t5/12\n"  # 3 in 6 are low, 2 high, and 1 is rolled again
    assert odds("3,4,1,1,2") == "1d4 low\t1\n"


def test_a_seed_keeps_its_draw(put):
    put("t.md", table("d6|What", "1-2|2d4 [[Beast]]", "3-6|none") + "# Beast\n- rats\n- 2x bats\n")
    found = answer("draw t --seed 7")
    assert (found["value"], [roll["dice"] for roll in found["rolls"]]) == ("4 rats", ["1d6", "2d4", "1d3"])


@given(
    die=st.sampled_from([(1, 6), (1, 20), (2, 6), (3, 4)]),
    spans=st.lists(st.tuples(st.integers(1, 14), st.integers(0, 6)), min_size=1, max_size=6),
    modifier=st.integers(-4, 4),
)
def test_the_odds_add_up_and_agree_with_drawing_every_face(die, spans, modifier):
    count, sides = die
    rows = [(first, first + more, f"r{place % 4}") for place, (first, more) in enumerate(spans)]
    Path("t.csv").write_text(f"{count}d{sides};What\n" + "".join("{}-{};{}\n".format(*row) for row in rows))
    (read,) = read_tables("t.csv")
    drawn, expected = Counter(), Counter()
    for faces in product(range(1, sides + 1), repeat=count):
        total = sum(faces) + modifier
        if modifier:
            total = max(min(row[0] for row in rows), min(total, max(row[1] for row in rows)))
        if texts := [text for first, last, text in rows if first <= total <= last]:
            expected["; ".join(texts)] += 1
            drawn[draw(dice.Given(faces), read, modifier).value] += 1
        elif expected:
            with pytest.raises(MoreDiceNeeded):
                draw(dice.Given(faces), read, modifier)
    assume(expected)
    odds = dict(draw_odds(read, modifier).items())
    assert drawn == expected
    assert odds == {text: Fraction(times, drawn.total()) for text, times in drawn.items()}
    assert sum(odds.values()) == 1


def test_a_spreadsheet_may_put_a_negative_total_in_brackets(put):
    put("mood.csv", "1dF,Mood\n(1),sour\n0,calm\n1,glad\n")
    assert sorted(value("draw mood --count 3 --unique")) == ["calm", "glad", "sour"]
