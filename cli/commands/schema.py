from collections.abc import Sequence
from typing import Annotated, Any

import msgspec
from msgspec import Struct

from meneuse.cli.command import Printout
from meneuse.cli.kit import N_, Call, Command, Kind, Refusal, _, argument
from meneuse.cli.output.schemas import output_schema
from meneuse.cli.request import route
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
        found = route(text.split(), defaults=False)
        if found.words:
            raise Refusal("usage", _("“{word}” is one argument too many.", word=found.words[0]))
        return found.node.path


@Command(
    summary=N_("The JSON Schema of a command's output."),
    details=[N_("With no command, it covers them all, and errors too. It is printed bare, with or without --json.")],
    examples=["schema fall", "schema dnd trip"],
)
def run(
    call: Call,
    command: Annotated[
        Sequence[str], argument(N_("COMMAND"), _CommandName(), N_("A command or a group, like dnd trip."))
    ] = (),
) -> Printout[Described]:
    node = route(command, defaults=False).node
    schema = output_schema(node)
    text = msgspec.json.format(msgspec.json.encode(schema)).decode()
    return Printout(Described(node.name, schema), f"{text}\n", json=schema)
