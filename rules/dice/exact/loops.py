"""The odds of a rule's loops, from the odds of one step."""

from collections.abc import Callable, Hashable
from fractions import Fraction
from functools import cache
from math import lcm
from typing import Generic, TypeVar

from msgspec import Struct

from meneuse.rules.dice.exact import cost, polynomials, weights
from meneuse.rules.errors import LimitError
from meneuse.rules.limits import MAX_ROUNDS

T = TypeVar("T", bound=Hashable)

# An endless loop is followed until less than one chance in this many is still going.
_TAIL = 10**10


class Odds(Struct, Generic[T], gc=False):
    weights: dict[T, int]
    denominator: int


def merged(parts: dict[int, dict[T, int]], work: cost.Work) -> Odds[T]:
    """Bring over one denominator the weights that are under several."""
    if len(parts) == 1:
        ((denominator, only),) = parts.items()
        return Odds(only, denominator)
    denominator = lcm(*parts)
    bits = denominator.bit_length()
    work.spend(
        sum(cost.pairing(len(part) + 4, own.bit_length(), bits - own.bit_length()) for own, part in parts.items())
    )
    whole: dict[T, int] = {}
    for own, part in parts.items():
        scale = denominator // own
        for outcome, weight in part.items():
            whole[outcome] = whole.get(outcome, 0) + weight * scale
    return Odds(whole, denominator)


def tallied(
    step: Callable[[T], Odds[tuple[T, int]]], start: T, rounds: int | None, until: Callable[[T], bool], work: cost.Work
) -> Odds[tuple[T, int]]:
    """The odds of the last state and the sum of the gains, worked out round by round."""
    step = cache(step)
    ended: dict[int, dict[tuple[T, int], int]] = {}
    going, denominator, played = {(start, 0): 1}, 1, 0
    while True:
        for key in [key for key in going if played == rounds or until(key[0])]:
            part = ended.setdefault(denominator, {})
            part[key] = part.get(key, 0) + going.pop(key)
        if not going or (rounds is None and sum(going.values()) * _TAIL < denominator):
            return merged(ended, work)
        if rounds is None and played == MAX_ROUNDS:
            raise LimitError("no-end", limit=MAX_ROUNDS)
        moves = {state: step(state) for state, _ in going}
        if rounds is not None and len(moves) == 1:
            ((state, move),) = moves.items()
            if all(reached == state for reached, _ in move.weights):
                going, scale = _repeated(going, state, move, rounds - played, work)
                denominator, played = denominator * scale, rounds
                continue
        scale = lcm(*[move.denominator for move in moves.values()])
        pairs = sum([len(moves[state].weights) for state, _ in going])
        work.spend(4000 + 300 * pairs + cost.pairing(pairs, denominator.bit_length(), scale.bit_length()))
        following: dict[tuple[T, int], int] = {}
        for (state, total), weight in going.items():
            move = moves[state]
            weight *= scale // move.denominator
            for (reached, gain), share in move.weights.items():
                key = (reached, total + gain)
                following[key] = following.get(key, 0) + weight * share
        going, denominator, played = following, denominator * scale, played + 1


def _repeated(
    going: dict[tuple[T, int], int], state: T, move: Odds[tuple[T, int]], rounds: int, work: cost.Work
) -> tuple[dict[tuple[T, int], int], int]:
    """Rounds that never leave their state add up like so many dice."""
    gain = weights.from_mapping({gain: weight for (_, gain), weight in move.weights.items()}, move.denominator)
    so_far = weights.from_mapping({total: weight for (_, total), weight in going.items()}, sum(going.values()))
    step, move_bits = gain.step(), move.denominator.bit_length()
    length, bits = rounds * (gain.values[-1] - gain.values[0]) // step + 1, rounds * move_bits
    work.spend(polynomials.series_cost(length, len(gain.values), bits, move_bits))
    work.spend(cost.pairing(length * len(going), bits, so_far.denominator.bit_length()))
    powered = polynomials.power(gain.dense(step), rounds)
    gains = weights.consecutive(gain.values[0] * rounds, powered, move.denominator**rounds, step)
    return {(state, total): weight for total, weight in weights.added(so_far, gains).pairs()}, gains.denominator


