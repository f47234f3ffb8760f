import os
import tomllib
from pathlib import Path

import pytest

from meneuse.cli.run.house_rules import table_type
from meneuse.cli.tools.lookup.entries import articles
from meneuse.rules import dice, runequest
from meneuse.tables import BUILTIN
from meneuse.tables.house import HouseRules
from meneuse.tables.ids import OWNERS, table_ids
from support import answer, mj, refusal, result, said, value

D8 = 'die = "1d8"\n'


def write(path, content):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_bytes(content if isinstance(content, bytes) else content.encode())


def test_one_key_changes_rolls_odds_and_lookups_and_says_so():
    write("mj-tables/runequest/fall.toml", D8)
    rolled = answer("fall 7 -d 1,8,8,8")
    assert (rolled["value"], rolled["house_rules"]) == (24, ["runequest/fall"])
    assert answer("fall 2 --odds")["odds"]["value"]["mean"] == 4.5
    assert result("rule chute")["tables"]["runequest/fall"]["die"] == "1d8"
    assert "House rules: runequest/fall" in said("fall 7")
    assert tomllib.loads(mj("table show fall").out)["step_metres"] == 3
    assert answer("poison 12 --con 14")["house_rules"] == answer("rule noyade")["house_rules"] == []


def test_the_first_folder_that_has_the_table_wins(monkeypatch):
    for folder, sides in (("asked", 2), ("named", 3), ("mj-tables", 4), (".config/meneuse/tables", 5)):
        write(f"{folder}/runequest/fall.toml", f'die = "1d{sides}"')
    write(".config/meneuse/tables/runequest/poison.toml", "resisted_divisor = 3")
    monkeypatch.setenv("MJ_TABLES", "named")
    assert result("--tables asked fall 2")["dice"] == "1d2"
    assert result("fall 2")["dice"] == "1d3"
    assert value("poison 12 --con 14 -d 1") == 4
    monkeypatch.delenv("MJ_TABLES")
    assert result("fall 2")["dice"] == "1d4"
    os.remove("mj-tables/runequest/fall.toml")
    assert result("fall 2")["dice"] == "1d5"


def test_a_file_can_add_a_weapon_or_a_condition():
    write("mj-tables/homebrew/weapons.toml", '[weapons.scythe]\ndamage = "1d9"\nfr = "faux"')
    write("mj-tables/pathfinder/condition.toml", '[conditions.drunk]\nnames = ["drunk", "ivre"]\nmodifiers.attack = -3')
    assert value("dmg-die faux +1") == "2d6"
    assert result("pf attack 5 --ac 10 --while ivre,shaken")["bonus"] == 0
    assert (value("rule ivre"), value("rule faux")) == ("pathfinder/drunk", "homebrew/scythe")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_by_notepad_reads_the_same(encoding):
    write(
        "mj-tables/homebrew/weapons.toml",
        '# côté\r\n[weapons.x]\r\ndamage = "1D4"\r\nfr = "épieu"\r\n'.encode(encoding),
    )
    assert value("dmg-die épieu") == "1d4"


@pytest.mark.parametrize(
    ("name", "content", "told"),
    [
        ("runequest/fall.toml", 'dei = "1d8"', ["dei", "Did you mean die?"]),
        ("runequest/fall.toml", 'die = "d"', ["die: “d”"]),
        ("runequest/fall.toml", "die = 1d8", ["line 1"]),
        ("runequest/location.toml", "faces.head = [20, 20]", ["faces.head", "gap at 19"]),
        ("runequest/location.toml", "faces.head = [18, 20]", ["overlap at 18"]),
        ("runequest/fal.toml", D8, ["runequest/fall.toml"]),
        ("runequest/fall.toml.txt", D8, ["Did you mean runequest/fall.toml?"]),
        ("runquest/fall.toml", D8, ["Did you mean runequest/fall.toml?"]),
        ("fall.toml", D8, ["Did you mean runequest/fall.toml?"]),
    ],
)
def test_a_fault_names_its_file_and_stops_only_what_uses_the_table(name, content, told):
    write(f"mj-tables/{name}", content)
    for line in ("fall 7", "table check"):
        message = refusal(line, status=4)
        assert [part for part in [name, *told] if part not in message] == []
    assert value("poison 12 --con 14 -d 61") == 12
    assert value("rule noyade") == "runequest/drown"


