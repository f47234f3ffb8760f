"""Which of two fighters who strike in turn goes down first."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cache
from math import gcd, lcm
from typing import NamedTuple

from meneuse.rules.dice.exact import cost

DOWN = -1

# The chances of a win and of a loss for our fighter.
Chances = tuple[Fraction, Fraction]


class Row(NamedTuple):
    """The states that a turn may lead to, with weights over a `whole`. The rest of that is a turn that does nothing."""

    moves: tuple[tuple[int, int], ...]
    whole: int

    @staticmethod
    def of(moves: Iterable[tuple[int, int]], whole: int) -> "Row":
        weights: defaultdict[int, int] = defaultdict(int)
        for to, weight in moves:
            weights[to] += weight
        common = gcd(whole, *weights.values())
        return Row(tuple(sorted((to, weight // common) for to, weight in weights.items() if weight)), whole // common)

    @property
    def moving(self) -> int:
        return sum(weight for _, weight in self.moves)


class State(NamedTuple):
    """The number of someone's profile, and a row for each profile that its enemy may have."""

    profile: int
    rows: tuple[Row, ...]


# Each state leads only to earlier ones.
Track = Sequence[State]


class Opening(NamedTuple):
    """The states that each fighter may start in, and whether ours then acts `first`. At most one may start down."""

    ours: Row
    theirs: Row
    first: bool


def chances(ours: Track, theirs: Track, openings: Sequence[Opening], work: cost.Work) -> list[Chances]:
    a, b = _pace(theirs), _pace(ours)
    chain = _chained(ours, theirs, work) if a is None or b is None else None
    raced = cache(lambda a, b, own, foe: _raced(a, b, _survival(theirs, foe, work), _survival(ours, own, work), work))
    found = []
    for own_row, foe_row, first in openings:
        own, foe = (tuple(move for move in row.moves if move[0] != DOWN) for row in (own_row, foe_row))
        own_up, foe_up = (sum(weight for _, weight in moves) for moves in (own, foe))
        if chain:
            won, lost, over = _mixed([(x * y, chain[first][us][them]) for us, x in own for them, y in foe], work)
            win, loss = Fraction(won, over), Fraction(lost, over)
        else:
            win = raced(a, b, own, foe)[first] if a and b and own and foe else Fraction(own_up * foe_up * bool(a))
            loss = (own_up * foe_up - win) * bool(b)
        win, loss = win + own_up * (foe_row.whole - foe_up), loss + foe_up * (own_row.whole - own_up)
        found.append((win / (own_row.whole * foe_row.whole), loss / (own_row.whole * foe_row.whole)))
    return found


def _pace(track: Track) -> Fraction | None:
    """The chance that a turn damages it, unless the enemy's blows change with anyone's wounds."""
    paces = {Fraction(state.rows[0].moving, state.rows[0].whole) for state in track}
    return paces.pop() if len(paces) == 1 and all(len(set(state.rows)) == 1 for state in track) else None


def _survival(track: Track, start: Sequence[tuple[int, int]], work: cost.Work) -> tuple[list[int], int]:
    """The chance of still standing after each count of damaging turns, down to 0, over a power of one base."""
    base = lcm(*(state.rows[0].moving for state in track))
    rows = [
        [(to, weight * scale) for to, weight in state.rows[0].moves if to != DOWN]
        for state in track
        for scale in [base // state.rows[0].moving]
    ]
    spread, left, bits = dict(start), [sum(weight for _, weight in start)], base.bit_length()
    while spread:
        moves = sum(len(rows[place]) for place in spread)
        work.spend(moves * (cost.multiplication(bits * len(left), bits) + cost.addition(bits * len(left))))
        after: defaultdict[int, int] = defaultdict(int)
        for place, weight in spread.items():
            for to, share in rows[place]:
                after[to] += weight * share
        spread = after
        left.append(sum(spread.values()))
    return left, base


def _raced(
    a: Fraction, b: Fraction, foe: tuple[list[int], int], own: tuple[list[int], int], work: cost.Work
) -> dict[bool, Fraction]:
    """Our turns do damage with the chance `a`, and the foe's with `b`. Only rounds in which either does are counted.

    `ahead[j]` is the chance of standing long enough to deal so many more damaging turns, having taken `j`.
    """
    (foe_left, foe_base), (own_left, own_base) = foe, own
    whole = a.denominator * b.denominator
    alone, both, other = (int(share * whole) for share in (a * (1 - b), a * b, (1 - a) * b))
    either, most = alone + both + other, len(own_left) - 1
    bits = (len(foe_left) + most) * either.bit_length() + most * own_base.bit_length()
    work.spend(len(foe_left) * most * 3 * (cost.multiplication(bits, 2 * either.bit_length()) + cost.addition(bits)))

    # Weights after i turns are over own_base^most × either^(i + most - j).
    ahead = [0] * (most + 1)
    for j in reversed(range(most)):
        ahead[j] = (alone + both) * own_left[j] * (own_base * either) ** (most - j) + other * ahead[j + 1]
    first = second = 0
    both *= either
    for i in range(1, len(foe_left)):
        fells = foe_left[i - 1] * foe_base - foe_left[i]
        first = first * foe_base * either + fells * ahead[0]
        second = second * foe_base * either + fells * ahead[1]
        later, ahead = ahead, [0] * (most + 1)
        for j in reversed(range(most)):
            ahead[j] = alone * later[j] + both * later[j + 1] + other * ahead[j + 1]
    over = (foe_base * either) ** (len(foe_left) - 1) * (own_base * either) ** most
    leading, hurt = Fraction(first, over), Fraction(second * either, over)
    return {True: leading, False: (1 - b) * leading + b * hurt}


# The weights of a win and of a loss, and their denominator.
_Ends = tuple[int, int, int]


def _chained(ours: Track, theirs: Track, work: cost.Work) -> dict[bool, list[list[_Ends]]]:
    """By whether it is our turn, by our state, then by theirs. It is for a duel in which a wound changes a turn."""
    work.spend(len(ours) * len(theirs) * 10_000)
    waiting: list[list[_Ends]] = []
    waited: list[list[_Ends]] = []
    for own in ours:
        leading: list[_Ends] = []
        trailing: list[_Ends] = []
        for place, foe in enumerate(theirs):
            dealt, taken = foe.rows[own.profile], own.rows[foe.profile]
            hit = _mixed([(w, (1, 0, 1) if to == DOWN else trailing[to]) for to, w in dealt.moves], work)
            hurt = _mixed([(w, (0, 1, 1) if to == DOWN else waiting[to][place]) for to, w in taken.moves], work)
            we_miss, they_miss = dealt.whole - dealt.moving, taken.whole - taken.moving
            either = dealt.whole * taken.whole - we_miss * they_miss or 1
            leading.append(_mixed([(taken.whole, hit), (we_miss, hurt)], work, either))
            trailing.append(_mixed([(dealt.whole, hurt), (they_miss, hit)], work, either))
        waiting.append(leading)
        waited.append(trailing)
    return {True: waiting, False: waited}


def _mixed(parts: list[tuple[int, _Ends]], work: cost.Work, over: int = 1) -> _Ends:
    """Fractions would spend nearly all their time in reducing."""
    whole = lcm(*(ends[2] for _, ends in parts))
    work.spend(len(parts) * (600 + 5 * cost.multiplication(whole.bit_length(), whole.bit_length() / 4)))
    win = loss = 0
    for weight, (wins, losses, own) in parts:
        scale = weight * (whole // own)
        win, loss = win + wins * scale, loss + losses * scale
    return win, loss, whole * over
