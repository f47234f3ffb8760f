"""Run one line, and turn whatever goes wrong into a message and an exit status."""

import os
import sys
from collections.abc import Sequence
from typing import Any

from meneuse.cli import language
from meneuse.cli.declare.call import Call
from meneuse.cli.declare.outcomes import Answer, Job, Printout
from meneuse.cli.declare.tree import Node
from meneuse.cli.errors import ROLL_FAILED, Refusal
from meneuse.cli.games import usual_game
from meneuse.cli.output import envelope
from meneuse.cli.output.terminal import Terminal
from meneuse.cli.reading.line import split_line
from meneuse.cli.reading.shared import SHARED, VERSION, Shared, language_asked, read_shared
from meneuse.cli.run.choosing import choose
from meneuse.cli.run.preparing import complete, read_call
from meneuse.cli.run.refusals import as_refusal
from meneuse.cli.run.root import ROOT
from meneuse.cli.run.routing import Route, route
from meneuse.cli.run.settle import settle
from meneuse.cli.run.unprinted import discard_output, tell, tell_saved
from meneuse.cli.scene.place import scene_game
from meneuse.cli.version import __version__
from meneuse.rules import RuleError
from meneuse.tables import BUILTIN, DataError

# As shells report SIGINT and SIGPIPE.
INTERRUPTED, PIPE_CLOSED = 130, 141


def run_process(words: Sequence[str]) -> int:
    try:
        return run(words)
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        discard_output()
        return PIPE_CLOSED
    except Exception as error:
        if isinstance(error.__cause__, KeyboardInterrupt):
            return INTERRUPTED  # Python 3.11 wraps one that comes while a class is made
        # Python would exit with 1, which a script reads as a failed roll.
        discard_output()
        return _refuse(as_refusal(error, None), words)


def run(words: Sequence[str]) -> int:
    language.use(language_asked(words) or language.from_environment(os.environ))
    node = None
    try:
        found = route(words)
        node = found.node
        if found.wants_help:
            return _describe(found)
        call, compared = read_call(found)
        node, status = call.node, 0
        if compared:
            from meneuse.cli.run.comparing import compare

            compare(call, compared, Terminal(sys.stdout))
        else:
            call, status = _answer(complete(call), found)
        for warning in filter(None, [call.game_remark, *call.warnings] if call.shared.quiet else ()):
            tell(warning)
        return status
    except (Refusal, RuleError, DataError, OSError) as error:
        if isinstance(error, OSError) and not error.filename:
            raise  # the output itself has failed
        return _refuse(as_refusal(error, node), words)


def _describe(found: Route) -> int:
    terminal = Terminal(sys.stdout)
    if found.has(VERSION.flags):
        terminal.write(f"mj {__version__}\n")
    else:
        from meneuse.cli.output.help import help_lines

        if found.node.is_group:
            read_shared(split_line(found.words, (), SHARED, BUILTIN).shared, BUILTIN)
        terminal.show(help_lines(_of_its_game(found), terminal))
    return 0


def _of_its_game(found: Route) -> Node:
    call = Call(found.node, found.words, Shared(), BUILTIN)
    if found.node.variants:
        return found.node.variants.get(scene_game(call) or usual_game() or "", found.node)
    if found.node.by_system:
        choose(call)
    return call.node


def _answer(call: Call, found: Route) -> tuple[Call, int]:
    shared, terminal = call.shared, Terminal(sys.stdout)
    if shared.odds:
        from meneuse.cli.output.odds import write_odds
        from meneuse.cli.run.odds import weigh

        write_odds(call, weigh(call), terminal)
        return call, 0
    if shared.times and (repeats := call.node.command.repeats):
        return call, ROLL_FAILED if call.bind(repeats, times=shared.times, terminal=terminal)() else 0
    if shared.times:
        from meneuse.cli.run.repeat import repeat

        return call, ROLL_FAILED if repeat(call, shared.times, terminal) else 0

    call, answer = settle(call, lambda: complete(read_call(found)[0]))
    if isinstance(answer.result, Job):
        return call, answer.result.run(terminal)
    try:
        _report(call, answer, terminal)
    except OSError as error:
        if not call.saved:
            raise
        tell_saved(error)
    return call, ROLL_FAILED if call.fails_on(answer.result) else 0


def _report(call: Call, answer: Answer[Any], terminal: Terminal) -> None:
    shared = call.shared
    if isinstance(answer, Printout) and not (shared.json and answer.json is None):
        terminal.write_bytes(envelope.encode(answer.json) if shared.json else terminal.file_text(answer.text))
    elif shared.json:
        terminal.write_bytes(envelope.encode(envelope.of_result(call, answer)))
    elif shared.quiet:
        terminal.write(envelope.bare(answer.result.value))
    else:
        from meneuse.cli.output.view import result_page

        terminal.show(result_page(call, answer).lines(terminal))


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
