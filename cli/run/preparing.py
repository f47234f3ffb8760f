"""From a routed line to a call that is ready to run."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from meneuse.cli.declare.call import Call
from meneuse.cli.declare.tree import Node
from meneuse.cli.errors import Refusal
from meneuse.cli.language import _
from meneuse.cli.reading.line import Line, naming, split_line
from meneuse.cli.reading.shared import Shared, option_value, read_shared
from meneuse.cli.run.bridge import read_own
from meneuse.cli.run.choosing import choose, tell_other_scene
from meneuse.cli.run.house_rules import tables_in_force
from meneuse.cli.run.routing import Route

if TYPE_CHECKING:
    from meneuse.cli.reading.ranges import Range

Check = Callable[[Node, Line], None]


def read_call(found: Route, check: Check | None = None, usual: Shared | None = None) -> "tuple[Call, Range | None]":
    """Where the line has a range, the call has its first value.

    A batch has each line pass its `check`, which refuses ranges, and lends it its `usual` paths and seed.
    """
    usual = usual or Shared()
    folder = option_value(found.words, "--tables") or usual.tables
    tables = tables_in_force(folder)
    call, stage = Call(found.node, found.words, usual, tables), None
    if found.node.variants:
        from meneuse.cli.run.staging import Stage

        stage = Stage(call)
    elif found.node.by_system:
        choose(call)
    node, command = call.node, call.node.command
    if command.own_tables:
        tables = call.tables = command.own_tables(tables)
    with _offering_other_games(call):
        line = stage.split() if stage else split_line(found.words, command.parameters, node.shared_options, tables)
    if check:
        check(node, line)
    shared = read_shared(line.shared, tables)
    shared = replace(shared, tables=folder, scene=shared.scene or usual.scene)
    if command.takes_dice and command.writes and shared.seed is None:
        shared = replace(shared, seed=usual.seed)

    call.shared = shared
    compared = None
    if line.may_have_range:
        from meneuse.cli.reading.ranges import take_range

        if (compared := take_range(line, command.parameters)) and not shared.odds:
            raise naming(compared.parameter, _needs_odds(node))
    if stage:
        stage.fill(line)
    elif shared.who is not None or shared.on is not None or shared.apply:
        from meneuse.cli.run.filling import fill

        fill(call, line)
    with _offering_other_games(call):
        read_own(call, line)
    tell_other_scene(call, node.system)
    return call, compared


@contextmanager
def _offering_other_games(call: Call) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        if call.node.by_system or call.node.namesake:
            from meneuse.cli.run.other_games import add_both_lines

            add_both_lines(call, refusal)
        raise


def _needs_odds(node: Node) -> Refusal:
    if node.command.rolls:
        return Refusal("usage", _("a range needs --odds, to compare its values. For a roll, give one value."))
    return Refusal("usage", _("a range needs --odds, which this command does not have. Give one value."))


def complete(call: Call) -> Call:
    """Check the values that were read, and derive from them what the rule takes."""
    command = call.node.command
    for name, more in call.besides.items():
        known: Any = (call.filled | call.given).get(name, ())
        call.derived.setdefault(name, (*known, *more))
    with _offering_other_games(call):
        for own_check in command.checks:
            call.bind(own_check)()
    call.derived |= {
        own.to or own.name: call.bind(own.through)()
        for own in command.parameters
        if own.through and call.knows(own.name)
    }
    return call
