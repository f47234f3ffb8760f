import os
import sys
from collections.abc import Callable, Iterator
from typing import Annotated

from meneuse.cli.batch.answers import Batch
from meneuse.cli.batch.lines import read_lines
from meneuse.cli.command import Job
from meneuse.cli.kit import N_, Call, Command, Refusal, Whole, _, argument, flag, option
from meneuse.cli.reading.kinds import FILE
from meneuse.cli.reading.line import STANDARD_INPUT
from meneuse.rules.limits import MAX_SEED
from meneuse.tables import DataError


@Command(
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
    uses_scene=True,
)
def run(
    call: Call,
    file: Annotated[str, argument(N_("FILE"), FILE, N_("The lines; by default, standard input."))] = STANDARD_INPUT,
    seed: Annotated[int | None, option("--seed", Whole(0, MAX_SEED), N_("Make the whole batch repeatable."))] = None,
    text: Annotated[bool, flag("--text --texte", N_("Add the answer for people, as text."))] = False,
    allow_files: Annotated[bool, flag("--allow-files", N_("Let lines write files and name paths."))] = False,
) -> Job:
    if call.shared.quiet:
        raise Refusal("usage", _("{what} cannot be used in a batch.", what="--quiet"))
    return Job(lambda terminal: Batch(call.shared, seed, text, allow_files).run(_lines(file), terminal))


def _lines(file: str) -> Iterator[str | None]:
    try:
        if file != STANDARD_INPUT:
            with open(os.path.expanduser(file), "rb") as source:
                yield from read_lines(source.read1)
        elif sys.stdin:
            read: Callable[[int], bytes] = sys.stdin.buffer.read1  # type: ignore[union-attr]
            yield from read_lines(read)
    except OSError as error:
        raise DataError("unreadable", errno=error.errno).within(file) from error
