"""The lines of one evening, over one scene: what they record, and what an empty one means."""

from collections.abc import Sequence
from random import Random

from meneuse.cli.declare.call import Call, Permissions
from meneuse.cli.declare.tree import Node
from meneuse.cli.errors import Refusal
from meneuse.cli.language import _
from meneuse.cli.output.reply import Reply
from meneuse.cli.play.words import spelt_out
from meneuse.cli.reading.line import Line
from meneuse.cli.reading.shared import APPLY
from meneuse.cli.scene.place import scene_game
from meneuse.cli.session import Session
from meneuse.cli.surroundings import Surroundings
from meneuse.cli.tools.batch_lines import words_of_line
from meneuse.rules.limits import MAX_SEED

QUIT = ("quit", "exit", "quitter")
NEXT_TURN = ("scene", "next")


class Evening:
    """The paths and the language of the `call` of `mj play` hold for every line."""

    def __init__(self, call: Call, seed: int | None) -> None:
        outer = call.surroundings
        # A line is in the scene's game, whatever the usual one, and never reads the lines that follow it.
        environment = {name: text for name, text in outer.environment.items() if name != "MJ_GAME"}
        surroundings = Surroundings(None, outer.out.stream, outer.err.stream, environment, outer.folder)
        self.call = call
        self.session = Session(surroundings, call.shared, Permissions(check=self._check))
        self._seeds = None if seed is None else Random(seed).random
        self._records = True

    def read(self, text: str) -> list[str]:
        """The words that a line stands for. It also settles whether they are recorded."""
        text = text.strip()
        self._records = not text.startswith("?")
        if not text:
            return list(NEXT_TURN)
        return spelt_out(words_of_line(text.removeprefix("?")), scene_game(self.call))

    def answer(self, words: Sequence[str]) -> Reply:
        with self.session.speaking(words):
            return self.session.answer(words, int(self._seeds() * (MAX_SEED + 1)) if self._seeds else None)

    def _check(self, node: Node, line: Line) -> None:
        if node.name == self.call.node.name:
            raise Refusal("usage", _("This is already mj play."))
        if not self._records:
            if node.command.writes:
                raise Refusal("usage", _("“?” cannot try this line, which always saves. undo takes a change back."))
            line.shared.pop(APPLY.name, None)
        elif _has_fighter_to_change(node, line) and not line.shared.keys() & {"odds", "times"}:
            line.shared[APPLY.name] = []


def _has_fighter_to_change(node: Node, line: Line) -> bool:
    command = node.command
    named = any(own.kind and own.kind.live == "cast" and own.name in line.own for own in command.parameters)
    return APPLY in node.shared_options and (named or ("on" if command.targets else "who") in line.shared)
