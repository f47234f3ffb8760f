"""Read dice notation. Written by hand: importing a parser library would cost more than a whole command."""

import re
from typing import Any, Literal, cast

from msgspec.structs import replace

from meneuse.rules.dice.annotated import Critical, Damage, Labelled, Noted
from meneuse.rules.dice.cursor import FUNCTION, OPERAND, RELATION, RELATIONS, Cursor, Pattern, Remark, plain
from meneuse.rules.dice.expression import Expression
from meneuse.rules.dice.nodes import (
    FRACTION_OF_DICE,
    Comparison,
    Counted,
    Extreme,
    Kept,
    Negation,
    Number,
    Product,
    Rounded,
    Rounding,
    Sum,
    constant,
    summed,
)
from meneuse.rules.dice.pool import Pool
from meneuse.rules.dice.traits import PLAIN, Keep, Match, Traits
from meneuse.rules.errors import LimitError, NotationError, RuleError
from meneuse.rules.limits import MAX_BRACKETS, MAX_EXPRESSION_LENGTH

_ATOM = Pattern(r"([-+ ]*)([0-9]*)(?:d([0-9]+w?|%|f))?")
# A word is an operator only before an operand: `1d20 le dragon` and `1d6 xp` have labels.
_OPERATOR = Pattern(rf" *([-+*/≤≥]|[<>=]=?|(?:x|[lg][te]|eq)(?= *(?:[-+]|{OPERAND})))")
_MAYBE_CRITICAL = Pattern(r" *(?:1[1-9] *-|20 */|[x*])")
_FUNCTION = Pattern(FUNCTION)
_CHAT_COMMAND = r" *(?:/(?:r|roll|gmr|gmroll|gr|br|blindroll|sr|selfroll|pr|publicroll)|!r|!roll)(?: |(?=[0-9]))"


def parse(text: str, *, damage: bool = False) -> Expression:
    """Read an expression such as `4d6kh3`, with or without a label after it.

    A `damage` is read as books print it, where `and` before dice is as good as `plus`.
    """
    return _read(text, damage, [])


def remarks(text: str, *, damage: bool = False) -> list[Remark]:
    """What `parse` read one way, and its author may have meant in another."""
    found: list[Remark] = []
    _read(text, damage, found)
    return found


def check_length(text: str) -> None:
    if len(text) > MAX_EXPRESSION_LENGTH:
        raise LimitError("expression-too-long", limit=MAX_EXPRESSION_LENGTH)


def _read(text: str, damage: bool, remarks: list[Remark]) -> Expression:
    check_length(text)
    parser = _Parser(text, plain(text), 0, remarks, damage)
    try:
        expression = parser.whole()
        if parser.advantage:
            remarks.clear()
            parser = _Parser(text, parser.text, 0, remarks, damage, parser.keep_for_d20())
            expression = parser.whole()
    except RuleError as error:
        kind = LimitError if isinstance(error, LimitError) else NotationError
        raise kind(error.code, **error.details, text=text, position=parser.at) from None
    return expression


