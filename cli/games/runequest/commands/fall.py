from meneuse.cli.declare import N_, PERCENT, Command, argument, filled, option, skill
from meneuse.cli.games.runequest import traits
from meneuse.cli.games.runequest.views import fall as view
from meneuse.cli.games.runequest.views.rolls import LOCATIONS_RULING
from meneuse.rules.runequest.fall import fall

COMMAND = Command(
    fall,
    view.show,
    title=N_("Falling"),
    summary=N_("Damage from a fall."),
    details=[
        N_(
            "Past 1 m, one location takes 1D6 for each 3 m begun. A successful Jump takes a die away, and a "
            "fumble adds one. Dice: the Jump, then a d20 for the location, then the damage."
        ),
        N_(
            "It also serves for someone thrown by a mount or dropped by an air elemental. A Jump that merely "
            "fails changes nothing."
        ),
    ],
    value=N_("the damage."),
    examples=["fall 7", "fall 7 --jump 50 --odds", "fall 20ft -d 12,2,5,6"],
    parameters=[
        argument(N_("HEIGHT"), N_("The height in metres, or in feet: 7, 20ft.")),
        option("--jump --saut", N_("The Jump skill, to soften the fall."), PERCENT, N_("SKILL"), who=skill("jump")),
    ],
    from_scene=traits.own_body,
    words=view.WORDS,
    odds=["location"],
    rulings=[
        filled(
            N_("Nothing up to 1 m, then 1D6 for each 3 m begun."),
            N_("The text's table repeats one height on four rows."),
        ),
        LOCATIONS_RULING,
    ],
    headings=["Les Chutes"],
    keywords="tomber pit fosse puits cliff falaise jump saut height hauteur",
    tables=["fall", "location"],
)
