from typing import Annotated, Any

from meneuse.cli.kit import N_, Answer, Call, Command, Text, Whole, _, argument, option
from meneuse.cli.scene import kinds
from meneuse.cli.scene.files import Changed, change
from meneuse.cli.scene.views import WORDS, names_text
from meneuse.rules import scene as scenes
from meneuse.rules.dice import Dice
from meneuse.rules.scene import Scene
from meneuse.rules.scene.cast import MAX_CAST, numbered, split_names


@Command(
    summary=N_("Add someone to the scene."),
    details=[
        N_(
            "Give only what you want remembered. --count 3 makes gobelin-1 to gobelin-3, and gobelin then "
            "means all of them. Hit points and initiative may be dice, rolled in that order for each."
        )
    ],
    value=N_("the names of those concerned."),
    examples=["scene add Vasana --hp 14 --con 14 --skill jump=50", "scene add rat --count 3 --hp 1d8+2 --init 1d20+6"],
    words=WORDS,
    writes=True,
    own_dice=True,
    uses_scene=True,
)
def run(
    call: Call,
    name: Annotated[str, argument(N_("NAME"), Text(several=True), N_("A name, or several with commas."))],
    count: Annotated[
        int | None, option("--count --nombre", Whole(1, MAX_CAST), N_("So many of them, numbered."))
    ] = None,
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
    def make(scene: Scene, dice: Dice) -> Scene:
        for kind in split_names(name):
            newcomers = []
            for one in numbered(scene, kind, count) if count and kind else [kind]:
                numbers: dict[str, Any] = kinds.given_numbers(dice, call)
                extra = {"notes": notes} if notes else {}
                newcomers.append(scenes.Combatant(one, skills=dict(skills or {}), extra=extra, **numbers))
            scene = scenes.add(scene, *newcomers)
        return scene

    return change(
        call, None, make, lambda page, result: page.verdict(_("Added: {names}", names=names_text(result.value)))
    )
