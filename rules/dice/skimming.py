"""Read the usual spellings in one loop, far quicker than the grammar of `notation`, which is left whatever is rare,
doubtful or wrong. Where both can read a text, they give the same expression.
"""

from typing import Any

from meneuse.rules.dice.annotated import Labelled, Noted
from meneuse.rules.dice.cursor import RELATIONS, Pattern
from meneuse.rules.dice.expression import Expression
from meneuse.rules.dice.nodes import Comparison, Counted, Extreme, Kept, Number, Product, Rounded, Sum
from meneuse.rules.dice.pool import Pool
from meneuse.rules.dice.traits import PLAIN, Keep, Match, Traits
from meneuse.rules.limits import MAX_BRACKETS

# One group, and perhaps a number.
_COMMONEST = Pattern(r"([0-9]{0,6})d([0-9]{1,6}w?)([a-z!][a-z!0-9<>=]*|)(?:([-+])([0-9]{1,6})|)\Z")
# An operand with its traits, its note and the operator after it, or an opening bracket, or else all that is left.
# `(…|)` is quicker than `(…)?`, the more so if it starts with a character.
_TRAIT = r"[a-z!][<>]?=?[0-9]*"
_PIECE = Pattern(
    rf"([0-9]{{1,6}}|[)}}]|(?=[dD]))(?:[dD]([0-9]{{1,6}}w?|%|[fF]\b)|)({_TRAIT}(?:{_TRAIT}(?:{_TRAIT})*|)|)"
    r"( \w+(?: \w+)*(?= [-+]|\Z)| \[\w+\](?= ?[-+]|\Z)|\[\w+\](?= ?[-+]|\Z)|)"
    r"(?: ?([-+*,]|/(?! ?(?:1[1-9] ?-|20 ?/))|(?<![a-z!])(?:[<>]=?|=)) ?(?=[^)}])|\Z|(?=[)}]))"
    r"|(\(|\{|min\(|max\(|floor\(|ceil\(|round\()(?=[^)}])|(?s:.+)"
)
_TEST = r"([<>]=?|=|[lg][te]|)([0-9]{1,6})"
_TRAITS = Pattern(
    rf"(?:(r[or]?){_TEST}|)(?:([!ea])(?:{_TEST}|)|)(?:mi([0-9]{{1,6}})|)(?:ma([0-9]{{1,6}})|)"
    rf"(?:([kd][hl])([0-9]{{0,6}})|)(?:cs{_TEST}(?:f{_TEST}|)|)\Z"
)
_WORDS = Pattern(
    r"(?:[ \[]+(?!(?:plus|and|et|k[hl]?|d[hl]|[ewx]|l[te]|g[te]|eq|drop|keep|dis|(?:dis)?adv)\b|explod|reroll"
    r"|\w*(?:df|vantage))[a-zà-öø-ÿ]+)+\]?\Z"
)
_ADVANTAGES = {" adv": Keep("kh", 1), " dis": Keep("kl", 1)}
_SIGNS: dict[str, Any] = {**RELATIONS, "": "="}


def skim(text: str) -> Expression | None:
    """An error that it raises says only that the text is for the grammar."""
    if not (found := _COMMONEST.match(text, 0)):
        return _pieced(text)
    digits, die, spelt, sign, number = found.groups()
    count = int(digits) if digits else 1
    pool = _group(count, die, spelt) if spelt or die[-1] == "w" else Pool(count, int(die))
    if not pool:
        return _pieced(text)
    return Sum(((1, pool), (1 if sign == "+" else -1, Number(int(number))))) if sign else pool


