"""`--times`: one rule again and again, on one stream of dice and in constant memory."""

from collections.abc import Iterable, Iterator
from typing import Any

import msgspec

from meneuse.cli.declare.call import Answer, Call
from meneuse.cli.language import _, _n
from meneuse.cli.output import envelope
from meneuse.cli.output.page import Page
from meneuse.cli.output.progress import ProgressBar
from meneuse.cli.output.view import add_notes, blank_page, viewed, warn_of_assumptions
from meneuse.cli.run.settle import choose_dice, repetitions
from meneuse.cli.run.totals import CHUNK_DICE, any_fails, batches, totalled
from meneuse.cli.wording.phrases import grouped
from meneuse.rules import dice

_MOST_LISTED = 20


def repeat(call: Call, times: int) -> bool:
    """Write all the results, and tell whether any fails `-e`."""
    if own_way := call.node.command.repeats:
        return call.bind(own_way, times=times)()
    shared, terminal = call.shared, call.surroundings.out
    streams = shared.json or shared.quiet
    with ProgressBar(
        times, call.surroundings.err, wanted=not shared.ask and not (streams and terminal.is_screen)
    ) as progress:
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
        from meneuse.cli.output.layout import show

        show(page, terminal)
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
            if size > CHUNK_DICE or number == self.times or self.call.shared.ask:
                yield chunk
                chunk, size = [], 0
                self.progress.reach(number)

    def fields(self, names: Iterable[str]) -> Iterator[dict[str, list[Any]]]:
        expression = totalled(self.call)
        if expression is None or not isinstance(self.source, dice.Seeded):
            for chunk in self.chunks():
                yield {name: [getattr(answer.result, name) for _number, answer in chunk] for name in names}
            return
        done = 0
        for totals in batches(self.source, expression, self.times):
            self.failed = self.failed or (self.call.shared.exit_status and any_fails(self.call, totals))
            yield {"value": totals}
            done += len(totals)
            self.progress.reach(done)


def _json_line(call: Call, number: int, answer: Answer[Any]) -> bytes:
    return envelope.encode({**envelope.of_result(call, answer), "repeat": number})


def _bare_lines(values: list[Any]) -> str:
    if set(map(type, values)) == {int}:
        # Ten times quicker than a `str` of each.
        return msgspec.json.encode(values)[1:-1].replace(b",", b"\n").decode() + "\n"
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
