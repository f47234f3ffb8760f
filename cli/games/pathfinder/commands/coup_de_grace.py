from typing import Any

from meneuse.cli.declare import N_, Command, Failing, Trait, argument, option
from meneuse.cli.games.pathfinder import criticals, options, traits
from meneuse.cli.games.pathfinder.d20.attack import warn_of_defences
from meneuse.cli.games.pathfinder.views import coup_de_grace as view
from meneuse.cli.games.pathfinder.views.rolls import DAMAGE_RULING, SAVE_RULING
from meneuse.cli.games.pathfinder.views.wounds import ERRORS
from meneuse.rules.pathfinder.coup_de_grace import coup_de_grace


def _of_the_living(trait: Trait[Any]) -> Trait[Any]:
    """The rule makes no use of it for the lifeless, so any number will do."""
    return Trait(lambda one: 1 if one.fighter.block.nature.lifeless else trait.read(one), trait.setting)


COMMAND = Command(
    coup_de_grace,
    view.show,
    title=N_("Coup de grace"),
    summary=N_("Finish off a helpless creature."),
    details=[
        N_(
            "It is a sure critical hit. A victim that outlives the damage dies unless it makes a Fortitude "
            "save, DC 10 + the damage. Dice: the damage, the sneak attack, then the save."
        ),
        N_("It takes a melee weapon, or a bow or crossbow from an adjacent square (1.5 m)."),
    ],
    value=N_("dead or alive."),
    examples=[
        "pf coup-de-grace 1d8+2 --hp 30 --con 12 --fortitude 5",
        "pf coup-de-grace 1d8+2 --hp 30 --con 12 --fortitude 5 -d 3,4,16",
        "pf coup-de-grace 1d6 --hp 40 --con 16 --fortitude 12 --multiplier 3 --sneak 2d6",
    ],
    parameters=[
        argument(N_("DICE"), N_("The weapon's usual damage: 1d8+3."), criticals.WEAPON_DAMAGE, name="damage"),
        option("--hp --pv", N_("The victim's current hit points."), on=traits.HP),
        option("--con", N_("The victim's Constitution score."), on=_of_the_living(traits.CON)),
        option(
            "--fortitude --vigueur",
            N_("The victim's Fortitude bonus, with any penalties."),
            on=_of_the_living(traits.FORTITUDE),
        ),
        criticals.MULTIPLIER,
        criticals.CRITICAL,
        options.SNEAK,
    ],
    checks=[warn_of_defences],
    from_scene=traits.sides,
    acts=True,
    refuses=traits.inflicted("coup-de-grace"),
    words=view.WORDS,
    fails=Failing(("alive",)),
    odds=["damage"],
    errors=ERRORS,
    rulings=[DAMAGE_RULING, SAVE_RULING],
    headings=["Sans défense"],
    keywords="helpless achever finish execute kill tuer asleep endormi",
    tables=["attack", "condition"],
)
