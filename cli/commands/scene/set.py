from meneuse.cli.kit import N_, Answer, Call, Command, Refusal, _
from meneuse.cli.scene import kinds
from meneuse.cli.scene.files import Changed, change
from meneuse.cli.scene.views import WORDS, standing_text
from meneuse.rules import scene as scenes
from meneuse.rules.dice import Dice
from meneuse.rules.scene import Scene
from meneuse.rules.scene.cast import updated


@Command(
    summary=N_("Change what the scene knows of someone."),
    details=[N_("Hit points above the maximum raise it. Dice are rolled for each.")],
    value=N_("the names of those concerned."),
    examples=["scene set troll --hp 25 --skill fortitude=11", "scene set gobelin --init 1d20+6"],
    words=WORDS,
    writes=True,
    own_dice=True,
    uses_scene=True,
)
def run(
    call: Call,
    name: kinds.AllNames,
    hp: kinds.HitPoints = None,
    max_hp: kinds.Maximum = None,
    init: kinds.Initiative = None,
    strength: kinds.Strength = None,
    con: kinds.Constitution = None,
    siz: kinds.Size = None,
    dex: kinds.Dexterity = None,
    pow: kinds.Power = None,
    ac: kinds.ArmorClass = None,
    armor: kinds.Armor = None,
    hd: kinds.HitDice = None,
    skills: kinds.Skills = None,
    notes: kinds.Notes = None,
) -> Answer[Changed]:
    if len(call.given) == 1:
        raise Refusal("usage", _("Give something to change, like --hp 12."))

    def make(scene: Scene, dice: Dice) -> Scene:
        named = scenes.find(scene, name)
        return scene.with_changed(
            *(updated(one, kinds.given_numbers(dice, call), skills, notes, call.tables) for one in named)
        )

    return change(call, name, make, lambda page, result: page.verdict(standing_text(result.cast, call.tables)))
