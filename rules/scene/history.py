"""One change to a scene, as its history tells it."""

from typing import Any, Literal

from msgspec import Struct

from meneuse.rules.scene.changes import Change

__all__ = ["Act"]


class Act(Struct, frozen=True, kw_only=True):
    """What a log tells of a change. An undo or a redo has the `line` of the change that it is about."""

    kind: Literal["change", "undo", "redo"] = "change"
    command: str = ""
    line: tuple[str, ...] = ()
    seed: int | None = None
    rolls: list[dict[str, Any]] = []
    changes: list[Change] = []
