from meneuse.cli.declare import N_, Command, Failing, filled, flag, option
from meneuse.cli.games.pathfinder import traits
from meneuse.cli.games.pathfinder.views import burn as view
from meneuse.cli.games.pathfinder.views.rolls import SAVE_RULING, UNPRINTED
from meneuse.rules.pathfinder.burn import burn

COMMAND = Command(
    burn,
    view.show,
    title=N_("Fire"),
    summary=N_("Catch fire, and burn until a save succeeds."),
    details=[
        N_(
            "A DC 15 Reflex save, or 1D6 and it is on fire; then the same each round, until a success. In a scene, "
            "each "
            "round's damage meets the victim's defences against fire, and one left burning owes the next save."
        )
    ],
    value=N_("the damage."),
    examples=["pf burn --reflex 4", "pf burn --reflex 2 --smother --rounds 1 -d 5,3", "pf burn --reflex 4 --odds"],
    parameters=[
        option("--reflex --reflexes", N_("Its Reflex bonus."), metavar=N_("BONUS"), who=traits.REFLEX),
        option("--rounds", N_("Stop after so many rounds.")),
        flag("--smother --etouffer", N_("It rolls on the ground, or the flames are smothered: +4.")),
    ],
    from_scene=lambda who, on: (
        {"defences": who.fighter.block.defences, "fatal": who.itself.fatal_damage()} if who else {}
    ),
    words=view.WORDS,
    fails=Failing(test=lambda result: result.burning, text=N_("something still burns")),
    rulings=[filled(N_("Fire deals 1D6 each round, until a DC 15 Reflex save."), UNPRINTED), SAVE_RULING],
    tables=["burn"],
)
