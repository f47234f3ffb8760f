"""The prompt: read a line, ask for what only the table can tell, and show the answer."""

import os
from collections.abc import Sequence
from contextlib import suppress

from meneuse.cli.declare.call import Call
from meneuse.cli.games import GAMES, usual_game
from meneuse.cli.language import _
from meneuse.cli.play.evening import QUIT, Evening
from meneuse.cli.play.pasting import is_stat_block, lines_for
from meneuse.cli.play.screen import Pasted, Screen
from meneuse.cli.scene.place import scene_path
from meneuse.rules.games import DEFAULT_GAME


class Prompt:
    def __init__(self, call: Call, seed: int | None) -> None:
        self._evening = Evening(call, seed, self._ask_roll)
        self._screen = Screen(self._evening, is_stat_block)

    def run(self) -> int:
        with suppress(EOFError):
            with suppress(KeyboardInterrupt), self._evening.showing_faults():
                self._start_scene()
            while True:
                try:
                    with self._evening.showing_faults():
                        self._take(self._screen.line(_("Enter: next turn · Tab: choices · help · quit")))
                except KeyboardInterrupt:
                    continue
        return 0

    def _start_scene(self) -> None:
        call = self._evening.call
        usual = usual_game(call.surroundings) or DEFAULT_GAME
        while not os.path.lexists(scene_path(call)):
            hint = _("Enter for {game} · Tab: choices", game=_(GAMES[usual].title))
            game = self._screen.require(_("Which game?"), hint, list(GAMES))
            self._run(["scene", "new", f"--game={game or usual}"])

    def _take(self, line: str | Pasted) -> None:
        if isinstance(line, Pasted):
            all(map(self._run, lines_for(line.text, self._evening, self._screen)))
        elif line.strip().lower() in QUIT:
            raise EOFError
        else:
            with self._evening.reading(line) as words:
                if words:
                    self._run(words)

    def _run(self, words: Sequence[str]) -> bool:
        """Whether the line was answered."""
        evening = self._evening
        with evening.showing_faults(words):
            evening.session.write(evening.session.answer(words, evening.next_seed()))
            return True
        return False

    def _ask_roll(self, question: str) -> str:
        return self._screen.require(question, _("Enter: mj rolls · Esc drops the line"))
