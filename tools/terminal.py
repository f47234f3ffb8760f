"""A program in a pseudo-terminal, and the screen that it draws. The tests and the README's picture both use it."""

import signal
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial

import pexpect
import pyte

ENTER, ESCAPE, TAB, UP, CTRL_C, CTRL_D, CTRL_R = "\r", "\x1b", "\t", "\x1b[A", "\x03", "\x04", "\x12"
_PATIENCE = 30
_DIM, _NOT_DIM, _ITALIC, _NOT_ITALIC = 2, 22, 3, 23


class _Screen(pyte.HistoryScreen):
    def select_graphic_rendition(self, *codes: int, **private: bool) -> None:
        """pyte has no dim text. mj has no italics, so they stand for it."""
        stand_ins = {_DIM: [_ITALIC], _NOT_DIM: [_NOT_DIM, _NOT_ITALIC]}
        super().select_graphic_rendition(*(new for code in codes for new in stand_ins.get(code, [code])))


class PseudoTerminal:
    def __init__(
        self, command: Sequence[str], environment: Mapping[str, str], lines: int = 24, columns: int = 80
    ) -> None:
        self.screen, self.raw = _Screen(columns, lines, history=10_000), b""
        self._stream = pyte.ByteStream(self.screen)
        # A shell's background job ignores Ctrl-C, and would pass that on.
        heed_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
        self.process = pexpect.spawn(
            command[0], list(command[1:]), env=dict(environment), dimensions=(lines, columns), preexec_fn=heed_ctrl_c
        )
        self.process.delaybeforesend = None
        self.process.ptyproc.delayafterclose = self.process.ptyproc.delayafterterminate = 0.01

    @property
    def rows(self) -> list[str]:
        """Those in view, down to the last that has any text."""
        return "\n".join(row.rstrip() for row in self.screen.display).rstrip().split("\n")

    @property
    def text(self) -> str:
        """All that has scrolled away, then what is in view."""
        columns = range(self.screen.columns)
        gone = ("".join(row[column].data for column in columns).rstrip() for row in self.screen.history.top)
        return "\n".join([*gone, *self.rows])

    def send(self, keys: str) -> None:
        self.process.send(keys.encode())

    def resize(self, lines: int, columns: int) -> None:
        self.screen.resize(lines, columns)
        self.process.setwinsize(lines, columns)

    def wait(self, wanted: str | Callable[[], object]) -> None:
        """Until some text is in view, or a test holds, on a screen that is not half drawn."""
        holds = (lambda: wanted in "\n".join(self.rows)) if isinstance(wanted, str) else wanted
        limit = time.monotonic() + _PATIENCE
        while self.screen.cursor.hidden or not holds():
            if time.monotonic() > limit:
                raise TimeoutError("\n".join([f"waited for {wanted!r} on", *self.rows]))
            with suppress(pexpect.TIMEOUT):
                data = self.process.read_nonblocking(65536, 0.1)
                self.raw += data
                self._stream.feed(data)

    def wait_for_prompt(self) -> None:
        """prompt_toolkit asks for pastes to be marked while it reads, and for that to end when it is done."""
        self.wait(
            lambda: self.raw.rfind(b"\x1b[?25h") > self.raw.rfind(b"\x1b[?2004h") > self.raw.rfind(b"\x1b[?2004l")
        )

    def submit(self, keys: str) -> None:
        """Send what ends a prompt or a question, and wait for the next one."""
        self.wait_for_prompt()
        start = len(self.raw)
        self.send(keys)
        self.wait(lambda: b"\x1b[?2004l" in self.raw[start:])
        self.wait_for_prompt()

    def enter(self, *lines: str) -> None:
        for line in lines:
            self.submit(line + ENTER)

    def paste(self, text: str) -> None:
        self.submit(f"\x1b[200~{text}\x1b[201~")

    def finish(self) -> int:
        """Its exit status, once it has ended."""
        self._stream.feed(self.process.read())
        return int(self.process.wait())
