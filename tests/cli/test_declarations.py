"""A command's functions are called by the names of their parameters, which no type checker follows."""

from collections.abc import Sequence
from types import NoneType, UnionType
from typing import Annotated, Union, get_args, get_origin, get_type_hints

import pytest

from command_tree import BY_GAME, COMMANDS, RULE_COMMANDS, named
from meneuse.cli.declare import Call, Command, needs, option
from meneuse.cli.declare.command import signature
from meneuse.cli.reading.shared import Shared
from meneuse.cli.run.routing import route
from meneuse.cli.surroundings import Surroundings
from meneuse.rules import RuleError, dice, runequest
from meneuse.rules.dice import Expression
from meneuse.rules.ranges import range_of
from meneuse.tables import BUILTIN
from support import refusal


def members(annotation):
    if get_origin(annotation) is Annotated:
        return members(get_args(annotation)[0])
    if get_origin(annotation) in (Union, UnionType):
        return {member for inner in get_args(annotation) for member in members(inner)}
    return {annotation}


@named([*RULE_COMMANDS, *BY_GAME])
def test_each_function_asks_for_what_the_line_has(node):
    command = node.command
    known = {"call", "tables", *command.by_name, *command.defaults}
    known |= {"attacker", "defender", "actor", "targets", "teams", "battle", "account"} if node in BY_GAME else set()
    leading = {command.rule: command.takes_dice, command.show: 2, command.aftermath: 1, command.total_of: 0}
    leading |= dict.fromkeys([*command.checks, *(own.through for own in command.parameters)], 0)
    for function in filter(None, leading):
        assert set(list(signature(function))[leading[function] :]) <= known, function


@named(RULE_COMMANDS)
def test_a_view_takes_the_same_types_as_its_rule(node):
    rule, view = (get_type_hints(function) for function in (node.command.rule, node.command.show))
    for name in rule.keys() & list(signature(node.command.show))[2:]:
        ours, theirs = members(view[name]), members(rule[name])
        # A rule also takes the text of dice, which the line has read already.
        theirs = {Sequence[Expression] if one == Sequence[Expression | str] else one for one in theirs}
        theirs -= {str} if Expression in theirs else set()
        assert (NoneType in ours) == (NoneType in theirs), name
        assert {get_args(one) or one for one in ours} == {get_args(one) or one for one in theirs}, name


@named(COMMANDS)
def test_a_parameter_is_filled_only_with_one_that_exists(node):
    assert {own.only_with for own in node.command.parameters} <= {"", *node.command.by_name}


def test_a_mistyped_name_is_never_ignored():
    with pytest.raises(KeyError, match="dexx"):
        Command(runequest.knockback, parameters=[option("--dexx", "")])
    call = Call(route(["poison"])[0], [], Shared(), BUILTIN, Surroundings())
    with pytest.raises(KeyError, match="partiall"):
        needs("antidote", "partiall")(call)


def test_the_rule_and_its_command_refuse_the_same_range():
    assert range_of(signature(runequest.poison)["doses"].annotation) == (1, 10_000)
    assert "from 1 to 10,000" in refusal("poison 12 --con 14 --doses 10001")
    for arguments, options, name in (((0, 14), {}, "potency"), ((12,), {"con": 14, "doses": 10_001}, "doses")):
        with pytest.raises(RuleError) as caught:
            runequest.poison(dice.Seeded(1), *arguments, **options)
        assert (caught.value.code, caught.value.details["name"]) == ("out-of-range", name)
