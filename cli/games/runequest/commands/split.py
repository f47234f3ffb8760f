from meneuse.cli.declare import N_, SCORE, Command, option
from meneuse.cli.games.runequest import options
from meneuse.cli.games.runequest.views import split as view
from meneuse.rules.runequest.split import split

COMMAND = Command(
    split,
    view.show,
    title=N_("Splitting attacks"),
    summary=N_("Divide a high skill between several attacks."),
    details=[
        N_(
            "Each attack needs 50% of the natural skill, without magic or augments: two at 100%, three at "
            "150%, four at 200%. Each comes one usual strike rank after the last, and all must fit in 12 "
            "ranks."
        )
    ],
    value=N_("the ranks of the attacks."),
    examples=["rq split 110 --sr 5", "rq split 150 --sr 4"],
    parameters=[options.SKILL, option("--sr --ra", N_("The usual strike rank with this weapon."), SCORE)],
    headings=["Compétences Supérieures à 100 %"],
    keywords="multiple attacks attaques multiples division",
    tables=["split", "time"],
)
