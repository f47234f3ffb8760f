"""`--odds`: run a rule on exact dice, once or for each value of a range."""

from collections.abc import Iterator
from copy import copy
from decimal import Decimal
from operator import attrgetter
from time import process_time
from typing import TYPE_CHECKING

from msgspec.structs import replace

from meneuse.cli.declare.call import Call
from meneuse.cli.errors import Refusal
from meneuse.cli.language import _
from meneuse.cli.output import envelope
from meneuse.cli.output.odds import Fields, bare_odds, in_order, odds_document
from meneuse.cli.output.progress import ProgressBar
from meneuse.cli.reading.values import read_parameter
from meneuse.cli.run.preparing import complete
from meneuse.cli.wording.phrases import grouped, headed
from meneuse.rules import RuleError, dice
from meneuse.rules.dice.exact import cost

if TYPE_CHECKING:
    from meneuse.cli.reading.ranges import Range

_SECONDS = cost.EXPRESSION_BUDGET / cost.SECOND
# Before this, the pace tells more of imports and cold caches than of the job.
_TRIAL_SECONDS = 2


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


def compare(call: Call, compared: "Range") -> int:
    """Nothing is written until every value has its answer, so that a refusal comes alone."""
    rows, terminal = _rows(call, compared), call.surroundings.out
    if call.shared.json:
        chunks = [envelope.encode(odds_document(one, fields)) for _value, one, fields in rows]
    elif call.shared.quiet:
        chunks = [bare_odds(fields, f"{value:f}\t").encode() for value, _one, fields in rows]
    else:
        from meneuse.cli.output.comparison import comparison_page
        from meneuse.cli.output.layout import show

        show(comparison_page(call, compared, [fields for _value, _one, fields in rows], terminal), terminal)
        return 0
    for chunk in chunks:
        terminal.write_bytes(chunk)
    return 0


def _rows(call: Call, compared: "Range") -> Iterator[tuple[Decimal, Call, Fields]]:
    """The `call` gathers the notes and warnings of them all."""
    own, unchecked = compared.parameter, _copied(call)
    read = [
        read_parameter(own, compared.words_with(value), call.tables, call.surroundings) for value in compared.values
    ]
    start = process_time()
    with ProgressBar(len(read), call.surroundings.err) as progress:
        for done, value in enumerate(compared.values):
            _refuse_if_slow(process_time() - start, done, len(read))
            progress.reach(done)
            one = _copied(unchecked)
            one.given[own.name] = read[done]
            try:
                fields = weigh(complete(one))
            except (Refusal, RuleError) as error:
                from meneuse.cli.wording.faults import refusal_for

                refusal = refusal_for(error, call.node.command)
                if done:  # then the value is at fault, not the rest of the line
                    refusal.message = headed(f"{own.label} {compared.text(value)}", refusal.message)
                raise refusal from None
            call.notes += [note for note in one.notes if note not in call.notes]
            call.warnings += [warning for warning in one.warnings if warning not in call.warnings]
            yield value, one, fields


def _copied(call: Call) -> Call:
    return replace(call, **{name: copy(getattr(call, name)) for name in ("given", "derived", "notes", "warnings")})


def _refuse_if_slow(spent: float, done: int, count: int) -> None:
    """Exact dice keep their count of work to themselves, so the whole job goes by the processor's time."""
    if spent > _TRIAL_SECONDS and spent * count > _SECONDS * done:
        message = _(
            "The odds of these {count} values would pass the limit of about {limit} seconds, which is enough for "
            "{few} at most. Shorten the range, or give it a longer step.",
            count=grouped(count),
            few=max(1, int(_SECONDS * done / spent)),
            limit=int(_SECONDS),
        )
        raise Refusal("odds-too-costly", message)
