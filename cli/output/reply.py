"""What a line comes to, as JSON, as its bare value, or as a page for people."""

from typing import TYPE_CHECKING, Any

from msgspec import Struct

from meneuse.cli.declare.call import Answer, Call, Job, Printout
from meneuse.cli.errors import Refusal
from meneuse.cli.output import envelope
from meneuse.cli.output.page import Page
from meneuse.cli.terminal import Terminal

if TYPE_CHECKING:
    from meneuse.cli.output.odds import Fields


class Reply(Struct, frozen=True):
    """It has the rule's `answer`, or its `odds`, or a `job` that is still to be run and writes its own output."""

    call: Call
    answer: Answer[Any] | None = None
    odds: "Fields" = {}
    job: Job | None = None

    def document(self) -> envelope.Document:
        if self.answer:
            return envelope.of_result(self.call, self.answer)
        from meneuse.cli.output.odds import odds_document

        return odds_document(self.call, self.odds)

    def bare(self) -> str:
        if self.answer:
            return envelope.bare(self.answer.result.value)
        from meneuse.cli.output.odds import bare_odds

        return bare_odds(self.odds)

    def page(self) -> Page:
        if self.answer:
            from meneuse.cli.output.view import result_page

            return result_page(self.call, self.answer)
        from meneuse.cli.output.odds import odds_page

        return odds_page(self.call, self.odds)

    def write(self, terminal: Terminal) -> None:
        shared, answer = self.call.shared, self.answer
        if isinstance(answer, Printout) and not (shared.json and answer.json is None):
            terminal.write_bytes(envelope.encode(answer.json) if shared.json else terminal.file_text(answer.text))
        elif shared.json:
            terminal.write_bytes(envelope.encode(self.document()))
        elif shared.quiet:
            terminal.write(self.bare())
        else:
            from meneuse.cli.output.layout import show

            show(self.page(), terminal)


def write_refusal(refusal: Refusal, terminal: Terminal, as_json: bool = False) -> None:
    if as_json:
        terminal.write_bytes(envelope.encode(envelope.of_refusal(refusal)))
    else:
        from meneuse.cli.output.layout import refusal_text

        terminal.write(refusal_text(refusal, terminal))
