from meneuse.cli.declare import assumed
from meneuse.cli.output import N_, Page, Words, _, _n, damage_text, headed, shows
from meneuse.rules.runequest.extinguish import Extinguishing, Smothered

TIE = assumed(
    N_("On a tie the fire deals nothing, and burns on."),
    N_("The text only covers a smothering roll that is lower or higher."),
)
WORDS: Words = {"fire": N_("fire"), "smothering": N_("smothering"), "burning": N_("locations still burning")}


def show(page: Page, result: Extinguishing) -> None:
    if not result.burning:
        page.verdict(_("The fire is out"), "good")
        page.steps()
        return
    burning = _n("{n} location still burns", "{n} locations still burn", result.burning)
    page.verdict(headed(burning, damage_text(result.damage)), "bad")
    page.steps()
    page.say(
        _("The damage comes at the end of the round.") if result.damage else "",
        _("To go on: {options}", options=f"--locations {result.burning}"),
    )
    if 0 in result.wounds:
        page.assume(TIE)


@shows(Smothered)
def _show_smothering(page: Page, fact: Smothered) -> None:
    page.extend(_("against {chance}", chance=fact.fire), " ")
    through = fact.fire - fact.smothering
    page.extend(_("put out") if through < 0 else damage_text(through))
