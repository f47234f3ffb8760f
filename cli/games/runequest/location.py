from meneuse.cli.declare import N_, Command, at_most_one
from meneuse.cli.games.runequest import known, options
from meneuse.cli.games.runequest.views.rolls import LOCATIONS_RULING, ROLL_WORDS, location_name
from meneuse.cli.output import Page, _, capital
from meneuse.rules.runequest.location import Body, Hit, is_humanoid, location


def show(page: Page, result: Hit, prone: bool, above: bool, body: Body | None) -> None:
    page.verdict(capital(location_name(result.location)))
    page.steps()
    if body and not is_humanoid(body):
        return
    if prone and body is None:
        page.say(_("Against a creature that is not humanoid, roll the location as usual."))
    elif not prone and not above and result.location.startswith(("left", "right")):
        page.say(
            _("Against a rider attacked from the flank, a limb on the far side means the mount's nearest quarter.")
        )


COMMAND = Command(
    location,
    show,
    title=N_("Hit locations"),
    summary=N_("Roll where a blow lands."),
    details=[
        N_(
            "A humanoid's locations are read on 1D20, on 1D10 by an attacker on the ground, and on 1D10+10 "
            "by a rider striking down."
        )
    ],
    value=N_("right-leg, left-leg, abdomen, chest, right-arm, left-arm or head, or with --on, one of that body's."),
    examples=["rq location", "rq location --above -d 10", "rq location --prone --odds"],
    parameters=[options.PRONE, options.ABOVE],
    checks=[at_most_one("prone", "above")],
    from_scene=lambda who, on: {"body": known.body_of(on)},
    targets=True,
    words=ROLL_WORDS,
    rulings=[LOCATIONS_RULING],
    keywords="body corps limb membre head tête",
    tables=["location"],
)
