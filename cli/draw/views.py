"""A draw, for people."""

from meneuse.cli.output import Page, _, _n, headed, number, shows
from meneuse.rules.random_tables import RandomTable
from meneuse.rules.random_tables.drawing import Drawn, Landed
from meneuse.rules.random_tables.row_text import unrolled


def show_drawn(page: Page, result: Drawn, table: RandomTable, is_repeated: bool) -> None:
    places = table.column(result.column).texts
    landings = [fact for fact in page.record if isinstance(fact, Landed) and fact.rows and not fact.depth]

    def others(row: dict[str, str], text: str) -> list[tuple[str, str]]:
        cells = ((table.headers[place], row[table.headers[place]]) for place in places)
        return [(header, cell) for header, cell in cells if cell and cell != text]

    def under(landed: Landed) -> list[str]:
        return [unrolled(line) for row in landed.rows for line in row.under]

    if isinstance(result.text, str) and isinstance(result.row, dict):
        page.verdict(result.text or _("Nothing"))
        page.steps()
        for header, cell in others(result.row, result.text):
            page.row(header, cell)
        for line in under(landings[0]):
            page.say(line)
        return
    if is_repeated:
        page.verdict(" · ".join(result.text))
        return
    assert isinstance(result.row, tuple)
    page.verdict(_n("{n} draw on {table}", "{n} draws on {table}", len(landings), table=result.table))
    for landed, row, text in zip(landings, result.row, result.text, strict=True):
        cells = [text or _("Nothing"), *(headed(header, cell) for header, cell in others(row, text)), *under(landed)]
        page.row(number(landed.total), " · ".join(cells))


@shows(Landed)
def _show_landed(page: Page, landed: Landed) -> None:
    if landed.total != landed.roll:
        page.extend(_("which makes {total}", total=number(landed.total)))
    if landed.held != landed.total:
        page.extend(_("held to {total}", total=number(landed.held)))
    page.extend(_("on {table}", table=landed.table), ", " if landed.total != landed.roll else " ")
    if landed.outcome != "row":
        again = _("no row, rolled again") if landed.outcome == "gap" else _("a repeat, rolled again")
        page.extend(headed("", again), "")
