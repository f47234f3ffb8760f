from meneuse.cli.declare import Call, Command, Failing, Known, filled, flag, option
from meneuse.cli.games.d20 import known, options
from meneuse.cli.games.d20.views.rolls import UNPRINTED, show_steps
from meneuse.cli.output import N_, Page, Words, _, duration, typed
from meneuse.rules.d20.hazards.drown import Drowning, DrownTable, drown
from meneuse.rules.duration import Duration
from meneuse.tables import Tables

WORDS: Words = {"constitution": N_("Constitution check")}
_VERDICTS = {
    "holding": N_("Breath held through round {round}"),
    "unconscious": N_("Unconscious at 0 hp in round {round}"),
    "dying": N_("Dying at −1 hp in round {round}"),
    "dead": N_("Drowned in round {round}"),
}


def first_check(con: int, active: bool, unconscious: bool, first_round: int, tables: Tables) -> int:
    return max(first_round, tables[DrownTable].breath(con, active, unconscious) + 1)


def show(page: Page, result: Drowning, call: Call) -> None:
    page.verdict(_(_VERDICTS[result.state], round=result.last_round), "bad" if result.failed_round else "good")
    page.row(_("breath"), _("{time} with no check", time=duration(Duration(rounds=result.breath))))
    show_steps(page, call.bind(first_check)())
    page.say(_("Someone unconscious holds no breath.") if result.unconscious else "")
    if result.failed_round is None:
        page.say(_("To go on: {options}", options=f"--from {result.last_round + 1} --rounds 1"))
    elif result.state != "dead":
        page.say(_("Unless it is pulled out, it is dead in round {round}.", round=result.dead_round))
        if call.shared.apply:
            line = f"mj scene clear {typed(call.names['who'])} drowning"
            page.say(_("The scene counts those rounds, until {line}.", line=line))


_UNCONSCIOUS: Known[object] = Known(
    lambda one: ("unconscious" in one.summary.conditions and not one.summary.drowning) or None
)

COMMAND = Command(
    drown,
    show,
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
    from_scene=known.con_loss,
    first_round=first_check,
    refuses=known.suffered("drowning"),
    words=WORDS,
    fails=Failing(test=lambda result: result.failed_round is not None, text=N_("a failed Constitution check")),
    rulings=[
        filled(N_("Breath lasts twice the Constitution in rounds, and then takes ever harder checks."), UNPRINTED)
    ],
    tables=["drown"],
)
