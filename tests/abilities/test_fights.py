import json

import pytest

from meneuse.rules import dice, fights
from meneuse.rules.d20.actions.outcome import Brought
from meneuse.rules.fight.battle import Acted, Fought
from meneuse.rules.scene.store import SceneFile
from tests.abilities.creatures import meet, table
from tests.abilities.test_actions import BREATH, CHANNEL, DREAD
from tests.abilities.test_riders import BURN, NUMB, REND, SNAKE, WORM
from tests.abilities.test_traits import BARBARIAN, LION, PALADIN, TROLL
from tests.support import mj, play, refusal, result, said, write_sheets


def battle(ours=1, game="pathfinder", first="Beast"):
    scene = SceneFile("mj-scene.toml").read()
    return fights.battle(game, scene.cast[:ours], scene.cast[ours:], scene=scene, first=first)


def moves(name="Beast", seed=1, **options):
    """What someone has done, in order: an action and its targets, or `attack` and its feats."""
    battle(**options).fight(source := dice.Seeded(seed))
    found = []
    for fact in source.take():
        if isinstance(fact, Fought) and fact.before[0].name == name:
            found.append(("attack", *(own for own in fact.account if isinstance(own, str))))
        elif isinstance(fact, Acted) and fact.before[-1].name == name:
            assert isinstance(fact.account[0], Brought)
            found.append((fact.account[0].name, *(one.name for one in fact.before[:-1])))
    return found


@pytest.mark.parametrize(("area", "caught"), [("20 ft cone", 2), ("15 ft radius", 3), ("35 ft line", 2), ("4,5 m", 3)])
def test_an_area_catches_enemies_by_its_size_and_is_used_when_it_promises_most(area, caught):
    meet(BREATH.replace("30 ft cone", area).replace("1d4r", "2r"), Bo="", Cy="", Di="")
    first, second, third = moves()[:3]
    assert (first[0], len(first) - 1, second, third[0]) == ("breath-weapon", caught, ("attack",), "breath-weapon")


def test_a_condition_that_puts_someone_out_counts_for_all_that_they_have_left():
    meet('melee = "bite +10 (9)"\nactions.stare = { save = "will 11", condition = "petrified" }', "hp = 50")
    assert moves()[0] == ("stare", "Kel")
    play("scene set kel --hp 9")
    assert moves()[0] == ("attack",)


@pytest.mark.parametrize(("ac", "move"), [(5, ("attack", "power-attack")), (29, ("attack",))])
def test_power_attack_is_used_only_when_it_pays(ac, move):
    meet('melee = "greatsword +10 (2d6+9)"\nfeats = "Power Attack"', f"ac = {ac}")
    assert moves()[0] == move


def test_a_duel_with_feats_alone_keeps_its_exact_odds():
    meet('melee = "greatsword +10 (2d6+9)"\nfeats = "Power Attack"', "ac = 5")
    with_feat = battle().odds().probability("win")
    meet('melee = "greatsword +8 (2d6+15)"', "ac = 5")
    assert with_feat == battle().odds().probability("win")


@pytest.mark.parametrize("ability", [TROLL, NUMB, BREATH, SNAKE])
def test_a_duel_with_an_ability_has_no_exact_odds(ability):
    meet(ability)
    assert "--times" in refusal("fight kel vs beast --odds")


def test_tactics_take_the_first_that_can_be_used():
    weak = 'actions.spit = { damage = "1", uses = "1/day" }\nactions.zeal = { bonus = { saves = 1 } }'
    meet(f'{weak}\ntactics = ["zeal", "spit", "melee"]')
    assert moves()[:3] == [("zeal", "Beast"), ("spit", "Kel"), ("attack",)]


def test_a_holder_who_does_something_else_lets_go():
    crush = 'actions.crush = { damage = "1", condition = "pinned", uses = "1/day" }'
    meet(f'{crush}\nactions.spit = {{ damage = "9" }}\ntactics = ["crush", "spit"]')
    assert "Kel → Beast" in said("fight beast vs kel --first beast --seed 1")


def test_an_ally_who_is_down_is_healed_and_fights_again():
    meet('actions.cure = { heal = "40", uses = "1/day" }', Foe="")
    play("scene hurt kel 52")
    assert (moves(ours=2)[0], ("attack",) in moves("Kel", ours=2)) == (("cure", "Kel"), True)


def test_a_boon_opens_the_fight_only_if_it_promises_more():
    boon = 'actions.zeal = { bonus = { damage = %d }, area = "30 ft" }\nmelee = "bite +10 (9)"'
    meet(boon % 5, Foe="")
    assert moves(ours=2)[:2] == [("zeal", "Beast", "Kel"), ("attack",)]
    meet(boon % 1, Foe="")
    assert moves(ours=2)[0] == ("attack",)


