from meneuse.cli.games.dnd35.views.rolls import ROLL_WORDS, distance
from meneuse.cli.output import N_, Page, Words, _
from meneuse.rules.dnd35.splash import Splash, SplashTable

WORDS: Words = {
    "hit": N_("on the mark"),
    "scattered": N_("scattered"),
    **ROLL_WORDS,
    "range": N_("range"),
    "direction": N_("direction"),
    "short": N_("short, toward the thrower"),
    "short-left": N_("short and to the left"),
    "left": N_("to the left"),
    "long-left": N_("long and to the left"),
    "long": N_("long, away from the thrower"),
    "long-right": N_("long and to the right"),
    "right": N_("to the right"),
    "short-right": N_("short and to the right"),
}


def show(page: Page, result: Splash) -> None:
    page.steps()
    reach = distance(page.tables[SplashTable].splash_squares, page.tables)
    if result.direction:
        page.verdict(_("Scattered {distance}", distance=distance(result.squares, page.tables)), "bad")
        page.extend(page.word(result.direction))
        page.say(
            _("Left and right are the thrower's.") if result.direction not in ("short", "long") else "",
            _("No direct hit: all within {distance} of where it lands are splashed.", distance=reach),
        )
    elif result.direct_hit:
        page.verdict(_("Direct hit"), "good")
        page.say(
            _("The target takes direct hit damage, and all others within {distance} are splashed.", distance=reach)
        )
    else:
        page.verdict(_("The intersection is hit"), "good")
        page.say(_("No direct hit: all in the adjacent squares are splashed."))
