import pytest

from support import answer, mj, refusal, result, said, value


def test_modifiers_apply_to_the_die_and_a_target_is_met_or_passed():
    assert result("indecises test +10 -5 -d 00") == {"total": 105, "modifier": 5, "success": None}
    assert [result(f"indecises test +10 --target 65 -d {face}")["success"] for face in (54, 55)] == [False, True]
    assert mj("indecises test --target 65 -d 64 -e").status == 1
    assert "--target" in refusal("indecises test -e")


@pytest.mark.parametrize(
    ("situation", "melee", "ranged"),
    [
        ("moving", (-5, -1), (-10, -2)),
        ("both-moving", (-10, -2), (-20, -4)),
        ("half-cover", (-10, -2), (-20, -2)),
        ("heavy-cover", (-20, -2), (-40, -4)),
        ("surprise", (10, 2), (10, 2)),
    ],
)
def test_each_situation_in_melee_and_at_range(situation, melee, ranged):
    for option, (to_hit, to_place) in (("", melee), ("--ranged", ranged)):
        found = result(f"indecises attack --situation {situation} {option} -d 50,6")
        assert (found["total"], found["location_modifier"], found["location"]) == (50 + to_hit, to_place, 6 + to_place)


def test_situations_add_up_and_the_location_stays_on_the_scale():
    aimed = result("indecises attack --ranged --situation tir visé --situation moving -d 50,9")
    assert (aimed["modifier"], aimed["location_modifier"], aimed["location"]) == (10, 2, 10)
    assert result("indecises attack --situation heavy-cover -d 50,1")["location"] == 1


def test_a_miss_rolls_no_location():
    assert result("indecises attack --target 51 -d 50")["location"] is None


def test_only_a_shot_is_aimed():
    assert "--ranged" in refusal("indecises attack --situation aimed")
    assert "action point" in said("indecises attack --ranged --situation aimed")


@pytest.mark.parametrize(("distance", "total"), [(3, 10), ("5,9", 10), (6, 30), ("9.9m", 30), (10, 40), (500, 40)])
def test_a_missile_is_harder_to_dodge_from_nearer(distance, total):
    assert value(f"indecises dodge {distance} -d 50") == total


@pytest.mark.parametrize("distance", [0, 2, 2.9])
def test_a_missile_from_two_metres_is_not_rolled_against(distance):
    found = answer(f"indecises dodge {distance}")
    assert (found["value"], found["rolls"]) == (None, [])


def test_the_french_claims_no_more_than_the_english():
    assert "s'il touche" in said("indecises attack -d 50,10", "fr")
    assert "s'il touche" in said("indecises attack -d 50,4", "fr")
    assert "s'il est possible d'esquiver ou de parer" in said("indecises dodge 7", "fr")
    assert "tous deux en mouvement" in said("indecises attack --situation moving", "fr")
