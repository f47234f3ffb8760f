"""A range in place of a number: `15..25`, `-20..+20:10`, `10ft..50ft`, `1d20+0..5`."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal

from msgspec import Struct

from meneuse.cli.errors import Refusal
from meneuse.cli.language import _
from meneuse.cli.reading.dice import Notation
from meneuse.cli.reading.kinds import Kind, Parameter, Several, Time
from meneuse.cli.reading.line import Line
from meneuse.cli.reading.numbers import WITH_DICE, Length, Modifier, Whole
from meneuse.cli.reading.values import naming
from meneuse.cli.wording.phrases import grouped

MOST_VALUES = 1000

# 1,000 is a thousand in English and one in French, and so is no bound.
_BOUND = r"([-+]?[0-9]{1,20}(?:\.[0-9]{1,6}|,(?![0-9]{3})[0-9]{1,2})?) *(%|'|[^\W\d_]*)"
_RANGE = re.compile(rf"{_BOUND} *\.\. *{_BOUND}(?: *: *{_BOUND})?")
_MINUSES = str.maketrans("−–", "--")


class Range(Struct, frozen=True):
    """It stands at `place` among the `words` of its parameter, after any `dice` that it is added to."""

    parameter: Parameter
    words: Sequence[str]
    place: int
    values: Sequence[Decimal]
    dice: str
    unit: str
    signed: bool

    def text(self, value: Decimal) -> str:
        """As it would be typed alone."""
        return f"{self.dice}{value:{'+' * self.signed}f}{self.unit}"

    def words_with(self, value: Decimal) -> list[str]:
        return [*self.words[: self.place], self.text(value), *self.words[self.place + 1 :]]


def take_range(line: Line, parameters: Sequence[Parameter]) -> Range | None:
    """The line is left with its first value, and so can be read as any other."""
    found = [one for own in parameters for one in _ranges(own, line.own.get(own.name, ()))]
    if len(found) > 1:
        first, second = (one.words[one.place] for one in found[:2])
        message = _("A line takes one range: keep {first} or {second}.", first=first, second=second)
        raise Refusal("usage", message)
    for one in found:
        line.own[one.parameter.name] = one.words_with(one.values[0])
    return found[0] if found else None


def _ranges(parameter: Parameter, words: Sequence[str]) -> Iterator[Range]:
    kind = parameter.kind.each if isinstance(parameter.kind, Several) else parameter.kind
    for place, word in enumerate(words):
        if ".." not in word or (start := _start(kind, word, words[:place])) is None:
            continue
        text = word[start:]
        try:
            values, unit = _read(text)
        except Refusal as refusal:
            raise naming(parameter, refusal) from None
        signed = isinstance(kind, Modifier) or "+" in text or (start > 0 and text[0] == "-")
        yield Range(parameter, words, place, values, word[:start], unit, signed)


def _start(kind: Kind | None, word: str, earlier: Sequence[str]) -> int | None:
    """Where a range begins in the word, if one is meant. Among dice, it is never in a label or a note."""
    if not isinstance(kind, Notation):
        is_number = isinstance(kind, Whole | Length | Time) and not re.fullmatch(WITH_DICE, word[:1000])
        return 0 if is_number else None
    last_term = re.search(r"(?:^|[-+]|(?<=[-+] ))[0-9]{1,20}\.\.[-+]?[0-9]{1,20}(?::[-+]?[0-9]{1,20})?$", word)
    terms = re.sub(r" ?([-+]) ?", r"\1", " ".join([*earlier, word]))
    return last_term.start() if last_term and not re.search(r"[\s\[]", terms) else None


def _read(word: str) -> tuple[list[Decimal], str]:
    if not (found := _RANGE.fullmatch(" ".join(word.translate(_MINUSES).split()))):
        raise Refusal(
            "bad-value", _("“{text}” is not a range. Write it like 15..25, or 20..80:20 with a step.", text=word)
        )
    parts = found.groups("")
    first, last, step = (Decimal(number.replace(",", ".") or 1) for number in parts[::2])
    units = {unit.lower() for unit in parts[1::2] if unit}
    if len(units) > 1:
        raise Refusal("bad-value", _("“{text}” mixes units: keep one.", text=word))
    if last < first:
        turned = f"{parts[2]}{parts[3]}..{parts[0]}{parts[1]}"
        raise Refusal("bad-value", _("a range starts from its lower end: {turned}.", turned=turned))
    if step <= 0:
        raise Refusal("bad-value", _("the step of a range must be above 0."))
    if (count := int((last - first) // step) + 1) > MOST_VALUES:
        message = _(
            "a range is limited to {limit} values, and this one has {count}. Shorten it, or give a step: 0..5000:100.",
            limit=grouped(MOST_VALUES),
            count=grouped(count),
        )
        raise Refusal("out-of-range", message)
    return [(first + step * place).normalize() for place in range(count)], "".join(units)
