"""Random dice that can be replayed."""

import os
from collections.abc import Iterator
from itertools import islice
from math import floor
from random import Random

from meneuse.rules.dice.base import Roll
from meneuse.rules.dice.expression import Expression, as_dice
from meneuse.rules.dice.pool import Pool
from meneuse.rules.dice.rolling import Rolling
from meneuse.rules.errors import check_range
from meneuse.rules.limits import MAX_SEED

# Short enough to retype, and wide enough that two rolls of one evening will not share a seed.
_DRAWN_SEED_BYTES = 4


class Seeded(Rolling):
    """Each die is one call to `random()`, the only stream that Python promises to keep from release to release."""

    def __init__(self, seed: int | None = None) -> None:
        super().__init__()
        check_range("seed", seed, 0, MAX_SEED)
        self.seed = int.from_bytes(os.urandom(_DRAWN_SEED_BYTES)) if seed is None else seed
        self._random = Random(self.seed).random

    def finish(self) -> None:
        """Unlike given dice, these leave no face over."""

    def totals(self, expression: Expression | str, times: int) -> list[int]:
        """Roll again and again on the same stream, and record nothing, which is several times quicker."""
        return list(islice(self.each_total(expression), max(times, 0)))

    def each_total(self, expression: Expression | str) -> Iterator[int]:
        """Roll totals without end, and record nothing.

        A roll takes from the stream only when its total is asked for.
        """
        from meneuse.rules.dice.compiled.expressions import roller

        return roller(as_dice(expression))(self._random)

    def _face(self, pool: Pool, purpose: str, rolled: int) -> int:
        return floor(self._random() * len(pool._faces)) + pool._faces.start

    def _group(self, pool: Pool, purpose: str) -> int:
        if not pool._sums_faces:
            return super()._group(pool, purpose)
        random, sides = self._random, pool.sides
        faces = []
        for _ in range(pool.count):  # before Python 3.12, quicker than a comprehension for a few dice
            faces.append(floor(random() * sides) + 1)
        total = sum(faces) if pool._plain else sum(sorted(faces)[pool._kept])
        self._record.append(Roll(purpose, pool, tuple(faces), total))
        return total
