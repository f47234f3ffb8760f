from collections.abc import Sequence
from typing import Annotated

from meneuse.cli.kit import N_, Answer, Call, Choices, Command, Page, Vocabulary, _, argument, listed
from meneuse.cli.scene import kinds
from meneuse.cli.scene.files import Changed, change
from meneuse.cli.scene.views import condition_text, standing_text
from meneuse.cli.views.pathfinder import CONDITIONS, condition_names, condition_summary
from meneuse.rules import scene as scenes
from meneuse.tables import Tables

_AILMENTS = {
    "poison": ("poison", "poison", "poisoned", "empoisonné"),
    "disease": ("disease", "maladie", "diseased", "malade"),
}


def _summary(key: str, tables: Tables) -> str:
    return _("End it, and what it has yet to take.") if key in _AILMENTS else condition_summary(key, tables)


def _item(key: str, detail: str | None, tables: Tables) -> object:
    return key if detail is None or key in _AILMENTS else CONDITIONS.read(f"{key}:{detail}", tables)[0]


_CLEARABLE = Choices(lambda tables: Vocabulary({**condition_names(tables).names, **_AILMENTS}), _summary, _item)


@Command(
    summary=N_("End conditions, a poison or a disease."),
    details=[
        N_(
            "With no condition named, it ends them all, but not a poison or a disease. Damage and points "
            "already lost stay lost."
        )
    ],
    value=N_("the names of those concerned."),
    examples=["scene clear troll prone", "scene clear éloïse poison", "scene clear gobelin"],
    writes=True,
    uses_scene=True,
)
def run(
    call: Call,
    name: Annotated[str, argument(N_("NAME"), kinds.NamesBefore(_CLEARABLE), kinds.WHO)],
    conditions: Annotated[
        Sequence[str] | None, argument(N_("CONDITION"), _CLEARABLE, N_("Conditions, poison or disease."))
    ] = None,
) -> Answer[Changed]:
    def verdict(page: Page, result: Changed) -> None:
        page.verdict(standing_text(result.cast, call.tables))
        if left := [key for key in conditions or () if any(key in one.conditions for one in result.cast)]:
            names = listed(condition_text(key, call.tables) for key in left)
            page.say(_("Still in effect, through hit points or another condition: {names}.", names=names))

    return change(call, name, lambda scene, dice: scenes.clear(scene, name, conditions, tables=call.tables), verdict)
