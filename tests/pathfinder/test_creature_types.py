"""What a type or a subtype gives, wherever a rule reads it."""

from pathlib import Path

import pytest

from d20_support import DUMMY, KNIGHT, stage
from meneuse.rules.d20.fighters.matchup import line_matchup
from meneuse.rules.d20.sheets.creature_types import Nature
from meneuse.rules.d20.sheets.stat_block import StatBlock
from meneuse.rules.dice import Given
from meneuse.rules.pathfinder import coup_de_grace
from meneuse.tables import BUILTIN
from support import answer, mj, play, refusal, result, said, value

GAMES = pytest.mark.parametrize("game", ["pathfinder", "dnd35"])


@GAMES
@pytest.mark.parametrize(
    ("sheet", "line"),
    [
        ({"type": "undead"}, "scene condition bo stunned"),
        ({"type": "mort-vivant"}, "scene condition bo secoué"),
        ({"type": "undead"}, "scene condition bo energy-drained:2"),
        ({"type": "undead"}, "scene hurt bo 2 --ability str"),
        ({"type": "construct"}, "scene hurt bo 2 --ability wis"),
        ({"type": "construct"}, "scene condition bo disabled"),
        ({"type": "plant"}, "scene condition bo paralyzed"),
        ({"immune": ["étourdi"]}, "scene condition bo stunned"),
        ({"immune": ["elemental traits"]}, "drown --who bo -a"),
        ({"incorporeal": True}, "fall 30ft --who bo -a"),
        ({"type": "animal (swarm)"}, "scene condition bo grappled"),
    ],
)
def test_what_cannot_be_is_refused_with_its_cause(game, sheet, line):
    stage(game, Bo=DUMMY | sheet)
    before = Path("mj-scene.toml").read_bytes()
    assert refusal(line).startswith("Bo is immune to ")
    assert "Immunité de Bo" in mj(f"{line} --lang fr").err
    assert Path("mj-scene.toml").read_bytes() == before


def test_of_several_the_immune_are_spared_and_named():
    stage(Ana=KNIGHT, Bones=DUMMY | {"type": "undead"})
    made = answer("scene condition all stunned prone")
    assert made["warnings"] == ["Bones is immune to stunning (undead)."]
    assert [[own["condition"] for own in one["applied"]] for one in made["result"]["cast"]] == [
        ["stunned", "prone"],
        ["prone"],
    ]


@pytest.mark.parametrize("line", ["pf trip", "pf maneuver croc-en-jambe", "pf grapple", "dnd trip", "dnd bull-rush"])
def test_a_swarm_suffers_no_manoeuvre(line):
    stage("dnd35" if "dnd" in line else "pathfinder", Rats=DUMMY | {"subtypes": ["swarm"]})
    assert "(swarm)" in refusal(f"{line} 5 --on rats")


@GAMES
@pytest.mark.parametrize(("size", "blade", "club"), [("tiny", 5, 10), ("fine", 0, 0)])
def test_a_swarm_feels_little_of_weapons_and_more_of_an_area(game, size, blade, club):
    ana = KNIGHT | {"melee": "longsword +8 (1d8+4) or club +8 (1d6+4)"}
    stage(game, Ana=ana, Rats=DUMMY | {"size": size, "subtypes": ["swarm"]})
    assert [value(f"attack ana rats --with {weapon} -d 20,6") for weapon in ("longsword", "club")] == [blade, club]
    assert value("area 8 rats --dc 15 --type fire -d 2") == [12]


@GAMES
def test_positive_and_negative_energy_go_by_the_type(game):
    stage(game, Ana=KNIGHT, Bones=DUMMY | {"type": "undead"})
    assert [value(f"area 8 all --dc 30 --type {kind} -d 2,2") for kind in ("positive", "negative")] == [[0, 8], [8, 0]]


@pytest.mark.parametrize(
    ("sheet", "dr", "dealt"),
    [
        ({"subtypes": ["evil"], "melee": "club +9 (1d6+4)"}, "5/evil", 8),
        ({"melee": "club +9 (1d6+4)"}, "5/evil", 3),
        ({"dr": "5/magic", "melee": "frond +9 (1d6+4)"}, "5/magic", 8),
        ({"dr": "5/magic", "melee": "club +9 (1d6+4)"}, "5/magic", 3),
    ],
)
def test_what_a_creature_is_goes_into_its_blows(sheet, dr, dealt):
    stage(Ana=DUMMY | sheet, Bo=DUMMY | {"dr": dr})
    assert value("attack ana bo -d 10,4") == dealt


