import pytest
from msgspec.structs import replace

from meneuse.rules import RuleError
from meneuse.rules.duration import DAY, WEEK
from meneuse.rules.fight.effects import GainTemporary, Heal, Hurt
from meneuse.rules.fight.game import Due, Passage, Unhealed
from tests.runequest.fighters import GAME, fighter, weapon
from tests.support import play, refusal, result

# Locations of 4 hit points on a large total, so that the total never decides.
BODY = [
    {"name": name, "d20": faces, "kind": kind, "hp": 4}
    for name, faces, kind in [
        ("leg", "1-4", "limb"),
        ("right arm", "5-8", "limb"),
        ("abdomen", "9-12", "abdomen"),
        ("chest", "13-16", "chest"),
        ("head", "17-20", "head"),
    ]
]
ANA = fighter(hp=40, con=12, body=BODY, weapons=[weapon(hp=8)])


def injuries(one):
    return GAME.injuries(one.fighter, one.health)


def later(one, seconds):
    health, tolls = GAME.elapsed(one.fighter, one.health, Passage(seconds, seconds // 12, seconds >= 12))
    return replace(one, health=health), tolls


@pytest.mark.parametrize(
    ("place", "damage", "status", "disabled", "falls", "bleeding", "dies_in"),
    [
        ("leg", 3, "ok", (), False, 0, None),
        ("leg", 4, "ok", ("leg",), True, 0, None),
        ("leg", 8, "incapacitated", ("leg",), True, 0, None),
        ("right arm", 4, "ok", ("right arm",), False, 0, None),
        ("right arm", 12, "incapacitated", ("right arm",), False, 0, None),
        ("abdomen", 4, "ok", ("leg", "abdomen"), True, 0, 600),
        ("abdomen", 8, "unconscious", ("leg", "abdomen"), True, 1, 600),
        ("abdomen", 12, "dead", ("leg", "abdomen"), True, 0, None),
        ("chest", 4, "incapacitated", ("chest",), True, 0, 600),
        ("chest", 8, "unconscious", ("chest",), True, 1, 600),
        ("chest", 12, "dead", ("chest",), True, 0, None),
        ("head", 4, "unconscious", ("head",), False, 0, 300),
        ("head", 8, "unconscious", ("head",), False, 1, 300),
        ("head", 12, "dead", ("head",), False, 0, None),
    ],
)
def test_the_table_of_wounds(place, damage, status, disabled, falls, bleeding, dies_in):
    hurt = ANA.after(Hurt(damage, place))
    found = injuries(hurt)
    assert (hurt.status, found.disabled, "prone" in hurt.health.conditions) == (status, disabled, falls)
    assert (found.bleeding, found.dies_in) == (bleeding, dies_in)


def test_one_blow_takes_twice_a_limb_at_most_and_severs_by_its_whole():
    for blow, maimed in (11, ()), (12, ("leg",)):
        hurt = ANA.after(Hurt(blow, "leg"))
        assert (hurt.health.hp, injuries(hurt).maimed) == (32, maimed)
    twice = ANA.after(Hurt(8, "leg"), Hurt(8, "leg"))
    assert (twice.health.hp, injuries(twice).maimed) == (24, ())
    assert ANA.after(Hurt(11, "leg", blow=False)).health.hp == 29


def test_temporary_hit_points_spare_the_location():
    hurt = ANA.after(GainTemporary(3), Hurt(5, "head"))
    assert (hurt.health.hp, hurt.health.wounds) == (38, (("head", 2),))


def test_an_arm_drops_what_it_holds_until_it_is_healed():
    hurt = ANA.after(Hurt(4, "right-arm"))
    assert [injuries(one).weapons[0].state for one in (hurt, hurt.after(Heal(1)))] == ["dropped", "ready"]


def test_a_mortal_wound_kills_on_time_and_past_healing():
    hurt = ANA.after(Hurt(4, "head"))
    assert later(hurt, 299)[0].status == "unconscious"
    dead, tolls = later(later(hurt, 299)[0].after(Hurt(1, "head")), 1)
    assert (dead.status, tolls) == ("dead", (Due("Ana", "wound", 0),))
    with pytest.raises(RuleError, match="beyond-healing"):
        dead.after(Heal(9))


def test_bleeding_takes_a_point_a_round_until_death_however_long_the_wait():
    hurt = ANA.after(Hurt(8, "chest"))
    assert later(hurt, 36)[0].health.hp == 29
    dead, tolls = later(hurt, 10**15)
    assert (dead.health.hp, tolls, dead.health.marks.revivable) == (0, (Due("Ana", "bleeding", 32),), False)


def test_any_healing_stops_the_bleeding_and_the_countdown():
    tended, tolls = later(ANA.after(Hurt(9, "chest"), Heal(1)), DAY)
    assert (tended.status, tended.health.hp, tolls) == ("unconscious", 32, ())
    assert tended.after(Heal(5, "chest")).status == "ok"


def test_healing_undoes_a_death_at_0_only_in_the_same_round():
    dead = ANA.after(Hurt(41))
    assert [one.status for one in (dead, dead.after(Heal(1)), dead.after(Heal(1), Heal(3)))] == ["dead", "dead", "ok"]
    with pytest.raises(RuleError, match="beyond-healing"):
        later(dead, 12)[0].after(Hurt(1), Heal(9))


def test_a_week_of_rest_heals_each_location_by_the_healing_rate():
    hurt = ANA.after(Hurt(3, "leg"), Hurt(1, "head"), Hurt(5))
    six_days = GAME.rested(hurt.fighter, hurt.health, 6 * DAY)
    week = GAME.rested(hurt.fighter, six_days, DAY)
    assert (six_days.hp, week.hp, week.wounds) == (31, 36, (("leg", 1),))
    assert GAME.rested(ANA.fighter, ANA.after(Hurt(4, "head")).health, WEEK) == Unhealed("dying")


def test_a_hazard_finds_the_like_of_a_chest_and_a_blow_does_not():
    wolf = fighter(hp=12, body="quadruped")
    assert wolf.after(Hurt(2, "chest", blow=False)).health.wounds == (("forequarters", 2),)
    with pytest.raises(RuleError, match="unknown-location"):
        wolf.after(Hurt(2, "chest"))


def test_hit_points_set_by_hand_revive_anybody():
    play("scene new --game runequest", "scene add Ana,Bo --hp 12", "scene hurt ana 12 --location head")
    play("scene hurt bo 4 --location head", "scene wait 5min")
    assert "scene set" in refusal("scene heal bo 4")
    play("scene set ana --hp 5", "scene set bo --hp 12", "scene wait 1h")
    assert [result(f"scene show {name}")["status"] for name in ("ana", "bo")] == ["unconscious", "ok"]


@pytest.mark.parametrize(("faces", "points"), [("40,2", 2), ("10,2,3", 5), ("1,2", 5), ("70", 0), ("100,2", -2)])
def test_first_aid_heals_by_its_level(faces, points):
    play("scene new --game runequest", "scene add Ana --hp 18 --skill premiers-soins=50")
    play("scene hurt ana 6 --location abdomen", f"rq first-aid --who ana --on ana --location abdomen -a -d {faces}")
    stands = result("scene show ana")
    assert (stands["hp"], stands["dies_in"]) == (12 + points, None if points > 0 else 600)
