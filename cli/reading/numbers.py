"""Numbers as people type them: with arithmetic, a decimal comma or a unit."""

import re
from collections.abc import Sequence
from fractions import Fraction
from math import ceil

from meneuse.cli.errors import Refusal
from meneuse.cli.language import N_, _
from meneuse.cli.reading.kinds import Kind
from meneuse.cli.wording.phrases import grouped
from meneuse.rules.limits import MAX_BRACKETS, MAX_EXPRESSION_LENGTH, MAX_NUMBER
from meneuse.tables import Tables

_SIGNS = str.maketrans("−–×x÷,\u00a0\u202f\u2009", "--**/.   ")
_OPERATORS = ("x", "×", "*", "/")


class _Arithmetic:
    """Raises ValueError on anything but the four operations and brackets."""

    def __init__(self, text: str, round_up: bool) -> None:
        # A space may stand between thousands, but not between two numbers.
        plain = re.sub(r"(?<=[0-9]) (?=[0-9]{3}\b)", "", text.lower().translate(_SIGNS))
        if len(plain) > MAX_EXPRESSION_LENGTH or plain.count("(") > MAX_BRACKETS:
            raise ValueError(text)
        self.tokens = ["", *reversed(re.findall(r"[0-9]*\.[0-9]+|[0-9]+|\S", plain))]
        self.round_up = round_up

    def whole(self) -> Fraction:
        value = self.sum()
        if self.tokens != [""]:
            raise ValueError(self.tokens[-1])
        return value

    def sum(self) -> Fraction:
        value = self.product()
        while self.tokens[-1] in ("+", "-"):
            value += self.product()
        return value

    def product(self) -> Fraction:
        value = self.operand()
        while self.tokens[-1] in ("*", "/"):
            value = value * self.operand() if self.tokens.pop() == "*" else self.divide(value, self.operand())
        return value

    def divide(self, value: Fraction, divisor: Fraction) -> Fraction:
        if not divisor:
            raise ValueError("0")
        return Fraction(ceil(value / divisor)) if self.round_up else value / divisor

    def operand(self) -> Fraction:
        sign = 1
        if self.tokens[-1] in ("+", "-"):
            sign = -1 if self.tokens.pop() == "-" else 1
        token = self.tokens.pop()
        if token != "(":
            return sign * Fraction(token if token.isascii() else "")
        value = self.sum()
        if self.tokens.pop() != ")":
            raise ValueError("(")
        return sign * value


class _Number(Kind):
    units: Sequence[str] = ()

    def span(self, words: Sequence[str], tables: Tables) -> int:
        """`14 x 5` and `7 m` are one value."""
        count = 1
        while count + 1 < len(words) and words[count] in _OPERATORS:
            count += 2
        return count + (count < len(words) and words[count].lower() in self.units)


def _evaluate(text: str, typed: str, example: str, *, round_up: bool = False) -> Fraction:
    try:
        return _Arithmetic(text, round_up).whole()
    except ValueError:
        message = _("“{text}” is not a number. Write it like {example}.", text=typed, example=example)
        raise Refusal("bad-value", message) from None


def _out_of_range(text: str, least: int, most: int) -> Refusal:
    message = _(
        "{text} is out of range. Give a number from {least} to {most}.",
        text=text.strip(),
        least=grouped(least),
        most=grouped(most),
    )
    return Refusal("out-of-range", message)


class Whole(_Number):
    """A whole number. A percentage may carry its `%`, and a division in it rounds up."""

    def __init__(self, least: int = -MAX_NUMBER, most: int = MAX_NUMBER, *, percentage: bool = False) -> None:
        self.least = least
        self.most = most
        self.percentage = percentage
        self.units = ("%",) if percentage else ()

    @property
    def is_bonus(self) -> bool:
        return self.least == -MAX_NUMBER and not self.percentage

    def within(self, least: int, most: int = MAX_NUMBER) -> "Whole":
        return Whole(max(least, self.least), min(most, self.most), percentage=self.percentage)

    def read(self, text: str, tables: Tables) -> int:
        value = int(text) if len(text) < 20 and text.isascii() and text.isdigit() else self._compute(text)
        if not self.least <= value <= self.most:
            raise _out_of_range(text, self.least, self.most)
        return value

    def _compute(self, text: str) -> int:
        plain = re.sub(r"(?<=[0-9)])\s*%(?![0-9])", "", text) if self.percentage else text
        if re.search(r"[0-9],[0-9]{3}(?![0-9])", plain):
            # 1,000 is a thousand in English and one in French.
            message = _("“{text}” has two readings. Write it without a comma.", text=text)
            raise Refusal("bad-value", message)
        example = "65, 65%, 14x5" if self.percentage else str(min(max(self.least, 12), self.most))
        value = _evaluate(plain, text, example, round_up=self.percentage)
        if value.denominator != 1:
            raise Refusal("bad-value", _("“{text}” is not a whole number.", text=text))
        return int(value)


class Modifier(Whole):
    """Its sign is needed, or a face that strayed from `-d 85 12` would count as a bonus."""

    def span(self, words: Sequence[str], tables: Tables) -> int:
        detached_sign = words[0] in ("+", "−") and len(words) > 1
        return detached_sign + super().span(words[detached_sign:], tables)

    def read(self, text: str, tables: Tables) -> int:
        value = super().read(text, tables)
        if not text.lstrip().startswith(("+", "-", "−", "–")):
            message = _("a modifier needs its sign: +{text} or -{text}.", text=text)
            raise Refusal("bad-value", f"{message} {commas_hint()}")
        return value


def commas_hint() -> str:
    return _("If it is a face, join the faces with commas: -d 85,12.")


class Length(_Number):
    """Metres, as a fraction."""

    metavar = N_("METRES")

    _UNITS = (
        ("m metre metres meter meters mètre mètres", "1"),
        ("cm", "0.01"),
        ("km", "1000"),
        ("ft foot feet pied pieds '", "0.3048"),
    )
    units = " ".join(names for names, _metres in _UNITS).split()

    def read(self, text: str, tables: Tables) -> Fraction:
        plain = re.sub(r"^([0-9]+)m([0-9]{2})$", r"\1.\2", text.strip().lower())  # 1m50
        unit = max((unit for unit in self.units if plain.endswith(unit)), key=len, default="m")
        metres = next(Fraction(size) for names, size in self._UNITS if unit in names.split())
        value = _evaluate(plain.removesuffix(unit), text, _("7, 7.5m or 20ft")) * metres
        if not 0 <= value <= MAX_NUMBER:
            raise _out_of_range(text, 0, MAX_NUMBER)
        return value


# A parameter of either kind takes its range from its rule, if that has one.
NUMBER = Whole()
PERCENT = Whole(percentage=True)
COUNT = Whole(0)
SCORE = Whole(1)
METRES = Length()
