"""`--times`: one rule again and again, on one stream of dice and in constant memory."""

from collections.abc import Iterable, Iterator
from typing import Any

from meneuse.cli.declare.call import Call
from meneuse.cli.declare.outcomes import Answer
from meneuse.cli.language import _, _n
from meneuse.cli.output import envelope
from meneuse.cli.output.page import Page
from meneuse.cli.output.progress import ProgressBar
from meneuse.cli.output.terminal import Terminal
from meneuse.cli.output.view import add_notes, blank_page, viewed, warn_of_assumptions
from meneuse.cli.run.settle import choose_dice, repetitions
from meneuse.cli.wording.phrases import grouped
from meneuse.rules import dice
from meneuse.rules.dice.anatomy import parts, sure_dice
from meneuse.rules.dice.nodes import Counted

_MOST_LISTED = 20
# Output is written, and progress told, after about this many dice.
_CHUNK_DICE = 10_000


def repeat(call: Call, times: int, terminal: Terminal) -> bool:
    """Write all the results, and tell whether any fails `-e`."""
    shared = call.shared
    streams = shared.json or shared.quiet
    with ProgressBar(times, wanted=not shared.ask and not (streams and terminal.is_screen)) as progress:
        run = _Run(call, times, progress)
        if shared.json:
            for chunk in run.chunks():
                terminal.write_bytes(b"".join([_json_line(call, *numbered) for numbered in chunk]))
        elif shared.quiet:
            for fields in run.fields(["value"]):
                terminal.write(_bare_lines(fields["value"]))
        else:
            page = _list_page(run) if times <= _MOST_LISTED else _chart_page(run)
    if not streams:
        terminal.show(page.lines(terminal))
    return run.failed


class _Run:
    def __init__(self, call: Call, times: int, progress: ProgressBar) -> None:
        self.call, self.times, self.progress = call, times, progress
        self.source = choose_dice(call)
        self.failed = False

    def chunks(self) -> Iterator[list[tuple[int, Answer[Any]]]]:
        chunk, size = [], 0
        for number, answer in enumerate(repetitions(self.call, self.source, self.times), 1):
            self.failed = self.failed or self.call.fails_on(answer.result)
            chunk.append((number, answer))
            size += 5 + sum([len(entry.faces) if type(entry) is dice.Roll else 1 for entry in answer.record])
            if size > _CHUNK_DICE or number == self.times or self.call.shared.ask:
                yield chunk
                chunk, size = [], 0
                self.progress.reach(number)

    def fields(self, names: Iterable[str]) -> Iterator[dict[str, list[Any]]]:
        total_of, source = self.call.node.command.total_of, self.source
        expression = self.call.bind(total_of)() if total_of else None
        if expression is None or not isinstance(source, dice.Seeded) or self.call.shared.exit_status:
            for chunk in self.chunks():
                yield {name: [getattr(answer.result, name) for _number, answer in chunk] for name in names}
            return
        size = 1 + _CHUNK_DICE // _most_dice(expression)
        for done in range(0, self.times, size):
            self.progress.reach(done)
            yield {"value": source.totals(expression, min(size, self.times - done))}


def _most_dice(expression: dice.Expression) -> int:
    """Roughly how many dice one roll takes. A number of dice that is itself rolled could be any."""
    counts = [node.count.greatest or _CHUNK_DICE for node in parts(expression) if isinstance(node, Counted)]
    return 1 + sure_dice(expression) + sum(map(abs, counts))


def _json_line(call: Call, number: int, answer: Answer[Any]) -> bytes:
    return envelope.encode({**envelope.of_result(call, answer), "repeat": number})


def _bare_lines(values: list[Any]) -> str:
    if set(map(type, values)) == {int}:
        return "\n".join(map(str, values)) + "\n"
    return "".join([",".join(envelope.bare(value).splitlines()) + "\n" for value in values])


def _rolls(times: int) -> str:
    return _n("{count} roll", "{count} rolls", times, count=grouped(times))


def _list_page(run: _Run) -> Page:
    page = blank_page(run.call)
    page.verdict(_rolls(run.times))
    for number, answer in (numbered for chunk in run.chunks() for numbered in chunk):
        page.add_line_for(f"{number}.", viewed(run.call, answer))
    add_notes(page, run.call, run.source.seed)
    return page


def _chart_page(run: _Run) -> Page:
    from meneuse.cli.output.chart import add_charts
    from meneuse.cli.output.odds import in_order
    from meneuse.cli.run.counts import Counts

    command = run.call.node.command
    counts: dict[str, Counts] = {}
    for fields in run.fields(["value", *command.odds]):
        for name, values in fields.items():
            counts.setdefault(name, Counts()).add(values)
    page = blank_page(run.call)
    charted = {name: in_order(count.distribution(), command.words) for name, count in counts.items()}
    add_charts(page, charted, counts["value"].summary())
    page.note(_("Counted over {rolls}: these are not exact odds.", rolls=_rolls(run.times)))
    warn_of_assumptions(page, run.call)
    add_notes(page, run.call, run.source.seed)
    return page
