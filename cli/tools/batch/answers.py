"""Answer each line of a batch. Lines may come from a chat, so what they may do is limited."""

import os
from collections.abc import Iterable
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from meneuse.cli import language
from meneuse.cli.declare import Call, Job
from meneuse.cli.declare.tree import Node
from meneuse.cli.errors import BAD_INPUT, Refusal, needs_files
from meneuse.cli.language import _
from meneuse.cli.output import envelope
from meneuse.cli.output.terminal import Terminal
from meneuse.cli.reading.line import STANDARD_INPUT, Line
from meneuse.cli.reading.ranges import take_range
from meneuse.cli.reading.shared import SHARED, Shared, language_asked, option_value
from meneuse.cli.run.preparing import complete, read_call
from meneuse.cli.run.refusals import as_refusal
from meneuse.cli.run.routing import Route, route
from meneuse.cli.run.settle import settle
from meneuse.cli.run.unprinted import tell_saved
from meneuse.cli.tools.batch.lines import read_order, words_of_line, words_of_order
from meneuse.rules.limits import MAX_SEED

_REFUSED = ("times", "quiet", "ask")
_SHARED = {option.name: option for option in SHARED}


class Batch(Struct):
    """`shared` are the batch's own options, whose paths hold for every line."""

    shared: Shared
    seed: int | None
    text: bool
    allow_files: bool
    allow_scene: bool
    saved: bool = False

    def run(self, lines: Iterable[str | Refusal], terminal: Terminal) -> int:
        seeds = None if self.seed is None else Random(self.seed).random
        status, usual_language = 0, language.current()
        for number, line in enumerate(lines, 1):
            if isinstance(line, str) and (not line or line[0] == "#"):
                continue
            seed = int(seeds() * (MAX_SEED + 1)) if seeds else None
            document = self._document(line, number, seed)
            language.use(usual_language)
            status = BAD_INPUT if "error" in document else status
            try:
                terminal.write_bytes(self._encoded(document))
            except OSError as error:
                if not self.saved:
                    raise
                tell_saved(error)
        return status

    def _encoded(self, document: envelope.Document) -> bytes:
        """A path would tell strangers the name of the user's account."""
        home = os.path.expanduser("~").rstrip(os.sep)
        if self.allow_files or not home:
            return envelope.encode(document)
        whole, short = (envelope.encode(folder + os.sep).strip()[1:-1] for folder in (home, "~"))
        return envelope.encode(document).replace(whole, short)

    def _document(self, line: str | Refusal, number: int, seed: int | None) -> envelope.Document:
        document: envelope.Document = {"schema": envelope.SCHEMA, "id": None, "line": number}
        node = None
        try:
            if isinstance(line, Refusal):
                raise line
            if line[0] == "{":
                order = read_order(line)
                document["id"] = order.id
                words = words_of_order(order)
            else:
                words = words_of_line(line)
            language.use(language_asked(words) or language.current())
            found = route(words)
            node = found.node
            call = self._call(found, seed)
            node = call.node
            return document | self._answer(complete(call), found, seed)
        except Exception as error:
            refusal = as_refusal(error, node)
            text = {"text": Terminal().plain(refusal.message)} if self.text else {}
            return document | envelope.of_refusal(refusal) | text

    def _call(self, found: Route, seed: int | None) -> Call:
        if found.wants_help:
            raise Refusal("usage", _("A batch gives no help: each line is a whole command."))
        if Job in found.node.command.results:
            raise self._not_here(f"mj {found.node.name}")
        # Found before the line is split, since splitting it may read the tables.
        if any(
            option_value(found.words, flag) is not None
            for flag in ("--tables", *["--scene"] * bool(found.node.variants or found.node.by_system))
        ):
            self._need_files()
        call = read_call(found, self._check, replace(self.shared, seed=seed))[0]
        call.may_name_paths, call.may_read_notes = self.allow_files, self.allow_files or self.allow_scene
        return call

    def _check(self, node: Node, line: Line) -> None:
        for name in _REFUSED:
            if name in line.shared:
                raise self._not_here(_SHARED[name].label)
        if line.may_have_range and take_range(line, node.command.parameters):
            raise Refusal("usage", _("A range cannot be used in a batch: give each value a line of its own."))
        given = [(_SHARED[name], words) for name, words in line.shared.items()]
        given += [(node.command.by_name[name], words) for name, words in line.own.items()]
        for parameter, words in given:
            source = parameter.kind and parameter.kind.path == "file" and not parameter.flags
            if parameter.kind and STANDARD_INPUT in words and (source or parameter.kind.piped(words)):
                raise self._not_here(f"“{STANDARD_INPUT}”")
            if parameter.kind and parameter.kind.path:
                self._need_files()
        if "apply" in line.shared or (node.command.writes and node.command.uses_scene):
            self._need_scene()
        elif node.command.writes:
            self._need_files()

    def _answer(self, call: Call, found: Route, seed: int | None) -> envelope.Document:
        if call.shared.odds:
            from meneuse.cli.output.odds import odds_document, odds_page
            from meneuse.cli.run.odds import weigh

            fields = weigh(call)
            document, page = odds_document(call, fields), odds_page(call, fields) if self.text else None
        else:
            from meneuse.cli.output.view import result_page

            call, answer = settle(call, lambda: complete(self._call(found, seed)), seed)
            self.saved = self.saved or call.saved
            document, page = envelope.of_result(call, answer), result_page(call, answer) if self.text else None
        if page:
            document["text"] = Terminal().render(page.lines(Terminal())).rstrip("\n")
        return document

    def _need_scene(self) -> None:
        if not (self.allow_scene or self.allow_files):
            message = _("This line would change the scene, which needs mj batch --allow-scene or --allow-files.")
            raise Refusal("not-allowed", message)

    def _need_files(self) -> None:
        if not self.allow_files:
            raise needs_files()

    @staticmethod
    def _not_here(what: str) -> Refusal:
        return Refusal("usage", _("{what} cannot be used in a batch.", what=what))
