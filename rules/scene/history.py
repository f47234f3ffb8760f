"""One change to a scene, as its history tells it."""

from typing import Any, Literal

from msgspec import Struct

from meneuse.rules.scene.state import Scene

Value = bool | int | str | list[str] | None


class Change(Struct, frozen=True):
    """`name` is None for the scene itself. Coming and going are changes to `present`.

    A location's field is its id, a skill's is `skill:` and its name, and a weapon's `weapon:` and its name.
    Ability damage and drain are `damage:` and `drain:`, and the ability.
    """

    name: str | None
    field: str
    before: Value
    after: Value


class Act(Struct, frozen=True, kw_only=True):
    """What a log tells of a change. An undo or a redo has the `line` of the change that it is about."""

    kind: Literal["change", "undo", "redo"] = "change"
    command: str = ""
    line: tuple[str, ...] = ()
    seed: int | None = None
    rolls: list[dict[str, Any]] = []
    changes: list[Change] = []


class Saved(Struct, frozen=True):
    """`backup` is where the old file went, if it `had_comments`, or was not UTF-8 and was read in that `encoding`."""

    scene: Scene
    act: Act
    backup: str | None = None
    written: bool = True
    had_comments: bool = False
    encoding: str | None = None
