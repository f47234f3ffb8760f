from typing import Annotated

from meneuse.cli.kit import (
    BONUS,
    COUNT,
    N_,
    Call,
    Command,
    Failing,
    Page,
    Plan,
    Roles,
    Ruling,
    _,
    argument,
    flag,
    option,
)
from meneuse.cli.views.dnd35_contest import TIE_RULING, WORDS, Improved, OwnSize, VsSize, opportunity
from meneuse.rules.dnd35.feint import Feint, FeintTable, feint


@Command(
    system="dnd35",
    title=N_("Feint"),
    summary=N_("Bluff an opponent out of their Dexterity bonus."),
    details=[
        N_(
            "A standard action, or a move action with Improved Feint; it provokes nothing. Bluff is opposed "
            "by Sense Motive plus base attack bonus, at -4 against a non-humanoid, or -8 against an "
            "Intelligence of 1 or 2. Size does not count. Dice: the attacker's d20, then the defender's."
        ),
    ],
    value=N_("fooled, seen (through) or impossible (a mindless target)."),
    examples=[
        "dnd feint 6 --vs 1 --vs-bab 3",
        "dnd feint 6 --vs 1 --vs-bab 3 --int 2 -d 15,10",
        "dnd feint 9 --vs 2 --non-humanoid --improved --odds",
    ],
    fails=Failing(("seen", "impossible")),
    words={
        "fooled": N_("defender fooled"),
        "seen": N_("seen through"),
        **WORDS,
        "bab": N_("base attack bonus"),
        "non-humanoid": N_("non-humanoid"),
        "animal": N_("animal Intelligence"),
    },
    rulings=[
        Ruling(
            "filled",
            N_("The −8 for an Intelligence of 1 or 2 replaces the −4 for a non-humanoid."),
            N_("The text lists both without saying whether they add up."),
        ),
        TIE_RULING,
    ],
    headings=["Feinte"],
    keywords="feinter bluff sense motive psychologie",
    tables=[FeintTable],
    roles=Roles(on={"vs": ""}),
)
def run(
    call: Call,
    bonus: Annotated[int, argument(N_("BONUS"), BONUS, N_("The attacker's Bluff modifier."))],
    vs: Annotated[int, option("--vs --contre", BONUS, N_("The defender's Sense Motive modifier."), N_("BONUS"))],
    size: OwnSize = "medium",
    vs_size: VsSize = "medium",
    improved: Improved = False,
    vs_bab: Annotated[int, option("--vs-bab --vs-bba", COUNT, N_("The defender's base attack bonus."))] = 0,
    non_humanoid: Annotated[bool, flag("--non-humanoid --non-humanoide", N_("The defender is not humanoid."))] = False,
    intelligence: Annotated[
        int | None, option("--int", COUNT, N_("The defender's Intelligence; 0 if it has none."))
    ] = None,
) -> Plan[Feint]:
    def show(page: Page, result: Feint) -> None:
        if result.outcome == "impossible":
            page.verdict(_("Impossible: the defender is mindless"), "bad")
            page.say(_("A feint needs a mind to fool."))
            return
        page.steps()
        if result.outcome == "fooled":
            page.verdict(_("The defender is fooled"), "good")
            page.say(_("Against the attacker's next attack, the defender has no Dexterity bonus to AC."))
        else:
            page.verdict(_("The feint is seen through"), "bad")
        page.say(
            _("It takes a move action.") if result.action == "move" else _("It takes a standard action."),
            opportunity(result.provokes),
            _("Size does not count in a feint.") if {size, vs_size} != {"medium"} else "",
        )

    return Plan(
        lambda dice: feint(
            dice,
            bonus,
            vs,
            improved=improved,
            vs_bab=vs_bab,
            non_humanoid=non_humanoid,
            intelligence=intelligence,
            tables=call.tables,
        ),
        show,
    )
