from meneuse.cli.declare import N_, Command, Failing, flag, option
from meneuse.cli.games.dnd35 import options
from meneuse.cli.games.dnd35.views import bull_rush as view
from meneuse.cli.games.dnd35.views.contests import IMPROVED_RULING, STABLE_RULING, TIE_RULING
from meneuse.cli.games.pathfinder import traits
from meneuse.rules.dnd35.bull_rush import bull_rush

COMMAND = Command(
    bull_rush,
    view.show,
    title=N_("Bull rush"),
    summary=N_("Drive an opponent back."),
    details=[
        N_(
            "A standard action, or the end of a charge, against a target at most one size larger. Strength "
            "is opposed, at 4 for each size from Medium. The loser goes back 1.5 m; an attacker who follows "
            "pushes 1.5 m more for each 5 points of margin. Dice: the attacker's d20, then the defender's."
        ),
        N_(
            "Entering the target's square provokes an attack of opportunity, unless with Improved Bull Rush, "
            "and so may following. A bystander's has a 25% chance to strike the defender instead."
        ),
    ],
    value=N_("pushed, repelled (the attacker goes back) or impossible."),
    examples=[
        "dnd bull-rush 3 --vs 1",
        "dnd bull-rush 3 --vs 1 --size large -d 12,8",
        "dnd bull-rush 4 --vs 2 --charge --stable --odds",
    ],
    parameters=[
        options.STRENGTH_BONUS,
        option("--vs --contre", N_("The defender's Strength modifier."), metavar=N_("BONUS"), on=traits.STR_MODIFIER),
        options.OWN_SIZE,
        options.VS_SIZE,
        options.IMPROVED,
        options.STABLE,
        flag("--charge", N_("At the end of a charge: +2 to the check, -2 to AC.")),
    ],
    acts=True,
    refuses=traits.inflicted("bull-rush"),
    words=view.WORDS,
    fails=Failing(("repelled", "impossible")),
    odds=["squares"],
    rulings=[TIE_RULING, IMPROVED_RULING, STABLE_RULING],
    headings=["Bousculade"],
    keywords="push shove pousser repousser bousculer",
    tables=["bull-rush", "contest", "attack", "grid"],
)
