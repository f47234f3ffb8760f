"""`rq attack`, the manoeuvres and `fight` strike as `mj attack` does."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from meneuse.rules import RuleError, dice, fights, runequest
from meneuse.rules.fight.battle import Fought
from meneuse.rules.fight.combatant import Boosting
from meneuse.rules.fight.effects import Boost
from meneuse.rules.scene import enlisted
from support import mj, play, refusal, result, said, write_sheets
from tests.runequest.fighters import GAME, weapon

SHEETS = """
game = "runequest"

[Ana]
hp = 21
bonus = "1d4"
armor = 1
weapons = [
  { name = "war axe", skill = 110, damage = "1d8+2", hp = 6 },
  { name = "fang", skill = 60, damage = "1d6", kind = "impale", natural = true, location = "head", poison = 8 },
]

[Bo]
hp = 18
con = 12
bonus = "1d6"
armor = { head = 4, arms = 1, legs = 2 }
skills = { dodge = 50 }
weapons = [{ name = "shield", skill = 60, damage = "1d4", hp = 7 }]
"""
# The numbers of those sheets, as `rq attack` takes them.
WEAPONS = {"war-axe": "--damage 1d8+2 --bonus 1d4", "fang": "--damage 1d6 --bonus 1d4 --kind impale --natural"}
DEFENCES = {"none": "", "dodge": "--dodge dodge", "parry": "--parry shield --parry-hp 7 --parry-damage 1d4+1d6"}
STATES = [
    "scene condition ana prone",
    "scene condition bo prone",
    "scene condition bo paralyzed",
    "scene condition bo stunned",
    "scene effect ana rage --attack 10 --damage 2 --armor 1",
    "scene effect ana gloom --skills -25",
    "scene effect bo ward --skills 15 --damage 3 --armor 2",
    "scene hurt bo 2 --location chest",
    "attack ana bo --defence dodge -a -d 96,50",
    "rq fumble --who bo -a -d 1",  # a lost parry
    "rq fumble --who bo -a -d 73",  # wide open
    "rq fumble --who bo -a -d 42,19",  # no helmet
    "rq fumble --who ana -a -d 80,2",  # no axe
]
SITUATIONS = ["", "+15", "--aim head", "--above", "--target-helpless", "--exposed head,chest", "--melee 2"]
# `mj attack` is given just the faces that `rq attack` rolled, so a fumble or a special roll stays owed in both.
FACES = st.sampled_from([1, 5, 9, 20, 35, 50, 62, 80, 94, 100])
SCORES = "--str 12 --siz 12 --dex 12 --target-siz 12 --target-dex 12"
MANOEUVRES = [
    "rq attack 60",
    "rq disarm 60 --how damage --target-sr 0",
    f"rq knockback 60 {SCORES}",
    "rq grapple grab 60",
    "rq throw 5 --str 12 --skill 60",
    "rq stun 120 --damage 1d6",
]
BOTH = "--who ana --on bo"


@pytest.fixture(autouse=True)
def scene(home):
    write_sheets(SHEETS)
    play("scene new --game runequest", "scene add Ana,Bo")
    return Path("mj-scene.toml")


def left_by(line):
    """The refusal, or else the blow and the fighters that it leaves."""
    done = mj(f"{line} --apply --json")
    if done.status:
        return done.err, None, None
    found = done.json["result"]
    faces = [str(face) for roll in done.json["rolls"] for face in roll["faces"]]
    told = [found[key] for key in ("chance", "level", "location", "blow", "defence", "poison")]
    return told, result("scene show")["cast"], faces


@settings(max_examples=60)
@given(
    states=st.lists(st.sampled_from(STATES), max_size=3, unique=True),
    arm=st.sampled_from(list(WEAPONS)),
    defence=st.sampled_from(list(DEFENCES)),
    situation=st.sampled_from(SITUATIONS),
    face=FACES,
    seed=st.integers(0, 999),
)
def test_rq_attack_leaves_what_mj_attack_leaves(scene, states, arm, defence, situation, face, seed):
    play("scene new --game runequest --force", "scene add Ana,Bo")
    for line in states:
        mj(line)
    before = scene.read_bytes()
    wear = "--weapon-hp 6" if (arm, defence) == ("war-axe", "parry") else ""
    line = f"rq attack {arm} {situation} {BOTH} {WEAPONS[arm]} {DEFENCES[defence]} {wear}"
    told, cast, faces = left_by(f"{line} --seed {seed} -d {face},...")
    scene.write_bytes(before)
    rolls = ",".join(faces) if faces else f"{face},..."
    assert left_by(f"attack ana bo {situation} --with {arm} --defence {defence} -d {rolls}")[:2] == (told, cast)


@pytest.mark.parametrize("line", MANOEUVRES)
@pytest.mark.parametrize(
    ("state", "chance"),
    [
        ("rq fumble --who bo -a -d 73", 85),
        ("scene condition bo prone", 100),
        ("scene condition bo unconscious", 100),
        ("scene condition ana prone", 30),
        ("scene effect ana gloom --skills -25 --attack 5", 40),
    ],
)
def test_the_fighters_state_counts_in_every_attack_roll(line, state, chance):
    play(state)
    assert result(f"{line} {BOTH}")["chance"] == chance
    assert said(f"{line} {BOTH}", "fr")


@pytest.mark.parametrize("line", [*MANOEUVRES, "rq kill 60"])
def test_a_lost_attack_is_a_lost_manoeuvre(line):
    play("rq fumble --who ana -a -d 6")
    assert "Ana cannot attack" in refusal(f"{line} {BOTH}")


@pytest.mark.parametrize("face", [40, 90])
@pytest.mark.parametrize(
    ("line", "left"),
    [
        (f"rq knockback 60 {SCORES}", []),
        ("rq stun 120 --damage 0", []),
        ("rq grapple grab 60", []),
        ("rq grapple grab 60 --vs 50 --defence dodge", []),
        ("rq grapple hold 60 --str 12 --target-str 12", ["parry"]),
        ("rq throw 5 --str 12 --skill 60", ["parry"]),
    ],
)
def test_a_manoeuvre_that_could_be_parried_uses_up_a_lost_parry(line, left, face):
    play("rq fumble --who bo -a -d 1", f"{line} {BOTH} -a --seed 1 -d {face},...")
    assert result("attack ana bo")["denied"] == left


@pytest.mark.parametrize(
    ("damage", "faces", "lost"),
    [
        ("1d8+1", "5,3", 6 + 4 - 6),
        ("1d8+1+1d4", "5,3,2", 6 + 4 + 2 - 6),
        ("'1d8+1+1d4 axe'", "5,3,2", 6 + 4 + 2 - 6),
        ("1d8+1+1d4[bonus]", "5,3,2", 6 + 4 + 2 - 6),
        ("(1d8+1)+1d4", "5,3,2", 6 + 4 + 2 - 6),
        ("1d8+1d4+1", "5,3,2", 6 + 4 + 2 - 6),
        ("1d8+1-1d4", "5,3,2", 6 + 4 - 2 - 6),
        ("1d8+1-(1d4+1)", "5,3,2", 6 + 4 - 3 - 6),
        ("1d8+1+1d4 --parry-kind crush", "5,2", 6 + 2 + 4 - 6),
    ],
)
def test_a_parry_that_strikes_back_with_a_special_does_not_double_the_bonus(damage, faces, lost):
    line = f"rq attack 60 --parry 60 --parry-hp 7 --weapon-hp 6 --parry-damage {damage} -d 50,1,{faces}"
    assert result(line)["weapon_damage"] == lost


def test_a_parrying_weapon_that_is_named_has_the_special_of_its_sheet():
    write_sheets(SHEETS.replace('damage = "1d4", hp = 7', 'damage = "1d4", hp = 7, kind = "crush"'))
    play("scene set bo --sheet bo")
    found = result(f"rq attack war-axe {BOTH} {DEFENCES['parry']} --weapon-hp 6 -d 50,1,3,2")
    assert found["weapon_damage"] == result("attack ana bo -d 50,1,3,2")["weapon_damage"] == 3 + 2 + 6 - 6


def test_an_effect_on_a_named_skill_counts_once_and_is_no_excess():
    play("scene effect ana song --skills 20", "scene set ana --skill ride=50")
    found = result(f"rq attack war-axe {BOTH} --dodge dodge --aim head")
    assert (found["chance"], found["defence"]["chance"]) == (110 // 2 + 20 - 10, 50 - 10)
    assert result("attack ana bo --above")["chance"] == 50 + 20


@pytest.mark.parametrize(
    "line", ["rq attack 60 --parry 60 --parry-hp 7", "rq grapple grab 60 --vs 60 --defence weapon"]
)
def test_a_typed_defence_heeds_the_targets_state(line):
    chances = [play(f"{line} {BOTH} -a -d 90,90")["defence"]["chance"] for _ in range(2)]
    assert chances == [60, 40]
    play("rq fumble --who bo -a -d 1")
    assert "Bo cannot parry" in refusal(f"{line} {BOTH}")
    play("scene clear bo fumble", "scene condition bo stunned")
    assert result(f"{line} {BOTH}")["defence"] is None
    assert "cannot defend" in said(f"{line} {BOTH}")


def test_a_fumblers_hit_on_itself_uses_up_no_lost_parry():
    play("rq fumble --who bo -a -d 1", "rq attack 100 --damage 1 --on bo -a -d 50,12")
    assert result("attack ana bo")["denied"] == ["parry"]


def test_what_rq_attack_cannot_record_or_roll_is_told():
    assert "not recorded" in said(f"rq attack 60 {BOTH} --damage 9 --parry 60 --parry-hp 7 -a -d 50,50,12")
    assert "mj rq slash" in said(f"rq attack 60 {BOTH} --damage 1d4 -d 10,15,4,4")


def test_a_thrown_object_meets_the_armour_of_its_location():
    found = play(f"rq throw 5 --str 12 --dex 12 --siz 9 {BOTH} -a -d 30,t7,20")
    assert (found["location"], found["damage"], result("scene show bo")["hp"]) == ("head", 7 - 4, 18 - 3)


def test_someone_of_another_game_is_as_fit_as_that_game_says():
    play("scene new --game pathfinder --force", "scene add Cid --hp 2 --con 12")
    assert result("rq attack 50 --on cid --dodge 40")["defence"]["chance"] == 40
    play("scene hurt cid 5")
    assert result("rq stun 60 --damage 1 --head-hp 3 --on cid")["chance"] == 30 + 40


def test_a_fight_counts_an_opening_and_uses_up_a_lost_parry():
    read = GAME.sheet_type.read
    ana = enlisted("Ana", read({"hp": 90, "weapons": [weapon(damage="1", sr=1)]}))
    bo = enlisted("Bo", read({"hp": 90, "weapons": [weapon(damage="1", hp=9, sr=2)]}))
    bo = replace(bo, effects=(Boosting("fumble:open:25"), Boosting("fumble:lost-parry")))
    rolls = dice.Seeded(1)
    fights.battle("runequest", [ana], [bo]).fight(rolls)
    attacks = (fact for fact in rolls.take() if isinstance(fact, Fought))
    first, second, *_ = (fact.account for fact in attacks if fact.before[0].name == "Ana")
    assert (first.chance, first.defence, second.defence.kind) == (75, None, "parry")


def test_grouped_keywords_are_checked_like_any_other():
    with pytest.raises(TypeError, match="'armour'"):
        runequest.attack(dice.Seeded(1), 60, armour=3)
    with pytest.raises(RuleError, match="out-of-range"):
        runequest.attack(dice.Seeded(1), 60, melee=0)
    found = runequest.attack(
        dice.Given([70, 31, 12, 5]), 60, damage="1d8", dodge=50, earlier_defences=1, boosts=[Boost("rage", attack=10)]
    )
    assert (found.chance, found.defence.chance, found.damage) == (70, 30, 5)


@pytest.mark.parametrize("line", ["attack ana bo", "rq attack war-axe --who ana", "check war-axe --who ana"])
def test_total_darkness_is_not_taken_for_one_of_a_fighters_skills(line):
    unopposed = "--defence none" * line.startswith("attack")
    assert result(f"{line} {unopposed} --darkness total -d 90")["chance"] == 110 - 75
