"""What a reader makes of one stat block, and the draft in which it gathers the keys."""

from typing import Any

from msgspec import Struct


class Block(Struct, frozen=True):
    """`keys` are as in a sheet's file. `unread` is each piece that bears on a fight and is not among them.

    `notes` has the text to keep for such a piece, where the block says more of it.
    """

    name: str | None
    game: str
    keys: dict[str, Any]
    unread: tuple[str, ...] = ()
    notes: dict[str, str] = {}


class Draft(Struct):
    """The `keys` read so far, and the pieces that were `unread`."""

    keys: dict[str, Any] = {}
    unread: list[str] = []

    def leave(self, *parts: str) -> None:
        """Note as unread the piece that these parts make, unless the last has neither a letter nor a digit."""
        if any(map(str.isalnum, parts[-1])):
            self.unread.append(" ".join(filter(None, parts)).strip(" ,;"))

    def list_under(self, key: str, *words: str) -> None:
        """Add words to the list of a key, each one once."""
        self.keys[key] = list(dict.fromkeys([*self.keys.get(key, ()), *words]))
