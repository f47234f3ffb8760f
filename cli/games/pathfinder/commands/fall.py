from meneuse.cli.declare import N_, Command, argument, filled, flag, option
from meneuse.cli.games.pathfinder import traits
from meneuse.cli.games.pathfinder.lengths import FEET
from meneuse.cli.games.pathfinder.views import fall as view
from meneuse.cli.games.pathfinder.views.rolls import UNPRINTED
from meneuse.rules.pathfinder.fall import fall

COMMAND = Command(
    fall,
    view.show,
    title=N_("Falling"),
    summary=N_("Damage from a fall."),
    details=[
        N_(
            "1D6 for each full 10 ft, or 3 m, up to 20 dice. A jump makes the first die nonlethal; with a DC 15 check "
            "that die goes, and the second is nonlethal. Soft ground makes one more nonlethal. In Pathfinder, lethal "
            "damage leaves the victim prone."
        ),
        N_(
            "Into deep water, the first 20 ft deal nothing, and the next two dice are nonlethal D3. Dice: the check, "
            "the nonlethal dice, then the lethal ones."
        ),
    ],
    value=N_("all the damage, lethal or not."),
    examples=["pf fall 30ft", "pf fall 9m --check 5 -d 10,2,3", "pf fall 50ft --water --odds"],
    parameters=[
        argument(N_("HEIGHT"), N_("The height, with its unit: 30ft, 9m."), FEET, name="feet"),
        flag("--jump --saut", N_("It jumped on purpose.")),
        option(
            "--check --test",
            N_("It jumps with this bonus to Acrobatics, Jump or Tumble."),
            metavar=N_("BONUS"),
            who=traits.HINDERED,
        ),
        flag("--soft --meuble", N_("It lands on soft ground.")),
        flag("--water --eau", N_("It lands in deep water.")),
    ],
    refuses=traits.suffered("falling"),
    words=view.WORDS,
    odds=["lethal", "prone"],
    errors={"water-alone": N_("--water does not go with --jump, --check or --soft.")},
    rulings=[
        filled(N_("A fall deals 1D6 for each full 10 ft, up to 20 dice, and 3 m count as 10 ft."), UNPRINTED),
        view.LIMIT_FIRST,
    ],
    tables=["fall"],
)
