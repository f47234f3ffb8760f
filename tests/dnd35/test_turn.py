import pytest

from meneuse.cli.views.dnd35_actions import ACTIONS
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
