from meneuse.cli.declare import Choice, Vocabulary, filled
from meneuse.cli.output import N_, Page, _, damage_text, percent, shows
from meneuse.rules.d20.defences.incorporeal import Harm, Source

_SOURCES: Vocabulary[Source] = Vocabulary(
    {
        "mundane": ("mundane", "ordinaire", "nonmagical", "non magique"),
        "magic": ("magic", "magique", "magical", "magie", "spell", "sort", "supernatural", "surnaturel"),
        "force": ("force", "force", "incorporeal", "intangible"),
        "ghost-touch": ("ghost touch", "spectrale", "spectral", "arme spectrale"),
    }
)
_MEANINGS: dict[Source, str] = {
    "mundane": N_("nonmagical attack"),
    "magic": N_("magic weapon, spell, spell-like or supernatural effect"),
    "force": N_("force effect, incorporeal attacker or effect"),
    "ghost-touch": N_("ghost touch weapon"),
}
SOURCE = Choice(_SOURCES, lambda source, tables: _(_MEANINGS[source]))
HALF_RULING = filled(
    N_("Halved damage rounds down."), N_("The text does not say how to round, and the game rounds down.")
)


def show(page: Page, harm: Harm) -> None:
    page.verdict(damage_text(harm.damage) if harm.percent else _("Immune: no damage"))
    show_harm(page, harm)


@shows(Harm)
def show_harm(page: Page, harm: Harm) -> None:
    page.row(_("damage source"), _(_MEANINGS[harm.source]))
    page.row(_("incorporeal target"), f"{harm.dealt} × {percent(harm.percent)} → {harm.damage}")
