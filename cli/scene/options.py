"""Parameters that several of the scene's commands take."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from meneuse.cli.declare import DAMAGE, N_, TEXT, Call, Choice, Text, Whole, argument, at_most_one, flag, needs, option
from meneuse.cli.declare.parameters import OwnParameter
from meneuse.cli.games.borrowed import ABILITIES, ANY_LOCATIONS
from meneuse.cli.scene.kinds import LASTING, AnyName, HitPoints, Names, Rollable, Skills, rolled
from meneuse.rules.dice import Dice, Expression
from meneuse.rules.fight.combatant import range_for

WHO = N_("Names with commas, a band, a side, or all. A beginning is enough: gob1,2.")
# In the order in which their dice are rolled.
_NUMBERS = ("max_hp", "hp", "init", "strength", "con", "siz", "dex", "pow", "ac", "armor", "hd")

Numbers = Mapping[str, int | Expression | None]


def _numbers(call: Call) -> dict[str, object]:
    return {name: call.given[name] for name in _NUMBERS if call.has(name)}


def rolled_numbers(dice: Dice, numbers: Numbers | None, whose: str) -> dict[str, Any]:
    least = {"hp": 1, "max_hp": 1}
    found: dict[str, int | None] = {}
    for name, amount in (numbers or {}).items():
        dice.announce(about=whose)
        found[name] = None if amount is None else rolled(dice, amount, name, least.get(name))
    return found


def _number(flags: str, help: str, rollable: type[Rollable] | None = None) -> OwnParameter:
    """One of a combatant's numbers, within the range that the file allows."""
    own = option(flags, help, to="numbers", through=_numbers)
    kind = Whole(*range_for(own.name), dash="left-out" if rollable is HitPoints else "none")
    return replace(own, kind=rollable(kind) if rollable else kind)


ALL_NAMES = argument(N_("NAME"), WHO, Text(several=True, live="cast"))
FIRST_NAMES = argument(N_("NAME"), WHO, Names())
POINTS = (
    FIRST_NAMES,
    argument(
        N_("N|DICE"),
        N_("How many points. Dice are rolled once for all."),
        Rollable(Whole(0, points=True), DAMAGE),
        name="amount",
    ),
    option("--location --localisation", N_("A hit location, in RuneQuest."), AnyName(ANY_LOCATIONS)),
    flag("--nonlethal --non-letal", N_("Nonlethal damage only.")),
)
ABILITY = (
    option(
        "--ability --caracteristique --carac",
        N_("The points are of this ability, and not hit points."),
        Choice(ABILITIES),
        N_("ABILITY"),
    ),
    flag("--drain --diminution", N_("They are drain, which no rest gives back.")),
)
ABILITY_CHECKS = (needs("ability", "drain"), at_most_one("ability", "location"), at_most_one("ability", "nonlethal"))
LASTS = option(
    "--lasts --duree",
    N_("How long: 3r, 10min, 1d4r, or end, of that fighter's next turn. By default, until cleared."),
    LASTING,
)
STATS = (
    option("--sheet --fiche", N_("The sheet to take the numbers from."), Text(live="sheets"), N_("NAME")),
    option("--side --camp", N_("A side, whose name then stands for its members."), TEXT, N_("NAME")),
    option("--attack --attaque", N_("In a d20 game, its attacks: 'club +7 (2d8+7)'."), TEXT),
    _number("--hp --pv", N_("Hit points, and their maximum unless that is known."), HitPoints),
    _number("--max-hp --pv-max", N_("The most hit points."), HitPoints),
    _number("--init", N_("Initiative; the highest acts first."), Rollable),
    _number("--str", N_("Strength.")),
    _number("--con", N_("Constitution.")),
    _number("--siz", N_("Size.")),
    _number("--dex", N_("Dexterity.")),
    _number("--pow", N_("Power.")),
    _number("--ac --ca", N_("The usual AC.")),
    _number("--armor --armure", N_("Armour points.")),
    _number("--hd --dv", N_("Hit dice, which negative levels must not reach.")),
    option(
        "--skill --competence",
        N_("A skill or bonus, like jump=50. It may be repeated."),
        Skills(),
        N_("NAME=N"),
        name="skills",
    ),
    option("--notes", N_("Anything worth remembering."), TEXT),
)
