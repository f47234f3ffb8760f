from meneuse.cli.declare import assumed
from meneuse.cli.output import N_, Page, _, percent, signed
from meneuse.rules.runequest.encumbrance import Encumbrance

PAST_STR = assumed(
    N_("A load past STR is penalised like any excess, not refused."),
    N_("The text forbids carrying more than STR, yet penalises each point past a maximum that may be STR."),
)


def show(page: Page, result: Encumbrance, enc: int, strength: int, con: int) -> None:
    if result.over:
        page.verdict(
            _(
                "{over} ENC too many: MOV {mov}, skills {skills}",
                over=result.over,
                mov=signed(result.mov),
                skills=percent(result.skills),
            ),
            "bad",
        )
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
