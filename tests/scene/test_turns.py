from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from meneuse.rules import games
from meneuse.rules import scene as scenes
from meneuse.rules.scene.cast import updated
from meneuse.rules.scene.turns import settled
from support import play, refusal, result, said, value, write_sheets

SHEETS = 'game = "pathfinder"\n[Ana]\nhp = 9\ninit = 2\n[Rat]\nhp = 4\ninit = 6\n'


def turns(count):
    return [value("scene next") for _ in range(count)]


@pytest.fixture
def three():
    play("scene new", *(f"scene add {name} --hp 9 --con 10 --init {init}" for name, init in ("A3", "B2", "C1")))


@pytest.fixture
def sheeted():
    write_sheets(SHEETS)
    play("scene new", "scene add Ana", "scene add Rat --count 2", "scene add Bo --init 12")


def test_initiative_comes_from_the_sheets_and_a_tie_goes_to_the_higher_bonus(sheeted):
    assert value("scene init -d 14,3,10") == ["Rat-2", "Ana", "Bo", "Rat-1"]
    shown = result("scene show")
    assert (shown["round"], shown["turn"], [one["init"] for one in shown["cast"]]) == (1, "Rat-2", [16, 16, 12, 9])


def test_a_band_may_roll_together(sheeted):
    assert value("scene init --together -d 1,20") == ["Rat-1", "Rat-2", "Bo", "Ana"]


def test_a_condition_reaches_initiative(sheeted):
    assert play("scene condition ana deafened", "scene init ana -d 10")["order"][1]["init"] == 8


def test_one_who_joins_later_waits_for_its_place(sheeted):
    play("scene init -d 14,3,4", "scene add Late --sheet rat", "scene init late -d 20")
    assert turns(4) == ["Bo", "Rat-2", "Rat-1", "Late"]


@pytest.mark.parametrize("by_hand", [False, True])
@pytest.mark.parametrize(("old", "new", "expected"), [(3, 0, "CBCA"), (1, 9, "CCAB"), (2, 0, "CACB")])
def test_nobody_acts_twice_or_loses_a_turn(three, by_hand, old, new, expected):
    turns(2)
    if by_hand:
        Path("mj-scene.toml").write_text(
            Path("mj-scene.toml").read_text().replace(f"init = {old}\n", f"init = {new}\n")
        )
    else:
        play(f"scene set {'CBA'[old - 1]} --init {new}")
    assert turns(4) == list(expected)


def test_a_delay_gives_up_the_turn_and_has_it_later(three):
    play("scene next", "scene delay a --after b")
    assert (result("scene show")["turn"], turns(5)) == (None, list("BACBA"))


def test_a_delay_after_acting_gives_no_second_turn(three):
    play("scene next", "scene next", "scene delay a --after c")
    assert turns(4) == list("CBCA")


def test_a_delayed_turn_stays_just_behind_its_leader(three):
    play("scene add D,E --init 2", "scene delay a --after d", "scene delay c --after d", "scene remove b")
    assert value("scene show") == list("DCAE")


def test_nobody_follows_itself(three):
    assert refusal("scene delay a --after a") == "A cannot act after A."


@given(st.lists(st.tuples(st.sampled_from(["next", "set", "delay"]), st.permutations("ABCD"), st.integers(0, 3))))
def test_whatever_changes_each_round_has_one_turn_of_each(changes):
    scene = scenes.add(scenes.Scene("pathfinder"), *(scenes.Combatant(name, init=2) for name in "ABCD"))
    acted, game = {}, games.game("pathfinder")
    for change, (name, other, *_), init in [*changes, *[("next", "AB", 0)] * 5]:
        if change == "next":
            scene, _ = scenes.next_turn(scene)
            acted.setdefault(scene.round, []).append(scene.turn.name)
        elif change == "set":
            scene = settled(scene, game)
            scene = scene.with_changed(updated(game, *scenes.find(scene, name), {"init": init}))
        else:
            if scene.turn and scene.turn.name == name:
                acted[scene.round].pop()
            scene = scenes.delay(scene, name, other)
    assert all(sorted(acted[round_]) == list("ABCD") for round_ in range(1, scene.round))


def test_the_turn_of_someone_who_cannot_act_says_so(three):
    play("scene condition a stunned", "scene hurt b 30")
    assert "A cannot act: stunned." in said("scene next")
    assert (play("scene next")["turn"], play("scene next")["unable"]) == ("C", "stunned")


def test_runequest_goes_by_strike_rank_then_dex_then_initiative():
    weapon = 'weapons = [{{ name = "axe", skill = 50, damage = "1d6", sr = {} }}]'.format
    fighters = (f"[{name}]\ndex = {dex}\n{weapon(rank)}\n" for name, dex, rank in ("A97", "B56", "C86"))
    write_sheets('game = "runequest"\n' + "".join(fighters))
    play("scene new --game rq", "scene add D --init 30 --dex 3", "scene add E --init 30 --dex 9", "scene add A,B,C")
    assert value("scene init") == list("CBADE")
    play("scene delay c --after a")
    assert turns(7) == list("BACDECB")
