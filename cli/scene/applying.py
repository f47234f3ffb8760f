"""`--apply`: record a rule's result in the scene."""

from collections.abc import Mapping
from typing import Any

from meneuse.cli.language import _
from meneuse.cli.output.page import Page
from meneuse.cli.request import Request
from meneuse.cli.scene.faults import worded
from meneuse.cli.scene.files import act_of, changed, scene_file
from meneuse.cli.scene.views import show_saved, standing_text
from meneuse.cli.settle import Applied, Settled
from meneuse.rules import scene as scenes
from meneuse.rules.duration import Duration
from meneuse.rules.runequest.disease import Disease
from meneuse.rules.runequest.location import Location
from meneuse.rules.runequest.poison import Poisoning
from meneuse.rules.scene import Scene
from meneuse.rules.scene.health import recover
from meneuse.rules.scene.history import Act
from meneuse.rules.scene.state import Recovery


class Stage:
    """What a command's `record` works on. The `subject` is the target if there is one, and else the `actor`."""

    def __init__(self, scene: Scene, request: Request) -> None:
        arguments: Mapping[str, Any] = request.arguments
        self.scene, self.arguments, self.filled, self.tables = scene, arguments, request.filled, request.tables
        self.actor = Player(self, arguments.get("who"))
        self.subject: Player = Player(self, arguments["on"]) if "on" in arguments else self.actor


class Player:
    """Nothing happens to an actor whom the line did not name."""

    def __init__(self, stage: Stage, name: str | None) -> None:
        self._stage, self._name = stage, name

    def hurt(self, damage: int | None, location: Location | None = None, *, nonlethal: bool = False) -> None:
        """A scene of another game than the rule's takes what it has a place for."""
        stage, located = self._stage, self._stage.scene.game == "runequest"
        if self._name and damage:
            place = location if located else None
            stage.scene = scenes.hurt(
                stage.scene, self._name, damage, location=place, nonlethal=nonlethal and not located
            )

    def sink_to(self, hp: int, recovery: Recovery | None) -> None:
        """From the scene's own hit points, it sinks by as much as the rule took: damage dealt meanwhile counts too."""
        stage = self._stage
        if self._name is None:
            return
        if "hp" in stage.filled:
            self.hurt(stage.arguments["hp"] - hp)
        else:
            stage.scene = scenes.update(stage.scene, self._name, hp=hp, tables=stage.tables)
        stage.scene = recover(stage.scene, self._name, recovery)

    def become(self, *conditions: str, when: object = True) -> None:
        """Unless it already is."""
        if self._name and when:
            held = {one.condition for one in scenes.find(self._stage.scene, self._name)[0].conditions if not one.ends}
            self.afflict(*(condition for condition in conditions if condition not in held))

    def afflict(self, *conditions: str) -> None:
        if self._name:
            self._stage.scene = scenes.afflict(self._stage.scene, self._name, conditions, tables=self._stage.tables)

    def end_in(self, condition: str, rounds: int) -> None:
        """If it has that condition."""
        stage = self._stage
        if self._name and any(one.condition == condition for one in scenes.find(stage.scene, self._name)[0].conditions):
            self.clear(condition)
            stage.scene = scenes.afflict(
                stage.scene, self._name, [condition], lasts=Duration(rounds), tables=stage.tables
            )

    def clear(self, *conditions: str, when: object = True) -> None:
        if self._name and when:
            self._stage.scene = scenes.clear(self._stage.scene, self._name, conditions, tables=self._stage.tables)

    def poison(self, poisoning: Poisoning) -> None:
        if self._name:
            self._stage.scene = scenes.poison(self._stage.scene, self._name, poisoning, tables=self._stage.tables)

    def infect(self, disease: Disease) -> None:
        if self._name:
            self._stage.scene = scenes.infect(
                self._stage.scene,
                self._name,
                disease,
                after=self._stage.arguments.get("after"),
                tables=self._stage.tables,
            )


def apply(request: Request, settled: Settled) -> Applied:
    record, tables = request.node.command.roles.record, request.tables
    assert record

    def made(scene: Scene) -> tuple[Scene, Act]:
        stage = Stage(scene, request)
        record(stage, settled.result)
        return stage.scene, act_of(request.node.name, request.words, settled)

    with worded():
        saved = scene_file(request.shared, tables).change(made)

    result = changed(saved, tables)

    def show(page: Page) -> None:
        page.heading(_("In the scene"))
        show_saved(page, saved, tables)
        afflicted = {change.name for change in result.changes if change.field == "conditions"}
        page.say(*(standing_text([one], tables) + "." for one in result.cast if one.name in afflicted))

    return Applied(result, show)
