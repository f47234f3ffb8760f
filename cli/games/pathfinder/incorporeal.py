from typing import Any

from meneuse.cli.declare import N_, POINTS, Command, Role, argument, option
from meneuse.cli.games.d20.views.defences import HALF_RULING, SOURCE, SOURCE_MEANINGS
from meneuse.cli.output import Page, _, damage_text, percent
from meneuse.rules.pathfinder.incorporeal import Harm, incorporeal


def show(page: Page, harm: Harm) -> None:
    page.verdict(damage_text(harm.damage) if harm.percent else _("Immune: no damage"))
    page.row(_("damage source"), _(SOURCE_MEANINGS[harm.source]))
    page.row(_("incorporeal target"), f"{harm.dealt} × {percent(harm.percent)} → {harm.damage}")


def _from_scene(who: Role[Any] | None, on: Role[Any] | None) -> dict[str, object]:
    return {"reduces": bool(who and who.fighter.stat_block.defences.dr)}


COMMAND = Command(
    incorporeal,
    show,
    title=N_("Incorporeal creatures"),
    summary=N_("Work out the damage that an incorporeal creature takes."),
    details=[
        N_(
            "A mundane attack does nothing. Magic weapons, spells, spell-like and supernatural effects deal "
            "half. Force effects deal it all, as does whatever is itself incorporeal: give force for those "
            "too. So does a ghost-touch weapon."
        )
    ],
    value=N_("the damage."),
    examples=["pf incorporeal 9 --source magic", "pf incorporeal 12 --source force"],
    parameters=[
        argument(N_("DAMAGE"), N_("The damage as it was rolled."), POINTS),
        option("--source", N_("What deals it."), SOURCE, N_("SOURCE")),
    ],
    from_scene=_from_scene,
    errors={
        "unknown-weapon": N_(
            "This creature has damage reduction, so what strikes matters. For a weapon, use mj attack; for a spell, "
            "mj scene hurt with --type."
        )
    },
    rulings=[HALF_RULING],
    headings=["Intangible"],
    keywords="ghost fantôme spectre shadow ombre force",
    tables=["condition"],
)
