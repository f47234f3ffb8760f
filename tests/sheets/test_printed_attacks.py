import pytest
from hypothesis import given, reject
from hypothesis import strategies as st

from meneuse.rules.d20.sheets.damage_types import Reduction, reductions
from meneuse.rules.d20.sheets.routines import routines
from meneuse.rules.d20.sheets.strike import Extra
from meneuse.rules.dice import parse
from meneuse.tables import DataError


def only(text):
    ((strike,),) = routines(text)
    return strike


@pytest.mark.parametrize(
    ("text", "name", "count", "bonuses"),
    [
        ("claw +4 (1d4)", "claw", 1, (4,)),
        ("3 hooks –1 (1d4)", "hooks", 3, (-1,)),
        ("2 +1 sickles +11/+6 (1d6)", "+1 sickles", 2, (11, 6)),
        ("+2 keen, flaming pick +9/+4* (1d6)", "+2 keen, flaming pick", 1, (9, 4)),
        ("great bow (+3 Str) +7 (1d8)", "great bow (+3 Str)", 1, (7,)),
        ("faux +1, +12/+7 (2d4)", "faux +1", 1, (12, 7)),
        ("faux, +1 (2d4)", "faux", 1, (1,)),
        ("deux pinces (+3) (1d4)", "pinces", 2, (3,)),
        ("dard (+3 corps à corps, 1d4)", "dard", 1, (3,)),
        ("Tusk +6 melee* (1d8)", "Tusk", 1, (6,)),
        ("Tusk +6 (1d8) melee", "Tusk", 1, (6,)),
        ("swarm (3d6)", "swarm", 1, ()),
        ("+7/+2 melee (1d8+3/19-20, +1 flail)", "+1 flail", 1, (7, 2)),
        ("+3 melee (1d4 plus poison, 2 hooks)", "hooks", 2, (3,)),
    ],
)
def test_an_attack_has_a_name_a_count_and_bonuses(text, name, count, bonuses):
    strike = only(text)
    assert (strike.name, strike.count, strike.bonuses) == (name, count, bonuses)


@pytest.mark.parametrize(
    ("printed", "damage", "threat", "multiplier"),
    [
        ("1d4–1", "1d4-1", 20, 2),
        ("2D6 + 7/19–20/×3", "2d6+7", 19, 3),
        ("1d10+2/x4", "1d10+2", 20, 4),
        ("1d8, 18-20", "1d8", 18, 2),
        ("2d4+1/18-20/4", "2d4+1", 18, 4),
        ("1d10/3", "1d10", 20, 3),
        ("(two handed) 2d4+6/x4", "2d4+6", 20, 4),
        ("1d6+1 plus venom/17-20", "1d6+1", 17, 2),
        ("1 plus venom", "1", 20, 2),
        ("1d4 Wis drain", None, 20, 2),
        ("1d6 de Force", None, 20, 2),
        ("entangle", None, 20, 2),
    ],
)
def test_the_brackets_give_damage_and_criticals(printed, damage, threat, multiplier):
    strike = only(f"lash +3 ({printed})")
    assert (strike.damage, strike.threat, strike.multiplier) == (damage, threat, multiplier)


def test_only_sure_hit_points_are_extra_dice():
    strike = only("fang +3 (1d6 plus 1d4 d'acide, 2d6 vs. elves and 1d3 Con and grab) plus 1 fire")
    assert strike.extras == (Extra("1d4", "acid"), Extra("1", "fire"))
    assert strike.riders == ("2d6 vs. elves", "1d3 Con", "grab")


@pytest.mark.parametrize(
    ("printed", "kind", "extras", "riders"),
    [
        ("(1d4+1) + 2d4 acid", None, [("2d4", "acid")], ()),
        ("(1d4+1/x3) +1d6 fire +1d8 acid", None, [("1d6", "fire"), ("1d8", "acid")], ()),
        ("(1d4+1/19-20) de froid", "cold", [], ()),
        ("(1d4+1+2 cold)", None, [("2", "cold")], ()),
        ("(1d4+1 plus 1d8 brine)", None, [("1d8", None)], ("brine",)),
        ("(1d4+1 plus 2d6 holy)", None, [], ("2d6 holy",)),
        ("(1d4+1) +1d6 vs giants", None, [], ("1d6 vs giants",)),
        ("(1d4+1) trip", None, [], ("trip",)),
    ],
)
def test_damage_may_go_on_after_its_bracket(printed, kind, extras, riders):
    ((horn, tail),) = routines(f"horn +3 {printed}, tail +1 (1d3)")
    assert (horn.damage, horn.type, horn.riders, tail.name) == ("1d4+1", kind, riders, "tail")
    assert horn.extras == tuple(Extra(*extra) for extra in extras)


def test_the_same_shot_in_other_circumstances_is_another_routine():
    ((far,), (near,)) = routines("sling +4 (1d4/x3), within 30 ft. +5 (1d4+1)", ranged=True)
    assert (far.name, near.name, near.bonuses, near.multiplier) == ("sling", "sling within 30 ft.", (5,), 3)


def test_a_ray_is_a_ranged_touch_of_one_energy():
    strike = only("beam +5 ranged touch (3d6 cold)")
    assert (strike.ranged, strike.touch, strike.type) == (True, True, "cold")
    assert not only("ghost touch axe +5 (1d8)").touch
    assert only("cosh +2 (1d6 nonlethal)").nonlethal


def test_or_parts_routines():
    found = routines("axe +5 (1d8) and horn +0 (1d4); or 2 fists +5 (1d3), horn +0 (1d4) ou lasso +2")
    assert [[strike.name for strike in own] for own in found] == [["axe", "horn"], ["fists", "horn"], ["lasso"]]


def test_a_count_repeats_bonuses_unless_they_are_all_listed():
    assert only("2 knives +7/+2 (1d4)").swings == (7, 2, 7, 2)
    assert only("2 knives +7/+7/+2 (1d4)").swings == (7, 7, 2)


@pytest.mark.parametrize(
    "text", ["axe", "axe (1d8)", "axe 5 (1d8)", "axe +5 1d8", "axe +5 (1d8+)", "axe +5 (1d8+2-20)", "axe +9, +4 (1d8)"]
)
def test_no_number_is_guessed(text):
    with pytest.raises(DataError):
        routines(text)


@given(st.lists(st.sampled_from([*"()[]/,;+-x*d 0129", "axe", " or ", " plus ", "1d6", "+3", "19-20", "melee"])))
def test_any_text_is_refused_or_gives_dice_that_roll(parts):
    try:
        found = routines("axe +1 (1d6" + "".join(parts))
    except DataError:
        reject()
    for strike in (strike for routine in found for strike in routine):
        for dice in filter(None, [strike.damage, *(extra.dice for extra in strike.extras)]):
            parse(dice)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("3/—", [(3, [])]),
        ("10/fer froid ou Bien", [(10, [{"cold-iron"}, {"good"}])]),
        ("DR 15/silver and magic, 2/-", [(15, [{"silver", "magic"}]), (2, [])]),
        ("5/evil, silver, or piercing", [(5, [{"evil"}, {"silver"}, {"piercing"}])]),
    ],
)
def test_a_reduction_names_what_passes_it(text, expected):
    assert reductions(text) == tuple(Reduction(amount, tuple(map(frozenset, ways))) for amount, ways in expected)


@pytest.mark.parametrize("text", ["5", "5/", "magic", "5/magik"])
def test_a_reduction_that_cannot_be_read_is_refused(text):
    with pytest.raises(DataError):
        reductions(text)
