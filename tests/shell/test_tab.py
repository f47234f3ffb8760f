"""What Tab offers, asked as the shells' scripts ask it. In a line, a bar parts what is typed from what Tab adds."""

import json
import os
import re
from pathlib import Path

import pytest
from filelock import FileLock

from command_tree import BY_GAME, COMMANDS, named
from meneuse.cli.games import GAME_NAME, GAMES
from meneuse.cli.reading.shared import GAME
from meneuse.cli.reading.values import read_parameter
from meneuse.cli.run.root import ROOT
from meneuse.cli.run.routing import route
from meneuse.cli.surroundings import Surroundings
from meneuse.cli.tools.lookup.index import index
from meneuse.cli.tools.lookup.search import search
from meneuse.tables import BUILTIN
from support import mj, play, refusal, shell, take_sheets, value


def asked(line, after=""):
    done = mj(["__complete", line, after])
    assert (done.status, done.err) == (0, "")
    return done.out


def summaries(line, after=""):
    """By each word that is offered."""
    typed = re.split("[ ,=]", line)[-1]
    return dict((typed + answer[1:]).split("\t") for answer in asked(line, after).splitlines())


def offered(line, after=""):
    return list(summaries(line, after))


def check(*lines):
    for line in lines:
        typed, _bar, added = line.partition("|")
        endings = [answer[1:].partition("\t")[0] for answer in asked(typed).splitlines()]
        shared = os.path.commonprefix(endings)  # noqa: RUF071, since they are no paths
        assert (shared if added else "".join(endings)) == added, line


def write(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(text if isinstance(text, bytes) else text.encode())


def flags_of(node):
    return {flag for option in (*node.command.parameters, *node.shared_options) for flag in option.flags}


def long(flags):
    return {flag for flag in flags if flag.startswith("--")}


# Commands, options and values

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
    "mj scène bl|esser",
    "mj SCENE Bl|esser",
    "mj scene rétab|lir",
    "mj règle noy|ade-et-asphyxie",
    "mj __comp|",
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
    "mj completion pow|ershell",
    "mj condition À-T|erre",
    "mj chase 60 60 --range side by s|ide",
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
    "mj > out.txt condition pron|e",
    "mj condition 'a t|erre",
    # Lists
    "mj pf attack 5 --while prone,sha|ken",
    "mj pf attack 5 --while=prone,blinded,sha|ken",
    "mj condition bleed:1d4,sha|ken",
    "mj chase 60 60 --range sight,cote|",
]


@pytest.mark.parametrize("line", LINES)
def test_tab_completes(line):
    check(line)


def test_tab_lists_both_languages():
    assert {"fall", "chute", "setup"} <= set(offered("mj "))
    assert {"prone", "a-terre", "unconscious"} <= set(offered("mj condition "))
    assert {"--jump", "--seed"} <= set(offered("mj fall 7 "))


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ("batch our", "file"),
        ("batch < our", "file"),
        ("roll 1d6 >", "file"),
        ("fall --tables ", "folder"),
        ("--tables=a", "folder"),
    ],
)
def test_paths_are_left_to_the_shell(line, kind):
    assert asked(f"mj {line}") == f"{kind}\n"


@named([ROOT, *(node for node in ROOT.children if node.is_group)])
def test_a_group_accepts_the_commands_and_options_offered(node):
    commands = summaries(f"mj {node.name} ")
    assert {route([*node.path, word])[0]: summary for word, summary in commands.items()} == {
        child: child.summary for child in (*node.children, *node.verbs)
    }
    for child in node.children:
        for name in child.entry.aliases:
            assert any(route([*node.path, word])[0] is child for word in offered(f"mj {node.name} {name}")), name
    takes_value = {
        flag: bool(option.kind) for one in node.walk() for option in one.shared_options for flag in option.flags
    }
    flags = offered(f"mj {node.name} --")
    assert set(flags) == long(takes_value) | ({"--version"} if node is ROOT else set())
    for flag in flags:
        child = node.children[0]
        assert route([*node.path, flag, *["x"] * takes_value.get(flag, False), child.entry.name])[0] is child


