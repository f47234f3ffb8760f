from typing import Annotated

from meneuse.cli.kit import N_, Call, Command, Failing, Page, Plan, Roles, Ruling, Whole, _, _n, option, shows
from meneuse.rules.runequest.burn import BurnTable
from meneuse.rules.runequest.extinguish import MAX_LOCATIONS, Extinguishing, ExtinguishTable, Smothered, extinguish

_TIE = Ruling(
    "assumed",
    N_("On a tie the fire deals nothing, and burns on."),
    N_("The text only covers a smothering roll that is lower or higher."),
)


@Command(
    system="runequest",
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
    fails=Failing(test=lambda result: result.burning > 0, text=N_("something still burns")),
    words={"fire": N_("fire"), "smothering": N_("smothering"), "burning": N_("locations still burning")},
    odds=["burning"],
    rulings=[_TIE],
    keywords="smother étouffer extinction",
    tables=[ExtinguishTable, BurnTable],
    roles=Roles(record=lambda stage, result: stage.subject.hurt(result.damage)),
)
def run(
    call: Call,
    locations: Annotated[
        int,
        option(
            "--locations --localisations", Whole(1, MAX_LOCATIONS), N_("How many locations are on fire; 1 by default.")
        ),
    ] = 1,
) -> Plan[Extinguishing]:
    return Plan(lambda dice: extinguish(dice, locations, tables=call.tables), show)


def show(page: Page, result: Extinguishing) -> None:
    if not result.burning:
        page.verdict(_("The fire is out"), "good")
        page.steps()
        return
    burning = _n("{n} location still burns", "{n} locations still burn", result.burning)
    page.verdict(_("{name}: {text}", name=burning, text=_n("{n} point of damage", "{n} damage", result.damage)), "bad")
    page.steps()
    page.say(
        _("The damage comes at the end of the round.") if result.damage else "",
        _("To go on: {options}", options=f"--locations {result.burning}"),
    )
    if 0 in result.wounds:
        page.assume(_TIE)


@shows(Smothered)
def _show_smothering(page: Page, fact: Smothered) -> None:
    page.extend(_("against {chance}", chance=fact.fire), " ")
    through = fact.fire - fact.smothering
    page.extend(_("put out") if through < 0 else _n("{n} point of damage", "{n} damage", through))
