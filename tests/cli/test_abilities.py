"""Abilities at the command line: how a line is read, and what people are told. The rulings have their own tests."""

from pathlib import Path

import jsonschema
import pytest

from support import MJ, answer, mj, play, refusal, result, said, value, write_sheets
from tools.terminal import PseudoTerminal

SHEETS = """
[Drake]
hp = 40
hd = 6
ac = 15
notes = "It hoards spoons."
actions.breath = { damage = "2d6 fire", save = "reflex 15 half", area = "30 ft cone", recharge = "1d4r" }
actions.gaze = { when = "near", save = "will 14", condition = "shaken", lasts = "2r", tags = ["gaze"] }
actions.web = { attack = "ranged touch +5", condition = "entangled", escape = "str 16", uses = "1/day" }
actions.death-throes = { when = "death", area = "10 ft", damage = "1d6 fire" }
[Wolf]
hp = 12
ac = 14
touch = 12
str = 14
cmb = 2
reflex = 4
melee = "bite +2 (1d6+1 plus trip plus howling)"
[Ghoul]
hp = 14
ac = 14
melee = "2 claws +3 (1d6 plus paralysis)"
actions.paralysis = { save = "fortitude 13", condition = "paralyzed", lasts = "1d4r" }
[Ember]
hp = 30
melee = "slam +9 (1d6 plus burn)"
actions.burn = { when = "hit", save = "reflex 14", ongoing = "1d6 fire", lasts = "2r", escape = "reflex 14" }
[Troll]
hp = 60
con = 20
ac = 16
fortitude = 9
traits = ["regeneration 5 (acid or fire)", "fortification (50%)"]
[Kel]
hp = 40
hd = 4
ac = 15
str = 16
con = 14
bab = 6
cmd = 19
fortitude = 6
reflex = 1
will = 1
alignment = "CG"
melee = "longsword +9 (1d8+3)"
ranged = "longbow +7 (1d8 plus 1d6 fire)"
traits = ["rage (8 rounds/day)", "sneak attack +1d6"]
feats = ["Power Attack", "Cleave", "Vital Strike", "Manyshot", "Critical Focus"]
[Bo]
player = true
hp = 25
ac = 15
"""


def stage(game="pathfinder"):
    write_sheets(f'game = "{game}"\n{SHEETS}')
    play(f"scene new --game {game}", "scene add Drake,Wolf,Ghoul,Ember,Troll,Kel,Bo")


def offered(line, after=""):
    return [text[1:].partition("\t")[0] for text in mj(["__complete", f"mj {line}", after]).out.splitlines()]


@pytest.mark.parametrize("name", ["breath", "breath weapon", "souffle", "bre", "breath-weapon"])
def test_an_action_s_name_ends_where_the_targets_begin(name):
    stage()
    # `w` begins “weapon” as well as Wolf, who comes before Kel in the cast.
    assert value(f"use {name} w,kel=3 --who drake -d 3,4,11,1") == [3, 7]


def test_sheets_serve_with_no_scene():
    write_sheets(f'game = "dnd35"\n{SHEETS}')
    found = answer("use breath kel=15,wolf --who drake -d 3,4,2,1")
    assert (found["system"], found["value"]) == ("dnd35", [3, 7])
    assert "--who" in refusal("use breath kel")
    assert "scene" in refusal("use breath kel --who drake -a", status=4)


def test_with_no_action_it_lists_those_of_whoever_s_turn_it_is():
    stage()
    assert "nobody's turn" in refusal("use")
    play("scene init drake=20", "use web wolf -a -d 1", "use breath wolf -a -d 1,1,20,3")
    assert value("use -a") == ["breath-weapon", "gaze", "web", "death-throes"]
    text = said("use")
    assert "breath weapon ready in 3 rounds; cone of 30 ft (9 m); Reflex DC 15 for half; 2d6 fire" in text
    assert "web none left; ranged touch +5; entangled; escape: Str DC 16; 1 a day" in text
    assert refusal("use breath wolf") == "Drake must wait 3 rounds for breath weapon. --free uses it anyway."
    assert value("use breath wolf --free -d 1,1,1") == [2]
    assert "Name the action" in refusal("use --odds")


