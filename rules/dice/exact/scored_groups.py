"""The odds of a group, worked out from what each die scores.

They serve where failures take successes away, and where dice that add separate dice are kept, bounded or counted.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise
from math import comb, lcm, log2

from msgspec.structs import replace

from meneuse.rules.dice.exact import cost, polynomials
from meneuse.rules.dice.exact import kept_dice as keeping
from meneuse.rules.dice.exact.groups import Group, Size, chains, most_explosions, one_roll
from meneuse.rules.dice.exact.polynomials import Dense
from meneuse.rules.dice.exact.weights import Weights, consecutive
from meneuse.rules.dice.expression import INFINITY
from meneuse.rules.dice.pool import Pool

# A kind of die is what it adds to the total, its weight, and whether it adds another die.
Kind = tuple[int, int, bool]


def is_scored(pool: Pool) -> bool:
    traits = pool.traits
    apart = traits.keep or traits.successes or traits.floor is not None or traits.ceiling is not None
    return bool(pool.count and (traits.failures or (traits.again and apart)))


class ScoredGroup:
    """Each die of the group ends in one that stops.

    Up to `depth` added dice are followed, which `stretch` multiplies.
    """

    def __init__(self, pool: Pool, stretch: int) -> None:
        self.count, self.keep = pool.count, pool.traits.keep
        self.kinds = _kinds(pool)
        self.whole = self.stops = 0
        self.added: list[int] = []
        for score, weight, again in self.kinds:
            self.whole += weight
            if again:
                self.added.append(score)
            else:
                self.stops += weight
        self.keeps = bool(self.keep and self.keep.how[0] == "k")
        self.first = self.keep.count if self.keep else 0
        self.depth = 0
        if self.added:
            most = stretch * most_explosions(self.count, 1 - self.stops / self.whole, 0) + self.first
            self.depth = self.first if self.keeps else most
        self.sums = not self.keep and (not self.added or min(self.added) >= 0)

    def estimate(self) -> tuple[float, Size]:
        die_bits, dice = log2(self.whole) + 1, self.first if self.keeps else self.count + self.depth
        low, high = dice * min(0, min(self.kinds)[0]), dice * max(0, max(self.kinds)[0])
        size = Size(high - low + 1, die_bits * (self.count + self.depth), low, high)
        if self.sums:
            size.bits *= max(self.added, default=1) / (min(self.added, default=1) or 1) or 1
            return polynomials.series_cost(size.count, 2 * len(self.kinds), size.bits, die_bits), size
        return self._moves() * (3000 + 2 * cost.decimal_digits(size.bits)), size

    def _moves(self) -> float:
        """Roughly how many steps `_followed` takes."""
        room = {False: min(self.first, self.count) if self.keeps else self.count, True: self.depth}
        left = Counter(again for _, _, again in self.kinds)
        seen: dict[bool, list[int]] = {False: [], True: []}
        moves = 0.0
        for score, _, again in self._in_order():
            # Once every kind that stops is seen, so are all the dice that stop.
            states = (1 + room[False] * bool(seen[False] and left[False])) * (1 + room[True] * bool(seen[True]))
            totals = 1 + sum(room[sort] * abs(scores[-1] - scores[0]) for sort, scores in seen.items() if scores) / 2
            moves += states * totals * (1 + room[again]) / 2
            seen[again].append(score)
            left[again] -= 1
        return moves

    def _in_order(self) -> list[Kind]:
        """The kinds of dice, starting from the end that is kept or dropped."""
        return self.kinds[:: -1 if self.keep and self.keep.how[1] == "h" else 1]

    def weights(self) -> Weights:
        if self.sums:
            return self._summed()
        if self.keep and not self.added and self.kinds == sorted(self.kinds) and self.keep.of(self.count):
            return self._best(self.keep.of(self.count), not self.keep.highest)
        return self._followed()

    def _summed(self) -> Weights:
        low, stopping = self._dense(again=False)
        if not any(self.added):
            return consecutive(low * self.count, polynomials.power(stopping, self.count), self.stops**self.count)
        span, (least, adding) = self.count * (len(stopping) - 1) + self.depth * max(self.added), self._dense(again=True)
        return chains(low, stopping, [0] * least + adding, self.count, span, span // min(filter(None, self.added)))

    def _best(self, kept: int, lowest: bool) -> Weights:
        """Where a higher die never scores less, keeping dice is keeping scores."""
        low, die = self._dense(again=False)
        total = keeping.best(die, self.count, kept, lowest)
        return consecutive(low * kept, total, self.stops**self.count)

    def _dense(self, again: bool) -> tuple[int, Dense]:
        """The least score of one sort of dice, and the weights from there on."""
        kinds = [kind for kind in self.kinds if kind[2] == again]
        low = min(kinds)[0]
        weights = [0] * (max(kinds)[0] - low + 1)
        for score, weight, _ in kinds:
            weights[score - low] += weight
        return low, weights

    def _followed(self) -> Weights:
        """The general method, which takes the kinds one by one.

        A state is the dice seen that stop or add one, and the total.
        """
        ended: dict[int, Fraction] = defaultdict(Fraction)
        states: dict[tuple[int, int], dict[int, Fraction]] = {(0, 0): {0: Fraction(1)}}
        unseen_stops, seen = self.stops, self.stops
        for score, weight, again in self._in_order():
            chance = Fraction(weight, seen + weight if again else unseen_stops)
            following: dict[tuple[int, int], dict[int, Fraction]] = defaultdict(lambda: defaultdict(Fraction))
            for (stops, others), totals in states.items():
                room, left = max(0, self.first - stops - others), Fraction(1)
                for dice, share in self._counts(chance, again, stops, others, room):
                    reached = following[(stops, others + dice) if again else (stops + dice, others)]
                    gain, left = score * (dice if self.keeps else max(0, dice - room)), left - share
                    for total, before in totals.items():
                        reached[total + gain] += before * share
                for total, before in totals.items() if self.keeps and left else ():
                    ended[total + score * room] += before * left
            states = following
            unseen_stops, seen = (unseen_stops, seen + weight) if again else (unseen_stops - weight, seen)
        for totals in states.values():
            for total, before in totals.items():
                ended[total] += before
        return self._in_whole_weights(ended)

    def _counts(
        self, chance: Fraction, again: bool, stops: int, others: int, room: int
    ) -> Iterator[tuple[int, Fraction]]:
        """The chance of each number of dice being of one kind, short of a number that would end the keeping."""
        trials = self.count + others if again else self.count - stops
        most = self.depth - others if again else trials
        for dice in range(min(most + 1, room) if self.keeps else most + 1):
            if again:
                yield dice, comb(trials + dice - 1, dice) * chance**dice * (1 - chance) ** trials
            elif chance < 1 or dice == trials:
                yield dice, comb(trials, dice) * chance**dice * (1 - chance) ** (trials - dice)

    def _in_whole_weights(self, chances: dict[int, Fraction]) -> Weights:
        denominator = lcm(*[chance.denominator for chance in chances.values()])
        totals = range(min(chances), max(chances) + 1)
        result = consecutive(totals.start, [int(chances.get(total, 0) * denominator) for total in totals], denominator)
        if self.added and not self.keeps:
            least, lowest = min(self.added), min(0, *[score for score, _, _ in self.kinds])
            start = (self.depth + 1 - self.first) * least + self.count * lowest
            result.hole = (start if least >= 0 else -INFINITY, INFINITY)
        return result


def _kinds(pool: Pool) -> list[Kind]:
    """The kinds of dice in rising order of value. Neighbouring values that score and explode alike are one kind."""
    traits = pool.traits
    if traits.explode and not traits.again:
        group = Group(Pool(1, pool.sides, replace(traits, keep=None)))
        cost.Work(cost.RULE_BUDGET).spend(group.estimate()[0])
        (low, weights), exploding = group.die(), range(0)
    else:
        low, weights, exploding = pool._faces.start, one_roll(pool), pool._exploding()
    # Neighbours differ only at the edges of what matches, or everywhere if it is their values that are added.
    values = range(low, low + len(weights))
    edges = {low, values.stop} if traits.successes else {*values, values.stop}
    for match in (traits.successes, traits.failures, traits.explode):
        if match and (span := match.among(values)):
            edges.update((span.start, span.stop))
    kinds: list[Kind] = []
    for start, stop in pairwise(sorted(edges)):
        if weight := sum(weights[start - low : stop - low]):
            score, again = traits.score(traits.clamp(start)), start in exploding
            if kinds and kinds[-1][::2] == (score, again):
                weight += kinds.pop()[1]
            kinds.append((score, weight, again))
    return kinds
