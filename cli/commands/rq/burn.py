from typing import Annotated

from meneuse.cli.kit import (
    COUNT,
    N_,
    ROUNDS,
    SCORE,
    Call,
    Choice,
    Command,
    Page,
    Plan,
    Roles,
    Ruling,
    Topic,
    _,
    _n,
    flag,
    option,
    shows,
)
from meneuse.cli.views.runequest import LOCATIONS, WORDS
from meneuse.rules.runequest.burn import Absorbed, Burn, BurnTable, burn
from meneuse.rules.runequest.location import Location

_ARMOR = Ruling(
    "assumed",
    N_("Armour in the way stops the flame, or only its points if given."),
    N_("The text lets armour come between without saying how much it stops."),
)
_SPELLS = Ruling(
    "assumed",
    N_("Protection and Shield take their points off each round's damage."),
    N_("The text has them work with no roll, without saying how much they stop."),
)


@Command(
    system="runequest",
    title=N_("Fire"),
    summary=N_("Burn someone with a flame."),
    details=[
        N_(
            "A flame held against someone deals 1D6 straight to one location at the end of each round. A "
            "victim touched by chance, or who resists but fails to parry or dodge, first rolls POW×5 to get "
            "armour in the way. Protection and Shield spells need no roll."
        ),
        N_(
            "The game master says whether a victim who was hurt catches fire, and how likely it is to "
            "spread. If so, that location burns for 1D6 a round until put out; if not, the damage ends with "
            "the flame."
        ),
    ],
    value=N_("the damage."),
    examples=["rq burn", "rq burn --pow 12 --armor 3", "rq burn --rounds 3 --flammable --location chest"],
    words=WORDS,
    rulings=[_ARMOR, _SPELLS],
    headings=["Feu"],
    keywords="flame flamme burning brûlure incendie",
    tables=[BurnTable],
    topics=[
        Topic(
            name="torch",
            title=N_("A torch as a weapon"),
            summary=N_(
                "Swung, a torch is a stick: base skill 15%, 1D6 damage, 4 hit points, strike rank 4. Held "
                "against someone, it burns."
            ),
            keywords="torch torche",
            example="rq attack 15 --damage 1d6 --kind crush",
        )
    ],
    roles=Roles(
        who={"pow": "pow", "armor": "armor"},
        record=lambda stage, result: stage.subject.hurt(result.damage, result.location),
    ),
)
def run(
    call: Call,
    rounds: Annotated[int, option("--rounds", ROUNDS, N_("Rounds under the flame or on fire; 1 by default."))] = 1,
    pow: Annotated[
        int | None, option("--pow", SCORE, N_("The POW of a victim who resists, or is touched by chance."))
    ] = None,
    armor: Annotated[
        int | None, option("--armor --armure", COUNT, N_("The points of the armour that may come in the way."))
    ] = None,
    protection: Annotated[
        int, option("--protection", COUNT, N_("The points given by Protection or Shield spells."))
    ] = 0,
    flammable: Annotated[bool, flag("--flammable --inflammable", N_("The victim catches fire if hurt."))] = False,
    location: Annotated[
        Location | None,
        option("--location --localisation", Choice(LOCATIONS), N_("Where the flame is held."), N_("LOCATION")),
    ] = None,
) -> Plan[Burn]:
    die = call.tables[BurnTable].damage

    def show(page: Page, result: Burn) -> None:
        if not result.damage:
            page.verdict(_("Unhurt"), "good")
        else:
            text = _n("{n} point of fire damage", "{n} fire damage", result.damage)
            page.verdict(_("{name}: {text}", name=text, text=LOCATIONS.name(location)) if location else text, "bad")
        page.steps()
        if result.interposed:
            page.say(_("Armour comes between the flame and the skin."))
            page.assume(_ARMOR)
        elif armor and pow is None:
            page.say(_("Armour does not help a victim who does not resist; for one who does, give --pow."))
        if result.burning:
            page.say(
                _(
                    "On fire: {dice} there at the end of each round, until mj rq extinguish puts it out. The game "
                    "master says whether it spreads.",
                    dice=die,
                )
            )
        elif result.damage:
            page.say(
                _(
                    "It comes at the end of the round, to one location, and stops with the flame unless the game "
                    "master rules that the victim catches fire."
                )
            )
        if protection:
            page.assume(_SPELLS)
        elif result.damage:
            page.say(_("Protection and Shield spells always count: --protection."))

    return Plan(
        lambda dice: burn(
            dice,
            rounds=rounds,
            pow=pow,
            armor=armor,
            protection=protection,
            flammable=flammable,
            location=location,
            tables=call.tables,
        ),
        show,
    )


@shows(Absorbed)
def _show_absorbed(page: Page, fact: Absorbed) -> None:
    page.extend(_("less {points} of protection → {damage}", points=fact.points, damage=fact.damage))