def test_a_faulty_list_of_conditions_stops_only_its_own_lookups():
    write("mj-tables/pathfinder/condition.toml", "[conditions.prone]\nspeed = true")
    assert value("rule chute") == "runequest/fall"
    assert "conditions.prone.speed" in refusal("rule prone", status=4)


def test_a_check_tells_every_fault_even_in_hidden_or_unknown_files():
    write("mine/runequest/fall.toml", D8)
    write("mj-tables/runequest/fall.toml", "oops = 1")
    write("mj-tables/zzz.toml", "")
    message = refusal("table check --tables mine", status=4)
    assert "oops" in message
    assert "zzz.toml" in message


def test_a_folder_that_was_named_must_exist():
    assert "nowhere" in refusal("fall 7 --tables nowhere", status=4)


def test_every_table_exports_as_a_sound_house_rule_and_nothing_is_overwritten():
    for table in table_ids():
        assert value(f"table export {table}") == f"mj-tables/{table}.toml"
    assert len(value("table check")) == len(value("table")) == len(table_ids())
    write("mj-tables/runequest/fall.toml", D8)
    assert "exists" in refusal("table export runequest/fall", status=4)
    assert Path("mj-tables/runequest/fall.toml").read_text() == D8


def test_ids_are_kebab_case_and_cover_the_tables_that_commands_name():
    assert [table for table in table_ids() if "_" in table or table != table_type(table).ID] == []
    assert {part.table for article in articles(BUILTIN) for part in article.parts} <= set(table_ids())


def test_the_library_takes_house_rules_too():
    write("ours/runequest/fall.toml", D8)
    assert runequest.fall(dice.Given([1, 8]), 2, tables=HouseRules("ours")).damage == 8


@pytest.mark.parametrize("name", ["loot.toml", "names.toml", "runequest/potions.toml", "wall.toml", "pnj/chase.toml"])
def test_an_unrelated_file_stops_nothing(name):
    write(f"mj-tables/{name}", 'elves = ["Aël", "Lía"]')
    for line in ("scene new", "scene add Ana --hp 3", "rq poison 12 --con 14", "rq fall 7", "rq chase 60 60"):
        assert answer(line)["house_rules"] == []
    assert f"{name} is no table" in said("table check")


@pytest.mark.parametrize("name", ["fal.toml", "flal.toml", "homebrew/fall.toml", "RuneQuest/Fall.TOML"])
def test_a_misnamed_file_that_has_a_tables_keys_is_told(name):
    write(f"mj-tables/{name}", D8)
    assert "Did you mean runequest/fall.toml?" in refusal("fall 7", status=4)


def test_a_short_name_keeps_its_game_when_another_has_that_table_too():
    assert {"pathfinder/fall", "runequest/fall"} <= set(value("table"))
    assert result("table show fall")["id"] == "runequest/fall"
    write("mj-tables/pathfinder/fall.toml", D8)
    assert answer("fall 7")["house_rules"] == []
    write("mj-tables/fall.toml", D8)
    assert "Did you mean runequest/fall.toml?" in refusal("fall 7", status=4)


def test_each_short_name_that_works_is_given_to_its_game():
    short_names = {table.partition("/")[2] for table in table_ids()}
    assert short_names - set(OWNERS) == {
        "abilities",
        "attack",
        "creature-types",
        "disarm",
        "fighter",
        "spells",
        "tactics",
        "two-weapons",
    }
    assert set(OWNERS.values()) <= set(table_ids())