@named([*COMMANDS, *BY_GAME])
def test_a_command_offers_its_options_and_accepts_the_values_offered(monkeypatch, node):
    if node in BY_GAME:
        monkeypatch.setenv("MJ_GAME", node.system)
    assert set(offered(f"mj {node.name} --")) == long(flags_of(node))
    assert offered(f"mj {node.name} -h") == ["-h"]
    tables = node.command.own_tables(BUILTIN) if node.command.own_tables else BUILTIN
    first = [own for own in node.command.parameters if not own.flags][:1]
    for parameter in (*first, *(one for one in (*node.command.parameters, *node.shared_options) if one.flags)):
        kind = GAME_NAME if parameter is GAME else parameter.kind
        if kind and (names := {offer.word for offer in kind.offers(tables)}):
            assert set(offered(" ".join(["mj", node.name, *parameter.flags[:1], ""]))) == names
            for name in names:
                read_parameter(parameter, [name], tables, Surroundings())


@named([node for node in COMMANDS if node.namesake])
def test_a_bare_command_offers_what_its_namesake_does(node):
    bare = f"mj --game {node.system} {node.namesake.name}"
    assert set(offered(f"{bare} --")) == {*offered(f"mj {node.name} --"), *GAME.flags}
    assert set(offered(f"{bare} ")) - set(GAME.flags) == set(offered(f"mj {node.name} "))


def test_every_topic_is_offered_and_found():
    topics, words = index(BUILTIN), offered("mj rule ")
    assert [topic.id for topic in topics if not {topic.id, topic.id.partition("/")[2]} & set(words)] == []
    assert [word for word in words if not search(word, topics)] == []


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
def test_summaries_are_in_the_language_of_the_moment(monkeypatch, variables, language):
    for setting in variables.split():
        monkeypatch.setenv(*setting.split("="))
    bleed, help, rule = {
        "en": ("An open wound that keeps draining it.", "Show this help.", "Look a rule"),
        "fr": ("Une plaie", "cette aide.", "règle"),
    }[language]
    assert bleed in summaries("mj condition bl")["bleed"]
    assert help in summaries("mj fall --")["--help"]
    assert rule in summaries("mj ru")["rule"]


def test_summaries_follow_the_language_of_the_line():
    assert "cette aide." in summaries("mj fall --lang fr --")["--help"]


# House rules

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
HOUSE_POISON = """
[poisons.zz-{number}]
names = ["zz-{number}", "zz-{number}"]
dc = {number}
effect = "1d4 str"
"""


def test_house_rules_complete_at_once_and_their_text_is_made_plain():
    check("mj condition zz-q|")
    write({"mj-tables/pathfinder/condition.toml": HOUSE_CONDITIONS, "mj-tables/homebrew/weapons.toml": HOUSE_WEAPONS})
    for line in (
        "condition zz-q|uotes",
        "condition l-oe|il-touch-ran",
        "dmg-die zz-t|ouch-ran-touch-ran-é",
        "dmg-die fleau-d|-armes-touch-ran",
        "rule zz-f|lail",
    ):
        check(f"mj {line}")
        assert mj(line.replace("|", "")).status == 0
    assert summaries("mj condition zz-") == {
        "zz-quotes": 'It\'s "so": $(touch ran) `touch ran` (touch ran) $HOME %F{red} !! a\\b end\\',
        "zz-lines": "One '; touch ran; ' \\'; touch ran; # two [2J",
    }
    assert {"zz-flail", "zz-lines"} <= set(offered("mj rule zz-"))


