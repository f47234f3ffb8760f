from fractions import Fraction

import pytest

from tests.abilities.creatures import begin, meet, outcomes, owed, shown, table
from tests.support import answer, play, refusal, result, value, write_sheets

BREATH = 'actions.breath = { damage = "2d6 fire", save = "reflex 11 half", area = "30 ft cone", recharge = "1d4r" }'


def test_an_area_is_rolled_once_then_each_save_and_last_the_recharge():
    meet(BREATH, Nimble="evasion = true", Ember='immune = ["fire"]', Rats='subtypes = ["swarm"]')
    used = answer("use breath all --who beast -d 4,4,11,11,2,3")
    assert [one["for"] for one in used["rolls"]] == ["damage", "reflex", "reflex", "reflex", "recharge"]
    assert used["value"] == [0, 4, 0, 0, 12]
    assert [one["outcome"] for one in used["result"]["targets"]] == ["immune", "saved", "saved", "immune", "affected"]


def test_the_odds_of_an_action_are_those_of_its_one_rule():
    meet('actions.spit = { attack = "ranged touch +0", save = "reflex 6", damage = "3 acid" }')
    found = answer("use spit kel --who beast --odds")["odds"]["value"]["outcomes"]
    lands, critical = Fraction(11, 20) * Fraction(1, 4), Fraction(1, 20)
    assert [Fraction(one["exact"]) for one in found] == [1 - lands, lands * (1 - critical), lands * critical]


def test_a_recharge_ends_on_the_clock_and_free_spends_nothing():
    meet(BREATH)
    begin("beast", "kel")
    play("use breath kel -a -d 1,1,20,2", "scene next", "scene next")
    assert ("--free" in refusal("use breath kel"), value("use breath kel --free -a -d 1,1,2")) == (True, [2])
    assert play("scene next", "scene next")["due"] == [
        {"name": "Beast", "cause": "recharge", "amount": 0, "about": "breath-weapon"}
    ]


@pytest.mark.parametrize(
    ("uses", "line", "back"),
    [
        ("1/day", "rest 7h", False),
        ("1/day", "rest 8h", True),
        ("1/hour", "wait 1h", True),
        ("1/week", "rest 8h", False),
    ],
)
def test_uses_come_back_with_a_night_or_their_period(uses, line, back):
    meet(f'type = "construct"\nactions.zap = {{ damage = "1", uses = "{uses}" }}')
    play("use zap kel --who beast -a", f"scene {line}")
    assert (result("use zap kel --who beast --free")["left"] == 1) == back


def test_a_players_share_waits_for_their_save():
    meet(BREATH, "player = true\nreflex =")
    assert (value("use breath kel --who beast -a -d 4,5,1"), owed()) == ([None], [("Kel", "save", 11)])
    play("scene remove beast", "scene owed kel=11")
    assert shown("kel", "hp") == 46


def test_spell_resistance_comes_before_the_save():
    meet('actions.hex = { sr = true, level = 7, save = "will 11", condition = "sickened" }', "sr = 15")
    assert [outcomes(f"use hex kel --who beast -d {faces}") for faces in ("7", "8,10")] == [["resisted"], ["affected"]]


@pytest.mark.parametrize(
    ("keys", "kel"),
    [
        ('tags = ["mind-affecting"]', 'type = "plant"'),
        ('tags = ["death"]', 'type = "construct"'),
        ('only = "living"', 'type = "undead"'),
        ('only = "not elf"', 'subtypes = ["elfe"]'),
        ('only = "humanoid"', 'type = "animal"'),
        ('only = "fewer hd"', ""),
        ("largest = -1", ""),
        ('largest = "medium"', 'size = "large"'),
        ("targets = 1", 'subtypes = ["swarm"]'),
    ],
)
def test_nothing_is_rolled_for_someone_whom_it_cannot_affect(keys, kel):
    meet(f'actions.hex = {{ save = "will 11", damage = "1d6", {keys} }}', kel)
    used = answer("use hex kel --who beast")
    assert (used["rolls"], used["result"]["targets"][0]["outcome"]) == ([], "immune")


