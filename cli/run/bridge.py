"""Where our lines meet Typer. Its Click is private, and only this module imports it."""

from functools import cache
from typing import Any

from typer import Context
from typer._click.types import ParamType
from typer.core import TyperArgument, TyperCommand, TyperOption

from meneuse.cli.declare.call import Call
from meneuse.cli.declare.tree import Node
from meneuse.cli.reading.line import Line, missing, read_parameter
from meneuse.cli.reading.parameters import Parameter


class _KindType(ParamType):
    """Has a parameter read by its own kind."""

    name = "value"

    def __init__(self, parameter: Parameter) -> None:
        self._parameter = parameter

    def convert(self, value: Any, param: Any, ctx: Any) -> Any:
        return read_parameter(self._parameter, value, ctx.obj.tables) if self._parameter.kind else True


@cache
def _typer_command(node: Node) -> TyperCommand:
    params = [
        (TyperOption if own.flags else TyperArgument)(
            param_decls=[own.name, *own.flags], type=_KindType(own), required=own.required
        )
        for own in node.command.parameters
    ]
    return TyperCommand(node.name, params=list(params), add_help_option=False)


def read_own(call: Call, line: Line) -> None:
    """Of a line that is already split: Click's own parser misreads `-1d4+3` and names of several words."""
    command = _typer_command(call.node)
    context = Context(command, obj=call)
    for param, own in zip(command.params, call.node.command.parameters, strict=True):
        if own.name in line.own:
            call.given[own.name] = param.type_cast_value(context, line.own[own.name])
        elif param.required and own.name not in call.filled:
            raise missing(own)
    if line.surplus:
        raise line.surplus
