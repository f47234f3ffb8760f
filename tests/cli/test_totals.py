"""`--times` without the rule, against the same line with `--json`, which runs it."""

import json

import pytest

from meneuse.rules import RuleError, dice
from support import mj


@pytest.mark.parametrize(("test", "status"), [("1d100ge2", 1), ("1d100ge1", 0), ("2d6csge1", 0), ("1d100*2ge3", 1)])
@pytest.mark.parametrize("output", ["-q", ""])
def test_one_failure_among_many_sets_the_status(test, status, output):
    assert mj(f"roll {test} --times 6000 --seed 1 -e {output}").status == status


def test_negative_totals_are_written_one_to_a_line():
    line = "roll 1d6-2d1000000 --times 7000 --seed 1"
    assert mj(f"{line} -q").out == "".join(
        f"{json.loads(row)['value']}\n" for row in mj(f"{line} --json").out.splitlines()
    )


@pytest.mark.parametrize(
    ("text", "chunk"), [("(1d4!-1d60/60*9)d6", 1), ("199d6/(1d600-1)", 50), ("1d6/(1d9000-1)", 3334)]
)
def test_the_whole_chunks_before_an_error_are_written(text, chunk):
    source, before = dice.Seeded(5), []
    with pytest.raises(RuleError):
        before.extend(str(source.total(text, "")) for _ in range(100_000))
    done = mj(["roll", text, "--times", "100000", "--seed", "5", "-q"])
    assert len(before) > chunk
    assert (done.status, done.out.split()) == (2, before[: len(before) // chunk * chunk])
