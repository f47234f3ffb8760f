import pytest

from support import refusal, result, said, value


def fields(line, *names):
    found = result(f"dnd {line}")
    return tuple(found[name] for name in names)


@pytest.mark.parametrize(("face", "squares"), [(2, 1), (5, 1), (6, 2), (10, 2), (11, 3), (20, 4)])
def test_a_bull_rush_pushes_one_square_and_one_more_for_each_five_points(face, squares):
    assert fields(f"bull-rush 0 --vs 0 -d {face},1", "squares", "metres") == (squares, squares * 1.5)


def test_a_failed_bull_rush_drives_the_attacker_back():
    assert fields("bull-rush 0 --vs 0 -d 1,20", "outcome", "squares", "recoil") == ("repelled", 0, 1)


def test_a_charge_helps_a_bull_rush_and_costs_ac():
    assert fields("bull-rush 3 --vs 1 --charge -d 5,5", "bonus", "ac_change") == (5, -2)


def test_a_bull_rush_tells_both_measures_and_the_stray_attack():
    text = said("dnd bull-rush 3 --vs 1 --size large -d 12,8")
    assert "4.5 m (3 squares)" in text
    assert "25%" in text


@pytest.mark.parametrize(
    ("options", "outcome", "prone"),
    [
        ("--touch 4 --touch-ac 12 -d 7", "missed", None),
        ("--touch 40 --touch-ac 12 -d 1", "missed", None),
        ("--touch 4 --touch-ac 12 -d 8,10,10", "tripped", "defender"),
        ("-d 1,10", "held", None),
        ("--counter -d 1,10,10,1", "held", None),
        ("--counter -d 1,10,1,10", "countered", "attacker"),
    ],
)
def test_the_outcomes_of_a_trip(options, outcome, prone):
    assert fields(f"trip 3 --vs 1 {options}", "outcome", "prone") == (outcome, prone)


def test_a_tripping_weapon_does_not_provoke():
    assert fields("trip 3 --vs 1 --trip-weapon -d 9,9", "provokes", "bonus") == (False, 3)


def test_a_counter_is_offered_until_it_is_rolled():
    assert fields("trip 3 --vs 1 -d 1,10", "may_counter") == (True,)
    assert fields("trip 3 --vs 1 --counter -d 1,10,10,1", "may_counter") == (False,)


def test_an_attacker_two_sizes_larger_cannot_be_tripped_back():
    assert fields("trip 3 --vs 1 --size huge --counter -d 1,20", "outcome", "may_counter") == ("held", False)


@pytest.mark.parametrize(
    ("line", "stands", "falls"), [("trip --counter", "held", "countered"), ("overrun", "repelled", "fell")]
)
@pytest.mark.parametrize(
    ("options", "lead"),
    [
        ("", 2),
        ("--improved", 2),
        ("--stable", 2),
        ("--size large", 6),
        ("--dex-mod 5", 4),
        ("--dex-mod 0", 2),
        ("--vs-str-mod -2", 5),
    ],
)
def test_the_second_check_keeps_size_and_swaps_who_may_use_dexterity(line, stands, falls, options, lead):
    assert value(f"dnd {line} 3 --vs 1 {options} -d 1,20,5,{5 + lead}") == stands
    assert value(f"dnd {line} 3 --vs 1 {options} -d 1,20,5,{6 + lead}") == falls


@pytest.mark.parametrize(
    ("weapon", "bonus"), [("light", 1), ("one-handed", 5), ("two-handed", 9), ("ranged", 1), ("unarmed", 1)]
)
def test_weapons_in_a_disarm(weapon, bonus):
    assert fields(f"disarm 5 --vs 5 --weapon {weapon} -d 20,1", "bonus") == (bonus,)


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ("-d 15,2", ("disarmed", "defender", "dropped", False)),
        ("--weapon unarmed -d 15,2", ("disarmed", "defender", "taken", False)),
        ("-d 2,15", ("held", None, None, True)),
        ("--counter -d 2,15,15,2", ("held", None, None, False)),
        ("--counter -d 2,15,2,15", ("countered", "attacker", "dropped", False)),
        ("--counter --improved -d 2,15", ("held", None, None, False)),
        ("--counter --weapon unarmed -d 2,15", ("held", None, None, False)),
    ],
)
def test_the_outcomes_of_a_disarm(options, expected):
    assert fields(f"disarm 5 --vs 5 {options}", "outcome", "disarmed", "weapon", "may_counter") == expected


