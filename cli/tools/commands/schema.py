from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import Struct

from meneuse.cli.declare import N_, Command, Kind, Printout, Refusal, _, argument
from meneuse.cli.run.routing import route
from meneuse.cli.tools.schemas.envelopes import output_schema
from meneuse.tables import Tables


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
