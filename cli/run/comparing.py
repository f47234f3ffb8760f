"""`--odds` for each value of a range."""

from collections.abc import Iterator
from copy import copy
from decimal import Decimal
from time import process_time

from msgspec.structs import replace

from meneuse.cli.declare.call import Call
from meneuse.cli.errors import Refusal
from meneuse.cli.language import _
from meneuse.cli.output import envelope
from meneuse.cli.output.comparison import comparison_page
from meneuse.cli.output.odds import Fields, bare_odds, odds_document
from meneuse.cli.output.progress import ProgressBar
from meneuse.cli.output.terminal import Terminal
from meneuse.cli.reading.line import read_parameter
from meneuse.cli.reading.ranges import Range
from meneuse.cli.run.odds import weigh
from meneuse.cli.run.preparing import complete
from meneuse.cli.run.refusals import as_refusal
from meneuse.cli.wording.phrases import grouped, headed
from meneuse.rules import RuleError
from meneuse.rules.dice.exact import cost

_SECONDS = cost.EXPRESSION_BUDGET / cost.SECOND
# Before this, the pace tells more of imports and cold caches than of the job.
_TRIAL_SECONDS = 2


def compare(call: Call, compared: Range, terminal: Terminal) -> None:
    """Nothing is written until every value has its answer, so that a refusal comes alone."""
    rows = _rows(call, compared)
    if call.shared.json:
        chunks = [envelope.encode(odds_document(one, fields)) for _value, one, fields in rows]
    elif call.shared.quiet:
        chunks = [bare_odds(fields, f"{value:f}\t").encode() for value, _one, fields in rows]
    else:
        page = comparison_page(call, compared, [fields for _value, _one, fields in rows], terminal)
        terminal.show(page.lines(terminal))
        return
    for chunk in chunks:
        terminal.write_bytes(chunk)


def _rows(call: Call, compared: Range) -> Iterator[tuple[Decimal, Call, Fields]]:
    """The `call` gathers the notes and warnings of them all."""
    own, unchecked = compared.parameter, _copied(call)
    read = [read_parameter(own, compared.words_with(value), call.tables) for value in compared.values]
    start = process_time()
    with ProgressBar(len(read), wanted=True) as progress:
        for done, value in enumerate(compared.values):
            _refuse_if_slow(process_time() - start, done, len(read))
            progress.reach(done)
            one = _copied(unchecked)
            one.given[own.name] = read[done]
            try:
                fields = weigh(complete(one))
            except (Refusal, RuleError) as error:
                refusal = as_refusal(error, call.node)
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
