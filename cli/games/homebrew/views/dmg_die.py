from msgspec import Struct

from meneuse.cli.declare import assumed
from meneuse.cli.games.homebrew.views.weapons import BARE_GRIP, GRIPS, USUAL_GRIP, weapon_names, weapon_traits
from meneuse.cli.output import N_, Page, Words, _, _n, capital, damage_text, signed
from meneuse.rules.homebrew.damage_die import DamageDie, DamageDieTable
from meneuse.rules.homebrew.weapons import Grip, WeaponTable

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
