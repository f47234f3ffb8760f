"""The JSON Schema of what commands print, from their result types."""

from typing import get_type_hints

from meneuse.cli.declare import Job
from meneuse.cli.declare.tree import Node
from meneuse.cli.output.envelope import SCHEMA, Roll
from meneuse.cli.output.odds import FieldOdds
from meneuse.cli.run.root import ROOT
from meneuse.cli.scene.files import Changed
from meneuse.cli.tools.schemas.types import Definitions, Schema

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