def test_precision_counts_once_and_a_burst_even_on_what_has_no_vitals():
    melee = "rapier +9 (1d6 plus 5 precision) or flaming burst greataxe +9 (1d12/x3)"
    stage(Ana=DUMMY | {"melee": melee}, Bo=DUMMY, Jelly=DUMMY | {"type": "ooze"})
    assert [value("attack ana bo -d 20,10,3,3"), value("attack ana jelly -d 20,3")] == [11, 3]
    assert [
        value(f"attack ana {line}")
        for line in ("bo --with greataxe -d 20,10,1,1,1,4,5", "jelly --with greataxe -d 20,10,1,4,5")
    ] == [12, 10]
    assert "cannot be flanked" in said("attack ana jelly --flanking -d 2")


def test_power_attack_gives_half_to_the_off_hand():
    stage(Ana=DUMMY | {"melee": "2 short swords +8 (1d6) or quarterstaff +8 (1d6), quarterstaff +8 (1d6)"}, Bo=DUMMY)
    for weapon in ("short", "quarterstaff"):
        swings = result(f"attack ana bo --with {weapon} --full --power 2 -d 15,1,15,1")["swings"]
        assert [swing["damage"] for swing in swings] == [5, 3]


def test_a_coup_de_grace_calls_for_no_save_of_the_undead():
    stage(Bones={"type": "undead", "hp": 12})
    assert [value(f"pf coup-de-grace 1d8 --on bones -d {faces}") for faces in ("5,6", "6,6")] == ["alive", "dead"]
    assert "Still standing" in said("pf coup-de-grace 1d8 --on bones -d 5,6")


@pytest.mark.parametrize(
    ("line", "damage"),
    [
        ("1d8 -d 5,6", 6),
        ("1d8 -d 1,2", 0),
        ("1d8 --type bludgeoning -d 5,6", 11),
        ("1d8+1 --who ana -d 5,6", 8),
        ("1d6+1 --who ana -d 5,6", 13),
        ("1d6+1 --who ana --type slashing -d 5,6", 8),
        ("'1d8 plus 1d6' -d 1,2,4", 2),
        ("'1d8 plus 1d6 acid' -d 1,2,4", 4),
        ("'1d8 plus 1d6+1 feu plus 1d6 cold plus 1d4 acid' -d 1,2,4,6,3", 6),
    ],
)
def test_a_coup_de_grace_meets_the_victims_defences(line, damage):
    bones = {"type": "undead", "hp": 40, "dr": "5/bludgeoning", "resist": {"fire": 2}, "immune": ["cold"]}
    stage(Ana=DUMMY | {"melee": "longsword +5 (1d8+1) or light mace +5 (1d6+1)"}, Bones=bones)
    assert result(f"pf coup-de-grace {line} --on bones --apply")["damage"] == damage
    assert result("scene show bones")["hp"] == 40 - damage


def test_the_dc_of_a_coup_de_grace_is_that_of_the_damage_that_gets_through():
    stage(Bo=DUMMY | {"hp": 40, "con": 10, "fortitude": 0, "dr": "10/silver"})
    assert result("pf coup-de-grace 1d8 --on bo -d 7,8,15")["dc"] == 15
    assert [value(f"pf coup-de-grace 1d8 --on bo -d 7,8,15 {more}") for more in ("", "--type silver")] == [
        "alive",
        "dead",
    ]


def test_the_least_damage_of_a_coup_de_grace_takes_no_hit_point_of_the_lifeless():
    sides = line_matchup(BUILTIN, vs_block=StatBlock(nature=Nature(lifeless=True)))
    made = coup_de_grace(Given("1,1"), "1d4-9", 5, 10, 0, sides=sides)
    assert (made.damage, made.hp) == (0, 5)


