"""What each kind of spell does. The expected numbers are worked out from the reference documents."""

from fractions import Fraction
from pathlib import Path

import pytest

from meneuse.rules.d20.sheets.spells import SpellTable, every_form
from meneuse.rules.dnd35.tables import own_tables
from meneuse.tables import BUILTIN
from tests.abilities.creatures import begin, outcomes, owed, shown
from tests.spells.casters import cast, detail, effects, line, lost, stage
from tests.support import answer, mj, play, refusal, result, said, value

TABLES = {"pathfinder": BUILTIN, "dnd35": own_tables(BUILTIN)}


@pytest.mark.parametrize("game", TABLES)
def test_every_row_is_sound_and_has_its_own_french_name(game):
    table = TABLES[game][SpellTable]
    assert len(table.rows) >= 100
    for name, row in table.rows.items():
        for action in every_form(name, row):
            for part in action.parts:
                part.terms.check(TABLES[game])
        spell = table.spell(name)
        assert spell.levels and spell.french and set(spell.choices) <= set(table.choices), name
        assert set(spell.note) in (set(), {"en", "fr"}), name
    assert len({table.spell(name).french for name in table.rows}) == len(table.rows)


@pytest.mark.parametrize(("game", "language"), [("pathfinder", "fr"), ("dnd35", "en")])
def test_every_spell_can_be_cast_recorded_and_shown(game, language):
    stage("hp = 900", game=game)
    table, untouched = TABLES[game][SpellTable], Path("mj-scene.toml").read_bytes()
    for name, row in table.rows.items():
        spell, whom = table.spell(name), "beast" if row.get("only") == ["self"] else "kel"
        words = ["cast", *name.split(), *list(spell.choices)[-1:], whom, *line("", 9).split()[1:]]
        done = mj([*words, "-a", "--seed", "3", "--lang", language])
        assert (done.status, name) == (0, name), done.err
        assert mj(f"scene show {whom} --lang {language}").status == 0
        Path("mj-scene.toml").write_bytes(untouched)


@pytest.mark.parametrize(
    ("spell", "level", "mean"),
    [
        ("fireball", 7, "49/2"), ("fireball", 15, "35"), ("burning hands", 9, "25/2"), ("cone of cold", 20, "105/2"),
        ("magic missile", 2, "7/2"), ("magic missile", 3, "7"), ("magic missile", 20, "35/2"),
        ("scorching ray", 6, "14"), ("scorching ray", 7, "28"), ("scorching ray", 19, "42"),
        ("disintegrate", 11, "77"), ("ice storm", 7, "35/2"), ("cure serious wounds", 20, "57/2"), ("heal", 17, "150"),
        ("false life", 12, "31/2"), ("vampiric touch", 7, "21/2"), ("maximized fireball", 8, "48"),
        ("boule de feu en quintessence", 8, "48"),
    ],
)  # fmt: skip
def test_the_amount_goes_by_the_caster_level(spell, level, mean):
    assert answer(f"cast {spell} --level {level} --odds")["odds"]["value"]["mean"] == Fraction(mean)


def test_an_empowered_spell_deals_half_as_much_again():
    stage()
    assert lost("empowered fireball kel -d 3,3,3,3,3,1") == [22]
    assert lost("empowered fireball kel -d 3,3,3,3,3,15") == [11]


def test_spell_resistance_is_checked_once_for_all_the_rays():
    stage("sr = 15")
    assert lost("scorching ray kel -d 6,8,1,1,1,1,6,2,2,2,2", 7) == [12]
    assert outcomes(line("scorching ray kel -d 5,6,7", 7)) == ["resisted"]
    assert lost("acid splash kel -d 6,3") == [3]


def test_a_ray_may_be_a_critical_hit_but_not_one_that_deals_no_damage():
    stage()
    assert lost("ray of frost kel -d 20,6,3,2") == [5]
    assert outcomes(line("touch of fatigue kel -d 20,1")) == ["affected"]


def test_missiles_go_to_the_targets_in_the_order_typed():
    stage(Zed="")
    assert lost("magic missile zed,kel -d 1,2,3") == [2, 7]
    assert "2 at most" in refusal(line("magic missile kel,zed,beast", 3))


