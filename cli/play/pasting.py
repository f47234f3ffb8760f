"""A pasted stat block becomes a sheet, and joins the scene. No line of it is ever run."""

import re
from collections.abc import Iterator
from contextlib import suppress

from meneuse.cli.declare import Call, Refusal, Whole
from meneuse.cli.games import GAMES
from meneuse.cli.language import _
from meneuse.cli.output import headed
from meneuse.cli.play.evening import Evening
from meneuse.cli.play.screen import Screen
from meneuse.cli.play.words import as_argument
from meneuse.cli.reading.values import STANDARD_INPUT
from meneuse.cli.scene.files import read
from meneuse.cli.sheets.importing import already_filed
from meneuse.rules import RuleError
from meneuse.rules.names import name_key
from meneuse.rules.scene import Scene
from meneuse.rules.scene.cast import MAX_CAST
from meneuse.rules.scene.naming import numbered
from meneuse.rules.shelf import Filed
from meneuse.rules.statblocks.reading import Imported, read_blocks
from meneuse.tables import BUILTIN, DataError

_YES = ("y", "yes", "o", "oui")
_GAMES = ("pathfinder", "dnd35", "runequest")


def is_stat_block(text: str) -> bool:
    with suppress(RuleError, DataError):
        return bool(read_blocks(_without_commands(text)))
    return False


def _without_commands(text: str) -> str:
    """A line such as `add Bo --hp 20 --ac 15` has the words of a stat block."""
    return "\n".join(line for line in text.split("\n") if not re.search(r"\s--[a-z]", line))


def lines_for(text: str, evening: Evening, screen: Screen) -> Iterator[list[str]]:
    """Those that import the text, which they read from standard input, and add its creatures once all is answered."""
    call, text = evening.files(), _without_commands(text)
    scene = read(call)
    found = read_blocks(text, scene.game, _("Unnamed"), call.tables) if scene.game in _GAMES else []
    if not found:
        message = _("What was pasted has no stat block of {game}. Nothing was run.", game=_(GAMES[scene.game].title))
        raise Refusal("no-stat-block", message)
    additions = [words for one in found if (words := _addition(one.name, scene, evening, screen))]
    filed, replaces = already_filed(call, found), False
    if others := [one.name for one, olds in zip(found, filed, strict=True) if olds and _differs(olds[0], one, call)]:
        question = headed(", ".join(others), _("another sheet has this name. Replace it?"))
        replaces = screen.require(question, _("y replaces · Enter keeps the old one")).lower() in _YES
    if replaces or not all(filed):
        evening.surroundings.piped = text.encode(errors="replace")
        try:
            yield ["sheet", "import", STANDARD_INPUT, "--game", scene.game, *["--force"] * replaces]
        finally:
            del evening.surroundings.piped
    yield from additions


def _addition(sheet: str, scene: Scene, evening: Evening, screen: Screen) -> list[str]:
    """No words if none is wanted."""
    name, count = sheet, _how_many(sheet, evening, screen)
    while count and name_key(name) in {name_key(one.name) for one in scene.cast}:
        question = _("{name} is already in the scene. Under what other name?", name=name)
        name = screen.require(question, _("Esc drops the paste")) or name
    # One more of a band takes the next number.
    is_alone = count == 1 and numbered(scene, name, 1) == [f"{name}-1"]
    return ["scene", "add", f"--sheet={sheet}", *[f"--count={count}"] * (not is_alone), *as_argument(name)] * bool(
        count
    )


def _differs(old: Filed, new: Imported, call: Call) -> bool:
    with suppress(DataError):
        return old.read(call.tables) != new.sheet
    return True


def _how_many(name: str, evening: Evening, screen: Screen) -> int:
    while True:
        answer = screen.require(headed(name, _("how many?")), _("Enter for one · Esc drops the paste"))
        try:
            return Whole(0, MAX_CAST).read(answer or "1", BUILTIN)
        except (Refusal, RuleError) as error:
            evening.session.refuse(error, ())
