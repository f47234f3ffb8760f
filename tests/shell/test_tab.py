"""Press Tab in the real shells."""

import shutil

import pytest

from command_tree import COMMANDS
from support import mj

# What is typed, then what Tab adds.
LINES = [
    "mj fal|l",
    "mj noy|ade",
    "mj asph|yxie",
    "mj cond|ition",
    "mj dnd croc|-en-jambe",
    "mj help dnd tri|p",
    "mj table exp|ort",
    "mj schema dnd tri|p",
    "mj schema tri|",
    "mj nonsense fal|",
    # Options
    "mj --vers|ion",
    "mj fall 7 --ju|mp",
    "mj fall 7 --chan|ces",
    "mj chute 7 --ju|mp",
    "mj pf attack 5 --contre-e|tat",
    "mj table --js|on",
    "mj table --see|",
    "mj fall -- --ju|",
    # Values
    "mj condition a-t|erre",
    "mj condition flat|-footed",
    "mj dmg-die epee-lo|ngue",
    "mj rule croc|-en-jambe",
    "mj table show runequest/fa|ll",
    "mj completion z|sh",
    "mj chase 60 60 --range cote|-a-cote",
    "mj chase 60 60 --range=cote|-a-cote",
    "mj chase --range side-by-side --lang=f|r",
    "mj fall --jump pron|",
    "mj fall --nonsense=pron|",
    # After shared options, and French names
    "mj --lang f|r",
    "mj --lang fr --json condition a-t|erre",
    "mj --seed=7 -d 12 dnd --times 3 tri|p",
    "mj -qd 12 fal|l",
    "mj état pron|e",
    "mj etat pron|e",
    "mj pathfinder sauvegarde vig|ueur",
    "mj 'pf' \"save\" vig|ueur",
    # Later words
    "mj condition prone shaken naus|e",
    "mj condition bleed:1d4 --ac 16 pron|e",
    "mj pf save --while prone vig|ueur",
    "mj pf save --while=prone vig|ueur",
    "mj pf save will vig|",
    "mj pf save -2 vig|",
    # Lists
    "mj pf attack 5 --while prone,sha|ken",
    "mj pf attack 5 --while=prone,blinded,sha|ken",
    "mj condition bleed:1d4,sha|ken",
    "mj chase 60 60 --range sight,cote|",
]


@pytest.mark.parametrize("line", LINES)
def test_tab_completes(shell, line):
    typed, _bar, added = line.partition("|")
    assert shell.completed(typed) == typed + added


def test_tab_knows_every_command_and_its_options(shell):
    for node in COMMANDS:
        options = [*node.command.parameters, *node.shared_options]
        flags = [flag for option in options for flag in option.flags]
        flag = next(flag for flag in flags if sum(other.startswith(flag[:-1]) for other in flags) == 1)
        assert shell.completed(f"mj {node.name} {flag[:-1]}") == f"mj {node.name} {flag}"


def test_tab_completes_files_and_folders(shell):
    (shell.home / "our-rules").mkdir()
    (shell.home / "our-lines.txt").touch()
    assert shell.completed("mj batch our-l") == "mj batch our-lines.txt"
    assert shell.completed("mj batch ~/our-l") == "mj batch ~/our-lines.txt"
    assert shell.completed("mj batch < our-l") == "mj batch < our-lines.txt"
    assert shell.completed("mj fall --tables our-") == "mj fall --tables our-rules/"
    assert shell.completed("mj --tables=our-") == "mj --tables=our-rules/"
    assert shell.completed("mj fall our-l") == "mj fall our-l"


def test_tab_lists_both_languages(shell):
    shell.listed("mj ", "fall", "chute", "setup")
    shell.listed("mj condition ", "prone", "a-terre", "unconscious")
    shell.listed("mj fall 7 ", "--jump", "--seed")


@pytest.mark.parametrize("name", ["zsh", "fish"])
@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ("", "en"),
        ("MJ_LANG=fr", "fr"),
        ("LC_MESSAGES=fr_FR.UTF-8", "fr"),
        ("LC_MESSAGES=fr_FR.UTF-8 MJ_LANG=en", "en"),
        ("LC_MESSAGES=de_DE.UTF-8 LANGUAGE=de:fr", "fr"),
        ("LANGUAGE=fr", "en"),
    ],
)
def test_summaries_are_in_the_language_of_the_moment(start, name, variables, language):
    expected = {
        "en": ("An open wound that keeps draining it.", "Show this help."),
        "fr": ("Une plaie", "cette aide."),
    }[language]
    with start(name) as shell:
        assert shell.completed("mj fal") == "mj fall"
        shell.press(f"export X=1 {variables}; echo set$X\r", r"(?s)set1.*ready> ")
        shell.listed("mj condition bl", expected[0])
        shell.listed("mj fall --", expected[1])


HOUSE_CONDITIONS = r"""
[conditions.zz-quotes]
names = ["it's \"x\"", "l'œil $(touch ran)"]
summary = { en = "It's \"so\": $(touch ran) `touch ran` (touch ran) $HOME %F{red} !! a\\b end\\", fr = "'" }

[conditions.zz-lines]
summary = { en = "One\n'; touch ran; '\n\\'; touch ran; #\ttwo\u001b[2J\u0000" }
"""
HOUSE_WEAPONS = r"""
[weapons]
zz-flail = { damage = "1d8", en = "`touch ran`", fr = "Fléau d'armes; touch ran" }
"zz $(touch ran) `touch ran`: 'é'\n*" = { damage = "1d4" }
"$()" = { damage = "1d4" }
"""


@pytest.mark.parametrize("name", ["bash", "zsh", "fish"])
def test_house_rules_complete_and_their_text_is_never_run(start, home, name):
    for table, text in {"pathfinder/condition": HOUSE_CONDITIONS, "homebrew/weapons": HOUSE_WEAPONS}.items():
        path = home / f"mj-tables/{table}.toml"
        path.parent.mkdir(parents=True)
        path.write_text(text, "utf-8")
    with start(name) as shell:
        for typed, whole in {
            "condition zz-q": "condition zz-quotes",
            "condition l-oe": "condition l-oeil-touch-ran",
            "dmg-die zz-t": "dmg-die zz-touch-ran-touch-ran-e",
            "dmg-die fleau-d": "dmg-die fleau-d-armes-touch-ran",
            "rule zz-f": "rule zz-flail",
        }.items():
            assert shell.completed(f"mj {typed}") == f"mj {whole}"
            assert mj(whole).status == 0
        summaries = [
            'It\'s "so": $(touch ran) `touch ran` (touch ran) $HOME %F{red} !! a\\b end\\',
            "One '; touch ran; ' \\'; touch ran; # two [2J",
        ]
        shell.listed("mj condition zz-", "zz-quotes", "zz-lines", *(summaries if name != "bash" else ()))
        shell.listed("mj rule zz-", "zz-flail", "zz-lines")


@pytest.mark.skipif(not shutil.which("man"), reason="man is not installed")
def test_man_finds_the_pages_and_still_the_others(shell):
    screen = shell.press("man -w mj-fall; manpath; echo end$HOME\r", r"(?s)end/.*ready> ")
    assert f"{shell.home}/.local/share/man/man1/mj-fall.1" in screen
    assert "/usr/share/man" in screen


def test_the_zsh_script_can_be_sourced(start):
    with start("zsh") as shell:
        script = "~/.local/share/zsh/site-functions/_mj"
        shell.press(f"unfunction _mj; compdef -d mj; source {script}; echo end$HOME\r", r"(?s)end/.*ready> ")
        assert shell.completed("mj fal") == "mj fall"
