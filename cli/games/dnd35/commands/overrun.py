from meneuse.cli.declare import N_, Command, Failing, filled, flag
from meneuse.cli.games.dnd35 import options
from meneuse.cli.games.dnd35.views import overrun as view
from meneuse.cli.games.dnd35.views.contests import IMPROVED_RULING, STABLE_RULING, TIE_RULING
from meneuse.cli.games.pathfinder import traits
from meneuse.rules.dnd35.overrun import overrun

COMMAND = Command(
    overrun,
    view.show,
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
        options.DEX_MODIFIER.filled(who=traits.DEX_MODIFIER),
        options.VS_STR_MODIFIER.filled(on=traits.STR_MODIFIER),
    ],
    acts=True,
    refuses=traits.inflicted("overrun"),
    words=view.WORDS,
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
        TIE_RULING,
        IMPROVED_RULING,
        STABLE_RULING,
    ],
    headings=["Renversement"],
    keywords="renverser traverser knock down block bloquer",
    tables=["overrun", "contest", "grid"],
)
