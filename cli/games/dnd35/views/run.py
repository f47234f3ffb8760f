from fractions import Fraction

from meneuse.cli.games.dnd35.views.rolls import length
from meneuse.cli.output import N_, Page, Words, _, duration, metres
from meneuse.rules.dnd35.grid import GridTable, in_feet
from meneuse.rules.dnd35.run import Run, RunTable
from meneuse.rules.duration import Duration

WORDS: Words = {"con": N_("Con check"), "rounds": N_("rounds run"), "stopped": N_("out of breath")}


def show(page: Page, result: Run, speed: Fraction | int, con: int | None) -> None:
    table = page.tables[RunTable]
    pace = _("{distance} a round", distance=length(result.squares, result.metres))
    page.row(_("speed"), f"{metres(speed)} × {result.multiplier} = {metres(result.metres)}")
    if con is None:
        page.verdict(pace)
        page.say(
            _(
                "After as many rounds as the Constitution score, each round takes a check, from DC {dc}.",
                dc=table.first_dc,
            )
        )
    else:
        time = _rounds(result.rounds)
        if result.stopped:
            page.verdict(_("Out of breath after {time}", time=time), "bad")
        else:
            page.verdict(_("Runs for {time}", time=time), "good")
        page.row(_("without a check"), _("up to {time}", time=_rounds(con)))
        page.steps(first_round=con + 1)
        page.row(_("covered"), _("{total}, at {pace}", total=metres(result.distance), pace=pace))
    if result.stopped:
        page.say(_("The runner stops at once, and cannot run again for {time}.", time=_rounds(table.rest_rounds)))
    elif result.next_dc is not None:
        page.say(_("One more round takes a check at DC {dc}.", dc=result.next_dc))
    page.say(
        _("A full-round action: a straight line, no step, no difficult terrain, and the way in sight."),
        _("The feat keeps the Dexterity bonus to AC.")
        if result.keeps_dex
        else _("No Dexterity bonus to AC while running."),
    )
    if in_feet(speed):
        page.note(_("Squares are counted at {feet} feet each.", feet=page.tables[GridTable].square_feet))


def _rounds(count: int) -> str:
    return duration(Duration(rounds=count))