@pytest.mark.parametrize(
    ("language", "dc", "strength", "con"), [("en", "DC {}: ", "1d4 Str", "Con"), ("fr", "DD {} : ", "1d4 FOR", "CON")]
)
def test_an_ailment_shows_its_dc_and_effect(monkeypatch, language, dc, strength, con):
    for game, number in {"pathfinder": 31, "dnd35": 41}.items():
        write({f"mj-tables/{game}/poison.toml": HOUSE_POISON.format(number=number)})
    assert mj("dnd poison zz-41 --fortitude 0").status == 0
    monkeypatch.setenv("MJ_GAME", "pf")
    monkeypatch.setenv("MJ_LANG", language)
    for line, expected in {
        "poison black-": [f"{dc.format(11)}1d2 {con}", f"{dc.format(20)}1d6 {con}"],
        "disease de": [f"{dc.format(18)}1d6 {con}", dc.format(14) + strength],
        "poison zz-": [dc.format(31) + strength],
        "poison --game dnd zz-": [dc.format(41) + strength],
    }.items():
        assert [text for text in expected if text not in asked(f"mj {line}")] == []


# The game of a bare command

# The scene here is for 3.5, which has no wolfsbane.
GAME_LINES = [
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
BY_HAND = (
    '\ufeffformat = 2\r\n# game = "dnd35"\r\nnotes = """\r\n[x]\r\ngame = "dnd35"\r\n"""'
    "\r\ngame='pathfinder' # ours\r\n"
)
SCENES = {"mj-scene.toml": 'format = 2\ngame = "dnd35"\n[[cast]]\nname = "Bo"\nhp = 5\n', "by: hand.toml": BY_HAND}


@pytest.mark.parametrize("line", GAME_LINES)
def test_tab_follows_the_game(line):
    write(SCENES)
    check(line)


def test_tab_knows_every_spelling_of_a_game():
    for spelling in (*GAMES["pathfinder"].spellings, *GAMES["dnd35"].spellings):
        check(f"mj fall --game '{spelling}' --wat|er")


def test_the_game_may_be_named_after_the_cursor():
    assert offered("mj poison wolfs", after=" --game pf") == ["wolfsbane"]


def test_the_variables_come_after_the_line(monkeypatch):
    write(SCENES)
    monkeypatch.setenv("MJ_GAME", "Pathfinder")
    check(
        "mj poison wolfs|bane",
        "mj poison --scene none.toml -a wolfs|bane",
        "mj poison --who Bo wolfs|",
        "mj poison -qad 12 wolfs|",
        "mj poison -qd 12 wolfs|bane",
        "mj poison --game rq --antid|ote",
        "mj rq poison --antid|ote",
    )
    monkeypatch.setenv("MJ_GAME", '$(touch ran)"]')
    monkeypatch.setenv("MJ_SCENE", "~/by: hand.toml")
    check("mj poison --antid|ote", "mj poison -a wolfs|bane")


# The cast and the sheets

SHEETS = (
    """game = "pathfinder"
[Vasana]
hp = 12
notes = """
    + '"""\n[Wombat]\n"""'
    + """
[Vasana.skills]
swim = 3
["Dark Troll"]  # a comment
hp = 20
[ 'Rat d’égout' ]
hp = 2
["Éloïse"]
hp = 9
[Gobelin]
hp = 6
["zz $(touch ran) `touch ran` * \\" \\\\ \\u001b[2J\\u009b \\u00e9"]
hp = 1
"""
)

NAME_LINES = [
    "mj scene add Vas|ana",
    "mj scene add vas|ana",
    "mj scene add dark|-Troll",
    "mj scene add dark-t|roll",
    "mj scene add rat|-d-égout",
    "mj scene add elo|ïse",
    "mj scene add élo|ïse",
    "mj scene add zz|-touch-ran-touch-ran-2J-é",
    "mj scene add wom|",
    "mj scene add vasana,gob|elin",
    "mj scene add Grok --sheet=DAR|k-Troll",
    "mj sheet show win|dows",
    "mj sheet show own|bear",
    "mj scene hurt vas|ana",
    "mj scene hurt dar|",
    "mj scene hurt gobelin-2|",
    "mj scene hurt gob|elin",
    "mj scene hurt vasana,fo|es",
    "mj scene hurt al|l",
    "mj fall 7 --who elo|ïse",
    "mj attack vas|ana",
    "mj attack g1 vas|ana",
    "mj attack -a g1 vas|ana",
    "mj attack g1 g2 vas|",
    "mj attack g1 --defence dod|",
    "mj attack g1 --while pron|e",
    "mj area 3d6 g1,vas|ana",
    "mj --scene 'other scene.toml' attack bre|nna",
    "mj attack --scene=other\\ scene.toml bre|nna",
    "mj attack --scene ~/other\\ scene.toml bre|nna",
    "mj attack --scene none.toml dar|k-Troll",
    "mj scene hurt --scene none.toml dar|",
    "mj scene hurt to|us",
    "mj fall 7 --who al|",
    "mj attack fo|",
    "mj scene condition vasana pron|e",
    "mj scene add own|",
    "mj fight vasana vs dar|k-Troll",
    "mj attack --scene none.toml --who dar|k-Troll",
    "mj attack --scene none.toml dark troll vas|ana",
    "mj attack --scene none.toml vasana own|",
]


@pytest.fixture
def table():
    write(
        {
            "mj-sheets/ours.toml": SHEETS,
            "mj-sheets/more/saved.toml": '\ufeffgame = "pf"\r\n[Windows]\r\nhp = 1\r\n',
            ".config/meneuse/sheets/own.toml": 'game = "dnd35"\n[Ownbear]\nhp = 1\n',
            "other scene.toml": '\ufeffformat = 2\r\ngame = "dnd35"\r\n[[cast]]\r\nname = "Brenna"\r\n'
            '[cast.pet]\r\nname = "Brew"\r\n',
        }
    )
    play("scene new", "scene add Vasana,Éloïse", "scene add Gobelin --count 2 --side foes")


def test_tab_completes_names(table):
    check(*NAME_LINES)


def test_tab_lists_names_bands_and_sides(table):
    assert offered("mj scene hurt ") == ["Vasana", "Éloïse", "Gobelin-1", "Gobelin-2", "Gobelin", "foes", "all"]


def test_the_scene_may_be_named_after_the_cursor(table):
    assert offered("mj attack bre", after=" --scene other\\ scene.toml") == ["brenna"]


def test_the_variables_name_the_files(home, monkeypatch):
    write(
        {
            "far/scene.toml": 'format = 2\ngame = "dnd35"\n[[cast]]\nname = "Brenna"\n',
            "far away/one.toml": 'game = "dnd35"\n[Ogre]\n',
            "settings/meneuse/sheets/one.toml": 'game = "dnd35"\n[Harpy]\n',
        }
    )
    places = {"MJ_SCENE": "~/far/scene.toml", "MJ_SHEETS": "far away", "XDG_CONFIG_HOME": f"{home}/settings"}
    for variable, path in places.items():
        monkeypatch.setenv(variable, path)
    check("mj attack b|renna", "mj scene add o|gre", "mj scene add h|arpy")


def test_every_name_offered_is_plain_and_understood():
    write(
        {
            "mj-sheets/ours.toml": SHEETS,
            "mj-sheets/old.toml": 'game = "dnd35"\n["Chimère"]\n'.encode("cp1252"),
            "mj-sheets/wide.toml": 'game = "dnd35"\n[Wight]\n'.encode("utf-16"),
            "mj-sheets/folder.toml/x": "",
            "mj-sheets/broken.toml": "[Broken]\nhp = ",
        }
    )
    names = offered("mj sheet show ")
    assert len(names) == 8
    assert {"Chimère", "Wight"} <= set(names)
    assert [name for name in names if not re.fullmatch(r"[\w-]+", name) or mj(["sheet", "show", name]).status] == []


@pytest.mark.parametrize(
    "text",
    [
        '# ours\n\ngame = "pf" # or dnd35\n\n[Ogre]\n[Ogre.skills]\n  ["Vieil ours"] # big\n',
        'game = "pf"\n[Ogre]\nnotes = """\n[Decoy]\n"""\n# [Other]\n["Vieil ours".skills]\n',
        "game = \"pf\"\n[Ogre]\nnotes = '''\n[Decoy]\n'''\n[ 'Vieil ours' ]\n",
        'game = "pf"\n[Ogre]\n["Vieil\\u0020ours"]\n',
        'game = "pf"\nOgre.hp = 3\n["Vieil ours"]\n',
        'notes = "ours"\nJeu = "Pathfinder"\n[Ogre]\n["Vieil ours"]\n',
    ],
)
def test_sheets_are_offered_however_their_file_is_laid_out(text):
    write({"mj-sheets/ours.toml": text, "mj-sheets/theirs.toml": 'game = "rq"\n[Broo]\n[[Broo.weapons]]\n'})
    assert offered("mj sheet show ") == ["Ogre", "Vieil-ours", "Broo"]
    play("scene new")
    assert offered("mj scene add ") == ["Ogre", "Vieil-ours"]


def test_five_hundred_sheets_are_all_offered():
    write({f"mj-sheets/{number}.toml": f'game = "dnd35"\n["Orc {number}"]\nhp = 1\n' for number in range(500)})
    assert len(offered("mj scene add orc")) == 500


@pytest.mark.parametrize("in_scene", [True, False])
@pytest.mark.parametrize(
    ("game", "anas", "ogres"),
    [
        ("pathfinder", ["battleaxe", "shortbow"], ["greatclub", "slams"]),
        ("dnd35", ["battleaxe", "shortbow"], ["greatclub", "slams"]),
        ("runequest", ["battle-axe", "shield", "bow"], ["maul"]),
        ("homebrew", ["longsword"], ["greatclub"]),
    ],
)
def test_an_attack_has_the_options_of_its_game_and_the_weapons_of_its_attacker(in_scene, game, anas, ogres):
    take_sheets(game)
    if in_scene:
        play(f"scene new --game {game}", "scene add Ana,Ogre")
    own = long(flags_of(ROOT.child("attack").variants[game]))
    assert set(offered("mj attack ogre ana --")) == set(offered("mj attack ogre --")) == own
    assert offered("mj attack ogre ana --with ") == offered("mj attack --who o ana --avec ") == ogres
    assert offered("mj attack a o +2 --with ") == offered("mj attack a --on ogre --with ") == anas
    for weapon in anas:
        assert mj(f"attack ana ogre --with {weapon}").status == 0


def test_a_weapon_is_that_of_whoever_would_use_it():
    take_sheets("runequest")
    play("scene new --game runequest", "scene add Ana,Ogre")
    check("mj attack ogre ana --parry-with sh|ield", "mj attack ogre ana --with sh|", "mj attack ogre --with b|")
    check(
        "mj attack ogre --defence dod|ge",
        "mj rq fumble --who ogre --with m|aul",
        "mj attack ana ogre --with=bat|tle-axe",
    )
    assert play("scene next")["turn"] == "Ana"
    check("mj attack ogre --with sh|ield", "mj attack --with sh|ield", "mj attack ogre --parry-with m|aul")


def test_the_homebrew_lends_any_weapon_of_its_table():
    take_sheets("homebrew")
    check("mj attack ana ogre --with dagg|er")


# Random tables

FILES = {
    "mj-random/a b/c/note.md": (
        "---\ntags:\n  - x\n---\n# Prose\n\n- [[#Météo]]\n\n## **Météo** du [jour](x.md)\n\n- pluie\n\n"
        "## Hidden\n\n** Table: Zz $(touch ran) **\n\n|d2|A|\n|-|-|\n|1-2|a|\n\nUnderlined\n---\n\n1. a\n\n"
        "# Code\n```\n- a\n```\n"
    ),
    "mj-random/headless.md": "\ufeff|d2|A|\r\n|-|-|\r\n|1-2|a|\r\n",
    "mj-random/Road.CSV": "d2;A\n1-2;a\n",
    "mj-random/.trash/roam.txt": "a",
    "mj-random/x.json": json.dumps({"results": [{"name": 'Inner "}', "range": [1, 1]}], "name": "Épées"}),
    "mj-random/y.json": json.dumps({"name": "Potions", "flags": {"name": "No"}, "results": [{"text": "a"}]}, indent=2),
    "mj-random/z.json": json.dumps({"name": "Actor"}),
    "mj-random/pack.db": "".join(
        json.dumps({"name": name, "results": [{"text": "a"}]}) + "\n" for name in ("Ka", "Ki")
    ),
    ".config/meneuse/random/own.txt": "a",
    "far away/gems.txt": "a",
}
RANDOM_LINES = [
    "mj draw mete|o-du-jour",
    "mj tirer ro|ad",
    "mj draw ow|n",
    "mj draw pot|ions",
    "mj draw ge|",
    "mj draw --from 'far away' ge|ms",
    "mj draw --from=far\\ away/gems.txt ge|ms",
    "mj draw --from 'far away' ro|",
    "mj draw road --uni|que",
    "mj draw meteo du j|our",
]


@pytest.mark.parametrize("line", RANDOM_LINES)
def test_tab_completes_random_tables(line):
    write(FILES)
    check(line)


def test_tab_offers_every_random_table_and_nothing_else():
    write(FILES)
    names = offered("mj draw ")
    assert all(re.fullmatch(r"[\w-]+", name) for name in names)
    drawn = [mj(["draw", name, "--json"]).json["result"]["table"] for name in names]
    assert sorted(drawn) == sorted(mj("draw --json").json["value"])
    assert len(drawn) == 10


# What Tab never does

READING_LINES = ["attack ", "attack g1 vasana --with ", "scene add ", "scene hurt ", "draw ", "condition -a ", "rule "]


def test_tab_writes_nothing_and_waits_for_no_lock(home, table):
    def files():
        return {path: (path.stat().st_mtime_ns, path.stat().st_size) for path in home.rglob("*")}

    write(FILES)
    with FileLock("mj-scene.toml.lock"):
        before = files()
        assert "Vasana" in offered("mj attack ")
        for line in READING_LINES:
            asked(f"mj {line}")
        assert files() == before


@pytest.mark.parametrize("make", [lambda path: path.write_bytes(b"\xff\0[[ ="), Path.mkdir, os.mkfifo])
def test_a_file_that_cannot_be_read_shows_no_error(make):
    for path in map(
        Path, ["mj-scene.toml", "mj-sheets/a.toml", "mj-random/a.md", "mj-tables/pathfinder/condition.toml"]
    ):
        path.parent.mkdir(parents=True, exist_ok=True)
        make(path)
    for line in READING_LINES:
        asked(f"mj {line}")
    check("mj attack vas|", "mj fall -a --ju|mp", "mj scene hu|rt", "mj fall --tables nowhere --ju|mp")


def test_tab_leaves_standard_input_alone_and_imports_no_command_to_list_them():
    done = shell("echo 7 | { mj __complete 'mj fall - --ju'; PYTHONVERBOSE=1 mj __complete 'mj pf ' >/dev/null; cat; }")
    assert re.fullmatch(r"\+mp\t.*\n7\n", done.out)
    assert "import 'meneuse.cli.completion.commands'" in done.err
    assert "meneuse.cli.games.pathfinder.attack" not in done.err


def test_the_line_that_scripts_call_is_no_command():
    assert "__complete" not in mj("--help").out + mj("schema").out
    assert mj("batch -", stdin="__complete 'mj fa'").json["error"]["code"] == "unknown-command"


@pytest.mark.parametrize("name", ["bash", "zsh", "fish", "powershell"])
def test_the_command_prints_one_script_for_both_languages(name):
    assert mj(f"completion {name} --lang fr").out == value(f"completion {name}")


def test_an_unknown_shell_is_refused():
    assert "Choose bash, zsh, fish or powershell" in refusal("completion tcsh")
