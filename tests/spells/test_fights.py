import json

import pytest

from tests.abilities.creatures import meet
from tests.abilities.test_fights import moves
from tests.spells.casters import caster
from tests.support import mj, play, refusal, result, said

FEEBLE = 'melee = "dagger +0 (1)"\n'


def names(**options):
    return [move[0] for move in moves(**options)]


def test_a_caster_takes_what_promises_most_and_spends_it():
    meet(caster("3rd: fireball", "1st: magic missile", more=FEEBLE), "hp = 400\n" + FEEBLE, Zed="hp = 400\n" + FEEBLE)
    assert moves()[0] == ("fireball", "Kel", "Zed")
    assert names()[:3] == ["fireball", "magic missile", "attack"]


def test_it_casts_nothing_at_the_immune():
    meet(caster("3rd: fireball", "1st: magic missile", more=FEEBLE), 'immune = "fire"')
    assert "fireball" not in names()


def test_its_tactics_may_name_spells_in_either_language():
    meet(caster("3rd: fireball, haste", more='tactics = ["rapidité", "fireball", "melee"]'), "hp = 200")
    assert names()[:3] == ["haste", "fireball", "attack"]


def test_or_one_with_metamagic():
    meet(caster("5th: empowered fireball", "1st: magic missile", more='tactics = ["empowered fireball"]'), "hp = 200")
    assert names()[0] == "fireball"


def test_a_quickened_spell_comes_besides_its_turn_once_a_round():
    meet(caster("5th: quickened magic missile (2)", "3rd: fireball (2)"), "hp = 400\n" + FEEBLE)
    assert names()[:4] == ["magic missile", "fireball"] * 2


def test_a_cleric_trades_a_spell_to_heal_an_ally_who_is_down():
    meet(caster("1st: deathwatch, bless", heading="Cleric Spells Prepared (CL 5th)"), Zed="")
    play("scene hurt kel 52")
    assert moves(ours=2)[0] == ("cure light wounds", "Kel")


def test_it_opens_with_a_boon_that_promises_more():
    ally = 'melee = "greatsword +10 (2d6+10)"'
    meet(caster("3rd: haste", more=FEEBLE), ally, Ada=ally, Zed="hp = 400")
    assert moves(ours=3)[0] == ("haste", "Beast", "Kel", "Ada")


def test_a_caster_who_is_held_may_lose_its_spell():
    meet(caster("1st: magic missile (9)", more=FEEBLE), 'cmb = 40\nmelee = "bite +30 (1 plus grab)"')
    assert "magic missile (spell lost)" in said("fight beast vs kel --first kel --seed 1")


def test_many_fights_tell_the_spells_that_a_victory_costs():
    meet(caster("3rd: fireball", more="init = 30"), "hp = 2")
    assert "a victory costs 0 hp and fireball ×1," in said("fight beast vs kel --times 20")
    assert "--times" in refusal("fight beast vs kel --odds")


def test_there_is_no_answer_without_one_of_its_best_spells():
    meet(caster("3rd: humming door", "2nd: slow rain", "1st: magic missile"))
    text = refusal("fight beast vs kel")
    assert "humming door" in text and "[Beast.actions.humming-door]" in text
    assert result("fight beast vs kel --ignore")["left_out"] == ["Beast: humming door", "Beast: slow rain"]
    meet(caster("3rd: humming door", "2nd: web"))
    assert result("fight beast vs kel")["left_out"] == ["Beast: humming door"]


def test_a_spell_that_needs_a_number_which_a_foe_lacks_is_left_out():
    meet(caster("2nd: scorching ray"), "touch =")
    assert "scorching ray [a foe has no “touch”]" in said("fight beast vs kel --seed 1")


@pytest.mark.parametrize("game", ["pathfinder", "dnd35"])
def test_each_of_many_fights_is_replayed_by_its_seed(game):
    rows = "6th: chain lightning", "3rd: prayer, hold person, deep slumber", "2nd: mirror image, glitterdust, web"
    meet(caster(*rows, more='tactics = ["mirror image"]'), "hd = 3", game)
    play("scene add Orc --sheet kel --count 3")
    lines = mj("fight beast vs kel,orc --times 25 --seed 4 --json").out.splitlines()
    for fight in map(json.loads, lines):
        assert result(f"fight beast vs kel,orc --seed {fight['fight_seed']}") == fight["result"]
