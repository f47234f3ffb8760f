"""A house rule that loads, however odd, gives an answer or a refusal."""

from functools import cache, reduce
from pathlib import Path

import pytest
import tomli_w
from hypothesis import given, settings
from hypothesis import strategies as st

from command_tree import RULE_COMMANDS
from meneuse.cli.run.routing import route
from meneuse.cli.session import Session
from meneuse.cli.surroundings import Surroundings
from meneuse.tables.house import HouseRules
from meneuse.tables.ids import table_ids
from support import mj, words

ODD = {
    int: [0, 1, -1, 2, 100, 1_000_000, "1"],
    float: [0, 0.001, 1_000_000],
    bool: [True, False, 1],
    str: ["0", "-1d4", "1d6e", "1d1", "1d6/(1d2-1)", "{x}", ""],
    list: [[], [0], [1, 1], ["1d6"]],
}


def leaves(data, path=()):
    for key, value in data.items():
        yield from leaves(value, (*path, key)) if isinstance(value, dict) else [((*path, key), value)]


def seeded(line):
    return [*line, "--seed", "1"] if route(line)[0].command.rolls and "--seed" not in line else line


@cache
def tables_read():
    """By the line of each example."""
    examples = (words(example) for node in RULE_COMMANDS for example in node.command.examples)
    lines = [[word for word in example if word != "--odds"] for example in examples]
    calls = (Session(Surroundings()).answer([*line, "--tables", "empty"], 1).call for line in lines)
    return [(line, {shape.ID for shape in call.tables._loaded}) for line, call in zip(lines, calls, strict=True)]


@pytest.mark.parametrize("table", table_ids())
def test_no_value_gives_a_traceback(table):
    Path("empty").mkdir()
    path = Path(f"mj-tables/{table}.toml")
    path.parent.mkdir(parents=True)
    lines = [*(line for line, read in tables_read() if table in read), ["table", "show", table]]

    @settings(max_examples=25)
    @given(st.data())
    def change_one_key(data):
        keys, usual = data.draw(st.sampled_from(list(leaves(HouseRules().data(table)))))
        odd = data.draw(st.sampled_from(ODD[type(usual)]))
        path.write_text(tomli_w.dumps(reduce(lambda inner, key: {key: inner}, reversed(keys), odd)))
        for line in data.draw(st.lists(st.sampled_from(lines), min_size=1, max_size=4)):
            assert mj(seeded(line)).status in (0, 2, 3, 4)

    change_one_key()
