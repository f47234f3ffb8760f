import re
import textwrap

import pytest

from benchmarks.importing import FILLERS
from d20_blocks import COLUMNS, ENGLISH, ENGLISH_KEYS, FRENCH, LATER, TABLE
from meneuse.rules.statblocks.reading import read_blocks, usable_name


def only(text):
    (found,) = read_blocks(text)
    return found


def numbers(text):
    """Less the texts, whose case and spaces are as they were printed."""
    return [
        (
            {
                key: own if key != "traits" else [text.lower() for text in own]
                for key, own in one.sheet.data().items()
                if key not in ("melee", "ranged", "dr", "speed", "notes")
            },
            [
                (own.count, own.bonuses, own.damage, own.threat, own.multiplier, own.extras)
                for own in one.sheet.strikes()
            ],
            one.name.casefold(),
        )
        for one in read_blocks(text)
    ]


def test_a_pathfinder_block_gives_its_own_numbers_and_not_those_that_it_quotes():
    found = only(ENGLISH)
    assert (found.name, found.game) == ("Peat Stalker", "pathfinder")
    assert found.keys == ENGLISH_KEYS | {"notes": list(found.unread)}
    assert found.unread == ("+2 vs. poison",)


def test_a_french_block_has_reflex_first():
    found = only(FRENCH)
    sheet = found.sheet
    assert (found.name, sheet.size, sheet.type, sheet.incorporeal) == ("Écho des puits", "tiny", "undead", True)
    assert (sheet.hp, sheet.ac, sheet.touch, sheet.flat_footed, sheet.cmd) == (33, 17, 16, 13, 17)
    assert (sheet.fortitude, sheet.reflex, sheet.will, sheet.skills["vol"]) == (3, 6, 7, 12)
    assert (sheet.immune, sheet.resist, sheet.vulnerable) == (("cold", "poison"), {"electricity": 10}, ("sonic",))
    assert [strike.bonuses for strike in sheet.strikes()] == [(9, 4), (3,), (8,)]
    assert (sheet.alignment, sheet.traits, found.unread) == ("CE", ("guérison accélérée 2",), ())


def test_a_table_of_3_5_is_sorted_into_melee_and_ranged():
    found = only(TABLE)
    sheet = found.sheet
    assert (found.name, found.game, sheet.hp, sheet.hd, sheet.will) == ("Ditch Warden", "dnd35", 34, 5, -1)
    assert sheet.melee == "Spade +5 melee (1d8+3/x3) and kick +2 melee (1d3+1) or slam +7 melee (1d6)"
    assert sheet.ranged == "brick +5 ranged (1d4+3)"
    assert (sheet.dr, sheet.resist) == ("5/adamantine", {"cold": 5, "fire": 5})
    assert (sheet.immune, sheet.vulnerable) == (("acid", "sleep", "poison"), ("sonic",))
    assert sheet.skills == {"listen": 3, "spot": 2}
    assert (sheet.grapple, sheet.traits, sheet.feats) == (7, ("fast healing 1",), ("cleave",))
    assert found.unread == ("Bury", "Attack Spade +7 melee (1d8+3/x3)")


@pytest.mark.parametrize("between", ["\t", "    ", "\n", " | ", " "])
def test_columns_are_several_creatures(between):
    found = read_blocks(COLUMNS.replace("\t", between), unnamed="Unnamed")
    assert [(one.sheet.hp, one.sheet.hd, one.sheet.init, one.sheet.touch, one.sheet.melee) for one in found] == [
        (2, None, 3, 14, "Bite +4 melee (1d3-2)"),
        (67, 9, -1, 8, "Bite +10 melee (2d6+9)"),
    ]
    assert [one.name for one in found] == (["Unnamed", "Unnamed v2"] if between == " " else ["Small Tick", "Huge Tick"])


def test_a_row_with_a_missing_cell_is_given_to_neither_column():
    for one in read_blocks(COLUMNS.replace("+3\t–1", "+3")):
        assert (one.sheet.init, one.unread) == (None, ("Initiative +3",))


def test_the_later_layout_of_3_5():
    found = only(LATER)
    sheet = found.sheet
    assert (found.name, found.game, found.unread) == ("Toll Keeper", "dnd35", ())
    assert (sheet.alignment, sheet.grapple, sheet.feats) == ("LE", 9, ("cleave",))
    assert (sheet.hp, sheet.hd, sheet.dr, sheet.evasion, sheet.strength) == (41, 6, "2/-", "improved", 16)
    assert sheet.melee == "mwk flail +10/+5 (1d8+3) or 2 fists +9 each (1d3+3)"


