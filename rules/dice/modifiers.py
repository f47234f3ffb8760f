"""Read what follows `3d6`, in our spellings and in those of other tools."""

from typing import Any, Literal

from meneuse.rules.dice.cursor import OPERAND, RELATION, Cursor, Pattern
from meneuse.rules.dice.traits import PLAIN, Keep, Match, Traits
from meneuse.rules.errors import RuleError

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


def read_traits(cursor: Cursor, sides: int, kind: Literal["fair", "folded", "fudge"]) -> Traits:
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
