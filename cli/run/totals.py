"""`--times` for a rule whose value is just a total, which is rolled without the rule and without a record."""

from collections.abc import Iterator
from itertools import islice

from meneuse.cli.declare.call import Call
from meneuse.rules import RuleError, dice
from meneuse.rules.dice.expression import parts, sure_dice
from meneuse.rules.dice.nodes import Counted, Product
from meneuse.rules.dice.rolling import Rolling

# Output is written, and progress told, after about this many dice.
CHUNK_DICE = 10_000
# Chunks of fewer rolls go out together, or writing them would cost more than rolling them.
_FEWEST_ROLLS = 100


def totalled(call: Call) -> dice.Expression | None:
    """The dice that can stand for the rule, if any."""
    total_of = call.node.command.total_of
    expression = call.bind(total_of)() if total_of else None
    # With `-e`, an error cuts the output at a place that only the record can tell.
    return None if expression and call.shared.exit_status and any(map(_may_fail, parts(expression))) else expression


def batches(source: dice.Seeded, expression: dice.Expression, times: int) -> Iterator[list[int]]:
    """An error is raised once the whole chunks before it are given."""
    chunk = 1 + CHUNK_DICE // _most_dice(expression)
    size = chunk * (1 + _FEWEST_ROLLS // chunk)
    rolls = source.each_total(expression)
    for done in range(0, times, size):
        totals: list[int] = []
        try:
            totals.extend(islice(rolls, min(size, times - done)))
        except RuleError:
            if whole := len(totals) // chunk * chunk:
                yield totals[:whole]
            raise
        yield totals


def any_fails(call: Call, totals: list[int]) -> bool:
    """Whether `-e` turns one of them into the exit status 1."""
    rule = call.bind(call.node.command.rule, 1)
    return any(call.fails_on(rule(_Foregone(total))) for total in set(totals))


class _Foregone(Rolling):
    def __init__(self, total: int) -> None:
        super().__init__()
        self._total = total

    def total(self, pool: dice.Expression | str, purpose: str) -> int:
        return self._total


def _may_fail(node: dice.Expression) -> bool:
    if isinstance(node, dice.Pool):
        return bool(node.traits.reroll or node.traits.explode)
    return isinstance(node, Product | Counted)


def _most_dice(expression: dice.Expression) -> int:
    """Roughly how many dice one roll takes. A number of dice that is itself rolled could be any."""
    counts = [node.count.greatest or CHUNK_DICE for node in parts(expression) if isinstance(node, Counted)]
    return 1 + sure_dice(expression) + sum(map(abs, counts))
