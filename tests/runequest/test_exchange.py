import shutil
from collections import Counter
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest
from msgspec.structs import replace

from meneuse.rules import RuleError, dice, runequest
from meneuse.rules.fight.effects import Afflict, Boost, Hurt
from meneuse.rules.runequest.effects import Defended, WeaponStruck
from tests.runequest.fighters import fighter, weapon
from tests.support import PROJECT, mj, play, refusal, result, said

# Both skills are 50.
FACES = {"critical": 3, "special": 10, "success": 50, "failure": 51, "fumble": 98}
CHEST = 12
ANA = fighter(hp=30, bonus="1d4", weapons=[weapon(hp=4)])
BO = fighter("Bo", hp=90, bonus="1d6", armor=1, skills={"dodge": 50}, weapons=[weapon("axe", damage="1d6", hp=5)])
# Ana's damage is 7 + 2, or 7 + 7 + 2, or 20 at its greatest. Bo's is 5 + 3, or 5 + 5 + 3.
NORMAL, SPECIAL, CRITICAL = [CHEST, 7, 2], [CHEST, 7, 7, 2], [CHEST]
BACK, SPECIAL_BACK = [5, 3], [5, 5, 3]
PARRIES = {
    ("critical", "critical"): (NORMAL, "hit", 3, 1, 0),
    ("critical", "special"): (CRITICAL, "hit", 15, 1, 0),
    ("critical", "success"): (CRITICAL, "hit", 15, 20, 0),
    ("critical", "failure"): (CRITICAL, "hit", 20, 0, 0),
    ("critical", "fumble"): (CRITICAL, "hit", 20, 0, 0),
    ("special", "critical"): (BACK, "parried", 0, 0, 1),
    ("special", "special"): (NORMAL, "hit", 3, 1, 0),
    ("special", "success"): (SPECIAL, "hit", 10, 11, 0),
    ("special", "failure"): (SPECIAL, "hit", 15, 0, 0),
    ("special", "fumble"): (SPECIAL, "hit", 15, 0, 0),
    ("success", "critical"): (SPECIAL_BACK, "parried", 0, 0, 9),
    ("success", "special"): (BACK, "parried", 0, 0, 1),
    ("success", "success"): (NORMAL, "hit", 3, 1, 0),
    ("success", "failure"): (NORMAL, "hit", 8, 0, 0),
    ("success", "fumble"): (NORMAL, "hit", 8, 0, 0),
    ("failure", "critical"): (SPECIAL_BACK, "miss", 0, 0, 13),
    ("failure", "special"): (SPECIAL_BACK, "miss", 0, 0, 9),
    ("failure", "success"): (BACK, "miss", 0, 0, 1),
    ("failure", "failure"): ([], "miss", 0, 0, 0),
    ("failure", "fumble"): (NORMAL, "hit", 8, 0, 0),
    ("fumble", "critical"): (SPECIAL_BACK, "miss", 0, 0, 13),
    ("fumble", "special"): (SPECIAL_BACK, "miss", 0, 0, 9),
    ("fumble", "success"): (BACK, "miss", 0, 0, 1),
    ("fumble", "failure"): ([], "miss", 0, 0, 0),
    ("fumble", "fumble"): ([], "miss", 0, 0, 0),
}
DODGED, MISS = ([], "dodged", 0), ([], "miss", 0)
DODGES = {
    "critical": [DODGED, (SPECIAL, "hit", 15), (SPECIAL, "hit", 16), (CRITICAL, "hit", 20), (CRITICAL, "hit", 20)],
    "special": [DODGED, DODGED, (SPECIAL, "hit", 15), (SPECIAL, "hit", 15), (SPECIAL, "hit", 15)],
    "success": [DODGED, DODGED, DODGED, (NORMAL, "hit", 8), (NORMAL, "hit", 8)],
    "failure": [MISS, MISS, MISS, MISS, (NORMAL, "hit", 8)],
    "fumble": [MISS] * 5,
}


def blow(faces, attacker=ANA, defender=BO, **options):
    given = dice.Given(faces)
    struck = runequest.exchange(given, attacker, defender, **options)
    given.finish()
    return struck


def boosted(one, **numbers):
    return replace(one, health=replace(one.health, boosts=(Boost("spell", **numbers),)))


