from meneuse.cli.declare import MODIFIERS, N_, Command, argument
from meneuse.cli.games.indecises import options
from meneuse.cli.games.indecises.views import dodge as view
from meneuse.cli.games.indecises.views.rolls import BELOW_TARGET, TARGET_RULING
from meneuse.rules.indecises.dodge import dodge

COMMAND = Command(
    dodge,
    view.show,
    title=N_("Dodging a missile"),
    summary=N_("Dodge or parry a missile."),
    details=[
        N_(
            "If the GM allows the try, even against a bullet: −10 from 10 m, −20 from 6 m, −40 from 3 m, and "
            "impossible from nearer. In melee, a dodge or parry is a plain test."
        )
    ],
    value=N_("the modified d100, or null if the missile comes from too near."),
    examples=["indecises dodge 7", "indecises dodge 12 +10 --target 50", "indecises dodge 2"],
    parameters=[argument(N_("DISTANCE"), N_("How far the missile flies, in metres.")), MODIFIERS, options.TARGET],
    checks=[options.check_target],
    words=view.WORDS,
    fails=BELOW_TARGET,
    odds=["success"],
    rulings=[TARGET_RULING, view.WHOLE_METRES],
    headings=["Esquive & Parade"],
    keywords="parry parade bullet balle arrow flèche",
    tables=["dodge"],
)
