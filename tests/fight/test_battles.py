"""Whole fights: their tactics, and that each blow is the one of `mj attack`."""

import pytest
from msgspec.structs import replace

from fighters import duel, fighter
from meneuse.rules import dice, fights
from meneuse.rules.dice import memoised
from meneuse.rules.facts import Bout, Round
from meneuse.rules.fight.battle import Fight, Fought, Lineup
from meneuse.rules.fight.combatant import Affliction
from meneuse.rules.scene.store import SceneFile
from support import answer, play, refusal, result, take_sheets, write_sheets

GAMES = pytest.mark.parametrize("game", ["pathfinder", "dnd35", "runequest", "homebrew"])


def fought(battle, faces):
    source = dice.Given(faces)
    fight = battle.fight(source)
    source.finish()
    return fight, [(fact.who, fact.whom) for fact in source.take() if isinstance(fact, Bout) and fact.whom]


def one_against_three(**options):
    foes = [fighter("pathfinder", name, hp=hp, init=-hp) for name, hp in (("Bo", 3), ("Cy", 2), ("Di", 4))]
    return fights.battle("pathfinder", [fighter("pathfinder", "Ana")], foes, first="Ana", **options)


def test_a_target_is_picked_among_those_standing_and_kept_until_it_is_down():
    rounds = ["3,11,1, 1,1,1", "11,3, 1,1", "2,11,2, 1", "11,3"]
    fight, bouts = fought(one_against_three(), ",".join(["10,10,10", *rounds]))
    assert [whom for who, whom in bouts if who == "Ana"] == ["Di", "Di", "Cy", "Bo"]
    assert [who for who, _ in bouts[:4]] == ["Ana", "Cy", "Bo", "Di"]
    assert fight == Fight("win", 4, ("Bo", "Cy", "Di"), ())


def test_with_focus_it_is_the_enemy_with_the_fewest_hit_points_and_takes_no_die():
    _, bouts = fought(one_against_three(focus=True), "10,10,10, 11,4,1,1, 11,4,1, 11,4")
    assert [whom for who, whom in bouts if who == "Ana"] == ["Cy", "Bo", "Di"]


@pytest.mark.parametrize(("faces", "winner"), [("7,7,1", "win"), ("7,7,2", "loss"), ("8,7", "win"), ("7,8", "loss")])
def test_enemies_who_tie_roll_for_it(faces, winner):
    assert fought(duel("pathfinder", {"hp": 1}, {"hp": 1}), f"{faces},11,1")[0].outcome == winner


@pytest.mark.parametrize(("game", "keys"), [("pathfinder", {"dr": "8/-"}), ("homebrew", {"armor": 20})])
def test_fighters_who_cannot_hurt_each_other_draw_at_once(game, keys):
    assert fought(duel(game, keys, keys, first="Ana"), "") == (Fight("draw", 0, (), ()), [])


def test_it_is_a_draw_as_soon_as_the_last_who_could_be_hurt_is_down():
    ana, bo = fighter("pathfinder", "Ana", dr="8/-"), fighter("pathfinder", "Bo", dr="8/-")
    battle = fights.battle("pathfinder", [ana], [bo, fighter("pathfinder", "Cy", hp=1)], first="Ana")
    assert fought(battle, "9,8, 2,11,1")[0] == Fight("draw", 1, ("Cy",), ())


def test_a_rolled_fight_stops_after_100_rounds():
    fight = duel("pathfinder", {"hp": 9000}, {"hp": 9000}).fight(dice.Seeded(1))
    assert (fight.outcome, fight.rounds, fight.down) == ("draw", 100, ())


def test_someone_staggered_makes_one_attack():
    battle = duel("pathfinder", {"melee": "sap +0 (5 nonlethal)"}, {"melee": "2 claws +0 (1)"}, first="Ana")
    assert fought(battle, "11, 1, 11")[0] == Fight("win", 2, ("Bo",), ())


@pytest.mark.parametrize(("save", "dead"), [("11", ()), ("10", ("Bo",))])
def test_the_save_against_massive_damage_follows_the_turn(save, dead):
    battle = duel("dnd35", {"melee": "maul +0 (50)"}, {"hp": 49, "fortitude": 4}, first="Ana")
    assert fought(battle, f"11,{save}")[0] == Fight("win", 1, ("Bo",), dead)


