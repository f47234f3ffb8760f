from meneuse.cli.games.runequest.views.rolls import ROLL_WORDS
from meneuse.cli.output import N_, Page, Words, _, _n, capital, duration
from meneuse.rules.duration import MINUTE, Duration
from meneuse.rules.runequest.disease import Disease

DEGREES = {
    "none": N_("not infected"),
    "mild": N_("mild"),
    "acute": N_("acute"),
    "serious": N_("serious"),
    "terminal": N_("terminal"),
}
_PACES = {1: N_("a minute"), 60: N_("an hour"), 24 * 60: N_("a day"), 7 * 24 * 60: N_("a week")}
WORDS: Words = {**ROLL_WORDS, **DEGREES, "con-roll": "", "points_lost": N_("points lost")}


def show(page: Page, result: Disease, after: Duration | None) -> None:
    if result.interval_seconds is None:
        page.verdict(capital(page.word("none")), "good")
        page.steps()
        return
    page.verdict(_("Infected: {degree}", degree=page.word(result.degree)), "bad")
    page.steps()
    page.row(_("wasting"), _("1 characteristic point {pace}", pace=_pace(result.interval_seconds // MINUTE)))
    if after is not None and result.points_lost is not None:
        lost = _n("{n} point lost", "{n} points lost", result.points_lost)
        page.row(_("after {time}", time=duration(after)), lost)


def _pace(minutes: int) -> str:
    if minutes in _PACES:
        return _(_PACES[minutes])
    return _("every {n} minutes", n=minutes)
