"""Ability damage, and hazards that go on, in a scene of either d20 game."""

from pathlib import Path

import pytest

from support import answer, play, refusal, result, said, value, write_sheets

SHEETS = """
[Ana]
hp = 24
hd = 3
init = 2
str = 16
dex = 14
con = 14
wis = 11
ac = 18
fortitude = 5
reflex = 3
will = 1
melee = "longsword +9 (1d8+3)"
[Golem]
hp = 40
ac = 10
type = "construct"
[Troll]
hp = 40
ac = 10
fortitude = 0
reflex = 0
dr = "5/magic"
resist = { fire = 3 }
[Spider]
hp = 16
ac = 14
melee = "2 bites +9 (1d6 plus poison) or claw +9 (1d4 plus filth fever) or sting +9 (1d4 plus disease)"
poison = { dd = 14, effet = "1d2 str", frequency = "4r", cure = 1 }
"""
BOTH = pytest.mark.parametrize("game", ["pathfinder", "dnd35"])


def begin(game="pathfinder"):
    write_sheets(f'game = "{game}"\n{SHEETS}')
    play(f"scene new --game {game}", "scene add Ana,Golem,Troll,Spider", "scene next")


def shown(*keys, name="ana"):
    found = result(f"scene show {name}")
    return tuple(found[key] for key in keys)


def owed(line):
    return [one["line"].removeprefix("mj ") for one in result(line)["owed"]]


@pytest.mark.parametrize(
    ("game", "option", "score", "change"),
    [
        ("pathfinder", "", 16, -1),
        ("pathfinder", "--drain", 13, -2),
        ("dnd35", "", 13, -2),
        ("dnd35", "--drain", 13, -2),
    ],
)
def test_three_points_of_strength(game, option, score, change):
    begin(game)
    play(f"scene hurt ana 3 --ability str {option}")
    swing = result("attack ana spider -d 10,4")["swings"][0]
    assert (shown("scores")[0]["str"], swing["bonus"], swing["damage"]) == (score, 9 + change, 7 + change)
    assert result("attack ana spider --while dazzled -d 10,4")["swings"][0]["bonus"] == 8 + change
    assert shown("conditions") == ([],)


@pytest.mark.parametrize(("game", "group", "change"), [("pathfinder", "pf", -1), ("dnd35", "dnd", -2)])
def test_lost_points_reach_saves_ac_and_hit_points(game, group, change):
    begin(game)
    play("scene hurt ana 3 --ability dex", "scene hurt ana 3 --ability con", "scene hurt ana 2 --ability sag")
    saves = [
        result(f"{group} save {kind} --dc 9 --who ana --while dazzled")["bonus"] for kind in ("fort", "ref", "will")
    ]
    assert saves == [5 + change, 3 + change, 0]
    assert shown("ac", "hp", "max_hp") == ({"melee": 18 + change, "ranged": 18 + change}, *[24 + 3 * change] * 2)
    assert result("attack spider ana -d 2")["swings"][0]["ac"] == 18 + change
    play("scene heal ana 9 --ability con")
    assert shown("hp", "max_hp") == (24, 24)


@pytest.mark.parametrize(
    ("game", "ability", "points", "unable"),
    [
        ("pathfinder", "str", 15, None),
        ("pathfinder", "str", 16, "unconscious"),
        ("pathfinder", "con", 14, "dead"),
        ("dnd35", "str", 16, "helpless"),
        ("dnd35", "dex", 14, "paralyzed"),
        ("dnd35", "wis", 11, "unconscious"),
        ("dnd35", "con", 14, "dead"),
    ],
)
def test_losing_a_whole_score(game, ability, points, unable):
    begin(game)
    play(f"scene hurt ana {points} --ability {ability}")
    assert shown("unable") == (unable,)
    play("scene set ana --hp 2")
    assert shown("hp", "unable") == (2, None if unable == "dead" else unable)


def test_in_pathfinder_constitution_damage_lowers_the_dying_check_and_drain_the_death():
    begin()
    play("scene hurt ana 4 --ability con", "scene hurt ana 31")
    assert shown("hp", "status") == (-13, "dying")
    assert value("pf dying --who ana -d 19") == "dead"
    play("scene heal ana 10", "scene hurt ana 1")
    assert [value(f"pf dying --who ana --rounds 1 -d {face}") for face in (13, 14)] == ["dying", "stable"]
    play("scene hurt ana 5 --ability con --drain")
    assert shown("hp", "status") == (-13, "dead")


