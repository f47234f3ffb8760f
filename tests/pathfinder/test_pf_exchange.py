from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from d20_support import DUMMY, KNIGHT, fighter, stage
from meneuse.rules import dice, dnd35, pathfinder
from support import answer, mj, play, refusal, result, said, value


def struck(faces, melee=None, game="pathfinder", target=None, **options):
    attacker = fighter("Ana", KNIGHT | ({"melee": melee} if melee else {}), game)
    rule, given = pathfinder.exchange if game == "pathfinder" else dnd35.exchange, dice.Given(faces)
    made = rule(given, attacker, fighter("Bo", DUMMY | (target or {}), game), **options)
    given.finish()
    return made


def test_a_critical_multiplies_the_weapon_and_not_the_extra_dice():
    made = struck([19, 7, 2, 3, 6, 5], "sword +8 (1d8+4/19-20 plus 1d6 fire)", sneak="1d6", conditions=[])
    assert (made.value, made.swings[0].outcome, made.hp) == (6 + 7 + 6 + 5, "critical", 16)


def test_a_full_attack_stops_once_the_target_is_down():
    assert [swing.damage for swing in struck([7, 1, 12, 2], full=True).swings] == [5, 6]
    made = struck([7, 1], full=True, target={"hp": 5})
    assert (len(made.swings), made.status) == (1, "disabled")


@pytest.mark.parametrize(
    ("weapon", "dr", "in_pathfinder", "in_dnd"),
    [
        ("longsword", "5/magic", 5, 5),
        ("+1 longsword", "5/magic", 10, 10),
        ("épée longue +1", "5/magie", 10, 10),
        ("composite longbow (+3 Str)", "5/magic", 5, 5),
        ("dague en argent", "5/silver", 10, 10),
        ("cold iron mace", "5/cold iron and good", 5, 5),
        ("cold iron mace", "5/cold iron or good", 10, 10),
        ("+2 mace", "5/silver", 5, 5),
        ("+3 mace", "5/silver", 10, 5),
        ("+3 mace", "5/adamantine", 5, 5),
        ("+4 mace", "5/adamantine", 10, 5),
        ("+5 mace", "5/good", 10, 5),
        ("+5 adamantine mace", "5/—", 5, 5),
        ("morningstar", "5/piercing", 10, 10),
        ("masse d'armes lourde", "5/bludgeoning", 10, 10),
        ("mwk shortsword", "5/slashing", 5, 5),
        ("2 claws", "5/bludgeoning", 10, 5),
        ("club", "3/slashing, 7/magic", 3, 3),
        ("club", "15/magic", 0, 0),
    ],
)
def test_what_passes_damage_reduction(weapon, dr, in_pathfinder, in_dnd):
    found = [struck([10, 6], f"{weapon} +8 (1d8+4)", game, {"dr": dr}).value for game in ("pathfinder", "dnd35")]
    assert found == [in_pathfinder, in_dnd]


def test_the_natural_attacks_of_what_only_magic_hurts_are_magic():
    beast = fighter("Beast", {"melee": "bite +8 (1d8) or club +8 (1d8)", "dr": "5/magic"})
    target = fighter("Bo", DUMMY, dr="5/magic")
    dealt = [pathfinder.exchange(dice.Given([10, 7]), beast, target, weapon=name).value for name in ("bite", "club")]
    assert dealt == [7, 2]


@pytest.mark.parametrize(
    ("defences", "lost"),
    [
        ({"dr": "20/—"}, 5),
        ({"resist": {"fire": 10}}, 7),
        ({"immune": ["fire"]}, 7),
        ({"vulnerable": ["fire"]}, 7 + 7),
        ({"vulnerable": ["fire"], "resist": {"fire": 2}}, 7 + 4),
        ({"immune": ["slashing"]}, 5),
        ({"incorporeal": True}, 0),
    ],
)
def test_each_type_meets_its_own_defence(defences, lost):
    assert struck([10, 3, 5], "sword +8 (1d8+4 plus 1d6 fire)", target=defences).value == lost


def test_damage_under_1_is_nonlethal_in_pathfinder_alone():
    made = struck([10, 1], "bite +8 (1d3-2)")
    assert (made.value, made.nonlethal, made.hit) == (0, 1, True)
    assert struck([10, 1], "bite +8 (1d3-2)", "dnd35").value == 1
    assert struck([10, 1], "bite +8 (1d3-2)", target={"type": "undead"}).nonlethal == 0