def wrapped(width):
    return lambda text: "\n".join(textwrap.fill(line, width, expand_tabs=False) for line in text.split("\n"))


COPIES = {
    "narrow": wrapped(28),
    "wide": wrapped(55),
    "one line": lambda text: " ".join(text.split()),
    "spaced": lambda text: text.replace("\n", "\r\n\r\n"),
    "upper": str.upper,
    "lower": str.lower,
    "hyphenated": lambda text: re.sub(r"(?<=[a-z]{4})(?=[a-z]{3})", "-\n", text),
    "typeset": lambda text: text.replace(" ", "\u202f").replace("–", "\u2212").replace("fl", "ﬂ").replace("fi", "ﬁ"),
    "small capitals": lambda text: text.replace("Melee", "Mᴇʟᴇᴇ").replace("DEFENSE", "DEfEnSe"),
    "markdown": lambda text: "## " + re.sub(r"(?m)(?<=\n)(\w+)", r"- **\1**", text),
    "html": lambda text: re.sub(r"(?m)^(\w+)(.*)\n", r"<p class=x><b>\1</b>\2</p>", text).replace("–", "&ndash;"),
    "forum": lambda text: re.sub(r"(?m)^(\w+)(.*)", r"[COLOR=red][b]\1[/b][/COLOR][i]\2[/i]", text),
    "two hyphens": lambda text: text.replace("–", "--").replace("—", "---"),
    "quoted": lambda text: re.sub(r"(?m)^", "> ", text),
    "page": lambda text: f"Home > Skills\nFeats\nIts web has AC 3.\n\n{text}\nEach egg has AC 5, hp 2.\nMelee\nLegal",
}


@pytest.mark.parametrize("copy", COPIES)
@pytest.mark.parametrize("text", [ENGLISH, FRENCH, TABLE, LATER], ids=["english", "french", "table", "later"])
def test_a_block_is_the_same_however_it_was_copied(text, copy):
    assert numbers(COPIES[copy](text)) == numbers(text)


def test_blocks_of_all_layouts_may_follow_each_other():
    texts = [ENGLISH, TABLE, FRENCH, COLUMNS, LATER]
    assert numbers("".join(texts)) == [one for text in texts for one in numbers(text)]


@pytest.mark.parametrize(
    ("printed", "damaged", "key", "unread"),
    [
        ("hp 68 (", "hp 6B (", "hp", "hp 6B"),
        ("hp 68 (5d10+3d8+27)", "hp varies", "hp", "hp varies"),
        ("AC 19,", "AC 1 9,", "ac", "AC 1 9"),
        ("Ref +4", "Ref +?", "reflex", "Ref +?"),
        ("clod +6", "clod", "ranged", "Ranged clod (1d8+5)"),
        ("cold iron or good", "oak", "dr", "DR 5/oak"),
        ("hp 68 (", "hp 0 (", "hp", "hp 0"),
        ("Immune acid, sleep", "Immune acid (30 points)", "immune", "Immune acid (30 points)"),
    ],
)
def test_what_cannot_be_read_is_listed_and_never_guessed(printed, damaged, key, unread):
    found = only(ENGLISH.replace(printed, damaged))
    assert key not in found.keys
    assert any(unread in piece for piece in found.unread)
    assert found.sheet.cmd == 23


@pytest.mark.parametrize(
    ("printed", "name"),
    [
        ("Drake, Bog, Elder", "Elder Bog Drake"),
        ("Gnoll, 2nd-Level Scout", "Gnoll 2nd-Level Scout"),
        ("Orque, sergent", "Orque sergent"),
        ("Wererat (Hybrid Form)", "Wererat Hybrid Form"),
        ("Lutin (ou Farfadet)", "Lutin"),
        ("../WITCH'S CAT", "Witch's Cat"),
        ("???", None),
    ],
)
def test_a_name_is_one_that_a_scene_takes(printed, name):
    assert usable_name(printed) == name


@pytest.mark.parametrize("filler", FILLERS)
def test_no_text_makes_a_pattern_run_away(filler):
    """An exponential pattern would never end. `benchmarks/importing.py` finds a quadratic one."""
    run = filler * (600 // len(filler))
    assert read_blocks(run) == []
    for label in ("Melee ", "clod +6", "DR 5/", "Skills ", "Immune ", "hp 68", "Fort +9", "Stalker"):
        assert only(ENGLISH.replace(label, f"{label} {run} ", 1)).sheet.ac == 19, label
