from meneuse.cli.declare import N_, Answer, Call, Command, _, at_most_one, flag
from meneuse.cli.output import Page
from meneuse.cli.scene import options
from meneuse.cli.scene.files import Changed, Source, change
from meneuse.cli.scene.kinds import rolled
from meneuse.cli.scene.views import WORDS, show_change, standing_text
from meneuse.rules import scene as scenes
from meneuse.rules.dice import Expression
from meneuse.rules.fight.effects import GainTemporary, Restore
from meneuse.rules.scene import Scene
from meneuse.rules.scene.store.file import Saved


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
        points = rolled(dice, amount, "healing", 0)
        if ability:
            return scenes.apply(scene, name, Restore(ability, points, drain), tables=call.tables)
        if temp:
            return scenes.apply(scene, name, GainTemporary(points), tables=call.tables)
        return scenes.heal(scene, name, points, location=location, nonlethal=nonlethal, tables=call.tables)

    return change(call, name, make, dice)


def show(page: Page, result: Changed, saved: Saved) -> None:
    show_change(page, saved, standing_text(result.cast, page.tables), "good")
    if any(one.status == "dead" for one in result.cast):
        page.say(_("To bring the dead back, give hit points with mj scene set."))
    if any(one.poison_damage for one in result.cast):
        page.say(_("Healing leaves a poison's damage, which only rest or a timely antidote mends."))
    if any("bleed" in one.conditions for one in result.cast):
        page.say(_("If this was magic, it stops the bleeding too: mj scene clear NAME bleed."))


COMMAND = Command(
    _heal,
    show,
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
        *options.POINTS,
        flag(
            "--temp --temporaires", N_("Temporary hit points: spent first, never healed back; the higher amount stays.")
        ),
        *options.ABILITY,
    ],
    checks=[at_most_one("temp", "location", "ability"), at_most_one("temp", "nonlethal"), *options.ABILITY_CHECKS],
    words=WORDS,
    writes=True,
    uses_scene=True,
)
