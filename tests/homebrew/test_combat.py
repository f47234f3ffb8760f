import pytest

from support import refusal, result, said, value


def test_initiative_keeps_the_better_die_and_halves_for_a_second_action():
    assert result("homebrew initiative Bo:8+7 Ana:12 -d 2,4,3,9")["turns"] == [
        {"name": "Ana", "initiative": 21, "second_action": 10},
        {"name": "Bo", "initiative": 19, "second_action": 9},
    ]


def test_tied_initiatives_keep_the_order_given():
    assert value("homebrew initiative Zoé:5, Grand Troll:6,Al:5 -d 3,1,2,1,1,3") == ["Zoé", "Grand Troll", "Al"]


@pytest.mark.parametrize("line", ["Ana", "Ana:12 Bo", ":3", "Ana:x", "Ana:1 Ana:2"])
def test_initiative_needs_distinct_names_with_scores(line):
    assert refusal(f"homebrew initiative {line}").startswith("NAME:SCORE: ")


@pytest.mark.parametrize(("die", "added"), [(5, 0), (6, 1), (7, 1), (8, 2), (10, 3)])
def test_a_dodge_adds_one_and_one_for_each_margin(die, added):
    assert value(f"homebrew defend 10 --how dodge -d 1,{die}") == added


@pytest.mark.parametrize(
    ("options", "modifier"),
    [
        ("dodge --initiative-gap 9", 0),
        ("dodge --initiative-gap 10", -1),
        ("block --shield small --initiative-gap 39", -3),
        ("dodge --initiative-gap -25", 0),
        ("parry --length-gap 3", -3),
        ("parry --length-gap -3", -1),
        ("parry --length-gap -1 --reach", 1),
        ("dodge --length-gap 3 --flail", 0),
        ("block --shield small --flail", -2),
    ],
)
def test_what_modifies_a_defence(options, modifier):
    assert result(f"homebrew defend 10 --how {options}")["modifier"] == modifier


def test_a_block_takes_off_the_shields_rating_whatever_the_margin():
    shields = ("petit", "medium", "large", "pavois")
    assert [value(f"homebrew defend 20 --how block --shield {shield} -d 9,9") for shield in shields] == [4, 5, 6, 7]
    assert value("homebrew defend 5 --how block --shield large -d 10,10") == 0
    assert "--shield" in refusal("homebrew defend 5 --how block")
    assert "−4 to 4" in refusal("homebrew defend 5 --how parry --length-gap 5")


@pytest.mark.parametrize(
    ("line", "outcome", "effects"),
    [
        ("8 --defence 2 -d 9,3", "miss", 0),
        ("8 --defence 2 -d 10,3", "hit", 0),
        ("12 -d 1,9", "hit", 2),
        ("30 -d 1,9", "hit", 4),
        ("8 -d 10,9", "hit", 1),
        ("8 -d 10,10", "critical", 2),
        ("8 --vicious -d 10,9", "critical", 2),
        ("5 -d 10,10", "miss", 0),
        ("6 --reach -d 9,1", "hit", 0),
        ("8 --weapon shortbow --hurried -d 10,1,1", "hit", 0),
        ("8 --weapon longbow --hurried -d 10,1", "miss", 0),
    ],
)
def test_an_attack_and_its_effects(line, outcome, effects):
    found = result(f"homebrew attack {line}")
    assert (found["outcome"], found["effects"]) == (outcome, effects)


@pytest.mark.parametrize(
    ("line", "damage", "location"),
    [
        ("longsword -d 10,1,5", 7, None),
        ("longsword --placed -d 10,1,5", 5, "precise"),
        ("longsword --placed -d 10,10,5", 5, "specific"),
        ("longsword --critical-die -d 10,10,5,6", 13, None),
        ("longsword --str-mod 1 --blocked 4 -d 10,1,5", 4, None),
        ("dagger --blocked 7 -d 6,1,1", 0, None),
        ("1d8 --whirled -d 6,1,5", 6, None),
        ("1d8 --crowded -d 6,1,5", 4, None),
        ("pike --charge-damage 3 -d 6,1,5", 8, None),
        ("heavy crossbow --armor 5 -d 6,1,5", 6, None),
    ],
)
def test_effects_go_to_damage_or_to_location(line, damage, location):
    found = result(f"homebrew attack 10 --weapon {line}")
    assert (found["damage"], found["location"]) == (damage, location)


def test_a_weapons_own_rules_are_said_or_refused():
    assert "2 rounds to reload, penetration 2" in said("homebrew attack 0 --weapon medium crossbow")
    assert "crossbow" in refusal("homebrew attack 9 --weapon light crossbow --hurried")
    assert "spear" in refusal("homebrew attack 9 --weapon axe --reach")
    assert "flail" in refusal("homebrew attack 9 --weapon axe --whirled")


def test_striking_armour_is_a_constitution_test():
    line = "homebrew unarmed 8 --armor 3 --gauntlet 2"
    assert result(f"{line} -d 7,1") == {"outcome": "unhurt", "difficulty": 19, "modifier": 4}
    assert value(f"{line} -d 6,1") == "hurt"


def test_no_test_is_called_for_without_armour():
    line = "homebrew unarmed 8 --armor 0 -d 1,1"
    assert value(line) == "hurt"
    assert "No test is called for" in said(line)
    assert "takes damage" not in said(line)


@pytest.mark.parametrize(
    ("options", "pointed"),
    [
        ("unarmed --armor 3 -d 9,3,2", True),
        ("martial-arts --armor 3 -d 9,3,2", True),
        ("unarmed --armor 3 -d 1,1", False),
        ("unarmed -d 9,3,2", False),
        ("dagger --armor 3 -d 9,3,2", False),
    ],
)
def test_a_bare_hit_on_armour_points_to_the_strikers_test(options, pointed):
    assert ("mj homebrew unarmed" in said(f"homebrew attack 10 --weapon {options}")) == pointed
