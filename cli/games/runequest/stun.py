from typing import Any

from meneuse.cli.declare import MODIFIERS, Command, Failing, Role, assumed, option
from meneuse.cli.games.runequest import known, options
from meneuse.cli.games.runequest.views.blows import BLOW_ERRORS, BLOW_WORDS, FLAT_RULING, aimed_line, ground_line
from meneuse.cli.games.runequest.views.rolls import fumble_line
from meneuse.cli.output import N_, Page, Words, _, _n, capital, headed
from meneuse.rules.dice import Expression
from meneuse.rules.runequest.resist import Matched
from meneuse.rules.runequest.stun import Stun, stun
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


def show(page: Page, result: Stun, bonus: Expression | None) -> None:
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
    lost_bonus = ground_line(page) if bonus and result.outcome != "missed" else ""
    page.say(fumble_line() if result.level == "fumble" else "", lost_bonus, aimed_line(page.tables))
    if result.outcome != "missed":
        page.assume(ACTIVE)
    if result.level in ("special", "critical"):
        page.assume(FLAT_RULING)


def _from_scene(who: Role[Any] | None, on: Role[Any] | None) -> dict[str, object]:
    head = known.head_of(on) if on else None
    return known.fighters(who, on) | ({"head": head.name} if head else {})


COMMAND = Command(
    stun,
    show,
    title=N_("Knocking out"),
    summary=N_("Knock someone out with a blow to the head."),
    details=[
        N_(
            "The flat or the haft of a weapon is aimed at the head, at half skill. Its damage past armour "
            "and magic is matched against the head's hit points. A success drops the target unconscious, "
            "with only 1 damage to the head."
        )
    ],
    value=N_("missed, stunned or conscious."),
    examples=[
        "rq stun 80 --damage 1d8+1 --bonus 1d4 --head-hp 5",
        "rq stun 80 --damage 1d8+1 --head-hp 5 --armor 2 -d 40,7,55",
    ],
    parameters=[
        options.SKILL,
        MODIFIERS,
        options.WEAPON_DAMAGE,
        option("--head-hp --pv-tete", N_("The hit points of the target's head."), on=known.HEAD_HP),
        options.BONUS,
        options.ARMOR.filled(on=known.HEAD_ARMOR),
    ],
    from_scene=_from_scene,
    acts=True,
    natural_skills=True,
    words=WORDS,
    fails=Failing(("missed", "conscious")),
    errors=BLOW_ERRORS,
    rulings=[ACTIVE, HARMLESS, FLAT_RULING],
    headings=["Assommer"],
    keywords="knockout subdue étourdir assommement",
    tables=["stun", "aim"],
)
