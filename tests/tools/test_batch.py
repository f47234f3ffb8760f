import json
import subprocess
from pathlib import Path

import pytest

from meneuse.cli.tools.batch_lines import read_lines, words_of_line
from support import MJ, mj, refusal, value


def batch(text, options="", status=0):
    done = mj(f"batch {options}", stdin=text)
    assert (done.status, done.err) == (status, "")
    return [json.loads(line) for line in done.out.splitlines()]


def test_each_line_gets_one_answer_in_order_with_its_id():
    lines = ["mj roll 1d6 -d 4", "", "  # note", '{"id": [1, "a"], "args": ["fall", 7, "-d", "12,2,5,6"]}']
    answers = batch("\n".join(lines))
    assert [(one["id"], one["line"], one["value"]) for one in answers] == [(None, 1, 4), ([1, "a"], 4, 13)]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("dmg-die hache d'armes # c'est lourd", ["dmg-die", "hache", "d'armes"]),
        ("roll 1d6 l'épée d'Ana", ["roll", "1d6", "l'épée", "d'Ana"]),
        ("dmg-die 'hache d'armes'", ["dmg-die", "hache d'armes"]),
        ("roll '1d20>=15' --dice=\"1 2\" d\\'or ''", ["roll", "1d20>=15", "--dice=1 2", "d'or", ""]),
        ("roll 1 $(touch x); `y` a#b >z", ["roll", "1", "$(touch", "x);", "`y`", "a#b", ">z"]),
    ],
)
def test_a_line_is_split_as_typed_and_never_expanded(line, words):
    assert words_of_line(line) == words


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("roll 1d0", "bad-sides"),
        ("{bad", "bad-line"),
        ('{"args": [["roll"]]}', "bad-line"),
        ('roll "1', "bad-line"),
        ("fall 7 -d 12", "more-dice"),
        pytest.param("roll " + "1" * 200_000, "line-too-long", id="long"),
        *((line, "usage") for line in ("roll 1 --times 2", "roll 1 -q", "-eq check 5", "roll 1d6 --ask", "roll -h")),
        *((line, "usage") for line in ("mj", "rq", "--version", "roll -", "fall 7 --jump=-", "roll 1d6 -d -", "batch")),
        *((line, "not-allowed") for line in ("table export fall", "--tables=x fall 7", "condition prone --tables x")),
    ],
)
def test_a_bad_line_gets_an_error_in_its_place_and_the_rest_go_on(line, code):
    bad, good = batch(f"{line}\nroll 2\n", status=2)
    assert (bad["error"]["code"], good["value"]) == (code, 2)
    assert list(Path().iterdir()) == []


def test_files_can_be_allowed_and_the_batchs_own_tables_always_serve():
    assert batch("table export fall --tables ours", "--allow-files")[0]["value"] == "ours/runequest/fall.toml"
    with_tables, without = batch("fall 7\nroll 1", "--tables ours")
    assert (with_tables["house_rules"], without["house_rules"]) == (["runequest/fall"], [])


def test_each_line_has_its_own_seed_and_the_batchs_seed_repeats_them_all():
    text = "roll 1d1000000\n" * 3 + "dmg-die dagger\nroll 1d1000000 --seed 1\n"
    *rolls, die, pinned = answers = batch(text, "--seed 3")
    assert answers == batch(text, "--seed 3")
    assert len({one["seed"] for one in rolls}) == 3
    assert rolls[2]["value"] == value(f"roll 1d1000000 --seed {rolls[2]['seed']}")
    assert (die["value"], pinned["value"]) == ("1d4", 134365)


def test_text_is_ready_to_post_in_each_lines_language():
    french, english, odds, bad = batch(
        "fall 2 -d 12,1\nfall 2 -d 12,1 --lang en\nfall 2 --odds\nfall x", "--text --lang fr", 2
    )
    assert french["text"].startswith("1 dégât : poitrine")
    assert english["text"] == mj("fall 2 -d 12,1").out.rstrip("\n")
    assert odds["text"].startswith("Moyenne 3,5")
    assert bad["text"] == bad["error"]["message"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("ending", ["\r\n", "\r"])
def test_a_file_reads_the_same_however_it_was_saved(encoding, ending):
    Path("lines").write_bytes(ending.join(["dmg-die épée longue", "", "roll 2"]).encode(encoding))
    assert [(one["line"], one["value"]) for one in batch("", "lines")] == [(1, "1d8"), (3, 2)]


def test_a_line_ending_split_between_two_reads_counts_once():
    chunks = iter([b"roll 1\r", b"\nroll", b" 2\n", b""])
    assert list(read_lines(lambda size: next(chunks))) == ["roll 1", "roll 2"]


def test_a_missing_file_is_a_file_error():
    assert "nowhere" in refusal("batch nowhere", status=4)


def test_it_answers_at_once_as_a_coprocess_and_sees_a_new_house_rule():
    with subprocess.Popen([MJ, "batch"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as process:
        for sides in (8, 10):
            Path("mj-tables/runequest").mkdir(parents=True, exist_ok=True)
            Path("mj-tables/runequest/fall.toml").write_text(f'die = "1d{sides}"')
            process.stdin.write(b"fall 2\n")
            assert json.loads(process.stdout.readline())["result"]["dice"] == f"1d{sides}"
    assert process.returncode == 0
