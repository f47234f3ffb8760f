from typing import Annotated

from meneuse.cli.kit import N_, Call, Command, Failing, Page, Plan, Roles, Ruling, _, flag
from meneuse.cli.views.dnd35 import distance
from meneuse.cli.views.dnd35_contest import (
    IMPROVED_RULING,
    STABLE_RULING,
    TIE_RULING,
    WORDS,
    DexModifier,
    Improved,
    OwnSize,
    Stable,
    StrengthBonus,
    VsSize,
    VsStrengthOrDex,
    VsStrModifier,
    opportunity,
    record_prone,
    show_too_large,
)
from meneuse.rules.dnd35.contest import ContestTable
from meneuse.rules.dnd35.grid import GridTable
from meneuse.rules.dnd35.overrun import Overrun, OverrunTable, overrun

_OUTCOMES = {
    "passed": (
        N_("The defender steps aside"),
        N_("The attacker moves on and keeps the standard action; the movement is spent."),
    ),
    "knocked-down": (N_("The defender is knocked prone"), N_("The attacker moves on.")),
    "repelled": (N_("Blocked: the attacker is repelled"), N_("The attacker goes back {distance}, and stays up.")),
    "fell": (N_("Blocked: the attacker is prone"), N_("The attacker goes back {distance}, and falls there.")),
}


@Command(
    system="dnd35",
    title=N_("Overrun"),
    summary=N_("Go through an opponent's square."),
    details=[
        N_(
            "A standard action during a move, once a turn, against a target at most one size larger. It "
            "provokes an attack of opportunity. The defender may step aside, unless the attacker has "
            "Improved Overrun. A block opposes Strength to Strength or Dexterity, and a defender who loses "
            "falls prone."
        ),
        N_(
            "A blocked attacker goes back 1.5 m, and falls on losing a second check: the defender's Strength "
            "against their Strength or Dexterity. Dice: the attacker's d20, then the defender's, in both "
            "checks."
        ),
    ],
    value=N_("passed (the defender steps aside), knocked-down, repelled, fell (the attacker does) or impossible."),
    examples=[
        "dnd overrun 3 --vs 1",
        "dnd overrun 3 --vs 1 -d 5,15,3,18",
        "dnd overrun 4 --vs 2 --size large --stable --odds",
    ],
    fails=Failing(("repelled", "fell", "impossible")),
    words={
        "passed": N_("defender steps aside"),
        "knocked-down": N_("defender prone"),
        "repelled": N_("attacker repelled"),
        "fell": N_("attacker prone"),
        **WORDS,
    },
    rulings=[
        Ruling(
            "filled",
            N_("Each size above Medium adds 4 to both checks, and each size below takes 4 off."),
            N_("The text gives no size modifier for the overrun."),
        ),
        Ruling(
            "filled",
            N_("The second check takes neither the feat nor stability."),
            N_("The feat helps to knock down, and stability to stay up; here the roles are reversed."),
        ),
        TIE_RULING,
        IMPROVED_RULING,
        STABLE_RULING,
    ],
    headings=["Renversement"],
    keywords="renverser traverser knock down block bloquer",
    tables=[OverrunTable, ContestTable, GridTable],
    roles=Roles(
        who={"bonus": "modifier:str", "dex_modifier": "modifier:dex"},
        on={"vs": "modifier:str,dex", "vs_str_modifier": "modifier:str"},
        record=record_prone,
    ),
)
def run(
    call: Call,
    bonus: StrengthBonus,
    vs: VsStrengthOrDex,
    size: OwnSize = "medium",
    vs_size: VsSize = "medium",
    improved: Improved = False,
    stable: Stable = False,
    avoid: Annotated[bool, flag("--avoid --evite", N_("The defender steps aside, if allowed."))] = False,
    dex_modifier: DexModifier = None,
    vs_str_modifier: VsStrModifier = None,
) -> Plan[Overrun]:
    tables = call.tables

    def show(page: Page, result: Overrun) -> None:
        if result.outcome == "impossible":
            show_too_large(page, size, vs_size, tables)
            return
        verdict, sequel = _OUTCOMES[result.outcome]
        blocked = result.outcome in ("repelled", "fell")
        page.verdict(_(verdict), "bad" if blocked else "good")
        page.steps()
        page.say(
            _("Improved Overrun does not let the defender step aside.") if avoid and improved else "",
            _(sequel, distance=distance(result.recoil, tables)),
            "" if result.outcome == "passed" else _("No second overrun this turn."),
        )
        page.say(opportunity(result.provokes))

    return Plan(
        lambda dice: overrun(
            dice,
            bonus,
            vs,
            size=size,
            vs_size=vs_size,
            improved=improved,
            stable=stable,
            avoid=avoid,
            dex_modifier=dex_modifier,
            vs_str_modifier=vs_str_modifier,
            tables=tables,
        ),
        show,
    )
