"""A result or a refusal, for people."""

from collections.abc import Sequence

from meneuse.cli import language
from meneuse.cli.command import Job
from meneuse.cli.errors import Refusal
from meneuse.cli.language import _
from meneuse.cli.lore import GAMES
from meneuse.cli.output import layout
from meneuse.cli.output.envelope import rolled_seed
from meneuse.cli.output.page import Page
from meneuse.cli.output.terminal import Line, Terminal
from meneuse.cli.request import Request
from meneuse.cli.settle import Settled

_LONGEST_MESSAGE = 1500
_CONTEXT = 30


def blank_page(request: Request, record: Sequence[object] = ()) -> Page:
    command, entry = request.node.command, request.node.entry
    name = entry.aliases[0] if entry.aliases and language.current() == "fr" else entry.name
    name = name if command.system else " ".join([*request.node.path[:-1], name])
    game = _(GAMES[command.system]) if command.system else ""
    return Page(" · ".join(filter(None, [game, name])), command.words, record)


def result_page(request: Request, settled: Settled) -> Page:
    page = blank_page(request, settled.record)
    assert not isinstance(request.outcome, Job)
    request.outcome.show(page, settled.result)
    if settled.applied:
        settled.applied.show(page)
    add_notes(page, request, rolled_seed(settled))
    return page


def add_notes(page: Page, request: Request, seed: int | None) -> None:
    for note in request.notes:
        page.note(note)
    if used := sorted(request.tables.used):
        page.note(_("House rules: {tables}", tables=", ".join(used)))
    if seed is not None:
        page.note(_("seed {seed}", seed=seed))


def warn_of_assumptions(page: Page, request: Request) -> None:
    """For a page that sums up many results, whose views are not there to say which rulings they rest on."""
    if any(ruling.kind == "assumed" for ruling in request.node.command.rulings):
        page.note(_("Assumed rulings may apply: see mj rule {name}.", name=request.node.name))


def refusal_lines(refusal: Refusal, terminal: Terminal) -> list[Line]:
    message = refusal.message
    if len(message) > _LONGEST_MESSAGE and "faults" not in refusal.details:
        message = f"{message[: _LONGEST_MESSAGE // 2]} … {message[-_LONGEST_MESSAGE // 2 :]}"
    first, *others = message.split("\n") if refusal.details.get("faults") else [message]
    lines = layout.labelled(_("mj:"), first, len(_("mj:")), terminal, 0, "bold red")
    for other in others:
        lines += layout.paragraph(other, terminal, len(_("mj:")) + layout.GAP)
    if refusal.place:
        text, position = refusal.place
        start = max(0, position - _CONTEXT)
        before = terminal.plain("…" * bool(start) + text[start:position])
        lines.append([(f"     {before}{terminal.plain(text[position : position + _CONTEXT])}", "")])
        lines.append([(" " * (5 + layout.cells(before)), ""), ("^", "bold red")])
    return lines
