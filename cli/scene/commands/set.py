import re
from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from meneuse.cli.declare import N_, Answer, Call, Command, Refusal, _
from meneuse.cli.output import Page
from meneuse.cli.scene import options
from meneuse.cli.scene.files import Changed, Source, change
from meneuse.cli.scene.sheets import rolled_sheet, with_attack
from meneuse.cli.scene.skills import as_stored
from meneuse.cli.scene.views import WORDS, show_change, standing_text
from meneuse.cli.sheets.folder import chosen, read_sheet, shelf
from meneuse.rules import games
from meneuse.rules import scene as scenes
from meneuse.rules.fight.game import sheet_of
from meneuse.rules.scene import Scene
from meneuse.rules.scene.cast import refitted, updated
from meneuse.rules.scene.store.file import Saved
from meneuse.rules.scene.turns import settled


def _set(
    dice: Source,
    call: Call,
    name: str,
    sheet: str | None = None,
    side: str | None = None,
    attack: str | None = None,
    numbers: options.Numbers | None = None,
    skills: Mapping[str, int] | None = None,
    notes: str | None = None,
) -> Answer[Changed]:
    if len(call.given) == 1:
        raise Refusal("usage", _("Give something to change, like --hp 12."))

    def make(scene: Scene) -> Scene:
        game, tables = games.game(scene.game, call.tables), call.tables
        taken = None if sheet is None else read_sheet(chosen(shelf(call), sheet, scene.game), call)
        scene = settled(scene, game) if taken or call.has("init") else scene
        changed = []
        for one in scenes.find(scene, name):
            if taken:
                one = refitted(game, one, rolled_sheet(dice, taken, one.name, numbers or ()), tables=tables)
            if attack is not None:
                one = replace(one, sheet=with_attack(call, scene.game, sheet_of(one, game.sheet_type), attack).data())
            one = one if side is None else replace(one, side=side or None)
            stats = options.rolled_numbers(dice, numbers, one.name)
            changed.append(updated(game, one, stats, as_stored(skills or {}, one.named_skills()), notes))
        return scene.with_changed(*changed)

    call.notes += _signed_notes(call)
    return change(call, name, make, dice)


def _signed_notes(call: Call) -> Iterator[str]:
    """`--hp +8` looks like a gain."""
    for own in call.node.command.parameters:
        if (
            own.to == "numbers"
            and own.name != "init"
            and re.search(rf"(?:{'|'.join(own.flags)})[= ] *\+", " ".join(call.words))
        ):
            advice = " " + _("To add hit points, use mj scene heal.") if own.name == "hp" else ""
            yield _("{option} sets the number, and adds nothing to the old one.", option=own.label) + advice


def show(page: Page, result: Changed, saved: Saved) -> None:
    show_change(page, saved, standing_text(result.cast, page.tables))


COMMAND = Command(
    _set,
    show,
    summary=N_("Change what the scene knows of someone."),
    details=[
        N_("Hit points above the maximum raise it. Dice are rolled for each."),
        N_("--sheet takes a sheet again, and keeps the wounds. A change of initiative gives nobody a second turn."),
    ],
    value=N_("the names of those concerned."),
    examples=["scene set troll --hp 25 --skill fortitude=11", "scene set gobelin --init 1d20+6"],
    parameters=[options.ALL_NAMES, *options.STATS],
    words=WORDS,
    writes=True,
    uses_scene=True,
)
