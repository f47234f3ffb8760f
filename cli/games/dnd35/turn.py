from meneuse.cli.declare import Choices, Command, Failing, argument, assumed, filled, flag
from meneuse.cli.games.dnd35.actions import ACTIONS, action_names, effect
from meneuse.cli.games.dnd35.rolls import DEFENSIVE_CHARGE_RULING
from meneuse.cli.output import N_, Page, Words, _, capital, either, headed, listed, signed
from meneuse.rules.dnd35.bull_rush import BullRushTable
from meneuse.rules.dnd35.turn import Cost, Obstacle, Reason, Turn, TurnTable, turn

_COSTS: dict[Cost, str] = {
    "standard": N_("a standard action"),
    "move": N_("a move action"),
    "full-round": N_("a full-round action"),
    "free": N_("a free action"),
    "step": N_("a step"),
}
_REASONS: dict[Reason, str] = {
    "full-round-not-alone": N_("A full-round action leaves no room for another action ({actions})."),
    "too-many-standard": N_("Too many standard actions ({actions}): a round holds {standard}."),
    "too-many-actions": N_("Too many standard and move actions ({actions}): a round holds {most}."),
    "second-step": N_("A round holds only one step."),
    "step-and-movement": N_("A step cannot go with any other movement ({actions})."),
    "difficult-terrain": N_("Difficult terrain rules out: {actions}."),
    "cannot-see": N_("Not seeing the way rules out: {actions}."),
}
RUSH_MOVES = assumed(
    N_("A bull rush is movement, and so rules out a step."),
    N_("The attacker enters the target's square, but the text does not say whether that counts."),
)
WORDS: Words = {"legal": N_("fits the round"), "illegal": N_("does not fit the round"), **ACTIONS.words}


def show(page: Page, result: Turn) -> None:
    name = action_names(page.tables).name
    for spent in result.actions:
        cost = _(_COSTS[spent.cost]) if spent.cost else _("part of: {action}", action=name(spent.within or ""))
        page.row(name(spent.action), _("no action") if spent.cost == "step" else cost)
    if result.obstacles:
        page.verdict(_("Illegal in one round"), "bad")
        for obstacle in result.obstacles:
            _show_obstacle(page, obstacle)
        return
    page.verdict(_("Legal in one round"), "good")
    parts = {(spent.action, spent.within) for spent in result.actions}
    if ("bull-rush", "charge") in parts:
        page.row(_("Strength check"), signed(page.tables[BullRushTable].charge))
    if result.attack_change:
        page.row(_("attack roll"), signed(result.attack_change))
    if result.ac_change:
        page.row(_("AC"), _("{change} for a round", change=signed(result.ac_change)))
    if result.left:
        page.row(_("still room for"), either(_cost_left(cost, result) for cost in result.left))
    for action in dict.fromkeys(spent.action for spent in result.actions):
        if text := effect(action, result, page.tables):
            page.say(headed(capital(name(action)), text[0].lower() + text[1:]))
    if ("defensive-attack", "charge") in parts:
        page.assume(DEFENSIVE_CHARGE_RULING)


def _cost_left(cost: Cost, result: Turn) -> str:
    if cost == "move" and any(spent.cost == "step" for spent in result.actions):
        return _("a move action on the spot")
    return _(_COSTS[cost])


def _show_obstacle(page: Page, obstacle: Obstacle) -> None:
    table, name = page.tables[TurnTable], action_names(page.tables).name
    named = listed(map(name, obstacle.actions))
    page.say(_(_REASONS[obstacle.reason], actions=named, standard=table.most_standard, most=table.most_actions))
    if obstacle.reason == "full-round-not-alone" and {"charge", "attack"} <= set(obstacle.actions):
        page.say(_("A charge already includes its one attack."))
    if obstacle == Obstacle("step-and-movement", ("bull-rush",)):
        page.assume(RUSH_MOVES)


COMMAND = Command(
    turn,
    show,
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
    words=WORDS,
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
        RUSH_MOVES,
        DEFENSIVE_CHARGE_RULING,
    ],
    headings=["Combat simple"],
    keywords="round tour standard simple move mouvement full-round complexe free libre action economy",
    tables=["turn", "attack", "grid"],
)
