"""`scene show --watch`: answer again whenever the scene's file, or the window, changes."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from meneuse.cli.declare import Answer, Call, Refusal
from meneuse.cli.output import envelope
from meneuse.cli.output.reply import Reply, write_refusal
from meneuse.cli.scene.place import scene_path
from meneuse.cli.terminal import Terminal
from meneuse.cli.wording.faults import refusal_for
from meneuse.rules import RuleError
from meneuse.tables import DataError

_PAUSE_SECONDS = 0.2
# The terminal's second screen has no history, in which the players could scroll back to the game master's lines.
_ENTER, _CLEAR, _LEAVE = "\x1b[?1049h", "\x1b[H\x1b[J", "\x1b[?1049l"
# The verdict and the table's heading.
_TOP_LINES = 2

Look = Callable[[Call], Answer[Any]]


def watch(call: Call, look: Look) -> int:
    """Only Ctrl-C or a closed pipe ends it."""
    out = call.surroundings.out
    follow = _redraw if out.is_screen and not (call.shared.json or call.shared.quiet) else _append
    follow(call, look, out)
    return 0


def _redraw(call: Call, look: Look, out: Terminal) -> None:
    from meneuse.cli.output.layout import page_text, refusal_text

    try:
        out.write(_ENTER)
        for reply in _replies(call, look):
            text = refusal_text(reply, out) if isinstance(reply, Refusal) else page_text(reply.page(), out)
            out.write(_CLEAR + "\n".join(_fitted(text.splitlines(), _window(out)[1], out.plain("▶"))))
    finally:
        with suppress(OSError):
            out.write(_LEAVE)


def _append(call: Call, look: Look, out: Terminal) -> None:
    """Only an answer that differs is written, so a change that the players may not see is not even signalled."""
    last = None
    for reply in _replies(call, look):
        if (now := _gist(reply)) == last:
            continue
        if isinstance(reply, Refusal):
            write_refusal(reply, call.surroundings.err, call.shared.json)
        else:
            out.write("\n" * (last is not None and not call.shared.json))
            reply.write(out)
        last = now


def _gist(reply: Reply | Refusal) -> object:
    if isinstance(reply, Refusal):
        return reply.message
    if reply.call.shared.json or reply.call.shared.quiet:
        return envelope.encode(reply.document()) if reply.call.shared.json else reply.bare()
    page = reply.page()
    return page.title, page.blocks, page.notes


def _replies(call: Call, look: Look) -> Iterator[Reply | Refusal]:
    """One at once, and one more at each change, for ever."""
    seen = None
    while True:
        if (now := (_stamp(scene_path(call)), _window(call.surroundings.out))) != seen:
            seen, fresh = now, replace(call, scene_file=None, scene_seen=None, warnings=[], notes=[])
            try:
                reply: Reply | Refusal = Reply(fresh, look(fresh))
            except (Refusal, RuleError, DataError, OSError) as error:
                reply = refusal_for(error, call.node.command)
            yield reply
        time.sleep(_PAUSE_SECONDS)


def _stamp(path: str) -> tuple[int, ...]:
    try:
        found = os.stat(path)
    except OSError:
        return ()
    return found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns


def _window(out: Terminal) -> tuple[int, int]:
    """Its columns and its lines, which are 0 if it does not tell."""
    with suppress(OSError):
        if out.is_screen and out.stream:
            return os.get_terminal_size(out.stream.fileno())
    return 0, 0


def _fitted(lines: list[str], height: int, marker: str) -> list[str]:
    """A cast that is too long for the window is shown from just before whoever acts."""
    if not height or len(lines) <= height:
        return lines
    top, rows = lines[:_TOP_LINES], lines[_TOP_LINES:]
    room = max(1, height - _TOP_LINES - 1)
    acting = next((place for place, row in enumerate(rows) if marker in row), 0)
    start = max(0, min(acting - (room > 1), len(rows) - room))
    return [*top, *rows[start : start + room], "  ..."][:height]
