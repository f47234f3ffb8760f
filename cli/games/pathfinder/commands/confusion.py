from meneuse.cli.declare import N_, Command, Known, Trait, option
from meneuse.cli.games.pathfinder.views import confusion as view
from meneuse.rules.pathfinder.abilities import losses
from meneuse.rules.pathfinder.confusion import confusion
from meneuse.rules.pathfinder.creature import Fighter


def _strength(one: Known[Fighter]) -> int | None:
    usual = one.fighter.strength
    return usual and max(1, usual - losses(one.counted).get("str", 0))


COMMAND = Command(
    confusion,
    view.show,
    title=N_("Confusion"),
    summary=N_("Roll what a confused creature does this round."),
    details=[
        N_(
            "On a d100: 01–25 it acts normally, 26–50 it babbles, 51–75 it deals itself 1d8 + its Strength "
            "bonus, and 76–100 it attacks the nearest creature. One that was attacked strikes back instead."
        )
    ],
    value=N_("acts, babbles, self-harm or attacks."),
    examples=["pf confusion", "pf confusion --str 16 -d 75,5"],
    parameters=[option("--str", N_("Its Strength score; 10 unless given."), who=Trait(_strength))],
    words=view.WORDS,
    odds=["damage"],
    rulings=[view.NO_PENALTY],
    headings=["Confus"],
    keywords="confused confus insanity aliénation babble babille",
    tables=["condition"],
)