def scene():
    Path("mj-sheets").mkdir()
    shutil.copy(PROJECT / "tests/sheets/examples/runequest.toml", "mj-sheets")
    play("scene new --game runequest", "scene add Ana", "scene add Ogre", "scene next")


@pytest.mark.parametrize(("attack", "parry"), PARRIES)
def test_each_cell_of_the_parry_table(attack, parry):
    later, *expected = PARRIES[attack, parry]
    faces = [FACES[attack], FACES[parry], *later]
    struck = blow(faces)
    assert (struck.level, struck.defence.level) == (attack, parry)
    assert [struck.outcome, struck.value, struck.parry_damage, struck.weapon_damage] == expected


@pytest.mark.parametrize(("attack", "dodge"), list(product(FACES, FACES)))
def test_each_cell_of_the_dodge_table(attack, dodge):
    later, *expected = DODGES[attack][list(FACES).index(dodge)]
    faces = [FACES[attack], FACES[dodge], *later]
    struck = blow(faces, defence="dodge")
    bare = runequest.attack(dice.Given(faces), 50, dodge=50, damage="1d8", bonus="1d4", armor=1)
    assert [struck.outcome, struck.value] == [bare.outcome, bare.damage] == expected


@pytest.mark.parametrize("attack", FACES)
def test_no_defence_is_as_a_failed_one(attack):
    later, outcome, damage, *_ = PARRIES[attack, "failure"]
    struck = blow([FACES[attack], *later], defence="none")
    assert (struck.defence, struck.outcome, struck.value) == (None, outcome, damage)


def test_a_weapon_loses_its_one_point_only_to_more_damage_than_it_has():
    struck = blow([50, 50, CHEST, 3, 2])
    assert (struck.outcome, struck.parry_damage) == ("parried", 0)
    assert blow([50, 50, CHEST, 3, 2], defender=BO.after(WeaponStruck(0, 1))).parry_damage == 1
    assert blow([51, 50, 2, 2]).weapon_damage == 0


def test_exact_odds_are_those_of_every_face():
    """The specification's tables, written out again for 1D4 against a parrying weapon of 2 hit points."""
    ana = fighter(hp=9, bonus=0, weapons=[weapon(damage="1d4", hp=4)])
    bo = fighter("Bo", hp=6, bonus=0, armor=1, weapons=[weapon(hp=2)])
    levels = Counter("ccc" + "s" * 7 + "n" * 40 + "f" * 47 + "xxx")
    normal, special = [1, 2, 3, 4] * 4, [a + b for a, b in product(range(1, 5), repeat=2)]
    cells = dict.fromkeys(("cc", "ss", "nn"), (normal, 3)) | dict.fromkeys(("cs", "cn"), ([8] * 16, 2))
    cells |= dict.fromkeys(("cf", "cx"), ([8] * 16, 0)) | dict.fromkeys(("sf", "sx"), (special, 1))
    cells |= dict.fromkeys(("nf", "nx", "fx"), (normal, 1)) | {"sn": (special, 3)}
    caps = [4] * 8 + [99] * 4 + [2] * 6 + [99] * 2
    counts = Counter()
    for (attack, ours), (parry, theirs), cap in product(levels.items(), levels.items(), caps):
        totals, stopped = cells.get(attack + parry, ([0] * 16, 0))
        for total in totals:
            counts[min(cap, max(0, total - stopped))] += ours * theirs
    found = dice.odds(runequest.exchange, ana, bo).map(lambda struck: struck.value)
    assert {lost: found.probability(lost) for lost in found} == {
        lost: Fraction(count, counts.total()) for lost, count in counts.items()
    }


def test_the_best_chance_defends_and_of_equals_the_sturdiest_weapon():
    weapons = [weapon("club", hp=4), weapon("shield", hp=9), weapon("claw", 90, natural=True), weapon("net", 90)]
    bo = fighter("Bo", hp=9, skills={"dodge": 50}, weapons=weapons)
    assert blow([51, 51], defender=bo).defence.weapon == "shield"
    assert blow([51, 51], defender=bo.after(WeaponStruck(1, 6))).defence.weapon == "club"
    assert blow([51, 51], defender=bo, parry_with="CLUBS").defence.weapon == "club"
    assert blow([51, 90], defender=fighter("Bo", hp=9, dex=26, weapons=weapons)).defence.kind == "dodge"
    with pytest.raises(RuleError, match="does-not-parry"):
        blow([], defender=bo, parry_with="claw")
    with pytest.raises(RuleError, match="unclear-weapon"):
        blow([], defender=bo, parry_with="cl")