def test_weapons_in_a_sunder():
    assert fields("sunder 5 --vs 5 --weapon two-handed --vs-weapon light -d 9,9", "bonus", "vs") == (9, {"bonus": 1})


@pytest.mark.parametrize(
    ("faces", "expected"),
    [
        ("2,15", ("missed", 0, 5)),
        ("15,2,1,1", ("damaged", 0, 5)),
        ("15,2,4,4", ("damaged", 4, 1)),
        ("15,2,4,5", ("broken", 5, 0)),
        ("15,2,6,6", ("broken", 8, 0)),
    ],
)
def test_damage_past_the_hardness_wears_the_object_down(faces, expected):
    assert (
        fields(f"sunder 5 --vs 5 --damage 2d6+6 --hardness 10 --hp 5 -d {faces}", "outcome", "damage", "hp") == expected
    )


@pytest.mark.parametrize(
    ("size", "ac"),
    [
        ("fine", 20),
        ("diminutive", 16),
        ("tiny", 14),
        ("small", 13),
        ("medium", 12),
        ("large", 11),
        ("huge", 10),
        ("gargantuan", 8),
        ("colossal", 4),
    ],
)
def test_a_carried_object_has_an_ac(size, ac):
    line = f"sunder 0 --object {size} --vs-dex-mod 2"
    assert fields(f"{line} -d {ac}", "outcome", "ac", "provokes") == ("damaged", ac, True)
    assert value(f"dnd {line} -d {ac - 1}") == "missed"


@pytest.mark.parametrize(
    ("options", "bonus"),
    [
        ("", 6),
        ("--non-humanoid", 2),
        ("--int 3", 6),
        ("--int 2", -2),
        ("--int 1 --non-humanoid", -2),
        ("--improved --size large", 6),
    ],
)
def test_what_changes_a_feint(options, bonus):
    assert fields(f"feint 6 --vs 1 --vs-bab 3 {options} -d 20,1", "outcome", "bonus", "vs") == (
        "fooled",
        bonus,
        {"bonus": 4},
    )


def test_a_feint_may_be_seen_or_find_no_mind():
    assert value("dnd feint 6 --vs 1 -d 1,10") == "seen"
    assert value("dnd feint 6 --vs 1 --int 0") == "impossible"


def test_improved_feint_takes_a_move_action():
    assert fields("feint 6 --vs 1 -d 9,9", "action") == ("standard",)
    assert fields("feint 6 --vs 1 --improved -d 9,9", "action") == ("move",)


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ("--avoid", ("passed", None, 0)),
        ("--avoid --improved -d 15,5", ("knocked-down", "defender", 0)),
        ("-d 5,15,18,3", ("repelled", None, 1)),
        ("-d 5,15,3,18", ("fell", "attacker", 1)),
    ],
)
def test_the_outcomes_of_an_overrun(options, expected):
    assert fields(f"overrun 3 --vs 1 {options}", "outcome", "prone", "recoil") == expected


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("trip 3 --vs 1 --touch 4", "--touch-ac"),
        ("trip 3 --vs 1 --dex-mod 4", "--counter"),
        ("disarm 3 --vs 1 --vs-weapon unarmed", "no weapon"),
        ("sunder 3", "--object"),
        ("sunder 3 --vs 1 --object tiny", "--object"),
        ("sunder 3 --vs 1 --hp 5", "--damage"),
        ("sunder 3 --vs 1 --weapon ranged", "melee"),
    ],
)
def test_nonsense_is_refused(line, named):
    assert named in refusal(f"dnd {line}")


def test_an_object_that_breaks_with_no_hardness_given_says_so():
    line = "dnd sunder 6 --vs 4 --damage 2d6+6 --hp 5 -d 15,8,4,5"
    assert "No hardness was taken off" in said(line)
    assert "No hardness" not in said(f"{line} --hardness 0")
