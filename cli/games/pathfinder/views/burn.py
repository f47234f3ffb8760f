from meneuse.cli.games.pathfinder.views.damage_types import DEFENCES
from meneuse.cli.games.pathfinder.views.rolls import show_steps
from meneuse.cli.games.pathfinder.views.save import KINDS
from meneuse.cli.output import N_, Page, Words, _, _n, capital, headed
from meneuse.rules.pathfinder.burn import Burn

WORDS: Words = {**KINDS.words, **DEFENCES, "damage": N_("damage")}


def show(page: Page, result: Burn, smother: bool) -> None:
    damage = _n("{n} point of fire damage", "{n} fire damage", result.damage)
    if result.dead:
        page.verdict(headed(capital(_("dead")), damage), "bad")
    elif result.burning:
        page.verdict(headed(_("On fire"), damage), "bad")
    else:
        page.verdict(headed(_("The fire is out"), damage) if result.damage else _("Unhurt"), "good")
    show_steps(page)
    if result.burning:
        page.say(
            _("It saves again next round. Enough water puts it out with no roll."),
            "" if smother else _("Rolling on the ground helps: --smother."),
        )
