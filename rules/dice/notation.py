"""Read dice notation. Written by hand: importing a parser library would cost more than a whole command."""

import re
from typing import Any, Literal, cast

from meneuse.rules.dice.expression import Expression
from meneuse.rules.dice.nodes import Comparison, Counted, Extreme, Labelled, Negation, Number, Product, Sum, constant
from meneuse.rules.dice.pool import Pool
from meneuse.rules.dice.traits import PLAIN, Keep, Match, Relation, Traits
from meneuse.rules.errors import LimitError, NotationError, RuleError
from meneuse.rules.limits import MAX_BRACKETS, MAX_EXPRESSION_LENGTH, MAX_NUMBER

# One character for one, so that positions still point into what was typed.
_PLAIN_SIGNS = str.maketrans(
    "ABCDEFGHIJKLMNOPQRSTUVWXYZ−–×÷\u00a0\u202f\u2009\t\n\r", "abcdefghijklmnopqrstuvwxyz--*/      "
)
_RELATIONS: dict[str, Relation] = {
    "<": "<",
    "<=": "<=",
    "=": "=",
    ">=": ">=",
    ">": ">",
    "==": "=",
    "≤": "<=",
    "≥": ">=",
    "lt": "<",
    "le": "<=",
    "eq": "=",
    "ge": ">=",
    "gt": ">",
}
_OPERAND = r"(?= *(?:[-+(0-9]|d[0-9%]|df\b|m(?:in|ax) *\())"
_RELATION = r"[<>=]=?|[≤≥]|[lg][te]|eq"
_TRAIT = r"k[hl]?|d[hl]?|!|e(?!q)|r[or]?|m[ia]|cs"

_ATOM = re.compile(r"([0-9]*)(?:d([0-9]+w?|%|f))?")
_NEXT_TRAIT = re.compile(rf"({_TRAIT})").match
_NEXT_MATCH = re.compile(rf"({_RELATION})(-?[0-9]+)|([0-9]+)").match
# A word is an operator only before an operand: `1d20 le dragon` and `1d6 xp` have labels.
_NEXT_OPERATOR = re.compile(rf" *([-+*/≤≥]|[<>=]=?|(?:x|[lg][te]|eq){_OPERAND})").match

_TRAIT_FIELDS = {"k": "keep", "d": "keep", "!": "explode", "e": "explode", "r": "reroll", "c": "successes"}


def parse(text: str) -> Expression:
    """Read an expression such as `4d6kh3`, with or without a label after it."""
    if len(text) > MAX_EXPRESSION_LENGTH:
        raise LimitError("expression-too-long", limit=MAX_EXPRESSION_LENGTH)
    parser = _Parser(text)
    try:
        return parser.whole()
    except RuleError as error:
        kind = LimitError if isinstance(error, LimitError) else NotationError
        raise kind(error.code, **error.details, text=text, position=parser.at) from None


