"""Fighters straight from their sheets, for a line that has no scene."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from meneuse.cli.declare.call import Call
from meneuse.cli.games import usual_game
from meneuse.cli.language import _
from meneuse.cli.sheets.folder import chosen, read_sheet
from meneuse.rules.games import GameId
from meneuse.rules.scene import Combatant, Scene, enlisted
from meneuse.rules.shelf import Filed, Shelf


def scene_of_sheets(call: Call, sheets: Shelf, names: Sequence[str], game: GameId | None = None) -> Scene:
    """In the order named. A sheet named twice gives two fighters."""
    game = game or game_of_sheets(call, sheets, names)
    filed = [chosen(sheets, name, game) for name in names]
    counts, seen = Counter(one.name for one in filed), Counter[str]()
    cast = []
    for one in filed:
        seen[one.name] += 1
        name = f"{one.name}-{seen[one.name]}" if counts[one.name] > 1 else one.name
        cast.append(replace(combatant_of(call, one), name=name))
    return Scene(game, cast=tuple(cast))


def game_of_sheets(call: Call, sheets: Shelf, names: Sequence[str]) -> GameId:
    """That of `MJ_GAME` if it has them all, else the first that does, else that of the first."""
    usual = usual_game(call.surroundings)
    if usual and all(sheets.begun(name, usual) for name in names):
        return usual
    first = chosen(sheets, names[0])
    alike = (one.game for one in sheets.begun(first.name) if one.name == first.name)
    game = next((game for game in alike if game and all(sheets.begun(name, game) for name in names)), first.game)
    if game is None:
        read_sheet(first, call)  # which says what is wrong with its file
    assert game
    return game


def combatant_of(call: Call, filed: Filed) -> Combatant:
    sheet = read_sheet(filed, call)
    if (averaged := sheet.averaged()) != sheet:
        call.notes.append(
            _("Outside a scene, the dice on the sheet of {name} count as their average.", name=filed.name)
        )
    return enlisted(filed.name, averaged, tables=call.tables)
