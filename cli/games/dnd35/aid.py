from meneuse.cli.declare import Command, Failing, argument
from meneuse.cli.games.d20 import known
from meneuse.cli.games.d20.totals import with_total
from meneuse.cli.games.d20.views.rolls import show_steps
from meneuse.cli.games.dnd35 import options
from meneuse.cli.games.dnd35.rolls import NATURAL_RULING, ROLL_WORDS
from meneuse.cli.output import N_, Page, Words, _, signed
from meneuse.rules.dnd35.aid import Aid, aid
from meneuse.rules.dnd35.tables import own_tables

WORDS: Words = {"helped": N_("ally helped"), "failed": N_("no help"), **ROLL_WORDS}


def show(page: Page, result: Aid) -> None:
    show_steps(page)
    if result.outcome == "helped":
        page.verdict(_("Helped: {bonus} to attack or to AC", bonus=signed(result.benefit)), "good")
        page.say(_("The helper chooses which. It counts only against the distracted foe."))
    else:
        page.verdict(_("Failed: the ally gains nothing"), "bad")
    page.say(_("It takes a standard action, within reach of a foe in melee with the ally."))


_COMMAND = Command(
    aid,
    show,
    title=N_("Aid another"),
    summary=N_("Distract an ally's opponent."),
    details=[
        N_(
            "A standard action, for one who could strike a foe that is in melee with an ally. A melee attack "
            "roll against AC 10 gives the ally +2 to attack that foe or +2 AC against it, as the helper "
            "chooses. The same action can help in other ways, such as shaking a friend out of magical sleep "
            "or hypnosis."
        )
    ],
    value=N_("helped or failed."),
    examples=["dnd aid 3", "dnd aid 3 -d 7", "dnd aid 3 --odds"],
    parameters=[argument(N_("BONUS"), N_("The helper's melee attack bonus."))],
    checks=[options.check_attacker],
    from_scene=known.matchup,
    acts=True,
    words=WORDS,
    fails=Failing(("failed",)),
    rulings=[NATURAL_RULING],
    headings=["Aider quelqu'un"],
    keywords="assist assister ally allié distract distraire wake réveiller",
    tables=["aid", "d20"],
    own_tables=own_tables,
)
COMMAND = with_total(_COMMAND, "bonus", naturals_decide=True)
