from meneuse.cli.declare import N_, Command, Failing
from meneuse.cli.games.pathfinder import options, traits
from meneuse.cli.games.pathfinder.views import disabled as view
from meneuse.cli.games.pathfinder.views.wounds import ERRORS
from meneuse.rules.pathfinder.disabled import disabled

COMMAND = Command(
    disabled,
    view.show,
    title=N_("Recovering alone"),
    summary=N_("Rest a disabled creature that nobody tends."),
    details=[
        N_(
            "Below 0 hp, after 8 hours of rest: d20 + its Constitution modifier + its negative hit points, "
            "against DC 10. Success starts its natural healing, and failure costs 1 hp. Tended, or at 0 hp, "
            "it heals with no roll."
        )
    ],
    value=N_("recovering, worse or dead."),
    examples=["pf disabled --hp -4 --con 14", "pf disabled --hp -4 --con 14 -d 12"],
    parameters=[options.HIT_POINTS.filled(who=traits.hp_while("disabled")), options.CONSTITUTION],
    from_scene=traits.con_loss,
    aftermath=options.aftermath,
    words=view.WORDS,
    fails=Failing(("worse", "dead")),
    errors={**ERRORS, "not-disabled": N_("A disabled creature has 0 hp or less: --hp is too high.")},
    headings=["Hors de combat"],
    keywords="rest repos recovery récupération guérison healing alone seul",
    tables=["condition"],
)
