from meneuse.cli.declare import N_, Command, Failing, filled, flag, option
from meneuse.cli.games.d20 import known, options
from meneuse.cli.games.d20.views.rolls import UNPRINTED
from meneuse.cli.games.dnd35 import dying as view
from meneuse.rules.dnd35.stable import stable

COMMAND = Command(
    stable,
    view.show_stable,
    title=N_("Waking once stable"),
    summary=N_("Roll each hour for a stable creature, until it wakes or dies."),
    details=[
        N_("Each hour, 01–10 on a d100 wakes it. Anything else costs 1 hp, unless it is tended. It is dead at −10.")
    ],
    value=N_("disabled (awake), dead, or stable (still unconscious)."),
    examples=["dnd stable --hp -4 --tended", "dnd stable --hp -4 --hours 2 -d 50,5", "dnd stable --hp -6 --odds"],
    parameters=[
        options.HIT_POINTS.filled(who=known.hp_while("stable")),
        flag("--tended --secouru", N_("Someone stabilized it, by Heal or by a spell."), who=known.recovered("tended")),
        option("--hours --heures", N_("Stop after so many hours.")),
    ],
    aftermath=options.aftermath,
    words=view.WORDS,
    fails=Failing(("stable", "dead")),
    odds=["hp"],
    errors=view.ERRORS,
    rulings=[
        filled(N_("The stable have a 10% chance each hour of waking, and else lose 1 hp if untended."), UNPRINTED)
    ],
    tables=["condition"],
)
