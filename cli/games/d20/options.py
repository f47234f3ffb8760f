"""Parameters that several commands take."""

from typing import Any

from meneuse.cli.declare import N_, SCORE, Call, Choice, Vocabulary, flag, option
from meneuse.cli.games.d20 import known
from meneuse.cli.games.d20.views.condition_names import CONDITIONS
from meneuse.cli.output import Page, _, _n
from meneuse.rules.d20.sheets.creature_names import Size
from meneuse.rules.fight.effects import Aftermath

WHILE = option(
    "--while --etat",
    N_("Its conditions: shaken,prone."),
    CONDITIONS,
    N_("CONDITION,…"),
    name="conditions",
    who=known.CONDITIONS,
)
VS_WHILE = option(
    "--vs-while --contre-etat",
    N_("The target's conditions."),
    CONDITIONS,
    N_("CONDITION,…"),
    name="vs_conditions",
    on=known.CONDITIONS,
)
DEXTERITY = option(
    "--dex",
    N_("Its usual Dexterity score, which conditions may lower; 10 unless given."),
    SCORE,
    name="dexterity",
    who=known.DEX,
)
SNEAK = option("--sneak --sournoise", N_("Sneak attack dice, which are never multiplied."))
BROKEN = flag("--broken --brisee", N_("The weapon is broken."))
HIT_POINTS = option("--hp --pv", N_("Its current hit points, which may be negative."))
CONSTITUTION = option("--con", N_("Its Constitution score."), who=known.CON)


def aftermath(result: Any, call: Call, hp: int) -> Aftermath:
    """For the dying, the stable and the disabled. Typed hit points replace the scene's, which otherwise sink."""
    sunk: Aftermath = result.aftermath(None if call.has("hp") else hp)
    return sunk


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


def show_sizes(page: Page, size: Size, vs_size: Size, most: int) -> None:
    page.verdict(_("Impossible: the defender is too large"), "bad")
    page.row(_("attacker"), SIZES.name(size))
    page.row(_("defender"), SIZES.name(vs_size))
    page.say(_n("The target may be at most {n} size larger.", "The target may be at most {n} sizes larger.", most))


OWN_SIZE = option(
    "--size --taille", N_("The attacker's size; Medium by default."), Choice(SIZES), N_("SIZE"), who=known.SIZE
)
VS_SIZE = option(
    "--vs-size --vs-taille", N_("The defender's size; Medium by default."), Choice(SIZES), N_("SIZE"), on=known.SIZE
)
