from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from meneuse.cli.declare import N_, Answer, Call, Command, _, at_most_one, option
from meneuse.cli.games.scene_damage import DAMAGE_TYPES, DEFENCES, wound_texts
from meneuse.cli.output import Page, sum_text
from meneuse.cli.scene import points
from meneuse.cli.scene.options import rolled
from meneuse.cli.scene.saving import Changed, Source, change, check_immunities, unknown_scores
from meneuse.cli.scene.views import WORDS, show_saved, standing_text
from meneuse.rules import games
from meneuse.rules import scene as scenes
from meneuse.rules.dice import Expression
from meneuse.rules.facts import Added
from meneuse.rules.fight.boosts import worn
from meneuse.rules.fight.effects import Effects, Hurt, Weaken
from meneuse.rules.fight.game import Contender
from meneuse.rules.scene import Scene
from meneuse.rules.scene.applying import apply_each
from meneuse.rules.scene.history import Saved


def _hurt(
    dice: Source,
    call: Call,
    name: str,
    amount: int | Expression,
    location: str | None = None,
    nonlethal: bool = False,
    type: Sequence[str] | None = None,
    ability: str | None = None,
    drain: bool = False,
) -> Answer[Changed]:
    sums: dict[str, Added] = {}
    remarks: list[str] = []

    def weaken(scene: Scene) -> Scene:
        assert ability
        check_immunities(call, scene, name, [Weaken(ability, 0, drain).kind])
        scene = scenes.apply(scene, name, Weaken(ability, rolled(dice, amount, "damage", 0), drain), tables=call.tables)
        call.notes += unknown_scores(scene, scenes.find(scene, name), ability, call.tables)
        return scene

    def make(scene: Scene) -> Scene:
        game, hurt = games.game(scene.game, call.tables), Hurt(rolled(dice, amount, "damage", 0), location, nonlethal)
        game.check(hurt)
        check_immunities(call, scene, name, ["nonlethal"] * nonlethal)
        named = scenes.find(scene, name)
        if type:
            sums.update({one.name: game.through(dice, *one.read_by(game), hurt, type) for one in named})
        felt = {one.name: max(0, sums[one.name].total) if type else hurt.damage for one in named}
        effects: dict[str, Effects] = {own: (replace(hurt, damage=felt[own], types=tuple(type or ())),) for own in felt}
        for one in named if type else ():
            effects[one.name] += worn(game.health(one).boosts, sums[one.name].terms)
        scene = apply_each(scene, effects, tables=call.tables)
        for one in (one for one in named if one.sheet.keys() & {"traits", "actions"}):
            remarks.extend(wound_texts(Contender.of(game, one), effects[one.name], call))
        for one in (one for one in scene.cast if one.name in felt and not nonlethal):
            if dc := game.save_owed(*one.read_by(game), felt[one.name], type or ()):
                call.warnings.append(
                    _("Massive damage: {name} owes a Fortitude save, DC {dc}, or dies.", name=one.name, dc=dc)
                )
        return scene

    return change(call, name, weaken if ability else make, dice).telling(sums=sums, remarks=remarks)


def show(
    page: Page, result: Changed, saved: Saved, nonlethal: bool, sums: Mapping[str, Added], remarks: Sequence[str]
) -> None:
    page.verdict(standing_text(result.cast, page.tables), "bad")
    page.steps()
    for name, added in sums.items():
        if len(added.terms) > 1:
            page.row(_("damage") if len(sums) == 1 else name, sum_text(page, added.terms))
    show_saved(page, saved)
    page.say(*remarks)
    if nonlethal and any(change.field == "hp" for change in result.changes):
        page.say(_("Nonlethal damage past the maximum hit points is lethal."))


COMMAND = Command(
    _hurt,
    show,
    summary=N_("Deal damage."),
    details=[
        N_("Without --type it is taken as typed, past any armour. Damage to a location comes off the total too."),
        N_(
            "In Pathfinder, ability damage is −1 for each full 2 points, and drain lowers the score. In 3.5 both "
            "lower it. Each point of Constitution modifier lost takes a hit point for each hit die."
        ),
    ],
    value=N_("the names of those concerned."),
    examples=[
        "scene hurt troll 7",
        "scene hurt gobelin-1,gobelin-3 2d6",
        "scene hurt troll 3 --nonlethal",
        "scene hurt troll 9 --type fire",
        "scene hurt troll 1d4 --ability str",
    ],
    parameters=[
        *points.POINTS,
        option(
            "--type",
            N_("Its type, like fire or slashing,silver: it then meets the fighter's defences."),
            DAMAGE_TYPES,
            N_("TYPE"),
        ),
        *points.ABILITY,
    ],
    checks=[*points.ABILITY_CHECKS, at_most_one("ability", "type")],
    words={**WORDS, **DEFENCES},
    writes=True,
    uses_scene=True,
)
