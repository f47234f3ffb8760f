"""The lists of spells of a d20 block, and those that its numbers already hold."""

import textwrap
from pathlib import Path

import pytest

from d20_blocks import COLUMNS, FRENCH, TABLE
from meneuse.rules.statblocks.reading import read_blocks
from support import result, said, value

BLOCK = """Fen Priest CR 4
NE Medium humanoid (human)
Init +1
AC 17, touch 11, flat-footed 16
hp 31 (5d8+5)
Fort +5, Ref +2, Will +7
Speed 30 ft.
Melee club +4 (1d6+1)
{}
Str 12, Dex 12, Con 12, Int 10, Wis 16, Cha 10
Base Atk +3; CMB +4; CMD 15
"""
LISTS = """Domain Spell-Like Abilities (CL 5th; concentration +8)
Constant—water walk
6/day—mud dart (1d6+2 acid, 30 ft., one target)
Cleric Spells Prepared (CL 5th; concentration +8)
2nd—Resist Energy, Magic Aura, Hold Person (2, DC 15), Protection from Law
1st—bless (already cast), shield, shield of faith, summon monster I, obscuring mistD
D Domain spell; Domains Earth, Water"""
KEPT = LISTS.replace("—", ": ")


def only(text):
    (found,) = read_blocks(text)
    return found


@pytest.mark.parametrize("width", [30, 36, 45, 200])
def test_lists_are_read_however_they_are_wrapped(width):
    found = only(BLOCK.format("\n".join(textwrap.fill(line, width) for line in LISTS.split("\n"))))
    assert (found.sheet.spells, found.sheet.active_spells, found.unread) == (KEPT, ("water walk", "bless"), ())


def test_lists_are_read_from_a_block_on_one_line():
    assert only(" ".join(BLOCK.format(LISTS).split())).sheet.spells == KEPT


def test_the_file_and_the_page_have_a_line_for_each_row():
    value("sheet import -", stdin=BLOCK.format(LISTS))
    assert f'spells = """\n{KEPT}"""\n' in Path("mj-sheets/fen-priest.toml").read_text("utf-8")
    assert result("sheet show fen")["spells"] == KEPT
    assert "Constant: water walk" in said("sheet show fen")
    assert "déjà actifs water walk, bless" in " ".join(said("sheet show fen", "fr").split())


def test_what_cannot_be_read_of_a_list_is_told():
    found = only(
        BLOCK.format("Spell-Like Abilities\n1/day—blur, 50% of a wish\n2 PE—mind jab\nSpells Known\n1st—sleep")
    )
    assert found.sheet.spells == "Spell-Like Abilities\n1/day: blur"
    assert found.unread == (
        "Spells Known",
        "Spell-Like Abilities 1/day: 50% of a wish",
        "Spell-Like Abilities 2 PE-mind jab",
    )


@pytest.mark.parametrize(
    ("tactics", "active"),
    [
        ("Base Statistics Without shield of faith, her statistics are AC 15, touch 9; hp 20.", ("shield of faith",)),
        ("Base Statistics Without her potion of barkskin, she has AC 15; hp 20.", ("barkskin",)),
        ("Base Statistics Without her shield, she has AC 15; hp 20.", ("bless",)),
        ("", ()),
    ],
)
def test_base_statistics_tell_which_spells_are_on(tactics, active):
    lists = "Cleric Spells Prepared (CL 5th)\n1st—bless, doom, shield, shield of faith"
    before = "Before Combat She casts bless. If warned, she casts shield.\nDuring Combat She casts doom."
    sheet = only(BLOCK.format(f"{lists}\nTACTICS\n{before}\n{tactics}\nSTATISTICS")).sheet
    assert (sheet.active_spells, sheet.ac, sheet.touch, sheet.hp) == (active, 17, 11, 31)


