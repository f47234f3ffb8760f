from collections.abc import Sequence
from typing import Annotated

from meneuse.cli.kit import (
    MODIFIERS,
    N_,
    PERCENT_BONUS,
    SKILL,
    Call,
    Command,
    Failing,
    Page,
    Plan,
    Ruling,
    Tone,
    _,
    argument,
    capital,
    option,
)
from meneuse.cli.views.runequest import LEVELS_RULING, WORDS, level_name, level_verdict
from meneuse.rules.runequest.check import Check, CheckTable, Opposition, check

_OUTCOMES = {
    "win": N_("win"),
    "tie": N_("tie"),
    "none": N_("no winner"),
    "loss": N_("loss"),
}
_TONES: dict[Opposition, Tone] = {"win": "good", "tie": "neutral", "none": "neutral", "loss": "bad"}


@Command(
    system="runequest",
    title=N_("Skill rolls"),
    summary=N_("Roll d100 under a skill, alone or opposed."),
    details=[
        N_(
            "The chance is the natural skill plus its modifiers. In an opposed roll, our die comes first, and the "
            "better level wins if it is at least a success. What the best natural skill has over 100 comes off "
            "both chances; bonuses give no such excess."
        )
    ],
    value=N_("critical, special, success, failure or fumble; with --vs, win, loss, tie or none."),
    examples=["check 65", "check 65 -20 -d 42", "check 14x5", "check 120 --vs 75"],
    fails=Failing(("failure", "fumble", "loss", "tie", "none")),
    words={
        **WORDS,
        **_OUTCOMES,
        "check": N_("test"),
        "opponent": N_("opponent"),
        "vs-chance": N_("opponent's chance"),
    },
    errors={"share-too-large": N_("--share must be from 0 to our own excess over 100, which is {excess}.")},
    rulings=[
        LEVELS_RULING,
        Ruling(
            "filled",
            N_("In an opposed roll the better level wins; equal successes tie, and two failures leave no winner."),
            N_("The text calls for opposed rolls without defining them."),
        ),
    ],
    headings=["Les Points de Règles", "Compétences Supérieures à 100 %"],
    keywords="d100 percentile critical critique special spéciale fumble maladresse opposed opposé mastery 100",
    tables=[CheckTable],
)
def run(
    call: Call,
    skill: Annotated[
        int,
        argument(N_("SKILL"), SKILL, N_("The natural skill: 65, or 14x5.")),
    ],
    modifiers: Annotated[
        Sequence[int],
        argument(N_("MODIFIER"), MODIFIERS, N_("Bonuses and penalties, each with its sign.")),
    ] = (),
    vs: Annotated[
        int | None,
        option("--vs --contre", SKILL, N_("The opponent's natural skill.")),
    ] = None,
    vs_modifier: Annotated[int | None, option("--vs-mod", PERCENT_BONUS, N_("The opponent's modifier."))] = None,
    share: Annotated[
        int | None,
        option(
            "--share",
            SKILL,
            N_("How much of our excess over 100 this opponent loses."),
        ),
    ] = None,
) -> Plan[Check]:
    call.needs("vs", "vs_modifier", "share")
    return Plan(
        lambda dice: check(
            dice, skill, sum(modifiers), vs=vs, vs_modifier=vs_modifier or 0, share=share, tables=call.tables
        ),
        show,
    )


def show(page: Page, result: Check) -> None:
    if result.vs and result.outcome:
        verdict = _(
            "{outcome}: {ours} against {theirs}",
            outcome=capital(page.word(result.outcome)),
            ours=level_name(result.level),
            theirs=level_name(result.vs.level),
        )
        page.verdict(verdict, _TONES[result.outcome])
    else:
        level_verdict(page, result.level)
    page.steps()
