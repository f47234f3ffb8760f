from meneuse.cli.declare import N_, Call, Choice, Command, Refusal, _, argument, flag, needs, option
from meneuse.cli.games.homebrew.views import dmg_die as view
from meneuse.cli.games.homebrew.views.weapons import BARE_GRIP, GRIPS, USUAL_GRIP, WEAPON
from meneuse.rules.dice import Dice
from meneuse.rules.homebrew.damage_die import DamageDie, damage_die, roll_damage
from meneuse.rules.homebrew.weapons import WeaponTable
from meneuse.tables import Tables


def _check(call: Call) -> None:
    if call.shared.wants_dice and not call.has("weapon"):
        raise Refusal("usage", _("Name a weapon or dice to roll: mj dmg-die longsword --roll."))


def _answer(
    dice: Dice, call: Call, tables: Tables, die: DamageDie | None = None, roll: bool = False
) -> DamageDie | view.Armoury:
    if die is None:
        return view.Armoury([damage_die(key, tables=tables) for key in tables[WeaponTable].weapons])
    return roll_damage(dice, die) if roll or call.shared.wants_dice else die


COMMAND = Command(
    _answer,
    view.show,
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
        option("--str-mod", N_("The Strength modifier, -2 or more."), metavar=N_("MOD"), name="strength_modifier"),
        option("--grip --prise", N_("How it is held, if not as usual."), Choice(GRIPS), N_("GRIP")),
        flag("--composite", N_("A composite bow, which adds Strength as if thrown.")),
        flag("--roll", N_("Roll the damage.")),
    ],
    checks=[needs("weapon", "strength_modifier", "grip", "composite", "roll"), _check],
    words=view.WORDS,
    errors={
        "no-size-row": N_("{dice} has no row in the size table, whose rows are {rows}."),
        "not-a-bow": N_("--composite is for a bow."),
    },
    rulings=[USUAL_GRIP, BARE_GRIP, view.GREAT_STRENGTH],
    headings=["Tableau des dommages", "Les dés spéciaux", "Dé initial", "Le modificateur de Force"],
    keywords="weapon arme size taille strength force folded replié d5 d7 d9 d11 dommages",
    tables=["damage-die", "weapons"],
)
