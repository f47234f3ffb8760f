"""`encounter` and `scene xp`. The expected figures are those of the Core Rulebook's tables and of its examples."""

from pathlib import Path

import jsonschema
import pytest

from support import answer, mj, play, refusal, result, said, value, write_sheets

FOES = {"Mite": '"1/4"', "Orc": '"1/3"', "Rat": '"1/2"', "Wolf": 1, "Wight": 3, "Gargoyle": 4, "Giant": 8, "Titan": 20}


def sheets(game):
    body = 'hp = 10\nac = 12\nmelee = "club +1 (1d6)"\n'
    foes = "".join(f"[{name}]\ncr = {cr}\nhd = 2\n{body}" for name, cr in FOES.items())
    heroes = "".join(f"[Level{level}]\nhd = {level}\n{body}" for level in (1, 3, 4, 5, 8, 11))
    write_sheets(f'game = "{game}"\n{foes}{heroes}[Blank]\n{body}[Speck]\ncr = "1/10"\n{body}')


@pytest.fixture(autouse=True)
def pathfinder(home):
    sheets("pathfinder")


@pytest.mark.parametrize(
    ("sides", "rated"),
    [
        ("level8:6 vs giant,gargoyle:4", ("challenging", 9, 9600, 10)),
        ("level4:2,level5:4 vs gargoyle:2", ("average", 6, 2400, 6)),
        ("level3:4 vs wolf", ("trivial", 3, 400, 1)),
        ("level3:5 vs rat:3", ("easy", 3, 600, 2)),
        ("level3:4 vs wight:2", ("hard", 3, 1600, 5)),
        ("level3:3 vs wight:2", ("epic", 2, 1600, 5)),
        ("level3:4 vs wight:4", ("beyond", 3, 3200, 7)),
        ("level1:4 vs orc:3", ("average", 1, 405, 1)),
        ("level1:4 vs mite:2", ("easy", 1, 200, "1/2")),
        ("level1:4 vs orc", ("trivial", 1, 135, "1/3")),
        ("level1 vs rat", ("average", 0, 200, "1/2")),
        ("level11:4 vs titan:32", ("beyond", 11, 9_830_400, 30)),
    ],
)
def test_the_foes_experience_is_weighed_against_the_party_s_level(sides, rated):
    found = result(f"encounter {sides}")
    assert (found["difficulty"], found["apl"], found["xp"], found["cr"]) == rated


@pytest.mark.parametrize(
    ("sides", "ruling"),
    [("level1:4 vs orc:3", "between two"), ("level3:2,level4:2 vs wight", "a half"), ("level1:4 vs rat", "fraction")],
)
def test_what_the_book_does_not_settle_is_marked(sides, ruling):
    assert ruling in said(f"encounter {sides}").partition("Assumed")[2]
    assert "Assumed" not in said("encounter level3:4 vs wight:2")


def test_a_number_that_is_lacking_is_asked_for():
    assert "No cr is known for Blank" in refusal("encounter level3:4 vs wolf,blank")
    assert "No level is known for Blank" in refusal("encounter level3,blank vs wolf")
    assert "no CR 1/10" in refusal("encounter level3 vs speck")


def test_the_scene_s_players_are_the_party_whichever_side_came_first():
    play("new", "add Wight --count 2 --side foes", "add Level3 --count 4 --player --side us", "add Wolf --side us")
    assert (value("encounter"), result("encounter")["apl"]) == ("hard", 3)
    assert "not counted in the party: Wolf" in said("encounter")
    assert said("rencontre", "fr").startswith("Une rencontre difficile (FP 5, NMG 3)")


def test_a_fight_tells_its_difficulty_only_if_it_is_known():
    assert "For Level3 ×4, a hard encounter (CR 5, APL 3)." in said("fight level3:4 vs wight:2 --seed 1")
    assert "encounter" not in said("fight level3:4 vs wight,blank --seed 1") + said("fight blank vs wight --seed 1")


def test_a_house_rule_changes_the_experience():
    Path("mj-tables/pathfinder").mkdir(parents=True)
    Path("mj-tables/pathfinder/encounter.toml").write_text(
        mj("table show encounter").out.replace("\n3 = 800", "\n3 = 900")
    )
    assert result("encounter level3:4 vs wight")["xp"] == 900


def test_3_5_rates_one_creature_and_gives_no_experience():
    sheets("dnd35")
    foes = ("wolf", "wight", "giant", "wolf:2")
    assert [value(f"encounter level3:4 vs {foe}") for foe in foes] == ["below", "moderate", "above", "unrated"]
    assert "no rule for several creatures" in said("encounter level3:4 vs wolf:2")
    play("new --game dnd35", "add Wolf", "hurt wolf 30")
    assert (value("xp"), result("xp")["foes"]) == (None, [{"name": "Wolf", "cr": 1, "xp": None}])
    assert "no experience awards" in said("xp")


def test_another_game_has_neither():
    play("new --game runequest", "add Ana,Bo")
    assert "not RuneQuest" in refusal("xp")
    assert "not RuneQuest" in refusal("encounter ana vs bo")


def after_a_fight(level=3):
    play("new", f"add Level{level} --count 4 --player --side us", "add Wolf --count 3", "hurt wolf-1,2 40")


def test_those_who_are_down_and_no_player_s_allies_give_experience():
    after_a_fight()
    play("add Wight --side US", "hurt wight,level3-1 40")
    assert (value("xp"), result("xp")["each"]) == (800, 200)
    assert said("px", "fr").startswith("800 PX, soit 200 chacun")
    jsonschema.validate(answer("xp"), answer("schema xp"))


def test_someone_removed_counts_only_if_it_was_down():
    after_a_fight()
    play("hurt level3-1 40", "remove wolf,level3-1")
    assert (value("xp"), result("xp")["each"]) == (800, 200)
    play("undo")
    assert (value("xp"), "mj_fallen" in Path("mj-scene.toml").read_text()) == (800, False)
    play("redo")
    assert value("xp") == 800
    play("new --keep us")
    assert value("xp") == 0


def test_a_foe_ten_below_the_party_gives_nothing():
    after_a_fight(level=11)
    play("add Wight", "hurt wight 10 --nonlethal", "hurt wight 1")
    assert [one["xp"] for one in result("xp")["foes"]] == [0, 0, 800]


def test_a_foe_with_no_rating_leaves_the_total_unknown():
    after_a_fight()
    play("add Blank", "hurt blank 40")
    assert [result("xp")[key] for key in ("xp", "each", "at_least")] == [None, None, 800]
    assert said("xp").startswith("At least 800 XP")


def test_a_player_with_no_level_brings_a_warning():
    after_a_fight()
    play("add Bo --player --hp 9")
    found = answer("xp")
    assert (found["result"]["each"], found["result"]["apl"]) == (160, None)
    assert "No hd is known for Bo" in found["warnings"][0]


def test_a_foe_with_no_sheet_takes_its_rating_from_the_line():
    play("scene new", "scene add Rat --hp 1 --cr 1/2", "scene add Bear --hp 1", "scene set bear --cr 4")
    play("scene add Ana --player --hp 9 --hd 2", "scene hurt rat,bear 5")
    assert value("scene xp") == 200 + 1200
    assert "--cr" in refusal("scene set rat --cr 2/7")
