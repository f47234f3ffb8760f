"""The sheet that a combatant takes."""

from collections.abc import Collection

from msgspec.structs import replace

from meneuse.cli.declare import Call, Refusal, _
from meneuse.cli.games import GAMES
from meneuse.cli.output import headed
from meneuse.cli.sheets.views import sheet_fault
from meneuse.rules import games
from meneuse.rules.dice import Dice
from meneuse.rules.fight.sheet import Sheet
from meneuse.tables import DataError


def with_attack(call: Call, game: str, sheet: Sheet | None, attack: str) -> Sheet:
    shape = games.game(game, call.tables).sheet_type
    if not shape.key_for("melee"):
        message = _("--attack is for the d20 games. In {game}, write a sheet: mj sheet new.", game=_(GAMES[game].title))
        raise Refusal("usage", message)
    try:
        return shape.read((sheet.data() if sheet else {}) | {"melee": attack}, call.tables)
    except DataError as error:
        error.key = ""
        raise Refusal("bad-value", headed("--attack", sheet_fault(error, game)), argument="attack") from None


def rolled_sheet(dice: Dice, sheet: Sheet, whose: str, given: Collection[str]) -> Sheet:
    """Dice for a number that the line gives are not rolled."""
    settled = {*given, *["hp"] * ("max_hp" in given)}
    idle = {name: None for name in sheet.ROLLED if name in settled and isinstance(getattr(sheet, name), str)}
    return replace(sheet, **idle).rolled(dice, whose)
