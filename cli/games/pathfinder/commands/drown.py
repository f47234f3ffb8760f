from meneuse.cli.declare import N_, Command, Failing, Trait, filled, flag, option
from meneuse.cli.games.pathfinder import options, traits
from meneuse.cli.games.pathfinder.views import drown as view
from meneuse.cli.games.pathfinder.views.rolls import UNPRINTED
from meneuse.rules.pathfinder.drown import drown

_UNCONSCIOUS: Trait[object] = Trait(
    lambda one: ("unconscious" in one.standing.conditions and not one.standing.drowning) or None
)

COMMAND = Command(
    drown,
    view.show,
    title=N_("Drowning and asphyxiation"),
    summary=N_("Hold a breath, then drown."),
    details=[
        N_(
            "Breath lasts twice the Constitution score in rounds, or half as long for someone active. Each round after "
            "that is a Constitution check, at DC 10, then 11, and so on. In the round that fails the victim is "
            "unconscious at 0 hp, in the next dying at −1, and in the third dead."
        )
    ],
    value=N_("the round whose check fails, or null if --rounds ran out."),
    examples=["pf drown --con 12", "pf drown --con 14 --active -d 7", "pf drown --con 10 --from 21 --rounds 1"],
    parameters=[
        options.CONSTITUTION,
        flag("--active --actif", N_("It fights or works meanwhile, so its breath lasts half as long.")),
        flag("--unconscious --inconscient", N_("It is unconscious already."), who=_UNCONSCIOUS),
        option("--rounds", N_("Rounds to play; by default, until breath fails.")),
        option("--from --depuis", N_("Resume at this round."), metavar=N_("ROUND"), name="first_round"),
    ],
    from_scene=traits.con_loss,
    first_round=view.first_check,
    refuses=traits.suffered("drowning"),
    words=view.WORDS,
    fails=Failing(test=lambda result: result.failed_round is not None, text=N_("a failed Constitution check")),
    rulings=[
        filled(N_("Breath lasts twice the Constitution in rounds, and then takes ever harder checks."), UNPRINTED)
    ],
    tables=["drown"],
)
