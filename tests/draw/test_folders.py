"""Where tables are found, and what is remembered of them."""

import json
import os
import time
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from meneuse.rules.random_tables import library
from support import answer, mj, refusal, result, said, value


def test_tables_are_in_three_places_at_any_depth(put, monkeypatch):
    put("a/b/c/Here.txt", "1")
    put(".trash/Gone.txt", "2")
    put("Named.txt", "3", folder="far")
    put("Météo d'été.md.txt", "- 4", folder=".config/meneuse/random")
    os.symlink("..", "mj-random/a/loop")
    monkeypatch.setenv("MJ_RANDOM", "~/far")
    assert value("draw") == ["Named", "Here", "Météo d'été"]
    assert value("draw meteo d ete") == "4"
    assert value("draw --from far") == value("draw --from far/Named.txt") == ["Named"]
    assert "No random table" in refusal("draw here --from far")
    assert "no such file or folder" in refusal("draw here --from nowhere", 4)


def test_with_no_table_anywhere_it_says_where_to_put_them():
    assert "./mj-random" in said("draw")
    assert "./mj-random" in refusal("draw weather")


def test_a_name_is_never_guessed(put):
    put("loot.md", "# Level 1-2\n- a\n# Level 12\n- b\n# Armor type\n- c\n")
    assert [value("draw level 1-2"), value("draw level 12"), value("draw armortype")] == ["a", "b", "c"]
    assert "Did you mean Armor type?" in refusal("draw armour typ")
    assert "Did you mean Armor type?" in refusal("draw armor")


def test_a_name_that_fits_several_lists_them_with_a_line_that_chooses(put):
    put("a b.md", "# Gem\n- ruby\n")
    put("more/gem.txt", "opal")
    message = refusal("draw gem")
    assert "Gem (mj-random/a b.md) or gem (mj-random/more/gem.txt)" in message
    assert value(message.partition("mj ")[2]) == "ruby"
    assert value("draw gem.txt") == "opal"


def test_a_file_reached_in_two_ways_is_one(put, monkeypatch):
    put("gem.txt", "opal")
    monkeypatch.setenv("MJ_RANDOM", os.path.abspath("mj-random"))
    assert value("draw gem") == "opal"
    assert value("draw") == ["gem"]


def test_a_path_is_a_table_whose_links_reach_the_folders(put):
    put("gem.txt", "opal")
    put("loot", "[[Gem]]", folder=".")
    put("two.md", "# A\n- a\n# B\n- b\n", folder=".")
    assert value("draw loot") == value("draw ./loot") == "opal"
    assert "A; B (two.md)" in refusal("draw two.md")
    assert "no such file" in refusal("draw none.csv", 4)


def test_a_bad_file_stops_no_other(put):
    put("gem.json", "{")
    put("hat.json", "{")
    put("gem.txt", "opal")
    os.mkfifo("mj-random/pipe.txt")
    os.symlink("nowhere", "mj-random/link.md")
    assert value("draw gem") == "opal"
    assert "not valid JSON" in refusal("draw hat", 4)
    assert answer("draw")["warnings"] == ["Some cannot be read: see mj draw --check."]
    assert [line.split(":")[0] for line in refusal("draw --check", 4).splitlines()] == [
        f"mj-random/{name}" for name in ("gem.json", "hat.json", "link.md", "pipe.txt")
    ]


def test_check_reports_gaps_overlaps_and_broken_links(put):
    put("t.md", "# T\n|d10|A|\n|-|-|\n|1-3|[[Gem]] [[Town]]|\n|3-4|[[Jewel]]|\n|7-9|[[1d6]] [[Jewel]]|\n")
    put("gem.txt", "opal")
    put("Town.md", "Only prose.")
    assert [(one["kind"], one["message"].split(": ")[2]) for one in result("draw --check")["findings"]] == [
        ("gap", "gap at 5–6, 10, which is rolled again."),
        ("overlap", "overlap at 3, where several rows come out."),
        ("broken-link", "broken link [[Jewel]]. No table has this name."),
    ]
    assert "2 tables aléatoires, avec 3 remarques" in said("draw --check", "fr")
    assert "1 random table, with no fault" in said("draw gem --check")