def absorbed(step: Callable[[T], Odds[T]], start: T, until: Callable[[T], bool], work: cost.Work) -> Odds[T]:
    """Where a chain that may cycle for ever comes to rest. Each state is eliminated in turn, the start last."""
    if until(start):
        return Odds({start: 1}, 1)
    rows: dict[T, dict[T, Fraction]] = {}
    waiting = [start]
    while waiting:
        state = waiting.pop()
        if state not in rows and not until(state):
            move = step(state)
            rows[state] = {reached: Fraction(weight, move.denominator) for reached, weight in move.weights.items()}
            waiting.extend(rows[state])
    row: dict[T, Fraction] = {}
    while rows:
        state, row = rows.popitem()
        leaving = 1 - row.pop(state, Fraction(0))
        if not row:
            raise LimitError("no-end", limit=MAX_ROUNDS)
        row = {reached: chance / leaving for reached, chance in row.items()}
        work.spend(100 * len(rows))
        for other in rows.values():
            if through := other.pop(state, None):
                work.spend(len(row) * (3000 + 10 * cost.decimal_digits(through.denominator.bit_length())))
                for reached, chance in row.items():
                    other[reached] = other.get(reached, 0) + through * chance
    denominator = lcm(*[chance.denominator for chance in row.values()])
    return Odds({state: int(chance * denominator) for state, chance in row.items()}, denominator)


def accrued(
    step: Callable[[T], Odds[tuple[T, int]]], start: T, until: Callable[[T], bool], work: cost.Work
) -> Odds[tuple[T, int]]:
    """As `tallied` with no limit, but total by total: each is visited once, and not once in every round."""
    if until(start):
        return Odds({(start, 0): 1}, 1)
    leaps = _leaps(cache(step), start, until, work)
    base = lcm(*[leap.denominator for leap in leaps.values()])
    widest = max(gain for leap in leaps.values() for _, gain in leap.weights)
    # A weight that is going at some total is out of base ** total, and one that has ended of base times that.
    moves = {
        state: [
            (reached, gain, until(reached), weight * (base // leap.denominator) * base ** (gain - 1 + until(reached)))
            for (reached, gain), weight in leap.weights.items()
        ]
        for state, leap in leaps.items()
    }
    going: dict[int, dict[T, int]] = {0: {start: 1}}
    ended: dict[int, dict[T, int]] = {}
    parts: dict[int, dict[tuple[T, int], int]] = {}
    total, whole, reckoned = 0, base, 0
    while going or ended:
        for state, weight in going.pop(total, {}).items():
            work.spend(cost.pairing(len(moves[state]), weight.bit_length(), widest * base.bit_length()))
            for reached, gain, ends, share in moves[state]:
                there = (ended if ends else going).setdefault(total + gain, {})
                there[reached] = there.get(reached, 0) + weight * share
        if last := ended.pop(total, {}):
            parts[whole] = {(state, total): weight for state, weight in last.items()} | parts.get(whole, {})
        reckoned = reckoned * base + sum(last.values())
        # A chain with no cycle has come to rest by then, and loses no tail.
        if total > widest * len(leaps) and (whole - reckoned) * _TAIL < whole:
            break
        work.spend(300 + cost.multiplication(whole.bit_length(), base.bit_length()))
        total, whole = total + 1, whole * base
    return _over_the_last(parts, work)


def _leaps(
    step: Callable[[T], Odds[tuple[T, int]]], start: T, until: Callable[[T], bool], work: cost.Work
) -> dict[T, Odds[tuple[T, int]]]:
    """From each state that a gain may lead to, the odds of the next gain or of the end."""
    leaps: dict[T, Odds[tuple[T, int]]] = {}
    waiting, may_end = [start], False
    while waiting:
        if (state := waiting.pop()) not in leaps:
            leap = absorbed(lambda now: step(now[0]), (state, 0), lambda now: now[1] > 0 or until(now[0]), work)
            leaps[state], may_end = leap, may_end or any(until(reached) for reached, _ in leap.weights)
            waiting += [reached for reached, _ in leap.weights if not until(reached)]
    if not may_end:
        raise LimitError("no-end", limit=MAX_ROUNDS)
    return leaps


def _over_the_last(parts: dict[int, dict[T, int]], work: cost.Work) -> Odds[T]:
    """As `merged`, when each denominator divides the next, and no outcome is under two."""
    found: dict[T, int] = {}
    scale, above = 1, max(parts)
    for own in reversed(parts):
        scale, above = scale * (above // own), own
        work.spend(cost.pairing(len(parts[own]), own.bit_length(), scale.bit_length()))
        found |= {outcome: weight * scale for outcome, weight in parts[own].items()}
    return Odds(found, max(parts))


def gathered(parts: list[Odds[int]], work: cost.Work) -> Odds[tuple[int, ...]]:
    """The outcomes of independent parts, sorted, so that their orders merge."""
    whole: Odds[tuple[int, ...]] = Odds({(): 1}, 1)
    for place, part in enumerate(parts):
        work.spend(len(whole.weights) * len(part.weights) * (600 + 40 * place))
        following: dict[tuple[int, ...], int] = {}
        for outcomes, weight in whole.weights.items():
            for outcome, share in part.weights.items():
                key = tuple(sorted((*outcomes, outcome)))
                following[key] = following.get(key, 0) + weight * share
        whole = Odds(following, whole.denominator * part.denominator)
    return whole