class _Parser(Cursor):
    """A parser by recursive descent, from `comparison` down through `sum` and `product` to `signed`."""

    damage: bool = False
    d20_keep: Keep | None = None
    # These are the operator after the last term that was read, if there is one, and where it ends.
    operator: str = ""
    past: int = 0
    advantage: tuple[tuple[Literal["kh", "kl"], int], ...] = ()
    groups: int = 0
    d20s: int = 0
    depth: int = 0
    exact: bool = False
    # The sum being read may have a critical, may have reached its extra dice, and may resume after a `plus`.
    critical: Critical | None = None
    extra: bool = False
    resume: int | None = None
    # The notes so far leave words for the label. It matters whether there was any, and whether any was outside `[…]`.
    label: str = ""
    noted: bool = False
    worded: bool = False

    def whole(self) -> Expression:
        self.skip_chat_command()
        if "#" in self.text and (found := re.match(r" *([0-9]+) *# *([0-9]*d[0-9%f].*)", self.text[self.at :])):
            raise RuleError("repeats", times=found[1], dice=found[2])
        expression = self.comparison()
        if self.text[self.at :].strip():
            raise RuleError("unexpected")
        return Labelled(expression, self.label) if self.label else expression

    def skip_chat_command(self) -> None:
        if self.text[self.at : self.at + 1] in " /!" and (found := re.match(_CHAT_COMMAND, self.text[self.at :])):
            self.at += found.end()

    def keep_for_d20(self) -> Keep:
        """What `adv` or `dis` keeps.

        The text is then parsed again, since the word comes after the d20 that it changes.
        """
        how, self.at = self.advantage[-1]
        if self.d20s != 1 or len(self.advantage) > 1:
            raise RuleError("no-lone-d20")
        return Keep(how, 1)

    def comparison(self) -> Expression:
        left = self.sum()
        if self.operator in RELATIONS:
            self.at = self.past
            left = Comparison(left, self.relation(self.operator), self.sum())
            if self.operator in RELATIONS:
                self.at = self.past - 1
                raise RuleError("unexpected")
        return left

    def sum(self) -> Expression:
        first = self.product()
        if not (self.operator or self.resume or self.critical):
            return first
        terms = [(1, first)]
        own = 0  # how many terms come before the extra
        while (sign := "+" if self.resume else self.operator) == "+" or sign == "-":
            self.at = self.resume or self.past
            if self.resume or self.critical:
                own, self.extra, self.resume = own or len(terms), True, None
            terms.append((1 if sign == "+" else -1, self.product()))
        if not own and not self.critical:
            return Sum(terms) if len(terms) > 1 else first
        critical, self.critical, self.extra = self.critical or Critical(), None, False
        if critical != Critical():
            self.remark("critical", found=str(critical)[1:])
        return Damage(summed(terms[: own or None]), critical, summed(terms[own:]) if own else None)

    def product(self) -> Expression:
        start, critical = self.at, self.critical
        first = self.signed()
        if self.operator not in {"*", "x", "/"}:
            return first
        factors: list[tuple[Literal["*", "/"], Expression]] = [("*", first)]
        while (operator := self.operator) in {"*", "x", "/"}:
            self.at = self.past
            if self.critical is not critical:
                self.at -= 1
                raise RuleError("two-criticals")
            if operator == "/" and len(factors) == 1:
                self.check_fraction(start)
            start = self.at
            factor = self.signed()
            if operator == "/" and not factor._dice_count and constant(factor) == 0:
                self.at = start
                raise RuleError("division-by-zero")
            if operator == "/" and self.damage:
                self.remark("divides")
            factors.append(("/" if operator == "/" else "*", factor))
        return Product(factors, self.exact)

    def check_fraction(self, start: int) -> None:
        """Refuse `1/2d8`, whose author means half of a d8 and not 1 divided by 2d8."""
        rest = self.text[start:].lstrip(" +-")
        if rest[1:2] not in " /" or not (found := re.match(FRACTION_OF_DICE, rest)):
            return
        above, below = map(int, found[1].split("/"))
        multiplied = re.search("[x*]", found[0])
        if above < below and not (multiplied and self.exact):
            self.at = len(self.text) - len(rest)
            dice = found[2] if found[2][0] != "d" else f"1{found[2]}"
            raise RuleError("fraction-of-dice", dice=f"{dice}{f'x{above}' * (above != 1)}/{below}")

    def signed(self) -> Expression:
        """Read an atom with its signs and its note, and find the operator after it."""
        text = self.text
        signs, digits, die = _ATOM.match(text, self.at).groups()  # type: ignore[union-attr]
        if signs:
            self.at += len(signs)
        atom = self.group(digits, die, self.at) if die else Number(self.number(digits)) if digits else self.enclosed()
        following = text[self.at : self.at + 1]
        if following in "+-*":
            self.operator, self.past = following, self.at + 1
        elif following == ")" or (following in ",}" and self.depth):
            self.operator = ""
        elif not self.find_operator() or (self.operator == "/" and _MAYBE_CRITICAL.match(text, self.past)):
            atom = self.with_note(atom)
            self.find_operator()
        return Negation(atom) if signs and signs.count("-") % 2 else atom

    def find_operator(self) -> str:
        if self.at < len(self.text) and (found := _OPERATOR.match(self.text, self.at)):
            self.operator, self.past = found[1], found.end()
        else:
            self.operator = ""
        return self.operator

    def with_note(self, atom: Expression) -> Expression:
        """Read the words after an atom, and share them out between its own note and the expression's label."""
        from meneuse.rules.dice.notes import check_hit_points, read_note

        extra, start = self.damage or self.extra, self.at
        note = read_note(self, inner=self.depth > 0, pooled=isinstance(atom, Pool) and atom.count > 1, extra=extra)
        if note.critical and self.critical:
            raise RuleError("two-criticals")
        self.critical, self.resume = self.critical or note.critical, note.resume
        self.advantage += tuple(note.advantage)
        last = not self.depth and not self.text[self.at :].strip()
        if last and not self.noted and not self.extra:
            own, label = "", " ".join("".join(note.pieces).split())
        else:
            own, label = note.split(worded=not last or self.worded or self.extra, riders=extra)
        if self.damage:
            end, self.at = self.at, start
            check_hit_points(own or label)
            self.at = end
            if (own or label) and atom._dice_count and self.groups > 1 and not (self.extra or self.critical):
                self.remark("not-extra", found=f"{atom} {own or label}")
        if re.match(r"plus |and |et " if extra else "plus ", label.lower()):
            self.remark("rider", found=label)
        self.label = f"{self.label} {label}".strip()
        self.noted = self.noted or bool(own)
        self.worded = self.worded or (bool(own) and not note.pieces[0].lstrip().startswith("["))
        return Noted(atom, own) if own else atom

    def enclosed(self) -> Expression:
        """Read what is in brackets, and the die after them if they hold a number of dice."""
        start, count = self.at, self.bracketed()
        if not self.text.startswith("d", self.at) or not (die := _ATOM.match(self.text, self.at)[3]):  # type: ignore[index]
            return count
        if self.exact and "/" in count._text and not isinstance(count, Rounded):
            count = Rounded("floor", count)  # a number of dice is whole
        return self.group("", die, start, count)

    def bracketed(self) -> Expression:
        rest = self.text[self.at :]
        if rest[:1] == "(":
            return self.members("(", ")")[0]
        if found := _FUNCTION.match(rest, 0):
            return self.function(found[1])
        if rest[:1] == "{":
            return self.braces()
        if rest[:2] == "[[":
            return self.members("[[", "]]")[0]
        if found := re.match(r"½[ x*]*([0-9]*)(d[0-9]+)", rest):
            raise RuleError("fraction-of-dice", dice=f"{found[1] or 1}{found[2]}/2")
        raise RuleError("missing-operand")

    def function(self, name: str) -> Expression:
        self.at += len(name)
        if name in ("min", "max"):
            return Extreme("min" if name == "min" else "max", self.members("(", ")", least=2))
        exact, self.exact = self.exact, True
        (inner,) = self.members("(", ")")
        self.exact = exact
        return Rounded(cast(Rounding, name), inner)

    def members(self, opening: str, closing: str, least: int = 0) -> list[Expression]:
        """Read what is between two brackets: one expression or, with a `least`, a list of at least that many."""
        self.expect(opening, "unexpected")
        self.skip_chat_command()
        self.depth += 1
        if self.depth > MAX_BRACKETS:
            raise LimitError("too-deep", limit=MAX_BRACKETS)
        outer, self.critical, self.extra = (self.critical, self.extra), None, False
        parts = [self.comparison()]
        while least and (len(parts) < least or self.text[self.at :].lstrip().startswith(",")):
            self.expect(",", "two-arguments")
            parts.append(self.comparison())
        self.expect(closing, "unclosed-bracket")
        self.depth -= 1
        self.critical, self.extra = outer
        return parts

    def braces(self) -> Expression:
        members = self.members("{", "}", least=1)
        start, traits = self.at, _read_traits(self, 0, "fair")
        keep, match = traits.keep, traits.successes
        end, self.at = self.at, start
        # With one member, other tools would look at its dice one by one, and we at its total.
        if traits is not PLAIN and (len(members) == 1 or traits not in (Traits(keep=keep), Traits(successes=match))):
            raise RuleError("bad-group")
        if keep and keep.count > len(members):
            raise RuleError("keeps-too-many", count=len(members))
        self.at = end
        if keep:
            return Kept(members, keep)
        if match:
            members = [Comparison(member, match.relation, Number(match.target)) for member in members]
        elif re.match(r" *[<>=]", self.text[end:]):
            self.remark("group-test")
        return summed([(1, member) for member in members])

    def group(self, digits: str, die: str, start: int, rolled_count: Expression | None = None) -> Expression:
        self.groups += 1
        self.at += len(digits) + 1 + len(die)
        sides = 100 if die == "%" else 3 if die == "f" else int(die.rstrip("w"))
        traits = _read_traits(self, sides, "fudge" if die == "f" else "folded" if die[-1] == "w" else "fair")
        end, self.at = self.at, start
        if rolled_count and rolled_count._dice_count:
            group: Expression = Counted(rolled_count, Pool(1, sides, traits))
            self.d20s += 2 * (sides == 20)
        else:
            count = constant(rolled_count) if rolled_count else int(digits) if digits else 1
            if sides == 20:
                self.d20s += count
                if count and self.d20_keep:
                    count, traits = 2, replace(traits, keep=self.d20_keep)
            group = Pool(count, sides, traits)
            if traits.keep and traits.keep.count > count:
                raise RuleError("keeps-too-many", count=count)
            if traits.successes and not traits.explode and (traits.keep.of(count) if traits.keep else count) == 1:
                self.remark("lone-cs")
        if self.text[end : end + 1] == "x" and self.text[end + 1 : end + 2].isdigit():
            self.remark("times")
        self.at = end
        return group


