import json
import subprocess
import sys
from itertools import count

import pytest

from meneuse.cli.run import odds as comparing
from support import answer, mj, play, refusal, result, said, take_sheets


def documents(line, **options):
    done = mj(f"{line} --odds --json", **options)
    assert (done.status, done.err) == (0, "")
    return [json.loads(row) for row in done.out.splitlines()]


@pytest.mark.parametrize(
    ("line", "typed", "values"),
    [
        ("pf attack 5 --damage 1d8 --ac={}", "15..17", "15 16 17"),
        ("pf attack {} --ac 15", "-2..1", "-2 -1 0 1"),
        ("pf attack 5 --ac 15 --damage {}", "1d8-1..1", "1d8-1 1d8+0 1d8+1"),
        ("check {}", "20..70:20%", "20 40 60"),
        ("check 60 +5 {}", "-10..10:10", "-10 +0 +10"),
        ("check 60 -d 50 --vs {}", "40..40", "40"),
        ("fall {}", "0,5..1.5:0.5", "0.5 1 1.5"),
        ("fall {}", "10..30:10 ft", "10ft 20ft 30ft"),
        ("pf fall {}", "19ft..20ft", "19ft 20ft"),
        ("disease --con 12 --after {}", "1..2w", "1w 2w"),
        ("roll 1d20 --dc {}", "10..20:5", "10 15 20"),
        ("roll 2d6 --vs {}", "6..7", "6 7"),
        ("roll 1d20 + {} --dc 15", "1..2", "1 2"),
    ],
)
def test_each_value_gets_the_odds_that_it_would_alone(line, typed, values):
    assert documents(line.format(typed)) == [answer(f"{line.format(value)} --odds") for value in values.split()]


@pytest.mark.parametrize("game", ["pathfinder", "dnd35", "runequest", "homebrew", "indecises"])
def test_an_attack_is_compared_from_sheets_and_in_a_scene(game):
    take_sheets(game)
    for setting in (["sheet"], [f"scene new --game {game}", "scene add Ana,Ogre"]):
        play(*setting)
        assert documents("attack ana ogre +0..+1") == [answer(f"attack ana ogre +{n} --odds") for n in (0, 1)]
        assert "+1" in said("attack ana ogre +0..+1 --odds", "fr")


def test_the_scene_fills_in_the_rest():
    play("scene new", "scene add Ana --hp 12 --con 14")
    assert [one["input"] for one in documents("rq poison 10..11 --who ana")] == [
        {"potency": potency, "con": 14, "who": "Ana"} for potency in (10, 11)
    ]


@pytest.mark.parametrize(
    ("line", "game"),
    [("rq fall 3..6", "runequest"), ("fall 10ft..20ft:10", "pathfinder"), ("chase 2..3 1", "pathfinder")],
)
def test_a_range_does_not_change_the_game(line, game, monkeypatch):
    monkeypatch.setenv("MJ_GAME", "pathfinder")
    assert {one["system"] for one in documents(line)} == {game}


def test_standard_input_serves_every_value():
    assert [one["input"]["expression"] for one in documents("roll - --dc 1..2", stdin="1d4")] == ["1d4", "1d4"]


@pytest.mark.parametrize(
    ("line", "table"),
    [
        (
            "pf attack 5 --ac 15..25:10 --damage 1d8+3",
            "--ac miss hit critical hit mean damage 15 45.00% 52.25% 2.75% 4.33 25 95.00% 4.75% 0.25% 0.39",
        ),
        ("fall 3..6:3", "HEIGHT mean median min max 3 3.50 3 1 6 6 7.00 7 2 12 --json, or one value alone, also"),
        ("roll 6d6 --dc 35..36", "max success 35 21.00 21 6 36 0.02% 36 21.00 21 6 36 <0.01%"),
        ("roll 1d6e --dc 6..6", "--dc mean median success 6 4.20 3 16.67% The endless tail is cut"),
    ],
)
def test_people_get_a_row_for_each_value(line, table):
    assert table in said(f"{line} --odds")


def test_a_wide_table_wraps_its_headings_to_fit():
    assert "60 1,00 % 2,00 % 12,00 % 45,00 % 36,00 % 4,00 %" in said(
        "rq attack 59..60 --melee 4 --damage 3 --odds", "fr"
    )


def test_quiet_lines_begin_with_the_number():
    assert mj("roll 1d2 --vs +1..+2 --odds -q").out == "1\twin\t1/2\n1\ttie\t1/2\n2\ttie\t1/2\n2\tloss\t1/2\n"


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("pf attack 5 --ac 15..25", "--ac: a range needs --odds, to compare"),
        ("rq enc 1..5", "--odds, which this command does not have"),
        ("pf attack 1..5 --ac 15..25 --odds", "one range: keep 1..5 or 15..25"),
        ("check 80..20 --odds", "from its lower end: 20..80"),
        ("check 20..80:0 --odds", "step of a range must be above 0"),
        ("check 0..1000 --odds", "limited to 1,000 values, and this one has 1,001"),
        ("check 1..99999999999 --odds", "has 99,999,999,999"),
        ("check 20.. --odds", "“20..” is not a range"),
        ("check 1,000..1,002 --odds", "is not a range"),
        ("check 1..2:0.5 --odds", "“1.5” is not a whole number"),
        ("fall 3ft..9m --odds", "mixes units"),
        ("pf attack 5 --ac 15 --threat 19..21 --odds", "--threat: 21 is out of range"),
        ("check 150 --vs 60 --share 50..51 --odds", "--share 51: --share must be from 0"),
    ],
)
def test_a_bad_range_is_refused_before_anything_is_printed(line, message):
    assert message in refusal(line)


def test_a_thousand_values_pass():
    assert len(documents("roll 1d2 --dc 1..1000")) == 1000


def test_a_range_is_refused_as_soon_as_its_pace_would_pass_the_limit(monkeypatch):
    seconds = count()
    monkeypatch.setattr(comparing, "process_time", lambda: next(seconds))
    assert "these 100 values would pass the limit of about 10 seconds" in refusal("check 1..100 --odds")
    assert next(seconds) == 4
    assert len(documents("check 1..5")) == 5


def test_a_batch_refuses_a_range_and_goes_on():
    first, second = map(json.loads, mj("batch", stdin="check 20..40 --odds\nroll 1d6 -d 2").out.splitlines())
    assert (first["error"]["message"][:34], second["value"]) == ("A range cannot be used in a batch:", 2)


@pytest.mark.parametrize("label", ["to..be", "rooms-1..5", "[rooms 1..5 only]"])
def test_a_label_with_dots_is_text(label):
    assert result(f"roll 1d6 {label} -d 2")["label"] == label


def test_a_name_or_a_path_with_dots_is_text():
    play("scene new --scene 1..2", "scene add a1..5 --hp 9 --con 14 --scene 1..2")
    assert answer("rq poison 9 --who a1..5 --scene 1..2 --odds")["input"]["who"] == "a1..5"


def test_other_lines_do_not_import_ranges():
    script = "import sys; from meneuse.cli.app import run_process as run; run(sys.argv[1:]); print(*sys.modules)"
    for skill, wanted in (("20", False), ("20..21", True)):
        done = subprocess.run([sys.executable, "-c", script, "check", skill, "--odds"], capture_output=True, text=True)
        assert ("meneuse.cli.reading.ranges" in done.stdout.split()) == wanted