def test_the_odds_of_several_rays_are_exact():
    stage("hp = 200")
    # Each hits on a 6, and one time in 20 threatens for 14 more.
    odds = answer(line("scorching ray kel --odds", 7))["odds"]["value"]["outcomes"]
    assert sum(own["value"][0] * Fraction(own["exact"]) for own in odds) == 2 * 14 * Fraction(3, 4) * Fraction(21, 20)


def test_only_half_of_a_flame_strike_is_fire():
    stage('immune = "fire"')
    assert lost("flame strike kel -d 3,3,3,3,3,1") == [8]
    assert lost("flame strike kel -d 4,4,4,4,2,15") == [5]


@pytest.mark.parametrize("game", TABLES)
def test_chain_lightning_is_weaker_past_its_first_target(game):
    stage(game=game, Zed="")
    # A 13 saves against DC 13, and not against 15.
    assert lost("chain lightning zed,kel -d 2,2,2,2,2,13,13") == [5, 10]
    assert lost("chain lightning zed,kel -d 2,2,2,2,2,1,1") == ([10, 10] if game == "pathfinder" else [5, 10])


@pytest.mark.parametrize(("game", "damage"), [("pathfinder", 6), ("dnd35", 11)])
def test_damage_reduction_meets_hailstones_in_pathfinder_alone(game, damage):
    stage('dr = "5/slashing"', game=game)
    assert lost("ice storm kel -d 3,3,3,1,1") == [damage]


def test_a_spell_s_damage_may_be_massive():
    stage("hp = 90", game="dnd35")
    cast("fireball kel -d t50,1,14", 10)
    assert shown("kel", "status") == "dead"


def test_disintegrate_leaves_nobody_dying():
    stage("hp = 10")
    assert result(line("disintegrate kel -d 6,15,2,2,2,2,2"))["targets"][0]["status"] == "dead"
    assert result(line("disintegrate kel -d 6,15,2,2,2,2,1"))["targets"][0]["status"] == "ok"


def test_cures_harm_the_undead_and_inflicts_heal_them():
    stage('type = "undead"')
    assert lost("cure light wounds kel -d 6,15,4") == [4]
    play("scene hurt kel 20")
    assert result(line("inflict light wounds kel -d 4"))["targets"][0]["healed"] == 9
    assert "Name whom" in refusal(line("inflict light wounds"))


@pytest.mark.parametrize(("game", "failed"), [("pathfinder", 49), ("dnd35", 110)])
def test_harm_leaves_a_hit_point(game, failed):
    stage(game=game)
    assert (lost("harm kel -d 6,15", 11), lost("harm kel -d 6,1", 11)) == ([49], [failed])


def test_heal_ends_what_it_names():
    stage()
    play("scene hurt kel 30", "scene condition kel blinded shaken", "scene hurt kel 4 --ability str")
    cast("heal kel", 11)
    assert shown("kel", "hp", "conditions", "ability_damage") == (50, ["shaken"], {})


@pytest.mark.parametrize(("game", "gained"), [("pathfinder", 15), ("dnd35", 13)])
def test_vampiric_touch_gains_no_more_than_would_kill(game, gained):
    stage("hp = 3\ncon = 12", game=game)
    cast("vampiric touch kel -d 6,6,6,6", 6)
    assert shown("beast", "temp_hp") == gained
    play("scene wait 1h")
    assert shown("beast", "temp_hp") == 0


def test_stabilize_and_bleed():
    stage()
    assert outcomes(line("stabilize kel")) == ["immune"]
    play("scene hurt kel 52")
    assert cast("stabilize kel")["targets"][0]["status"] == "stable"
    cast("bleed kel -d 1")
    assert shown("kel", "status", "hp") == ("dying", -2)
    assert lost("bleed kel -d 1") == [1]


def test_bonuses_stack_by_type_and_count_against_touch_by_type():
    stage()
    for spell in ("mage armor", "mage armor", "shield of faith", "barkskin", "haste"):
        cast(f"{spell} kel", 6)
    assert (shown("kel", "ac")["melee"], detail("kel", "touch")["melee"]) == (15 + 4 + 3 + 3 + 1, 10 + 3 + 1)


