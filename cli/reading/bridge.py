"""Where our lines meet Typer. Its Click is private, and only this module imports it."""

from collections.abc import Sequence
from functools import cache
from typing import Any, cast

from msgspec.structs import replace
from typer._click import Context
from typer._click.types import ParamType
from typer.core import TyperCommand
from typer.main import get_command_from_info
from typer.models import CommandInfo

from meneuse.cli.command import Call
from meneuse.cli.reading.line import Line, missing, read_parameter
from meneuse.cli.reading.parameters import Parameter
from meneuse.cli.reading.shared import Shared
from meneuse.cli.tree import Node
from meneuse.tables import Tables


class KindType(ParamType):
    """Has each parameter read by its own kind."""

    name = "value"

    def convert(self, value: Any, param: Any, ctx: Context | None) -> Any:
        call = cast(Call, ctx)
        return read_parameter(call.parameters[param.name], value, call.tables)


class LineCommand(TyperCommand):
    """Takes a line that is already split: Click's own parser misreads `-1d4+3` and names of several words."""

    node: Node
    by_name: dict[str, Parameter]
    parameters: tuple[Parameter, ...]

    def call(self, words: Sequence[str], line: Line, shared: Shared, tables: Tables) -> tuple[dict[str, object], Any]:
        """The arguments that the line gave, and what the command's function returns."""
        call = Call(self)
        call.shared, call.tables, call.parameters, call.given = shared, tables, self.by_name, line.own
        call.node, call.words, call.filled = self.node, words, line.filled
        given = {}
        for param, parameter in zip(self.params, self.parameters, strict=True):
            if parameter.name in line.own:
                value = param.type_cast_value(call, line.own[parameter.name] if parameter.kind else True)
                call.params[parameter.name] = given[parameter.key] = value
            elif parameter.name in line.filled:
                call.params[parameter.name] = given[parameter.key] = line.filled[parameter.name]
            elif parameter.required:
                raise missing(parameter)
            else:
                call.params[parameter.name] = param.default
        if line.surplus:
            raise line.surplus
        return given, self.invoke(call)


@cache
def typer_command(node: Node) -> LineCommand:
    function = node.command.function
    info = CommandInfo(node.name, cls=LineCommand, callback=function, add_help_option=False)
    command = cast(LineCommand, get_command_from_info(info, pretty_exceptions_short=False, rich_markup_mode=None))
    command.parameters = tuple(
        replace(
            function.__annotations__[param.name or ""].__metadata__[0].parameter,
            name=param.name,
            required=param.required,
        )
        for param in command.params
    )
    command.node = node
    command.by_name = {parameter.name: parameter for parameter in command.parameters}
    return command
