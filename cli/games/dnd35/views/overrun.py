from meneuse.cli.games.dnd35.views.contests import CONTEST_WORDS, opportunity, show_too_large
from meneuse.cli.games.dnd35.views.rolls import distance
from meneuse.cli.output import N_, Page, Words, _
from meneuse.rules.dnd35.contest import Size
from meneuse.rules.dnd35.overrun import Overrun

_OUTCOMES = {
    "passed": (
        N_("The defender steps aside"),
        N_("The attacker moves on and keeps the standard action; the movement is spent."),
    ),
    "knocked-down": (N_("The defender is knocked prone"), N_("The attacker moves on.")),
    "repelled": (N_("Blocked: the attacker is repelled"), N_("The attacker goes back {distance}, and stays up.")),
    "fell": (N_("Blocked: the attacker is prone"), N_("The attacker goes back {distance}, and falls there.")),
}
WORDS: Words = {
    "passed": N_("defender steps aside"),
    "knocked-down": N_("defender prone"),
    "repelled": N_("attacker repelled"),
    "fell": N_("attacker prone"),
    **CONTEST_WORDS,
}


def show(page: Page, result: Overrun, size: Size, vs_size: Size, improved: bool, avoid: bool) -> None:
    if result.outcome == "impossible":
        show_too_large(page, size, vs_size)
        return
    verdict, sequel = _OUTCOMES[result.outcome]
    blocked = result.outcome in ("repelled", "fell")
    page.verdict(_(verdict), "bad" if blocked else "good")
    page.steps()
    page.say(
        _("Improved Overrun does not let the defender step aside.") if avoid and improved else "",
        _(sequel, distance=distance(result.recoil, page.tables)),
        "" if result.outcome == "passed" else _("No second overrun this turn."),
    )
    page.say(opportunity(result.provokes))
