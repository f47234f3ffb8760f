import pytest

from support import refusal, result, said, value

BREAK = "rq disarm 60 --how damage --target-sr 0 --damage 2d6 --weapon-hp 8"
DROP = "rq disarm 80 --how drop --target-sr 0 --damage 2d6 --target-str 9"
WHIP = "rq disarm 80 --how entangle --target-sr 0 --str 14 --target-str 12"
SHOVE = "rq knockback 60 --str 14 --siz 14 --dex 12 --target-siz 12 --target-dex 12"
STUN = "rq stun 80 --damage 1d8+1 --head-hp 5 --armor 2"


@pytest.mark.parametrize(
    ("options", "chance"),
    [
        ("damage --target-sr 0", 80),
        ("damage --target-sr 3", 50),
        ("damage --target-sr 4", 40),
        ("damage --target-sr 3 --own-sr 2", 70),
        ("damage --target-sr 1 --own-sr 2", 80),
        ("drop --target-sr 1", 30),
        ("entangle --target-sr 2", 20),
    ],
)
def test_a_smaller_weapon_is_harder_to_strike(options, chance):
    assert result(f"rq disarm 80 --how {options}")["chance"] == chance


def test_a_weapon_loses_the_damage_past_its_hit_points():
    found = result(f"{BREAK} -d 60,5,6")
    assert (found["outcome"], found["weapon_damage"], found["weapon_hp"]) == ("damaged", 3, 5)
    assert value(f"{BREAK} -d 60,4,4") == "intact"


@pytest.mark.parametrize(
    ("line", "outcome", "metres"),
    [
        (f"{DROP} -d 41", "missed", None),
        (f"{DROP} -d 40,4,5,50,2", "knocked-away", 2),
        (f"{DROP} -d 40,4,4,45", "dropped", 0),
        (f"{DROP} -d 40,4,4,46", "held", None),
        (f"{DROP} --two-handed -d 40,6,6,40", "dropped", 0),
        (f"{DROP} --two-handed -d 40,6,6,41", "held", None),
        (f"{WHIP} -d 9", "held", None),
        (f"{WHIP} -d 8,60", "snatched", None),
        (f"{WHIP} -d 8,61,40", "reversed", None),
        (f"{WHIP} -d 8,61,41", "entangled", None),
        ("rq disarm 80 --how drop --target-sr 0 -d 40", "struck", None),
    ],
)
def test_what_becomes_of_the_weapon(line, outcome, metres):
    found = result(line)
    assert (found["outcome"], found["metres"]) == (outcome, metres)


def test_a_method_takes_its_own_options_and_all_of_them():
    assert "does nothing" in refusal(f"{WHIP} --weapon-hp 3")
    assert "--weapon-hp" in refusal("rq disarm 60 --how damage --target-sr 0 --damage 1d6")


@pytest.mark.parametrize(
    ("skill", "face", "outcome"),
    [
        (0, 95, "killed"),
        (0, 100, "failure"),
        (50, 96, "failure"),
        (50, 98, "fumble"),
        (5, 96, "fumble"),
        (150, 99, "failure"),
    ],
)
def test_the_helpless_die_on_anything_under_96(skill, face, outcome):
    assert value(f"rq kill {skill} -d {face}") == outcome


@pytest.mark.parametrize(
    ("faces", "outcome", "metres"),
    [
        ("61", "missed", 0),
        ("1,70,2", "pushed", 2),
        ("50,14,3", "knocked-down", 3),
        ("50,4,1", "disarmed", 1),
        ("50,71,61", "fell", 0),
        ("50,71,60,1", "rebounded", 1),
    ],
)
def test_the_resistance_roll_decides_a_knockback(faces, outcome, metres):
    found = result(f"{SHOVE} -d {faces}")
    assert (found["outcome"], found["metres"]) == (outcome, metres)
    assert found["target_prone"] == (outcome in ("knocked-down", "disarmed"))


@pytest.mark.parametrize("faces", ["100", "50,100,61"])
def test_a_fumbled_knockback_goes_to_the_fumble_table(faces):
    assert "fumble table" in said(f"{SHOVE} -d {faces}")


@pytest.mark.parametrize(
    ("faces", "outcome", "damage"),
    [("41", "missed", 0), ("40,7,55", "stunned", 1), ("40,7,56", "conscious", 0), ("40,1", "conscious", 0)],
)
def test_damage_past_armour_stuns(faces, outcome, damage):
    found = result(f"{STUN} -d {faces}")
    assert (found["outcome"], found["damage"]) == (outcome, damage)


def test_waking_takes_con_times_one():
    assert value("rq wake --con 12 -d 50,13,12") == 3


@pytest.mark.parametrize(("faces", "outcome"), [("50", "steady"), ("51,50", "calmed"), ("51,51", "bolted")])
def test_an_untrained_mount_bolts_on_a_second_failure(faces, outcome):
    assert value(f"rq mount 50 -d {faces}") == outcome
