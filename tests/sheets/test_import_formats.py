"""Hero Lab's files, and stat blocks in YAML."""

import io
import os
import zipfile

import pytest

from d20_blocks import ENGLISH, LATER
from meneuse.rules.statblocks.reading import read_blocks
from support import mj, refusal, result, value

XML = """<?xml version="1.0" encoding="ISO-8859-1"?>
<document><public><program name="Hero Lab"/>
<character name="Odile">
<alignment name="Chaotic Good"/><feats><feat name="Dodge"/><feat name="Power Attack -1/+2"/></feats>
<size name="Small"/><types><type name="Fey" active="no"/><type name="Humanoid" active="yes"/></types>
<subtypes><subtype name="Gnome"/></subtypes>
<health hitdice="4d8+4" hitpoints="27" damage="9"><special shortname="fast healing 1"/></health>
<attributes>
<attribute name="Strength"><attrvalue text="10/14" base="10" modified="14"/></attribute>
<attribute name="Intelligence"><attrvalue text="-" base="0" modified="0"/></attribute>
</attributes>
<saves>
<save abbr="Fort" save="+2"/><save abbr="Ref" save="+6"/><save abbr="Will" save="-1"/>
<allsaves><situationalmodifiers text="+2 vs. illusions"/></allsaves>
</saves>
<damagereduction><special name="Damage Reduction (2/cold iron)"/></damagereduction>
<immunities><special name="Immunity to Sleep" shortname="sleep"/></immunities>
<resistances><special name="Energy Resistance, Cold (5)"/><special name="Spell Resistance (11)"/></resistances>
<armorclass ac="17" touch="13" flatfooted="15" fromarmor="+4" fromshield="" fromsize="+1"/>
<maneuvers cmb="+4" cmd="16">
<maneuvertype name="Disarm" cmb="+6" cmd="16"/><maneuvertype name="Trip" cmb="+4" cmd="Immune"/>
</maneuvers>
<initiative total="+2"/><movement><speed value="20"/></movement>
<skills><skill name="Climb" value="-2"/><skill name="Stealth" value="9"/>
<skill name="Fly" value="2" usable="no"/></skills>
<attack baseattack="+3"><special name="Sneak Attack +2d6 (Ex)"/></attack>
<melee>
<weapon name="Dart Knife" attack="+4" damage="1d3+1" crit="19-20/×2" equipped="offhand"/>
<weapon name="Club" attack="+6" damage="1d4+2" crit="20/x2"/>
<weapon name="Pick" attack="+4" damage="1d4+2" crit="×4" equipped="mainhand"/>
</melee>
<ranged><weapon name="Dart Knife" attack="+4" damage="1d3+2"><rangedattack attack="+7"/></weapon></ranged>
<spellsknown><spell name="Grease"/></spellsknown>
<minions><character name="Stoat"><health hitpoints="5"/><armorclass ac="14" touch="14" flatfooted="12"/>
<melee>
<weapon name="Bite" attack="+3" damage="1d3" useradded="no"/>
<weapon name="Claw x2" attack="+3 x2" damage="1d2" useradded="no"/>
</melee>
</character></minions>
</character></public></document>
"""
YAML = """layout: Basic Pathfinder 1e Layout
name: Lamp Moth
size: Tiny
type: vermin
subtype: (fire)
INI: +3
perception: +4
AC: 16, touch 15, flat-footed 13 (dex +3, natural +1, size +2)
HP: 9
HP_extra: fast healing 1
HD: 2d8
saves: Fort +3, Ref +3, Will +0
DR: 1/-
resist: cold 5
melee: bite +6 (1d3-2 plus poison), 2 [[wings]] +1 (1-2)
pf1e_stats: [6, 17, 10, None, 10, 3]
CMB: 2
CMD: 10 (can’t be tripped)
skills:
alignment: N
feats: [Diehard, Run]
glow: 20 ft.
special_abilities:
  - name: Poison (Ex)
    desc: Moth Dust: Bite-injury; save Fort DC 11; frequency 1/round for 2 rounds; effect 1 Wis; cure 1 save.

The DC is based on its Constitution.
  - name: Flare (Su)
    desc: When it dies: 1d4 fire to all around.
sources:
  - name: Lanterns No. 2: Wicks
    desc: 14
"""
QUOTED = """Name: Silt Ox
Size: Large
Init: '-1'
AC: 14, touch 8, flat-footed 14
AC_Mods: (-1 Dex, +6 natural, -1 size)
HP: '33'
Saves: Fort +8, Ref +3, Will +1
Fort: '8'
Melee:
  - gore +7 (1d8+7)
  - 2 hooves +2 (1d4+2)
AbilityScores:
  - 21
  - 8
  - 17
  - '-'
  - 11
  - 4
Mythic: '0'
"""


