"""The JSON Schema of what commands print, from their result types."""

from collections.abc import Sequence
from fractions import Fraction
from types import UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

import msgspec

from meneuse.cli.command import Job
from meneuse.cli.output.envelope import SCHEMA
from meneuse.cli.output.odds import FieldOdds
from meneuse.cli.tree import Node
from meneuse.rules.dice import Expression, Roll

Schema = dict[str, Any]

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
    from meneuse.cli.tree import ROOT

    everything = not node.path or (not node.is_group and Job in node.command.outcomes)
    nodes = [inner for inner in (ROOT if everything else node).walk() if Job not in inner.command.outcomes]
    types = list(dict.fromkeys(shape for inner in nodes for shape in _types(inner)))
    schemas, definitions = msgspec.json.schema_components(types, schema_hook=_custom)
    known = dict(zip(types, schemas, strict=True))
    choices = [_envelope(inner, known) for inner in nodes] + [_ERROR] * everything
    body = choices[0] if len(choices) == 1 else {"title": f"mj {node.name}".strip(), "anyOf": choices}
    return {"$schema": _DRAFT, **body, "$defs": definitions}


def _custom(shape: type) -> Schema:
    if issubclass(shape, Expression):
        return {"type": "string"}
    if shape is Fraction:
        return {"type": "number"}
    raise NotImplementedError


def _results(node: Node) -> list[Any]:
    return list(dict.fromkeys(get_args(outcome)[0] for outcome in node.command.outcomes))


def _values(node: Node) -> list[Any]:
    """Unions are taken apart, since msgspec has no schema for one that holds a type of our own."""
    hints = [get_type_hints(result.value.fget)["return"] for result in _results(node)]
    parts = (get_args(hint) if get_origin(hint) in (Union, UnionType) else [hint] for hint in hints)
    return list(dict.fromkeys(part for group in parts for part in group))


def _types(node: Node) -> list[Any]:
    return [*_results(node), *_values(node), Roll, *([FieldOdds] if node.command.rolls else [])]


def _any_of(schemas: Sequence[Schema]) -> Schema:
    return schemas[0] if len(schemas) == 1 else {"anyOf": list(schemas)}


def _envelope(node: Node, known: dict[Any, Schema]) -> Schema:
    command = node.command
    heading = {
        "schema": {"const": SCHEMA},
        "command": {"const": node.name},
        "system": {"const": command.system},
        "input": {"type": "object"},
        "house_rules": {"type": "array", "items": {"type": "string"}},
    }
    settled = {
        "seed": {"type": ["integer", "null"]},
        "rolls": {"type": "array", "items": known[Roll]},
        "value": _any_of([known[value] for value in _values(node)]),
        "result": _any_of([known[result] for result in _results(node)]),
    }
    schema: Schema = {"title": f"mj {node.name}", "type": "object", "properties": heading | settled}
    if not command.rolls:
        return schema | {"required": [*heading, *settled]}
    fields = ["value", *command.odds]
    schema["properties"] |= {
        "repeat": {"type": "integer", "minimum": 1},
        "odds": {"type": "object", "properties": dict.fromkeys(fields, known[FieldOdds]), "required": fields},
    }
    return schema | {"required": list(heading), "oneOf": [{"required": list(settled)}, {"required": ["odds"]}]}
