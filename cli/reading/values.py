"""The value of a parameter from its words, in which `-` may stand for standard input."""

from typing import Any

import msgspec

from meneuse.cli.errors import Refusal
from meneuse.cli.language import _
from meneuse.cli.reading.kinds import Parameter
from meneuse.cli.surroundings import Surroundings
from meneuse.cli.wording.phrases import headed
from meneuse.rules import RuleError
from meneuse.tables import DataError, Tables

STANDARD_INPUT = "-"
_DASHES = ("—", "–", "−", "‒", "―", "‑", "‐")


def read_parameter(
    parameter: Parameter, words: list[str], tables: Tables, surroundings: Surroundings, notes: list[str] | None = None
) -> object:
    """Its value, or a refusal that names it. Any remarks on how it was read are added to `notes`."""
    assert parameter.kind
    if STANDARD_INPUT in words and parameter.kind.piped(words):
        place = words.index(STANDARD_INPUT)
        piped = _piped_words(parameter.label, surroundings)
        words = [*words[:place], *(piped if parameter.kind.several else [" ".join(piped)]), *words[place + 1 :]]
    try:
        value = parameter.kind.read_words(words, tables)
    except (Refusal, RuleError) as error:
        raise naming(parameter, error) from None
    if notes is not None:
        notes += parameter.kind.remarks(" ".join(words))
    return value


def is_no_score(parameter: Parameter, words: list[str], surroundings: Surroundings) -> bool:
    """Whether it is the books' dash. A hyphen is one too, when no pipe could stand for it."""
    if not parameter.kind or parameter.kind.dash == "text" or len(words) != 1:
        return False
    return words[0].strip() in _DASHES or (words[0] == STANDARD_INPUT and surroundings.at_keyboard)


def naming(parameter: Parameter, error: Refusal | RuleError) -> Refusal:
    from meneuse.cli.wording.faults import worded

    refusal = error if isinstance(error, Refusal) else worded(error, None)
    refusal.message = headed(parameter.label, refusal.message)
    refusal.details["argument"] = parameter.key
    return refusal


def _piped_words(label: str, surroundings: Surroundings) -> list[str]:
    """Bare text, or the `value` of another command's JSON."""
    from meneuse.tables.files import MAX_FILE_BYTES, decode

    try:
        data = surroundings.piped
        text = decode(data).text.strip() if len(data) <= MAX_FILE_BYTES else ""
        value: Any = msgspec.json.decode(text).get("value") if text.startswith("{") else text.splitlines()
    except (OSError, DataError, ValueError, RecursionError, msgspec.DecodeError):
        value = None
    items = value if isinstance(value, list) else [value]
    if not items or not all(type(item) in (str, int, float) for item in items):
        message = _(
            "{name} is “-”, but standard input holds no value. Pipe in one, or one line of another command's "
            "--json. For no score, write —.",
            name=label,
        )
        raise Refusal("no-input", message)
    return [str(item).strip() for item in items]
