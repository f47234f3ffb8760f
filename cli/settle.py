"""Give a rule the dice that the line asks for."""

import sys
from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from meneuse.cli.command import Answer, Plan
from meneuse.cli.request import Request
from meneuse.rules import dice


class Settled(Struct, frozen=True):
    """`seed` is None when the program rolled nothing."""

    result: Any
    record: list[object] = []
    seed: int | None = None


def choose_dice(request: Request) -> "dice.Seeded | dice.Given":
    shared = request.shared
    if shared.ask:
        from meneuse.cli.reading.prompts import asked_dice

        return asked_dice(request, sys.stdin)
    return dice.Seeded(shared.seed) if shared.dice is None else dice.Given(shared.dice, shared.seed)


def settle(request: Request) -> Settled:
    if isinstance(request.outcome, Answer):
        return Settled(request.outcome.result)
    return next(repetitions(request.outcome, choose_dice(request), 1))


def repetitions(plan: Plan[Any], source: "dice.Seeded | dice.Given", times: int) -> Iterator[Settled]:
    for remaining in reversed(range(times)):
        result = plan.rule(source)
        if not remaining and not isinstance(source, dice.Seeded):
            source.finish()
        yield Settled(result, source.take(), source.seed)
