import re
from pathlib import Path

import pytest

from support import refusal, result, said


def write(keys):
    Path("mj-sheets").mkdir(exist_ok=True)
    Path("mj-sheets/own.toml").write_text(f'game = "pathfinder"\n[Goule]\n{keys}', "utf-8")


def test_keys_and_values_may_be_french():
    write(
        'pv = 14\nfor = 13\ncon = "—"\ntaille = "Très grande"\ntype = "mort-vivant"\n"résistances" = { feu = 5 }\n'
        '"immunités" = ["Froid", "coups critiques", "sommeil"]\ndistance = "os +2 (1d4)"\ncac = "dent, +3 (1d6+1/×3)"'
    )
    shown = result("sheet show goule")
    assert (shown["hp"], shown["str"], shown["con"], shown["size"], shown["type"]) == (14, 13, None, "huge", "undead")
    assert (shown["resist"], shown["immune"]) == ({"fire": 5}, ["cold", "critical-hits", "sleep"])
    assert [(one["name"], one["multiplier"]) for one in shown["attacks"]] == [("dent", 3), ("os", 2)]
    assert "mort-vivant, taille très grande" in said("sheet show goule", "fr")


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ('melee = "dent (1d6)"', "Goule.melee: “dent (1d6)” is not an attack"),
        ('ranged = "os +1 (1d6+)"', "Goule.ranged: “1d6+” is not the damage"),
        ('rd = "5"', "Goule.rd: “5” is not a damage reduction"),
        ('dr = "5/silvre"', "silver"),
        ("resist = { fier = 5 }", "fire"),
    ],
)
def test_a_fault_names_its_key(keys, words):
    write(keys)
    assert words in refusal("sheet show goule", 4)


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("game", ["pathfinder", "dnd35"])
def test_every_line_of_a_new_sheet_may_be_filled_in(game, lang):
    file = Path(result(f"sheet new Bo --game {game} --lang {lang}")["file"])
    assert result("sheet show bo")["hp"] is None
    file.write_text(re.sub(r"(?m)^# (?=\w+ = )", "", file.read_text("utf-8")), "utf-8")
    shown = result("sheet show bo")
    assert (shown["hp"], shown["cmd"], len(shown["attacks"])) == (19, 18 if game == "pathfinder" else None, 4)