def test_a_shield_stops_magic_missiles():
    stage()
    play("cast shield --who kel --free --level 1 -a")
    assert outcomes(line("magic missile kel")) == ["immune"]


def test_bless_counts_on_saves_against_fear_alone():
    stage()
    cast("bless kel")
    assert outcomes(line("cause fear kel -d 14")) == ["saved"]
    assert outcomes(line("hold person kel -d 14")) == ["affected"]


@pytest.mark.parametrize(("alignment", "hit", "outcome"), [("NE", False, "saved"), ("N", True, "affected")])
def test_a_protection_counts_against_its_alignment_alone(alignment, hit, outcome):
    stage(beast=f'alignment = "{alignment}"')
    cast("protection from evil kel")
    assert result("attack beast kel -d " + ("6,1" if hit else "6"))["hit"] is hit
    assert outcomes(line("hold person kel -d 13")) == [outcome]


def test_prayer_helps_its_side_and_hinders_the_other():
    stage(Zed="")
    play("scene set beast,zed --side a", "scene set kel --side b")
    cast("prayer all")
    assert [detail(name, "saves")["will"] for name in ("beast", "kel", "zed")] == [1, -1, 1]


def test_bless_and_bane_keep_to_their_side_once_sides_are_known():
    stage(Zed="")
    assert outcomes(line("bless kel")) == outcomes(line("bane kel -d 1")) == ["affected"]
    play("scene set beast,zed --side a", "scene set kel --side b")
    assert outcomes(line("bless all")) == ["affected", "immune", "affected"]
    assert outcomes(line("bane all -d 1")) == ["immune", "affected", "immune"]


@pytest.mark.parametrize(("spell", "faces"), [("false life", "5"), ("aid", "5")])
def test_temporary_hit_points_end_with_their_spell(spell, faces):
    stage()
    cast(f"{spell} -d {faces}")
    assert shown("beast", "temp_hp") == 10
    cast("dispel magic beast -d 20")
    assert (shown("beast", "temp_hp"), effects("beast")) == (0, [])


def test_one_dispelling_ends_one_of_two_castings():
    stage()
    cast("blindness kel -d 1")
    cast("deafness kel -d 1")
    cast("dispel magic kel -d 20")
    assert shown("kel", "conditions") == ["deafened"]


def test_a_subtype_is_no_other_type():
    stage('type = "humanoid (giant)"', Zed='type = "fey"')
    assert [outcomes(line(f"hideous laughter {name} -d 11")) for name in ("kel", "zed")] == [["affected"], ["saved"]]


def test_a_wall_of_fire_burns_the_undead_twice_over():
    stage(Bones='type = "undead"')
    assert lost("wall of fire through kel,bones -d 1,2", 7) == [10, 20]


def test_a_caster_in_its_own_area_may_announce_its_save():
    stage()
    assert lost("fireball kel,beast=15 -d 2,2,2,2,2,1") == [5, 10]


def test_the_odds_tell_the_chance_to_affect_and_the_healing():
    stage()
    odds = answer(line("hold person kel --odds"))["odds"]["outcomes"]["outcomes"]
    assert {own["value"][0]: own["exact"] for own in odds} == {"affected": "7/10", "saved": "3/10"}
    play("scene hurt kel 20")
    assert answer(line("cure light wounds kel --odds"))["odds"]["healed"]["mean"] == 9.5


def test_true_strike_serves_one_attack_and_ignores_concealment():
    stage("ac = 30")
    play("cast blur --who kel --free --level 3 -a")
    cast("true strike")
    assert value("attack beast kel -a -d 2,4") == 4
    assert effects("beast") == []


def test_guidance_serves_one_roll():
    stage()
    cast("guidance kel")
    assert cast("hold person kel -d 14")["targets"][0]["outcome"] == "saved"
    assert effects("kel") == []


@pytest.mark.parametrize(("game", "swings"), [("pathfinder", 2), ("dnd35", 1)])
def test_haste_gives_a_natural_weapon_another_attack_in_pathfinder_alone(game, swings):
    stage(game=game)
    cast("haste")
    assert len(result("attack beast kel --full --seed 1")["swings"]) == swings
    assert len(result("attack beast kel --seed 1")["swings"]) == 1


