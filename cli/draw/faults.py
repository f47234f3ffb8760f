"""Word what is wrong with a random table, or with a line that draws from one."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import groupby

from meneuse.cli.errors import Refusal
from meneuse.cli.language import N_, _, _n
from meneuse.cli.wording.faults import worded
from meneuse.cli.wording.file_faults import file_refusal
from meneuse.cli.wording.phrases import either, grouped, headed, number, typed
from meneuse.rules import RuleError
from meneuse.rules.names import name_key
from meneuse.rules.random_tables import RandomTable
from meneuse.rules.random_tables.checking import Finding
from meneuse.rules.random_tables.table import OPEN, Span
from meneuse.tables import DataError

_MOST_LISTED = 24
_OF_FILES = {
    "no-table": N_("it holds no table, nor any list."),
    "no-rows": N_("this table has no rows."),
    "no-ranges": N_("this table has no range that a die could reach."),
    "workbook": N_("a workbook is not read. Save its sheet as CSV."),
    "not-a-range": N_("line {line}: “{found}” is not a range. Write it like 7, 3-5, 12+ or 6 or less."),
    "date-as-range": N_(
        "line {line}: “{found}” is a date, which a spreadsheet may have made of a range. Format the column as text, "
        "and type the range again."
    ),
    "bad-formula": N_("“{found}” is not a die that can be rolled. Write it like 1d20 or 2d6+1."),
    "not-a-weight": N_("line {line}: “{found}” is not a weight. Write a number, like 3."),
    "bad-weights": N_("line {line}: the weights must add up to a number from 1 to {limit}."),
    "too-many-columns": N_("line {line}: a table is limited to {limit} columns."),
    "too-many-rows": N_("a file is limited to {limit} rows."),
    "header-or-row": N_(
        "line {line}: “{found}” may be a header or a row. If it is a header, put a colon after its first cell. If not, "
        "add a header above it, like Name,Notes."
    ),
    "taken-as-header": N_(
        "line {line}: “{found}” is taken for a header. Put a colon after it if it is one, or else a line Name above it."
    ),
    "taken-as-row": N_(
        "line {line}: “{found}” is taken for a row. Put a colon after it if it is a header, or else a line Name "
        "above it."
    ),
    "range-or-rating": N_(
        "line {line}: “{found}” comes twice, so this column may not be one of ranges. Head it with its die, with "
        "Weight, or with Rating if it does not bear on the odds."
    ),
    "range-or-amount": N_(
        "line {line}: “{found}” may be a range or an amount. Put each range first, with a colon after it, or 1x "
        "before the first row if they are amounts."
    ),
    "range-or-text": N_(
        "line {line}: “{found}” may be a range or the rest of the line above. Put a colon after each range, or join "
        "the two lines."
    ),
    "no-range": N_("line {line}: “{found}” has no range, unlike the other rows. Give it one, or join it to its row."),
    "no-text": N_("line {line}: “{found}” has no text after it. Put each range and its text on one line."),
    "side-by-side": N_(
        "line {line}: these rows stand side by side, and cannot be told apart. Put each on a line of its own, or | "
        "between the cells."
    ),
    "die-and-rows": N_(
        "line {line}: “{found}” does not fit the {count} rows under it, which are given even odds. Number them, or "
        "correct the die."
    ),
    "no-percentage": N_(
        "line {line}: “{found}” has no percentage, unlike other rows. Give it one or, in a list whose percentages are"
        " only text, put 1x before it."
    ),
    "odds-or-text": N_(
        "line {line}: the percentages add up to {total}, not 100, so they may not be odds. Correct them, or put 1x "
        "before this row if they are only text."
    ),
    "not-100": N_(
        "line {line}: the percentages add up to {total}, not 100, and are taken as weights. Correct them, or add a "
        "row for the rest."
    ),
    "odds-or-mass": N_(
        "the column “{found}” may give the odds or what each thing weighs. Name it Frequency if it gives the odds, or"
        " else add its unit: {found} (lb)."
    ),
    "not-odds": N_(
        "the column “{found}” does not set the odds, which are even. If it should, name it Frequency and fill it with"
        " numbers. If not, put 1x before a row."
    ),
    "bad-roller": N_(
        "line {line}: “dice: {found}” is neither dice that can be rolled nor a link to a table at hand. Write it like"
        " dice: 2d6 or dice: [[Note^block]]."
    ),
    "all-drawn": N_("every result is marked as drawn. Reset the table in Foundry, and export it again."),
    "open-quote": N_("line {line}: a quote is not closed."),
    "not-piped": N_("line {line}: this table is laid out with dashes and spaces. Put | between its cells."),
    "merged-rows": N_("line {line}: this table has cells that span several rows. Give each row its own."),
    "bad-json": N_("line {line} is not valid JSON."),
    "not-foundry": N_("this JSON is not a roll table of Foundry, which has “results”."),
    "bad-result": N_("“{found}” is not as Foundry writes it."),
}
_OF_LINES = {
    "needs-column": N_("{table} has several columns of ranges. Choose {known} with --column."),
    "link-needs-column": N_("{table} has several columns of ranges. Name {known} in the link: [[{table}|{first}]]."),
    "unknown-column": N_("{table} has no column “{found}”. Choose {known}."),
    "no-row": N_("No total of {die} has a row in {table}."),
    "too-few-rows": N_("{table} can give {most} different rows at most, not {count}."),
    "links-too-deep": N_("Tables are drawn within tables {limit} deep at most. {table} may lead back to itself."),
    "too-many-rolls": N_("This draw passes the limit of {limit} rolls, in {table}: too many links, gaps or repeats."),
    "too-many-overlaps": N_("A table's rows are limited to {limit} overlaps."),
}


@contextmanager
def wording_faults() -> Iterator[None]:
    try:
        yield
    except (DataError, RuleError) as error:
        if isinstance(error, RuleError) and error.code not in (*_OF_LINES, "ambiguous-table"):
            raise
        raise refusal_of(error) from None


def refusal_of(error: DataError | RuleError) -> Refusal:
    if isinstance(error, DataError):
        return file_refusal(error, _OF_FILES)
    details = dict(error.details)
    if error.code == "ambiguous-table":
        return _ambiguous(details["found"], details["tables"])
    if error.code not in _OF_LINES:
        return worded(error, None)
    if known := details.get("known"):
        details |= {"known": either(known), "first": known[0]}
    if "limit" in details:
        details["limit"] = grouped(details["limit"])
    return Refusal(error.code, _(_OF_LINES[error.code], **details))


def _ambiguous(name: str, tables: Sequence[RandomTable]) -> Refusal:
    by_file = groupby(tables[:_MOST_LISTED], lambda table: table.file)
    places = [_("; ").join(table.name for table in group) + f" ({file})" for file, group in by_file]
    if (more := len(tables) - _MOST_LISTED) > 0:
        places.append(_n("{n} other", "{n} others", more))
    first = tables[0]
    line = f"mj draw {typed(name_key(first.name))} --from {typed(first.file)}"
    message = _("“{found}” could be {fitting}.", found=name, fitting=either(places))
    return Refusal("ambiguous-name", message + " " + _("Choose one, as in: {line}", line=line))


def finding_text(finding: Finding) -> str:
    table = finding.table
    if isinstance(finding.error, DataError) and (finding.kind != "broken-link" or finding.error.code == "bad-roller"):
        return refusal_of(finding.error).message
    if finding.kind == "gap":
        text = _("gap at {totals}, which is rolled again.", totals=_totals(finding.totals))
    elif finding.kind == "overlap":
        text = _("overlap at {totals}, where several rows come out.", totals=_totals(finding.totals))
    else:
        reason = refusal_of(finding.error).message if finding.error else _("No table has this name.")
        text = _("broken link [[{link}]]. {reason}", link=finding.link, reason=reason) if finding.link else reason
    return headed(table.file, headed(", ".join(filter(None, [table.name, finding.column])), text))


def _totals(spans: Sequence[Span]) -> str:
    texts = [
        f"≤{last}" if first == -OPEN else f"{first}+" if last == OPEN else "–".join(map(number, sorted({first, last})))
        for first, last in spans[:_MOST_LISTED]
    ]
    return ", ".join([*texts, *"…" * (len(spans) > _MOST_LISTED)])