@pytest.mark.parametrize(("game", "while_ill"), [("pathfinder", 3), ("dnd35", 2)])
def test_rest_heals_damage_and_never_drain(game, while_ill):
    begin(game)
    play("scene hurt ana 6 --ability str", "scene hurt ana 2 --ability dex --drain", "scene rest 8h", "scene rest 1d")
    assert shown("ability_damage", "ability_drain") == ({"str": 3}, {"dex": 2})
    play("disease red ache --who ana -a -d 2,3", "scene rest 8h")
    assert shown("ability_damage") == ({"str": while_ill},)
    play("scene clear ana mal rouge", "scene rest 8h")
    assert shown("ability_damage", "ailments") == ({"str": while_ill - 1}, [])


def test_what_has_no_such_ability_is_refused():
    begin()
    assert "(construct)" in refusal("scene hurt golem 2 --ability con")
    assert "its reaching 0 is left to you" in said("scene hurt troll 2 --ability str")
    play("scene new --game homebrew --force", "scene add Bo --hp 9")
    assert "no abilities" in refusal("scene hurt bo 2 --ability str")
    assert "cannot keep that" in refusal("pf poison arsenic --fortitude 0 --who bo -a")


def test_later_saves_fall_due_on_the_clock_and_lost_constitution_lowers_them():
    begin()
    assert result("poison greenblood oil --who ana -a -d 2")["outcome"] == "running"
    assert "owes no such roll" in refusal("pf poison --who ana -a")
    assert [owed("scene next") for _ in range(4)] == [[], [], [], ["pf poison --who Ana --apply"]]
    assert result("scene wait 9r")["owed"][0]["times"] == 4
    # 8 + 5 would make the DC, but 2 points of Constitution are gone by then.
    done = result("pf poison --who Ana --apply -d 7,8,9")
    assert (done["points"], done["outcome"]) == (2, "cured")
    assert (shown("ability_damage", "hp", "ailments"), owed("scene wait 1r")) == (({"con": 3}, 21, []), [])


def test_naming_a_poison_rolls_what_it_owes_or_else_adds_a_dose():
    begin()
    play("poison medium spider venom --who troll -a -d 2,1", "poison medium spider venom --who troll -a -d 16")
    assert shown("ailments", name="troll")[0][0]["doses"] == 1
    play("poison medium spider venom --who troll -a -d 15,1")
    assert result("scene wait 1min")["owed"][0]["times"] == 6
    assert result("poison medium spider venom --who troll -a -d 15,1,16")["outcome"] == "cured"


def test_an_onset_delays_the_effect_and_a_late_roll_shortens_it():
    begin()
    play("poison oil of taggit --who troll -a -d 2")
    assert (owed("scene wait 9r"), owed("scene wait 1r")) == ([], ["pf poison --who Troll --apply"])
    play("scene wait 30min", "pf poison --who Troll --apply -d 1")
    assert shown("applied", name="troll")[0] == [{"condition": "unconscious", "seconds": 1800, "turns": 0}]


def test_a_3_5_poison_comes_again_a_minute_later_and_a_disease_strikes_with_no_save():
    begin("dnd35")
    assert result("poison arsenic --who ana -a -d 19")["outcome"] == "running"
    play("disease shakes --who ana -a -d 2")
    assert owed("scene wait 1min") == ["dnd poison --who Ana --apply"]
    assert result("dnd poison --who Ana --apply -d 2,4")["outcome"] == "ran-out"
    assert "already" in refusal("disease shakes --who ana -a")
    assert owed("scene wait 1d") == ["dnd disease --who Ana --apply"]
    play("dnd disease --who Ana --apply -d 5")
    assert shown("ability_damage") == ({"dex": 5, "con": 4},)


def test_a_bonus_that_was_typed_serves_for_the_later_saves():
    play("scene new", "scene add Bo --hp 30 --con 12")
    assert "give --fortitude" in refusal("poison greenblood oil --who bo -a")
    play("poison greenblood oil --who bo --fortitude 3 -a -d 2")
    assert result(owed("scene wait 1r")[0] + " -d 10")["outcome"] == "cured"


