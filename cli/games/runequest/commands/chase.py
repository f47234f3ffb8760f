from meneuse.cli.declare import (
    BY_NAME,
    COUNT,
    N_,
    PERCENT,
    Choice,
    Command,
    Failing,
    _,
    argument,
    filled,
    option,
)
from meneuse.cli.games.runequest.views import chase as view
from meneuse.rules.runequest.chase import chase

COMMAND = Command(
    chase,
    view.show,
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
            Choice(view.RANGES, lambda name, tables: _(view.REACH[name])),
            N_("RANGE"),
            name="start",
        ),
        option("--pursuer-mov --dep-poursuivant", N_("The pursuer's MOV."), COUNT),
        option("--quarry-mov --dep-poursuivi", N_("The quarry's MOV."), COUNT, on=BY_NAME),
        option("--rounds", N_("Stop after so many rounds.")),
    ],
    words=view.WORDS,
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
