"""The names nearest to one that was mistyped."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches

from meneuse.cli.language import _
from meneuse.cli.wording.phrases import either
from meneuse.rules.names import fold


def nearest(text: str, names: Iterable[str]) -> list[str]:
    folded = {fold(name): name for name in names}
    typed = fold(text)[:100]
    begun = [key for key in folded if len(typed) > 2 and typed in key]
    return [folded[key] for key in dict.fromkeys([*get_close_matches(typed, folded, cutoff=0.65), *begun])][:4]


def suggestion(text: str, names: Iterable[str], found: Sequence[str] = ()) -> str:
    """A sentence with the names `found`, or else the nearest ones. Empty if none is near."""
    near = found or nearest(text, names)
    return _("Did you mean {names}?", names=either(near)) if near else ""
