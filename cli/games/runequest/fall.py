from fractions import Fraction

from meneuse.cli.declare import PERCENT, Command, argument, filled, option, skill
from meneuse.cli.games.runequest import known
from meneuse.cli.games.runequest.views.rolls import LOCATIONS_RULING, ROLL_WORDS, location_name
from meneuse.cli.output import N_, Page, Words, _, _n, metres, shows
from meneuse.rules.runequest.fall import Fall, FallTable, Jumped, fall

WORDS: Words = {**ROLL_WORDS, "jump": N_("Jump")}


def show(page: Page, result: Fall, height: Fraction | int) -> None:
    table = page.tables[FallTable]
    if result.location is None:
        page.verdict(_("Unhurt"), "good")
    else:
        location = location_name(result.location)
        page.verdict(
            _n("{n} point of damage: {location}", "{n} damage: {location}", result.damage, location=location), "bad"
        )
    steps = table.steps_for(height)
    page.row(_("fall of {height}", height=metres(height)), str(table.die * steps) if steps else _("harmless"))
    page.steps()


@shows(Jumped)
def _show_jump(page: Page, jump: Jumped) -> None:
    if jump.steps < 0:
        page.extend(_n("{n} step less", "{n} steps less", -jump.steps))
    elif jump.steps:
        page.extend(_n("{n} step more", "{n} steps more", jump.steps))


COMMAND = Command(
    fall,
    show,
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
    from_scene=known.own_body,
    words=WORDS,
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
