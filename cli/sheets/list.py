from msgspec import Struct

from meneuse.cli.declare import N_, Call, Command, _, option
from meneuse.cli.games import GAME_NAME, GAMES
from meneuse.cli.output import Page, _n
from meneuse.cli.sheets.folder import shelf
from meneuse.rules.games import GameId
from meneuse.rules.names import name_key


class Listed(Struct, frozen=True):
    name: str
    game: GameId
    file: str


class Listing(Struct, frozen=True):
    sheets: list[Listed]

    @property
    def value(self) -> list[str]:
        return [one.name for one in self.sheets]


def _list(call: Call, game: GameId | None = None) -> Listing:
    found: dict[tuple[str, str], Listed] = {}
    for one in shelf(call):
        if one.fault or one.game is None or not isinstance(one.data, dict):
            call.warnings = [_("Some files cannot be read: see mj sheet check.")]
        if one.game and isinstance(one.data, dict) and game in (None, one.game):
            found.setdefault((one.game, name_key(one.name)), Listed(one.name, one.game, one.file))
    return Listing([found[key] for key in sorted(found)])


def show(page: Page, result: Listing) -> None:
    page.verdict(_n("{n} sheet", "{n} sheets", len(result.sheets)))
    for game, section in GAMES.items():
        if names := [one.name for one in result.sheets if one.game == game]:
            page.row(_(section.title), ", ".join(names))
    if not result.sheets:
        page.say(_("Write one with mj sheet new NAME --game GAME, or with mj sheet import FILE."))


COMMAND = Command(
    _list,
    show,
    summary=N_("List the sheets."),
    details=[
        N_(
            "Sheets are TOML files in ./mj-sheets, the folder of MJ_SHEETS, or ~/.config/meneuse/sheets. The first "
            "that has a name wins. Within a folder, two sheets that share a name and differ are refused."
        )
    ],
    value=N_("their names."),
    examples=["sheet", "sheet list --game runequest"],
    parameters=[option("--game --jeu", N_("Only that game's."), GAME_NAME, N_("GAME"))],
)
