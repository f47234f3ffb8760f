"""The sizes of the two sides of a manoeuvre."""

from meneuse.cli.declare import Choice, Vocabulary, option
from meneuse.cli.games.d20 import traits
from meneuse.cli.output import N_, Page, _, _n
from meneuse.rules.d20.sheets.sheet import Size

__all__ = ["OWN_SIZE", "SIZES", "VS_SIZE", "show_sizes"]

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
    "--size --taille", N_("The attacker's size; Medium by default."), Choice(SIZES), N_("SIZE"), who=traits.SIZE
)
VS_SIZE = option(
    "--vs-size --vs-taille", N_("The defender's size; Medium by default."), Choice(SIZES), N_("SIZE"), on=traits.SIZE
)
