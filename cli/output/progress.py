"""A progress bar on standard error, for a job that turns out to be long."""

from time import monotonic
from typing import TYPE_CHECKING, Self

from meneuse.cli.terminal import Terminal

if TYPE_CHECKING:
    from rich.progress import Progress

_PATIENCE_SECONDS = 1.0
_REFRESH_SECONDS = 0.1


class ProgressBar:
    def __init__(self, total: int, terminal: Terminal, wanted: bool = True) -> None:
        self._total, self._terminal = total, terminal
        self._due = monotonic() + _PATIENCE_SECONDS if wanted and terminal.is_screen else float("inf")
        self._bar: Progress | None = None

    def reach(self, done: int) -> None:
        if monotonic() >= self._due:
            self._due = monotonic() + _REFRESH_SECONDS
            bar = self._bar = self._bar or self._start()
            bar.update(bar.task_ids[0], completed=done, refresh=True)

    def _start(self) -> "Progress":
        from rich.console import Console
        from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeRemainingColumn

        columns = (BarColumn(), TaskProgressColumn(), TimeRemainingColumn())
        bar = Progress(
            *columns,
            console=Console(file=self._terminal.stream),
            transient=True,
            auto_refresh=False,
            redirect_stdout=False,
        )
        bar.add_task("", total=self._total)
        bar.start()
        return bar

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        if self._bar:
            self._bar.stop()
