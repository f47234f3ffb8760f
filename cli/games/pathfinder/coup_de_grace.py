from typing import Any

from meneuse.cli.declare import Call, Command, Failing, Known, Refusal, Trait, argument, option
from meneuse.cli.games.d20 import options, traits, weapons
from meneuse.cli.games.d20.views.condition_names import condition_name
from meneuse.cli.games.d20.views.creatures import immune_text
from meneuse.cli.games.d20.views.defences import DAMAGE_TYPES, DEFENCES
from meneuse.cli.games.d20.views.rolls import DAMAGE_RULING, DAMAGE_WORDS, SAVE_RULING, show_steps
from meneuse.cli.games.d20.views.wounds import ERRORS, at_hp, show_next
from meneuse.cli.output import N_, Page, Words, _, damage_text, headed, number
from meneuse.rules.d20.attacks.arms import arm_of
from meneuse.rules.d20.attacks.tactics import TacticsTable, weapon_types
from meneuse.rules.d20.conditions.wounds import status
from meneuse.rules.d20.defences.reduction import PHYSICAL
from meneuse.rules.d20.fighters.matchup import NO_BLOCK
from meneuse.rules.d20.sheets.routines import routines
from meneuse.rules.d20.sheets.stat_block import StatBlock
from meneuse.rules.dice import Expression
from meneuse.rules.dice.annotated import bare, damage_parts
from meneuse.rules.fight.game import Contender, Immunity
from meneuse.rules.pathfinder.coup_de_grace import CoupDeGrace, coup_de_grace

WORDS: Words = {
    "dead": N_("dead"),
    "alive": N_("alive"),
    **DAMAGE_WORDS,
    **DEFENCES,
    "damage-dealt": N_("damage dealt"),
    "dc": N_("DC"),
    "fortitude": N_("Fortitude"),
}


def show(page: Page, result: CoupDeGrace, hp: int, con: int, vs_block: StatBlock) -> None:
    alive, lifeless = result.outcome == "alive", vs_block.nature.lifeless
    if lifeless:
        verdict = at_hp(_("Still standing"), result.hp) if alive else _("Destroyed")
    elif alive:
        verdict = at_hp(page.word("alive"), result.hp)
    else:
        verdict = _("Dead of the wound") if result.saved is None else _("Dead of the shock")
    page.verdict(headed(verdict, damage_text(result.damage, result.nonlethal)), "bad" if alive else "good")
    show_steps(page)
    left = f"{number(hp)} → {number(result.hp)}"
    if result.saved is None and not lifeless:
        left = _("{hp}, dead at {limit}", hp=left, limit=number(-con))
    elif result.saved and result.hp <= 0:
        left += ", " + condition_name(status(result.hp, con).status, page.tables)
    page.row(_("hit points"), left)
    page.say(
        _(
            "This full-round action provokes an attack of opportunity. It does not work on a creature immune "
            "to critical hits."
        )
    )
    if result.saved and result.hp < 0:
        show_next(page, "dying", result.hp, con)


def _of_the_living(trait: Trait[Any]) -> Trait[Any]:
    """The rule makes no use of it for the lifeless, so any number will do."""
    return Trait(lambda one: 1 if one.fighter.stat_block.nature.lifeless else trait.read(one), trait.setting)


def _sides(who: Known[Any] | None, on: Known[Any] | None) -> dict[str, object]:
    return {**traits.sides(who, on), "attacker": who and who.contender, "victim": on and on.contender}


def _weapon(call: Call, damage: Expression) -> None:
    """Unless --type tells, it is the attacker's that has those dice, or else its first."""
    attacker, victim = call.derived.get("attacker"), call.derived.get("victim")
    if not isinstance(victim, Contender):
        return
    own, types, name = victim.fighter.stat_block.defences, frozenset[str](), None
    block = attacker.fighter.stat_block if isinstance(attacker, Contender) else NO_BLOCK
    strikes = [one for routine in (*routines(block.melee), *routines(block.ranged, ranged=True)) for one in routine]
    if strikes and not call.has("types"):
        dice, table = str(bare(damage_parts(damage)[0])), call.tables[TacticsTable]
        strike = next((one for one in strikes if one.damage == dice), strikes[0])
        name, arm = strike.name, arm_of(strike.name, call.tables, table.weapons)
        types = call.derived["types"] = weapon_types(block, strike, arm, table)
    if (victim.fighter.stat_block.incorporeal or "incorporeal" in victim.counted) and "ghost-touch" not in types:
        raise Refusal("immune", immune_text(victim.name, Immunity("critical-hits", "incorporeal")))
    if not call.has("types") and (own.dr or PHYSICAL.intersection((*own.immune, *own.vulnerable))):
        text = _("The weapon is taken to be {weapon}. For another, give --type.", weapon=name or _("an ordinary one"))
        call.notes.append(text)


COMMAND = Command(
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
        option("--hp --pv", N_("The victim's current hit points."), on=traits.HP),
        option("--con", N_("The victim's Constitution score."), on=_of_the_living(traits.CON)),
        option(
            "--fortitude --vigueur",
            N_("The victim's Fortitude bonus, with any penalties."),
            on=_of_the_living(traits.FORTITUDE),
        ),
        weapons.MULTIPLIER,
        weapons.CRITICAL,
        options.SNEAK,
        option(
            "--type",
            N_("What the weapon is, like slashing,silver; by default, what the sheet of --who says."),
            DAMAGE_TYPES,
            N_("TYPE"),
            name="types",
        ),
    ],
    checks=[_weapon],
    from_scene=_sides,
    acts=True,
    refuses=traits.inflicted("coup-de-grace"),
    words=WORDS,
    fails=Failing(("alive",)),
    odds=["damage"],
    errors=ERRORS,
    rulings=[DAMAGE_RULING, SAVE_RULING],
    headings=["Sans défense"],
    keywords="helpless achever finish execute kill tuer asleep endormi",
    tables=["attack", "condition"],
)
