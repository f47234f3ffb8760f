from meneuse.cli.declare import Failing, assumed
from meneuse.cli.games.runequest.views.blows import BLOW_WORDS, fumble_line
from meneuse.cli.output import N_, Page, Words, _, capital, headed, metres, percent
from meneuse.rules.runequest.attack import AttackTable
from meneuse.rules.runequest.knockback import Knockback
from meneuse.rules.runequest.time import TimeTable

_OUTCOMES = {
    "disarmed": N_("target down and disarmed"),
    "knocked-down": N_("target knocked down"),
    "pushed": N_("target pushed back"),
    "missed": N_("attack missed"),
    "rebounded": N_("the attacker bounces off"),
    "fell": N_("the attacker falls"),
}
FAILS = Failing(("missed", "rebounded", "fell"))
LEVEL = assumed(
    N_("The resistance roll's level decides, and its effects add up."),
    N_("The text lists an effect for each level without saying of which roll, or whether one replaces another."),
)
WORDS: Words = {**BLOW_WORDS, **_OUTCOMES, "str-siz": N_("STR+SIZ")}


def show(page: Page, result: Knockback) -> None:
    text, won = capital(page.word(result.outcome)), not FAILS.holds(result)
    if result.metres:
        text = headed(text, _("{distance} back", distance=metres(result.metres)))
    page.verdict(text, "good" if won else "bad")
    page.steps()
    table = page.tables[AttackTable]
    page.say(
        fumble_line() if result.fumble else "",
        _("The target takes no damage.") if won else "",
        _("It drops every weapon that it held.") if result.outcome == "disarmed" else "",
        _(
            "On the ground, one attacks at 1/{divisor} chance and is attacked at +{bonus}.",
            divisor=table.divisors["prone"],
            bonus=percent(table.easy_target),
        )
        if result.prone or result.target_prone
        else "",
    )
    page.say(
        _(
            "Declared as the round starts, it comes on rank {rank}: no other attack, but parries and dodges as usual.",
            rank=page.tables[TimeTable].round_ranks,
        )
    )
    if won:
        page.assume(LEVEL)
