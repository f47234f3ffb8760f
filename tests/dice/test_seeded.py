import math
import random

import pytest

from meneuse.rules import dice, runequest
from support import answer, value


def test_a_face_is_one_call_to_the_standard_generator():
    stream = random.Random(7)
    expected = [math.floor(stream.random() * sides) + 1 for sides in (6, 6, 6, 20, 8)]
    source = dice.Seeded(7)
    dice.parse("3d6+1d20+1d7w").roll(source)
    assert [face for roll in source.take() if isinstance(roll, dice.Roll) for face in roll.faces] == expected


@pytest.mark.parametrize(
    ("line", "faces"),
    [
        ("roll 4d6kh3 --seed 7", [[2, 1, 4, 1]]),
        ("roll 3d6e+2dF --seed 2", [[6, 6, 1, 1, 6, 5], [1, -1]]),
        ("roll (1d4)d8r1 --seed 9007199254740991", [[1], [2]]),
        ("fall 7 --jump 50 --seed 1", [[14], [17], [5, 2]]),
        ("chase 60 60 --rounds 2 --seed 0", [[85], [76], [43], [26]]),
        ("drown --con 9 --seed 42", [[64], [1]]),
    ],
)
def test_a_seed_replays_in_every_release(line, faces):
    assert [roll["faces"] for roll in answer(line)["rolls"]] == faces


def test_the_drawn_seed_replays_the_roll():
    first = answer("fall 90")
    assert answer(f"fall 90 --seed {first['seed']}") == first


def test_the_library_and_the_command_agree():
    damage = runequest.poison(dice.Seeded(7), potency=12, con=14).damage
    assert damage == value("poison 12 --con 14 --seed 7") == 6


def test_the_global_generator_is_left_alone():
    state = random.getstate()
    dice.parse("9d6").roll(dice.Seeded())
    assert random.getstate() == state


def test_taking_the_record_clears_it():
    source = dice.Seeded(1)
    source.total(dice.Pool(2, 6), "damage")
    assert ([roll.purpose for roll in source.take()], source.take()) == (["damage"], [])
