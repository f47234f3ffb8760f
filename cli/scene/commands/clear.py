from collections.abc import Sequence

from meneuse.cli.declare import N_, Answer, Call, Choices, Command, Vocabulary, _, argument
from meneuse.cli.games.borrowed import CONDITIONS, condition_names, condition_summary, condition_text
from meneuse.cli.output import Page, listed
from meneuse.cli.scene import options
from meneuse.cli.scene.files import Changed, change
from meneuse.cli.scene.kinds import NamesBefore
from meneuse.cli.scene.views import show_change, standing_text
from meneuse.rules import scene as scenes
from meneuse.rules.scene.store.file import Saved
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


def _clear(call: Call, name: str, conditions: Sequence[str] | None = None) -> Answer[Changed]:
    return change(call, name, lambda scene: scenes.clear(scene, name, conditions, tables=call.tables))


def show(page: Page, result: Changed, saved: Saved, conditions: Sequence[str] | None) -> None:
    show_change(page, saved, standing_text(result.cast, page.tables))
    if left := [key for key in conditions or () if any(key in one.conditions for one in result.cast)]:
        names = listed(condition_text(key, page.tables) for key in left)
        page.say(_("Still in effect, through hit points or another condition: {names}.", names=names))


COMMAND = Command(
    _clear,
    show,
    summary=N_("End conditions, a poison or a disease."),
    details=[
        N_(
            "With no condition named, it ends them all, but not a poison or a disease. Damage and points "
            "already lost stay lost."
        )
    ],
    value=N_("the names of those concerned."),
    examples=["scene clear troll prone", "scene clear éloïse poison", "scene clear gobelin"],
    parameters=[
        argument(N_("NAME"), options.WHO, NamesBefore(_CLEARABLE)),
        argument(N_("CONDITION"), N_("Conditions, poison or disease."), _CLEARABLE, name="conditions"),
    ],
    writes=True,
    uses_scene=True,
)
