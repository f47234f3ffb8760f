"""`scene heal` and `scene antidote`."""

from meneuse.cli.declare import COUNT, N_, Answer, Call, Command, _, argument, at_most_one, flag
from meneuse.cli.declare.tree import Node
from meneuse.cli.output import Page
from meneuse.cli.scene import options, points
from meneuse.cli.scene.options import rolled
from meneuse.cli.scene.saving import Changed, Source, change
from meneuse.cli.scene.views import WORDS, show_change, standing_text
from meneuse.rules import scene as scenes
from meneuse.rules.dice import Expression
from meneuse.rules.fight.effects import GainTemporary, Restore
from meneuse.rules.scene import Scene
from meneuse.rules.scene.history import Saved


def _heal(
    dice: Source,
    call: Call,
    name: str,
    amount: int | Expression,
    location: str | None = None,
    nonlethal: bool = False,
    temp: bool = False,
    ability: str | None = None,
    drain: bool = False,
) -> Answer[Changed]:
    def make(scene: Scene) -> Scene:
        healed = rolled(dice, amount, "healing", 0)
        if ability:
            return scenes.apply(scene, name, Restore(ability, healed, drain), tables=call.tables)
        if temp:
            return scenes.apply(scene, name, GainTemporary(healed), tables=call.tables)
        return scenes.heal(scene, name, healed, location=location, nonlethal=nonlethal, tables=call.tables)

    return change(call, name, make, dice)


def _show_heal(page: Page, result: Changed, saved: Saved) -> None:
    show_change(page, saved, standing_text(result.cast, page.tables), "good")
    if any(one.status == "dead" for one in result.cast):
        page.say(_("To bring the dead back, give hit points with mj scene set."))
    if any(one.poison_damage for one in result.cast):
        page.say(_("Healing leaves a poison's damage, which only rest or a timely antidote mends."))
    if any("bleed" in one.conditions for one in result.cast):
        page.say(_("If this was magic, it stops the bleeding too: mj scene clear NAME bleed."))


HEAL = Command(
    _heal,
    _show_heal,
    summary=N_("Heal, up to the maximum."),
    details=[
        N_(
            "It mends as much nonlethal damage, and with no location, the worst wounds first. In the d20 "
            "games it makes the dying stable, and does nothing for the dead."
        )
    ],
    value=N_("the names of those concerned."),
    examples=[
        "scene heal éloïse 5",
        "scene heal éloïse 1d8+3",
        "scene heal éloïse 5 --temp",
        "scene heal troll 2 --ability str",
    ],
    parameters=[
        *points.POINTS,
        flag(
            "--temp --temporaires", N_("Temporary hit points: spent first, never healed back; the higher amount stays.")
        ),
        *points.ABILITY,
    ],
    checks=[at_most_one("temp", "location", "ability"), at_most_one("temp", "nonlethal"), *points.ABILITY_CHECKS],
    words=WORDS,
    writes=True,
    uses_scene=True,
)


def _antidote(call: Call, name: str, potency: int, partial: bool = False) -> Answer[Changed]:
    return change(call, name, lambda scene: scenes.antidote(scene, name, potency, partial=partial, tables=call.tables))


def _show_antidote(page: Page, result: Changed, saved: Saved) -> None:
    show_change(page, saved, standing_text(result.cast, page.tables), "good")


ANTIDOTE = Command(
    _antidote,
    _show_antidote,
    summary=N_("Give an antidote."),
    details=[N_("It takes its POT off the latest poison of the last ten minutes, whether or not that has bitten yet.")],
    value=N_("the names of those concerned."),
    examples=["scene antidote éloïse 4", "scene antidote éloïse 5 --partial"],
    parameters=[
        options.FIRST_NAMES,
        argument(N_("POT"), N_("The antidote's potency."), COUNT, name="potency"),
        flag("--partial", N_("The antidote only half works.")),
    ],
    writes=True,
    uses_scene=True,
)


def command_for(node: Node) -> Command:
    return {"heal": HEAL, "antidote": ANTIDOTE}[node.entry.name]