def test_nonlethal_damage_past_the_maximum_is_lethal_in_pathfinder_alone():
    made = struck([11, 8], nonlethal=True, target={"hp": 9})
    assert (made.value, made.nonlethal, made.status, made.swings[0].bonus) == (3, 9, "unconscious", 4)
    assert struck([11, 8], game="dnd35", nonlethal=True, target={"hp": 9}).nonlethal == 12


@pytest.mark.parametrize("kind", ["undead", "construct", "ooze", "plant"])
def test_what_has_no_vitals_in_dnd_takes_no_critical(kind):
    assert struck([20, 3], game="dnd35", target={"type": kind}, sneak="1d6").value == 7
    assert struck([20, 3] if kind == "ooze" else [20, 10, 3, 3], target={"type": kind}).value == (
        7 if kind == "ooze" else 14
    )


def test_massive_damage_is_dnds():
    blows = [([10, 1], "dnd35"), ([10, 2], "dnd35"), ([10, 2], "pathfinder")]
    owed = [struck(faces, "club +8 (1d4+48)", game, {"hp": 90}).fortitude_dc for faces, game in blows]
    assert owed == [None, 15, None]


@pytest.mark.parametrize(
    ("melee", "weapon", "in_pathfinder", "in_dnd"),
    [
        ("longsword +8 (1d4)", None, 4, 2),
        ("greataxe +8 (1d4)", None, 6, 4),
        ("dagger +8 (1d4)", None, 4, 0),
        ("bite +8 (1d4+6)", None, 6 + 6, 6 + 2),
        ("bite +8 (1d4), 2 hooves +3 (1d4)", "hooves", 2, 2),
        ("sword +8 (1d4) and mace +8 (1d4)", "mace", 2, 2),
    ],
)
def test_power_attack_goes_by_the_game_and_the_weapon(melee, weapon, in_pathfinder, in_dnd):
    found = [struck([19, 1], melee, game, weapon=weapon, power=2).value - 1 for game in ("pathfinder", "dnd35")]
    assert found == [in_pathfinder, in_dnd]


def test_exact_odds_are_those_of_every_face():
    """The first swing leaves 3 hp, less 1d3+1−2, or twice 1d3+1 less 2; each hit also burns for 1d2−1."""
    attacker = fighter("Ana", {"melee": "sword +4/-1 (1d3+1/19-20 plus 1d2 fire)"})
    target = fighter("Bo", {"hp": 3, "con": 4, "ac": 15, "dr": "2/magic", "resist": {"fire": 1}})

    def swing(bonus):
        found = Counter()
        for face, confirming, one, two, fire in product(range(1, 21), range(1, 21), (1, 2, 3), (1, 2, 3), (1, 2)):
            critical = face >= 19 and confirming + bonus >= 15
            found[(one + 1 + (two + 1) * critical - 2 + fire - 1) * (face + bonus >= 15)] += Fraction(1, 7200)
        return found

    expected = Counter()
    for (first, p), (second, q) in product(swing(4).items(), swing(-1).items()):
        lost = first if first >= 3 else first + second
        expected[lost, "ok" if lost < 3 else "disabled" if lost == 3 else "dying" if lost < 7 else "dead"] += p * q
    odds = dice.odds(pathfinder.exchange, attacker, target, full=True).map(lambda made: (made.value, made.status))
    assert {ending: odds.probability(ending) for ending in odds} == expected


def test_the_odds_of_a_dragons_whole_routine_are_within_the_limit():
    melee = "bite +35 (4d6+21/19-20 plus 2d6 fire), 2 claws +35 (2d8+14), 2 wings +33 (2d6+7), tail +33 (2d8+21)"
    stage(Dragon={"melee": melee}, Bo=DUMMY | {"hp": 300, "ac": 42})
    assert answer("attack dragon bo --full --odds")["odds"]["value"]["omitted"] == 0
    assert answer("attack dragon bo --full --odds -d 1,1,1,1,1")["odds"]["value"]["outcomes"][0]["exact"] == "2/5"


def first_swing(line):
    return result(f"attack {line} -d 1")["swings"][0]


