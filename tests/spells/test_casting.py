"""A caster's own numbers, what it has left, and the lines that name a spell."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.abilities.creatures import begin, meet, outcomes, shown
from tests.cli.test_abilities import offered
from tests.spells.casters import caster, detail, effects
from tests.support import mj, play, refusal, result, said, value

WIZARD = caster("3rd: fireball, haste", "2nd: humming door", "1st: magic missile (2), shocking grasp", "0: daze")
CLERIC = ["2nd: hold person, aidD", "1st: bless, deathwatch"]
PRIEST = "Cleric Spells Prepared (CL 3rd)"


def left(name):
    return {own["name"]: own["left"] for own in detail(name, "spells")}


def write_rule(text, game="pathfinder"):
    Path(f"mj-tables/{game}").mkdir(parents=True, exist_ok=True)
    Path(f"mj-tables/{game}/spells.toml").write_text(text, encoding="utf-8")


@pytest.mark.parametrize(
    ("heading", "row", "game", "dc"),
    [
        ("Wizard Spells Prepared (CL 5th)", "2nd: hold person", "pathfinder", 15),
        ("Cleric Spells Prepared (CL 5th)", "2nd: hold person", "pathfinder", 14),
        ("Paladin Spells Prepared (CL 5th)", "2nd: hold person", "pathfinder", 13),
        ("Paladin Spells Prepared (CL 5th)", "2nd: hold person", "dnd35", 14),
        ("Bard Spells Known (CL 5th)", "2nd (1/day): hold person", "pathfinder", 13),
        ("Spell-Like Abilities", "1/day: hold person", "pathfinder", 14),
        ("Wizard Spells Prepared (CL 5th)", "3rd: silent hold person", "pathfinder", 15),
        ("Wizard Spells Prepared (CL 5th)", "2nd: hold person (DC 19)", "pathfinder", 19),
    ],
)
def test_the_dc_is_the_printed_one_or_goes_by_the_class(heading, row, game, dc):
    meet(caster(row, heading=heading), game=game)
    assert result("cast hold person kel --who beast")["dc"] == dc


def test_the_dc_and_the_level_follow_effects_and_the_line_wins():
    meet(WIZARD)
    play("cast foxs cunning --who beast --free -a", "scene condition beast energy-drained:2")
    done = result("cast fireball kel --who beast")
    assert (done["dc"], done["level"]) == (18, 3)
    done = result("cast fireball kel --who beast --dc 12 --level 9")
    assert (done["dc"], done["level"]) == (12, 9)


def test_a_touch_adds_base_attack_strength_and_size_and_a_miss_keeps_the_charge():
    meet(WIZARD + 'str = 14\nsize = "small"')
    done = result("cast shocking grasp kel --who beast -a -d 2")
    assert (done["held"], done["left"]) == (True, 0)
    assert value("cast shocking grasp kel --who beast -a -d 3,1,1,1,1,1") == [5]
    assert "no shocking grasp left" in refusal("cast shocking grasp kel --who beast")


def test_prepared_spells_are_spent_one_copy_at_a_time_until_a_night_s_rest():
    meet(WIZARD)
    assert [result("cast magic kel --who beast -a")["left"] for _ in range(2)] == [1, 0]
    assert "no magic missile left" in refusal("cast magic missile kel --who beast")
    assert result("cast daze kel --who beast -a")["left"] is None
    play("scene rest 1h")
    assert left("beast")["magic missile"] == 0
    play("scene rest 8h")
    assert left("beast")["magic missile"] == 2


def test_copies_add_up_however_they_are_printed():
    meet(caster("3rd: fireball (DC 16), boule de feu, fireball (2)"))
    assert left("beast") == {"fireball": 4}


def test_a_cantrip_is_spent_in_3_5():
    meet(WIZARD, game="dnd35")
    assert result("cast daze kel --who beast -a")["left"] == 0


def test_known_spells_share_slots_and_may_take_a_higher_one():
    meet(caster("2nd (1/day): blur", "1st (1/day): shield, mage armor", heading="Sorcerer Spells Known (CL 4th)"))
    play("cast shield --who beast -a")
    assert "no mage armor left" in refusal("cast mage armor --who beast")
    play("cast mage armor --who beast --trade blur -a")
    assert left("beast") == {"blur": 0, "shield": 0, "mage armor": 0}


def test_a_spell_that_is_known_takes_metamagic_in_a_higher_slot():
    meet(caster("3rd (1/day): haste", "1st (4/day): magic missile", heading="Sorcerer Spells Known (CL 1st)"))
    assert value("cast empowered magic missile kel --who beast -a -d 3") == [6]
    assert left("beast") == {"haste": 0, "magic missile": 4}
    assert "does not have maximized magic missile" in refusal("cast maximized magic missile kel --who beast")


def test_spell_like_abilities_are_counted_each_alone_and_need_no_voice():
    meet(caster("At will: blur (self only)", "2/day: aid, bless", "1/week: haste", heading="Spell-Like Abilities"))
    play("scene condition beast deafened", "cast aid --who beast -a -d 1", "cast haste --who beast -a", "scene rest 8h")
    assert left("beast") == {"blur": None, "aid": 2, "bless": 2, "haste": 0}
    assert "only on itself" in refusal("cast blur kel --who beast")


def test_a_cleric_trades_its_cheapest_spell_but_never_a_domain_s():
    meet(caster(*CLERIC, heading=PRIEST, more='alignment = "LG"'))
    trades = [result("cast cure light wounds --who beast -a")["traded"] for _ in range(3)]
    assert trades == ["deathwatch", "bless", "hold person"]
    assert "left" in refusal("cast cure light wounds --who beast")
    assert "does not have" in refusal("cast inflict light wounds kel --who beast")


def test_an_evil_cleric_trades_for_an_inflict_and_may_say_which():
    meet(caster(*CLERIC, heading=PRIEST, more='alignment = "CE"'))
    assert result("cast inflict light wounds kel --who beast --trade hold")["traded"] == "hold person"
    assert "cannot give up bless" in refusal("cast inflict moderate wounds kel --who beast --trade bless")


def test_a_spell_with_no_rule_is_spent_and_an_action_gives_it_one():
    meet(WIZARD)
    done = result("cast humming door --who beast -a")
    assert (done["known"], done["dc"], done["left"]) == (False, 15, 0)
    meet(WIZARD + 'actions.humming-door = { damage = "7 sonic" }')
    assert value("cast humming door kel --who beast -a") == [7]
    assert (left("beast")["humming door"], value("use --who beast")) == (0, [])
    meet(caster("9th: energy drain", more='actions."absorption d\'énergie" = { save = "will 12", damage = "7" }'))
    assert [value(f"cast energy drain kel --who beast {dc} -d 12") for dc in ("", "--dc 13")] == [[0], [7]]


def test_a_house_rule_adds_a_spell_or_changes_one_in_both_games():
    write_rule('[spells."Boule de feu"]\ndamage = "{L}d8 fire"\n[spells."humming door"]\ndamage = "{2L} sonic"\n')
    for game in ("pathfinder", "dnd35"):
        meet(WIZARD, game=game)
        assert value("cast fireball kel --who beast -d 8,8,8,8,8,1") == [40]
        assert value("cast humming door kel --who beast") == [10]
    assert "2 sonic" in said("rule humming door")


@pytest.mark.parametrize(
    ("row", "key"), [('damage = "{Q}d6"', "damage"), ('dammage = "1d6"', "dammage"), ('levels = "3"', "levels")]
)
def test_a_mistake_in_a_house_rule_names_its_file_and_its_key(row, key):
    write_rule(f"[spells.zap]\n{row}\n")
    text = refusal("cast fireball --level 5", status=4)
    assert "spells.toml" in text and f"spells.zap.{key}" in text


@pytest.mark.parametrize(
    ("game", "how", "needed"),
    [("pathfinder", "--defensive", 13), ("dnd35", "--defensive", 11), ("pathfinder", "--damage 6", 11)],
)
def test_a_failed_concentration_check_loses_the_spell(game, how, needed):
    meet(WIZARD + "skills = { concentration = 7 }", game=game)
    assert result(f"cast haste --who beast {how} -d {needed}")["cast"] is True
    done = result(f"cast haste --who beast {how} -a -d {needed - 1}")
    assert (done["cast"], done["left"], effects("beast")) == (False, 0, [])


def test_a_grappled_caster_checks_against_its_holder_s_cmb():
    meet(WIZARD, 'melee = "bite +10 (1 plus grab)"')
    play("attack kel beast -a -d 10,19")
    assert [result(f"cast haste --who beast -d {face}")["cast"] for face in (9, 10)] == [False, True]
    play("scene condition beast pinned")
    assert "cannot cast haste: pinned" in refusal("cast haste --who beast")


def test_a_player_s_total_stands_for_the_caster_s_first_roll():
    meet(WIZARD, "sr = 20")
    assert outcomes("cast magic missile kel,beast=19 --who beast") == ["resisted"]
    assert value("cast magic missile kel,beast=20 --who beast -d 1,1,1") == [6]
    assert [result(f"cast haste beast={total} --who beast --defensive")["cast"] for total in (20, 21)] == [False, True]


def test_a_spell_that_the_sheet_holds_already_is_not_counted_twice():
    meet(caster("2nd: bull's strength, blur", more='active_spells = ["bull\'s strength", "blur"]'))
    done = result("cast bulls strength --who beast -a")
    assert (done["already"], done["left"], shown("beast", "scores")["str"]) == (True, 1, 10)
    assert value("attack kel beast -d 10,20") == 0
    play("cast bulls strength kel --who beast -a")
    assert shown("kel", "scores")["str"] == 14


@pytest.mark.parametrize("name", ["magic missile", "projectile magique", "Magic-Missile", "mag", "missile", "projec"])
def test_a_name_ends_where_the_targets_begin(name):
    meet(WIZARD)
    done = result(f"cast {name} kel --who beast")
    assert (done["action"], done["targets"][0]["name"]) == ("magic missile", "Kel")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("cast fyreball kel --who beast", "Did you mean fireball?"),
        ("cast lightning bolt kel --who beast", "does not have lightning bolt"),
        ("cast h kel --who beast", "fits several spells"),
        ("cast fireball --who beast", "Name whom"),
        ("cast fireball kel", "--who"),
        ("cast fireball kel --level 5", "--dc N"),
        ("cast acid splash kel --level 5", "--bonus N"),
        ("cast 3", "mj pf cast 3"),
        ("cast fireball --level 0", "--level"),
    ],
)
def test_a_line_that_cannot_be_settled_says_what_to_type(line, message):
    meet(WIZARD)
    assert message in refusal(line)


def test_a_trap_s_spell_is_nobody_s_whoever_s_turn_it_is():
    meet(WIZARD)
    begin("kel", "beast")
    assert value("cast fireball --level 2 -d 1,2") == 3
    assert value("cast fireball kel --level 2 --dc 12 -a -d 1,2,1") == [3]
    assert "Kel does not have" in refusal("cast fireball beast")


def test_it_needs_no_scene_and_no_caster():
    meet(WIZARD)
    Path("mj-scene.toml").unlink()
    assert value("cast fireball --who beast -d 1,1,1,1,2") == 6
    assert value("cast fireball kel,kel --who beast -d 2,2,2,2,2,1,20") == [10, 5]
    assert value("cast fireball kel --level 3 --dc 12 -d 2,2,2,11") == [6]


def test_what_is_left_shows_at_each_turn_and_in_tab():
    meet(WIZARD)
    begin("beast", "kel")
    play("cast fireball kel -a", "scene next")
    assert "haste ×1, humming door ×1, magic missile ×2, shocking grasp ×1, daze" in said("scene next")
    assert offered("cast ") == ["haste", "humming-door", "magic-missile", "shocking-grasp", "daze"]
    assert offered("cast stink") == ["ing-cloud"]
    assert "boule de feu ×0 (DD 16)" in said("scene show beast --lang fr")


def test_rule_gives_a_spell_s_numbers_in_both_languages():
    assert "Reflex DC 14 for half; 5d6 fire" in said("rule fireball")
    assert "(L, au plus 10)d6" in said("rule boule de feu --lang fr")
    assert "2d6 fire" in said("rule dnd flaming sphere")


def test_no_other_command_loads_the_spells():
    meet(WIZARD)
    play("cast haste --who beast -a")
    script = (
        "import sys\nfrom meneuse.cli import main\nsys.argv = 'mj attack beast kel'.split()\n"
        "try: main()\nfinally: print([name for name in sys.modules if 'spell' in name], file=sys.stderr)"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr.strip().splitlines()[-1]) == (0, "[]")


def test_a_scene_with_spells_in_it_is_read_again_as_it_was_written():
    meet(WIZARD)
    for spell in ("stoneskin", "protection from evil", "invisibility", "fire shield chill"):
        play(f"cast {spell} --who beast --free -a")
    before = json.loads(mj("scene show beast --json").out)["result"]
    play("scene hurt kel 1", "scene undo")
    assert result("scene show beast") == before
    assert [own["magic"]["level"] for own in before["effects"]] == [5] * 5
