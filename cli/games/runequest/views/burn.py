from meneuse.cli.declare import assumed
from meneuse.cli.games.runequest.views.rolls import location_name
from meneuse.cli.output import N_, Page, _, _n, headed, shows
from meneuse.rules.runequest.burn import Absorbed, Burn, BurnTable

ARMOR = assumed(
    N_("Armour in the way stops the flame, or only its points if given."),
    N_("The text lets armour come between without saying how much it stops."),
)
SPELLS = assumed(
    N_("Protection and Shield take their points off each round's damage."),
    N_("The text has them work with no roll, without saying how much they stop."),
)


def show(
    page: Page, result: Burn, pow: int | None, armor: int | None, protection: int, location: str | None, burning: bool
) -> None:
    die = page.tables[BurnTable].damage
    if not result.damage:
        page.verdict(_("Unhurt"), "good")
    else:
        text = _n("{n} point of fire damage", "{n} fire damage", result.damage)
        page.verdict(headed(text, location_name(location)) if location else text, "bad")
    page.steps()
    if result.interposed:
        page.say(_("Armour comes between the flame and the skin."))
        page.assume(ARMOR)
    elif armor and pow is None and not burning:
        page.say(_("Armour does not help a victim who does not resist; for one who does, give --pow."))
    if result.burning:
        page.say(
            _(
                "On fire: {dice} there at the end of each round, until mj rq extinguish puts it out. The game "
                "master says whether it spreads.",
                dice=die,
            )
        )
    elif result.damage:
        page.say(
            _(
                "It comes at the end of the round, to one location, and stops with the flame unless the game "
                "master rules that the victim catches fire."
            )
        )
    if protection:
        page.assume(SPELLS)
    elif result.damage:
        page.say(_("Protection and Shield spells always count: --protection."))


@shows(Absorbed)
def _show_absorbed(page: Page, fact: Absorbed) -> None:
    page.extend(_("less {points} of protection → {damage}", points=fact.points, damage=fact.damage))