def test_earlier_defences_and_an_excess_over_100_come_off_the_defence():
    assert blow([51, 51], defender=BO.after(Defended(), Defended())).defence.chance == 10
    struck = blow([96, 51], fighter(weapons=[weapon(skill=120)]))
    assert (struck.chance, struck.defence.chance) == (100, 30)


def test_a_missile_meets_no_defence_unless_one_is_chosen_and_has_less_bonus():
    ana = fighter(bonus="2d6", weapons=[weapon("bow", missile="bow"), weapon("javelin", missile="thrown")])
    assert blow([50, CHEST, 8], ana).value == 7
    assert blow([50, CHEST, 8, 3, 3], ana, weapon="jav").value == 13
    assert blow([50, 50], ana, defence="dodge").outcome == "dodged"


def test_a_parried_natural_weapon_takes_all_the_damage_less_armour():
    for keys, place in ({}, "right-hind-leg"), ({"location": "head"}, "head"):
        wolf = fighter(hp=30, armor=2, body="quadruped", weapons=[weapon(natural=True, **keys)])
        assert blow([51, 50, *BACK], wolf).aftermath().actor == (Hurt(6, place),)


def test_a_broken_or_dropped_weapon_gives_way_to_the_next():
    ana = fighter(hp=30, weapons=[weapon(hp=4), weapon("dagger")])
    for effect, code in (WeaponStruck(0, 4), "weapon-broken"), (Hurt(9, "right-arm"), "weapon-dropped"):
        assert blow([51, 51], ana.after(effect)).weapon == "dagger"
        with pytest.raises(RuleError, match=code):
            blow([], ana.after(effect), weapon="sword")


def test_the_helpless_have_no_defence_and_the_prone_parry_as_usual():
    asleep, down = (
        blow(faces, defender=BO.after(Afflict((own,)))) for own, faces in (("unconscious", [91]), ("prone", [91, 51]))
    )
    assert (asleep.chance, asleep.defence, down.chance, down.defence.chance) == (90, None, 90, 50)


def test_from_the_ground_only_a_humanoid_is_struck_low():
    ana, snake = ANA.after(Afflict(("prone",))), fighter("Snake", hp=30, body="serpent")
    assert (blow([25, 51, 10, 7], ana).location, blow([25, 20, 7], ana, snake).location) == ("abdomen", "head")


def test_effects_count_on_both_sides():
    struck = blow([60, 61, *NORMAL], boosted(ANA, attack=5, skills=5, damage=2), boosted(BO, skills=10, armor=3))
    assert (struck.chance, struck.defence.chance, struck.value) == (60, 60, 7)


def test_the_scene_records_the_whole_exchange():
    scene()
    told = said("attack ogre -a -d 10,50,1,8,8,4")
    assert "breaks" in told and "falls" in told
    ogre = result("scene show ogre")
    assert (ogre["hp"], ogre["weapons"][0]["hp"], ogre["disabled"], ogre["defences"]) == (6, 0, ["right-leg"], 1)
    assert "broken" in refusal("attack ogre ana")
    assert mj("attack ogre -e -d 96,90").status == 1


def test_a_bare_vs_says_that_it_leaves_the_defence_out():
    assert "defence is left out" in said("rq attack 60 --vs 50 --odds")


def test_spot_rules_use_the_body_of_whoever_is_named():
    scene()
    Path("mj-sheets/snake.toml").write_text(
        'game = "runequest"\n[Snake]\nhp = 30\nbody = "serpent"\narmor = {tail = 2}'
    )
    play("scene add Snake")
    assert result("rq location --on snake -d 7")["location"] == "body"
    assert result("fall 2 --who snake -d 1,4")["location"] == "tail"
    assert result("rq attack 60 --damage 1d8 --aim queue --on snake -d 30,5")["damage"] == 3
    assert result("rq burn --who snake --pow 10 --location tail -d 1,5")["damage"] == 3
    assert "tail, body or head" in refusal("rq attack 60 --aim chest --on snake")
