from fractions import Fraction
from typing import get_args

import pytest

from meneuse.rules import dice, dnd35, games, pathfinder, runequest, scene
from meneuse.rules.d20.fighters.fighter import Health
from meneuse.rules.duration import Duration
from meneuse.rules.fight.effects import Afflict, Aftermath, Clear, Heal, Hurt, Recover
from meneuse.rules.scene import Combatant, Scene

EVERY_GAME = pytest.mark.parametrize("name", get_args(games.GameId))


def after(name, *effects, **numbers):
    game = games.game(name)
    fighter, health = Combatant("Ana", **numbers).read_by(game)
    for effect in effects:
        health = game.apply(fighter, health, effect)
    return health, game.status(fighter, health)


@EVERY_GAME
def test_a_fighter_and_its_health_are_hashable_values(name):
    one = Combatant("Ana", hp=9, con=12, skills={"jump": 50}, wounds={"head": 1})
    assert len({one.read_by(games.game(name)) for _ in range(2)}) == 1


@EVERY_GAME
def test_a_health_is_a_state_of_exact_dice(name):
    game = games.game(name)
    fighter, health = Combatant("Ana", hp=6).read_by(game)

    def two_blows(source):
        def blow(source, health):
            return game.apply(fighter, health, Hurt(source.total(dice.Pool(1, 4), "damage")))

        return source.play(blow, health, lambda health: health.hp <= 0, 2)[0].hp <= 0

    assert dice.odds(two_blows).probability(True) == Fraction(6, 16)


@pytest.mark.parametrize(
    ("name", "statuses"),
    [
        ("pathfinder", ["ok", "disabled", "dying", "dead"]),
        ("dnd35", ["ok", "disabled", "dead", "dead"]),
        ("runequest", ["unconscious", "dead", "dead", "dead"]),
        ("homebrew", ["ok", "down", "down", "down"]),
        ("indecises", ["ok", "down", "down", "down"]),
    ],
)
def test_each_game_says_what_wounds_mean(name, statuses):
    assert [after(name, Hurt(damage), hp=10, con=14)[1] for damage in (8, 10, 20, 24)] == statuses


def test_a_game_takes_what_it_has_a_place_for():
    assert after("runequest", Hurt(3, "head", nonlethal=True), hp=10)[0].wounds == (("head", 3),)
    assert after("pathfinder", Hurt(3, "head"), Hurt(2, nonlethal=True), hp=10)[0] == Health(7, nonlethal=2)


def test_conditions_and_first_aid_need_no_scene():
    prone = Afflict(("prone",), again=False)
    assert after("pathfinder", prone, prone, Afflict(("shaken",) * 2), Clear(("frightened",)))[0].conditions == (
        "prone",
    )
    assert after("dnd35", Hurt(13), Heal(1), hp=10) == (Health(-2, recovery="tended"), "stable")


def test_a_result_gives_its_effects_as_values():
    assert runequest.fall(dice.Given([12, 2, 5, 6]), 7).aftermath() == Aftermath((Hurt(13, "chest", blow=False),))
    assert dnd35.trip(dice.Given([20, 1]), 0, 0).aftermath() == Aftermath(target=(Afflict(("prone",), again=False),))
    assert pathfinder.dying(dice.Given([1, 20]), -3, 14).aftermath(since=-3).actor == (Hurt(1), Recover("stable"))


def test_a_condition_about_to_end_does_not_count_as_held():
    fight = scene.apply(Scene("dnd35", cast=(Combatant("Ana"),)), "ana", Afflict(("prone",), Duration(rounds=1)))
    fight = scene.apply(fight, "ana", Afflict(("prone",), again=False), Afflict(("prone",), again=False))
    assert [one.seconds for one in scene.sheet(fight, fight.cast[0]).applied] == [6, None]


def test_a_poison_bites_and_a_disease_wastes_as_time_passes():
    fight = Scene("runequest", cast=(Combatant("Ana", hp=14),))
    fight = scene.apply(fight, "ana", *runequest.poison(dice.Given([99]), 10, 10).aftermath().actor)
    caught = runequest.disease(dice.Given([99, 99, 1]), 10).aftermath(Duration(seconds=200_000))
    fight = scene.apply(fight, "ana", *caught.actor)
    (ana,) = scene.wait(fight, Duration(rounds=3))[0].cast
    assert (ana.hp, ana.points_lost) == (4, 2)
