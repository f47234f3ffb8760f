from meneuse.cli.declare import N_, Command, Failing, argument, option
from meneuse.cli.games.runequest import known
from meneuse.cli.games.runequest.views import specials as view
from meneuse.rules.runequest.specials import slash

COMMAND = Command(
    slash,
    view.show,
    title=N_("Special slash"),
    summary=N_("Stay conscious after a special slash."),
    details=[N_("mj attack rolls it by itself. Dice: the d100, then the hours.")],
    value=N_("conscious or unconscious."),
    examples=["rq slash 5 --con 10", "rq slash 5 --con 10 -d 26,3"],
    parameters=[
        argument(N_("DAMAGE"), N_("The damage, which is past the location's hit points.")),
        option("--con", N_("The victim's CON."), who=known.CON),
    ],
    words=view.WORDS,
    fails=Failing(("unconscious",)),
    rulings=[view.RULINGS["slash"]],
    keywords="taille entaille",
    tables=["specials"],
)
