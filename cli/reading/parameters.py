"""An argument, an option or a flag."""

from msgspec import Struct

from meneuse.cli.language import _
from meneuse.cli.reading.kinds import Kind


class Parameter(Struct, frozen=True):
    """An argument has no `flags`, and a flag has no `kind`."""

    flags: tuple[str, ...]
    kind: Kind | None
    help: str
    metavar: str = ""
    name: str = ""
    required: bool = False
    key_as: str = ""

    @property
    def label(self) -> str:
        """What messages call it."""
        return next((flag for flag in self.flags if flag.startswith("--")), None) or _(self.metavar)

    @property
    def key(self) -> str:
        """What JSON calls it."""
        return self.label[2:].replace("-", "_") if self.flags else self.key_as or self.name
