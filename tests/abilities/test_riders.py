from fractions import Fraction

import pytest

from tests.abilities.creatures import begin, meet, outcomes, owed, shown
from tests.support import answer, play, refusal, result, value


def chances(line, field="value"):
    return {one["value"]: Fraction(one["exact"]) for one in answer(f"{line} --odds")["odds"][field]["outcomes"]}


NUMB = 'actions.paralysis = { when = "hit", save = "fortitude 11", condition = "paralyzed", lasts = "1d4r" }'
REND = 'melee = "bite +10 (1), 2 claws +10 (2)"\nactions.rend = { when = "2 hits: claw", damage = "7 slashing" }'


def test_riders_follow_their_own_hit_in_their_printed_order():
    disease = 'disease = { dc = 12, effect = "1 con", onset = "1 day" }'
    meet(f'melee = "bite +10 (1d6 plus disease and paralysis), claw +10 (1d4)"\n{NUMB}\n{disease}')
    rolls = answer("attack beast kel --full -d 10,1,12,3,2,2,1,11")["rolls"]
    assert [one["for"] for one in rolls] == [
        "attack", "damage", "fortitude", "fortitude", "duration", "attack", "damage", "fortitude",
    ]  # fmt: skip


def test_what_a_rider_does_counts_for_the_next_swing():
    meet('melee = "bite +10 (1d6 plus trip), claw +10 (1d4)"')
    assert [one["ac"] for one in result("attack beast kel --full -d 10,1,10,2,1")["swings"]] == [15, 11]


def test_the_odds_count_a_rend_on_two_claws_alone():
    meet(REND, 'immune = ["critical hits"]')
    hit, miss = Fraction(4, 5), Fraction(1, 5)
    claws = {0: miss**2, 2: 2 * hit * miss, 11: hit**2}
    assert chances("attack beast kel --full") == {
        damage + bite: share * (hit if bite else miss) for damage, share in claws.items() for bite in (0, 1)
    }
    assert value("attack beast kel --full --plain -d 10,10,10") == 5


def test_the_odds_count_what_a_paralysis_does_for_the_next_swing():
    meet(f'melee = "bite +4 (1), claw +4 (2)"\n{NUMB.replace("hit", "hit: bite")}', 'immune = ["critical hits"]')
    # The bite hits and numbs half the time each. The claw then hits AC 15 − 5 − 4 on all but a 1.
    assert chances("attack beast kel --full")[3] == Fraction(1, 4) * (Fraction(19, 20) + Fraction(1, 2))


@pytest.mark.parametrize(
    ("beast", "roll", "dc", "line"),
    [
        (NUMB, ("Kel", "save"), 11, "scene owed kel -d 5,2"),
        ('melee = "bite +10 (1d6 plus trip)"', ("Beast", "maneuver"), 15, "scene owed beast=15"),
    ],
)
def test_a_rider_that_the_faces_stop_short_of_is_owed(beast, roll, dc, line):
    meet(beast)
    play("attack beast kel -a -d 10,1")
    assert (shown("kel", "hp", "conditions"), owed()) == ((49, []), [(*roll, dc)])
    play(line)
    assert (bool(shown("kel", "conditions")), owed()) == (True, [])


def test_the_faces_that_were_given_of_an_owed_rider_are_kept():
    meet(NUMB)
    play("attack beast kel -a -d 10,1,5", "scene owed kel -d 3")
    assert shown("kel", "applied") == [{"condition": "paralyzed", "seconds": 18, "turns": 0}]


def test_in_the_middle_of_a_full_attack_the_missing_face_is_the_riders():
    meet(f'melee = "2 claws +10 (1d4)"\n{NUMB}')
    assert "Fortitude" in refusal("attack beast kel --full -d 10,1", 3)


def test_a_players_total_serves_the_first_save_alone():
    meet(f'melee = "2 claws +10 (1)"\n{NUMB}', "player = true")
    riders = play("attack beast kel=11 --full -a -d 10,10")["riders"]
    assert ([one["outcome"] for one in riders], owed()) == (["saved", "owed"], [("Kel", "save", 11)])


def test_a_grab_that_lacks_a_players_cmd_waits_for_it():
    meet('melee = "bite +10 (1d6 plus grab)"', "player = true\ncmd =")
    play("attack beast kel -a --seed 1 -d 10,1,...")
    assert result("scene owed")["owed"][0]["lacks"] == "cmd"
    play("scene set kel --skill cmd=15", "scene owed beast -d 6")
    assert shown("kel", "conditions") == shown("beast", "conditions") == ["grappled"]


