"""An attack whose numbers are on the line."""

from collections.abc import Callable

from meneuse.cli.declare import N_, SCORE, Call, _, at_most_one, filled, flag, needs, option
from meneuse.cli.errors import lacking
from meneuse.cli.games.d20 import criticals, options, traits
from meneuse.cli.games.d20.views.attack import WORDS, show_attack
from meneuse.cli.games.d20.views.condition_names import CONCEALMENT_RULING, CONDITIONS, PUBLISHED, naming_condition
from meneuse.cli.games.d20.views.incorporeal import HALF_RULING, SOURCE
from meneuse.rules.d20.defences.matchup import matchup
from meneuse.rules.d20.sheets.block import Block
from meneuse.tables import Tables

__all__ = [
    "BROKEN", "CANNOT_ATTACK", "CHECKS", "FROM", "RANGED", "RULINGS", "STRENGTH", "VS_DEXTERITY", "VS_WHILE", "WEAPON",
    "WHILE", "WORDS", "show_attack",
]  # fmt: skip

CANNOT_ATTACK = N_("--while: a creature that is {condition} cannot attack.")

RANGED = flag("--ranged --distance", N_("A ranged attack, not a melee one."))
STRENGTH = option(
    "--str", N_("Its usual Strength score, which conditions may lower; 10 unless given."), SCORE, who=traits.STR
)
WHILE = [options.WHILE, STRENGTH, options.DEXTERITY]
VS_WHILE = option(
    "--vs-while --contre-etat",
    N_("The target's conditions."),
    CONDITIONS,
    N_("CONDITION,…"),
    name="vs_conditions",
    on=traits.CONDITIONS,
)
VS_DEXTERITY = option(
    "--vs-dex --contre-dex",
    N_("The target's usual Dexterity score; 10 unless given."),
    SCORE,
    name="vs_dexterity",
    on=traits.DEX,
)
BROKEN = flag("--broken --brisee", N_("The weapon is broken."))
FROM = option(
    "--source", N_("What deals the damage to an incorporeal target; mundane unless given."), SOURCE, N_("SOURCE")
)
WEAPON = [
    option(
        "--damage --degats",
        N_("The weapon's usual damage: 1d8+3, or 1d8+3/19-20 plus 1d6 fire."),
        criticals.WEAPON_DAMAGE,
    ),
    options.SNEAK,
    criticals.THREAT,
    criticals.MULTIPLIER,
    criticals.CRITICAL,
    BROKEN,
    FROM,
]


def _check(call: Call, tables: Tables) -> None:
    with naming_condition("cannot-attack", CANNOT_ATTACK, tables):
        sides = call.bind(matchup)()
    if call.has("source") and not sides.bodiless:
        raise lacking("--source", _("--vs-while incorporeal"))


def _warn_of_defences(call: Call) -> None:
    """Such a line does not say what the weapon is."""
    block = call.derived.get("vs_block")
    if not call.has("damage") or not isinstance(block, Block):
        return
    from meneuse.rules.d20.defences.reduction import PHYSICAL, WEAPONLESS

    own, typed = block.defences, {*PHYSICAL, *WEAPONLESS, "weapon-damage"} - {"poison", "disease", "negative"}
    if own.dr or own.resist or own.vulnerable or typed.intersection(own.immune):
        message = _(
            "This damage does not count the defences of {name}, such as damage reduction. mj attack and mj scene hurt "
            "--type do.",
            name=call.names["on"],
        )
        call.warnings.append(message)


CHECKS: list[Callable[..., None]] = [
    needs("damage", "sneak"),
    at_most_one("broken", "threat"),
    at_most_one("broken", "multiplier"),
    _check,
    _warn_of_defences,
]
RULINGS = [
    filled(N_("A miss chance is rolled after a hit. Of several, only the highest counts."), PUBLISHED),
    CONCEALMENT_RULING,
    filled(N_("A target with concealment, being invisible or attacked blind, takes no sneak attack dice."), PUBLISHED),
    filled(
        N_("An incorporeal target takes no critical hit and no sneak attack, unless the weapon has ghost touch."),
        PUBLISHED,
    ),
    HALF_RULING,
]