def archive(method=zipfile.ZIP_DEFLATED, **members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as packed:
        for name, text in members.items():
            packed.writestr(name, text.encode("cp1252"))
    return data.getvalue()


def test_the_xml_of_hero_lab_is_read_with_its_minions():
    odile, stoat = read_blocks(XML)
    assert odile.keys == {
        "size": "small", "type": "humanoid", "subtypes": ["gnome"], "hp": 27, "hd": 4, "init": 2, "speed": "20 ft.",
        "ac": 17, "touch": 13, "flat_footed": 15, "ac_bonuses": {"armor": 4}, "fortitude": 2, "reflex": 6, "will": -1,
        "dr": "2/cold iron", "resist": {"cold": 5}, "immune": ["sleep", "trip"],
        "melee": "Pick +4 (1d4+2/x4) and Dart Knife +4 (1d3+1/19-20/x2) or Club +6 (1d4+2/20/x2)",
        "ranged": "Dart Knife +7 (1d3+2)", "bab": 3, "cmb": 4, "cmb_for": {"disarm": 6}, "cmd": 16, "str": 14,
        "skills": {"climb": -2, "stealth": 9},
        "alignment": "CG", "sr": 11, "traits": ["fast healing 1", "sneak attack +2d6"], "feats": ["power-attack"],
        "notes": ["Spells Known", "+2 vs. illusions"],
    }  # fmt: skip
    assert (stoat.name, stoat.sheet.hp, stoat.sheet.melee) == ("Stoat", 5, "Bite +3 (1d3) and 2 Claw +3 (1d2)")


def test_a_portfolio_gives_each_character_once_and_in_order():
    members = {"statblocks_text/10_b.txt": LATER, "statblocks_text/2_a.txt": ENGLISH, "statblocks_xml/2_a.xml": XML}
    assert value("sheet import - --dry-run", stdin=archive(**members)) == ["Peat Stalker", "Toll Keeper"]
    assert value("sheet import - --dry-run", stdin=archive(**{"statblocks_xml/1.xml": XML})) == ["Odile", "Stoat"]


def test_an_old_portfolio_holds_printed_blocks():
    heroes = "".join(f"<hero><statblock>{text}</statblock></hero>" for text in (LATER, ENGLISH))
    found = read_blocks(f'<document signature="Hero Lab Portfolio">{heroes}</document>')
    assert [one.keys for one in found] == [one.keys for one in read_blocks(LATER + ENGLISH)]


def test_no_path_of_an_archive_is_written_to():
    os.mkdir("inner")
    os.chdir("inner")
    result("sheet import -", stdin=archive(**{"../statblocks_text/1.txt": LATER}))
    assert (os.listdir(), os.path.exists("../statblocks_text")) == (["mj-sheets"], False)


@pytest.mark.parametrize(
    "note",
    [
        YAML,
        YAML.replace(": ", ":\xa0"),
        f"---\ntags: [monster]\nname: moths\n---\nSeen at dusk.\n```statblock\n{YAML}```\n## Habits\nIt has AC 3.\n",
        f"---\nstatblock: true\n{YAML}---\n```statblock\nmonster: Lamp Moth\n```\n",
        f"---\nname: Lamp Moth\n---\n~~~statblock\n{YAML.replace('name: Lamp Moth', '')}~~~",
        "".join(f"> {line}\r\n" for line in ["[!note]", "```statblock", *YAML.splitlines(), "```"]),
    ],
)
def test_a_note_of_obsidian_is_read_though_its_colons_are_not_quoted(note):
    (moth,) = read_blocks(note)
    assert moth.name == "Lamp Moth"
    assert moth.keys == {
        "size": "tiny", "type": "vermin", "subtypes": ["fire"], "hp": 9, "hd": 2, "init": 3, "ac": 16, "touch": 15,
        "flat_footed": 13, "ac_bonuses": {"natural-armor": 1}, "fortitude": 3, "reflex": 3, "will": 0, "dr": "1/-",
        "resist": {"cold": 5}, "immune": ["trip"], "melee": "bite +6 (1d3-2 plus poison), 2 wings +1 (1-2)", "cmb": 2,
        "cmd": 10, "str": 6, "dex": 17, "con": 10, "wis": 10, "cha": 3, "skills": {"perception": 4},
        "poison": {"name": "Moth Dust", "dc": 11, "effect": "1 wis", "frequency": "2 rounds", "cure": 1},
        "alignment": "N", "traits": ["fast healing 1"], "feats": ["diehard"],
        "notes": ["glow: 20 ft.", "Flare: When it dies: 1d4 fire to all around."],
    }  # fmt: skip


def test_yaml_may_quote_its_numbers_and_list_its_attacks():
    (ox,) = read_blocks(QUOTED)
    sheet = ox.sheet
    assert (ox.name, sheet.size, sheet.hp, sheet.init, sheet.fortitude, ox.unread) == (
        "Silt Ox",
        "large",
        33,
        -1,
        8,
        (),
    )
    assert (sheet.strength, sheet.intelligence, sheet.cha, sheet.ac_bonuses) == (21, None, 4, {"natural-armor": 6})
    assert sheet.melee == "gore +7 (1d8+7) or 2 hooves +2 (1d4+2)"


def test_a_list_of_scores_that_is_short_gives_none():
    (ox,) = read_blocks(QUOTED.replace("  - '-'\n", ""))
    assert (ox.sheet.strength, ox.unread) == (None, ("21, 8, 17, 11, 4",))


def test_a_file_may_hold_several_creatures_in_several_ways():
    listed = "".join(f"{'  ' if place else '- '}{line}\n" for place, line in enumerate(QUOTED.splitlines()))
    for text, names in (
        (f"{QUOTED}---\n{YAML}", ["Silt Ox", "Lamp Moth"]),
        (listed * 2, ["Silt Ox", "Silt Ox v2"]),
        (f"{LATER}```statblock\n{YAML}```\n{ENGLISH}", ["Toll Keeper", "Lamp Moth", "Peat Stalker"]),
    ):
        assert [one.name for one in read_blocks(text)] == names


def test_a_tag_builds_nothing():
    (ox,) = read_blocks(f"{QUOTED}roar: !!python/object/apply:os.mkdir [made]\n")
    assert (ox.unread, os.path.exists("made")) == (("roar: made",), False)


ALIASES = "a0: &a0 [moo, moo]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(30))
REFUSED = {
    "unpacked, a file is limited": archive(**{"statblocks_text/1.txt": " " * 11_000_000}),
    "archive is damaged": archive(**{"statblocks_text/1.txt": LATER})[:-30],
    "packed in an unusual way": archive(zipfile.ZIP_BZIP2, **{"statblocks_text/1.txt": LATER}),
    "not a portfolio": archive(**{"word/document.xml": LATER}),
    "line 7 is not valid XML": XML.replace('damage="9"', "damage"),
    "declares entities": XML.replace("<document>", '<!DOCTYPE document [<!ENTITY a "b">]><document>'),
    "once unpacked": QUOTED + ALIASES,
    "line 12 is not valid YAML": "\n```statblock\n" + QUOTED.replace("  - gore", "  - [gore]]"),
    "is not valid YAML": f"{QUOTED}loop: &loop [*loop]\n",
    "levels of nesting": f"{QUOTED}deep: {'[' * 300}\n",
    "line 20 gives “HP” a second value": f"{QUOTED}HP: 4\n",
    "another game: “Basic 5e Layout”": YAML.replace("Pathfinder 1e", "5e"),
    "line 3 has neither an AC nor hit points": "# Ford\n```statblock\nmonster: Troll\n```\n",
}


@pytest.mark.parametrize("cause", REFUSED)
def test_what_cannot_be_read_is_refused_with_its_cause(cause):
    assert cause in refusal("sheet import -", 4, stdin=REFUSED[cause])
    french = mj("sheet import - --lang fr", stdin=REFUSED[cause])
    assert (french.status, cause in french.err, os.path.exists("mj-sheets")) == (4, False, False)
