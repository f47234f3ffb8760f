"""Read the words after a term, up to where the sum goes on. Whatever was surely meant to count is never a word."""

import re
from typing import Literal

from msgspec import Struct

from meneuse.rules.dice.annotated import Critical
from meneuse.rules.dice.cursor import FUNCTION, RELATION, Cursor
from meneuse.rules.errors import RuleError

_THREAT, _TIMES = r"(1[1-9]) *- *20", r"[x*] *([1-9][0-9]?)"
_CRITICAL = rf"/ *(?:{_THREAT}(?: */? *{_TIMES})?|(?:20 */ *)?{_TIMES}(?: */ *{_THREAT})?)(?![0-9d])"
_DICE = r"[0-9]*d(?:[0-9%]|f\b)"
_ORDINAL = r"(?:st|nd|rd|th|er|re|ère|e|ème)\b"
_TERM = rf"[-+( ]*(?:{_DICE}|[0-9]+(?![0-9]|{_ORDINAL})|{FUNCTION}|\{{|\[\[)"
_ABILITY = (
    r"(?:points? +)?(?:of +|de +|d['’])?(?:temporary +|permanent +)?"
    r"(?:str(?:ength)?|dex(?:terity|t[eé]rit[eé])?|con(?:stitution)?|int(?:elligence)?|wis(?:dom)?|sag(?:esse)?"
    r"|cha(?:rism[ae])?|(?<=de )force)\b"
)
_POINTS = r"(?:points? +)?(?:of +|de +)?"
_LEVELS = rf"{_POINTS}(?:negative +levels?|niveaux? +n[eé]gatifs?)\b"
# After a plain number, these make it a rider.
_LASTING = rf"{_POINTS}(?:bleed|saignement)\b|{_LEVELS}|{_ABILITY} +(?:damage|drain|bleed)"
_ADVANTAGE = r"(?:(adv(?:antage)?|avantage)|dis(?:adv(?:antage)?)?|d[eéÉ]\u0301?savantage)"

_NEXT_CRITICAL = re.compile(f" *{_CRITICAL}").match
_NEXT_BRACKET = re.compile(r" *\[(?!\[)[^\[\]]*\]").match
_NEXT_WORD = re.compile(rf" *(?:(?!{_CRITICAL}|\[[^\[\]]*\])[^ ])+").match
_NEXT_INNER_WORD = re.compile(rf" *(?:(?!{_CRITICAL})[^ \[\](){{}},])+").match
_NEXT_ADVANTAGE = re.compile(rf" *{_ADVANTAGE}(?=$|[ )\]+<>=]|-[0-9])| +{_ADVANTAGE}[,:;.]").match
_NEXT_JOIN = re.compile(rf"(?:(?: *,)? +(plus|and|et)|,(?= +{_DICE})) *(?={_TERM})").match
# After a word an operator needs a space before it, and after a bracket it does not.
_GOES_ON = re.compile(
    rf"(?:(?<=\]) *| +)(?:[-+*/x≤≥]|[<>=]=?|lt|g[te]|eq|(?<=\])le)(?={_TERM})|(?<=\])(?: *[+*]|-)"
).match
_DETACHED = rf"(?:(?:k[hl]?|d[hlf]?|!|e(?!q)|r[or]?|m(?:in?|ax?)|c[sf]|w)(?:{RELATION})?[0-9]*)+(?:[-+*/].*)?"
_OF_POOLS = r"(?:[aft]|i[er])[0-9]+\b|(?:drop|keep) +(?:the +)?(?:low|high)|explod|reroll"


class Note(Struct):
    """What follows a term. Its `pieces` are words and what is in `[…]`, each with the spaces before it.

    `resume` is where the sum goes on, if it does so after a `plus`.
    """

    pieces: list[str] = []
    critical: Critical | None = None
    advantage: list[tuple[Literal["kh", "kl"], int]] = []
    resume: int | None = None

    def split(self, *, worded: bool, riders: bool) -> tuple[str, str]:
        """The term's own note, and what is left for the label.

        Unless `worded`, only what is in `[…]` is the term's own.
        """
        ends = ("#", "plus", "and", "et") if riders else ("#", "plus")
        words = [piece.strip(" ,").lower() for piece in self.pieces]
        count = next(
            (
                place
                for place, word in enumerate(words)
                if word[:1] != "[" and (not worded or word in ends or word[:1] == "#")
            ),
            len(words),
        )
        own = re.sub(r"[\[\]]", " ", "".join(self.pieces[:count]))
        return " ".join(own.split()).strip(" ,"), " ".join("".join(self.pieces[count:]).split())


