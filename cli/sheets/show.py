from typing import Any

from msgspec.structs import replace

from meneuse.cli.declare import N_, Answer, Call, Command, Text, _, argument, option
from meneuse.cli.games import GAME_NAME, GAMES
from meneuse.cli.output import Page
from meneuse.cli.sheets.folder import chosen, read_sheet, shelf
from meneuse.cli.sheets.views import shown_types, views_of
from meneuse.rules.games import GameId


def _look(call: Call, name: str, game: GameId | None = None) -> Answer[Any]:
    sheets = shelf(call)
    filed = chosen(sheets, name, game)
    sheet = read_sheet(filed, call)
    sheet = sheet if call.may.read_notes else replace(sheet, notes=None)
    alike = [one.game for one in sheets.begun(filed.name) if one.name == filed.name and one.game != filed.game]
    if others := [_(GAMES[other].title) for other in alike if other and not game]:
        call.notes.append(_("{games} has one of that name too: choose with --game.", games=", ".join(others)))
    return Answer(sheet.shown(filed.name, str(filed.game), call.tables)).telling(file=filed.file)


def show(page: Page, result: Any, file: str) -> None:
    page.tag = " · ".join([_(GAMES[result.game].title), page.tag])
    page.verdict(result.name)
    views_of(result.game).show(page, result)
    page.note(file)


COMMAND = Command(
    _look,
    show,
    summary=N_("Show a sheet, with what is derived."),
    value=N_("its name."),
    examples=["sheet show ogre"],
    parameters=[
        argument(N_("NAME"), N_("Its name, or a beginning of it."), Text(several=True, live="sheets")),
        option("--game --jeu", N_("Only that game's."), GAME_NAME, N_("GAME")),
    ],
)
COMMAND.results = shown_types()
