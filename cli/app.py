"""Run one line, and turn whatever goes wrong into a message and an exit status."""

import os
import sys
from collections.abc import Sequence

from meneuse.cli import __version__, language
from meneuse.cli.command import Job, Printout
from meneuse.cli.errors import BAD_FILE, ROLL_FAILED, Refusal
from meneuse.cli.language import _
from meneuse.cli.output import envelope
from meneuse.cli.output.terminal import Terminal
from meneuse.cli.reading.shared import VERSION, language_asked
from meneuse.cli.request import Request, Route, prepare, route
from meneuse.cli.settle import settle
from meneuse.cli.tree import ROOT, Node
from meneuse.rules import RuleError
from meneuse.tables import DataError

# The first is sysexits' EX_SOFTWARE; shells report the others for SIGINT and SIGPIPE.
INTERNAL_FAULT, INTERRUPTED, PIPE_CLOSED = 70, 130, 141


def run_process(words: Sequence[str]) -> int:
    try:
        return run(words)
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        _discard_output()
        return PIPE_CLOSED
    except Exception as error:
        # Python would exit with 1, which a script reads as a failed roll.
        _discard_output()
        return _refuse(as_refusal(error, None), words)


def run(words: Sequence[str]) -> int:
    language.use(language_asked(words) or language.from_environment(os.environ))
    node = None
    try:
        found = route(words)
        node = found.node
        return _describe(found) if found.wants_help else _answer(prepare(found))
    except (Refusal, RuleError, DataError, OSError) as error:
        if isinstance(error, OSError) and not error.filename:
            raise  # the output itself has failed
        return _refuse(as_refusal(error, node), words)


def as_refusal(error: Exception, node: Node | None) -> Refusal:
    if isinstance(error, Refusal):
        return error
    from meneuse.cli.output.faults import system_fault, worded

    if isinstance(error, RuleError | DataError):
        return worded(error, node)
    if isinstance(error, OSError):
        return Refusal("unwritable", system_fault(error), BAD_FILE)
    message = _("This is a fault in mj, not in what you typed: {fault}", fault=repr(error)[:300])
    return Refusal("internal", message, INTERNAL_FAULT)


def _describe(found: Route) -> int:
    terminal = Terminal(sys.stdout)
    if found.has(VERSION.flags):
        terminal.write(f"mj {__version__}\n")
    else:
        from meneuse.cli.output.help import help_lines

        terminal.show(help_lines(found, terminal))
    return 0


def _answer(request: Request) -> int:
    shared, terminal = request.shared, Terminal(sys.stdout)
    if isinstance(request.outcome, Job):
        return request.outcome.run(terminal)
    if isinstance(request.outcome, Printout) and not (shared.json and request.outcome.json is None):
        terminal.write_bytes(
            envelope.encode(request.outcome.json) if shared.json else terminal.file_text(request.outcome.text)
        )
        return 0
    if shared.odds:
        from meneuse.cli.output.odds import write_odds

        write_odds(request, terminal)
        return 0
    if shared.times:
        from meneuse.cli.repeat import repeat

        return ROLL_FAILED if repeat(request, shared.times, terminal) else 0
    settled = settle(request)
    if shared.json:
        terminal.write_bytes(envelope.encode(envelope.of_result(request, settled)))
    elif shared.quiet:
        terminal.write(envelope.bare(settled.result.value))
    else:
        from meneuse.cli.output.view import result_page

        terminal.show(result_page(request, settled).lines(terminal))
    return ROLL_FAILED if request.fails_on(settled.result) else 0


def _refuse(refusal: Refusal, words: Sequence[str]) -> int:
    terminal = Terminal(sys.stderr)
    try:
        if Route(ROOT, list(words)).has(["--json"]):
            terminal.write_bytes(envelope.encode(envelope.of_refusal(refusal)))
        else:
            from meneuse.cli.output.view import refusal_lines

            terminal.show(refusal_lines(refusal, terminal))
    except OSError:
        pass  # the status is all that is left to tell
    return refusal.status


def _discard_output() -> None:
    """Keep Python from flushing what is left at exit, and complaining that it cannot."""
    if sys.stdout is not None:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
