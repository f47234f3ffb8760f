"""The forms in which character builders, notes and adventures print a d20 block."""

import pytest

from d20_blocks import ENGLISH, LATER
from meneuse.rules.statblocks.reading import read_blocks

KIND = "NE Huge plant (aquatic)\n"
BODY = """Init +1
AC 17, touch 9, flat-footed 16
hp 51 (6d8+24)
Fort +9, Ref +3, Will +2
Speed 10 ft.
Melee frond +8 (1d8+6)
Str 22, Dex 12, Con 18, Int 3, Wis 11, Cha 5
Base Atk +4; CMB +12; CMD 23
"""
PLAIN = f"Kelp Strangler CR 5\n{KIND}{BODY}"


def only(text):
    (found,) = read_blocks(text)
    return found


@pytest.mark.parametrize(
    "head",
    [
        f"# Kelp Strangler\n\n![it](it.png)\n\n*A drowned hedge*\n\n**Source** Tides, p. 3\n\n**CR** 5\n{KIND}",
        f"# Kelp Strangler\n\n{'It sways and waits. ' * 60}\n\n## Statistics\nCR 5\n{KIND}",
        f"# Shore\n\nKelp Strangler\nCR 5\n{KIND}",
        f"---\nTitle: Kelp Strangler\n---\nmet at dusk\n\nCR 5\n{KIND}",
        f"Kelp Strangler\n=====\nThis large animal is no animal.\n{KIND}",
        f"Kelp Strangler\nSeaweed druid 3\n{KIND}",
        f"Kelp Strangler\n{KIND}CR 5\n",
        f"[spoiler=Kelp Strangler]\n[b]CR 5[/b]\n{KIND}",
        f"<title>Export</title><style>p {{ margin: 0 }}</style><p>KELP STRANGLER</p>{KIND}",
        "Name: Kelp Strangler\nCR: 5\nSize: Huge\nType: plant (aquatic)\n",
        "Kelp Strangler CR 5\nPlant (aquatic), huge\n",
    ],
)
def test_a_name_and_a_size_are_found_in_any_head(head):
    found = read_blocks(f"{head}{BODY}\n{head.replace('Kelp', 'Reef').replace('KELP', 'REEF')}{BODY}")
    keys = {key: own for key, own in only(PLAIN).keys.items() if {"cr": "CR", "alignment": KIND}.get(key, "") in head}
    assert [(one.name, one.keys) for one in found] == [(f"{name} Strangler", keys) for name in ("Kelp", "Reef")]


@pytest.mark.parametrize(
    ("usual", "printed"),
    [
        ("17, touch 9, flat-footed 16", "17, T 9, FF 16"),
        ("17, touch 9, flat-footed 16", ": 17; TAC: 9; FFAC: 16"),
        ("17, touch 9, flat-footed 16", "17 (9 touch, 16 flat-footed)"),
        ("17, touch 9, flat-footed 16", "17\nTouch AC: 9\nFlat-Footed AC: 16"),
        ("Fort +9, Ref +3, Will +2", "Saves: Ref: +3, For: +9, Wil: +2"),
        ("Fort +9, Ref +3, Will +2", "For +9, Ref +3, Will +2"),
        ("hp 51 (6d8+24)", "HD 6d8+24 (51 hp)"),
        ("hp 51 (6d8+24)", "hp: 51; HD: 6"),
        ("hp 51 (6d8+24)", "hp 51 (6d8)+24"),
        ("Melee ", "Melee weapon "),
        ("Melee ", "Attack "),
        ("Str 22, Dex 12", "STR 22 (+6), DEX 12 (+1)"),
        (BODY.split("\n")[6], "| Str | Dex | Con | Int | Wis | Cha |\n|-|-|-|-|-|-|\n| 22 | 12 | 18 | 3 | 11 | 5 |"),
        (BODY, "\n".join(BODY.split("\n")[line] for line in (6, 1, 0, 2, 3, 4, 5, 7)) + "\n"),
    ],
)
def test_a_line_has_several_spellings(usual, printed):
    assert [one.keys for one in read_blocks(PLAIN.replace(usual, printed) * 2)] == [only(PLAIN).keys] * 2


@pytest.mark.parametrize(
    ("usual", "printed", "key", "unread"),
    [
        ("Huge", "Hge", "size", "NE Hge plant (aquatic)"),
        (f"Kelp Strangler CR 5\n{KIND}", "Huge Strangler CR 5\n", "size", "Huge Strangler"),
        (f"{KIND}Init +1\nAC 17,", "Init +1\nAC 17 (-2 size),", "size", "-2 size"),
        (", touch 9, flat-footed 16", " (21 in weed)", "touch", "AC 17 (21 in weed)"),
        (", touch 9, flat-footed 16", " (touch 13 when wet)", "touch", "touch 13 when wet"),
        ("Melee frond", "Lashes: frond", "melee", "frond +8 (1d8+6)"),
        (BODY[BODY.index("Str") :], "Str Dex Con Int Wis Cha\n22 12 ? 3 11 5", "str", "22 12 ?"),
        ("Melee frond", "frond", "melee", "frond +8 (1d8+6)"),
        ("CMD 23\n", "CMD 23\nFeats Toughness\nThrows: rock +3 (2d6)\n", "ranged", "rock +3 (2d6)"),
        ("CMD 23\n", "CMD 23\nSQ wild shape 2/day, woodland stride\n", "ranged", "wild shape 2/day"),
        ("CMD 23\n", "CMD 23\nSQ rot\nSPECIAL ABILITIES\nRot (Su) It deals 1d6 to its killer.\n", "ranged", "Rot"),
    ],
)
def test_what_is_not_understood_is_named(usual, printed, key, unread):
    found = only(PLAIN.replace(usual, printed))
    assert key not in found.keys
    assert [unread in piece for piece in found.unread] == [True]


