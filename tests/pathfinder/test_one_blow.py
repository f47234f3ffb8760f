"""A blow does the same to its target, whichever command records it."""

import random

import pytest

from d20_support import DUMMY, KNIGHT, stage
from support import answer, play, refusal, result, said

GROUPS = {"pathfinder": "pf", "dnd35": "dnd"}
WEAPONS = [
    "longsword", "+1 longsword", "+3 greataxe", "silver dagger", "heavy mace", "+1 ghost touch spear", "bite", "frond",
]  # fmt: skip
DAMAGES = [
    "1d8+4", "1d4-3", "2d6+45/x3", "1d6+2/15-20 plus 1d6 fire", "1d4-3 plus 1d6 cold plus 1d4", "3d6 fire",
    "2d6 force", "1d6+9 nonlethal", "1d6+3 plus 1d6 precision", "1d6+3 plus poison and grab",
]  # fmt: skip
ATTACKERS = [{}, {}, {"dr": "5/magic"}, {"subtypes": ["evil"]}, {"incorporeal": True}]
TARGETS = [
    {"dr": "10/magic"}, {"dr": "5/silver or evil"}, {"dr": "5/bludgeoning", "type": "undead"}, {"hp": 6},
    {"resist": {"fire": 3}, "vulnerable": ["cold"]}, {"immune": ["fire", "slashing"]}, {"incorporeal": True},
    {"subtypes": ["swarm"], "size": "tiny"}, {"subtypes": ["swarm"], "size": "fine"}, {"type": "ooze"},
]  # fmt: skip
EVENTS = [
    "scene condition ana sickened", "scene condition ana fatigued", "scene hurt ana 3 --ability str",
    "scene effect ana song --attack 1 --damage 2", "scene condition bo invisible", "scene condition bo prone",
    "scene condition bo flat-footed", "scene heal bo 4 --temp",
]  # fmt: skip


@pytest.mark.parametrize("game", GROUPS)
@pytest.mark.parametrize("seed", range(30))
def test_a_line_and_a_sheet_leave_the_same_scene(game, seed):
    pick = random.Random(f"{game} {seed}")
    weapon, damage = pick.choice(WEAPONS), pick.choice(DAMAGES)
    ana = (
        KNIGHT | pick.choice(ATTACKERS) | {"melee": f"{weapon} +14 ({damage})", "poison": {"dc": 13, "effect": "1 str"}}
    )
    bo = KNIGHT | {"hp": 120} | pick.choice(TARGETS) | pick.choice(TARGETS)
    stage(game, Ana=ana, Bo=bo, Cy=bo)
    events = pick.sample(EVENTS, 2)
    play(*events, *(line.replace(" bo ", " cy ") for line in events if " bo " in line))
    options = pick.choice(["", "", "--sneak 2d6", "--source magic", "--broken"]) + f" --seed {seed} --apply"

    by_sheet = answer(f"attack ana bo {options}")
    by_line = answer(f"{GROUPS[game]} attack 14 --who ana --on cy --damage '{damage}' {options}")

    assert by_line["rolls"] == by_sheet["rolls"]
    assert result("scene show cy") | {"name": "Bo"} == result("scene show bo")


@pytest.mark.parametrize("game", GROUPS)
@pytest.mark.parametrize(
    ("options", "damage"),
    [
        ("--damage 1d8+6 -d 10,6", 2),
        ("--damage 1d8+6 --source magic -d 10,6", 12),
        ("--damage 1d8+6 --type slashing,magic -d 10,6", 12),
        ("--damage '1d8+6 magic' -d 10,6", 12),
        ("--damage 1d8+6 --who ana -d 10,6", 2),
        ("--damage 1d4+6 --who ana -d 10,4", 10),
        ("--damage 1d4+8 --who ana -d 10,4", 12),
        ("--damage 1d4+6 --who ana --type piercing -d 10,4", 0),
        ("--damage '1d8+1 plus 1d6 fire' -d 10,2,5", 3),
        ("--damage '1d8+1 plus 1d6 plus 1d6 acid' -d 10,2,5,4", 4),
        ("--damage '2d6 feu' -d 10,2,5", 5),
        ("--damage 2d6 --type cold -d 10,2,5", 10),
    ],
)
def test_a_lines_damage_meets_the_targets_defences(game, options, damage):
    idol = DUMMY | {"dr": "10/magic", "resist": {"fire": 2}, "vulnerable": ["cold"]}
    stage(game, Ana=DUMMY | {"melee": "longsword +9 (1d8+6) or +1 dagger +9 (1d4+6)"}, Idol=idol)
    assert result(f"{GROUPS[game]} attack 9 --on idol {options} --apply")["damage"] == damage
    assert result("scene show idol")["hp"] == 40 - damage


