from typing import Any

from meneuse.cli.declare import N_, Call, Command, Known, Trait, flag, option
from meneuse.cli.games.runequest import traits
from meneuse.cli.games.runequest.places import PLACE, check_places
from meneuse.cli.games.runequest.views import burn as view
from meneuse.cli.games.runequest.views.rolls import ROLL_WORDS
from meneuse.rules.fight.boosts import boost_total
from meneuse.rules.runequest.burn import burn
from meneuse.rules.runequest.parts import Body, part_named


def _worn(one: Known[Any]) -> int | None:
    part = part_named(one.fighter.body, " ".join(one.typed.get("location", ())))
    return (
        part.armor if part and any(own.armor for own in one.fighter.body) else traits.even_armor(one, one.fighter.body)
    )


def _spells(one: Known[Any]) -> int | None:
    return max(0, boost_total(one.health.boosts, "armor", one.tables)) or None


def _check_place(call: Call, location: str | None, body: Body | None) -> None:
    check_places([location], body, call.names.get("who"))


COMMAND = Command(
    burn,
    view.show,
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
        option("--pow", N_("The POW of a victim who resists, or is touched by chance."), who=traits.POW),
        option("--armor --armure", N_("The points of the armour that may come in the way."), who=Trait(_worn)),
        option("--protection", N_("The points given by Protection or Shield spells."), who=Trait(_spells)),
        flag("--flammable --inflammable", N_("The victim catches fire if hurt.")),
        flag("--burning --en-feu", N_("The victim is on fire already, and armour is no help.")),
        option("--location --localisation", N_("Where the flame is held."), PLACE, N_("LOCATION")),
    ],
    checks=[_check_place],
    from_scene=traits.own_body,
    words=ROLL_WORDS,
    rulings=[view.ARMOR, view.SPELLS],
    headings=["Feu"],
    keywords="flame flamme burning brûlure incendie",
    tables=["burn"],
)
