from meneuse.cli.declare import N_, Command, Failing, flag, option
from meneuse.cli.games.pathfinder import options, traits
from meneuse.cli.games.pathfinder.views import stable as view
from meneuse.cli.games.pathfinder.views.condition_names import STABLE_DC_RULING
from meneuse.cli.games.pathfinder.views.wounds import ERRORS
from meneuse.rules.pathfinder.stable import stable

COMMAND = Command(
    stable,
    view.show,
    title=N_("Waking once stable"),
    summary=N_("Roll each hour for a stable creature, until it wakes or dies."),
    details=[
        N_(
            "Each hour: d20 + its Constitution modifier + its negative hit points, against DC 10, and a "
            "natural 20 succeeds. Tended, it wakes on a success and loses nothing on a failure. "
            "Untended, a failure costs 1 hp, and after a success it counts as tended. Healing is not counted."
        )
    ],
    value=N_("disabled (awake), dead, or stable (still unconscious)."),
    examples=[
        "pf stable --hp -4 --con 14 --tended",
        "pf stable --hp -4 --con 14 --hours 2 -d 5,15",
        "pf stable --hp -6 --con 12 --odds",
    ],
    parameters=[
        options.HIT_POINTS.filled(who=traits.hp_while("stable")),
        options.CONSTITUTION,
        flag("--tended --secouru", N_("Someone stabilized it, by Heal or by a spell."), who=traits.recovered("tended")),
        option("--hours --heures", N_("Stop after so many hours.")),
    ],
    from_scene=traits.con_loss,
    aftermath=options.aftermath,
    words=view.WORDS,
    fails=Failing(("stable", "dead")),
    odds=["hp"],
    errors=ERRORS,
    rulings=[STABLE_DC_RULING],
    headings=["Stable"],
    keywords="wake réveil conscience unconscious inconscient tended secouru stabilisé",
    tables=["condition"],
)
