from itertools import product

import pytest

from meneuse.cli.games.dnd35.actions import ACTIONS
from meneuse.rules import RuleError, dnd35
from meneuse.rules.dnd35.turn import TurnTable
from meneuse.tables import builtin
from support import result, said, value


@pytest.mark.parametrize(
    "actions",
    [
        "attack move",
        "move attack",
        "move move",
        "charge",
        "attack free free move free",
        "step attack",
        "two-weapons step",
        "attack move-action step",
        "improved-feint attack step",
        "total-defense move",
        "charge bull-rush",
        "charge disarm",
        "full-attack trip sunder",
        "full-attack two-weapons",
        "move overrun",
        "move attack --difficult --blind",
        "pas de placement, attaque à outrance",
        "déplacement attaque sur la défensive",
    ],
)
def test_what_fits_a_round(actions):
    assert value(f"dnd turn {actions}") == "legal"


@pytest.mark.parametrize(
    ("actions", "reason"),
    [
        ("attack attack", "too-many-standard"),
        ("feint attack", "too-many-standard"),
        ("total-defense attack", "too-many-standard"),
        ("overrun overrun", "too-many-standard"),
        ("move attack move", "too-many-actions"),
        ("overrun move-action", "too-many-actions"),
        ("move charge", "full-round-not-alone"),
        ("charge attack", "full-round-not-alone"),
        ("charge trip disarm", "full-round-not-alone"),
        ("move two-weapons", "full-round-not-alone"),
        ("run withdraw", "full-round-not-alone"),
        ("step step", "second-step"),
        *(
            (f"step {action}", "step-and-movement")
            for action in ("move", "charge", "run", "withdraw", "overrun", "bull-rush")
        ),
        *((f"{action} --difficult", "difficult-terrain") for action in ("step", "run", "charge")),
        *((f"{action} --blind", "cannot-see") for action in ("run", "charge", "withdraw")),
    ],
)
def test_why_it_does_not(actions, reason):
    turn = result(f"dnd turn {actions}")
    assert (turn["outcome"], [obstacle["reason"] for obstacle in turn["obstacles"]]) == ("illegal", [reason])


@pytest.mark.parametrize(
    ("actions", "attack", "ac"),
    [
        ("attack", 0, 0),
        ("charge", 2, -2),
        ("charge bull-rush", 0, -2),
        ("defensive-attack", -4, 2),
        ("total-defense", 0, 4),
    ],
)
def test_what_a_turn_changes(actions, attack, ac):
    turn = result(f"dnd turn {actions}")
    assert (turn["attack_change"], turn["ac_change"]) == (attack, ac)


@pytest.mark.parametrize(
    ("actions", "left"),
    [
        ("attack", ["move", "step"]),
        ("attack --difficult", ["move"]),
        ("move", ["standard", "move"]),
        ("full-attack", ["step"]),
        ("overrun", []),
    ],
)
def test_what_is_left(actions, left):
    assert result(f"dnd turn {actions}")["left"] == left


def test_a_withdrawal_does_not_fool_the_invisible():
    assert "only from invisible foes" in said("dnd turn withdraw")


def test_every_action_has_its_names_and_fits_alone():
    assert list(ACTIONS.names) == list(builtin(TurnTable).actions)
    assert {dnd35.turn([action]).value for action in ACTIONS.names} == {"legal"}


def test_the_library_refuses_an_unknown_action():
    with pytest.raises(RuleError, match="unknown-action"):
        dnd35.turn(["dance"])


@pytest.mark.parametrize(
    ("phrase", "action"),
    [
        ("attaque défensive", "defensive-attack"),
        ("attack defensively", "defensive-attack"),
        ("attaquer sur la défensive", "defensive-attack"),
        ("incantation défensive", "cast-defensively"),
        ("sort sur la défensive", "cast-defensively"),
        ("lancer un sort sur la défensive", "cast-defensively"),
        ("defensive spell", "cast-defensively"),
        ("attaque simple", "attack"),
        ("standard attack", "attack"),
        ("cast spell", "cast"),
        ("attaque à deux armes", "two-weapons"),
        ("attaque deux armes", "two-weapons"),
        ("attaque outrance", "full-attack"),
        ("full-round attack", "full-attack"),
    ],
)
def test_a_phrase_is_one_action(phrase, action):
    assert [spent["action"] for spent in result(f"dnd turn step {phrase}")["actions"]] == ["step", action]


def test_two_ids_in_a_row_stay_two_actions():
    for first, second in product(ACTIONS.names, repeat=2):
        assert ACTIONS.match([first, second]) == 1


@pytest.mark.parametrize("held", ["defensive-attack trip", "trip defensive-attack", "defensive-attack bull-rush"])
def test_the_defensive_stance_leaves_a_charge_its_attack(held):
    assert value(f"dnd turn charge {held}") == "legal"
    assert value(f"dnd turn charge {held} disarm") == "illegal"


def test_a_charge_names_what_replaces_its_attack():
    assert "then bull rush in place of the attack" in said("dnd turn charge defensive-attack bull-rush")
    assert "then one melee attack" in said("dnd turn charge defensive-attack")