def test_damage_reduction_stops_what_needs_a_wound_but_no_manoeuvre():
    meet(f'melee = "bite +10 (1d6 plus paralysis and trip)"\n{NUMB}', 'dr = "10/silver"')
    assert [one["name"] for one in result("attack beast kel -d 10,1,10")["riders"]] == ["trip"]


@pytest.mark.parametrize(
    ("game", "size", "faces", "grabbed"),
    [
        ("pathfinder", "medium", ",6", True),
        ("pathfinder", "medium", ",5", False),
        ("pathfinder", "large", "", False),
        ("dnd35", "medium", "", False),
        ("dnd35", "small", ",7,10", True),
        ("dnd35", "small", ",5,10", False),
    ],
)
def test_a_grab_has_its_games_bonus_and_limit_of_size(game, size, faces, grabbed):
    meet('melee = "bite +10 (1d6 plus grab)"', f'size = "{size}"', game)
    play(f"attack beast kel -a -d 10,1{faces}")
    assert shown("kel", "conditions") == ["grappled"] * grabbed


SNAKE = 'melee = "bite +10 (1d6 plus grab)"\nactions.constrict = { when = "grapple", damage = "3 bludgeoning" }'


def test_a_hold_deals_the_attacks_damage_and_constricts_or_else_lets_go():
    meet(SNAKE)
    assert play("attack beast kel -a -d 10,1,6")["damage"] == 4
    # 5 + 4 for the grab + 5 for the hold, against a CMD that has lost 2 for Dexterity.
    assert value("use hold --who beast -a -d 2,4") == [7]
    play("use hold --who beast -a -d 1")
    assert shown("kel", "conditions") == shown("beast", "conditions") == []


@pytest.mark.parametrize(
    "line",
    ["scene hurt beast 55", "scene remove beast", "scene clear beast grappled", "use escape --who kel -a -d 8"],
)
def test_a_hold_ends_when_its_holder_cannot_keep_it_or_its_victim_escapes(line):
    meet(SNAKE)
    play("attack beast kel -a -d 10,1,6", line)
    assert shown("kel", "conditions", "holds") == ([], [])


def test_holding_with_one_limb_costs_20_and_leaves_the_holder_free():
    meet(SNAKE + "\ncmb = 25")
    play("attack beast kel --one-limb -a -d 10,1,5")
    assert shown("kel", "conditions") == []
    play("attack beast kel --one-limb -a -d 10,1,6")
    assert (shown("kel", "conditions"), shown("beast", "conditions")) == (["grappled"], [])


def test_rakes_come_with_a_hold_that_is_kept():
    meet('melee = "bite +10 (1 plus grab)"\ntraits = "rake (2 claws +10, 1d4+2)"')
    play("attack beast kel -a -d 10,10")
    assert value("use hold --who beast -d 10,10,1,2") == [4]


WORM = """size = "huge"
melee = "bite +10 (2 plus grab)"
actions.swallow = { maneuver = "grapple", largest = -1, ongoing = "5 acid", inside = { ac = 12, hp = 6 } }"""


def test_the_swallowed_take_damage_each_round_and_cut_their_way_out_with_a_light_blade():
    meet(WORM, 'melee = "greatsword +10 (2d6) or dagger +10 (4)"')
    assert refusal("use swallow kel --who beast")
    play("attack beast kel -a -d 10,10", "use swallow --who beast -a -d 10", "scene wait 2r")
    assert (shown("kel", "hp", "conditions"), shown("beast", "conditions")) == ((36, ["grappled"]), [])
    assert "greatsword" in refusal("attack kel beast")
    assert play("attack kel beast --with dagger -a -d 4")["swings"][0]["ac"] == 12
    play("attack kel beast --with dagger -a -d 4", "scene wait 1r")
    assert (shown("kel", "hp", "conditions"), shown("beast", "hp")) == ((36, []), 42)
    play("attack beast kel -a -d 10,10")
    assert refusal("use swallow --who beast")


@pytest.mark.parametrize(("game", "lost"), [("pathfinder", [1, 1, 2]), ("dnd35", [0, 1, 1])])
def test_blood_is_drained_as_the_holders_turn_ends_or_in_3_5_starts(game, lost):
    meet('melee = "touch +10 (attach)"\nactions.blood-drain = { when = "holding", damage = "1 con" }', game=game)
    begin("beast", "kel")
    play("attack kel -a -d 10")
    assert (shown("beast", "conditions"), "grappled" in shown("kel", "conditions")) == (["grappled"], False)
    assert [play("scene next") and shown("kel", "ability_damage").get("con", 0) for _ in lost] == lost


