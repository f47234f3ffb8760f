from typing import Annotated

from meneuse.cli.kit import (
    COUNT,
    N_,
    ROUNDS,
    SKILL,
    Call,
    Choice,
    Command,
    Failing,
    Page,
    Plan,
    Roles,
    Ruling,
    Vocabulary,
    _,
    argument,
    duration,
    option,
    shows,
)
from meneuse.cli.views.runequest import WORDS
from meneuse.rules.duration import Duration
from meneuse.rules.runequest.chase import Chase, ChaseTable, Gap, Range, chase

_RANGES: Vocabulary[Range] = Vocabulary(
    {
        "side-by-side": ("side by side", "côte à côte"),
        "two-lengths": ("two lengths", "deux longueurs", "2 lengths", "2 longueurs"),
        "close": ("close", "proche"),
        "in-sight": ("in sight", "en vue"),
        "out-of-range": ("out of range", "hors de portée"),
    }
)
_REACH: dict[Range, str] = {
    "side-by-side": N_("Melee weapons reach, as do missiles and spells."),
    "two-lengths": N_("Missiles and spells reach; melee weapons do not."),
    "close": N_(
        "50 to 100 m: no melee. Missiles take their range modifiers; Rune magic reaches, most spirit magic does not."
    ),
    "in-sight": N_("100 to 500 m: only a few missile weapons reach, and perhaps Rune magic."),
    "out-of-range": N_(
        "Over 500 m and out of view: no missiles, and hardly any Rune magic. Finding the quarry may take "
        "Listen, Scan, Track or magic."
    ),
}


@Command(
    system="runequest",
    title=N_("Chases"),
    summary=N_("Run a chase, round by round."),
    details=[
        N_(
            "Each round opposes Ride, Drive or DEX×5, the pursuer's die first; the slower side loses 5% for each "
            "point of MOV that it lacks. The winner moves the range by 1, 2 or 3 for a success, a special or a "
            "critical, and a fumble moves it one more against the side that fumbled."
        ),
        N_(
            "This serves on foot, mounted, or in any vehicle or boat. The game master names the pursuer and "
            "sets the first range; a length is that of a mount or vehicle. A chase also ends when the "
            "pursuer cannot go on."
        ),
    ],
    value=N_("caught (side by side), escaped (past out of range) or running (--rounds ran out)."),
    examples=[
        "chase 60 60",
        "chase 14x5 12x5 --range in-sight --rounds 1",
        "chase 70 50 --pursuer-mov 8 --quarry-mov 10",
    ],
    fails=Failing(("escaped", "running")),
    words={
        **WORDS,
        **_RANGES.words,
        "caught": N_("caught"),
        "running": N_("still running"),
        "escaped": N_("escaped"),
        "pursuer": N_("pursuer"),
        "quarry": N_("quarry"),
        "mov": N_("MOV"),
        "range": N_("range"),
    },
    odds=["range"],
    errors={"one-mov": N_("Give both --pursuer-mov and --quarry-mov, or neither.")},
    rulings=[
        Ruling(
            "filled",
            N_("A tie or two failures leave the range as it is, though a fumble still moves it."),
            N_("The text calls for opposed rolls without defining them."),
        )
    ],
    headings=["Poursuites"],
    keywords="pursuit flee fuite fuir range portée",
    tables=[ChaseTable],
    roles=Roles(on={"quarry": "", "quarry_mov": ""}),
)
def run(
    call: Call,
    pursuer: Annotated[int, argument(N_("PURSUER"), SKILL, N_("The pursuer's skill: 60, or 14x5."))],
    quarry: Annotated[int, argument(N_("QUARRY"), SKILL, N_("The quarry's skill."))],
    start: Annotated[
        Range,
        option(
            "--range --portee",
            Choice(_RANGES, lambda name, tables: _(_REACH[name])),
            N_("The range at the start; close by default."),
            N_("RANGE"),
        ),
    ] = "close",
    pursuer_mov: Annotated[
        int | None, option("--pursuer-mov --dep-poursuivant", COUNT, N_("The pursuer's MOV."))
    ] = None,
    quarry_mov: Annotated[int | None, option("--quarry-mov --dep-poursuivi", COUNT, N_("The quarry's MOV."))] = None,
    rounds: Annotated[int | None, option("--rounds", ROUNDS, N_("Stop after so many rounds."))] = None,
) -> Plan[Chase]:
    def show(page: Page, result: Chase) -> None:
        time = duration(Duration(rounds=result.rounds or 0))
        if result.range is None:
            page.verdict(_("Escaped after {time}", time=time))
        elif result.outcome == "caught":
            page.verdict(_("Caught after {time}", time=time))
        else:
            page.verdict(_("Still running: {range}", range=_RANGES.name(result.range)))
        page.row(_("start"), _RANGES.name(start))
        page.steps()
        if result.range:
            page.say(_(_REACH[result.range]))
            page.say(_("To go on: {options}", options=f"--range {result.range}"))

    return Plan(
        lambda dice: chase(
            dice,
            pursuer,
            quarry,
            start=start,
            pursuer_mov=pursuer_mov,
            quarry_mov=quarry_mov,
            rounds=rounds,
            tables=call.tables,
        ),
        show,
    )


@shows(Gap)
def _show_gap(page: Page, gap: Gap) -> None:
    page.extend(_RANGES.name(gap.range) if gap.range else _("escaped"), " → ")
