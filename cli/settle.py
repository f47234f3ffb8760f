"""Give a rule the dice that the line asks for."""

import sys
from collections.abc import Callable, Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from meneuse.cli.command import Answer, Job, Plan
from meneuse.cli.output.page import Page
from meneuse.cli.reading.shared import Shared
from meneuse.cli.request import Request
from meneuse.cli.tree import Node
from meneuse.rules import dice


class Applied(Struct, frozen=True):
    """What `--apply` changed in the scene, and its view."""

    changed: object
    show: Callable[[Page], None]


class Settled(Struct, frozen=True):
    """`seed` is None when the program rolled nothing."""

    result: Any
    record: list[object] = []
    seed: int | None = None
    applied: Applied | None = None


def choose_dice(shared: Shared, node: Node, seed: int | None = None) -> "dice.Seeded | dice.Given":
    """`seed` serves if the line has none of its own."""
    seed = seed if shared.seed is None else shared.seed
    if shared.ask:
        from meneuse.cli.reading.prompts import asked_dice

        return asked_dice(shared, node, sys.stdin)
    return dice.Seeded(seed) if shared.dice is None else dice.Given(shared.dice, seed)


def settle(request: Request, seed: int | None = None) -> Settled:
    outcome = request.outcome
    assert not isinstance(outcome, Job)
    if isinstance(outcome, Plan):
        settled = next(repetitions(outcome, choose_dice(request.shared, request.node, seed), 1))
    elif isinstance(outcome, Answer):
        settled = Settled(outcome.result, outcome.record, outcome.seed)
    else:
        settled = Settled(outcome.result)
    if not request.shared.apply:
        return settled
    from meneuse.cli.scene.applying import apply

    return replace(settled, applied=apply(request, settled))


def repetitions(plan: Plan[Any], source: "dice.Seeded | dice.Given", times: int) -> Iterator[Settled]:
    for remaining in reversed(range(times)):
        result = plan.rule(source)
        if not remaining and not isinstance(source, dice.Seeded):
            source.finish()
        yield Settled(result, source.take(), source.seed)
