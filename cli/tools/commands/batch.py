from collections.abc import Callable, Iterator
from functools import partial

from meneuse.cli.declare import N_, Call, Command, Job, Refusal, Whole, _, argument, flag, option
from meneuse.cli.reading.kinds import FILE
from meneuse.cli.reading.values import STANDARD_INPUT
from meneuse.cli.surroundings import Surroundings
from meneuse.cli.tools.batch.answers import Batch
from meneuse.cli.tools.batch.lines import read_lines
from meneuse.rules.limits import MAX_SEED
from meneuse.tables import DataError


def _batch(
    call: Call,
    file: str = STANDARD_INPUT,
    seed: int | None = None,
    text: bool = False,
    allow_files: bool = False,
    allow_scene: bool = False,
) -> Job:
    if call.shared.quiet:
        raise Refusal("usage", _("{what} cannot be used in a batch.", what="--quiet"))
    return Job(partial(Batch(call, seed, text, allow_files, allow_scene).run, _lines(file, call.surroundings)))


def _lines(file: str, surroundings: Surroundings) -> Iterator[str | Refusal]:
    try:
        if file != STANDARD_INPUT:
            with open(surroundings.path(file), "rb") as source:
                yield from read_lines(source.read1)
        elif surroundings.stdin:
            read: Callable[[int], bytes] = surroundings.stdin.buffer.read1  # type: ignore[attr-defined]
            yield from read_lines(read)
    except OSError as error:
        raise DataError("unreadable", errno=error.errno).within(
            _("standard input") if file == STANDARD_INPUT else file
        ) from error


COMMAND = Command(
    _batch,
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
    parameters=[
        argument(N_("FILE"), N_("The lines; by default, standard input."), FILE),
        option("--seed", N_("Make the whole batch repeatable."), Whole(0, MAX_SEED)),
        flag("--text --texte", N_("Add the answer for people, as text.")),
        flag("--allow-files", N_("Let lines write files and name paths.")),
        flag("--allow-scene", N_("Let lines change the batch's own scene, and no other file.")),
    ],
    uses_scene=True,
)