BURN = """actions.burn = { when = ["hit", "struck: natural"], save = "reflex 11 partial", damage = "2 fire", \
ongoing = "2 fire", lasts = "1d4r", escape = "reflex 11" }"""


def test_burn_deals_its_fire_then_again_each_round_unless_the_save_is_made():
    meet(BURN)
    assert value("attack beast kel -d 10,1,11") == 3
    play("attack beast kel -a -d 10,1,10,3", "scene wait 1min")
    assert shown("kel", "hp", "holds") == (50 - 1 - 2 - 3 * 2, [])


def test_rolling_on_the_ground_helps_to_put_a_burn_out():
    meet(BURN)
    play("attack beast kel -a -d 10,1,10,4")
    assert outcomes("use escape --who kel -d 7") == ["missed"]
    play("scene condition kel prone", "use escape --who kel -a -d 7", "scene wait 2r")
    assert shown("kel", "hp") == 47


def test_burn_comes_back_at_a_natural_weapon_alone():
    meet(BURN, 'melee = "bite +10 (1) or longsword +10 (1)"')
    play("attack kel beast --with longsword -a -d 10", "attack kel beast -a -d 10,11")
    assert (shown("kel", "hp"), shown("beast", "hp")) == (48, 48)


def test_a_bleed_runs_by_itself_until_magic_heals_it():
    meet('melee = "bite +10 (1 plus 2 bleed)"', 'actions.cure = { heal = "1" }', Bones='type = "undead"')
    play("attack beast kel -a -d 10", "attack beast bones -a -d 10", "scene wait 3r")
    assert (shown("kel", "hp"), shown("bones", "hp"), owed()) == (43, 49, [])
    play("use cure --who kel -a", "scene wait 3r")
    assert shown("kel", "hp", "conditions") == (44, [])


def test_a_bleed_races_with_healing_round_by_round():
    meet('melee = "bite +10 (1 plus 2 bleed)"', 'traits = "fast healing 3"')
    play("attack beast kel -a -d 10", "scene wait 10r")
    assert shown("kel", "hp") == 48


def test_energy_drain_doubles_on_a_critical_feeds_for_an_hour_and_keeps_its_dc():
    meet('actions.energy-drain = { when = "hit", damage = "1 level", escape = "fortitude 14" }')
    play("attack beast kel -a -d 20,10,1,1")
    assert (shown("kel", "max_hp"), shown("beast", "temp_hp")) == (40, 10)
    play("scene wait 24h")
    assert (shown("beast", "temp_hp"), owed()) == (0, [("Kel", "save", 14)])


@pytest.mark.parametrize(
    ("game", "faces", "lost", "fed"), [("pathfinder", "20,3", 3, 0), ("dnd35", "20,10,3,2", 5, 10)]
)
def test_only_in_3_5_does_a_critical_double_a_drain_and_a_drain_feed(game, faces, lost, fed):
    meet('melee = "touch +10 (1d4 Wis drain)"', "wis = 12", game)
    play(f"attack beast kel -a -d {faces}")
    assert (shown("kel", "ability_drain"), shown("beast", "temp_hp")) == ({"wis": lost}, fed)


def test_a_rider_with_uses_stops_when_they_are_spent():
    meet('actions.sting = { when = "hit", damage = "3 acid", uses = "1/day" }')
    assert [play("attack beast kel -a -d 10,1")["damage"] for _ in range(2)] == [4, 1]


SWORD = 'melee = "greatsword +10/+5 (2d6+3)"\nranged = "longbow +10/+5 (1d8)"\nbab = 8'


@pytest.mark.parametrize(
    ("game", "options", "swings", "ac"),
    [
        ("pathfinder", "--feat power-attack -d 10,1,1", [(7, 14)], 0),
        ("pathfinder", "--feat power-attack,vital-strike -d 20,10,1,1,1,1,1,1", [(7, 30)], 0),
        ("pathfinder", "--feat combat-expertise -d 10,1,1", [(7, 5)], 3),
        ("pathfinder", "--feat cleave -d 10,1,1", [(10, 5)], -2),
        ("pathfinder", "--feat viser,point-blank-shot -d 10,1", [(8, 8)], 0),
        ("pathfinder", "--feat rapid-shot -d 2,2,2", [(8, 0), (8, 0), (3, 0)], 0),
        ("pathfinder", "--feat manyshot -d 20,10,1,1,2,2", [(10, 4), (5, 0)], 0),
        ("dnd35", "--feat power-attack:3 -d 10,1,1", [(7, 11)], 0),
        ("dnd35", "--feat combat-expertise -d 10,1,1", [(5, 5)], 5),
        ("dnd35", "--feat manyshot -d 10,1,2", [(6, 3)], 0),
    ],
)
def test_a_feat_that_is_named_takes_its_numbers_from_the_sheet(game, options, swings, ac):
    meet(SWORD, game=game)
    hit = result(f"attack beast kel {options}")
    assert [(one["bonus"], one["damage"]) for one in hit["swings"]] == swings
    assert sum(term["amount"] for term in hit["ac_changes"]) == ac


