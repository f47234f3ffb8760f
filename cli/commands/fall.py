from fractions import Fraction
from typing import Annotated

from meneuse.cli.kit import (
    METRES,
    N_,
    SKILL,
    Call,
    Command,
    Page,
    Plan,
    Roles,
    Ruling,
    _,
    _n,
    argument,
    metres,
    option,
    shows,
)
from meneuse.cli.views.runequest import LOCATIONS, LOCATIONS_RULING, WORDS
from meneuse.rules.runequest.fall import Fall, FallTable, Jumped, fall
from meneuse.rules.runequest.location import LocationTable


@Command(
    system="runequest",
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
    words={**WORDS, "jump": N_("Jump")},
    odds=["location"],
    rulings=[
        Ruling(
            "filled",
            N_("Nothing up to 1 m, then 1D6 for each 3 m begun."),
            N_("The text's table repeats one height on four rows."),
        ),
        LOCATIONS_RULING,
    ],
    headings=["Les Chutes"],
    keywords="tomber pit fosse puits cliff falaise jump saut height hauteur",
    tables=[FallTable, LocationTable],
    roles=Roles(
        who={"jump": "skill:jump"}, record=lambda stage, result: stage.subject.hurt(result.damage, result.location)
    ),
)
def run(
    call: Call,
    height: Annotated[Fraction, argument(N_("HEIGHT"), METRES, N_("The height in metres, or in feet: 7, 20ft."))],
    jump: Annotated[
        int | None, option("--jump --saut", SKILL, N_("The Jump skill, to soften the fall."), N_("SKILL"))
    ] = None,
) -> Plan[Fall]:
    table = call.tables[FallTable]

    def show(page: Page, result: Fall) -> None:
        if result.location is None:
            page.verdict(_("Unhurt"), "good")
        else:
            location = LOCATIONS.name(result.location)
            page.verdict(
                _n("{n} point of damage: {location}", "{n} damage: {location}", result.damage, location=location), "bad"
            )
        steps = table.steps_for(height)
        page.row(_("fall of {height}", height=metres(height)), str(table.die * steps) if steps else _("harmless"))
        page.steps()

    return Plan(lambda dice: fall(dice, height, jump=jump, tables=call.tables), show)


@shows(Jumped)
def _show_jump(page: Page, jump: Jumped) -> None:
    if jump.steps < 0:
        page.extend(_n("{n} step less", "{n} steps less", -jump.steps))
    elif jump.steps:
        page.extend(_n("{n} step more", "{n} steps more", jump.steps))