@pytest.mark.parametrize("line", ["--odds", "-d 3", "--count 2", "t --check --times 2", "t --odds --count 2"])
def test_options_that_mean_nothing_are_refused(put, line):
    put("t.txt", "a")
    assert line.split()[-1 if line == "--odds" else -2].replace("-d", "--dice") in refusal(f"draw {line}")


@pytest.fixture
def reads(monkeypatch):
    """The files that are read from now on."""
    read, found = library.read_tables, []
    monkeypatch.setattr(library, "read_tables", lambda path: found.append(Path(path).name) or read(path))
    return found


def settle():
    time.sleep(0.1)
    value("draw")


def test_a_folder_once_seen_is_not_read_again(put, reads):
    for name in "abc":
        put(f"{name}.md", f"# Table {name}\n- {name}\n")
    settle()
    reads.clear()
    assert (value("draw table b"), reads) == ("b", ["b.md"])


def test_an_edit_is_seen_even_with_the_same_size_and_date(put):
    path = put("a.md", "# Old\n- a\n")
    settle()
    before = os.stat(path)
    put("a.md", "# New\n- b\n")
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert (value("draw new"), value("draw")) == ("b", ["New"])
    os.unlink(path)
    assert value("draw") == []


def test_a_cache_that_is_spoilt_or_cannot_be_written_costs_nothing(put, monkeypatch):
    put("a.txt", "a")
    settle()
    (cache,) = Path(".cache/meneuse").iterdir()
    cache.write_bytes(cache.read_bytes()[:-3])
    assert value("draw a") == "a"
    monkeypatch.setenv("XDG_CACHE_HOME", str(cache.resolve()))
    assert value("draw a") == "a"


def test_a_batch_draws_by_name_and_needs_leave_for_a_path(put):
    put("a.md", "# Arms/Armor\n- axe\n")
    put("secret.txt", "hidden", folder=".")
    put("bare", "hidden", folder=".")
    lines = (
        "draw arms/armor\ndraw secret.txt\ndraw none.txt\ndraw secret --from .\ndraw secret.txt --check\ndraw bare\n"
    )

    def answers(options):
        documents = map(json.loads, mj(f"batch {options}", stdin=lines).out.splitlines())
        return [one["value"] if "value" in one else one["error"]["code"] for one in documents]

    assert answers("") == ["axe", *["not-allowed"] * 4, "unknown-table"]
    assert answers("--allow-files") == ["axe", "hidden", "bad-file", "hidden", [], "hidden"]


@pytest.mark.parametrize(
    "options", ["", "-q", "--json", "--odds", "--count 2", "--times 2", "--times 30", "--count 1 --times 30", "--ask"]
)
@pytest.mark.parametrize("text", ["label:[red]{x} $(touch ran)", "in-row"])
def test_a_table_s_text_stays_text(put, options, text):
    put("t.csv", f"d2;A;B\x1b[2J\n1-2;{text};\x1b]0;x\x07\x9b\n")
    done = mj(f"draw t {options} --lang fr", stdin="\n")
    assert text in done.out
    assert not set("\x1b\x07\x9b") & set(done.text)


PIECES = [
    *"\n\n\n|||;,\t\"-*_# :>", "\n\n", "|-|-|\n", "d6", "d%", "2d6", "d0", "1", "2-3", "00", "0", "4+", "9999999",
    "[[", "]]", "[[t]]", "Table: ", "Weight", "Min", "Max", "1. ", "a", "é", "<table>", "<tr>", "<td>", "\ue000",
    "---", "3x ", "50%", "(1-3)", "`dice: ", "`", "%%", "2dF", "Chance", "d6 A", "1 A ", "2 B ", "...", "Page 2",
]  # fmt: skip


@pytest.mark.parametrize("ending", ["md", "csv", "txt"])
@settings(max_examples=300)
@given(pieces=st.lists(st.sampled_from(PIECES), max_size=40))
def test_any_text_is_a_table_or_a_refusal(put, ending, pieces):
    put(f"t.{ending}", "".join(pieces))
    assert {mj(f"draw {line}").status for line in ("t", "t --odds", "--check")} <= {0, 2, 4}