def test_a_coup_de_grace_needs_a_weapon_that_touches_the_incorporeal():
    melee = "+1 dagger +5 (1d4+1) or +1 ghost touch longsword +5 (1d8+1)"
    stage(Ana=DUMMY | {"melee": melee}, Wisp={"type": "undead", "hp": 12, "incorporeal": True})
    assert "immune to critical hits" in refusal("pf coup-de-grace 1d4+1 --who ana --on wisp")
    assert value("pf coup-de-grace 1d8+1 --who ana --on wisp -d 5,5") == "dead"


def test_a_source_of_damage_is_not_enough_against_damage_reduction():
    wisp = {"hp": 30, "incorporeal": True}
    stage(Wisp=wisp, Demon=wisp | {"dr": "10/cold iron"})
    for source in ("magic", "ghost-touch"):
        assert "scene hurt" in refusal(f"pf incorporeal 24 --source {source} --who demon --apply")
    assert value("pf incorporeal 24 --source force --who demon") == 24
    assert value("pf incorporeal 24 --source magic --who wisp") == 12


def test_a_house_rule_of_the_earlier_keys_still_holds():
    Path("mj-tables/pathfinder").mkdir(parents=True)
    Path("mj-tables/pathfinder/fighter.toml").write_text('no_vitals = ["undead"]\n')
    stage(Ana=KNIGHT, Bones=DUMMY | {"type": "undead"})
    assert value("attack ana bones -d 20,1") == 5


@pytest.mark.parametrize(
    ("printed", "keys"),
    [
        ("AC 19 (+6 armor, +2 shield, +1 Dex)\nCMD 9", {"ac_bonuses": {"armor": 6, "shield": 2}}),
        ("AC 14 (+3 studded leather, +1 buckler)\nCMD 9", {"ac_bonuses": {"armor": 3, "shield": 1}}),
        ("CA 19 (armure +6, naturelle +3)\nDMD 9", {"ac_bonuses": {"armor": 6, "natural-armor": 3}}),
        (
            "AC 10\nCMB +9 (+13 grapple); CMD 21 (25 vs. trip)",
            {"cmb_for": {"grapple": 13}, "cmd_against": {"trip": 25}},
        ),
        ("AC 10\nCMB +9 (+13 grapple when attached); CMD 21", {"cmb_for": {}}),
        (
            "AC 10\nCMD 21 (26 vs. bull rush or disarm, can’t be tripped)",
            {"cmd_against": {"bull-rush": 26, "disarm": 26}, "immune": ["trip"]},
        ),
        ("CA 10\nDMD 21 (25 contre le croc-en-jambe)", {"cmd_against": {"trip": 25}}),
        ("CA 10\nDMD 21 (croc-en-jambe impossible)", {"immune": ["trip"]}),
    ],
)
def test_import_keeps_what_is_in_brackets(printed, keys):
    block = f"Imp CR 2\nLE Medium outsider (devil, evil)\nInit +0\nhp 9 (2d8)\n{printed}\n"
    (sheet,) = result("sheet import - --dry-run", stdin=block)["sheets"]
    assert {key: sheet[key] for key in (*keys, "subtypes")} == keys | {"subtypes": ["devil", "evil"]}


def test_brackets_count_where_they_apply():
    own = {"cmb_for": {"grapple": 12}, "cmd_against": {"trip": 25}, "ac_bonuses": {"armor": 4}}
    stage(Ana=KNIGHT | own, Bo=KNIGHT | own)
    made = [result(f"pf {kind} --who ana --on bo") for kind in ("grapple", "maneuver trip", "disarm")]
    assert [(one["cmb"], one["cmd"]) for one in made] == [(12, 21), (8, 25), (8, 21)]
    assert play("scene effect ana bracers --ac 6 --type armor", "scene show ana")["ac"]["melee"] == 21


def test_concealment_spoils_a_manoeuvre_and_the_tiny_use_dexterity():
    assert [value(f"pf trip 6 --cmd 15 --vs-while invisible -d 15,{face}") for face in (50, 51)] == [
        "failure",
        "success",
    ]
    stage(Sprite=KNIGHT | {"size": "tiny"})
    play("scene hurt sprite 4 --ability dex", "scene hurt sprite 2 --ability str")
    assert result("pf disarm --who sprite --cmd 13")["cmb"] == 6