def test_what_calls_for_fortitude_spares_the_undead_unless_it_works_on_objects():
    action = '{ save = "fortitude 30", damage = "3", tags = [%s] }'
    meet(f"actions.rot = {action % ''}\nactions.shatter = {action % repr('objects')}", 'type = "undead"')
    assert [value(f"use {name} kel --who beast -d 2,...") for name in ("rot", "shatter")] == [[0], [3]]


DREAD = """hd = 9
actions.dread = { when = "near", save = "will 11", condition = "shaken", weak = "4 hd: panicked", lasts = "2r", \
spares = "24h" }"""


def test_an_aura_panics_the_weak_spares_for_a_day_and_does_not_pile_up():
    meet(DREAD, Page="hd = 4", Bold="")
    play("use dread kel,page,bold --who beast -a -d 5,5,11")
    assert [shown(name, "conditions") for name in ("kel", "page", "bold")] == [["shaken"], ["panicked"], []]
    assert outcomes("use dread kel,bold --who beast") == ["immune", "immune"]
    play("scene wait 23h")
    assert outcomes("use dread kel,bold --who beast -d 5") == ["affected", "immune"]
    play("scene wait 1h")
    assert outcomes("use dread bold --who beast -d 5") == ["affected"]


def test_a_gaze_may_miss_averted_eyes_and_does_nothing_to_the_blind():
    meet('actions.gaze = { when = "near", tags = ["gaze"], save = "fortitude 11", condition = "petrified" }')
    assert [outcomes(f"use gaze kel --who beast --averted -d {own}") for own in ("50", "51,5")] == [
        ["missed"],
        ["affected"],
    ]
    play("scene condition kel blinded")
    assert outcomes("use gaze kel --who beast") == ["immune"]


CHANNEL = 'actions.channel = { heal = "2d6", damage = "2d6 %s", save = "will 11 half", area = "30 ft", uses = "%s" }'


def test_negative_energy_harms_the_living_in_full_and_heals_the_undead():
    meet(CHANNEL % ("negative", "3/day"), Bones='type = "undead"', Golem='type = "construct"')
    play("scene hurt bones 5")
    assert value("use channel kel,golem --who beast -d 4,4,11") == [4, 0]
    assert result("use channel bones,golem --who beast -d 4,4")["targets"][0]["healed"] == 5
    assert refusal("use channel kel,bones --who beast")


def test_a_paladins_channel_spends_two_of_its_lay_on_hands():
    meet(CHANNEL % ("positive", "2 lay on hands") + '\nactions.lay-on-hands = { heal = "1", uses = "5/day" }')
    assert [play(f"use {name} --who beast -a")["left"] for name in ("channel", "lay", "channel")] == [1, 2, 0]


def test_a_pool_heals_what_is_needed_and_no_more_than_is_left():
    meet('actions.lay-on-hands = { uses = "12 hp/day", damage = "0 positive", attack = "touch +4" }', game="dnd35")
    play("scene hurt kel 5", "scene hurt beast 20")
    assert [play(f"use lay {name} --who beast -a")["targets"][0]["healed"] for name in ("kel", "beast")] == [5, 7]


def test_a_boon_is_on_its_user_and_ends_with_its_temporary_hit_points():
    meet('actions.zeal = { bonus = { attack = 1, type = "moral" }, temp_hp = "1d8", lasts = "2r" }')
    play("use zeal --who beast -a -d 6")
    assert (shown("beast", "temp_hp"), result("attack beast kel -d 2")["swings"][0]["bonus"]) == (6, 11)
    play("scene wait 2r")
    assert shown("beast", "temp_hp", "effects") == (0, [])