def read_note(cursor: Cursor, *, inner: bool, pooled: bool, extra: bool) -> Note:
    """Read the note at the cursor.

    It is `inner` within brackets, `pooled` after several dice, and `extra` where `and` is as good as `plus`.
    """
    note, text = Note(), cursor.text
    worded = comment = rider = False
    while text[cursor.at :].strip():
        start = cursor.at
        if not comment and (found := cursor.take(_NEXT_CRITICAL)):
            if note.critical:
                raise RuleError("two-criticals")
            threat, times = found[1] or found[4], found[2] or found[3]
            note.critical = Critical(int(threat) if threat else None, int(times) if times else None)
            continue
        if not worded and (found := cursor.take(_NEXT_ADVANTAGE)):
            note.advantage.append(("kh" if found[1] or found[2] else "kl", found.end() - len(found[0].lstrip())))
            continue
        if not comment and _goes_on(cursor, note, extra or rider or bool(note.critical), inner):
            break
        if not cursor.take(_NEXT_BRACKET):
            if not note.pieces and not inner and re.match(r", +(?:plus|and|et) ", text[start:]):
                start = cursor.at = start + 1
            if not (found := (_NEXT_INNER_WORD if inner else _NEXT_WORD)(text, cursor.at)):
                break
            word = found[0].strip()
            cursor.at = found.end() - len(word)
            if not note.pieces and cursor.at == start and word[0] not in "[#":
                raise RuleError("decimal" if re.match(r"\.[0-9]", word) else "unexpected")
            _check_word(word, rider)
            if not worded and (not note.pieces or cursor.at == start):
                _check_first_word(word, text[cursor.at :], pooled)
            worded, comment = True, comment or word[0] == "#"
            rider = not comment and (rider or word == "plus" or (extra and word in ("and", "et")))
            cursor.at = found.end()
        note.pieces.append(" " * (text[start] == " ") + cursor.typed[start : cursor.at].strip())
    _remark_on(cursor, "".join(note.pieces))
    return note


def _goes_on(cursor: Cursor, note: Note, extra: bool, inner: bool) -> bool:
    text, at = cursor.text, cursor.at
    if (join := _NEXT_JOIN(text, at)) and (join[1] == "plus" or extra) and not (inner and text[at] == ","):
        term = re.match(rf"([-+0-9d]+) +(?:({_LASTING})|{_ABILITY})", text[join.end() :])
        if not term:
            note.resume = join.end()
            return True
        if "d" in term[1] or not term[2]:
            cursor.at = join.end()
            raise RuleError("not-hit-points", found=cursor.typed[join.end() : join.end() + term.end()])
        return False
    return bool(_GOES_ON(text, at) if note.pieces else re.match(r" *[-+*/<>=≤≥]", text[at:]) or _GOES_ON(text, at))


def _check_word(word: str, rider: bool) -> None:
    if re.search(rf"(?:^x|(?<![^\W_])){_DICE}", word):
        raise RuleError("missing-operator")
    if re.fullmatch(r"[-+*/x(]*[0-9][-+*/x0-9d.,]*[),]*", word) and not (rider and word[0].isdigit()):
        raise RuleError("missing-operator")


def _check_first_word(word: str, rest: str, pooled: bool) -> None:
    if pooled and re.match(_OF_POOLS, rest):
        raise RuleError("detached-trait")
    if re.fullmatch(_DETACHED, word):
        # Short words of either language (`de`, `red`) are made of the same letters.
        if not word.isalpha() or word in ("k", "kh", "kl", "dh", "dl", "e", "w"):
            raise RuleError("detached-trait")
    elif word[0] in ")}!,.%^<>=≤≥" or word[0].isdigit() or word == "x":
        raise RuleError("unexpected")


def _remark_on(cursor: Cursor, typed: str) -> None:
    text = typed.lower()
    if re.search(rf"\[[^\]]*(?<!\w){_DICE}", text):
        cursor.remark("dice-in-note")
    if found := re.search(r"\S*(?:\+ ?\w|[*<>=][0-9])\S*", re.sub(r"\[[^\]]*\]", " ", typed)):
        cursor.remark("sum-in-label", found=found[0])
    if found := re.search(r"\b(?:(?:dis)?adv(?:antage)?|dis\W*$|(?:d[eé]s)?avantage)\b", text):
        cursor.remark("late-advantage", found=found[0])


def check_hit_points(label: str) -> None:
    """Refuse a damage whose own words say that it is to something else."""
    if re.match(f"{_LEVELS}|{_ABILITY}", label.lower()):
        raise RuleError("not-hit-points", found=label)
