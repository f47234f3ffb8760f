"""A result or a refusal, for scripts."""

import re
from collections.abc import Iterable
from fractions import Fraction
from typing import Any

import msgspec

from meneuse.cli.declare.call import Answer, Call
from meneuse.cli.errors import Refusal
from meneuse.cli.terminal import Terminal
from meneuse.rules import dice
from meneuse.rules.dice import Expression
from meneuse.rules.dice.breakdown import dropped

SCHEMA = 1

Document = dict[str, Any]


class Roll(msgspec.Struct, gc=False, rename={"purpose": "for"}):
    """One group as it fell. `faces` is empty when only its total was given.

    `dropped` has the places of the faces that did not count, from 0.
    """

    purpose: str
    dice: str
    faces: tuple[int, ...]
    total: int
    dropped: list[int]


def rolls_of(record: Iterable[object]) -> list[Roll]:
    return [
        Roll(one.purpose, str(one.dice), one.faces, one.total, dropped(one)) for one in record if type(one) is dice.Roll
    ]


def _plain_value(value: object) -> object:
    if isinstance(value, Fraction):
        return int(value) if value.denominator == 1 else float(value)
    if isinstance(value, Expression):
        return str(value)
    raise NotImplementedError(type(value))


_ENCODER = msgspec.json.Encoder(enc_hook=_plain_value)


def builtins(value: object) -> Any:
    return msgspec.to_builtins(value, enc_hook=_plain_value)


def heading(call: Call) -> Document:
    node, known = call.node, call.filled | call.given
    arguments = {own.key: known[own.name] for own in node.command.parameters if own.name in known}
    return {
        "schema": SCHEMA,
        "command": node.name,
        "system": node.system,
        "input": arguments | call.names,
        "house_rules": sorted(call.tables.used),
        **({"warnings": call.warnings} if call.warnings else {}),
    }


def rolled_seed(answer: Answer[Any]) -> int | None:
    return answer.seed if any(type(entry) is dice.Roll for entry in answer.record) else None


def of_result(call: Call, answer: Answer[Any]) -> Document:
    document = heading(call)
    # A seed that was asked for is echoed, even if the rule had nothing to roll.
    document["seed"] = answer.seed if call.shared.seed is not None else rolled_seed(answer)
    document["rolls"] = rolls_of(answer.record)
    document["value"] = answer.result.value
    document["result"] = answer.result
    if answer.followed:
        document["saves"] = answer.followed.changed
    if answer.applied:
        document["applied"] = answer.applied.changed
    return document


def of_refusal(refusal: Refusal) -> Document:
    message = " ".join([refusal.message, *refusal.advice])
    return {"schema": SCHEMA, "error": {"code": refusal.code, "message": message, **refusal.details}}


def encode(document: object) -> bytes:
    """One line of UTF-8, in which no character is one that a terminal would obey."""
    try:
        data = _ENCODER.encode_lines([document])  # with its line end, which adding later would copy it all
    except UnicodeEncodeError:
        import json

        # Bytes on the command line that are not text.
        text = json.dumps(builtins(document), ensure_ascii=False, separators=(",", ":"))
        data = f"{text}\n".encode("utf-8", "replace")
    if not data.isascii() or b"\x7f" in data:
        data = re.sub("[\x7f-\x9f\u2028\u2029]", lambda found: f"\\u{ord(found[0]):04x}", data.decode()).encode()
    return data


def bare(value: object) -> str:
    """The value alone, as `jq -r` prints it, with a line for each item of a list."""
    if type(value) is int:
        return f"{value}\n"
    plain = builtins(value)
    items = plain if isinstance(plain, list | tuple) else [plain]
    lines = (line for item in items for line in (item.splitlines() if isinstance(item, str) else [_json(item)]))
    return "".join(f"{Terminal().plain(line)}\n" for line in lines)


def _json(value: object) -> str:
    return encode(value).decode().rstrip()
