"""What the opposed manoeuvres of D&D 3.5 share: options, rulings and the view of their rolls."""

from typing import TYPE_CHECKING, Annotated

from meneuse.cli.kit import BONUS, N_, Choice, Page, Ruling, Vocabulary, Words, _, _n, argument, flag, option, shows
from meneuse.cli.views import dnd35
from meneuse.rules.dnd35.contest import Compared, ContestTable, Raised, Size, Weapon
from meneuse.tables import Tables

if TYPE_CHECKING:
    from meneuse.cli.scene.applying import Stage
    from meneuse.rules.dnd35.overrun import Overrun
    from meneuse.rules.dnd35.trip import Trip

SIZES: Vocabulary[Size] = Vocabulary(
    {
        "fine": ("Fine", "infime"),
        "diminutive": ("Diminutive", "minuscule", "Min"),
        "tiny": ("Tiny", "très petit", "TP"),
        "small": ("Small", "petit", "P"),
        "medium": ("Medium", "moyen", "M"),
        "large": ("Large", "grand", "G"),
        "huge": ("Huge", "très grand", "TG"),
        "gargantuan": ("Gargantuan", "gigantesque", "Gig"),
        "colossal": ("Colossal", "colossal"),
    }
)
WEAPONS: Vocabulary[Weapon] = Vocabulary(
    {
        "light": ("light", "légère", "léger", "arme légère"),
        "one-handed": ("one-handed", "à une main", "une main", "one hand"),
        "two-handed": ("two-handed", "à deux mains", "deux mains", "two hands"),
        "ranged": ("ranged", "à distance", "distance"),
        "unarmed": ("unarmed", "mains nues", "à mains nues"),
    }
)
WORDS: Words = {
    **dnd35.WORDS,
    **SIZES.words,
    **WEAPONS.words,
    "attacker": N_("attacker"),
    "defender": N_("defender"),
    "attacker-again": N_("attacker (2nd roll)"),
    "defender-again": N_("defender (2nd roll)"),
    "improved": N_("Improved feat"),
    "stable": N_("stability"),
    "impossible": N_("impossible"),
}

StrengthBonus = Annotated[int, argument(N_("BONUS"), BONUS, N_("The attacker's Strength modifier."))]
AttackBonus = Annotated[int, argument(N_("BONUS"), BONUS, N_("The attacker's melee attack bonus."))]
VsStrengthOrDex = Annotated[
    int,
    option("--vs --contre", BONUS, N_("The defender's Strength or Dexterity modifier, as they choose."), N_("BONUS")),
]
OwnSize = Annotated[
    Size, option("--size --taille", Choice(SIZES), N_("The attacker's size; Medium by default."), N_("SIZE"))
]
VsSize = Annotated[
    Size, option("--vs-size --vs-taille", Choice(SIZES), N_("The defender's size; Medium by default."), N_("SIZE"))
]
OwnWeapon = Annotated[
    Weapon,
    option("--weapon --arme", Choice(WEAPONS), N_("The attacker's kind of weapon; one-handed by default."), N_("KIND")),
]
VsWeapon = Annotated[
    Weapon,
    option(
        "--vs-weapon --vs-arme",
        Choice(WEAPONS),
        N_("The defender's kind of weapon; one-handed by default."),
        N_("KIND"),
    ),
]
Improved = Annotated[bool, flag("--improved --science", N_("The attacker has this manoeuvre's Improved feat."))]
Stable = Annotated[bool, flag("--stable", N_("The defender is a dwarf, or has more than two legs: +4."))]
Counter = Annotated[bool, flag("--counter --riposte", N_("A defender who wins tries the same in return, if allowed."))]
DexModifier = Annotated[
    int | None,
    option("--dex-mod", BONUS, N_("The attacker's Dexterity modifier, used in the second roll if better."), N_("MOD")),
]
VsStrModifier = Annotated[
    int | None,
    option(
        "--vs-str-mod",
        BONUS,
        N_("The defender's Strength modifier for the second roll, if --vs is Dexterity."),
        N_("MOD"),
    ),
]

TIE_RULING = Ruling(
    "filled",
    N_("A tied opposed roll goes to the higher bonus, and is rerolled if the bonuses are equal."),
    N_("The text does not speak of ties."),
)
IMPROVED_RULING = Ruling(
    "filled",
    N_("The Improved feat adds 4 to the attacker's roll."),
    N_("The text names these feats without their bonus."),
)
STABLE_RULING = Ruling(
    "filled",
    N_("A stable defender adds 4 against a bull rush, a trip or an overrun."),
    N_("The text leaves stability out."),
)
UNARMED_RULING = Ruling(
    "filled",
    N_("Bare hands count as a light weapon."),
    N_("The text's table has no row for them."),
)


def show_too_large(page: Page, size: Size, vs_size: Size, tables: Tables) -> None:
    page.verdict(_("Impossible: the defender is too large"), "bad")
    page.row(_("attacker"), SIZES.name(size))
    page.row(_("defender"), SIZES.name(vs_size))
    most = tables[ContestTable].most_sizes_larger
    page.say(_n("The target may be at most {n} size larger.", "The target may be at most {n} sizes larger.", most))


def opportunity(provokes: bool) -> str:
    if provokes:
        return _("The attacker provokes an attack of opportunity, which is settled first.")
    return _("The attacker provokes no attack of opportunity.")


@shows(Raised)
def _show_total(page: Page, raised: Raised) -> None:
    dnd35.add_bonus(page, raised, raised.bonus)


@shows(Compared)
def _show_winner(page: Page, compared: Compared) -> None:
    if compared.winner is None:
        page.row(_("tie"), _("equal bonuses, so roll again"))
    elif compared.margin:
        page.row(_("won by"), _("{winner}, margin {margin}", winner=page.word(compared.winner), margin=compared.margin))
    else:
        page.row(_("tie"), _("{winner} wins with the higher bonus", winner=page.word(compared.winner)))


def record_prone(stage: "Stage", result: "Trip | Overrun") -> None:
    stage.subject.become("prone", when=result.prone == "defender")
    stage.actor.become("prone", when=result.prone == "attacker")
