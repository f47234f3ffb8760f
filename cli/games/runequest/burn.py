from typing import Any

from meneuse.cli.declare import Call, Command, Known, Role, assumed, flag, option
from meneuse.cli.games.runequest import known
from meneuse.cli.games.runequest.options import PLACE, check_places
from meneuse.cli.games.runequest.views.rolls import ROLL_WORDS, location_name
from meneuse.cli.output import N_, Page, _, _n, headed, shows
from meneuse.rules.fight.boosts import boost_total
from meneuse.rules.runequest.burn import Absorbed, Burn, BurnTable, burn
from meneuse.rules.runequest.location import Body, part_named

ARMOR = assumed(
    N_("Armour in the way stops the flame, or only its points if given."),
    N_("The text lets armour come between without saying how much it stops."),
)
SPELLS = assumed(
    N_("Protection and Shield take their points off each round's damage."),
    N_("The text has them work with no roll, without saying how much they stop."),
)


def show(
    page: Page, result: Burn, pow: int | None, armor: int | None, protection: int, location: str | None, burning: bool
) -> None:
    die = page.tables[BurnTable].damage
    if not result.damage:
        page.verdict(_("Unhurt"), "good")
    else:
        text = _n("{n} point of fire damage", "{n} fire damage", result.damage)
        page.verdict(headed(text, location_name(location)) if location else text, "bad")
    page.steps()
    if result.interposed:
        page.say(_("Armour comes between the flame and the skin."))
        page.assume(ARMOR)
    elif armor and pow is None and not burning:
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
        page.assume(SPELLS)
    elif result.damage:
        page.say(_("Protection and Shield spells always count: --protection."))


@shows(Absorbed)
def _show_absorbed(page: Page, fact: Absorbed) -> None:
    page.extend(_("less {points} of protection → {damage}", points=fact.points, damage=fact.damage))


def _worn(one: Role[Any]) -> int | None:
    part = part_named(one.fighter.body, " ".join(one.typed.get("location", ())))
    return (
        part.armor if part and any(own.armor for own in one.fighter.body) else known.even_armor(one, one.fighter.body)
    )


def _spells(one: Role[Any]) -> int | None:
    return max(0, boost_total(one.health.boosts, "armor", one.tables)) or None


def _check_place(call: Call, location: str | None, body: Body | None) -> None:
    check_places([location], body, call.names.get("who"))


COMMAND = Command(
    burn,
    show,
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
    parameters=[
        option("--rounds", N_("Rounds under the flame or on fire; 1 by default.")),
        option("--pow", N_("The POW of a victim who resists, or is touched by chance."), who=known.POW),
        option("--armor --armure", N_("The points of the armour that may come in the way."), who=Known(_worn)),
        option("--protection", N_("The points given by Protection or Shield spells."), who=Known(_spells)),
        flag("--flammable --inflammable", N_("The victim catches fire if hurt.")),
        flag("--burning --en-feu", N_("The victim is on fire already, and armour is no help.")),
        option("--location --localisation", N_("Where the flame is held."), PLACE, N_("LOCATION")),
    ],
    checks=[_check_place],
    from_scene=known.own_body,
    words=ROLL_WORDS,
    rulings=[ARMOR, SPELLS],
    headings=["Feu"],
    keywords="flame flamme burning brûlure incendie",
    tables=["burn"],
)