def test_haste_and_slow_cancel_each_other():
    stage()
    cast("slow kel -d 1")
    assert shown("kel", "conditions") == ["staggered"]
    cast("haste kel")
    assert (shown("kel", "conditions"), effects("kel")) == ([], [])


def test_daze_spares_the_strong_and_works_once_a_minute():
    stage("hd = 4", Zed="")
    assert outcomes(line("daze zed")) == ["immune"]
    cast("daze kel -d 1")
    play("scene wait 1r")
    assert (shown("kel", "conditions"), outcomes(line("daze kel"))) == ([], ["immune"])


def test_a_save_against_fear_leaves_one_shaken():
    stage()
    cast("fear kel -d 15")
    assert shown("kel", "applied") == [{"condition": "shaken", "seconds": 6, "turns": 0}]


def test_sleep_takes_the_weakest_first_and_ends_with_a_wound():
    stage("hd = 3", Zed="hd = 2", Ada="hd = 1", Bones='hd = 1\ntype = "undead"')
    assert [one["outcome"] for one in cast("sleep kel,zed,ada,bones -d 1,1")["targets"]] == [
        "immune", "affected", "affected", "immune",
    ]  # fmt: skip
    play("scene hurt zed 1")
    assert (shown("zed", "conditions"), shown("ada", "conditions")) == ([], ["helpless"])


