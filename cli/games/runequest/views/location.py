from meneuse.cli.games.runequest.views.rolls import LOCATIONS
from meneuse.cli.output import Page, _, capital
from meneuse.rules.runequest.location import Hit


def show(page: Page, result: Hit, prone: bool, above: bool) -> None:
    page.verdict(capital(LOCATIONS.name(result.location)))
    page.steps()
    if prone:
        page.say(_("Against a creature that is not humanoid, roll the location as usual."))
    elif not above and result.location.startswith(("left", "right")):
        page.say(
            _("Against a rider attacked from the flank, a limb on the far side means the mount's nearest quarter.")
        )
