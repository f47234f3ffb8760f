from meneuse.cli.declare import N_, Command, Failing, filled, flag, option
from meneuse.cli.games.pathfinder import options, traits
from meneuse.cli.games.pathfinder.views import dying as view
from meneuse.cli.games.pathfinder.views.condition_names import PUBLISHED
from meneuse.cli.games.pathfinder.views.wounds import ERRORS
from meneuse.rules.pathfinder.dying import dying

COMMAND = Command(
    dying,
    view.show,
    title=N_("Dying"),
    summary=N_("Roll for a dying creature until it is stable or dead."),
    details=[
        N_(
            "On each of its turns, from the round it fell: d20 + its Constitution modifier + its negative "
            "hit points, against DC 10. Success or a natural 20 makes it stable, and failure costs 1 hp."
        )
    ],
    value=N_("stable, dead, or dying (--rounds ran out)."),
    examples=[
        "pf dying --hp -3 --con 14",
        "pf dying --hp -3 --con 14 --rounds 1 -d 10",
        "pf dying --hp -8 --con 12 --odds",
    ],
    parameters=[
        options.HIT_POINTS.filled(who=traits.hp_while("dying")),
        options.CONSTITUTION,
        option("--rounds", N_("Stop after so many rounds.")),
        flag("--bleeding --saigne", N_("It also bleeds, and so fails without a roll."), who=traits.BLEEDING),
    ],
    from_scene=traits.con_loss,
    aftermath=options.aftermath,
    words=view.WORDS,
    fails=Failing(("dying", "dead")),
    odds=["hp"],
    errors=ERRORS,
    rulings=[filled(N_("The check of someone dying who also bleeds fails without a roll."), PUBLISHED)],
    headings=["Mourant"],
    keywords="agonie agonisant stabilize stabiliser death mort negative hp pv négatifs",
    tables=["condition"],
)
