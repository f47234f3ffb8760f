from meneuse.cli.declare import Command, argument, assumed, filled, option
from meneuse.cli.games.runequest import known
from meneuse.cli.output import N_, Page, _, percent, signed
from meneuse.rules.runequest.encumbrance import Encumbrance, encumbrance

PAST_STR = assumed(
    N_("A load past STR is penalised like any excess, not refused."),
    N_("The text forbids carrying more than STR, yet penalises each point past a maximum that may be STR."),
)


def show(page: Page, result: Encumbrance, enc: int, strength: int, con: int) -> None:
    if result.over:
        mov, skills = signed(result.mov), percent(result.skills)
        text = _("{over} ENC too many: MOV {mov}, skills {skills}", over=result.over, mov=mov, skills=skills)
        page.verdict(text, "bad")
    else:
        page.verdict(_("Unhindered"), "good")
    page.row(_("maximum ENC"), f"({strength} + {con}) ÷ 2 → {result.average}")
    if result.max < result.average:
        page.extend(_("capped at STR {strength}", strength=strength))
    page.row(_("ENC carried"), f"{enc} − {result.max} = {result.over}" if result.over else str(enc))
    if result.over:
        page.say(_("The penalty is on Agility, Manipulation, Stealth and weapon skills."))
    if enc > strength:
        page.say(_("The load passes STR, the book's limit: the game master may forbid it."))
        page.assume(PAST_STR)


COMMAND = Command(
    encumbrance,
    show,
    title=N_("Encumbrance"),
    summary=N_("Work out what a load costs."),
    details=[
        N_(
            "The maximum ENC is the average of STR and CON, but never more than STR. Each point past it "
            "costs 1 MOV, and 5% on Agility, Manipulation, Stealth and weapon skills."
        ),
        N_(
            "ENC measures bulk more than weight: what one hand holds easily is 1, and most one-handed things "
            "are 1 or 2. A table may also just agree on what is reasonable to carry."
        ),
    ],
    value=N_("the points of ENC over the maximum."),
    examples=["rq encumbrance 13 --str 15 --con 10", "rq encumbrance 8+4+3 --str 12 --con 16"],
    parameters=[
        argument(N_("ENC"), N_("The ENC carried: 15, or 8+4+3.")),
        option("--str", N_("The bearer's STR."), who=known.STR),
        option("--con", N_("The bearer's CON."), who=known.CON),
    ],
    rulings=[
        filled(
            N_("The average of STR and CON rounds up."),
            N_("The text does not round it, and the game rounds halves up."),
        ),
        PAST_STR,
    ],
    headings=["Encombrement"],
    keywords="ENC load carry porter weight poids fardeau",
    tables=["encumbrance"],
)
