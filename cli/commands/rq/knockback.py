from typing import TYPE_CHECKING, Annotated

from meneuse.cli.kit import (
    N_,
    SCORE,
    Call,
    Command,
    Failing,
    Page,
    Plan,
    Roles,
    Ruling,
    _,
    capital,
    metres,
    option,
    percent,
)
from meneuse.cli.views.runequest_blow import BLOW_WORDS, fumble_line
from meneuse.cli.views.runequest_options import Modifiers, Skill
from meneuse.rules.runequest.attack import AttackTable
from meneuse.rules.runequest.knockback import Knockback, KnockbackTable, knockback
from meneuse.rules.runequest.time import TimeTable

if TYPE_CHECKING:
    from meneuse.cli.scene.applying import Stage

_OUTCOMES = {
    "disarmed": N_("target down and disarmed"),
    "knocked-down": N_("target knocked down"),
    "pushed": N_("target pushed back"),
    "missed": N_("attack missed"),
    "rebounded": N_("the attacker bounces off"),
    "fell": N_("the attacker falls"),
}
_FAILS = Failing(("missed", "rebounded", "fell"))
_LEVEL = Ruling(
    "assumed",
    N_("The resistance roll's level decides, and its effects add up."),
    N_("The text lists an effect for each level without saying of which roll, or whether one replaces another."),
)


def _record(stage: "Stage", result: Knockback) -> None:
    stage.subject.become("prone", when=result.target_prone)
    stage.actor.become("prone", when=result.prone)


@Command(
    system="runequest",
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
    fails=_FAILS,
    words={**BLOW_WORDS, **_OUTCOMES, "str-siz": N_("STR+SIZ")},
    rulings=[_LEVEL],
    headings=["Repoussement"],
    keywords="push shove pousser bousculer renverser",
    tables=[KnockbackTable],
    roles=Roles(
        who={"strength": "str", "siz": "siz", "dex": "dex"},
        on={"target_siz": "siz", "target_dex": "dex"},
        record=_record,
    ),
)
def run(
    call: Call,
    skill: Skill,
    modifiers: Modifiers = (),
    *,
    strength: Annotated[int, option("--str", SCORE, N_("The attacker's STR."))],
    siz: Annotated[int, option("--siz", SCORE, N_("The attacker's SIZ."))],
    dex: Annotated[int, option("--dex", SCORE, N_("The attacker's DEX."))],
    target_siz: Annotated[int, option("--target-siz", SCORE, N_("The target's SIZ."))],
    target_dex: Annotated[int, option("--target-dex", SCORE, N_("The target's DEX."))],
) -> Plan[Knockback]:
    tables = call.tables

    def show(page: Page, result: Knockback) -> None:
        text, won = capital(page.word(result.outcome)), not _FAILS.holds(result)
        if result.metres:
            text = _("{name}: {text}", name=text, text=_("{distance} back", distance=metres(result.metres)))
        page.verdict(text, "good" if won else "bad")
        page.steps()
        table = tables[AttackTable]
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
                "Declared as the round starts, it comes on rank {rank}: no other attack, but parries and dodges "
                "as usual.",
                rank=tables[TimeTable].round_ranks,
            )
        )
        if won:
            page.assume(_LEVEL)

    return Plan(
        lambda dice: knockback(
            dice,
            skill,
            sum(modifiers),
            strength=strength,
            siz=siz,
            dex=dex,
            target_siz=target_siz,
            target_dex=target_dex,
            tables=tables,
        ),
        show,
    )
