"""Give a rule the dice that the line asks for."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from meneuse.cli.declare.call import Answer, Call
from meneuse.rules import dice


def choose_dice(call: Call, seed: int | None = None) -> "dice.Seeded | dice.Given":
    """`seed` serves if the line has none of its own."""
    shared = call.shared
    seed = seed if shared.seed is None else shared.seed
    if shared.ask:
        from meneuse.cli.run.prompts import asked_dice

        return asked_dice(call)
    return dice.Seeded(seed) if shared.dice is None else dice.Given(shared.dice, seed)


def settle(call: Call, seed: int | None) -> Answer[Any]:
    command = call.node.command
    if command.rolls:
        answer = next(repetitions(call, choose_dice(call, seed), 1))
    else:
        given = [choose_dice(call, seed)] if command.takes_dice else []
        outcome = call.bind(command.rule, len(given))(*given)
        answer = outcome if isinstance(outcome, Answer) else Answer(outcome)
    if not call.shared.apply:
        return answer
    from meneuse.cli.run.applying import apply

    return replace(answer, applied=apply(call, answer))


def repetitions(call: Call, source: "dice.Seeded | dice.Given", times: int) -> Iterator[Answer[Any]]:
    rule = call.bind(call.node.command.rule, 1)
    complete = call.node.command.completes and call.bind(call.node.command.completes, 1)
    for remaining in reversed(range(times)):
        result = complete(rule(source)) if complete else rule(source)
        if not remaining and not isinstance(source, dice.Seeded):
            source.finish()
        yield Answer(result, source.take(), source.seed)
