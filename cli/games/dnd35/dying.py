from meneuse.cli.declare import N_, Command, Failing, filled, option
from meneuse.cli.games.d20 import options, traits
from meneuse.cli.games.d20.views.rolls import UNPRINTED
from meneuse.cli.games.dnd35.views import wounds as view
from meneuse.rules.dnd35.dying import dying

COMMAND = Command(
    dying,
    view.show_dying,
    title=N_("Dying"),
    summary=N_("Roll for a dying creature until it is stable or dead."),
    details=[N_("Each round, 01–10 on a d100 makes it stable, and anything else costs 1 hp. It is dead at −10.")],
    value=N_("stable, dead, or dying (--rounds ran out)."),
    examples=["dnd dying --hp -3", "dnd dying --hp -8 -d 50,10", "dnd dying --hp -5 --odds"],
    parameters=[
        options.HIT_POINTS.filled(who=traits.hp_while("dying")),
        option("--rounds", N_("Stop after so many rounds.")),
    ],
    aftermath=options.aftermath,
    words=view.WORDS,
    fails=Failing(("dying", "dead")),
    odds=["hp"],
    errors=view.ERRORS,
    rulings=[filled(N_("The dying have a 10% chance each round of becoming stable, and else lose 1 hp."), UNPRINTED)],
    tables=["condition"],
)
