import os

import tomli_w
from msgspec import Struct

from meneuse.cli.declare import N_, Call, Command, Refusal, Text, _, argument, option
from meneuse.cli.errors import BAD_FILE
from meneuse.cli.games import GAME_NAME
from meneuse.cli.output import Page
from meneuse.cli.sheets.folder import create, file_stem, home_folder, shelf
from meneuse.cli.sheets.views import views_of
from meneuse.rules.games import GameId
from meneuse.rules.names import kebab

_LONGEST_NAME = 200


class Written(Struct, frozen=True):
    name: str
    game: GameId
    file: str

    @property
    def value(self) -> str:
        return self.file


def _new(call: Call, name: str, game: GameId) -> Written:
    name = name.strip()
    if not kebab(name) or len(name) > _LONGEST_NAME or "," in name or not name.isprintable() or name == "game":
        raise Refusal("bad-name", _("A name is text of 1 to {limit} characters, with no comma.", limit=_LONGEST_NAME))
    stem, sheets = os.path.join(home_folder(call), file_stem(name)), shelf(call)
    namesake = any(other.game != game and other.file == f"{stem}.toml" for other in sheets.begun(name))
    path = f"{stem}-{game}.toml" if namesake else f"{stem}.toml"
    same = sheets.named(name, game)
    if same or os.path.lexists(path):
        path = same.file if same else path
        raise Refusal("file-exists", _("{file} exists already, and is left as it is.", file=path), BAD_FILE, file=path)
    create(path, tomli_w.dumps({"game": game, name: {}}) + views_of(game).template())
    call.saved = True
    return Written(name, game, path)


def show(page: Page, result: Written) -> None:
    page.verdict(_("Wrote {file}", file=result.file), "good")
    page.say(_("Fill it in, then type mj sheet check."))


COMMAND = Command(
    _new,
    show,
    summary=N_("Write a commented sheet to fill in."),
    details=[
        N_("It goes to ./mj-sheets, or if there is none, to the folder of MJ_SHEETS. No file is ever overwritten.")
    ],
    value=N_("the file written."),
    examples=["sheet new Harmast --game runequest"],
    parameters=[
        argument(N_("NAME"), N_("The fighter's name."), Text(several=True)),
        option("--game --jeu", N_("The game that it is for."), GAME_NAME, N_("GAME")),
    ],
    writes=True,
)
