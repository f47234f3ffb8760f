"""What running a command gives. A rule's bare result is wrapped in an `Answer` for it."""

from collections.abc import Callable
from typing import Generic, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

R = TypeVar("R")


class Applied(Struct, frozen=True):
    """What `--apply` changed in the scene, and its view."""

    changed: object
    show: Callable[..., None]


class Answer(Struct, Generic[R], frozen=True):
    """`record` and `seed` are those of its dice. The view may ask for what `context` holds, by name."""

    result: R
    record: list[object] = []
    seed: int | None = None
    context: dict[str, object] = {}
    applied: Applied | None = None

    def telling(self, **context: object) -> Self:
        return replace(self, context=self.context | context)


class Printout(Answer[R], frozen=True):
    """Its `text` is a file's, and so is written as it is. With `json`, that stands for the envelope."""

    text: str = ""
    json: object = None


class Job(Struct, frozen=True):
    """Work that writes its own output and gives the exit status."""

    run: Callable[[], int]
