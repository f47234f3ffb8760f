import json
from functools import cache

import pytest
from jsonschema import Draft202012Validator

from command_tree import COMMANDS, DISTINCT_RULES, named
from strategies import sound_line, tried
from support import answer, mj, prepare_examples, words


@cache
def validator(name):
    schema = json.loads(mj(f"schema {name}").out)
    assert mj(f"schema {name} --json").json == schema
    return Draft202012Validator(schema)


@named(COMMANDS)
def test_real_output_fits_the_schema(node):
    for example in node.command.examples:
        prepare_examples(node)
        line = [word for word in words(example) if word != "--odds"]
        # `schema` prints itself bare, and has its envelope only in a batch.
        done = mj("batch", stdin=example) if node.name == "schema" else mj([*line, "--json"], stdin="roll 1d6\nnope")
        assert done.out, done.err
        for row in done.out.splitlines():
            validator(node.name).validate(json.loads(row))


@named(DISTINCT_RULES)
def test_the_output_of_any_line_fits_the_schema(node, short_odds):
    def draw(pick):
        mode = pick.choice(["--seed=1", "--times=2", "--odds"])
        return [*sound_line(node, pick, extreme=False), *[mode] * node.command.rolls, "--json"]

    def rows_checked(line):
        done = mj(line)
        assert done.status in (0, 2)
        rows = done.out.splitlines() if len(done.out) < 100_000 else []
        for row in rows:
            validator(node.name).validate(json.loads(row))
        return len(rows)

    assert any(tried(rows_checked, draw, 15, node.name))


def test_the_schema_of_everything_is_sound_and_covers_errors():
    Draft202012Validator.check_schema(validator("").schema)
    validator("").validate(json.loads(mj("roll 1d0 --json").err))


@pytest.mark.parametrize("change", [{"value": "13"}, {"command": "poison"}, {"result": {"damage": 13}}, {"odds": {}}])
def test_a_schema_refuses_what_its_command_never_prints(change):
    assert not validator("fall").is_valid(answer("fall 7") | change)
