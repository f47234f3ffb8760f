from meneuse.cli.declare import N_, Command, filled
from meneuse.cli.games.d20.views.descriptions_3_5 import BEHAVIOURS
from meneuse.cli.games.d20.views.rolls import UNPRINTED
from meneuse.cli.output import Page, _, capital
from meneuse.rules.dnd35.confusion import Confused, confusion


def _show(page: Page, result: Confused) -> None:
    page.verdict(capital(page.word(result.behaviour)), "good" if result.behaviour == "acts" else "bad")
    page.steps()
    page.say(_("If it cannot do that, it only babbles. If it was attacked, it goes for its attacker instead."))


COMMAND = Command(
    confusion,
    _show,
    title=N_("Confusion"),
    summary=N_("Roll what a confused creature does this round."),
    details=[
        N_(
            "On a d100: 01–10 it attacks the caster, 11–20 it acts normally, 21–50 it babbles, 51–70 it flees the "
            "caster, and 71–100 it attacks the nearest creature."
        )
    ],
    value=N_("attacks-caster, acts, babbles, flees or attacks."),
    examples=["dnd confusion", "dnd confusion --odds"],
    words={**BEHAVIOURS, "behaviour": N_("behaviour")},
    rulings=[filled(N_("The confused may attack the caster or flee, and never hurt themselves."), UNPRINTED)],
    tables=["condition"],
)
