from collections.abc import Sequence
from typing import Annotated, Any

import msgspec
from msgspec import Struct

from meneuse.cli.command import Printout
from meneuse.cli.kit import N_, Call, Command, Kind, Refusal, _, argument
from meneuse.cli.output.schemas import output_schema
from meneuse.cli.reading.kinds import Offer
from meneuse.cli.request import route
from meneuse.cli.tree import ROOT, children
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

    def offers(self, tables: Tables) -> Sequence[Offer]:
        nodes = [inner for node in children(ROOT) for inner in (node, *children(node))]
        return list(
            {node.entry.name: Offer(node.entry.name, None, _(node.summary)) for node in reversed(nodes)}.values()
        )[::-1]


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
