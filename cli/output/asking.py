"""A question to whoever is at the prompt, about a roll that is a player's to make."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from meneuse.cli.declare.call import Call
from meneuse.cli.errors import Refusal
from meneuse.cli.language import _
from meneuse.cli.output.reply import write_refusal
from meneuse.cli.reading.announced import announced
from meneuse.rules.dice.base import Announced

T = TypeVar("T")


def asked(call: Call, question: str, read: Callable[[str], T], label: str = "") -> T | None:
    """None leaves the roll to the program, as does a line that comes from no prompt.

    An answer joins the line's words, after its `label`, so that the scene's log has it.
    """
    while call.may.ask and (answer := call.may.ask(_("{roll}? ", roll=question)).strip()):
        try:
            value = read(answer)
        except Refusal as refusal:
            write_refusal(refusal, call.surroundings.err)
        else:
            call.words = [*call.words, label + answer]
            return value
    return None


def asked_totals(call: Call, players: Iterable[str], known: dict[str, Announced], roll: str) -> dict[str, Announced]:
    """With those of the players who have none yet, unless the line has said where its dice come from."""
    lacking = [name for name in players if name not in known and not call.shared.wants_dice]
    return known | {name: total for name in lacking if (total := asked(call, f"{name}, {roll}", announced, f"{name}="))}
