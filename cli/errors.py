"""Errors as the user gets them: already worded, with a code for scripts and an exit status."""

from meneuse.cli.language import _

ROLL_FAILED, BAD_INPUT, MORE_DICE, BAD_FILE = 1, 2, 3, 4
# It is sysexits' EX_SOFTWARE.
INTERNAL_FAULT = 70


class Refusal(Exception):
    """`place` is a text and a position in it to point at, and `details` are extra fields of the JSON error.

    Each of its `advice` has a line of its own for people, and follows the message for scripts.
    """

    def __init__(
        self, code: str, message: str, status: int = BAD_INPUT, place: tuple[str, int] | None = None, **details: object
    ) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.status = status
        self.place = place
        self.details = details
        self.advice: list[str] = []


def clash(first: str, second: str) -> Refusal:
    message = _("{first} and {second} do not go together: keep one.", first=first, second=second)
    return Refusal("usage", message)


def lacking(first: str, second: str) -> Refusal:
    return Refusal("usage", _("{first} needs {second}.", first=first, second=second))


def needs_files() -> Refusal:
    return Refusal("not-allowed", _("This line would write a file or name a path, which needs mj batch --allow-files."))


class SceneMoved(Exception):
    """Another command changed the scene after the line read it. Nothing was saved, and the line is run again."""
