import json
import os
import pty
import subprocess
from collections import Counter
from fractions import Fraction
from math import sqrt

import msgspec
import pytest

from command_tree import DISTINCT_RULES, named
from meneuse.cli.output.chart import chance_text
from meneuse.cli.run.counts import Counts
from strategies import sound_line, tried
from support import MJ, answer, mj, refusal, said, words

ROLLING = [node for node in DISTINCT_RULES if node.command.rolls]


def chances(line, field="value"):
    return {row["value"]: Fraction(row["exact"]) for row in answer(f"{line} --odds")["odds"][field]["outcomes"]}


def assert_rolls_agree(line, odds, times):
    rolled = msgspec.json.Decoder().decode_lines(mj([*line, "--times", str(times), "--seed", "1", "--json"]).out)
    assert len(rolled) == times
    if rolled[0]["command"] == "rq fumble":  # its odds are those of the first row
        rolled = [{"value": row["value"][:1]} for row in rolled]
    for field, found in odds.items():
        counts = Counter(repr(row["value"] if field == "value" else row["result"][field]) for row in rolled)
        expected = {repr(row["value"]): row["p"] for row in found["outcomes"]}
        assert set(counts) <= set(expected)
        assert sum(expected.values()) + found["omitted"] == pytest.approx(1)
        assert found["omitted"] < 1e-8
        gap = 0
        for value, p in expected.items():
            gap += counts[value] / times - p
            assert abs(gap) < 2.6 / sqrt(times)  # Kolmogorov's bound, passed by chance once in 400,000


@named(ROLLING)
def test_seeded_rolls_agree_with_the_odds_of_each_example(node):
    compared = 0
    for example in map(words, node.command.examples):
        line = [word for word in example if word != "--odds"]
        if "-d" not in line and (done := mj([*line, "--odds", "--json"])).status == 0:
            assert_rolls_agree(line, done.json["odds"], 3000)
            compared += 1
    assert compared


@named(ROLLING)
def test_seeded_rolls_agree_with_the_odds_of_any_line(node, short_odds):
    def is_weighed(line):
        done = mj([*line, "--odds", "--json"])
        assert done.status in (0, 2)
        if done.status == 0:
            assert_rolls_agree(line, done.json["odds"], 300)
            assert "%" in said([*line, "--odds"], "fr")
        return done.status == 0

    assert any(tried(is_weighed, lambda pick: sound_line(node, pick, extreme=False), 12, node.name))


def test_the_envelope_of_odds():
    assert answer("fall 1 --odds") == {
        "schema": 1,
        "command": "fall",
        "system": "runequest",
        "input": {"height": 1},
        "house_rules": [],
        "odds": {
            "value": {"outcomes": [{"value": 0, "p": 1, "exact": "1"}], "mean": 0, "omitted": 0},
            "location": {"outcomes": [{"value": None, "p": 1, "exact": "1"}], "mean": None, "omitted": 0},
        },
    }


def test_an_endless_chase_is_solved():
    assert chances("chase 60 60") == {"caught": Fraction(29894049, 51001838), "escaped": Fraction(21107789, 51001838)}
    limited = chances("chase 60 60 --rounds 300")
    assert float(limited["escaped"]) == pytest.approx(21107789 / 51001838)


def test_faces_given_carry_into_a_loop():
    assert chances("chase 60 60 -d 50,70") == chances("chase 60 60 --range two-lengths")
    assert chances("poison 10 --con 10 --doses 3 -d 99") == {20: 0.25, 25: 0.5, 30: 0.25}
    assert chances("drown --con 12 -d 1", "failed_round")[3] == Fraction(2, 5)


def test_misassigned_faces_are_refused_with_odds_too():
    assert "left over" in refusal("check 60 -d 1,2 --odds")
    assert "whole" in refusal("roll 4d6kh3 -d 1,2 --odds", status=3)


@pytest.mark.parametrize("text", ["60d6", "40d10+9d7w", "3d46", "25d2*3"])
def test_fractions_are_in_lowest_terms(text):
    for row in answer(f"roll {text} --odds")["odds"]["value"]["outcomes"]:
        assert (row["exact"], row["p"]) == (str(Fraction(row["exact"])), float(Fraction(row["exact"])))


def test_fractions_may_pass_pythons_limit_on_digits():
    rare, _ = answer("roll 5000d10kh1ge10 --odds")["odds"]["value"]["outcomes"]
    assert rare["exact"].endswith("/1" + "0" * 5000)


@pytest.mark.parametrize(
    "line", ["roll 100000d1000", "roll 20000d6", "roll 1d100000*1d100000", "roll (1d99999)d6", "fall 100000"]
)
def test_odds_past_the_limit_are_refused(line):
    assert "--times" in refusal(f"{line} --odds")


def test_a_chart_is_short_and_never_says_zero():
    text = mj("roll 100d6 --odds").out
    assert len(text.splitlines()) < 40
    assert text.startswith("Mean 350, median 350, from 100 to 600")
    assert " 0.00%" not in text
    assert "1 in 46,656" in said("roll 6d6 --odds")
    assert "####" in mj("roll 3d6 --odds --lang fr", encoding="ascii").out
    assert said("roll 1d20+5 --dc 15 --odds").startswith("Chance of success: 55.00%")


@pytest.mark.parametrize(
    ("weight", "whole", "text"),
    [(1, 8, "12.50%"), (1, 1001, "1 in 1,001"), (99999, 100000, ">99.99%"), (1, 6**1000, "1 in 1.4×10^778")],
)
def test_chances_as_people_read_them(weight, whole, text):
    assert chance_text(weight, whole) == text


@pytest.mark.parametrize("line", ["roll 4d6kh3+1", "roll 2d6e", "roll 9d20 --dc 3", "fall 7 --jump 50"])
def test_repetitions_share_one_stream_whatever_the_output(line):
    rows = [json.loads(row) for row in mj(f"{line} --times 4000 --seed 4 --json").out.splitlines()]
    assert [row["repeat"] for row in rows] == list(range(1, 4001))
    assert mj(f"{line} --times 4000 --seed 4 -q").out.split() == [str(row["value"]) for row in rows]
    assert rows[0]["value"] == answer(f"{line} --seed 4")["value"]
    assert f"to {max(row['value'] for row in rows)}" in said(f"{line} --times 4000 --seed 4")


def test_a_few_repetitions_are_listed():
    assert said("roll 2d6 --times 2 -d 1,2,6,6") == "2 rolls roll 1. 3 1 + 2 2. 12 6 + 6"
    assert mj("check 60 --times 2 -d 99,1 -e").status == 1
    assert mj("check 60 --times 2 -d 20,1 -e").status == 0


def test_counts_of_too_many_values_keep_their_true_mean_and_ends():
    counts = Counts()
    counts.add(range(3, 200_004))
    summary = counts.summary()
    assert (summary.mean, summary.least, summary.greatest) == (100_003, 3, 200_003)
    assert len(counts.distribution()) < 50_000


def test_a_long_job_shows_its_progress_on_a_terminal():
    ours, theirs = pty.openpty()
    line = [MJ, "roll", "3d6", "--times", "100000000"]
    with subprocess.Popen(line, stdout=subprocess.DEVNULL, stderr=theirs, env={**os.environ, "TERM": "xterm"}) as job:
        os.close(theirs)
        shown = b""
        while b"%" not in shown:
            shown += os.read(ours, 4096)
        job.send_signal(2)
    os.close(ours)
    assert job.returncode == 130
