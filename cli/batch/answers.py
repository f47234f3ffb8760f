"""Answer each line of a batch. Lines may come from a chat, so what they may do is limited."""

from collections.abc import Iterable, Sequence
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from meneuse.cli import language
from meneuse.cli.app import as_refusal
from meneuse.cli.batch.lines import MAX_LINE_BYTES, read_order, words_of_line, words_of_order
from meneuse.cli.command import Job
from meneuse.cli.errors import BAD_INPUT, Refusal
from meneuse.cli.language import _
from meneuse.cli.output import envelope
from meneuse.cli.output.terminal import Terminal
from meneuse.cli.reading.line import STANDARD_INPUT, Line
from meneuse.cli.reading.parameters import Parameter
from meneuse.cli.reading.shared import SHARED, Shared, language_asked, option_value
from meneuse.cli.request import Request, Route, prepare, route
from meneuse.cli.settle import settle
from meneuse.cli.tree import Node
from meneuse.rules.limits import MAX_SEED

_REFUSED = ("times", "quiet", "ask")
_SHARED = {option.name: option for option in SHARED}


class Batch(Struct, frozen=True):
    """`shared` are the batch's own options, whose paths hold for every line."""

    shared: Shared
    seed: int | None
    text: bool
    allow_files: bool

    def run(self, lines: Iterable[str | None], terminal: Terminal) -> int:
        seeds = None if self.seed is None else Random(self.seed).random
        status, usual_language = 0, language.current()
        for number, line in enumerate(lines, 1):
            if line is not None and (not line or line[0] == "#"):
                continue
            seed = int(seeds() * (MAX_SEED + 1)) if seeds else None
            document = self._document(line, number, seed)
            language.use(usual_language)
            status = BAD_INPUT if "error" in document else status
            terminal.write_bytes(envelope.encode(document))
        return status

    def _document(self, line: str | None, number: int, seed: int | None) -> envelope.Document:
        document: envelope.Document = {"schema": envelope.SCHEMA, "id": None, "line": number}
        node = None
        try:
            if line is None:
                limit = MAX_LINE_BYTES // 1024
                raise Refusal("line-too-long", _("A line is limited to {limit} KB.", limit=limit))
            if line[0] == "{":
                order = read_order(line)
                document["id"] = order.id
                words = words_of_order(order)
            else:
                words = words_of_line(line)
            language.use(language_asked(words) or language.current())
            found = route(words)
            node = found.node
            return document | self._answer(self._request(found, seed), seed)
        except Exception as error:
            refusal = as_refusal(error, node)
            text = {"text": Terminal().plain(refusal.message)} if self.text else {}
            return document | envelope.of_refusal(refusal) | text

    def _request(self, found: Route, seed: int | None) -> Request:
        if found.wants_help:
            raise Refusal("usage", _("A batch gives no help: each line is a whole command."))
        if Job in found.node.command.outcomes:
            raise self._not_here(f"mj {found.node.name}")
        # Found before the line is split, since splitting it may read the tables.
        if option_value(found.words, "--tables") is not None:
            self._need_files()
        return prepare(found, self._check, replace(self.shared, seed=seed))

    def _check(self, node: Node, line: Line, parameters: Sequence[Parameter]) -> None:
        for name in _REFUSED:
            if name in line.shared:
                raise self._not_here(_SHARED[name].label)
        given = [(_SHARED[name], words) for name, words in line.shared.items()]
        given += [(parameter, line.own[parameter.name]) for parameter in parameters if parameter.name in line.own]
        for parameter, words in given:
            if parameter.kind and STANDARD_INPUT in words and parameter.kind.piped(words):
                raise self._not_here(f"“{STANDARD_INPUT}”")
            if parameter.kind and parameter.kind.path:
                self._need_files()
        if node.command.writes or "apply" in line.shared:
            self._need_files()

    def _answer(self, request: Request, seed: int | None) -> envelope.Document:
        if request.shared.odds:
            from meneuse.cli.output.odds import odds_document, odds_page, weigh

            fields = weigh(request)
            document, page = odds_document(request, fields), odds_page(request, fields) if self.text else None
        else:
            from meneuse.cli.output.view import result_page

            settled = settle(request, seed)
            document, page = envelope.of_result(request, settled), result_page(request, settled) if self.text else None
        if page:
            document["text"] = Terminal().render(page.lines(Terminal())).rstrip("\n")
        return document

    def _need_files(self) -> None:
        if not self.allow_files:
            raise Refusal(
                "not-allowed", _("This line would write a file or name a path, which needs mj batch --allow-files.")
            )

    @staticmethod
    def _not_here(what: str) -> Refusal:
        return Refusal("usage", _("{what} cannot be used in a batch.", what=what))
