from meneuse.cli.declare import BY_NAME, Command, Failing, Whole, argument, filled, flag, option
from meneuse.cli.games.dnd35 import options
from meneuse.cli.output import N_, Page, Words, _
from meneuse.rules.dnd35.contest import Size
from meneuse.rules.dnd35.feint import Feint, feint

WORDS: Words = {
    "fooled": N_("defender fooled"),
    "seen": N_("seen through"),
    **options.CONTEST_WORDS,
    "bab": N_("base attack bonus"),
    "non-humanoid": N_("non-humanoid"),
    "animal": N_("animal Intelligence"),
}


def show(page: Page, result: Feint, size: Size = "medium", vs_size: Size = "medium") -> None:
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
        options.opportunity(result.provokes),
        _("Size does not count in a feint.") if {size, vs_size} != {"medium"} else "",
    )


COMMAND = Command(
    feint,
    show,
    title=N_("Feint"),
    summary=N_("Bluff an opponent out of their Dexterity bonus."),
    details=[
        N_(
            "A standard action, or a move action with Improved Feint; it provokes nothing. Bluff is opposed "
            "by Sense Motive plus base attack bonus, at -4 against a non-humanoid, or -8 against an "
            "Intelligence of 1 or 2. Size does not count. Dice: the attacker's d20, then the defender's."
        )
    ],
    value=N_("fooled, seen (through) or impossible (a mindless target)."),
    examples=[
        "dnd feint 6 --vs 1 --vs-bab 3",
        "dnd feint 6 --vs 1 --vs-bab 3 --int 2 -d 15,10",
        "dnd feint 9 --vs 2 --non-humanoid --improved --odds",
    ],
    parameters=[
        argument(N_("BONUS"), N_("The attacker's Bluff modifier.")),
        option("--vs --contre", N_("The defender's Sense Motive modifier."), metavar=N_("BONUS"), on=BY_NAME),
        options.OWN_SIZE,
        options.VS_SIZE,
        options.IMPROVED,
        option("--vs-bab --vs-bba", N_("The defender's base attack bonus.")),
        flag("--non-humanoid --non-humanoide", N_("The defender is not humanoid.")),
        option("--int", N_("The defender's Intelligence; 0 if it has none."), Whole(dash="zero"), name="intelligence"),
    ],
    acts=True,
    words=WORDS,
    fails=Failing(("seen", "impossible")),
    rulings=[
        filled(
            N_("The −8 for an Intelligence of 1 or 2 replaces the −4 for a non-humanoid."),
            N_("The text lists both without saying whether they add up."),
        ),
        options.TIE_RULING,
    ],
    headings=["Feinte"],
    keywords="feinter bluff sense motive psychologie",
    tables=["feint"],
)
