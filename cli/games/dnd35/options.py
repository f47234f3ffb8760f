"""What the manoeuvres share: their options, words and rulings, and the view of an opposed roll."""

from itertools import pairwise
from typing import TYPE_CHECKING

from meneuse.cli.declare import Call, Choice, Vocabulary, argument, filled, flag, option
from meneuse.cli.games.d20 import known
from meneuse.cli.games.d20 import options as sizes
from meneuse.cli.games.d20.options import SIZES, show_sizes
from meneuse.cli.games.d20.views.condition_names import refuse_the_hindered
from meneuse.cli.games.dnd35.rolls import ROLL_WORDS
from meneuse.cli.output import N_, Page, Words, _, number, percent, shows
from meneuse.rules.dice import Roll
from meneuse.rules.dnd35.contest import Compared, ContestTable, Raised, Size, Weapon

if TYPE_CHECKING:
    from meneuse.rules.d20.fighters.matchup import Matchup

WEAPONS: Vocabulary[Weapon] = Vocabulary(
    {
        "light": ("light", "légère", "léger", "arme légère"),
        "one-handed": ("one-handed", "à une main", "une main", "one hand"),
        "two-handed": ("two-handed", "à deux mains", "deux mains", "two hands"),
        "ranged": ("ranged", "à distance", "distance"),
        "unarmed": ("unarmed", "mains nues", "à mains nues"),
    }
)
CONTEST_WORDS: Words = {
    **ROLL_WORDS,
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


TIE_RULING = filled(
    N_("A tied opposed roll goes to the higher bonus, and is rerolled if the bonuses are equal."),
    N_("The text does not speak of ties."),
)
IMPROVED_RULING = filled(
    N_("The Improved feat adds 4 to the attacker's roll."), N_("The text names these feats without their bonus.")
)
STABLE_RULING = filled(
    N_("A stable defender adds 4 against a bull rush, a trip or an overrun."), N_("The text leaves stability out.")
)
UNARMED_RULING = filled(N_("Bare hands count as a light weapon."), N_("The text's table has no row for them."))


def show_too_large(page: Page, size: Size, vs_size: Size) -> None:
    show_sizes(page, size, vs_size, page.tables[ContestTable].most_sizes_larger)


def opportunity(provokes: bool) -> str:
    if provokes:
        return _("The attacker provokes an attack of opportunity, which is settled first.")
    return _("The attacker provokes no attack of opportunity.")


@shows(Raised)
def _show_total(page: Page, raised: Raised) -> None:
    add_bonus(page, raised, raised.bonus)


@shows(Compared)
def _show_winner(page: Page, compared: Compared) -> None:
    if compared.winner is None:
        page.row(_("tie"), _("equal bonuses, so roll again"))
    elif compared.margin:
        page.row(_("won by"), _("{winner}, margin {margin}", winner=page.word(compared.winner), margin=compared.margin))
    else:
        page.row(_("tie"), _("{winner} wins with the higher bonus", winner=page.word(compared.winner)))


STRENGTH_BONUS = argument(N_("BONUS"), N_("The attacker's Strength modifier."), who=known.STR_MODIFIER)
OWN_SIZE, VS_SIZE = sizes.OWN_SIZE, sizes.VS_SIZE
IMPROVED = flag("--improved --science", N_("The attacker has this manoeuvre's Improved feat."))
STABLE = flag("--stable", N_("The defender is a dwarf, or has more than two legs: +4."))
VS_STRENGTH_OR_DEX = option(
    "--vs --contre",
    N_("The defender's Strength or Dexterity modifier, as they choose."),
    metavar=N_("BONUS"),
    on=known.BETTER_MODIFIER,
)
COUNTER = flag("--counter --riposte", N_("A defender who wins tries the same in return, if allowed."))
DEX_MODIFIER = option(
    "--dex-mod", N_("The attacker's Dexterity modifier, used in the second roll if better."), metavar=N_("MOD")
)
VS_STR_MODIFIER = option(
    "--vs-str-mod", N_("The defender's Strength modifier for the second roll, if --vs is Dexterity."), metavar=N_("MOD")
)
ATTACK_BONUS = argument(N_("BONUS"), N_("The attacker's melee attack bonus."))
OWN_WEAPON = option(
    "--weapon --arme", N_("The attacker's kind of weapon; one-handed by default."), Choice(WEAPONS), N_("KIND")
)
VS_WEAPON = option(
    "--vs-weapon --vs-arme", N_("The defender's kind of weapon; one-handed by default."), Choice(WEAPONS), N_("KIND")
)
CHARGE = flag("--charge", N_("At the end of a charge: +2 to hit, -2 to AC."))
DEFENSIVE = flag("--defensive", N_("Fighting defensively: -4 to hit, +2 to AC."))


def add_bonus(page: Page, fact: object, bonus: int) -> int:
    """Finish the row of the d20 that `fact` follows, and give its total. Rules do not keep the face."""
    roll = next(before for before, entry in pairwise(page.record) if entry is fact)
    assert isinstance(roll, Roll)
    total = roll.total + bonus
    if bonus:
        page.extend(f"{'−' if bonus < 0 else '+'} {abs(bonus)} = {number(total)}", " ")
    return total


def check_attacker(call: Call, sides: "Matchup | None") -> None:
    """For an action that takes an attack roll, and has no die for a miss chance."""
    if not sides:
        return
    refuse_the_hindered(sides)
    if sides.attacker_state.sources.keys() & {"strength", "dexterity"}:
        call.notes.append(_("The attack bonus is taken to count the Strength or the Dexterity that was lost."))
    if sides.miss_chance:
        chance = percent(sides.miss_chance)
        call.notes.append(_("After a hit, a miss chance of {chance} is yours to roll.", chance=chance))