_NAMES = rf"d?f(?=[0-9]|{RELATION})|k[hl]?|d[hl]?|!!?|e(?!q)|x(?! *(?:{OPERAND}))|a|r[or]?|m(?:in?|ax?)|cs"
_TRAIT = Pattern(rf"(?!adv|dis)({_NAMES})(?:({RELATION})(-?[0-9]+)|([0-9]+))?")
_INITIALS = frozenset("dfk!exarmc")

_KEEPS: dict[str, Literal["kh", "kl", "dh", "dl"]] = {
    "k": "kh", "kh": "kh", "kl": "kl", "d": "dl", "dl": "dl", "dh": "dh",
}  # fmt: skip
_FIELDS = {
    **dict.fromkeys(_KEEPS, "keep"),
    **dict.fromkeys(("!", "!!", "e", "x", "a"), "explode"),
    **dict.fromkeys(("r", "ro", "rr"), "reroll"),
    **dict.fromkeys(("mi", "min"), "floor"),
    **dict.fromkeys(("ma", "max"), "ceiling"),
    **dict.fromkeys(("f", "df"), "failures"),
    "cs": "successes",
}


def _read_traits(cursor: Cursor, sides: int, kind: Literal["fair", "folded", "fudge"]) -> Traits:
    """Read what follows `3d6`, in our spellings and in those of other tools."""
    fields: dict[str, Any] = {}
    text, compounds = cursor.text, False
    while text[cursor.at : cursor.at + 1] in _INITIALS and (found := _TRAIT.match(text, cursor.at)):
        name, relation, target, digits = found.groups()
        field = _FIELDS[name]
        if field in fields and (field != "reroll" or fields["reroll_once"] != (name == "ro")):
            raise RuleError("repeated-trait")
        cursor.at += len(name)
        if field == "keep":
            fields[field] = Keep(_KEEPS[name], cursor.number(digits) if digits else 1)
            continue
        if digits and field in ("floor", "ceiling"):
            fields[field] = cursor.number(digits)
            continue
        if digits:
            match = Match(">=" if name == "a" else "=", cursor.number(digits))
        elif relation and field not in ("floor", "ceiling"):
            match = Match(cursor.relation(relation), cursor.number(target))
            cursor.at += len(relation)
        elif field in ("explode", "reroll"):
            match = Match("=", sides if field == "explode" else -1 if kind == "fudge" else 1)
        else:
            raise RuleError("missing-number")
        if fields.setdefault(field, match) is not match and fields[field] != match:
            fields["reroll_too"] = (*fields.get("reroll_too", ()), match)
        if field == "explode":
            fields["again"], compounds = name == "a", name == "!!"
        elif field == "reroll":
            fields["reroll_once"] = name == "ro"
            if name == "r":
                cursor.remark("reroll")
    if not fields and kind == "fair":
        return PLAIN
    traits = Traits(kind, **fields)
    if traits.explode and (traits.keep or traits.successes) and not (compounds or traits.again):
        cursor.remark("exploded")
    return traits