def test_the_weapon_that_was_assumed_is_told():
    stage(Ana=KNIGHT, Idol=DUMMY | {"dr": "10/magic"}, Bo=DUMMY)
    line = "pf attack 9 --damage 1d4+4 -d 10,3"
    assert "taken to be an ordinary one" in said(f"{line} --on idol")
    assert "Arme supposée : dagger" in said(f"{line} --on idol --who ana", "fr")
    assert "taken to be" not in said(f"{line} --on idol --type silver") + said(f"{line} --on bo --who ana")


def test_dice_of_two_types_in_one_sum_are_refused_where_it_matters():
    stage(Idol=DUMMY | {"dr": "10/magic"}, Bo=DUMMY)
    line = "pf attack 9 --damage '1d8+1d6 fire' -d 10,3,4"
    assert "after plus" in refusal(f"{line} --on idol")
    assert result(f"{line} --on bo")["damage"] == 7


@pytest.mark.parametrize(("rolled", "owed"), [(59, 0), (60, 1)])
def test_massive_damage_is_what_gets_through(rolled, owed):
    stage("dnd35", Idol=DUMMY | {"hp": 99, "dr": "10/magic"})
    assert ("Massive damage" in said(f"dnd attack 9 --on idol --damage {rolled} -d 10 --apply")) == bool(owed)
    assert len(result("scene show idol")["saves_owed"]) == owed


def test_nonlethal_damage_that_turns_lethal_takes_temporary_hit_points_first():
    stage(Bo=DUMMY | {"hp": 6})
    shown = play("scene heal bo 3 --temp", "scene hurt bo 10 --nonlethal", "scene show bo")
    assert (shown["nonlethal"], shown["temp_hp"], shown["hp"]) == (6, 0, 5)


def test_a_coup_de_grace_counts_both_sides():
    stage(Ana=KNIGHT, Bo=DUMMY | {"hp": 5, "fortitude": 30})
    play("scene condition ana sickened", "scene heal bo 10 --temp")
    made = result("pf coup-de-grace 1d8+4 --who ana --on bo -d 6,6,10 --apply")
    assert (made["damage"], made["outcome"], made["hp"], result("scene show bo")["hp"]) == (16, "alive", -1, -1)


@pytest.mark.parametrize("line", ["aid 5", "splash 5 --ac 10", "disarm 5 --vs 0", "sunder 5 --vs 0"])
def test_the_attack_roll_of_a_manoeuvre_counts_conditions(line):
    stage("dnd35", Ana=KNIGHT)
    play("scene condition ana shaken,blinded,fatigued")
    assert result(f"dnd {line} --who ana")["bonus"] == 3
    text = said(f"dnd {line} --who ana")
    assert "5 − 2 (shaken) = 3" in text
    assert "a miss chance of 50% is yours to roll" in text
    assert "the Dexterity that was lost" in text


def test_the_fatigued_cannot_charge():
    assert "fatigued cannot charge" in refusal("dnd attack 5 --ac 10 --charge --while fatigued")


@pytest.mark.parametrize(("dr", "expected"), [(None, (6, 1)), ("5/magic", (2, 0))])
def test_damage_reduction_comes_once_off_a_feeble_hit_and_its_extra_dice(dr, expected):
    """The feeble point is nonlethal, and the reduction takes it first: 1 + 6 − 5."""
    stage(Ana={**KNIGHT, "melee": "dagger +8 (1d4-3 plus 1d6)"}, Bo=DUMMY | ({"dr": dr} if dr else {}))
    made = result("attack ana bo -d 15,1,6")
    assert (made["damage"], made["nonlethal"]) == expected


@pytest.mark.parametrize(("melee", "damage"), [("club +8 (1d6)", 4), ("+1 club +8 (1d6)", 9), ("bite +8 (1d6)", 9)])
def test_someone_confused_hurts_itself_through_its_own_damage_reduction(melee, damage):
    """5 on the die and Strength 18. The natural weapons of a creature with DR/magic count as magic."""
    stage(Ana={**KNIGHT, "melee": melee, "dr": "5/magic"})
    assert play("pf confusion --who ana -a -d 60,5", "scene show ana")["hp"] == 30 - damage
    assert ("5 (damage reduction)" in said("pf confusion --who ana -d 60,5")) == (damage == 4)
