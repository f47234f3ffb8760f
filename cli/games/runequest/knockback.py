from meneuse.cli.declare import MODIFIERS, Command, Failing, assumed, option
from meneuse.cli.games.runequest import known, options
from meneuse.cli.games.runequest.views.blows import BLOW_ERRORS, BLOW_WORDS
from meneuse.cli.games.runequest.views.rolls import fumble_line
from meneuse.cli.output import N_, Page, Words, _, capital, headed, metres, percent
from meneuse.rules.runequest.chance import AttackTable
from meneuse.rules.runequest.knockback import Knockback, knockback
from meneuse.rules.runequest.ranks import TimeTable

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


COMMAND = Command(
    knockback,
    show,
    title=N_("Knockback"),
    summary=N_("Shove an opponent back."),
    details=[
        N_(
            "Declared as the round starts, if only as a fallback, it comes on rank 12 and is the round's "
            "only attack; parries and dodges are still allowed. Attack with a weapon, a shield or the body, "
            "then match STR+SIZ against SIZ+DEX."
        ),
        N_(
            "A success pushes the target 1D3 m, unhurt; a special also knocks it down, and a critical also "
            "makes it drop its weapons. On a failure the attacker falls, or bounces back 1D3 m if DEX×5 "
            "succeeds."
        ),
    ],
    value=N_("missed, pushed, knocked-down, disarmed, fell or rebounded."),
    examples=[
        "rq knockback 60 --str 14 --siz 14 --dex 12 --target-siz 12 --target-dex 12",
        "rq knockback 60 --str 9 --siz 10 --dex 12 --target-siz 16 --target-dex 9 -d 50,71,61",
    ],
    parameters=[
        options.SKILL,
        MODIFIERS,
        option("--str", N_("The attacker's STR."), who=known.STR),
        option("--siz", N_("The attacker's SIZ."), who=known.SIZ),
        option("--dex", N_("The attacker's DEX."), who=known.DEX),
        option("--target-siz", N_("The target's SIZ."), on=known.SIZ),
        option("--target-dex", N_("The target's DEX."), on=known.DEX),
    ],
    from_scene=known.fighters,
    acts=True,
    natural_skills=True,
    words=WORDS,
    fails=FAILS,
    errors=BLOW_ERRORS,
    rulings=[LEVEL],
    headings=["Repoussement"],
    keywords="push shove pousser bousculer renverser",
    tables=["knockback"],
)
