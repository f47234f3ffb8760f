"""Give a rule the dice that the line asks for."""

from collections.abc import Iterator
from typing import Any, cast

from meneuse.cli.declare.call import Answer, Call
from meneuse.rules import MoreDiceNeeded, dice
from meneuse.rules.dice.base import Announced


def choose_dice(call: Call, seed: int | None = None) -> "dice.Seeded | dice.Given":
    """`seed` serves if the line has none of its own."""
    shared = call.shared
    seed = seed if shared.seed is None else shared.seed
    source: dice.Seeded | dice.Given
    if shared.ask or call.derived.get("players_rolls"):
        from meneuse.cli.run.prompts import asked_dice

        source = asked_dice(call, seed)
    else:
        source = dice.Seeded(seed) if shared.dice is None else dice.Given(shared.dice, seed)
    if heard := call.derived.get("announced_total"):
        source.heard = cast("Announced", heard)
    return source


def settle(call: Call, seed: int | None) -> Answer[Any]:
    command = call.node.command
    source = choose_dice(call, seed) if command.takes_dice else None
    if source and command.rolls:
        try:
            answer = next(repetitions(call, source, 1, finish=False))
        except MoreDiceNeeded as needed:
            if needed.code != "no-damage-announced":
                raise
            from meneuse.cli.run.announced import ask_for_damage

            ask_for_damage(call, needed, source)
            return settle(call, seed)
        if "announced_total" in call.derived:
            from meneuse.cli.run.announced import check_total_served

            check_total_served(call, answer, source)
    else:
        given = [source] if source else []
        outcome = call.bind(command.rule, len(given))(*given)
        answer, source = outcome if isinstance(outcome, Answer) else Answer(outcome), None
    if call.shared.apply or (call.scene and getattr(answer.result, "calls_for_saves", False)):
        from meneuse.cli.run.applying import follow_up

        return follow_up(call, answer, source)
    if source:
        source.finish()
    return answer


def repetitions(
    call: Call, source: "dice.Seeded | dice.Given", times: int, finish: bool = True
) -> Iterator[Answer[Any]]:
    rule = call.bind(call.node.command.rule, 1)
    complete = call.node.command.completes and call.bind(call.node.command.completes, 1)
    for remaining in reversed(range(times)):
        result = complete(rule(source)) if complete else rule(source)
        if finish and not remaining:
            source.finish()
        yield Answer(result, source.take(), source.seed)
