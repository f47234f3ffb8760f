import pytest

from meneuse.rules import dice
from meneuse.rules.runequest.sheet import Sheet
from meneuse.tables import DataError
from tests.runequest.fighters import weapon

WINGED = [
    {"name": "wing", "d20": "1-10", "kind": "limb", "armor": 0},
    {"name": "trunk", "d20": "11–19", "kind": "chest"},
    {"name": "beak", "d20": 20, "kind": "head", "hp": 9},
]


def shown(**keys):
    return Sheet.read(keys).shown("Ana", "runequest")


@pytest.mark.parametrize(
    ("con", "siz", "power", "hp"),
    [(10, 4, 10, 8), (10, 5, 10, 9), (10, 9, 4, 9), (10, 12, 16, 10), (10, 13, 17, 12), (10, 21, 21, 15), (3, 1, 1, 3)],
)
def test_hit_points_are_con_with_what_siz_and_pow_add(con, siz, power, hp):
    assert shown(con=con, siz=siz, pow=power).hp == hp


@pytest.mark.parametrize(
    ("total", "bonus"),
    [(12, "-1d4"), (13, "0"), (24, "0"), (25, "1d4"), (33, "1d6"), (40, "1d6"), (41, "2d6"), (56, "2d6"), (57, "3d6")],
)
def test_the_damage_bonus_follows_str_and_siz(total, bonus):
    assert shown(str=total - 5, siz=5).bonus == bonus


@pytest.mark.parametrize(
    ("dex", "siz", "melee", "missile"), [(5, 6, 10, 5), (6, 7, 8, 4), (12, 14, 7, 3), (13, 15, 5, 2), (19, 22, 2, 0)]
)
def test_a_missile_has_the_strike_rank_of_dex_alone(dex, siz, melee, missile):
    weapons = shown(dex=dex, siz=siz, weapons=[weapon(rank=2), weapon(missile="bow")]).weapons
    assert [one.sr for one in weapons] == [melee, missile]


def test_healing_rate_and_dodge_are_derived_unless_dodge_is_given():
    assert (shown(con=12).healing_rate, shown(con=13).healing_rate) == (2, 3)
    assert (shown(dex=14).dodge, shown(dex=14, skills={"Esquive": 60}).dodge) == (33, 60)


@pytest.mark.parametrize(
    ("printed", "missile", "own"),
    [
        ("1D8+1 + 1D4", None, "1d8+1"),
        ("1d4", None, "1d4"),
        ("1d4+1d4", None, "1d4"),
        ("1d8+1d6", None, "1d8+1d6"),
        ("1d8+1d2", "thrown", "1d8"),
        ("1d8+1d4", "bow", "1d8+1d4"),
    ],
)
def test_a_damage_may_include_the_bonus(printed, missile, own):
    assert shown(str=15, siz=15, weapons=[weapon(damage=printed, missile=missile)]).weapons[0].damage == own


def test_a_rolled_fighter_has_its_own_bonus_in_place_of_the_printed_one():
    sheet = Sheet.read({"siz": "2d6+6", "str": "2d6+6", "weapons": [weapon(damage="1d8+1d4")]})
    rolled = sheet.rolled(dice.Given([6, 6, 5, 5]), "Ana")
    assert (rolled.strength, rolled.siz, rolled.weapons[0].damage) == (18, 16, "1d8")


def test_other_bodies_have_their_own_locations():
    assert shown(hp=12, body="serpent").locations == {"tail": 4, "body": 5, "head": 4}
    assert list(shown(hp=12, body="quadruped").locations.values()) == [4, 4, 5, 5, 4, 4, 4]
    parts = shown(hp=12, armor=2, body=WINGED).parts
    assert [(part.hp, part.armor) for part in parts] == [(4, 0), (5, 2), (9, 2)]


def test_keys_and_names_may_be_french():
    keys = {
        "corps": "quadrupède",
        "armure": {"pattes": 1, "pattes avant": 2, "tête": 3, "arrière-train": 4},
        "armes": [{"nom": "croc", "dégâts": "1d6", "type": "empalement", "localisation": "tête"}],
    }
    assert [part.armor for part in shown(**keys).parts] == [1, 1, 4, 0, 2, 2, 3]
    assert shown(**keys).weapons[0].kind == "impale"


@pytest.mark.parametrize(
    ("keys", "code", "key"),
    [
        ({"armor": {"haed": 1}}, "unknown-key", "armor.haed"),
        ({"weapons": [weapon(), weapon(skil=3)]}, "unknown-key", "weapons[2].skil"),
        ({"weapons": [weapon(damage="sharp")]}, "bad-die", "weapons[1].damage"),
        ({"weapons": [weapon(sr=7, rank=2)]}, "two-ranks", "weapons[1].rank"),
        ({"weapons": [weapon(location="tail")]}, "unknown-value", "weapons[1].location"),
        ({"body": WINGED[:2]}, "gap", "body"),
        ({"body": [{**WINGED[0], "d20": "low"}]}, "bad-faces", "body[1].d20"),
        ({"bonus": "big"}, "bad-die", "bonus"),
    ],
)
def test_a_fault_names_its_key(keys, code, key):
    with pytest.raises(DataError) as caught:
        Sheet.read(keys)
    assert (caught.value.code, caught.value.key) == (code, key)
