import pytest

from support import answer, refusal, said, value

SIZES = """
1d3  1    1d2  1d3   1d4      1d6     1d8      1d11w
1d4  1d2  1d3  1d4   1d6      1d8     1d11w    1d8+1d6
1d5  1d2  1d4  1d5w  1d7w     1d9w    2d6      2d8
1d6  1d3  1d4  1d6   1d8      1d11w   1d8+1d7w 2d6+1d8
1d7  1d4  1d5w 1d7w  1d9w     2d6     2d8      1d10+2d6
1d8  1d4  1d6  1d8   1d11w    1d8+1d6 3d6      4d6
1d9  1d5w 1d6  1d9w  2d6      2d8     2d6+1d9w 3d6+1d9w
1d10 1d5w 1d7w 1d10  1d8+1d6  3d6     3d6+1d5w 5d6
1d11 1d6  1d8  1d11w 1d8+1d7w 2d6+1d8 3d6+1d8  4d6+1d9w
2d6  1d7w 1d8  2d6   2d8      3d6+1d4 4d6+1d5w 6d6
"""
STRENGTH = """
-2 -2    -2    -1
-1 -1    -1    .
0  .     .     .
1  +1    +1    .
2  +1d3  +1d2  +1
3  +1d4  +1d3  +1
4  +1d6  +1d4  +1d2
5  +1d7w +1d5w +1d3
6  +1d9w +1d6  +1d3
7  +1d10 +1d7w +1d3
8  +1d12 +1d8  +1d4
11 +1d16 +1d11w +1d5w
"""
WEAPONS = {
    "arbalète lourde": "1d10+3", "arbalète légère": "1d6+1", "arbalète moyenne": "1d8+2", "arc court": "1d6",
    "arc long": "1d8", "arme lourde": "2d6", "arme supérieure": "1d9w", "arme supérieure (à 2 mains)": "1d10",
    "dague": "1d4", "Epée courte": "1d6", "Epée longue": "1d8", "Epée-dragon": "1d9w", "glaive": "1d6",
    "gourdin": "1d5w", "hache": "1d8", "hache d’armes": "2d6", "hache nordique": "1d9w", "hachette": "1d6",
    "hallebarde": "1d11w", "javeline": "1d5w", "javelot": "1d6", "katana": "1d8", "lance courte": "1d7w",
    "lance lourde": "1d11w", "lance légère": "1d6", "mains nues": "1d3", "masse": "1d8", "masse lourde": "2d6",
    "massue": "1d11w", "matraque": "1d4", "pique": "1d10", "poignard": "1d5w", "pratiquant d’arts martiaux": "1d4",
    "rapière": "1d6", "sabre": "1d7w", "spata": "1d7w", "xyphos": "1d7w", "épée 2 mains": "2d6",
}  # fmt: skip


@pytest.mark.parametrize("row", SIZES.strip().splitlines())
def test_every_cell_of_the_size_table(row):
    die, *cells = row.split()
    assert [value(f"dmg-die {die} {size:+}") for size in range(-2, 5)] == cells


@pytest.mark.parametrize("row", STRENGTH.strip().splitlines())
def test_every_cell_of_the_strength_table(row):
    modifier, *cells = row.split()
    found = [value(f"dmg-die 1d8 --str-mod {modifier} --grip {grip}") for grip in ("two-hands", "one-hand", "thrown")]
    assert found == [f"1d8{cell.strip('.')}" for cell in cells]


def test_every_weapon_has_its_dice_and_is_listed():
    answers = {name: answer(["dmg-die", *name.split()]) for name in WEAPONS}
    assert {name: found["value"] for name, found in answers.items()} == WEAPONS
    assert sorted(value("dmg-die")) == sorted(found["result"]["weapon"] for found in answers.values())


@pytest.mark.parametrize(
    ("line", "dice"),
    [
        ("1d8+2 -1", "1d6+2"),
        ("1d7w +1", "1d9w"),
        ("1d8+2 --str-mod -2", "1d8"),
        ("1d8+2 --str-mod 4", "1d8+2+1d4"),
        ("1d3 -2 --str-mod -2", "-1"),
        ("1d12+2d7", "1d12+2d7w"),
        ("2d6 --str-mod 4", "2d6+1d4"),
        ("greatsword --str-mod 4", "2d6+1d6"),
        ("javelot --str-mod 4", "1d6+1d2"),
        ("katana --grip deux mains --str-mod 2", "1d10+1d3"),
        ("katana +1 --grip two-hands", "1d8+1d6"),
        ("épée 2 mains +1", "2d8"),
        ("longbow --str-mod 4", "1d8"),
        ("longbow --str-mod 4 --composite", "1d8+1d2"),
        ("heavy crossbow +1 --str-mod 4 --composite", "1d8+1d6+3"),
    ],
)
def test_size_comes_first_then_strength_by_the_grip(line, dice):
    assert value(f"dmg-die {line}") == dice


def test_rolled_damage_folds_and_is_never_negative():
    assert value("dmg-die 1d7 -d 8") == 4
    assert value("dmg-die 1d4 --str-mod -2 -d 1") == 0
    assert value("dmg-die dagger --seed 1") == 1


def test_what_the_tables_lack_is_refused_with_what_they_have():
    assert refusal("dmg-die 1d8 +5") == "SIZE must be from −2 to 4."
    assert "1d11, 2d6" in refusal("dmg-die 1d8+1d6 +1")
    assert "--str-mod must be from −2" in refusal("dmg-die 1d8 --str-mod -3")
    assert "for a bow" in refusal("dmg-die axe --composite")
    assert "longsword" in refusal("dmg-die longsord")


def test_an_assumed_grip_is_said():
    assert "Assumed" in said("dmg-die pike --str-mod 3")
    assert "Assumed" not in said("dmg-die pike --str-mod 3 --grip two-hands")
    assert "3 rounds to reload, penetration 3" in said("dmg-die heavy crossbow")


@pytest.mark.parametrize("line", ["dmg-die {}", "homebrew attack 10 -d 9,3,1,1,1 --weapon {}"])
def test_bare_dice_have_their_own_ruling_on_the_grip(line):
    bare, named = (said(line.format(weapon) + " --str-mod 4") for weapon in ("2d6", "greatsword"))
    assert ("Bare dice are held in one hand" in bare, "Two hands for" in bare) == (True, False)
    assert "Two hands for" in named


@pytest.mark.parametrize("name", ["flail", "fléau", "fléau d armes", "heavy flail"])
def test_a_flail_has_no_dice_of_its_own(name):
    assert "gives flails no dice" in refusal(f"dmg-die {name}")
