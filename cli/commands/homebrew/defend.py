from typing import Annotated

from meneuse.cli.kit import (
    BONUS,
    N_,
    Call,
    Choice,
    Command,
    Failing,
    Page,
    Plan,
    Ruling,
    Vocabulary,
    _,
    _n,
    argument,
    flag,
    option,
    signed,
)
from meneuse.cli.views.homebrew_resolution import TEST_RULING, WORDS
from meneuse.rules.homebrew.defend import Defence, DefendTable, How, Shield, defend
from meneuse.rules.homebrew.resolution import ResolutionTable

_HOW: Vocabulary[How] = Vocabulary(
    {
        "dodge": ("dodge", "esquive", "esquiver"),
        "parry": ("parry", "parade", "parer"),
        "block": ("block", "blocage", "bloquer"),
    }
)
_SHIELDS: Vocabulary[Shield] = Vocabulary(
    {
        "small": ("small", "petit"),
        "medium": ("medium", "intermédiaire", "moyen"),
        "large": ("large", "grand"),
        "pavise": ("pavise", "pavois"),
    }
)
_LONGER = Ruling(
    "assumed",
    N_("A longer weapon's half penalty rounds down."),
    N_("The text halves it without saying how to round."),
)


@Command(
    system="homebrew",
    title=N_("Defence"),
    summary=N_("Dodge, parry or block an attack."),
    details=[
        N_(
            "A dodge or parry that succeeds makes the attack harder by 1, and 1 more for each margin. A "
            "block never stops the hit, but takes 4 to 7 off its damage."
        ),
        N_(
            "Any defence has −1 for each full 10 of initiative that the attacker leads by. A parry has −1 "
            "for each size of weapon (very small, small, medium, large, very large) that it lacks, or half "
            "of that if it is the longer."
        ),
    ],
    value=N_("the difficulty added, or the damage blocked."),
    examples=[
        "homebrew defend 10 --how dodge",
        "homebrew defend 8 --how parry --initiative-gap 20 --length-gap 2",
        "homebrew defend 10 --how block --shield large --flail -d 8,3",
    ],
    fails=Failing(test=lambda result: not result.success, text=N_("a failed defence")),
    words={**WORDS, **_HOW.words, "initiative": N_("initiative"), "length": N_("length"), "flail": N_("flail")},
    errors={"no-shield": N_("A block needs --shield: small, medium, large or pavise.")},
    rulings=[TEST_RULING, _LONGER],
    headings=["Défense", "Le blocage au bouclier"],
    keywords="defense dodge esquive parry parade block blocage shield bouclier pavise pavois",
    tables=[DefendTable, ResolutionTable],
)
def run(
    call: Call,
    score: Annotated[int, argument(N_("SCORE"), BONUS, N_("The skill plus its characteristic."))],
    how: Annotated[How, option("--how --comment", Choice(_HOW), N_("The kind of defence."), N_("DEFENCE"))],
    modifier: Annotated[int, option("--mod", BONUS, N_("Any other modifier."))] = 0,
    initiative_gap: Annotated[int, option("--initiative-gap", BONUS, N_("The attacker's lead in initiative."))] = 0,
    length_gap: Annotated[
        int, option("--length-gap", BONUS, N_("The attacker's lead in sizes of weapon, from -4 to 4."))
    ] = 0,
    shield: Annotated[
        Shield | None, option("--shield --bouclier", Choice(_SHIELDS), N_("The shield that blocks."), N_("SIZE"))
    ] = None,
    flail: Annotated[bool, flag("--flail --fleau", N_("Against a flail, with no special training."))] = False,
    reach: Annotated[bool, flag("--reach --allonge", N_("A spear keeps the opponent at its point."))] = False,
) -> Plan[Defence]:
    def show(page: Page, result: Defence) -> None:
        if not result.success:
            page.verdict(_("The defence fails"), "bad")
        elif how == "block":
            page.verdict(_n("{n} point of damage blocked", "{n} damage blocked", result.blocked), "good")
        else:
            page.verdict(_("{bonus} to the attack's difficulty", bonus=signed(result.value)), "good")
        page.steps()
        if result.success:
            option_text = f"--blocked {result.blocked}" if how == "block" else f"--defence {result.difficulty_added}"
            page.say(
                _("A block cannot make the attack miss.") if how == "block" else "",
                _("Give {option} to mj homebrew attack.", option=option_text),
            )
        page.say(
            _("The length of weapons matters only to a parry.") if length_gap and how != "parry" else "",
            _("Shields and flails matter only to a block.") if (flail or shield) and how != "block" else "",
        )
        page.assume(TEST_RULING)
        if how == "parry" and length_gap < 0 and length_gap % 2:
            page.assume(_LONGER)

    return Plan(
        lambda dice: defend(
            dice,
            score,
            how,
            modifier=modifier,
            initiative_gap=initiative_gap,
            length_gap=length_gap,
            shield=shield,
            flail=flail,
            reach=reach,
            tables=call.tables,
        ),
        show,
    )
