"""No file of the user's is lost, hidden by another, or misread in silence."""

from pathlib import Path

import pytest

from support import answer, mj, result, said, write_sheets

OGRE = "Ogre CR 3\nCE Large humanoid\nInit {minus}1\nAC 16, touch 9, flat-footed 16\nhp {hp} (4d8+8)\n"


def write(path, text, encoding="utf-8"):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_bytes(text.encode(encoding))


def test_export_does_not_cancel_a_house_rule_of_another_folder(monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(Path("config").absolute()))
    write("config/meneuse/tables/runequest/fall.toml", 'die = "1d8"')
    assert mj("table export runequest/fall").status != 0
    assert result("rq fall 7")["dice"] == "3d8"


def test_two_differing_sheets_of_one_name_are_refused():
    for name, hp in (("bo", 70), ("bo - Copy", 20)):
        write_sheets(f'game = "pathfinder"\n[Bo]\nhp = {hp}\n', name)
    done = mj("sheet show bo")
    assert (done.status != 0, "bo.toml" in done.err, "Copy" in done.err) == (True, True, True)


def test_a_forced_import_replaces_a_sheet_and_keeps_the_old_one():
    assert mj("sheet import -", stdin=OGRE.format(minus="-", hp=26)).status == 0
    assert "--force" in mj("sheet import -", stdin=OGRE.format(minus="-", hp=35)).err
    assert mj("sheet import - --force", stdin=OGRE.format(minus="-", hp=35)).status == 0
    assert result("sheet show ogre")["hp"] == 35
    assert ["26" in copy.read_text() for copy in Path("mj-sheets").glob("*.bak")] == [True]


def test_a_soft_hyphen_before_a_number_is_a_minus():
    assert result("sheet import - --dry-run", stdin=OGRE.format(minus="\xad", hp=26))["sheets"][0]["init"] == -1


def test_setup_keeps_the_file_that_it_replaces(monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(Path("data").absolute()))
    write("data/bash-completion/completions/mj", "# mine")
    said("setup --shell bash")
    assert Path("data/bash-completion/completions/mj.bak").read_text() == "# mine"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("hp =\xa09", "no-break"),
        ("side = “foes”", "curly"),
        ("init = −1", "hyphen"),
        ("[Dark Troll]", '"Dark Troll"'),
        ("hp: 9", "colon"),
        ("hp = 2d8", "need quotes"),
        ("hp = 9\nhp = 8", "already"),
    ],
)
def test_bad_toml_is_refused_with_its_cause(line, cause):
    write_sheets(f'game = "pathfinder"\n[Bo]\n{line}\n')
    done = mj("sheet check")
    assert (done.status != 0, cause in done.out + done.err) == (True, True)


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman"])
def test_a_table_that_is_not_utf_8_says_so(encoding):
    write("route.txt", "un ours affamé\nune fée\n", encoding)
    assert "UTF-8" in answer("draw route.txt")["warnings"][0]


def test_a_first_row_that_may_be_a_header_is_not_dropped_in_silence():
    write("road.csv", "Goblin,hungry\nOrc,tired\nTroll,angry\n")
    done = mj("draw road.csv --odds")
    assert "Goblin" in done.out + done.err


def test_too_many_rows_are_refused():
    write("long.txt", "a\n" * 1_100_000)
    assert "rows" in mj("draw long.txt").err
