"""The Typer app that `mj` calls."""

import sys
from collections.abc import Sequence
from typing import Any, NoReturn

import typer

from meneuse.cli.run.routing import Group
from meneuse.cli.session import Session
from meneuse.cli.surroundings import Surroundings

# As shells report SIGINT and SIGPIPE.
INTERRUPTED, PIPE_CLOSED = 130, 141
# The shells' scripts call it. It is no command of the tree, so that no help lists it and no batch runs it.
TAB = "__complete"


class _Root(Group):
    def main(self, args: Sequence[str] | None = None, *_others: Any, **_extra: Any) -> NoReturn:
        """A session runs the line, since Typer's own messages are in English and its exit statuses are not ours."""
        words, surroundings = sys.argv[1:] if args is None else args, Surroundings.of_process()
        if words and words[0] == TAB:
            from meneuse.cli.completion.shells import answer_tab

            answer_tab(words[1:], surroundings)
            sys.exit()
        sys.exit(Session(surroundings, commands=self).run(words))


app = typer.Typer(cls=_Root, add_completion=False, add_help_option=False)


@app.callback()
def mj() -> None:
    """Settle tabletop rules from the shell."""


def run_process(words: Sequence[str]) -> int:
    """The app's exit status. Whatever goes wrong, nobody gets a traceback."""
    try:
        app(words)
    except SystemExit as done:
        return int(done.code or 0)
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        if isinstance(error.__cause__, KeyboardInterrupt):
            return INTERRUPTED  # Python 3.11 wraps one that comes while a class is made
        surroundings = Surroundings.of_process()
        surroundings.out.discard()
        # Python would exit with 1, which a script reads as a failed roll.
        return PIPE_CLOSED if isinstance(error, BrokenPipeError) else Session(surroundings).refuse(error, words)
    return 0