def test_color_spray_goes_by_hit_dice_and_its_stages_follow_each_other():
    stage("hd = 2", Zed="")
    cast("color spray kel,zed -d 1,1,2,4,1")
    assert [(own["condition"], own["seconds"] // 6) for own in shown("kel", "applied")] == [
        ("unconscious", 3), ("blinded", 7), ("stunned", 8),
    ]  # fmt: skip
    assert shown("zed", "conditions") == ["stunned"]


def test_unholy_blight_goes_by_alignment():
    stage(
        'alignment = "LG"', Zed='alignment = "N"', Ada='alignment = "CE"', Angel='alignment = "NG"\ntype = "outsider"'
    )
    done = cast("unholy blight kel,zed,ada,angel -d 5,5,1,1,1,1,1,1,2,1,15")
    assert [one["damage"] for one in done["targets"]] == [10, 5, 0, 2]
    assert [shown(name, "conditions") for name in ("kel", "zed")] == [["sickened"], []]


def test_phantasmal_killer_takes_two_saves_even_of_a_player():
    stage()
    assert lost("phantasmal killer kel -d 1,15,2,2,2") == [6]
    play("scene set kel --player")
    cast("phantasmal killer kel")
    play("owed kel=3")
    assert (owed(), shown("kel", "status")) == ([("Kel", "save", 15)], "ok")
    play("owed kel=3")
    assert shown("kel", "status") == "dead"


def test_bear_s_endurance_takes_its_hit_points_back():
    stage()
    cast("bears endurance kel")
    assert (shown("kel", "hp"), detail("kel", "saves")["fortitude"]) == (60, 2)
    play("scene wait 5min")
    assert shown("kel", "hp") == 50


def test_enlarge_person_changes_dice_and_helps_manoeuvres():
    stage('melee = "longsword +5 (1d8)"')
    cast("enlarge person kel")
    strike = detail("kel", "attacks")[0][0]
    assert (strike["bonuses"], strike["damage"], shown("kel", "ac")["melee"]) == ([5], "2d6+1", 13)
    assert (detail("kel", "cmb"), detail("kel", "cmd")) == (7, 16)


@pytest.mark.parametrize(("game", "faces", "damage"), [("pathfinder", "6,15,5", "1d6-1"), ("dnd35", "6,5", "1d6-4")])
def test_ray_of_enfeeblement(game, faces, damage):
    stage(game=game)
    cast(f"ray of enfeeblement kel -d {faces}")
    assert detail("kel", "attacks")[0][0]["damage"] == damage


def test_a_penalty_leaves_a_score_at_1_and_feeblemind_stops_spells():
    stage('int = 16\nwis = 16\ncha = 4\nspells = "1st: bless"')
    cast("feeblemind kel -d 1")
    assert (shown("kel", "scores")["int"], shown("kel", "scores")["cha"]) == (1, 1)
    assert "needs Int" in refusal("cast bless --who kel")


def test_enervation_wears_off_and_feeds_nobody_but_the_undead():
    stage(Bones='type = "undead"')
    cast("enervation kel -d 6,2", 7)
    cast("enervation bones -d 6,3", 7)
    assert (shown("kel", "hp"), shown("beast", "temp_hp"), shown("bones", "temp_hp")) == (40, 0, 15)
    play("scene wait 7h")
    assert (shown("kel", "hp"), owed()) == (50, [])


def test_protection_from_energy_absorbs_before_resistance_and_not_with_it():
    stage()
    cast("resist energy fire kel", 3)
    cast("protection from energy fire kel", 1)
    assert cast("fireball kel -d 1,1,1,1,1,1")["targets"][0]["damage"] == 0
    assert value("area 20 kel --dc 15 --type fire -a -d 1") == [10]
    assert effects("kel") == ["resist energy (fire)"]
    assert lost("lightning bolt kel -d 1,1,1,1,1,1") == [5]


def test_a_choice_that_has_no_default_is_asked_for():
    stage()
    assert "acid, cold, electricity, fire or sonic" in refusal(line("resist energy kel"))
    cast("surdité kel -d 1")
    assert shown("kel", "conditions") == ["deafened"]


def test_stoneskin_wears_out_between_two_blows():
    stage(beast='melee = "2 claws +10 (1d6+6)"')
    cast("stoneskin kel", 1)
    assert value("attack beast kel --full -a -d 10,1,10,2") == 0 + 5
    assert effects("kel") == []


@pytest.mark.parametrize(
    ("spell", "melee", "ranged"), [("blur", 20, 20), ("displacement", 50, 50), ("fog cloud", 20, 50)]
)
def test_miss_chances(spell, melee, ranged):
    stage(beast='ranged = "longbow +10 (1d8)"')
    cast(f"{spell} kel")
    for way, chance in (("", melee), ("--ranged", ranged)):
        assert value(f"attack beast kel {way} -d 10,{chance}") == 0
        assert value(f"attack beast kel {way} -d 10,{chance + 1},3") == 3


def test_faerie_fire_shows_the_blurred_and_the_invisible():
    stage()
    for spell in ("blur", "greater invisibility", "faerie fire"):
        cast(f"{spell} kel")
    assert value("attack beast kel -d 5,3") == 3


@pytest.mark.parametrize("harm", ["attack beast kel -a --seed 1", line("magic missile kel") + " -a"])
def test_invisibility_ends_with_an_attack_or_a_spell_that_harms(harm):
    stage()
    cast("invisibility")
    cast("cure light wounds kel")
    assert shown("beast", "conditions") == ["invisible"]
    play(harm)
    assert (shown("beast", "conditions"), effects("beast")) == ([], [])


def images(name):
    return [own["magic"]["pool"] for own in result(f"scene show {name}")["effects"]]


def test_an_image_is_lost_to_a_hit_or_a_near_miss():
    stage("ac = 25")
    play("cast mirror image --who kel --free --level 20 -a -d 4")
    assert images("kel") == [8]
    for faces, left, damage in (("9", 8, 0), ("10", 7, 0), ("15,7", 6, 0), ("15,7,4", 6, 4)):
        assert (value(f"attack beast kel -a -d {faces}"), images("kel")) == (damage, [left])


def test_in_3_5_the_image_is_drawn_first_and_has_its_own_ac():
    stage("ac = 25\ndex = 14", game="dnd35")
    play("cast mirror image --who kel --free --level 3 -a -d 1", "attack beast kel -a -d 1,2")
    assert images("kel") == [1]


def test_a_fire_shield_burns_back_and_halves_cold():
    stage()
    play("cast fire shield --who kel --free --level 7 -a", "attack beast kel -a -d 10,1,2")
    assert shown("beast", "hp") == 41
    assert (lost("cone of cold kel -d 2,2,2,2,2,1"), lost("cone of cold kel -d 2,2,2,2,2,15")) == ([5], [0])


def test_freedom_of_movement():
    stage()
    cast("hold person kel -d 1")
    cast("freedom of movement kel")
    assert shown("kel", "conditions") == []
    assert [outcomes(line(f"{spell} kel")) for spell in ("web", "slow", "hold person")] == [["immune"]] * 3


def test_acid_arrow_burns_for_its_rounds():
    stage()
    cast("acid arrow kel -d 6,1,1", 6)
    play("scene wait 1min -d 2,2,3,3")
    assert shown("kel", "hp") == 50 - 2 - 4 - 6


def test_hold_person_allows_a_save_each_turn():
    stage()
    begin("beast", "kel")
    cast("hold person kel -d 1")
    play("scene next -d 14", "scene next")
    assert "paralyzed" in shown("kel", "conditions")
    assert "hold person ends" in said("scene next -d 15")
    assert (shown("kel", "conditions"), effects("kel")) == ([], [])


def test_a_player_owes_that_save():
    stage()
    begin("beast", "kel")
    play("scene set kel --player")
    cast("hold person kel=3")
    play("scene next")
    assert owed() == [("Kel", "retry", 15)]
    play("owed kel=15")
    assert shown("kel", "conditions") == []


def test_glitterdust_allows_one_as_each_turn_ends_and_laughter_only_one():
    stage()
    begin("beast", "kel")
    cast("glitterdust kel -d 1")
    play("scene next")
    assert "blinded" in shown("kel", "conditions")
    play("scene next -d 15")
    assert (shown("kel", "conditions"), effects("kel")) == ([], ["glitterdust"])
    cast("hideous laughter kel -d 1")
    play("scene next -d 1", "scene next")
    assert result("scene next")["owed"] == [] and shown("kel", "unable") == "hideous laughter"


def test_a_web_is_left_by_a_manoeuvre_at_its_dc():
    stage()
    cast("web kel -d 1")
    assert outcomes("use escape --who kel -d 9") == ["missed"]
    play("use escape --who kel -a -d 10")
    assert (shown("kel", "conditions"), effects("kel")) == ([], [])


def test_cloudkill_goes_by_hit_dice():
    stage("hd = 3", Zed="hd = 6", Ada="hd = 7")
    cast("cloudkill kel,zed,ada -d 4,15,3,15")
    assert [shown(name, "status", "ability_damage") for name in ("kel", "zed", "ada")] == [
        ("dead", {}), ("ok", {"con": 3}), ("ok", {"con": 2}),
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("game", "spell", "faces", "left"),
    [
        ("pathfinder", "dispel magic", "12", ["blur"]),
        ("pathfinder", "dispel magic", "6", ["hold person"]),
        ("pathfinder", "dispel magic", "5", ["blur", "hold person"]),
        ("pathfinder", "greater dispel magic", "12", []),
        ("dnd35", "dispel magic", "11,6", ["hold person"]),
    ],
)
def test_dispelling_goes_from_the_strongest_spell(game, spell, faces, left):
    stage(game=game)
    cast("bestow curse kel -d 19,1", 1)
    cast("blur kel", 3)
    cast("hold person kel -d 1", 9)
    cast(f"{spell} kel -d {faces}", 8)
    assert (effects("kel"), "paralyzed" in shown("kel", "conditions")) == (
        ["bestow curse", *left],
        "hold person" in left,
    )


def test_neutralize_poison_takes_a_check_in_pathfinder():
    stage(beast='melee = "sting +10 (1 plus poison)"\npoison = { dc = 18, effect = "1 str", frequency = "6r" }')
    play("attack beast kel -a -d 10,1")
    cast("neutralize poison kel -d 12")
    assert shown("kel", "ailments")
    cast("neutralize poison kel -d 13")
    assert not shown("kel", "ailments")


def test_a_spell_ends_by_either_of_its_names_or_with_its_condition():
    stage()
    for clear in ("immobilisation de personne", "hold person", "paralyzed"):
        cast("hold person kel -d 1")
        play(f"scene clear kel '{clear}'")
        assert (shown("kel", "conditions"), effects("kel")) == ([], [])


def test_a_spell_that_deals_no_damage_may_pass_through_the_bodiless():
    stage("incorporeal = true")
    assert outcomes(line("slow kel -d 50")) == ["missed"]
    assert lost("magic missile kel -d 1,1,1") == [6]
