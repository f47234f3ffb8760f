"""`--apply`: apply the effects of a rule's result in the scene."""

from functools import partial
from typing import Any

from meneuse.cli.declare.call import Answer, Applied, Call
from meneuse.cli.language import _
from meneuse.cli.output.page import Page
from meneuse.cli.scene.saving import Changed, act_of, changed, if_unmoved, unknown_scores, write
from meneuse.cli.scene.views import show_backup, show_saved, standing_text
from meneuse.rules import scene as scenes
from meneuse.rules.fight.effects import Weaken
from meneuse.rules.scene.applying import apply_each
from meneuse.rules.scene.history import Act, Saved
from meneuse.rules.scene.state import Scene


def apply(call: Call, answer: Answer[Any]) -> Applied:
    """Nothing happens to an actor whom the line did not name."""
    assert call.node.command.aftermath
    aftermath = call.bind(call.node.command.aftermath, 1)(answer.result)

    def made(scene: Scene) -> tuple[Scene, Act]:
        for role, effects in (("on", aftermath.target), ("who", aftermath.actor)):
            if effects and role in call.names:
                scene = scenes.apply(scene, call.names[role], *effects, tables=call.tables)
            for ability in {effect.ability for effect in effects if isinstance(effect, Weaken) and role in call.names}:
                call.notes += unknown_scores(scene, scenes.find(scene, call.names[role]), ability, call.tables)
        return apply_each(scene, dict(aftermath.others), tables=call.tables), act_of(call, answer)

    saved = write(call, lambda file: file.change(if_unmoved(call, made)))
    result = changed(saved, call.tables)
    return Applied(result, partial(_show, result=result, saved=saved, told=call.node.command.tells_changes))


def _show(page: Page, result: Changed, saved: Saved, told: bool) -> None:
    if told:
        show_backup(page, saved)
        page.note(_("Recorded.") if saved.written else _("Nothing has changed."))
        return
    page.heading(_("In the scene"))
    show_saved(page, saved)
    afflicted = {change.name for change in result.changes if change.field == "conditions"}
    page.say(*(standing_text([one], page.tables) + "." for one in result.cast if one.name in afflicted))
