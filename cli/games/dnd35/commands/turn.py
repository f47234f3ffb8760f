from meneuse.cli.declare import N_, Choices, Command, Failing, argument, filled, flag
from meneuse.cli.games.dnd35.views import turn as view
from meneuse.cli.games.dnd35.views.actions import action_names
from meneuse.cli.games.dnd35.views.rolls import DEFENSIVE_CHARGE_RULING
from meneuse.rules.dnd35.turn import turn

COMMAND = Command(
    turn,
    view.show,
    title=N_("Actions in a round"),
    summary=N_("Whether some actions fit one round, and what they change."),
    details=[
        N_(
            "A round holds a standard action and a move action in either order, or two move actions, or one "
            "full-round action, and such free actions as the game master allows. One step may be added if "
            "nothing else moves the character."
        ),
        N_(
            "A charge includes its attack, and an overrun its move. Name move-action for a move action that "
            "stays in place, such as drawing a weapon."
        ),
    ],
    value=N_("legal or illegal."),
    examples=[
        "dnd turn move attack",
        "dnd turn withdraw step",
        "dnd turn charge bull-rush",
        "dnd turn total-defense step --difficult",
    ],
    parameters=[
        argument(N_("ACTION"), N_("The round's actions, in any order."), Choices(action_names), name="actions"),
        flag("--difficult --difficile", N_("On difficult terrain.")),
        flag("--blind --aveugle", N_("The character cannot see the way.")),
    ],
    words=view.WORDS,
    fails=Failing(("illegal",)),
    errors={"unknown-action": N_("“{found}” is not a known action.")},
    rulings=[
        filled(
            N_(
                "A trip, a disarm or a sunder may replace the attack of a charge, or any attack of a full "
                "attack. A full attack may be made defensively."
            ),
            N_("The text marks them as standard actions, yet describes them as melee attacks."),
        ),
        filled(
            N_("An attack or a spell is a standard action, and a full attack a full-round action."),
            N_("The text names them without their cost."),
        ),
        filled(
            N_("Difficult terrain also rules out a charge, and not seeing rules out a charge or a withdrawal."),
            N_("The text sets such limits only on the run and the step."),
        ),
        view.RUSH_MOVES,
        DEFENSIVE_CHARGE_RULING,
    ],
    headings=["Combat simple"],
    keywords="round tour standard simple move mouvement full-round complexe free libre action economy",
    tables=["turn", "attack", "grid"],
)
