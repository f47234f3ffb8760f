"""`--odds`: run a rule on exact dice."""

from operator import attrgetter

from meneuse.cli.declare.call import Call
from meneuse.cli.output.odds import Fields, in_order
from meneuse.rules import dice
from meneuse.rules.dice.exact import cost


def weigh(call: Call) -> Fields:
    command = call.node.command
    if command.weighs and (value := call.bind(command.weighs)()) is not None:
        # The schema promises every field.
        return {"value": in_order(value, command.words)} | {name: value.map(lambda _: None) for name in command.odds}
    results = dice.odds(call.bind(command.rule, 1), given=call.shared.dice or ())
    fields = {name: in_order(results.map(attrgetter(name)), command.words) for name in ("value", *command.odds)}
    mirrored = results.weights == results.weights[::-1]
    printing = cost.printing(sum(map(len, fields.values())), results.denominator.bit_length(), mirrored)
    cost.Work(cost.EXPRESSION_BUDGET).spend(printing)
    return fields
