from msgspec import Struct

from meneuse.cli.declare import Call, Command, Refusal, argument, assumed, flag, needs
from meneuse.cli.games.homebrew import options
from meneuse.cli.games.homebrew.words import BARE_GRIP, GRIPS, USUAL_GRIP, WEAPON, weapon_names, weapon_traits
from meneuse.cli.output import N_, Page, Words, _, _n, capital, damage_text, signed
from meneuse.rules.dice import Dice
from meneuse.rules.homebrew.damage_die import DamageDie, DamageDieTable, damage_die, roll_damage
from meneuse.rules.homebrew.weapons import Grip, WeaponTable
from meneuse.tables import Tables

GREAT_STRENGTH = assumed(
    N_("Past +7 the die has 1.5, 1 or 0.5 sides a point, rounded down."),
    N_("The table's last row has no heading, and the rows above it grow at just that rate."),
)


class Armoury(Struct, frozen=True):
    weapons: list[DamageDie]

    @property
    def value(self) -> list[str]:
        return [die.weapon for die in self.weapons if die.weapon]


WORDS: Words = {"damage": N_("damage")}


def show(
    page: Page, die: DamageDie | Armoury, size: int, strength_modifier: int, grip: Grip | None, composite: bool
) -> None:
    if isinstance(die, Armoury):
        _show_armoury(page, die)
        return
    table = page.tables[DamageDieTable]
    damage = die.damage
    page.verdict(str(die.dice) if damage is None else damage_text(damage))
    page.row(weapon_names(page.tables).name(die.weapon) if die.weapon else _("dice"), str(die.base))
    if size:
        page.row(_("size {size}", size=signed(size)), str(die.resized))
    if strength_modifier:
        _show_strength(page, die, strength_modifier, composite)
    page.steps()
    if die.weapon and (traits := weapon_traits(page.tables[WeaponTable].weapons[die.weapon])):
        page.say(capital(", ".join(traits)) + ".")
    if "w" in str(die.dice):
        page.say(_("w: roll the next even die, whose top face counts half."))
    if strength_modifier and die.grip and not grip and not composite:
        page.assume(USUAL_GRIP if die.weapon else BARE_GRIP)
    if die.grip and strength_modifier >= table.weakest + len(table.strength[die.grip]):
        page.assume(GREAT_STRENGTH)


def _show_strength(page: Page, die: DamageDie, modifier: int, composite: bool) -> None:
    label = _("Strength {modifier}", modifier=signed(modifier))
    if die.grip is None:
        page.row(label, _("none: of bows and crossbows, only composite bows take it"))
    else:
        bonus = f"+{die.strength}".replace("+-", "−")
        page.row(f"{label}, " + (_("composite") if composite else GRIPS.name(die.grip)), bonus)


def _show_armoury(page: Page, armoury: Armoury) -> None:
    names, weapons = weapon_names(page.tables), page.tables[WeaponTable].weapons
    page.verdict(_n("{n} weapon", "{n} weapons", len(armoury.weapons)))
    rows: dict[str, list[str]] = {}
    for key, die in zip(armoury.value, armoury.weapons, strict=True):
        traits = ", ".join(weapon_traits(weapons[key]))
        rows.setdefault(str(die.dice), []).append(f"{names.name(key)} ({traits})" if traits else names.name(key))
    for dice, alike in rows.items():
        page.row(dice, ", ".join(alike))


def _check(call: Call) -> None:
    if call.shared.wants_dice and not call.has("weapon"):
        raise Refusal("usage", _("Name a weapon or dice to roll: mj dmg-die longsword --roll."))


def _answer(
    dice: Dice, call: Call, tables: Tables, die: DamageDie | None = None, roll: bool = False
) -> DamageDie | Armoury:
    if die is None:
        return Armoury([damage_die(key, tables=tables) for key in tables[WeaponTable].weapons])
    return roll_damage(dice, die) if roll or call.shared.wants_dice else die


COMMAND = Command(
    _answer,
    show,
    title=N_("Damage dice"),
    summary=N_("A weapon's damage dice, by size and Strength."),
    details=[
        N_(
            "The size changes the dice, then Strength is added by the grip. Bows take no Strength unless "
            "composite, and crossbows never do. With no weapon, it lists them all."
        ),
        N_("D5, D7, D9 and D11 are folded, and written with a w: roll the next even die, whose top face counts half."),
    ],
    value=N_("the dice, as mj roll reads them; with --roll or any dice option, the damage."),
    examples=["dmg-die longsword +1", "dmg-die hache d armes --str-mod 4 --roll", "dmg-die 1d6 +3 -d 5,8", "dmg-die"],
    parameters=[
        argument(
            N_("WEAPON|DICE"),
            N_("A weapon, or bare dice like 1d8+2."),
            WEAPON,
            name="weapon",
            to="die",
            through=damage_die,
        ),
        argument(N_("SIZE"), N_("Steps of size, from -2 to +4.")),
        options.STRENGTH,
        options.GRIP,
        options.COMPOSITE,
        flag("--roll", N_("Roll the damage.")),
    ],
    checks=[needs("weapon", "strength_modifier", "grip", "composite", "roll"), _check],
    words=WORDS,
    errors=options.DIE_ERRORS,
    rulings=[USUAL_GRIP, BARE_GRIP, GREAT_STRENGTH],
    headings=["Tableau des dommages", "Les dés spéciaux", "Dé initial", "Le modificateur de Force"],
    keywords="weapon arme size taille strength force folded replié d5 d7 d9 d11 dommages",
    tables=["damage-die", "weapons"],
)
