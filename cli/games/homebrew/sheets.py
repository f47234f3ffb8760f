"""A sheet of the homebrew, for people."""

from meneuse.cli.games.homebrew.words import HOW, weapon_names, weapon_traits
from meneuse.cli.output import N_, Page, _, _n, number, signed
from meneuse.cli.reading.vocabulary import Vocabulary
from meneuse.rules.homebrew.details import Details
from meneuse.rules.homebrew.details import details as details
from meneuse.rules.homebrew.sheet import HomebrewSheet
from meneuse.rules.homebrew.weapons import SHIELDS, WeaponTable

FAULTS = {"no-weapon": N_('“{found}” is no weapon. Write one that mj dmg-die lists, or dice like "1d8".')}


def show(page: Page, shown: HomebrewSheet) -> None:
    scores = {HOW.name(how): getattr(shown, how) for how in HOW.names}
    rows = {
        _("hit points"): shown.hp,
        _("initiative"): None if shown.init is None else signed(shown.init),
        _("attack"): None if shown.attack is None else number(shown.attack),
        _("weapon"): _weapon(page, shown),
        _("Strength"): signed(shown.str_mod) if shown.str_mod else None,
        _("defence"): ", ".join(f"{name} {number(score)}" for name, score in scores.items() if score is not None),
        _("shield"): _shield(shown),
        _("armour"): shown.armor,
        _("skills"): ", ".join(f"{name} {number(score)}" for name, score in shown.skills.items()),
        _("notes"): shown.notes,
    }
    for label, text in rows.items():
        if text not in (None, ""):
            page.row(label, str(text))


def details_rows(page: Page, now: Details) -> list[tuple[str, str]]:
    weapon = now.weapon and weapon_names(page.tables).name(now.weapon)
    return [
        (_("attack"), "" if now.attack is None else number(now.attack)),
        (_("weapon"), " ".join(filter(None, [weapon, now.damage]))),
        (
            _("defence"),
            ", ".join(f"{HOW.name(how)} {number(now.defences[how])}" for how in HOW.names if how in now.defences),
        ),
        (_("shield"), Vocabulary(SHIELDS).name(now.shield) if now.shield else ""),
        (_("armour"), str(now.armor or "")),
    ]


def _weapon(page: Page, shown: HomebrewSheet) -> str:
    if (arm := page.tables[WeaponTable].weapons.get(key := shown.weapon or "")) is None:
        return str(shown.damage or "")
    return ", ".join([f"{weapon_names(page.tables).name(key)} {shown.damage}", *weapon_traits(arm)])


def _shield(shown: HomebrewSheet) -> str:
    if shown.shield is None:
        return ""
    blocked = _n("{n} point of damage blocked", "{n} damage blocked", shown.blocks or 0)
    return f"{Vocabulary(SHIELDS).name(shown.shield)}, {blocked}"


def template() -> str:
    return _(
        "# Each score is a skill plus its characteristic.\n"
        '# hp = 20               # or dice: "3d8+6"\n'
        "# init = 9              # added to the better of 2D10\n"
        "# attack = 10\n"
        '# weapon = "longsword"  # one that mj dmg-die lists, or dice: "1d8"\n'
        "# str_mod = 1           # the Strength modifier, -2 or more\n"
        "# dodge = 8\n"
        "# parry = 10\n"
        "# block = 9\n"
        '# shield = "medium"     # small, medium, large or pavise\n'
        "# armor = 2             # what it takes off damage\n"
    )
