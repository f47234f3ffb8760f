import pytest

from support import refusal, result, said, value


@pytest.mark.parametrize(
    ("line", "damage"),
    [
        ("12 --con 14 -d 61", 12),
        ("12 --con 14 -d 60", 6),
        ("13 --con 13 -d 50", 7),
        ("30 --con 3 -d 5", 15),
        ("2 --con 30 -d 96", 2),
        ("10 --con 10 --doses 2 -d 50,51", 15),
        ("12 --con 14 --antidote 4 -d 42", 2),
        ("12 --con 14 --antidote 7 --partial -d 61", 9),
        ("12 --con 14 --antidote 20 -d 61", 0),
        ("10 --con 10 --doses 2 --antidote 4 -d 51,51", 16),
    ],
)
def test_damage(line, damage):
    assert value(f"poison {line}") == damage


def test_the_output_gives_the_delay_the_antidote_and_the_healing():
    text = said("poison 12 --con 14 -d 61")
    assert all(part in text for part in ("3 rounds", "10 minutes", "healing spells"))
    assert "3 tours complets (15 minutes)" in said("poison 12 --con 14 --slow -d 61", "fr")


def test_a_partial_antidote_needs_an_antidote():
    assert "--antidote" in refusal("poison 12 --con 14 --partial")


def test_the_delay_and_the_healing_are_given_even_if_the_antidote_undoes_it_all():
    text = said("poison 12 --con 14 --antidote 20 -d 60")
    for part in ("POT 12 ÷ 2", "3 rounds", "natural rate", "suit the poison", "10 minutes"):
        assert part in text


def test_the_options_have_french_names():
    assert result("poison 12 --con 14 --antidote 7 --partiel --lent -d 61")["damage"] == 9
