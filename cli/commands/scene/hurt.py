from meneuse.cli.kit import N_, Answer, Call, Command
from meneuse.cli.scene import kinds
from meneuse.cli.scene.files import Changed, change
from meneuse.cli.scene.views import WORDS, standing_text
from meneuse.rules import scene as scenes
from meneuse.rules.dice import Dice
from meneuse.rules.scene import Scene


@Command(
    summary=N_("Deal damage."),
    details=[N_("No armour is taken off. Damage to a location comes off the total too.")],
    value=N_("the names of those concerned."),
    examples=["scene hurt troll 7", "scene hurt gobelin-1,gobelin-3 2d6", "scene hurt troll 3 --nonlethal"],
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
        return scenes.hurt(scene, name, kinds.rolled(dice, amount, "damage", 0), location=location, nonlethal=nonlethal)

    return change(call, name, make, lambda page, result: page.verdict(standing_text(result.cast, call.tables), "bad"))
