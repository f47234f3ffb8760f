"""Say where a file is wrong. msgspec's own messages are English only, and leave out the keys of mappings."""

from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec import inspect

from meneuse.tables.errors import DataError
from meneuse.tables.values import convert_custom


def locate(data: Any, shape: Any) -> DataError:
    """The deepest fault in data that msgspec has refused."""
    return next(_faults(data, inspect.type_info(shape), ""), DataError("wrong-type", expected="table"))


def _join(parent: str, key: str) -> str:
    return f"{parent}.{key}" if parent and key else parent or key


def _faults(data: Any, shape: inspect.Type, key: str) -> Iterator[DataError]:
    match shape:
        case inspect.Metadata():
            yield from _faults(data, shape.type, key)
        case inspect.UnionType():
            options = [option for option in shape.types if not isinstance(option, inspect.NoneType)]
            faults = [next(_faults(data, option, key), None) for option in options]
            if all(faults):
                yield max(filter(None, faults), key=lambda fault: len(fault.key))
        case inspect.StructType() if isinstance(data, dict):
            yield from _struct_faults(data, shape, key)
        case inspect.DictType() if isinstance(data, dict):
            for name, value in data.items():
                if isinstance(shape.key_type, inspect.LiteralType) and name not in shape.key_type.values:
                    yield DataError("unknown-key", _join(key, name), found=name, known=shape.key_type.values)
                yield from _faults(value, shape.value_type, _join(key, name))
        case inspect.TupleType() if isinstance(data, list) and len(data) == len(shape.item_types):
            for number, (item, item_type) in enumerate(zip(data, shape.item_types, strict=True), 1):
                yield from _faults(item, item_type, f"{key}[{number}]")
        case inspect.CollectionType() if isinstance(data, list):
            if len(data) < (shape.min_length or 0):
                yield DataError("wrong-type", key, expected="filled-list")
            for number, item in enumerate(data, 1):
                yield from _faults(item, shape.item_type, f"{key}[{number}]")
        case inspect.CustomType():
            try:
                convert_custom(shape.cls, data)
            except DataError as error:
                error.key = key
                yield error
        case _:
            yield from _value_faults(data, shape, key)


def _struct_faults(data: dict[str, Any], shape: inspect.StructType, key: str) -> Iterator[DataError]:
    fields = {field.encode_name: field for field in shape.fields}
    for name, value in data.items():
        if name in fields:
            yield from _faults(value, fields[name].type, _join(key, name))
        elif shape.forbid_unknown_fields:
            yield DataError("unknown-key", _join(key, name), found=name, known=list(fields))
    for name, field in fields.items():
        if field.required and name not in data:
            yield DataError("missing-key", _join(key, name))
    try:
        msgspec.convert(data, shape.cls, dec_hook=convert_custom)
    except msgspec.ValidationError as error:
        # Its fields are sound, so the fault comes from the type's own `__post_init__`.
        fault = error.__cause__ if isinstance(error.__cause__, DataError) else DataError("inconsistent")
        fault.key = _join(key, fault.key)
        yield fault


def _value_faults(data: Any, shape: inspect.Type, key: str) -> Iterator[DataError]:
    match shape:
        case inspect.LiteralType():
            if data not in shape.values:
                yield DataError("unknown-value", key, found=str(data), known=list(map(str, shape.values)))
        case inspect.IntType():
            if type(data) is not int:
                yield DataError("wrong-type", key, expected="integer")
            elif (shape.ge is not None and data < shape.ge) or (shape.le is not None and data > shape.le):
                yield DataError("out-of-range", key, least=shape.ge, most=shape.le)
        case inspect.StrType():
            if not isinstance(data, str) or len(data) < (shape.min_length or 0):
                yield DataError("wrong-type", key, expected="text")
        case inspect.BoolType():
            if not isinstance(data, bool):
                yield DataError("wrong-type", key, expected="boolean")
        case inspect.TupleType():
            yield DataError("wrong-length", key, length=len(shape.item_types))
        case inspect.CollectionType():
            yield DataError("wrong-type", key, expected="list")
        case inspect.StructType() | inspect.DictType():
            yield DataError("wrong-type", key, expected="table")
