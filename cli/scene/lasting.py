"""What `scene condition` and `scene effect` share: something put on, perhaps for a time."""

from collections.abc import Callable
from typing import Literal

from meneuse.cli.declare import Answer, Call, Refusal, _
from meneuse.cli.output import Page, duration
from meneuse.cli.scene.files import Changed, Source, change
from meneuse.cli.scene.immunities import check_immunities
from meneuse.cli.scene.kinds import Lasts, rolled_end
from meneuse.cli.scene.views import show_change, standing_text
from meneuse.rules.duration import Duration
from meneuse.rules.fight.effects import Afflict, Effect
from meneuse.rules.scene import Scene, apply
from meneuse.rules.scene.store.file import Saved

Lasted = Duration | Literal["end"] | None


def put_on(
    dice: Source, call: Call, name: str, lasts: Lasts | None, effect: Callable[[Lasted], Effect]
) -> Answer[Changed]:
    lasted: Lasted = None

    def make(scene: Scene) -> Scene:
        nonlocal lasted
        lasted = rolled_end(dice, lasts)
        if isinstance(put := effect(lasted), Afflict):
            if lasted and "dead" in put.conditions:
                raise Refusal("usage", _("Death does not end: leave --lasts out."))
            check_immunities(call, scene, name, put.conditions)
        return apply(scene, name, put, tables=call.tables)

    answer = change(call, name, make, dice)
    return answer.telling(lasted=lasted)


def show_put_on(page: Page, result: Changed, saved: Saved, lasted: Lasted) -> None:
    show_change(page, saved, standing_text(result.cast, page.tables))
    if lasted:
        page.row(_("lasts"), duration(lasted) if isinstance(lasted, Duration) else _("to the end of its next turn"))
