from meneuse.cli.declare import Command, Failing, filled, flag
from meneuse.cli.games.d20 import known
from meneuse.cli.games.dnd35 import options
from meneuse.cli.games.dnd35.rolls import distance
from meneuse.cli.output import N_, Page, Words, _
from meneuse.rules.dnd35.contest import Size
from meneuse.rules.dnd35.overrun import Overrun, overrun

_OUTCOMES = {
    "passed": (
        N_("The defender steps aside"),
        N_("The attacker moves on and keeps the standard action; the movement is spent."),
    ),
    "knocked-down": (N_("The defender is knocked prone"), N_("The attacker moves on.")),
    "repelled": (N_("Blocked: the attacker is repelled"), N_("The attacker goes back {distance}, and stays up.")),
    "fell": (N_("Blocked: the attacker is prone"), N_("The attacker goes back {distance}, and falls there.")),
}
WORDS: Words = {
    "passed": N_("defender steps aside"),
    "knocked-down": N_("defender prone"),
    "repelled": N_("attacker repelled"),
    "fell": N_("attacker prone"),
    **options.CONTEST_WORDS,
}


def show(page: Page, result: Overrun, size: Size, vs_size: Size, improved: bool, avoid: bool) -> None:
    if result.outcome == "impossible":
        options.show_too_large(page, size, vs_size)
        return
    verdict, sequel = _OUTCOMES[result.outcome]
    blocked = result.outcome in ("repelled", "fell")
    page.verdict(_(verdict), "bad" if blocked else "good")
    page.steps()
    page.say(
        _("Improved Overrun does not let the defender step aside.") if avoid and improved else "",
        _(sequel, distance=distance(result.recoil, page.tables)),
        "" if result.outcome == "passed" else _("No second overrun this turn."),
    )
    page.say(options.opportunity(result.provokes))


COMMAND = Command(
    overrun,
    show,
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
    parameters=[
        options.STRENGTH_BONUS,
        options.VS_STRENGTH_OR_DEX,
        options.OWN_SIZE,
        options.VS_SIZE,
        options.IMPROVED,
        options.STABLE,
        flag("--avoid --evite", N_("The defender steps aside, if allowed.")),
        options.DEX_MODIFIER.filled(who=known.DEX_MODIFIER),
        options.VS_STR_MODIFIER.filled(on=known.STR_MODIFIER),
    ],
    acts=True,
    refuses=known.inflicted("overrun"),
    words=WORDS,
    fails=Failing(("repelled", "fell", "impossible")),
    rulings=[
        filled(
            N_("Each size above Medium adds 4 to both checks, and each size below takes 4 off."),
            N_("The text gives no size modifier for the overrun."),
        ),
        filled(
            N_("The second check takes neither the feat nor stability."),
            N_("The feat helps to knock down, and stability to stay up; here the roles are reversed."),
        ),
        options.TIE_RULING,
        options.IMPROVED_RULING,
        options.STABLE_RULING,
    ],
    headings=["Renversement"],
    keywords="renverser traverser knock down block bloquer",
    tables=["overrun", "contest", "grid"],
)
