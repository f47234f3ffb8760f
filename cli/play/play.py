"""The command, and its lines when they come from a file or a pipe."""

from functools import partial

from meneuse.cli.declare import N_, Call, Command, Job, Refusal, Whole, option
from meneuse.cli.errors import BAD_INPUT
from meneuse.cli.play.evening import QUIT, Evening
from meneuse.cli.reading.values import STANDARD_INPUT
from meneuse.cli.tools.batch import lines_of
from meneuse.rules.limits import MAX_SEED


def _play(call: Call, seed: int | None = None) -> Job:
    if call.surroundings.at_keyboard and call.surroundings.out.is_screen and not _form(call):
        from meneuse.cli.play.prompt import Prompt

        return Job(Prompt(call, seed).run)
    return Job(partial(_read_input, Evening(call, seed)))


def _form(call: Call) -> list[str]:
    """The options that ask for a script's answers, which hold for every line."""
    return ["--json"] * call.shared.json + ["--quiet"] * call.shared.quiet


def _read_input(evening: Evening) -> int:
    form = _form(evening.call)
    for line in lines_of(STANDARD_INPUT, evening.call.surroundings):
        with evening.showing_faults(form):
            if isinstance(line, Refusal):
                raise line
            if line.lower() in QUIT:
                break
            with evening.reading(line) as words, evening.showing_faults([*form, *words]):
                if words:
                    evening.write(evening.session.answer([*form, *words], evening.next_seed()))
    return BAD_INPUT if evening.failed else 0


COMMAND = Command(
    _play,
    summary=N_("One prompt for the evening, with the fight in view."),
    details=[
        N_(
            "Type any line without its mj: it is in the scene's game, and is recorded unless it begins with ? or asks "
            "for odds or repeats. a is attack, c is cast, u is use, and any other beginning that fits one command will "
            "do. Enter alone is the next turn. Tab completes, a pasted stat block joins the scene, and Ctrl-D leaves."
        ),
        N_(
            "From a file or a pipe, it reads lines with no panel and no question. The exit status is then 2 if any "
            "line failed."
        ),
    ],
    examples=["play", "play --scene crypt.toml --lang fr"],
    parameters=[option("--seed", N_("Make the whole evening repeatable."), Whole(0, MAX_SEED))],
    uses_scene=True,
)
