"""Numbers as people type them: with arithmetic, a decimal comma or a unit."""

import re
from collections.abc import Callable, Iterator, Sequence
from copy import copy
from fractions import Fraction
from itertools import pairwise
from math import ceil, floor
from typing import Self

from meneuse.cli.errors import Refusal
from meneuse.cli.language import N_, _
from meneuse.cli.reading.kinds import Dash, Kind, Names
from meneuse.cli.wording.phrases import grouped, signed
from meneuse.rules.limits import MAX_BRACKETS, MAX_EXPRESSION_LENGTH, MAX_NUMBER
from meneuse.tables import Tables

_SIGNS = str.maketrans("−–—‐‑×x÷,\u00a0\u202f\u2009", "-----**/.   ")
_OPERATORS = ("x", "×", "*", "/")
# Hit points with their dice: `13 (2d8+4)`, or `2d8+4 (13 hp)`. What follows a semicolon is about healing.
_HP, _DICE = r"([0-9]+) *(?:hp|pv|points de vie)?", r"[0-9]+ *(?:d[0-9]|hd|dv)"
WITH_DICE = rf"(?is)(?:(?:hp|pv) *)?{_HP}(?: each| chacun)? *\( *{_DICE}.*\)(?: *;.*)?|{_DICE}[^()]*\( *{_HP} *\)"
_ITERATIVE_STEP = 5
FOOT = Fraction(3048, 10_000)

Rounding = Callable[[Fraction], int] | None


class _Arithmetic:
    """Raises ValueError on anything but the four operations and brackets."""

    def __init__(self, text: str, rounding: Rounding) -> None:
        # A space may stand between thousands, but not between two numbers.
        plain = re.sub(r"(?<=[0-9]) (?=[0-9]{3}\b)", "", text.lower().translate(_SIGNS))
        if len(plain) > MAX_EXPRESSION_LENGTH or plain.count("(") > MAX_BRACKETS:
            raise ValueError(text)
        self.tokens = ["", *reversed(re.findall(r"[0-9]*\.[0-9]+|[0-9]+|\S", plain))]
        self.rounding = rounding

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
        return Fraction(self.rounding(value / divisor)) if self.rounding else value / divisor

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
        """`14 x 5`, `7 m` and `13 (2d8+4)` are one value."""
        count = 1
        if len(words) > 1 and words[1].startswith("("):
            ends = range(2, min(len(words), 12) + 1)
            count = next((end for end in ends if re.fullmatch(WITH_DICE, " ".join(words[:end]))), 1)
        while count + 1 < len(words) and words[count] in _OPERATORS:
            count += 2
        return count + (count < len(words) and words[count].lower() in self.units)


def _evaluate(text: str, typed: str, example: str, rounding: Rounding = None) -> Fraction:
    try:
        return _Arithmetic(text, rounding).whole()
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
    """A whole number. A percentage may carry its `%`, and a division in it rounds up. In `points` it rounds down."""

    def __init__(
        self,
        least: int = -MAX_NUMBER,
        most: int = MAX_NUMBER,
        *,
        percentage: bool = False,
        points: bool = False,
        dash: Dash = "left-out",
    ) -> None:
        self.least = least
        self.most = most
        self.percentage = percentage
        self.rounding: Rounding = ceil if percentage else floor if points else None
        self.units = ("%",) if percentage else ()
        self.dash = dash

    @property
    def is_bonus(self) -> bool:
        return self.least == -MAX_NUMBER and not self.percentage

    def within(self, least: int, most: int = MAX_NUMBER) -> Self:
        narrower = copy(self)
        narrower.least, narrower.most = max(least, self.least), min(most, self.most)
        return narrower

    def read(self, text: str, tables: Tables) -> int:
        value = int(text) if len(text) < 20 and text.isascii() and text.isdigit() else self._compute(text)
        if not self.least <= value <= self.most:
            raise _out_of_range(text, self.least, self.most)
        return value

    def remarks(self, text: str) -> Iterator[str]:
        if bonuses := self._several(text):
            yield _(
                "Of the bonuses {text}, this takes the first: {first}.", text=text.strip(), first=signed(bonuses[0])
            )

    def with_names(self, text: str, names: Names) -> str:
        """`jump`, `dex` or `conx5`."""
        if not text[:1].isalpha() or re.fullmatch(WITH_DICE, text):
            return text
        name = re.split(r"\s*[-+x×*/]\s*[0-9]", text)[0]
        for word, rest in ((text, ""), (name, text[len(name) :])):
            if (value := names.value(word, self.is_bonus)) is not None:
                return f"{value}{rest}"
        raise names.unknown(name)

    def _several(self, text: str) -> list[int]:
        """The attack bonuses of `+10/+5`, or of `10/5`."""
        plain = text.translate(_SIGNS).replace(" ", "") if "/" in text and not self.percentage else ""
        if not plain or not re.fullmatch(r"[-+]?[0-9]{1,7}(?:/[-+]?[0-9]{1,7})+", plain):
            return []
        bonuses = list(map(int, plain.split("/")))
        stepped = all(first - second == _ITERATIVE_STEP for first, second in pairwise(bonuses))
        marked = plain[0] == "+" or "/+" in plain or "/-" in plain
        return bonuses if marked or (stepped and self.is_bonus) else []

    def _compute(self, text: str) -> int:
        if len(text) < MAX_EXPRESSION_LENGTH and (printed := re.fullmatch(WITH_DICE, " ".join(text.split()))):
            return int(printed[1] or printed[2])
        if bonuses := self._several(text):
            return bonuses[0]
        plain = re.sub(r"(?<=[0-9)])\s*%(?![0-9])", "", text) if self.percentage else text
        if re.search(r"[0-9],[0-9]{3}(?![0-9])", plain):
            # 1,000 is a thousand in English and one in French.
            message = _("“{text}” has two readings. Write it without a comma.", text=text)
            raise Refusal("bad-value", message)
        example = "65, 65%, 14x5" if self.percentage else str(min(max(self.least, 12), self.most))
        value = _evaluate(plain, text, example, self.rounding)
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
        ("ft foot feet pied pieds '", FOOT),
    )
    units = " ".join(names for names, _metres in _UNITS).split()

    def read(self, text: str, tables: Tables) -> Fraction:
        plain = self._plain(text)
        value = _evaluate(plain.removesuffix(self._unit(plain)), text, _("7, 7.5m or 20ft")) * (
            self.unit_size(text) or 1
        )
        if not 0 <= value <= MAX_NUMBER:
            raise _out_of_range(text, 0, MAX_NUMBER)
        return value

    def unit_size(self, text: str) -> Fraction | None:
        """In metres, if it has a unit."""
        unit = self._unit(self._plain(text))
        return next((Fraction(size) for names, size in self._UNITS if unit in names.split()), None)

    def _plain(self, text: str) -> str:
        return re.sub(r"^([0-9]+)m([0-9]{2})$", r"\1.\2m", text.strip().lower()).replace("ft.", "ft")  # 1m50

    def _unit(self, plain: str) -> str:
        return max((unit for unit in self.units if plain.endswith(unit)), key=len, default="")


# A parameter of either kind takes its range from its rule, if that has one.
NUMBER = Whole()
PERCENT = Whole(percentage=True)
COUNT = Whole(0)
SCORE = Whole(1)
POINTS = Whole(0, points=True)
METRES = Length()
