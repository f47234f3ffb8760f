from meneuse.cli.declare import Call
from meneuse.cli.games.pathfinder.views.rolls import show_steps
from meneuse.cli.output import N_, Page, Words, _, duration, typed
from meneuse.rules.duration import Duration
from meneuse.rules.pathfinder.drown import Drowning, DrownTable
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
