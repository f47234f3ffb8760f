"""A house rule that loads, however odd, gives an answer or a refusal."""

from functools import cache, reduce
from pathlib import Path

import pytest
import tomli_w

from command_tree import DISTINCT_RULES
from meneuse.cli.run.routing import route
from meneuse.cli.session import Session
from meneuse.cli.surroundings import Surroundings
from meneuse.tables.house import HouseRules
from meneuse.tables.ids import table_ids
from strategies import tried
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
    examples = (words(example) for node in DISTINCT_RULES for example in node.command.examples)
    lines = [[word for word in example if word != "--odds"] for example in examples]
    calls = (Session(Surroundings()).answer([*line, "--tables", "empty"], 1).call for line in lines)
    return [(line, {shape.ID for shape in call.tables._loaded}) for line, call in zip(lines, calls, strict=True)]


@pytest.mark.parametrize("table", table_ids())
def test_no_value_gives_a_traceback(table):
    Path("empty").mkdir()
    path = Path(f"mj-tables/{table}.toml")
    path.parent.mkdir(parents=True)
    lines = [*(line for line, read in tables_read() if table in read), ["table", "show", table]]

    keys = list(leaves(HouseRules().data(table)))

    def draw(pick):
        nested, usual = pick.choice(keys)
        # Where a key takes only a few names, the value of another key is the only odd one that loads.
        another = pick.choice([other for _, other in keys if type(other) is type(usual)])
        odd = pick.choice([*ODD[type(usual)], another])
        text = tomli_w.dumps(reduce(lambda inner, key: {key: inner}, reversed(nested), odd))
        return [text, *map(tuple, pick.sample(lines, min(3, len(lines))))]

    def loads(case):
        text, *chosen = case
        path.write_text(text)
        for line in chosen:
            done = mj(seeded(list(line)))
            assert (bool(done.out), bool(done.err)) == (done.status == 0, done.status > 1)
            if done.status == 4:
                assert path.name in done.err
                return False
        return True

    assert any(tried(loads, draw, 25, table))
