from meneuse.cli.kit import N_, Answer, Call, Command, Page, _
from meneuse.cli.scene import kinds
from meneuse.cli.scene.files import Changed, change
from meneuse.cli.scene.views import WORDS, standing_text
from meneuse.rules import scene as scenes
from meneuse.rules.dice import Dice
from meneuse.rules.scene import Scene


@Command(
    summary=N_("Heal, up to the maximum."),
    details=[
        N_(
            "It mends as much nonlethal damage, and with no location, the worst wounds first. In the d20 "
            "games it makes the dying stable, and does nothing for the dead."
        )
    ],
    value=N_("the names of those concerned."),
    examples=["scene heal éloïse 5", "scene heal éloïse 1d8+3"],
    words=WORDS,
    writes=True,
    own_dice=True,
    uses_scene=True,
)
def run(
    call: Call,
    name: kinds.FirstNames,
    amount: kinds.Amount,
    location: kinds.Where = None,
    nonlethal: kinds.Nonlethal = False,
) -> Answer[Changed]:
    def make(scene: Scene, dice: Dice) -> Scene:
        points = kinds.rolled(dice, amount, "healing", 0)
        return scenes.heal(scene, name, points, location=location, nonlethal=nonlethal, tables=call.tables)

    def verdict(page: Page, result: Changed) -> None:
        page.verdict(standing_text(result.cast, call.tables), "good")
        if any(one.status == "dead" for one in result.cast):
            page.say(
                _(
                    "To bring the dead back, give hit points with mj scene set, and clear the condition dead if it "
                    "was put on."
                )
            )
        if any("bleed" in one.conditions for one in result.cast):
            page.say(_("If this was magic, it stops the bleeding too: mj scene clear NAME bleed."))

    return change(call, name, make, verdict)
