from meneuse.cli.declare import BY_NAME, COUNT, PERCENT, Choice, Command, Failing, Vocabulary, argument, filled, option
from meneuse.cli.games.runequest.views.rolls import ROLL_WORDS
from meneuse.cli.output import N_, Page, Words, _, duration, shows
from meneuse.rules.duration import Duration
from meneuse.rules.names import kebab
from meneuse.rules.runequest.chase import Chase, Gap, Range, chase

RANGES: Vocabulary[Range] = Vocabulary(
    {
        "side-by-side": ("side by side", "côte à côte"),
        "two-lengths": ("two lengths", "deux longueurs", "2 lengths", "2 longueurs"),
        "close": ("close", "proche"),
        "in-sight": ("in sight", "en vue"),
        "out-of-range": ("out of range", "hors de portée"),
    }
)
REACH: dict[Range, str] = {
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
WORDS: Words = {
    **ROLL_WORDS,
    **RANGES.words,
    "caught": N_("caught"),
    "running": N_("still running"),
    "escaped": N_("escaped"),
    "pursuer": N_("pursuer"),
    "quarry": N_("quarry"),
    "mov": N_("MOV"),
    "range": N_("range"),
}


def show(page: Page, result: Chase, start: Range) -> None:
    time = duration(Duration(rounds=result.rounds or 0))
    if result.range is None:
        page.verdict(_("Escaped after {time}", time=time))
    elif result.outcome == "caught":
        page.verdict(_("Caught after {time}", time=time))
    else:
        page.verdict(_("Still running: {range}", range=RANGES.name(result.range)))
    page.row(_("start"), RANGES.name(start))
    page.steps()
    if result.range:
        page.say(_(REACH[result.range]))
        page.say(_("To go on: {options}", options=f"--range {kebab(RANGES.name(result.range))}"))


@shows(Gap)
def _show_gap(page: Page, gap: Gap) -> None:
    page.extend(RANGES.name(gap.range) if gap.range else _("escaped"), " → ")


COMMAND = Command(
    chase,
    show,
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
    parameters=[
        argument(N_("PURSUER"), N_("The pursuer's skill: 60, or 14x5."), PERCENT),
        argument(N_("QUARRY"), N_("The quarry's skill."), PERCENT, on=BY_NAME),
        option(
            "--range --portee",
            N_("The range at the start; close by default."),
            Choice(RANGES, lambda name, tables: _(REACH[name])),
            N_("RANGE"),
            name="start",
        ),
        option("--pursuer-mov --dep-poursuivant", N_("The pursuer's MOV."), COUNT),
        option("--quarry-mov --dep-poursuivi", N_("The quarry's MOV."), COUNT, on=BY_NAME),
        option("--rounds", N_("Stop after so many rounds.")),
    ],
    words=WORDS,
    fails=Failing(("escaped", "running")),
    odds=["range"],
    errors={"one-mov": N_("Give both --pursuer-mov and --quarry-mov, or neither.")},
    rulings=[
        filled(
            N_("A tie or two failures leave the range as it is, though a fumble still moves it."),
            N_("The text calls for opposed rolls without defining them."),
        )
    ],
    headings=["Poursuites"],
    keywords="pursuit flee fuite fuir range portée",
    tables=["chase"],
)
