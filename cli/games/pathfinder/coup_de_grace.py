from typing import Any

from meneuse.cli.declare import Call, Command, Failing, Known, Refusal, Role, argument, option
from meneuse.cli.games.d20 import known, options, rulings, weapons
from meneuse.cli.games.d20.rulings import DAMAGE_RULING
from meneuse.cli.games.d20.totals import with_total
from meneuse.cli.games.d20.views.condition_names import condition_name, refuse_the_hindered
from meneuse.cli.games.d20.views.creatures import immune_text
from meneuse.cli.games.d20.views.defences import DAMAGE_WORDS
from meneuse.cli.games.d20.views.rolls import SAVE_RULING, show_steps
from meneuse.cli.games.d20.views.wounds import ERRORS, at_hp, show_next
from meneuse.cli.output import N_, Page, Words, _, damage_text, headed, number
from meneuse.rules.d20.conditions.wounds import status
from meneuse.rules.d20.fighters.matchup import Matchup
from meneuse.rules.fight.game import Immunity
from meneuse.rules.pathfinder.coup_de_grace import CoupDeGrace, coup_de_grace

WORDS: Words = {
    "dead": N_("dead"),
    "alive": N_("alive"),
    **DAMAGE_WORDS,
    "dc": N_("DC"),
    "fortitude": N_("Fortitude"),
}


def show(page: Page, result: CoupDeGrace, hp: int, con: int, sides: Matchup | None, call: Call) -> None:
    alive, lifeless = result.outcome == "alive", sides is not None and sides.target.stat_block.nature.lifeless
    if lifeless:
        verdict = at_hp(_("Still standing"), result.hp) if alive else _("Destroyed")
    elif alive:
        verdict = at_hp(page.word("alive"), result.hp)
    else:
        verdict = _("Dead of the wound") if result.saved is None else _("Dead of the shock")
    page.verdict(headed(verdict, damage_text(result.damage, result.nonlethal)), "bad" if alive else "good")
    show_steps(page)
    rulings.tell_order(page, call)
    left = f"{number(hp)} → {number(result.hp)}"
    regenerates = alive and result.saved is None and not lifeless
    if result.saved is None and not (lifeless or regenerates):
        left = _("{hp}, dead at {limit}", hp=left, limit=number(-con))
    elif result.saved and result.hp <= 0:
        left += ", " + condition_name(status(result.hp, con).status, page.tables)
    page.row(_("hit points"), left)
    page.say(_("It cannot die while it regenerates, and so makes no save.") if regenerates else "")
    page.say(
        _(
            "This full-round action provokes an attack of opportunity. It does not work on a creature immune "
            "to critical hits."
        )
    )
    if result.saved and result.hp < 0:
        show_next(page, "dying", result.hp, con)


def _of_the_living(trait: Known[Any]) -> Known[Any]:
    """The rule makes no use of it for the lifeless, so any number will do."""
    return Known(
        lambda one: 1 if one.fighter.stat_block.nature.lifeless else trait.read and trait.read(one), trait.setting
    )


def _from_scene(who: Role[Any] | None, on: Role[Any] | None) -> dict[str, object]:
    """Hit points that are typed stand for all that the victim has."""
    more: dict[str, object] = {"temp_hp": on.health.temp_hp} if on and "hp" not in on.typed else {}
    if on and on.fighter.stat_block.defences.past_regeneration is not None:
        from meneuse.rules.d20.traits.regeneration import STOPPED

        more["regenerates"] = not on.contender.health.lingering.count("trait", STOPPED)
    return known.matchup(who, on) | more


def _check(call: Call, sides: Matchup | None) -> None:
    if sides:
        refuse_the_hindered(sides)
        weapon = weapons.assumed_weapon(call, sides)
        if sides.bodiless and "ghost-touch" not in weapon.arm.types:
            raise Refusal("immune", immune_text(sides.target.name, Immunity("critical-hits", "incorporeal")))


_COMMAND = Command(
    coup_de_grace,
    show,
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
        argument(N_("DICE"), N_("The weapon's usual damage: 1d8+3."), weapons.WEAPON_DAMAGE, name="damage"),
        option("--hp --pv", N_("The victim's current hit points."), on=known.HP),
        option("--con", N_("The victim's Constitution score."), on=_of_the_living(known.CON)),
        option(
            "--fortitude --vigueur",
            N_("The victim's Fortitude bonus, with any penalties."),
            on=_of_the_living(known.FORTITUDE),
        ),
        weapons.MULTIPLIER,
        weapons.CRITICAL,
        options.SNEAK,
        weapons.TYPE,
    ],
    checks=[_check],
    from_scene=_from_scene,
    acts=True,
    refuses=known.inflicted("coup-de-grace"),
    words=WORDS,
    fails=Failing(("alive",)),
    odds=["damage"],
    errors={**ERRORS, **weapons.ERRORS},
    rulings=[DAMAGE_RULING, SAVE_RULING, rulings.REDUCTION, rulings.ORDER_ASSUMED],
    headings=["Sans défense"],
    keywords="helpless achever finish execute kill tuer asleep endormi",
    tables=["attack", "condition"],
)
COMMAND = with_total(_COMMAND, "fortitude", naturals_decide=True)
