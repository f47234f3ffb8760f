from typing import Any

from meneuse.cli.declare import Command, Failing, Known, assumed, option
from meneuse.cli.output import N_, Page, Words, _, _n, damage_text, headed, shows
from meneuse.rules.runequest.extinguish import Extinguishing, Smothered, extinguish

TIE = assumed(
    N_("On a tie the fire deals nothing, and burns on."),
    N_("The text only covers a smothering roll that is lower or higher."),
)
WORDS: Words = {"fire": N_("fire"), "smothering": N_("smothering"), "burning": N_("locations still burning")}


def show(page: Page, result: Extinguishing) -> None:
    if not result.burning:
        page.verdict(_("The fire is out"), "good")
        page.steps()
        return
    burning = _n("{n} location still burns", "{n} locations still burn", result.burning)
    page.verdict(headed(burning, damage_text(result.damage)), "bad")
    page.steps()
    page.say(
        _("The damage comes at the end of the round.") if result.damage else "",
        _("To go on: {options}", options=f"--locations {result.burning}"),
    )
    if 0 in result.wounds:
        page.assume(TIE)


@shows(Smothered)
def _show_smothering(page: Page, fact: Smothered) -> None:
    page.extend(_("against {chance}", chance=fact.fire), " ")
    through = fact.fire - fact.smothering
    page.extend(_("put out") if through < 0 else damage_text(through))


_BURNING: Known[Any] = Known(lambda one: len(one.summary.burning) or None)

COMMAND = Command(
    extinguish,
    show,
    title=N_("Putting out a fire"),
    summary=N_("Smother a fire for one round."),
    details=[
        N_(
            "Each burning location rolls its 1D6 of damage, then each rolls 1D6 for smothering. A higher "
            "smothering die puts that location out, unhurt; a lower one lets the difference through at the "
            "end of the round. A location that nobody tends burns as in mj rq burn."
        )
    ],
    value=N_("the damage."),
    examples=["rq extinguish", "rq extinguish --locations 2 -d 5,1,2,4"],
    parameters=[
        option("--locations --localisations", N_("How many locations are on fire; 1 by default."), who=_BURNING)
    ],
    from_scene=lambda who, on: {"places": who.summary.burning} if who else {},
    words=WORDS,
    fails=Failing(test=lambda result: result.burning > 0, text=N_("something still burns")),
    odds=["burning"],
    rulings=[TIE],
    keywords="smother étouffer extinction",
    tables=["extinguish", "burn"],
)
