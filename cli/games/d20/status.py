from meneuse.cli.declare import N_, Command, Whole, filled, flag, option
from meneuse.cli.games.d20 import options, traits
from meneuse.cli.games.d20.views import status as view
from meneuse.cli.games.d20.views.condition_names import PUBLISHED
from meneuse.rules.d20.conditions.status import status

COMMAND = Command(
    status,
    view.show,
    title=N_("Hit points and death"),
    summary=N_("Tell what state a creature's wounds leave it in."),
    details=[
        N_(
            "At 0 hp it is disabled, below that dying or stable, and dead as many hp below 0 as it has "
            "Constitution. Nonlethal damage staggers it when equal to its hit points, and knocks it out when "
            "higher. Constitution 0 kills, as do as many negative levels as Hit Dice."
        )
    ],
    value=N_("ok, staggered, unconscious, disabled, dying, stable or dead."),
    examples=[
        "pf status --hp -3 --con 14",
        "pf status --hp 10 --con 12 --nonlethal 10",
        "pf status --hp 9 --con 12 --negative-levels 3 --hd 3",
    ],
    parameters=[
        options.HIT_POINTS.filled(who=traits.HP),
        option(
            "--con",
            N_("Its Constitution score; — if it has none, and is destroyed at 0."),
            Whole(dash="none"),
            who=traits.CON,
        ),
        flag("--stable", N_("Below 0 hp, it has been stabilized."), who=traits.recovered("stable", "tended")),
        flag("--awake --conscient", N_("Below 0 hp, it is stable and has woken."), who=traits.recovered("awake")),
        option("--nonlethal --non-letaux", N_("The nonlethal damage that it has taken."), who=traits.NONLETHAL),
        option(
            "--negative-levels --niveaux-negatifs",
            N_("Its negative levels, whose loss of hit points is already in --hp."),
            who=traits.NEGATIVE_LEVELS,
        ),
        option("--hd --dv", N_("Its Hit Dice."), who=traits.HD),
    ],
    words=view.WORDS,
    errors={"no-hit-dice": N_("Negative levels kill when they reach the Hit Dice: give --hd.")},
    rulings=[filled(N_("In a scene, nonlethal damage past the maximum hit points is lethal."), PUBLISHED)],
    headings=["Chancelant", "Inconscient", "Mort", "Vidé de son énergie"],
    keywords="hp pv health santé nonlethal non létal death mort negative levels niveaux négatifs",
)
