"""Give a rule the dice that the line asks for."""

import sys
from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from meneuse.cli.command import Job, Plan
from meneuse.cli.request import Request
from meneuse.rules import dice


class Settled(Struct, frozen=True):
    """`seed` is None when the program rolled nothing."""

    result: Any
    record: list[object] = []
    seed: int | None = None


def choose_dice(request: Request, seed: int | None = None) -> "dice.Seeded | dice.Given":
    """`seed` serves if the line has none of its own."""
    shared = request.shared
    seed = seed if shared.seed is None else shared.seed
    if shared.ask:
        from meneuse.cli.reading.prompts import asked_dice

        return asked_dice(request, sys.stdin)
    return dice.Seeded(seed) if shared.dice is None else dice.Given(shared.dice, seed)


def settle(request: Request, seed: int | None = None) -> Settled:
    outcome = request.outcome
    assert not isinstance(outcome, Job)
    if isinstance(outcome, Plan):
        return next(repetitions(outcome, choose_dice(request, seed), 1))
    return Settled(outcome.result)


def repetitions(plan: Plan[Any], source: "dice.Seeded | dice.Given", times: int) -> Iterator[Settled]:
    for remaining in reversed(range(times)):
        result = plan.rule(source)
        if not remaining and not isinstance(source, dice.Seeded):
            source.finish()
        yield Settled(result, source.take(), source.seed)