def test_each_target_has_its_arithmetic():
    stage()
    text = said("use breath wolf,bo --who drake -a -d 3,4,11,2")
    assert "Wolf Reflex 11 + 4 = 15 against DC 15, success; 7 − 4 (save made) = 3 damage; 12 → 9 hp" in text
    assert "Bo save owed: Reflex DC 15 for half Drake breath weapon: ready in 2 rounds" in text
    assert "mj owed Bo=N" in text
    assert "Bo Reflex DC 15 (breath weapon)" in said("scene owed")
    assert "Bo Réflexes (souffle) : 9 contre DD 15, échec ; 7 dégâts ; 25 → 18 pv" in said("scene owed bo=9", "fr")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("use spit kel --who drake", "but has: breath weapon, gaze, web, death throes."),
        ("use breath --who drake", "Name whom breath weapon is used on"),
        ("use breath kel --who drake --averted", "--averted is for a gaze"),
        ("use breath kel --who drake --points 2", "--points is for a pool"),
        ("use rage wolf --who kel", "only on itself"),
        ("attack kel wolf --feat deadly-aim", "Kel does not have Deadly Aim, but has: Power Attack, Cleave"),
        ("attack kel wolf --feat power-attack:3", "allows Power Attack 2 at most"),
        ("attack kel wolf --feat vital-strike --full", "Vital Strike makes one attack"),
        ("attack kel wolf --feat manyshot --with longsword", "Manyshot does not go with longsword"),
        ("attack kel wolf --charge --full", "With pounce"),
    ],
)
def test_a_refusal_names_abilities_in_words(line, words):
    stage()
    assert words in refusal(line)


def test_a_rider_follows_its_own_hit_and_changes_the_next():
    stage()
    text = said("attack ghoul kel --full -d 15,2,1,3,9,4,20")
    assert text.startswith("Ghoul hits Kel: 6 damage, paralyzed for 3 rounds")
    assert "[2] = 2 paralysis Fortitude 1 + 6 = 7 against DC 13, failure; duration [3]; paralyzed for 3 rounds" in text
    assert "claws 9 + 3 = 12, hit; [4] = 4 paralysis Fortitude 20 + 6" in text
    assert "paralysis" not in said("attack ghoul kel --plain -d 15,2")
    assert "Left for you to rule: howling." in said("attack wolf kel -d 15,2,1")


def test_an_opposed_roll_shows_both_sides():
    stage("dnd35")
    assert "trip attacker 15 + 2 = 17; defender 4 + 3 = 7; success; prone" in said("attack wolf kel -d 15,2,15,4")


def test_feats_name_what_they_add():
    stage()
    assert "[2] + 3 + [5] (Vital Strike) + 4 (Power Attack) = 14" in said(
        "attack kel drake --don frappe-decisive,power-attack -d 15,2,5"
    )
    assert "3 + 9 + 4 (Critical Focus) = 16, confirmed" in said("attack kel drake -d 20,3,1,1")
    play("scene condition drake flat-footed")
    text = said("attack kel drake --feat manyshot -d 15,1,2,3,4,5")
    assert "[1] + [2] (sneak attack) + [3] (fire) + [4] (Manyshot) + [5] (fire) = 15" in text
    assert "within 30 ft" in text
    assert "mj attack Kel NAME --with longsword" in said("attack kel wolf --feat cleave -d 15,1")
    assert "NAME" not in said("attack kel wolf --feat cleave -d 2")


def test_what_a_wound_brings_about_is_told():
    stage()
    assert "fortification 50%: 50, an ordinary hit" in said("attack kel troll --flanking -d 15,50,1")
    assert "roll a d100 yourself" in said("attack kel troll crit 20")
    assert "mj use death-throes TARGETS --who Drake --apply" in said("attack kel drake 30 60")
    assert "regenerate" not in said("scene hurt troll 10")
    assert "regeneration Troll: heals 5, 55 hp" in said("scene wait 1r")
    assert value("pf coup-de-grace 1d4+50 --on troll -d 1,1") == "alive"
    assert "Troll does not regenerate on its next turn." in said("scene hurt troll 1 --type fire")
    assert result("scene show troll")["details"]["regeneration"] == "stops"
    play("scene wait 1r")
    assert value("pf coup-de-grace 1d4+50 --on troll -d 1,1") == "dead"


def test_a_check_waits_for_a_player_s_number():
    stage()
    assert "mj owed Wolf" in said("attack wolf bo -a -d 15,1")
    (owed,) = result("scene owed")["owed"]
    assert [owed[key] for key in ("name", "action", "lacks", "lacked_by")] == ["Wolf", "trip", "cmd", "Bo"]
    play("scene set bo --skill cmd=12")
    assert "manoeuvre (trip on Bo): 10 + 2 = 12 against DC 12, success; prone" in said("scene owed wolf -d 10")


