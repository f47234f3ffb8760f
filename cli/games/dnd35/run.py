from fractions import Fraction

from meneuse.cli.declare import Command, Failing, filled, flag, option
from meneuse.cli.games.d20 import known
from meneuse.cli.games.d20.views.rolls import show_steps
from meneuse.cli.games.dnd35.rolls import length
from meneuse.cli.output import N_, Page, Words, _, duration, metres
from meneuse.rules.dnd35.grid import GridTable, in_feet
from meneuse.rules.dnd35.run import Run, RunTable, run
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
        show_steps(page, first_round=con + 1)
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


COMMAND = Command(
    run,
    show,
    title=N_("Running"),
    summary=N_("How far a run goes, and how long it lasts."),
    details=[
        N_(
            "A full-round action with no step: 4 times the speed in a straight line, or 3 in heavy armour. "
            "It takes clear ground and a view of the way, and costs the Dexterity bonus to AC, unless with "
            "the Run feat."
        ),
        N_(
            "Past as many rounds as the Constitution score, each round takes a Constitution check, at DC 10, "
            "then 11, and so on. A failure ends the run at once, for a minute. Dice: a d20 for each check."
        ),
    ],
    value=N_("the metres run in a round."),
    examples=[
        "dnd run --speed 9",
        "dnd run --speed 6 --heavy --con 12 --rounds 15 -d 14,10,4",
        "dnd run --speed 9 --feat --con 14 --rounds 20 --odds",
    ],
    parameters=[
        option("--speed --vitesse", N_("The runner's speed, in their armour: 9, 30ft.")),
        flag("--heavy --lourde", N_("In heavy armour.")),
        flag("--feat --don", N_("With the Run feat.")),
        option("--con", N_("The runner's Constitution score."), who=known.CON, only_with="rounds"),
        option("--rounds", N_("Try to run for so many rounds.")),
    ],
    first_round=lambda con: con + 1,
    words=WORDS,
    fails=Failing(test=lambda result: result.stopped, text=N_("a failed Constitution check")),
    odds=["rounds", "stopped"],
    errors={
        "no-speed": N_("Nobody runs at a speed of 0. Give --speed in metres, like 9."),
        "half-an-endurance": N_("Give both --con and --rounds, or neither."),
    },
    rulings=[
        filled(
            N_("The Run feat makes it 5 times the speed, or 4 in heavy armour."),
            N_("The text gives only part of the feat."),
        )
    ],
    headings=["Course"],
    keywords="courir sprint endurance speed vitesse",
    tables=["run", "grid"],
)
