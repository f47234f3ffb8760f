from typing import Any

from meneuse.cli.declare import N_, Command, Failing, Known, Role, flag
from meneuse.cli.games.runequest import options
from meneuse.cli.games.runequest.views import specials as view
from meneuse.rules.dice import Dice
from meneuse.rules.fight.effects import Aftermath, Spend
from meneuse.rules.runequest.setbacks import label_of, suffers
from meneuse.rules.runequest.specials import Special, impale
from meneuse.rules.runequest.weapons import named_slots
from meneuse.tables import Count, Tables


def _slot(one: Role[Any]) -> int | None:
    """The weapon that is named, or else the one that is stuck, or else the first that impales."""
    slots, weapons = named_slots(one.contender, " ".join(one.typed.get("weapon", ())) or None), one.fighter.weapons
    return min(
        slots, key=lambda slot: (not suffers(one.health, "stuck", slot), weapons[slot].kind != "impale"), default=None
    )


def _skill(one: Role[Any]) -> int | None:
    return None if (slot := _slot(one)) is None else one.skill(one.fighter.weapons[slot].name)


def _pull(
    dice: Dice, skill: Count, tables: Tables, later: bool = False, weapon: str | None = None, slot: int | None = None
) -> Special:
    """The `weapon` has given the `slot`."""
    return impale(dice, skill, later=later, slot=slot, tables=tables)


def _aftermath(result: Special) -> Aftermath:
    return Aftermath((Spend(label_of("stuck", result.slot)),)) if result.outcome == "freed" else result.aftermath()


COMMAND = Command(
    _pull,
    view.show,
    title=N_("Impale"),
    summary=N_("Free a weapon that has impaled."),
    details=[N_("mj attack rolls the first try by itself.")],
    value=N_("freed or stuck."),
    examples=["rq impale 60", "rq impale 60 --later -d 55"],
    parameters=[
        options.SKILL.filled(who=Known(_skill)),
        flag("--later --ensuite", N_("The second try, at the end of the next round.")),
        options.WITH,
    ],
    aftermath=_aftermath,
    from_scene=lambda who, on: {"slot": who and _slot(who)},
    words=view.WORDS,
    fails=Failing(("stuck",)),
    errors=options.WEAPON_ERRORS,
    rulings=[view.RULINGS["impale"]],
    keywords="empalement coincée",
    tables=["specials"],
)
