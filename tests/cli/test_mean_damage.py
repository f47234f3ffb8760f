import pytest

from support import answer, said, take_sheets


def test_a_critical_counts_in_the_mean_damage():
    line = "pf attack 5 --ac 15 --damage 1d8+3 --odds"
    assert answer(line)["odds"]["damage"]["mean"] == 4.33125
    assert "Damage: mean 4.33 " in said(line)
    assert "Dégâts : moyenne 4,33 " in said(line, "fr")


@pytest.mark.parametrize(
    "line", ["dnd attack 5 --ac 15 --damage 1d8", "rq attack 60 --damage 1d8", "homebrew attack 8 --weapon longsword"]
)
def test_people_are_told_the_mean_damage(line):
    mean = answer(f"{line} --odds")["odds"]["damage"]["mean"]
    assert f"Damage: mean {round(mean, 2):g} " in said(f"{line} --odds")


@pytest.mark.parametrize("game", ["pathfinder", "dnd35", "runequest", "homebrew"])
def test_the_mean_of_an_attack_from_the_sheets_is_called_damage(game):
    take_sheets(game)
    mean = f"{round(answer('attack ana ogre --odds')['odds']['value']['mean'], 2):g}"
    assert said("attack ana ogre --odds").startswith(f"Damage: mean {mean},")
    assert said("attack ana ogre --odds", "fr").startswith(f"Dégâts : moyenne {mean.replace('.', ',')},")
