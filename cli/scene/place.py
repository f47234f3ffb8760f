"""Where a line's scene is, and its game, for commands that must not pay for reading it."""

import os
import re
from contextlib import suppress

from meneuse.cli.declare import Call
from meneuse.cli.games import GAMES
from meneuse.tables import DataError

DEFAULT_FILE = "mj-scene.toml"

# The top of a file as mj writes it: comments, blank lines and the two keys that come before the game.
_TOP = rb'''(?:(?:#[^\r\n]*|format = \d+|history = "\w*")?\r?\n)*game = "(\w+)"'''


def scene_path(call: Call) -> str:
    """It can be asked before the line is read."""
    named = call.path_option("--scene") or call.shared.scene
    return call.surroundings.path(named or call.surroundings.environment.get("MJ_SCENE") or DEFAULT_FILE)


def scene_game(call: Call) -> str | None:
    """None if there is no scene, or it does not tell. Only one written by hand is parsed, since that is slow."""
    path = scene_path(call)
    if not os.path.isfile(path):
        return None
    from meneuse.tables.files import decode, read_bytes

    with suppress(DataError):
        data = read_bytes(path)
        if found := re.match(_TOP, data):
            game = found[1].decode().lower()
        else:
            from meneuse.tables.reading import parse_own_toml

            game = str(parse_own_toml(decode(data).text).get("game")).strip().lower()
        return game if game in GAMES else None
    return None
