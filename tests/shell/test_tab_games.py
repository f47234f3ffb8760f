"""Tab follows the game of a bare command, in the real shells."""

import pytest

from meneuse.cli.games import GAMES
from support import mj
from support import shell as bash

SHELLS = ["bash", "zsh", "fish"]

# What is typed, then what Tab adds. The scene here is for 3.5, which has no wolfsbane.
LINES = [
    "mj fall --game path|finder",
    "mj fall --jeu=mai|son",
    "mj --game dn|d35",
    "mj fall --scene none.toml --wat|",
    "mj fall --game pf --wat|er",
    "mj chute --jeu=PF 9m --wat|er",
    "mj --game Pathfinder poison wolfs|bane",
    "mj --game=pf poison wolfs|bane",
    "mj help --game pf fall --wat|er",
    "mj poison --game pf --antid|",
    "mj poison --game 'D&D 3.5' arse|nic",
    "mj poison --game dnd wolfs|",
    "mj dnd poison wolfs|",
    "mj dnd condition knocked|-down",
    "mj condition --game dnd35 knocked|-down",
    "mj condition --scene none.toml knocked|",
    "mj condition knocked|-down",
    "mj condition --game rq --benef|its",
    "mj poison --game maison --antid|ote",
    "mj poison --game '$(touch ran)' --antid|ote",
    "mj poison -- --game pf wolfs|",
    "mj poison arse|nic",
    "mj poison --who Bo arse|nic",
    "mj poison --who Bo wolfs|",
    "mj poison --game pf --who b|o",
    "mj --qui=Bo poison arse|nic",
    "mj chase --sur Bo --longu|e",
    "mj poison -a arse|nic",
    "mj poison -qad 12 arse|nic",
    "mj poison -qd 12 arse|nic",
    "mj poison --appliquer --game rq --antid|ote",
    "mj poison --scene 'by: hand.toml' wolfs|bane",
    "mj poison --scene 'by: hand.toml' -a wolfs|bane",
    "mj poison --scene=by:\\ hand.toml -a wolfs|bane",
    "mj poison --scene none.toml -a --antid|ote",
]
BY_HAND = '\ufeff# game = "dnd35"\r\nnotes = """\r\n[x]\r\ngame = "dnd35"\r\n"""\r\ngame=\'pathfinder\' # ours\r\n'


def write_scenes(home):
    (home / "mj-scene.toml").write_text('format = 2\ngame = "dnd35"\n[[cast]]\nname = "Bo"\nhp = 5\n')
    (home / "by: hand.toml").write_bytes(BY_HAND.encode())


def check(shell, *lines):
    for line in lines:
        typed, _bar, added = line.partition("|")
        assert shell.completed(typed) == typed + added


def export(shell, settings):
    shell.completed("mj fal")
    shell.press(f"export X=1 {settings}; echo set$X\r", r"(?s)set1.*ready> ")


@pytest.mark.parametrize("line", LINES)
def test_tab_follows_the_line(shell, line):
    write_scenes(shell.home)
    check(shell, line)


def test_tab_knows_every_spelling_of_a_game(shell):
    for spelling in (*GAMES["pathfinder"].spellings, *GAMES["dnd35"].spellings):
        check(shell, f"mj fall --game '{spelling}' --wat|er")


def test_the_game_may_be_named_after_the_cursor(shell):
    if shell.name == "fish":
        pytest.skip("fish hides the rest of the line")
    after = " --game pf"
    assert "wolfsbane" in shell.completed(f"mj poison wolfs{after}" + "\x1b[D" * len(after))


@pytest.mark.parametrize("name", SHELLS)
def test_the_variables_come_after_the_line(start, home, name):
    write_scenes(home)
    with start(name, MJ_GAME="Pathfinder") as shell:
        check(
            shell,
            "mj poison wolfs|bane",
            "mj poison --scene none.toml -a wolfs|bane",
            "mj poison --who Bo wolfs|",
            "mj poison -qad 12 wolfs|",
            "mj poison -qd 12 wolfs|bane",
            "mj poison --game rq --antid|ote",
            "mj rq poison --antid|ote",
        )
        export(shell, "MJ_GAME='$(touch ran)\"]' MJ_SCENE='~/by: hand.toml'")
        check(shell, "mj poison --antid|ote", "mj poison -a wolfs|bane")


def test_the_variable_may_be_set_for_one_line(shell):
    if shell.name == "bash":
        pytest.skip("bash hides what comes before the command")
    check(
        shell,
        "MJ_GAME=pathfinder mj poison wolfs|bane",
        "mj poison wolfs|",
        "MJ_GAME=pf true; mj poison wolfs|",
        "MJ_GAME=$(touch ran) mj poison wolfs|",
    )


def test_other_commands_start_no_process():
    tab = "COMP_WORDS=(mj {} --js); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1)); _mj; echo $COMPREPLY"
    tabs = "; ".join(tab.format(line) for line in ("roll -a", "pf fall", "fall"))
    script = f"source <(mj completion bash); command() {{ echo started >&3; }}; exec 3>&1; {tabs}"
    assert bash(script).out.split() == ["--json", "--json", "started", "--json"]


HOUSE_POISON = """
[poisons.zz-{number}]
names = ["zz-{number}", "zz-{number}"]
dc = {number}
effect = "1d4 str"
"""


@pytest.mark.parametrize("name", ["zsh", "fish"])
@pytest.mark.parametrize(
    ("language", "dc", "strength"), [("en", "DC {}: ", "1d4 Str"), ("fr", "DD {} : ", "1d4 FOR")], ids=["en", "fr"]
)
def test_an_ailment_shows_its_dc_and_effect(start, home, name, language, dc, strength):
    con = "CON" if language == "fr" else "Con"
    for game, numbers in {"pathfinder": (31, 32), "dnd35": (41, 42)}.items():
        path = home / f"mj-tables/{game}/poison.toml"
        path.parent.mkdir(parents=True)
        path.write_text("".join(HOUSE_POISON.format(number=number) for number in numbers))
    assert mj("dnd poison zz-41 --fortitude 0").status == 0
    with start(name, MJ_GAME="pf", MJ_LANG=language) as shell:
        shell.listed("mj poison black-", dc.format(11) + "1d2 " + con, dc.format(20) + "1d6 " + con)
        shell.listed("mj disease de", dc.format(18) + "1d6 " + con, dc.format(14) + strength)
        shell.listed("mj poison zz-", dc.format(31) + strength)
        shell.listed("mj poison --game dnd zz-", dc.format(41) + strength)
