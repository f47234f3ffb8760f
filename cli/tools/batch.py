"""`mj batch`: answer many lines in one process. They may come from a chat, so what they may do is limited."""

import os
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from random import Random

from meneuse.cli.declare import N_, Call, Command, Job, Whole, argument, flag, option
from meneuse.cli.declare.call import Permissions
from meneuse.cli.declare.tree import Node
from meneuse.cli.errors import BAD_INPUT, Refusal, needs_files
from meneuse.cli.language import _
from meneuse.cli.output import envelope
from meneuse.cli.output.reply import Reply
from meneuse.cli.reading.kinds import FILE
from meneuse.cli.reading.line import Line
from meneuse.cli.reading.ranges import take_range
from meneuse.cli.reading.shared import SHARED_BY_NAME
from meneuse.cli.reading.values import STANDARD_INPUT
from meneuse.cli.session import Session, as_refusal
from meneuse.cli.surroundings import Surroundings
from meneuse.cli.terminal import Terminal
from meneuse.cli.tools.batch_lines import read_lines, read_order, words_of_line, words_of_order
from meneuse.rules.limits import MAX_SEED
from meneuse.tables import DataError

_REFUSED = ("times", "quiet", "ask")


class Batch:
    """The paths and the language of the batch's own line hold for every line."""

    def __init__(self, call: Call, seed: int | None, text: bool, allow_files: bool, allow_scene: bool) -> None:
        self.seed, self.text, self.allow_files, self.allow_scene = seed, text, allow_files, allow_scene
        self.saved = False
        may = Permissions(name_paths=allow_files, read_notes=allow_files or allow_scene, check=self._check)
        self.session = Session(call.surroundings, call.shared, may)

    def run(self, lines: Iterable[str | Refusal]) -> int:
        seeds, status = None if self.seed is None else Random(self.seed).random, 0
        for number, line in enumerate(lines, 1):
            if isinstance(line, str) and (not line or line[0] == "#"):
                continue
            document = self._document(line, number, int(seeds() * (MAX_SEED + 1)) if seeds else None)
            status = BAD_INPUT if "error" in document else status
            try:
                self.session.surroundings.out.write_bytes(self._encoded(document))
            except OSError as error:
                if not self.saved:
                    raise
                self.session.tell_unwritten(error)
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
        words: list[str] = []
        try:
            if isinstance(line, Refusal):
                raise line
            if line[0] == "{":
                order = read_order(line)
                document["id"] = order.id
                words = words_of_order(order)
            else:
                words = words_of_line(line)
            with self.session.speaking(words):
                return document | self._answer(self.session.answer(words, seed))
        except Exception as error:
            with self.session.speaking(words):
                refusal = as_refusal(error)
            text = {"text": Terminal().plain(refusal.message)} if self.text else {}
            return document | envelope.of_refusal(refusal) | text

    def _answer(self, reply: Reply) -> envelope.Document:
        if reply.job:  # every other job was refused before it was read
            raise Refusal("usage", _("A batch gives no help: each line is a whole command."))
        self.saved = self.saved or reply.call.saved
        if not self.text:
            return reply.document()
        from meneuse.cli.output.layout import page_text

        return reply.document() | {"text": page_text(reply.page(), Terminal()).rstrip("\n")}

    def _check(self, node: Node, line: Line) -> None:
        if Job in node.command.results:
            raise _not_here(f"mj {node.name}")
        for name in _REFUSED:
            if name in line.shared:
                raise _not_here(SHARED_BY_NAME[name].label)
        if line.may_have_range and take_range(line, node.command.parameters):
            raise Refusal("usage", _("A range cannot be used in a batch: give each value a line of its own."))
        given = [(SHARED_BY_NAME[name], words) for name, words in line.shared.items()]
        given += [(node.command.by_name[name], words) for name, words in line.own.items()]
        for parameter, words in given:
            source = parameter.kind and parameter.kind.path == "file" and not parameter.flags
            if parameter.kind and STANDARD_INPUT in words and (source or parameter.kind.piped(words)):
                raise _not_here(f"“{STANDARD_INPUT}”")
            if parameter.kind and parameter.kind.path:
                self._need_files()
        if "apply" in line.shared or (node.command.writes and node.command.uses_scene):
            self._need_scene()
        elif node.command.writes:
            self._need_files()

    def _need_scene(self) -> None:
        if not (self.allow_scene or self.allow_files):
            message = _("This line would change the scene, which needs mj batch --allow-scene or --allow-files.")
            raise Refusal("not-allowed", message)

    def _need_files(self) -> None:
        if not self.allow_files:
            raise needs_files()


def _not_here(what: str) -> Refusal:
    return Refusal("usage", _("{what} cannot be used in a batch.", what=what))


def _batch(
    call: Call,
    file: str = STANDARD_INPUT,
    seed: int | None = None,
    text: bool = False,
    allow_files: bool = False,
    allow_scene: bool = False,
) -> Job:
    if call.shared.quiet:
        raise _not_here("--quiet")
    return Job(partial(Batch(call, seed, text, allow_files, allow_scene).run, lines_of(file, call.surroundings)))


def lines_of(file: str, surroundings: Surroundings) -> Iterator[str | Refusal]:
    try:
        if file != STANDARD_INPUT:
            with open(surroundings.path(file), "rb") as source:
                yield from read_lines(source.read1)
        elif surroundings.stdin:
            read: Callable[[int], bytes] = surroundings.stdin.buffer.read1  # type: ignore[attr-defined]
            yield from read_lines(read)
    except OSError as error:
        raise DataError("unreadable", errno=error.errno).within(
            _("standard input") if file == STANDARD_INPUT else file
        ) from error


COMMAND = Command(
    _batch,
    summary=N_("Answer many lines, each in JSON."),
    details=[
        N_(
            "Each line is a command as typed, or JSON with an id and a list of args. Each gets one line of "
            "JSON at once, in order, with its id and its own seed. Blank lines and # comments are skipped. A "
            "bad line gets an error in its place, and the exit status is then 2."
        ),
        N_("No line reaches a shell or reads the batch's input, and --times, -q, --ask and --help are refused."),
    ],
    examples=["batch rolls.txt --seed 7", "batch --text --lang fr"],
    parameters=[
        argument(N_("FILE"), N_("The lines; by default, standard input."), FILE),
        option("--seed", N_("Make the whole batch repeatable."), Whole(0, MAX_SEED)),
        flag("--text --texte", N_("Add the answer for people, as text.")),
        flag("--allow-files", N_("Let lines write files and name paths.")),
        flag("--allow-scene", N_("Let lines change the batch's own scene, and no other file.")),
    ],
    uses_scene=True,
)