def test_free_actions_a_pounce_an_aura_and_a_death_all_come():
    meet(BARBARIAN)
    assert moves()[:2] == [("rage", "Beast"), ("attack",)]
    meet(LION)
    assert moves()[:2] == [("attack", "charge"), ("attack",)]
    meet(DREAD.replace("will 11", "will 0"))
    assert moves().count(("dread", "Kel")) == 1
    meet('hp = 1\ntype = "undead"\nactions.burst = { when = "death", damage = "99 fire", area = "10 ft" }')
    assert battle().fight(dice.Seeded(1)).dead == ("Beast", "Kel")


def test_regeneration_brings_someone_back_while_its_side_stands():
    meet(TROLL, Foe="")
    play("scene hurt beast 52")
    assert ("attack",) in moves(ours=2, first="Kel")


def test_someone_swallowed_with_no_fit_weapon_tries_to_get_out():
    meet(WORM + "\ncmb = 40", 'melee = "greatsword +10 (1)"')
    assert ("escape", "Kel") in moves("Kel")


MIXES = [
    {"Beast": SNAKE, "Kel": WORM, "Cy": BARBARIAN, "Di": PALADIN, "Ed": CHANNEL % ("positive", "3/day")},
    {"Beast": f'{NUMB}\nalignment = "CE"', "Kel": f"{TROLL}\n{REND}", "Cy": PALADIN, "Di": BURN, "Ed": LION},
    {"Beast": DREAD, "Kel": BREATH, "Cy": 'feats = "Cleave, Power Attack, Diehard"', "Di": NUMB, "Ed": NUMB},
]


@pytest.mark.parametrize("game", ["pathfinder", "dnd35"])
@pytest.mark.parametrize("mix", MIXES)
def test_many_fights_give_what_each_seed_gives_alone(game, mix):
    meet(mix["Beast"], mix["Kel"], game, **dict(list(mix.items())[2:]))
    many = list(battle(2, game, None).replays(range(30)))
    assert many[-4:] == [battle(2, game, None).fight(dice.Seeded(seed)) for seed in range(26, 30)]
    assert all(
        "Round 1" in said(f"fight beast,kel vs cy,di,ed --seed {seed}", lang) for seed, lang in enumerate(("en", "fr"))
    )


def test_many_fights_tell_what_a_victory_costs():
    meet('hp = 1\ninit = 30\nmelee = "swarm (7)"', 'actions.zap = { damage = "9", uses = "3/day" }')
    assert "a victory costs 7 hp and zap ×1" in said("fight kel vs beast --times 20")


@pytest.mark.parametrize(
    ("beast", "named"),
    [
        ('melee = "bite +10 (1d6 plus soul siphon)"', '[Beast.actions.soul-siphon] when = "hit: bite"'),
        ('melee =\nnotes = "shriek: it bursts eardrums"', "[Beast.actions.shriek]"),
        ('notes = "Wizard Spells Prepared"', "spells"),
    ],
)
def test_there_is_no_answer_without_a_sides_main_threat(beast, named):
    meet(beast)
    message = refusal("fight kel vs beast --times 10")
    assert (named in message, "--ignore" in message) == (True, True)
    assert json.loads(mj("fight kel vs beast --ignore --times 1 --json").out)["result"]["left_out"][0].startswith(
        "Beast: "
    )


def test_the_rest_that_is_left_out_stands_under_the_verdict_until_it_is_defined():
    sheet = 'melee = "bite +10 (1d6) or tail +10 (1d4 plus sting)"\nnotes = ["howl (DC 12)"]'
    write_sheets('game = "pathfinder"\n' + table("Beast", sheet) + table("Kel", ""))
    assert mj("fight kel vs beast --seed 1").out.splitlines()[1].strip() == "Left out: Beast (tail, howl (DC 12))."
    write_sheets(
        'game = "pathfinder"\n' + table("Beast", sheet + '\nactions.howl = { damage = "1" }') + table("Kel", "")
    )
    assert result("fight kel vs beast")["left_out"] == ["Beast: tail"]


@pytest.mark.parametrize(("spare", "move"), [("", "escape"), (" or dagger +10 (1)", "1 point of damage")])
def test_someone_held_swings_no_weapon_that_takes_both_hands(spare, move):
    meet(SNAKE, f'melee = "greataxe +10 (20){spare}"\nimmune = ["critical hits"]')
    play("attack beast kel -a -d 10,1,15")
    assert move in said("fight kel vs beast --first kel -d 10,... --seed 1").partition("Round 1")[2][:40]
