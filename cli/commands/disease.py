from typing import Annotated

from meneuse.cli.kit import (
    DURATION,
    N_,
    PERCENT_BONUS,
    SCORE,
    Call,
    Command,
    Failing,
    Page,
    Plan,
    Roles,
    _,
    _n,
    capital,
    duration,
    option,
)
from meneuse.cli.views.runequest import WORDS
from meneuse.rules.duration import MINUTE, Duration
from meneuse.rules.runequest.disease import Disease, DiseaseTable, disease

DEGREES = {
    "none": N_("not infected"),
    "mild": N_("mild"),
    "acute": N_("acute"),
    "serious": N_("serious"),
    "terminal": N_("terminal"),
}
_PACES = {1: N_("a minute"), 60: N_("an hour"), 24 * 60: N_("a day"), 7 * 24 * 60: N_("a week")}


@Command(
    system="runequest",
    title=N_("Diseases"),
    summary=N_("Expose someone to a disease."),
    details=[
        N_(
            "CON×5 is rolled until a success or a fourth failure. One to four failures cost a characteristic "
            "point every week, day, hour or five minutes. In Glorantha, illness comes from spirits, Chaos, curses "
            "and angry gods."
        ),
        N_(
            "Runes out of balance cause it too, but germs and heredity never do. Every broo is a carrier; "
            "marshes, old ruins and long sieges breed it, and Mallia's priests spread it."
        ),
    ],
    value=N_("none, mild, acute, serious or terminal."),
    examples=["disease --con 12", "disease --con 12 --after 3d -d 61,61,60"],
    fails=Failing(("mild", "acute", "serious", "terminal")),
    words={**WORDS, **DEGREES, "con-roll": "", "points_lost": N_("points lost")},
    odds=["points_lost"],
    headings=["Les Maladies", "Degrés d’Affection"],
    keywords="illness sickness infection plague peste broo Mallia",
    tables=[DiseaseTable],
    roles=Roles(who={"con": "con"}, record=lambda stage, result: stage.subject.infect(result)),
)
def run(
    call: Call,
    con: Annotated[int, option("--con", SCORE, N_("The victim's CON."))],
    modifier: Annotated[int, option("--mod", PERCENT_BONUS, N_("A modifier to each roll."))] = 0,
    after: Annotated[
        Duration | None,
        option("--after --apres", DURATION, N_("Count the points lost after this long: 3d.")),
    ] = None,
) -> Plan[Disease]:
    def show(page: Page, result: Disease) -> None:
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

    return Plan(lambda dice: disease(dice, con, modifier=modifier, after=after, tables=call.tables), show)


def _pace(minutes: int) -> str:
    if minutes in _PACES:
        return _(_PACES[minutes])
    return _("every {n} minutes", n=minutes)
