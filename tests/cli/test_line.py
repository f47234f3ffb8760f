import pytest

from meneuse.cli.version import __version__
from support import answer, mj, refusal, result, said, value


@pytest.mark.parametrize(
    "line",
    [
        "fall 7 -d 12,2,5,6 --json",
        "--json fall -d 12,2,5,6 7",
        "-d 12,2,5,6 --lang fr --json fall 7",
        "fall --json --dice=12,2,5,6 -- 7",
        "chute 7 m --json -d 12,2,5,6",
    ],
)
def test_options_go_anywhere(line):
    assert mj(line).json["value"] == 13


def test_a_negative_argument_needs_no_dashes():
    assert result("check 65 -20 +5 -d 51")["chance"] == 50
    assert [value(f"roll {text} -d 4") for text in ("-1d4+3", "-d4", "-(1d4)", "-max(1,1d4)")] == [-1, -4, -4, -4]


@pytest.mark.parametrize(
    ("text", "chance"),
    [
        ("65%", 65),
        ("65 %", 65),
        ("'65\u00a0%'", 65),
        ("14x5", 70),
        ("14 × 5", 70),
        ("12+13", 25),
        ("75/2", 38),
        ("(10+4)*5", 70),
        ("65 −20%", 45),
        ("65 + 20", 85),
    ],
)
def test_a_skill_may_be_arithmetic(text, chance):
    assert result(f"check {text} -d 50")["chance"] == chance


@pytest.mark.parametrize(
    ("text", "metres"), [("7", 7), ("7,5m", 7.5), ("7.5 m", 7.5), ("20ft", 6.096), ("1m50", 1.5), ("2x3m", 6)]
)
def test_a_height_may_carry_its_unit(text, metres):
    height = answer(f"fall {text} -d ...")["input"]["height"]
    assert (height, type(height)) == (metres, type(metres))


@pytest.mark.parametrize(
    ("text", "lost"), [("2h", 2), ("3d", 72), ("3j", 72), ("1w", 168), ("2 heures", 2), ("1h90min", 2), ("300r", 1)]
)
def test_durations(text, lost):
    assert result(f"disease --con 1 -d 50,50,50,1 --after {text}")["points_lost"] == lost


@pytest.mark.parametrize("name", ["out-of-range", "'Out of range'", "hors de portée", "HORS-DE-PORTEE", "horsdeportee"])
def test_a_name_is_read_in_either_language(name):
    assert answer(f"chase --range {name} 60 60 --rounds 1 -d 50,50")["input"]["range"] == "out-of-range"


@pytest.mark.parametrize(
    ("line", "parts"),
    [
        ("rol 1d6", ["rol", "roll"]),
        ("xyzzy", ["xyzzy", "Type mj"]),
        ("--sede 3 roll 1d6", ["--seed"]),
        ("roll 1d6 --sede 3", ["--sede", "--seed"]),
        ("roll 1d6 -x", ["-x"]),
        ("roll 1d6 --seed", ["--seed needs a value"]),
        ("roll 1d6 --seed -1", ["--seed", "9,007,199,254,740,991"]),
        ("roll 1d6 --lang de", ["--lang", "fr"]),
        ("roll 1d6 -q", ["--json and --quiet"]),
        ("roll", ["EXPRESSION is missing"]),
        ("poison 12", ["--con"]),
        ("poison 12 --con 14 --con 15", ["--con", "twice"]),
        ("poison 12 --con 14 --slow=no", ["--slow takes no value"]),
        ("roll 1d6 -q=1", ["-q takes no value"]),
        ("poison 12 --con 7,5", ["--con", "whole"]),
        ("poison 1,000 --con 7", ["POT", "comma"]),
        ("poison 12 --con 0", ["--con", "from 1"]),
        ("fall high", ["HEIGHT", "20ft"]),
        ("fall nan", ["HEIGHT"]),
        ("fall -3", ["HEIGHT", "from 0"]),
        ("fall 7 8", ["“8”", "HEIGHT"]),
        ("fall 7 -e", ["-e"]),
        ("check 60 20", ["+20"]),
        ("chase 60 60 --range en vu", ["--range", "en vu", "en vue"]),
        ("chase 60 60 --range zzz", ["side-by-side"]),
        ("disease --con 9 --after 3", ["--after", "3d"]),
    ],
)
def test_a_refusal_names_the_argument_and_what_would_work(line, parts):
    done = mj(f"--json {line}")
    assert (done.status, done.out) == (2, "")
    assert [part for part in parts if part not in done.err] == []


@pytest.mark.parametrize("piped", ["7", "7\n", "\ufeff7\r\n", '{"schema":1,"value":7}\n', "7,0 m"])
def test_a_dash_reads_standard_input(piped):
    assert value("fall - -d 12,2,5,6", stdin=piped) == 13


def test_a_dash_serves_options_and_expressions():
    assert value("poison 12 --con - -d 60", stdin="14") == 6
    assert value("roll - + 2 -d 5", stdin='{"value":"1d8"}') == 7


@pytest.mark.parametrize("piped", ["", "{oops", '{"value":null}', '{"error":{}}', b"\x81\x00\xff"])
def test_a_dash_with_no_value_is_refused(piped):
    assert "HEIGHT" in refusal("fall -", stdin=piped)


def test_short_flags_bundle():
    done = mj("check 60 -qe -d 61")
    assert (done.status, done.out) == (1, "failure\n")


def test_a_failed_roll_is_still_an_answer():
    assert [mj(f"check 60 {rest}").status for rest in ("-d 61", "-d 60 -e", "--vs 60 -d 50,50 -e")] == [0, 0, 1]


def test_mj_alone_lists_commands_by_game():
    text = mj("").out
    assert text.index("RuneQuest") < text.index("  fall") < text.index("Pathfinder") < text.index("  condition")


def test_version_and_help():
    assert mj("--version").out == f"mj {__version__}\n"
    assert said("help fall") == said("fall 7 -h") == said("--help fall")
    assert said("help fall").startswith("mj fall HEIGHT")