def test_each_arrow_of_manyshot_meets_damage_reduction():
    meet(SWORD, 'dr = "3/magic"')
    assert value("attack beast kel --feat manyshot -d 10,5,4,2") == 3


def test_a_feat_is_at_its_best_grade_and_critical_focus_always_counts():
    meet(SWORD + '\nfeats = "Vital Strike, Improved Vital Strike, Critical Focus"', "ac = 18")
    assert value("attack beast kel --feat vital-strike -d 10,t2,t2,t2") == 9
    assert [result(f"attack beast kel -d 20,{face},...")["swings"][0]["outcome"] for face in (3, 4)] == [
        "hit",
        "critical",
    ]


@pytest.mark.parametrize(
    "options", ["--feat power-attack", "--feat vital-strike --full", "--feat cleave --ranged", "--feat dodge"]
)
def test_a_feat_that_cannot_be_used_is_refused(options):
    meet(SWORD + '\nfeats = "Vital Strike, Cleave"')
    assert "--feat" in refusal(f"attack beast kel {options}")


def test_a_player_announces_the_check_that_keeps_up_her_hold():
    meet(f"{SNAKE}\nplayer = true")
    play("attack beast kel -a -d 10,1", "scene owed beast=20")
    assert outcomes("use hold beast=5 --who beast") == ["missed"]
    assert value("use hold beast=20 --who beast -d 2") == [5]


def test_only_a_grab_has_the_bonus_of_a_grab():
    meet('actions.crush = { condition = "grappled" }', "dex = 14")
    play("use crush kel --who beast -a")
    # 5, and 5 for the hold, against 15 less 2 for the victim's Dexterity.
    assert [outcomes(f"use hold --who beast -d {face}") for face in (2, 3)] == [["missed"], ["affected"]]


def test_nothing_from_outside_reaches_someone_swallowed_and_the_mouth_bites_again():
    meet(WORM, Ana='actions.zap = { damage = "3", area = "20 ft" }')
    play("attack beast kel -a -d 10,15", "use swallow --who beast -a -d 15")
    assert "Kel is inside Beast" in refusal("attack ana kel")
    assert outcomes("use zap beast,kel --who ana") == ["affected", "immune"]
    play("use escape --who kel -a -d 19")
    assert value("use hold --who beast -d 15") == [2]


def test_in_3_5_the_grappled_keep_their_dexterity_against_each_other_alone():
    meet(f'{SNAKE}\nsize = "large"', "dex = 14", "dnd35", Ana="")
    play("attack beast kel -a -d 10,1,15,1")
    assert [result(f"attack {who} kel -d 1")["swings"][0]["ac"] for who in ("beast", "ana")] == [15, 13]


@pytest.mark.parametrize(("total", "conditions"), [(17, ["grappled"]), (18, ["grappled"]), (19, [])])
@pytest.mark.parametrize(
    "lines", [["attack beast kel={} -a -d 10,1,10"], ["attack beast kel -a -d 10,1", "scene owed kel={} -d 10"]]
)
def test_in_3_5_a_player_rolls_her_own_check_against_a_grab(lines, total, conditions):
    """The beast's 10 + 8 wins a tie, by its higher bonus."""
    meet(f'{SNAKE}\nsize = "large"', "player = true", "dnd35")
    play(*(line.format(total) for line in lines))
    assert (shown("kel", "conditions"), owed()) == (conditions, [])


@pytest.mark.parametrize(("total", "success"), [(17, False), (19, True)])
def test_a_check_against_a_grab_succeeds_when_the_grab_fails(total, success):
    meet(f'{SNAKE}\nsize = "large"', "player = true", "dnd35")
    play("attack beast kel -a -d 10,1")
    assert [one["success"] for one in result(f"scene owed kel={total} -d 10")["rolled"]] == [success]
