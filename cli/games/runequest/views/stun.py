from meneuse.cli.declare import assumed
from meneuse.cli.games.runequest.views.blows import BLOW_WORDS, FLAT_RULING, aimed_line, fumble_line
from meneuse.cli.output import N_, Page, Words, _, _n, capital, headed
from meneuse.rules.runequest.resist import Matched
from meneuse.rules.runequest.stun import Stun
from meneuse.rules.runequest.wake import WakeTable

ACTIVE = assumed(
    N_("The damage past armour is the active value; with none, no roll."),
    N_("The text makes the head's hit points active, but then a harder blow would stun less."),
)
HARMLESS = assumed(
    N_("A blow that fails to stun deals no damage."), N_("The text only gives the damage of one that stuns.")
)
WORDS: Words = {
    **BLOW_WORDS,
    "stunned": N_("knocked out"),
    "conscious": N_("still conscious"),
    "missed": N_("attack missed"),
    "head-hp": N_("head HP"),
}


def show(page: Page, result: Stun) -> None:
    text = capital(page.word(result.outcome))
    if result.outcome == "stunned":
        hurt = _n("{n} point to the head", "{n} points to the head", result.damage)
        text = headed(text, hurt)
    page.verdict(text, "good" if result.outcome == "stunned" else "bad")
    page.steps()
    if result.outcome == "stunned":
        page.say(
            _(
                "The target falls at once. At the end of each later round, CON×{times} wakes it: mj rq wake.",
                times=page.tables[WakeTable].con_multiplier,
            )
        )
    elif result.outcome == "conscious" and not any(isinstance(fact, Matched) for fact in page.record):
        page.say(_("No damage gets through."))
    elif result.outcome == "conscious":
        page.assume(HARMLESS)
    page.say(fumble_line() if result.level == "fumble" else "", aimed_line(page.tables))
    if result.outcome != "missed":
        page.assume(ACTIVE)
    if result.level in ("special", "critical"):
        page.assume(FLAT_RULING)
