"""`scene show NAME`. The expected numbers are those of the sheets below, and of the conditions' own texts."""

import jsonschema
import pytest

from support import answer, play, result, said, take_sheets, write_sheets

D20 = """
game = "{game}"
[Brute]
hp = 40
ac = 17
touch = 12
flat_footed = 15
fortitude = 6
reflex = 4
will = 2
str = 18
dex = 14
cmb = 8
cmd = 20
cmd_against = {{ trip = 24 }}
speed = "30 ft."
melee = "greatsword +9/+4 (2d6+6/19-20) or 2 claws +8 (1d4+4)"
ranged = "longbow +6 (1d8/x3)"
dr = "5/silver"
resist = {{ fire = 10 }}
immune = ["cold"]
vulnerable = ["acid"]
[Sprite]
hp = 3
size = "tiny"
str = 4
dex = 18
cmb = 2
"""


def join(game="pathfinder"):
    write_sheets(D20.format(game=game))
    play(f"new --game {game}", "add Brute,Sprite")


def details(name="brute"):
    return result(f"show {name}")["details"]


def attacks():
    return [(one["bonuses"], one["damage"]) for routine in details()["attacks"] for one in routine]


@pytest.mark.parametrize("game", ["pathfinder", "dnd35"])
def test_with_nothing_on_it_a_fighter_is_as_its_sheet(game):
    join(game)
    found = details()
    assert (found["touch"]["melee"], found["flat_footed"]["melee"]) == (12, 15)
    assert found["saves"] == {"fortitude": 6, "reflex": 4, "will": 2}
    assert [found[key] for key in ("dr", "resist", "immune", "vulnerable")] == [
        "5/silver",
        {"fire": 10},
        ["cold"],
        ["acid"],
    ]
    assert attacks() == [([9, 4], "2d6+6"), ([8], "1d4+4"), ([6], "1d8")]
    assert "DR 5/silver" in said("show brute")
    assert "RD 5/silver" in said("voir brute", "fr")


def test_exhaustion_costs_six_of_strength_and_dexterity_and_half_the_speed():
    join()
    play("condition brute exhausted")
    found = details()
    assert (result("show brute")["ac"]["melee"], found["touch"]["melee"], found["flat_footed"]["melee"]) == (14, 9, 14)
    assert (found["saves"]["reflex"], found["cmb"], found["cmd"], found["cmd_against"]) == (1, 5, 14, {"trip": 18})
    # Two hands add Strength and a half: +6 at 18, and +1 at 12.
    assert attacks() == [([6, 1], "2d6+1"), ([5], "1d4+1"), ([3], "1d8")]
    assert found["speed_factor"] == 0.5


def test_an_effect_counts_where_its_type_does():
    join()
    play("effect brute barkskin --ac 2 --type natural-armor", "effect brute haste --ac 1 --attack 1 --type dodge")
    found = details()
    assert (found["touch"]["melee"], found["flat_footed"]["melee"], found["cmd"], found["cmb"]) == (13, 17, 21, 9)


def test_manoeuvres_are_shown_as_the_rule_counts_them():
    join()
    play("condition brute grappled", "condition sprite entangled")
    assert (details()["cmb"], details()["cmb_for"]) == (6, {"grapple": 8})
    assert details("sprite")["cmb"] == 2 - 2 - 2


def test_a_new_dexterity_shows_in_the_ac_that_an_attack_meets():
    join()
    play("set brute --dex 18")
    assert (result("show brute")["ac"]["melee"], details()["touch"]["melee"]) == (19, 14)


def test_someone_who_cannot_attack_keeps_the_printed_attacks_and_says_so():
    join()
    play("condition brute stunned")
    assert (details()["can_attack"], details()["speed_factor"], attacks()[0]) == (False, 0, ([9, 4], "2d6+6"))
    assert "cannot attack now" in said("show brute")


def test_a_number_that_nobody_gave_is_not_made_up():
    play("new", "add Bo --player --hidden --hp 20 --ac 15")
    assert [details("bo")[key] for key in ("touch", "flat_footed", "cmd", "saves")] == [None, None, None, {}]
    assert "Bo PC, hidden" in said("show")


def test_runequest_has_armour_by_location_and_weapons_with_their_bonus():
    write_sheets(
        'game = "runequest"\n[Hoplite]\nstr = 16\ncon = 12\nsiz = 13\ndex = 11\narmor = { head = 5, legs = 3 }\n'
        'weapons = [{ name = "spear", skill = 60, damage = "1d8+1", kind = "impale", sr = 6 }]\n'
    )
    play("new --game runequest", "add Hoplite", "effect hoplite spells --attack 10 --damage 2 --armor 1")
    found = details("hoplite")
    assert ([found["armor"][place] for place in ("head", "left-leg", "chest")], found["dodge"]) == ([6, 4, 1], 22)
    assert found["attacks"] == [{"name": "spear", "skill": 70, "damage": "1d8+1+1d4+2", "kind": "impale", "sr": 6}]
    play("condition hoplite prone")
    assert details("hoplite")["attacks"][0]["damage"] == "1d8+1+2"


@pytest.mark.parametrize("game", ["homebrew", "indecises"])
def test_the_other_games_count_effects_in_their_attack(game):
    write_sheets(f'game = "{game}"\n[Ana]\nhp = 10\nattack = 10\ndodge = 8\n')
    play(f"new --game {game}", "add Ana", "effect ana luck --attack 2 --skills 1")
    assert details("ana")["attack"] == 12
    assert "dodge 9" in said("show ana").replace("+", "")


@pytest.mark.parametrize("game", ["pathfinder", "dnd35", "runequest", "homebrew", "indecises"])
def test_each_game_s_details_are_in_the_schema_and_read_in_french(game):
    take_sheets(game)
    play(f"new --game {game}", "add Ana", "add Nobody")
    for name in ("ana", "nobody"):
        jsonschema.validate(answer(f"show {name}"), answer("schema show"))
        assert "None" not in said(f"voir {name}", "fr")