def test_a_web_entangles_until_a_check_breaks_it():
    meet('actions.web = { attack = "ranged touch +5", condition = "entangled", escape = "str 16" }', "str = 22")
    play("use web kel --who beast -a -d 5", "use escape --who kel -a -d 9")
    assert shown("kel", "conditions") == ["entangled"]
    play("use escape --who kel -a -d 10")
    assert shown("kel", "conditions", "holds") == ([], [])


def test_a_crush_pins_and_deals_its_damage_again_while_it_is_held():
    meet('actions.crush = { save = "reflex 11", damage = "9 bludgeoning", condition = "pinned", area = "10 ft" }')
    play("use crush kel --who beast -a -d 5", "use hold --who beast -a -d 10")
    assert (shown("kel", "hp", "conditions"), shown("beast", "conditions")) == ((32, ["pinned"]), [])


def test_only_a_death_is_used_by_the_dead():
    meet('actions.burst = { when = "death", damage = "3 fire" }\nactions.spit = { damage = "1" }')
    play("scene hurt beast 99")
    assert (value("use burst kel --who beast"), bool(refusal("use spit kel --who beast"))) == ([3], True)


def test_an_action_may_be_written_in_french():
    meet('actions.souffle = { "dégâts" = "2d6 feu", sauvegarde = "Réflexes DD 11 moitié", zone = "cône de 9 m" }')
    assert value("use breath kel --who beast -d 4,4,11") == [4]


@pytest.mark.parametrize(
    ("line", "key"),
    [
        ('actions.zap = { save = "wil" }', "actions.zap.save"),
        ('actions.zap = { sav = "will 3" }', "actions.zap.sav"),
        ('actions.zap = { damage = "2d6 fier" }', "actions.zap.damage"),
        ('actions.zap = { condition = "shakn" }', "actions.zap.condition"),
        ('actions.zap = { damage = 1, when = "always" }', "actions.zap.when"),
        ('actions.zap = { damage = 1, when = "hit: tail" }', "actions.zap.when"),
        ('actions.zap = { damage = 1, uses = "2 mana" }', "actions.zap.uses"),
        ('actions.zap = { damage = 1, targets = "two" }', "actions.zap.targets"),
        ("actions.zap = { bonus = { atack = 1 } }", "actions.zap.bonus.atack"),
        ('actions.zap = { damage = 1, uses = "2 zap" }', "actions.zap.uses"),
        ('actions.zap = { damage = 1, only = "livng" }', "actions.zap.only"),
        ('actions.zap = { damage = 1, tags = ["feer"] }', "actions.zap.tags"),
        ('actions.zap = { damage = "-3" }', "actions.zap.damage"),
        ('tactics = ["fireball", "melee"]', "tactics"),
        ('traits = "regenration 5"', "traits"),
        ('traits = "regeneration 5 (moonlight)"', "traits"),
        ('feats = "Power Atack"', "feats"),
    ],
)
def test_a_mistake_names_the_file_the_fighter_and_the_key(line, key):
    write_sheets('game = "pathfinder"\n' + table("Beast", line), "mine")
    message = refusal("sheet check", 4)
    assert "mine.toml" in message
    assert f"Beast.{key}" in message


def test_a_subtype_or_a_tag_that_no_rule_knows_is_no_mistake():
    meet('actions.zap = { damage = 1, only = "human, demon", tags = "earth, charm, fire" }', 'subtypes = ["human"]')
    assert outcomes("use zap kel --who beast") == ["affected"]


def test_the_total_after_the_users_own_name_is_its_attack():
    meet('player = true\nactions.ray = { attack = "ranged touch +0", damage = "3 fire" }')
    assert [value(f"use ray beast={total},kel --who beast") for total in (9, 10)] == [[0], [3]]


def test_a_web_does_not_bind_the_incorporeal():
    meet('actions.web = { attack = "ranged touch +9", condition = "entangled" }', "incorporeal = true")
    assert outcomes("use web kel --who beast") == ["immune"]