class _Parser:
    """Recursive descent. When an error is raised, `at` is where the fault lies."""

    __slots__ = ("at", "depth", "text", "typed")

    def __init__(self, typed: str) -> None:
        self.typed = typed
        self.text = typed.translate(_PLAIN_SIGNS)
        self.at = 0
        self.depth = 0

    def whole(self) -> Expression:
        expression = self.comparison()
        if self.at == len(self.text) or not self.text[self.at :].strip():
            return expression
        self.check_label()
        return Labelled(expression, " ".join(self.typed[self.at :].split()))

    def check_label(self) -> None:
        """Refuse a label that holds what was surely meant to count."""
        if self.text[self.at] not in " [#":
            raise RuleError("unexpected")
        start = self.at
        for place, word in enumerate(re.finditer(r"\S+", self.text[start:])):
            self.at = start + word.start()
            if re.fullmatch(r"[-+*/x(]*(?:[0-9]*d(?:[0-9%].*|f)|[0-9][-+*/x0-9d.,]*)[),]*", word[0]):
                raise RuleError("missing-operator")
            if place == 0 and re.fullmatch(rf"(?:(?:{_TRAIT}|w)(?:{_RELATION})?[0-9]*)+(?:[-+*/].*)?", word[0]):
                # Short words of either language (`de`, `red`) are made of the same letters.
                if not word[0].isalpha() or word[0] in ("k", "kh", "kl", "dh", "dl", "e", "w"):
                    raise RuleError("detached-trait")
            elif place == 0 and (word[0][0] in ")!,.%^<>=≤≥" or word[0][0].isdigit() or word[0] == "x"):
                raise RuleError("unexpected")
        self.at = start

    def operator(self, wanted: Any) -> str | None:
        if self.at < len(self.text) and (found := _NEXT_OPERATOR(self.text, self.at)) and found[1] in wanted:
            self.at = found.end()
            return found[1]
        return None

    def comparison(self) -> Expression:
        left = self.sum()
        if relation := self.operator(_RELATIONS):
            left = Comparison(left, _RELATIONS[relation], self.sum())
            if self.operator(_RELATIONS):
                self.at -= 1
                raise RuleError("unexpected")
        return left

    def sum(self) -> Expression:
        terms = [(1, self.product())]
        while sign := self.operator(("+", "-")):
            terms.append((1 if sign == "+" else -1, self.product()))
        return Sum(terms) if len(terms) > 1 else terms[0][1]

    def product(self) -> Expression:
        factors: list[tuple[Literal["*", "/"], Expression]] = [("*", self.signed())]
        while operator := self.operator(("*", "x", "/")):
            start = self.at
            factor = self.signed()
            if operator == "/" and not factor._dice_count and constant(factor) == 0:
                self.at = start
                raise RuleError("division-by-zero")
            factors.append(("/" if operator == "/" else "*", factor))
        return Product(factors) if len(factors) > 1 else factors[0][1]

    def signed(self) -> Expression:
        negative = False
        while (character := self.text[self.at : self.at + 1]) in (" ", "+", "-"):
            negative ^= character == "-"
            self.at += 1
        return Negation(self.atom()) if negative else self.atom()

    def atom(self) -> Expression:
        start = self.at
        if self.text.startswith(("min", "max"), start):
            self.at += 3
            return Extreme("min" if self.text[start + 1] == "i" else "max", self.brackets(least=2))
        count: Expression | None = None
        if self.text.startswith("(", start):
            (count,) = self.brackets(least=1)
        found = cast("re.Match[str]", _ATOM.match(self.text, self.at))
        if count and (found[1] or not found[2]):
            return count
        if not found[0]:
            raise RuleError("missing-operand")
        if not found[2]:
            value = self.number(found[1])
            self.at = found.end()
            return Number(value)
        return self.group(found, count, start)

    def brackets(self, least: int) -> list[Expression]:
        self.expect("(", "unexpected")
        self.depth += 1
        if self.depth > MAX_BRACKETS:
            raise LimitError("too-deep", limit=MAX_BRACKETS)
        parts = [self.comparison()]
        while least > 1 and (len(parts) < least or self.text[self.at :].lstrip().startswith(",")):
            self.expect(",", "two-arguments")
            parts.append(self.comparison())
        self.expect(")", "unclosed-bracket")
        self.depth -= 1
        return parts

    def expect(self, character: str, otherwise: str) -> None:
        while self.text.startswith(" ", self.at):
            self.at += 1
        if not self.text.startswith(character, self.at):
            raise RuleError(otherwise)
        self.at += 1

    def number(self, digits: str) -> int:
        if abs(value := int(digits)) > MAX_NUMBER:
            raise LimitError("number-too-large", limit=MAX_NUMBER)
        return value

    def group(self, found: re.Match[str], rolled_count: Expression | None, start: int) -> Expression:
        die = found[2]
        sides = 100 if die == "%" else 3 if die == "f" else int(die.rstrip("w"))
        self.at = found.end()
        traits = self.traits(sides, "fudge" if die == "f" else "folded" if die[-1] == "w" else "fair")
        end, self.at = self.at, start
        if rolled_count and rolled_count._dice_count:
            group: Expression = Counted(rolled_count, Pool(1, sides, traits))
        else:
            count = constant(rolled_count) if rolled_count else int(found[1] or 1)
            group = Pool(count, sides, traits)
            if traits.keep and traits.keep.count > count:
                raise RuleError("keeps-too-many", count=count)
        self.at = end
        return group

    def traits(self, sides: int, kind: Literal["fair", "folded", "fudge"]) -> Traits:
        fields: dict[str, Any] = {}
        while found := _NEXT_TRAIT(self.text, self.at):
            name = found[1]
            field = _TRAIT_FIELDS.get(name[0]) or ("floor" if name == "mi" else "ceiling")
            if field in fields:
                raise RuleError("repeated-trait")
            self.at = found.end()
            if field == "keep":
                how = cast(Literal["kh", "kl", "dh", "dl"], {"k": "kh", "d": "dl"}.get(name, name))
                fields[field] = Keep(how, self.digits(default=1))
            elif name[0] == "m":
                fields[field] = self.digits(default=None)
            else:
                fields[field] = self.match(default=Match("=", sides) if field == "explode" else None)
                if name == "ro":
                    fields["reroll_once"] = True
        return Traits(kind, **fields) if fields or kind != "fair" else PLAIN

    def digits(self, default: int | None) -> int:
        if (found := _NEXT_MATCH(self.text, self.at)) and found[3]:
            default = self.number(found[3])
            self.at = found.end()
        if default is None:
            raise RuleError("missing-number")
        return default

    def match(self, default: Match | None) -> Match:
        if found := _NEXT_MATCH(self.text, self.at):
            default = Match(_RELATIONS[found[1] or "="], self.number(found[2] or found[3]))
            self.at = found.end()
        if default is None:
            raise RuleError("missing-number")
        return default