def test_french_lists_and_base_statistics():
    lists = "Sorts de barde connus (NLS 4)\n1er (3/jour) — protection contre le\nMal, armure de mage\n"
    base = "Tactique\nProfil de base. Sans armure de mage, son profil est : CA 13 ; pv 20.\n"
    sheet = only(FRENCH.replace("Caractéristiques", f"{lists}{base}Caractéristiques")).sheet
    assert sheet.spells == "Sorts de barde connus (NLS 4)\n1er (3/jour): protection contre le Mal, armure de mage"
    assert (sheet.active_spells, sheet.ac, sheet.hp) == (("armure de mage",), 17, 33)


PROSE = """Combat
Spell-Like Abilities: At will—blur, fear (DC 16); 1/day—haste. Caster
level 8th. The save DCs are Charisma-based. Once per week it may also call a flood.
Spells: A warden casts spells as a 2nd-level cleric.
Typical Spells Prepared (2/2; save DC 12 + spell level): 0—light (2); 1st—bless, doom*.
*Domain spell. Domains: Earth and Evil.
"""


def test_the_lists_of_35_are_in_the_prose():
    found = only(TABLE.replace("Bury", "Spell-like abilities, spells") + PROSE)
    assert found.sheet.spells.split("\n") == [
        "Spell-Like Abilities (CL 8)",
        "At will: blur, fear (DC 16)",
        "1/day: haste",
        "Typical Cleric Spells Prepared (2/2; save DC 12 + spell level; CL 2)",
        "0: light (2)",
        "1st: bless, doomD",
        "Domain spell. Domains: Earth and Evil",
    ]
    assert [piece for piece in found.unread if "pell" in piece] == [
        "Spell-Like Abilities: Once per week it may also call a flood"
    ]


@pytest.mark.parametrize(("small", "given"), [("—", [False, True]), ("Spell-like abilities", [False, False])])
def test_a_list_goes_to_the_one_column_that_names_it(small, given):
    row = f"Special Attacks:\t{small}\tSpell-like abilities\nSaves:"
    found = read_blocks(COLUMNS.replace("Saves:", row) + "Challenge Rating:\t1\t4\n" + PROSE)
    assert [bool(one.sheet.spells) for one in found] == given
    assert ("Spell-like abilities" in found[1].unread) != given[1]


def test_obsidian_has_a_key_for_each_list():
    sheet = only(
        "```statblock\nname: Ash\nAC: 15\nHP: 9\n"
        "tactics:\n  - name: Base Statistics\n    desc: Without shield, AC 11.\n"
        "known_spells:\n  - name:\n    desc: (CL 2)\n  - name: 1st (5/day)\n    desc: sleep (DC13), shield\n```\n"
    ).sheet
    assert (sheet.spells, sheet.active_spells) == (
        "Spells Known (CL 2)\n1st (5/day): sleep (DC13), shield",
        ("shield",),
    )


def test_hero_lab_gives_the_slots_apart_from_the_spells():
    found = only(
        '<document><character name="Ash"><health hitpoints="9"/><armorclass ac="11" touch="11" flatfooted="10"/>'
        '<classes><class name="Bard (Wit)" casterlevel="2" concentrationcheck="+5"/></classes>'
        '<spelllike><special name="Blur (self only, 1/day) (Sp)"/></spelllike>'
        '<spellsknown><spell name="Light" level="0" class="Bard"/><spell name="Sleep" level="1" class="Bard" dc="14"/>'
        '</spellsknown><spellclasses><spellclass name="Bard (Wit)"><spelllevel level="0" unlimited="yes"/>'
        '<spelllevel level="1" maxcasts="3"/></spellclass></spellclasses></character></document>'
    )
    assert found.sheet.spells.split("\n") == [
        "Spell-Like Abilities",
        "1/day: Blur (self only)",
        "Bard Spells Known (CL 2; concentration +5)",
        "1 (3/day): Sleep (DC 14)",
        "0 (at will): Light",
    ]
