"""`mj schema`: the JSON Schema of each command's output, from its result types."""

import re
from collections.abc import Sequence
from fractions import Fraction
from inspect import cleandoc
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

import msgspec
from msgspec import Struct, structs

from meneuse.cli.declare import N_, Command, Job, Kind, Printout, Refusal, _, argument
from meneuse.cli.declare.tree import Node
from meneuse.cli.games import GAMES
from meneuse.cli.games.owed_view import Made
from meneuse.cli.output.envelope import SCHEMA, Roll
from meneuse.cli.output.odds import FieldOdds
from meneuse.cli.run.root import ROOT
from meneuse.cli.run.routing import route
from meneuse.cli.scene.saving import Changed
from meneuse.cli.sheets.views import views_of
from meneuse.rules.dice import Expression
from meneuse.rules.fight.game import Details
from meneuse.tables import Tables

Schema = dict[str, Any]

_SCALARS = {NoneType: "null", bool: "boolean", int: "integer", float: "number", Fraction: "number", str: "string"}


class Definitions:
    """Each struct is defined once in `by_name`, and referred to."""

    def __init__(self) -> None:
        self.by_name: dict[str, Schema] = {}

    def schema(self, shape: Any) -> Schema:
        origin, arguments = get_origin(shape), get_args(shape)
        if shape is Any:
            return {}
        if shape is Details:
            return self.any_of(get_type_hints(views_of(game).details)["return"] for game in GAMES)
        if shape in _SCALARS:
            return {"type": _SCALARS[shape]}
        if origin is Annotated:
            return self.schema(arguments[0])
        if origin is Literal:
            return {"enum": list(arguments)}
        if origin in (Union, UnionType):
            return self.any_of(arguments)
        if origin is dict:
            return {"type": "object", "additionalProperties": self.schema(arguments[1])}
        if origin in (list, tuple):
            return {"type": "array", "items": self.any_of([item for item in arguments if item is not ...])}
        return {"type": "string"} if issubclass(shape, Expression) else self._reference(shape)

    def any_of(self, shapes: Any) -> Schema:
        schemas = [self.schema(shape) for shape in dict.fromkeys(shapes)]
        return schemas[0] if len(schemas) == 1 else {"anyOf": schemas}

    def _reference(self, shape: type[Struct]) -> Schema:
        name = f"{_family(shape.__module__)}.{shape.__name__}".replace("sheets.Summary", "sheets.Sheet")
        if name not in self.by_name:
            self.by_name[name] = {}  # it may hold others of its own type
            properties = {field.encode_name: self.schema(field.type) for field in structs.fields(shape)}
            described = {"description": cleandoc(shape.__doc__)} if shape.__doc__ else {}
            always = not shape.__struct_config__.omit_defaults
            required = [field.encode_name for field in structs.fields(shape) if always or field.required]
            self.by_name[name] = {**described, "type": "object", "properties": properties, "required": required}
        return {"$ref": f"#/$defs/{name}"}


def _family(module: str) -> str:
    """Scripts may generate classes from these names, so a command's own types go by the command, not by its folder."""
    inner = module.split(".", 2)[2].removeprefix("tools.").replace("scene.commands", "commands.scene")
    inner = inner.replace("output.envelope", "dice.base").replace("scene.summary", "scene.sheets")
    return re.sub(r"^games\.\w+\.views", "commands", inner)


_DRAFT = "https://json-schema.org/draft/2020-12/schema"
_ERROR: Schema = {
    "title": "error",
    "type": "object",
    "properties": {
        "schema": {"const": SCHEMA},
        "error": {
            "type": "object",
            "properties": {"code": {"type": "string"}, "message": {"type": "string"}},
            "required": ["code", "message"],
        },
    },
    "required": ["schema", "error"],
}


def output_schema(node: Node) -> Schema:
    """A group's covers each of its commands. That of `mj` itself, or of a batch, also covers errors."""
    everything = not node.path or (not node.is_group and Job in node.command.results)
    named = (ROOT if everything else node).walk()
    nodes = [own for inner in named for own in (inner.variants or inner.by_system).values() or [inner]]
    nodes = [inner for inner in nodes if Job not in inner.command.results]
    nodes += [node.verb] if node.verb else []
    definitions = Definitions()
    choices = [_envelope(inner, definitions) for inner in nodes] + [_ERROR] * everything
    body = choices[0] if len(choices) == 1 else {"title": f"mj {node.name}".strip(), "anyOf": choices}
    return {"$schema": _DRAFT, **body, "$defs": definitions.by_name}


def _envelope(node: Node, definitions: Definitions) -> Schema:
    command = node.command
    results = command.results
    heading = {
        "schema": {"const": SCHEMA},
        "command": {"const": node.name},
        "system": {"const": node.system},
        "input": {"type": "object"},
        "house_rules": {"type": "array", "items": {"type": "string"}},
    }
    settled = {
        "seed": {"type": ["integer", "null"]},
        "rolls": {"type": "array", "items": definitions.schema(Roll)},
        "value": definitions.any_of(get_type_hints(result.value.fget)["return"] for result in results),
        "result": definitions.any_of(results),
    }
    schema: Schema = {"title": f"mj {node.name}", "type": "object", "properties": heading | settled}
    schema["properties"]["warnings"] = {"type": "array", "items": {"type": "string"}}
    if command.aftermath:
        schema["properties"]["applied"] = definitions.schema(Changed)
    if hasattr(command.results[0], "calls_for_saves"):
        schema["properties"]["saves"] = {"type": "array", "items": definitions.schema(Made)}
    if not command.rolls:
        return schema | {"required": [*heading, *settled]}
    if command.repeats:
        schema["properties"]["fight_seed"] = {"type": "integer"}
    fields = ["value", *command.odds]
    schema["properties"] |= {
        "repeat": {"type": "integer", "minimum": 1},
        "odds": {
            "type": "object",
            "properties": dict.fromkeys(fields, definitions.schema(FieldOdds)),
            "required": fields,
        },
    }
    return schema | {"required": list(heading), "oneOf": [{"required": list(settled)}, {"required": ["odds"]}]}


class Described(Struct, frozen=True):
    command: str
    schema: dict[str, Any]

    @property
    def value(self) -> dict[str, Any]:
        return self.schema


class _CommandName(Kind):
    several = True

    def read(self, text: str, tables: Tables) -> tuple[str, ...]:
        node, left = route(text.split())
        if left:
            raise Refusal("usage", _("“{word}” is one argument too many.", word=left[0]))
        return node.path


def _schema(command: Sequence[str] = ()) -> Printout[Described]:
    node, _left = route(command)
    schema = output_schema(node)
    text = msgspec.json.format(msgspec.json.encode(schema)).decode()
    return Printout(Described(node.name, schema), text=f"{text}\n", json=schema)


COMMAND = Command(
    _schema,
    summary=N_("The JSON Schema of a command's output."),
    details=[N_("With no command, it covers them all, and errors too. It is printed bare, with or without --json.")],
    examples=["schema fall", "schema dnd trip"],
    parameters=[argument(N_("COMMAND"), N_("A command or a group, like dnd trip."), _CommandName())],
)