@pytest.mark.parametrize(
    "text",
    [
        f"{LATER}Possessions mail\nWhen roused, it has:\nAC 16, touch 10\nhp 53\nMelee flail +12 (1d8+5)\nGrp +11\n",
        LATER.replace("Base Atk", "When roused, it has:\nMelee flail +12 (1d8+5)\nBase Atk"),
        LATER.replace("Speed", "When roused, it has: hp 53; Melee flail +12 (1d8+5)\nSpeed"),
    ],
)
def test_the_numbers_of_a_rage_are_told_apart(text):
    found, calm = only(text), only(LATER)
    assert found.keys | {"notes": []} == calm.keys | {"notes": []}
    assert found.unread[-1].startswith("When roused, it has:")
    assert "Melee flail +12 (1d8+5)" in found.unread[-1]


def test_a_name_beside_its_rating_wins_over_that_of_its_page():
    assert only(f"---\ntitle: Third evening\n---\n# The shore\n{PLAIN}").name == "Kelp Strangler"


def test_a_line_that_speaks_of_another_creature_ends_no_block():
    first, _ = read_blocks(PLAIN.replace("Str 22", "Special Attacks call a Large animal\nStr 22") + PLAIN)
    assert (first.sheet.strength, first.sheet.cmd, first.unread) == (22, 23, ("call a Large animal",))


def test_an_adventure_for_3_5_prints_a_paragraph():
    hob, rats = read_blocks(
        "Old Hob: Male dwarf Ftr3; CR 3; Medium-size humanoid (4 ft. tall); HD 3d10+6; hp 25; Init +0; Spd 20 ft.; "
        "AC 16 (touch 10, flat-footed 16); Base Atk +3; Grp +5; Atk +6 melee (1d8+2/x3, warhammer) or +3 ranged "
        "(1d4+2, sling); SA stone fist; SQ damage reduction 1/-; AL LN; SV Fort +5, Ref +1, Will +1; Str 15, Dex 10, "
        "Con 14, Int 9, Wis 11, Cha 8.\nSkills and Feats: Climb +4; Cleave.\n\n"
        "Pipe Rats (6): CR 1/4; Tiny animal; HD 1d8; hp 4 each; Init +2; AC 14; Atk +4 melee (1d3-3, bite); AL N; "
        "SV Fort +2, Ref +4, Will +1."
    )
    assert (hob.name, hob.game, hob.unread, hob.sheet.skills) == ("Old Hob", "dnd35", ("stone fist",), {"climb": 4})
    assert (hob.sheet.hp, hob.sheet.hd, hob.sheet.touch, hob.sheet.dr, hob.sheet.subtypes) == (25, 3, 10, "1/-", ())
    assert [(one.name, one.ranged) for one in hob.sheet.strikes()] == [("warhammer", False), ("sling", True)]
    assert (rats.name, rats.game, rats.sheet.size, rats.sheet.hp, rats.unread) == ("Pipe Rats", "dnd35", "tiny", 4, ())


def test_pathbuilder_lists_the_weapons_carried():
    found = only(
        "PIM\nChaotic Good Small Tengu Bard 3;\nInit 2; Senses Perception: +6\nAC 15, touch 13, flat-footed 13\nHp 20\n"
        "Fort 2, Ref 5, Will -1\nMelee Rapier +5 (1d4 18-20), Sap +3 (1d4 ), Bite +3 (1d2 ), Claw +3 (1d2 ),\n"
        "Bard spells known (CL 3; concentration +6)\n1st (4/day)- Sleep (DC 14);\n"
        "Str 10, Dex 15, Con 12, Int 10, Wis 6, Cha 16\nBase Atk + +2; CMB +1; CMD 13\n"
    )
    sheet = found.sheet
    assert (found.name, sheet.size, sheet.bab, sheet.will, sheet.skills) == ("Pim", "small", 2, -1, {"perception": 6})
    assert sheet.melee == "Rapier +5 (1d4 18-20) or Sap +3 (1d4 ) or Bite +3 (1d2 ) and Claw +3 (1d2 )"
    assert sheet.spells == "Bard spells known (CL 3; concentration +6)\n1st (4/day): Sleep (DC 14)"
    assert found.unread == ()


def test_pcgen_gives_each_manoeuvre_its_bracket():
    assert only(ENGLISH.replace("CMD 23\nFeats", "CMD 23 (25 vs. disarm) (27 vs. trip)\nFeats")).sheet.cmd_against == {
        "disarm": 25,
        "trip": 27,
    }


@pytest.mark.parametrize("between", [" ", "<br>"])
def test_a_cell_may_hold_a_name_and_its_size(between):
    found = read_blocks(
        f"## Eels\n\n| | Weir Eel{between}Small Animal | Sluice Eel{between}Large Animal |\n|---|---|---|\n"
        "| Hit Dice: | 1d8 (4 hp) | 4d8 (18 hp) |\n| Initiative: | +2 | --1 |\n| Armor Class: | 13 | 12 |\n"
    )
    assert [(one.name, one.sheet.size, one.sheet.init) for one in found] == [
        ("Weir Eel", "small", 2),
        ("Sluice Eel", "large", -1),
    ]