def test_a_fire_burns_on_the_clock_until_it_is_cleared():
    stage()
    play("attack ember kel -a -d 15,1,2")
    assert "burn (1d6 fire each round)" in said("scene show kel")
    (rolled,) = result("scene wait 1r -d 4")["rolled"]
    assert (rolled["action"], rolled["hp"]) == ("burn", 40 - 1 - 4)
    play("scene clear kel combustion")
    assert result("scene wait 1r")["rolled"] == []


def test_a_web_and_a_rage_are_cleared_by_name():
    stage()
    play("use web wolf --who drake -a -d 15", "scene clear wolf web", "use rage --who kel -a")
    assert result("scene show wolf")["conditions"] == []
    assert "rage (AC −2, Str +4, Con +4, Will +2, morale, 8 rounds)" in said("scene show kel")
    assert "Fortitude +2 (ability gained)" in said("condition --who kel")
    play("scene clear kel rage")
    assert "fatigued" in refusal("use rage --who kel")
    play("scene clear kel fatigued")
    assert result("use rage --who kel")["left"] == 6


@pytest.mark.parametrize(
    ("setting", "reminded"),
    [("bo --npc", True), ("bo --player", False), ("kel --player", True), ("kel,drake --side a", False)],
)
def test_a_turn_names_the_gaze_of_an_enemy(setting, reminded):
    stage()
    play(f"scene set {setting}")
    lines = [one["line"] for one in result("scene init kel=20")["reminders"]]
    assert lines == ["mj use gaze Kel --who Drake --apply"] * reminded


def test_a_turn_shows_actions_and_notes_to_the_game_master_alone():
    stage()
    play("scene set drake --hidden", "scene init bo=20,drake=10", "use web wolf --who drake -a -d 15")
    assert "actions breath weapon, web (none left) notes It hoards spoons" in said("scene next")
    seen = said("scene show --players") + mj("scene show --players --json").out
    assert not any(word in seen for word in ("Drake", "spoons", "web"))


def test_a_sheet_s_abilities_are_shown_in_french():
    stage()
    for line in ("sheet show kel", "scene show kel"):
        text = said(line, "fr")
        assert "alignement chaotique bon" in text
        assert "attaque sournoise +1d6 dons Attaque en puissance, Enchaînement" in text


def test_answers_fit_their_schemas():
    stage()
    play("attack ember kel -a -d 15,1,2", "attack wolf bo -a -d 15,1", "scene hurt troll 9")
    lines = {
        "use": ["--who drake", "breath bo,kel --who drake -a", "rage --who kel --odds"],
        "attack": ["ghoul kel -d 15,2,1,3"],
        "scene show": ["", "drake", "kel"],
        "sheet show": ["drake"],
        "scene owed": [""],
        "scene init": ["bo=20"],
        "scene next": [""],
        "scene wait": ["1r"],
    }
    for command, endings in lines.items():
        schema = mj(f"schema {command}").json
        for ending in endings:
            jsonschema.validate(answer(f"{command} {ending}"), schema)


def test_tab_offers_actions_then_the_cast_and_feats():
    stage()
    assert offered("use ", " --who kel") == ["rage"]
    assert offered("use --who drake sou") == ["ffle"]
    assert offered("use --who drake breath k") == ["el"]
    assert offered("attack kel wolf --feat cleave,vit") == ["al-strike"]
    Path("mj-scene.toml").unlink()
    assert offered("use --who drake br") == ["eath-weapon"]


def test_the_prompt_asks_for_saves_and_for_a_number_that_a_check_lacks(home):
    stage()
    play("scene init drake=20,bo=10")
    terminal = PseudoTerminal((MJ, "play"), {"HOME": str(home)}, 40, 80)
    try:
        terminal.wait_for_prompt()
        assert any("breath weapon, web (1 left)" in row for row in terminal.rows)
        terminal.enter("u breath bo -d 3,4,1")
        assert terminal.rows[-1].startswith("Bo, Reflex DC 15 (breath weapon)?")
        terminal.enter("20", "a wolf bo -d 15,1")
        assert terminal.rows[-1].startswith("Bo, CMD on the character sheet?")
        terminal.enter("12", "")
        assert any("u gaze Bo --who Drake" in row for row in terminal.rows)
    finally:
        terminal.process.close()
    assert (result("scene owed")["owed"], result("scene show bo")["hp"]) == ([], 25 - 3 - 2)
