"""The sheets in some folders. Of two with one name and one game, that of the first folder wins."""

import os
import re
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from meneuse.rules import games
from meneuse.rules.fight.sheet import Sheet, under
from meneuse.rules.names import begins, fold, name_key
from meneuse.tables import BUILTIN, DataError, Tables
from meneuse.tables.files import Decoded, read_text
from meneuse.tables.ids import toml_files
from meneuse.tables.reading import STRING_OR_COMMENT, parse_own_toml

__all__ = ["Shelf"]

_OWN_KEYS = ("game", "jeu", "notes")
# A file as mj writes it has its game, then a header, with only comments and blank lines around the game.
_USUAL_TOP = r"""(?:#.*\n|\n)*+(?:game|jeu) *= *"([^"\\\n]*)" *(?:#.*\n|\n)++(?=\[)"""
# The first key of a header, bare or in quotes. A header of any other form gives two empty groups.
_HEADER = r"""\n[ \t]*\[(?:\[?(?:([-\w]+)|"([^"\\\n]+)")[].])?"""


class Filed(Struct, frozen=True):
    """A sheet as its file has it. If the file has a `fault`, `game` may be None, and `name` empty."""

    name: str
    game: games.GameId | None
    file: str
    data: Any = None
    fault: DataError | None = None
    encoding: str = "utf_8"

    def read(self, tables: Tables = BUILTIN) -> Sheet:
        """A fault names the file, the fighter and the key."""
        if self.fault or not self.game:
            raise (self.fault or DataError("no-game")).within(self.file)
        try:
            with under(self.name):
                if not isinstance(self.data, dict):
                    raise DataError("no-fighter")
                return games.game(self.game, tables).sheet_type.read(self.data, tables)
        except DataError as error:
            raise error.within(error.file or self.file) from error.__cause__


class Shelf:
    """A folder that is not there holds none. A faulty file stops only the sheets that it holds."""

    def __init__(self, *folders: str | os.PathLike[str]) -> None:
        self.folders = [os.fspath(folder) for folder in folders]
        self._parsed: dict[str, list[Filed]] = {}

    def __iter__(self) -> Iterator[Filed]:
        """Those that are hidden too."""
        return iter(self._told_apart(one for path in self._texts for one in self._filed(path)))

    def named(self, name: str, game: str | None = None) -> Filed | None:
        begun = [one for one in self.begun(name, game) if fold(one.name) == fold(name)]
        return min(begun, key=lambda one: name_key(one.name) != name_key(name), default=None)

    def begun(self, typed: str, game: str | None = None) -> list[Filed]:
        """Those in force whose name begins so. Only the files that have those letters are parsed."""
        key, letters = name_key(typed), fold(typed)
        paths = (path for path, folded in self._folded.items() if folded is None or letters in folded)
        found: dict[tuple[str, str | None], Filed] = {}
        for one in self._told_apart(one for path in paths for one in self._filed(path)):
            fits = begins(name_key(one.name), key) or fold(one.name) == letters
            if letters and fits and (game is None or one.game in (game, None)):
                found.setdefault((name_key(one.name), one.game), one)
        return list(found.values())

    def names(self, game: str | None = None) -> list[str]:
        """Those of one game, or of any. Most files are not parsed for this, so a name's sheet may have a fault."""
        names: list[str] = []
        for path, own in self._texts.items():
            found = _outline(own.text) if isinstance(own, Decoded) else None
            pairs = found or [(one.name, one.game) for one in self._filed(path)]
            names += [name for name, its_game in pairs if its_game and game in (None, its_game)]
        return list(dict.fromkeys(names))

    @cached_property
    def folder_of(self) -> dict[str, str]:
        """Each file, with the one of `folders` that it is in or under."""
        distinct = {os.path.realpath(folder): folder for folder in self.folders if os.path.isdir(folder)}
        return {os.path.join(folder, name): folder for folder in distinct.values() for name in toml_files(folder)}

    def _told_apart(self, sheets: Iterable[Filed]) -> list[Filed]:
        """Within a folder, nothing says which of two differing sheets is the old copy, so each has a fault."""
        namesakes: dict[tuple[str, str], list[Filed]] = {}
        placed = [(one, namesakes.setdefault((self.folder_of[one.file], name_key(one.name)), [])) for one in sheets]
        for one, group in placed:
            group.append(one)
        return [_among(one, group) for one, group in placed]

    @cached_property
    def _texts(self) -> dict[str, Decoded | DataError]:
        texts: dict[str, Decoded | DataError] = {}
        for path in self.folder_of:
            try:
                texts[path] = read_text(path)
            except DataError as error:
                texts[path] = error
        return texts

    @cached_property
    def _folded(self) -> dict[str, str | None]:
        """None where a name may be written with escapes, or cannot be read."""
        return {
            path: fold(own.text) if isinstance(own, Decoded) and "\\" not in own.text else None
            for path, own in self._texts.items()
        }

    def _filed(self, path: str) -> list[Filed]:
        if path not in self._parsed:
            self._parsed[path] = _sheets_in(path, self._texts[path])
        return self._parsed[path]


def _among(one: Filed, namesakes: list[Filed]) -> Filed:
    """One whose file has a fault may be of any game, and may be the one that was just edited."""
    rivals = (other for other in namesakes if one.game and other.game in (one.game, None))
    if rival := next((other for other in rivals if other is not one and other.data != one.data), None):
        return replace(one, fault=DataError("two-sheets", one.name, other=rival.file))
    return one


def _outline(text: str) -> list[tuple[str, games.GameId | None]] | None:
    """Each sheet's name and game, from the top of a file and its headers. None if only parsing it can tell."""
    if not (top := re.match(_USUAL_TOP, text)):
        return None
    if '"""' in text or "'''" in text:
        # A line within a string may look like a header.
        text = re.sub(STRING_OR_COMMENT, lambda found: "" if "\n" in found[0] else found[0], text)
    names = [bare or quoted for bare, quoted in re.findall(_HEADER, text)]
    return [(name, _game_named(top[1])) for name in names] if all(names) else None


def _sheets_in(path: str, decoded: Decoded | DataError) -> list[Filed]:
    if isinstance(decoded, DataError):
        return [Filed(os.path.basename(path).partition(".")[0], None, path, fault=decoded)]
    text, encoding = decoded
    try:
        data = parse_own_toml(text)
        own = {key: data.pop(key) for key in list(data) if not isinstance(data[key], dict) and fold(key) in _OWN_KEYS}
        typed = next((value for key, value in own.items() if fold(key) != "notes"), None)
        game = None if typed is None else _game(typed)
    except DataError as error:
        headers = re.findall(r"""(?m)^[ \t]*\[[ \t"']*([^]\["\n]{1,200})["']?\]""", text)
        # `[Ogre.skills]` is a part of the sheet `[Ogre]`, and no sheet itself.
        known = set(headers)
        names = [name for name in headers if "." not in name or name.partition(".")[0] not in known]
        return [Filed(name.strip(" '"), None, path, fault=error) for name in names or [""]]
    return [Filed(name, game, path, keys, encoding=encoding) for name, keys in data.items()]


_game_named = lru_cache(games.named)


def _game(typed: object) -> games.GameId:
    if game := _game_named(str(typed)):
        return game
    raise DataError("unknown-value", "game", found=str(typed), known=list(games.SPELLINGS))