def test_a_hit_plus_poison_owes_a_first_save_unless_it_was_stopped_or_the_target_is_immune():
    begin()
    assert result("attack spider golem -a -d 10,6")["exposures"] == []
    assert len(result("attack spider troll --full -a -d 10,5,10,6")["exposures"]) == 1
    assert owed("scene next") == ["pf poison --who Troll --apply"]
    assert [value(f"pf poison --who troll -d {faces}") for faces in ("14", "13,2")] == [0, 2]
    assert result("poison arsenic --who golem --fortitude 0 -a")["immune"]


@BOTH
def test_a_rider_may_name_its_disease_and_one_that_nothing_describes_is_told(game):
    begin(game)
    assert "save owed filth fever, DC 12: 1d3 Dex and 1d3 Con" in said("attack spider ana --with claw -a -d 10,2")
    play("attack spider ana --with claw -a -d 10,2")
    assert [one["name"] for one in shown("ailments")[0]] == ["filth-fever"]
    assert "Left for you to rule: disease." in said("attack spider ana --with sting -d 10,2")


@pytest.mark.parametrize(
    ("key", "told"),
    [
        ('"arsnic"', "Did you mean arsenic?"),
        ("{ dc = 12 }", "poison.effect"),
        ('{ dc = 12, effect = "x" }', "not an effect"),
    ],
)
def test_a_sheets_poison_is_checked(key, told):
    write_sheets(f'game = "pathfinder"\n[Asp]\npoison = {key}')
    assert told in refusal("sheet show asp", status=4)


@BOTH
def test_drowning_goes_on_until_the_victim_is_pulled_out(game):
    begin(game)
    play("drown --who ana -a -d 1")
    assert shown("hp", "status") == (0, "unconscious")
    assert (owed("scene wait 1r"), shown("hp", "status")) == ([], (-1, "dying"))
    play("scene wait 1r", "scene clear all")
    assert shown("status") == ("dead",)
    play("scene undo", "scene clear ana drowning")
    assert "dying" in owed("scene wait 1r")[0]


def test_someone_left_burning_owes_the_next_save_and_resists_each_round():
    begin()
    assert value("pf burn --who troll --rounds 2 -a -d 2,5,2,2") == 2
    assert owed("scene wait 2r") == ["pf burn --who Troll --rounds 2 --apply"]
    play("pf burn --who Troll --rounds 2 --apply -d 15")
    assert (shown("hp", name="troll"), owed("scene wait 1r")) == ((38,), [])


def test_ailments_go_with_those_who_are_kept_and_come_back_with_undo():
    begin()
    play("poison arsenic --who ana -a -d 2", "scene wait 4min", "scene new --keep ana")
    assert shown("ailments")[0][0]["seconds"] == 360
    assert answer("scene clear ana poison")["result"]["changes"][0]["field"] == "ailments"
    play("scene undo")
    assert len(shown("ailments")[0]) == 1


def test_fire_stops_at_death():
    play("scene new", "scene add Bo --hp 2 --con 8")
    assert result("pf burn --who bo --reflex 0 -a -d 1,6,1,4") == {"damage": 10, "burning": False, "dead": True}


def test_in_3_5_no_score_goes_below_0():
    begin("dnd35")
    play("scene hurt ana 30 --ability str", "scene rest 1d")
    assert (shown("scores")[0]["str"], shown("unable")) == (2, (None,))
    assert "This answer is for Pathfinder" in said("pf save will --dc 9 --who ana")


def test_a_second_dose_is_told_as_a_worsening():
    begin()
    play("attack spider ana -a -d 15,1", "pf poison --who ana -a -d 2,1", "attack spider ana -a -d 15,1")
    assert "+poison" in said("pf poison --who ana -a -d 2,1")
    play("scene add Bo --hp 9 --ac 9")
    assert "mj pf poison --who Bo -a --fortitude N" in said("attack spider bo -a -d 15,1")


def test_a_check_takes_the_constitution_that_another_games_scene_has_left():
    play("scene new --game runequest", "scene add Bo --hp 9 --con 12", "scene hurt bo 2 --ability con")
    assert value("pf drown --who bo -d 9") == 21


def test_a_poison_that_was_spoilt_by_hand_in_the_scene_is_named():
    begin()
    scene = Path("mj-scene.toml")
    scene.write_text(scene.read_text("utf-8").replace("dc = 14, ", ""), "utf-8")
    assert "both dc and effect" in refusal("attack spider ana -d 15,1")