def _pieced(text: str) -> Expression | None:
    d20_keep = advantage = _ADVANTAGES.get(text[-4:])
    if advantage:
        text = text[:-4]
    outer: list[Any] = []
    # What is under way within the innermost brackets: each is empty until its first operator.
    members: Any = ()
    left: Any = ()
    terms: Any = ()
    factors: Any = ()
    value: Any = None
    sign, times, label, exact, noted, worded = 1, "", "", False, False, False
    for digits, die, spelt, note, operator, opening in _PIECE.findall(text):
        if opening:
            if len(outer) == MAX_BRACKETS:
                return None
            outer.append((opening, members, left, terms, sign, factors, times, exact))
            members = left = terms = factors = ()
            exact = exact or opening[0] in "fcr"  # floor, ceil or round
            continue
        if digits == ")" or digits == "}":
            if not outer:
                return None
            inner = (*members, value)
            opening, members, left, terms, sign, factors, times, exact = outer.pop()
            value = _enclosed(opening + digits, inner, "" if die else spelt)
            if die:
                if exact or digits == "}" or advantage or not value or not value._dice_count:
                    return None
                value = (pool := _group(1, die, spelt)) and Counted(value, pool)
        elif not die:
            value = Number(int(digits)) if digits and not spelt else None
        elif advantage and die.lstrip("0") in ("20", "20w"):
            value = (
                Pool(2, 20, Traits(keep=d20_keep)) if d20_keep and digits in ("", "1") and die + spelt == "20" else None
            )
            d20_keep = None
        elif spelt or not die.isdigit():
            value = _group(int(digits) if digits else 1, die, spelt)
        else:
            value = Pool(int(digits) if digits else 1, int(die))
        if not value:
            return None
        if note:
            if advantage or not _WORDS.match(note.lower(), 0):
                return None
            bracketed = note[-1] == "]"
            if operator or (noted if bracketed else worded):
                value, noted, worded = Noted(value, note.strip(" []")), True, worded or not bracketed
            else:
                label = note.lstrip()
        if factors:
            if times == "/" and not value._dice_count and not (type(value) is Number and value.value):
                return None
            factors.append((times, value))
        if operator == "*" or operator == "/":
            if operator == "/" and not factors and not value._dice_count:
                return None
            factors, times = factors or [("*", value)], operator
            continue
        if factors:
            value, factors = Product(factors, exact), ()
        if terms:
            terms.append((sign, value))
        if operator == "+" or operator == "-":
            terms, sign = terms or [(1, value)], 1 if operator == "+" else -1
            continue
        if terms:
            value, terms = Sum(terms), ()
        if operator and operator != ",":
            if left:
                return None
            left = value, operator
            continue
        if left:
            value, left = Comparison(left[0], left[1], value), ()
        if operator:
            members = (*members, value)
    if outer or members or d20_keep:
        return None
    return Labelled(value, label) if label else value


def _enclosed(brackets: Any, members: tuple[Expression, ...], spelt: str) -> Expression | None:
    if brackets == "{}":
        traits = _traits("fair", 0, spelt)
        keep = traits and traits == Traits(keep=traits.keep) and traits.keep
        return Kept(members, keep) if keep and len(members) > 1 and keep.count <= len(members) else None
    if spelt or brackets[-2:] != "()" or (len(members) > 1) != (brackets[0] == "m"):
        return None
    if brackets == "()":
        return members[0]
    return Extreme(brackets[:-2], members) if brackets[0] == "m" else Rounded(brackets[:-2], members[0])


def _group(count: int, die: str, spelt: str) -> Pool | None:
    if die.isdigit():
        kind, sides = "fair", int(die)
    else:
        kind, sides = ("folded", int(die[:-1])) if die[-1] == "w" else ("fair", 100) if die == "%" else ("fudge", 3)
    traits = _traits(kind, sides, spelt) if spelt else PLAIN if die == "%" else Traits(kind)  # type: ignore[arg-type]
    return Pool(count, sides, traits) if traits and not (traits.keep and traits.keep.count > count) else None


def _traits(kind: Any, sides: int, spelt: str) -> Traits | None:
    """Only in the order in which they apply."""
    if not (found := _TRAITS.match(spelt, 0)):
        return None
    groups: tuple[Any, ...] = found.groups()
    (
        reroll,
        reroll_if,
        rerolled,
        explode,
        explode_if,
        exploding,
        floor,
        ceiling,
        how,
        kept,
        win_if,
        win,
        lose_if,
        lose,
    ) = groups
    if exploding:
        explosion = Match(">=" if explode == "a" and not explode_if else _SIGNS[explode_if], int(exploding))
    else:
        explosion = explode and Match("=", sides)
    return Traits(
        kind,
        reroll and Match(_SIGNS[reroll_if], int(rerolled)),
        reroll == "ro",
        explosion,
        floor and int(floor),
        ceiling and int(ceiling),
        how and Keep(how, int(kept) if kept else 1),
        win and Match(_SIGNS[win_if], int(win)),
        lose and Match(_SIGNS[lose_if], int(lose)),
        explode == "a",
    )