@pytest.mark.parametrize(
    ("before", "options", "ac"),
    [
        ([], "--touch", 13),
        ([], "--flat-footed", 16),
        ([], "--touch --flat-footed", 10),
        (["condition bo flat-footed"], "--flat-footed", 16),
        (["condition bo stunned"], "--flat-footed", 14),
        (["condition bo prone"], "--vs-while +flat-footed", 12),
        (["condition bo prone"], "--vs-while flat-footed", 16),
        (["condition bo prone"], "--vs-while +shaken,+flat-footed --ranged", 20),
        (["condition bo exhausted"], "--flat-footed", 15),
        (["condition bo helpless"], "", 7),
        (["condition ana invisible"], "", 16),
        (["set bo --dex 10"], "", 17),
        (["set bo --dex 10"], "--touch", 11),
        (["set bo --dex 10"], "--flat-footed", 16),
        (["effect bo shell --ac 4 --type armor", "effect bo haste --ac 1 --type dodge"], "", 24),
        (["effect bo shell --ac 4 --type armor", "effect bo haste --ac 1 --type dodge"], "--touch", 14),
        (["effect bo shell --ac 4 --type armor", "effect bo haste --ac 1 --type dodge"], "--flat-footed", 20),
    ],
)
def test_the_ac_that_an_attack_meets(before, options, ac):
    stage(Ana=KNIGHT, Bo=KNIGHT)
    for line in before:
        play(f"scene {line}")
    assert first_swing(f"ana bo {options}")["ac"] == ac


@pytest.mark.parametrize(
    ("change", "weapon", "bonus", "damage"),
    [
        ("set ana --str 14", "longsword", 6, 3),
        ("set ana --str 14", "greataxe", 6, 4),
        ("condition ana exhausted", "greataxe", 5, 2),
        ("condition ana exhausted", "javelin", 3, 2),
        ("condition ana exhausted", "longbow", 3, 1),
        ("effect ana song --attack 1 --damage 2", "dagger", 9, 7),
    ],
)
def test_lost_scores_and_effects_reach_the_blow(change, weapon, bonus, damage):
    stage(Ana=KNIGHT, Bo=DUMMY)
    play(f"scene {change}")
    (swing,) = result(f"attack ana bo --with {weapon} -d 18,1")["swings"]
    assert (swing["bonus"], swing["damage"]) == (bonus, damage)


def test_two_hands_multiply_a_strength_bonus_but_not_a_penalty():
    """Str 18 gave +6, and Str 6 gives −2."""
    stage(Ana={"hp": 9, "str": 18, "melee": "greataxe +9 (1d12+6)"}, Bo=DUMMY)
    play("scene set ana --str 6")
    assert result("attack ana bo -d 19,12")["damage"] == 10


def test_a_charge_costs_ac_for_a_round_and_temporary_hit_points_go_first():
    stage(Ana=KNIGHT, Bo=KNIGHT)
    play("scene heal bo 3 --temp")
    assert value("attack ana bo --charge -a -d 9,1") == 5
    assert (result("scene show bo")["hp"], first_swing("bo ana")["ac"]) == (28, 17)
    play("scene wait 1r")
    assert first_swing("bo ana")["ac"] == 19


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("ana bo --with long", "longsword, longbow"),
        ("ana bo --with flail", "greataxe"),
        ("ana bo --ranged --flanking", "--flanking is for melee"),
        ("ana bo --full --charge", "--full"),
        ("ana bo --full --while staggered", "staggered"),
        ("ana bo --charge --while fatigued", "fatigued"),
        ("ana bo --touch", "touch"),
        ("ana bo --flat-footed", "flat_footed"),
        ("bo ana", "melee"),
    ],
)
def test_what_cannot_be_ruled_is_refused(line, words):
    stage(Ana=KNIGHT, Bo=DUMMY)
    assert words in refusal(f"attack {line}")


def test_what_is_not_ruled_is_told():
    stage(Ana={"melee": "frond +8 (1d4 plus spores)"}, Bo=DUMMY | {"dr": "5/slashing"})
    text = said("attack ana bo -d 10,4")
    assert "Left for you to rule: spores." in text
    assert "“frond” is not in the table of weapons" in text
    assert mj("attack ana bo -d 10,4 -e").status == 0
    assert "2 − 2 (damage reduction) = 0" in said("pf attack 5 --on bo --damage 1d4 -d 15,2")
