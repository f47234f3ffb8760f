"""The JSON Schema of a type, as we encode it.

msgspec's own generator refuses a Fraction or dice in a union or as a default, and would call a field with a default
optional, even where we always write it.
"""

import re
from fractions import Fraction
from inspect import cleandoc
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from msgspec import Struct, structs

from meneuse.rules.dice import Expression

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
        name = f"{_family(shape.__module__)}.{shape.__name__}".replace("sheets.Standing", "sheets.Sheet")
        if name not in self.by_name:
            properties = {field.encode_name: self.schema(field.type) for field in structs.fields(shape)}
            described = {"description": cleandoc(shape.__doc__)} if shape.__doc__ else {}
            always = not shape.__struct_config__.omit_defaults
            required = [field.encode_name for field in structs.fields(shape) if always or field.required]
            self.by_name[name] = {**described, "type": "object", "properties": properties, "required": required}
        return {"$ref": f"#/$defs/{name}"}


def _family(module: str) -> str:
    """Scripts may generate classes from these names, so a command's own types go by the command, not by its folder."""
    inner = module.split(".", 2)[2].removeprefix("tools.").replace("scene.commands", "commands.scene")
    inner = inner.replace("output.envelope", "dice.base").replace("scene.standing", "scene.sheets")
    return re.sub(r"^games\.\w+\.views", "commands", inner)