@pytest.mark.parametrize("condition", ["stunned", "nauseated", "pinned", "disabled"])
def test_whoever_cannot_attack_is_down_from_the_start(condition):
    bo = replace(fighter("pathfinder", "Bo"), conditions=(Affliction(condition),))
    battle = fights.battle("pathfinder", [fighter("pathfinder", "Ana")], [bo])
    assert fought(battle, "")[0] == Fight("win", 0, ("Bo",), ())
    assert dict(battle.odds().items()) == {"win": 1}


def test_nobody_is_flat_footed():
    ana, bo = fighter("pathfinder", "Ana"), fighter("pathfinder", "Bo", dex=18)
    caught = replace(bo, conditions=(Affliction("flat-footed"),))
    assert fights.battle("pathfinder", [ana], [caught]).odds() == fights.battle("pathfinder", [ana], [bo]).odds()


RUNEQUEST = """game = "runequest"
[Ana]
hp = 12
bonus = "0"
weapons = [{ name = "axe", skill = 50, damage = "4", sr = 5 }, { name = "club", skill = 50, damage = "9", sr = 9 }]
[Bo]
hp = 12
bonus = "0"
weapons = [{ name = "mace", skill = 50, damage = "3", sr = 7 }]
"""


def test_in_runequest_a_dropped_weapon_gives_way_to_the_next_and_its_rank():
    """Bo's blow to the right arm leaves Ana the slower club, so in round 2 Bo strikes first."""
    write_sheets(RUNEQUEST)
    assert (
        result("fight ana vs bo -d 70,30,13,70,30,20").items()
        >= {"outcome": "win", "rounds": 2, "down": ["Bo"], "dead": []}.items()
    )


def test_in_runequest_whoever_has_no_weapon_left_is_down():
    write_sheets(RUNEQUEST)
    assert (
        result("fight ana vs bo -d 30,13").items()
        >= {"outcome": "win", "rounds": 1, "down": ["Bo"], "dead": []}.items()
    )


def test_in_runequest_a_weapon_that_lacks_its_damage_can_be_dropped_too():
    write_sheets(RUNEQUEST.replace(', damage = "3"', ""))
    play("scene new --game runequest", "scene add Ana,Bo")
    assert "weapons[1].damage" in refusal("fight ana vs bo")
    play("scene hurt bo 3 --location right-arm")
    assert result("fight ana vs bo")["down"] == ["Bo"]


def from_a_scene(game):
    take_sheets(game)
    play(f"scene new --game {game}", "scene add Ana --count 2", "scene add Ogre", "scene add Gobelin --count 3")
    play("scene hurt ana1 2", "scene heal ogre 3 --temp", "scene effect ana2 bless --attack 1 --damage 1")
    if game in ("pathfinder", "dnd35"):  # so that nobody is still flat-footed
        play(*["scene next"] * 6)
    cast = SceneFile("mj-scene.toml").read().cast
    return fights.battle(game, cast[:2], cast[2:])


@GAMES
@pytest.mark.parametrize("seed", range(3))
def test_a_fight_equals_its_blows_made_one_by_one_with_attack(game, seed):
    battle, source = from_a_scene(game), dice.Seeded(seed)
    fight, faces = battle.fight(source), []
    assert answer(f"fight ana vs ogre,gob --seed {seed}")["result"]["down"] == list(fight.down)
    for fact in source.take():
        if isinstance(fact, Lineup) and game == "homebrew":
            play(*(f"scene set {name} --init {total}" for name, total in zip(battle.names, fact.totals, strict=True)))
        elif isinstance(fact, Round) and fact.number and game == "runequest":
            play("scene wait 1r")
        elif isinstance(fact, Bout):
            faces = []
        elif isinstance(fact, dice.Roll):
            faces += map(str, fact.faces)
        elif isinstance(fact, Fought):
            full = "--full" * (game in ("pathfinder", "dnd35") and fact.before[0].status == "ok")
            play(f"attack {fact.before[0].name} {fact.before[1].name} {full} -a -d {','.join(faces)}")
            for one in fact.after:
                shown = result(f"scene show {one.name}")
                assert (shown["hp"], shown["status"]) == (one.hp, one.status)
    assert fight.rounds > 1


@GAMES
@pytest.mark.parametrize("room", [0, 40, 10_000])
def test_replays_are_the_fights_of_their_seeds_whatever_is_remembered(game, room, monkeypatch):
    monkeypatch.setattr(memoised, "_MOST_COURSES", room)
    battle = from_a_scene(game)
    told = [battle.fight(dice.Seeded(seed)) for seed in range(60)]
    assert list(battle.replays(range(60))) == told
    assert len(set(told)) > 5
