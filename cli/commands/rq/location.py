from typing import Annotated

from meneuse.cli.kit import N_, Call, Command, Page, Plan, Roles, _, capital, flag
from meneuse.cli.views.runequest import LOCATIONS, LOCATIONS_RULING, WORDS
from meneuse.rules.runequest.location import Hit, LocationTable, Stance, location


@Command(
    system="runequest",
    title=N_("Hit locations"),
    summary=N_("Roll where a blow lands."),
    details=[
        N_(
            "A humanoid's locations are read on 1D20, on 1D10 by an attacker on the ground, and on 1D10+10 "
            "by a rider striking down."
        )
    ],
    value=N_("right-leg, left-leg, abdomen, chest, right-arm, left-arm or head."),
    examples=["rq location", "rq location --above -d 10", "rq location --prone --odds"],
    words=WORDS,
    rulings=[LOCATIONS_RULING],
    keywords="body corps limb membre head tête",
    tables=[LocationTable],
    roles=Roles(who={"prone": "is:prone"}),
)
def run(
    call: Call,
    prone: Annotated[bool, flag("--prone --au-sol", N_("The attacker is on the ground."))] = False,
    above: Annotated[bool, flag("--above --en-selle", N_("A rider strikes down with a one-handed weapon."))] = False,
) -> Plan[Hit]:
    call.at_most_one("prone", "above")
    stance: Stance = "prone" if prone else "above" if above else "standing"

    def show(page: Page, result: Hit) -> None:
        page.verdict(capital(LOCATIONS.name(result.location)))
        page.steps()
        if prone:
            page.say(_("Against a creature that is not humanoid, roll the location as usual."))
        elif not above and result.location.startswith(("left", "right")):
            page.say(
                _("Against a rider attacked from the flank, a limb on the far side means the mount's nearest quarter.")
            )

    return Plan(lambda dice: location(dice, stance, tables=call.tables), show)
