from collections.abc import Mapping

from msgspec.structs import replace

from meneuse.cli.declare import N_, Answer, Call, Command, Text, Whole, _, argument, option
from meneuse.cli.output import Page, listed, typed
from meneuse.cli.scene import options
from meneuse.cli.scene.files import Changed, Source, change
from meneuse.cli.scene.sheets import rolled_sheet, with_attack
from meneuse.cli.scene.skills import as_stored
from meneuse.cli.scene.views import WORDS, names_text, show_change
from meneuse.cli.sheets.folder import chosen, no_sheet_text, read_sheet, shelf
from meneuse.rules import scene as scenes
from meneuse.rules.fight.sheet import Sheet
from meneuse.rules.names import fold
from meneuse.rules.scene import Combatant, Scene
from meneuse.rules.scene.cast import MAX_CAST
from meneuse.rules.scene.naming import band_name, numbered, split_names
from meneuse.rules.scene.store.file import Saved
from meneuse.rules.shelf import Filed, Shelf


def _add(
    dice: Source,
    call: Call,
    name: str,
    count: int | None = None,
    sheet: str | None = None,
    side: str | None = None,
    attack: str | None = None,
    numbers: options.Numbers | None = None,
    skills: Mapping[str, int] | None = None,
    notes: str | None = None,
) -> Answer[Changed]:
    def newcomer(own: str, taken: Sheet | None) -> Combatant:
        rolled = rolled_sheet(dice, taken, own, numbers or ()) if taken else None
        stats = options.rolled_numbers(dice, numbers, own)
        one = scenes.enlisted(own, rolled, tables=call.tables, **stats) if rolled else Combatant(own, **stats)
        extra = {"notes": notes} if notes else one.extra
        known = one.named_skills() if skills else one.skills
        return replace(one, side=side, skills=known | as_stored(skills or {}, known), extra=extra)

    def make(scene: Scene) -> Scene:
        sheets, files = shelf(call), list[str]()
        for kind in split_names(name):
            taken = None
            if filed := _sheet_for(call, sheets, scene.game, kind, sheet):
                taken = read_sheet(filed, call)
                files.append(filed.file)
            if attack is not None:
                taken = with_attack(call, scene.game, taken, attack)
            names = numbered(scene, kind, count) if count and kind else [kind]
            scene = scenes.add(scene, *(newcomer(own, taken) for own in names))
        if files:
            call.notes.append(_("From {files}.", files=listed(list(dict.fromkeys(files)))))
        return scene

    return change(call, None, make, dice)


def _sheet_for(call: Call, sheets: Shelf, game: str, name: str, asked: str | None) -> Filed | None:
    if asked is not None:
        taken = chosen(sheets, asked, game)
        if fold(taken.name) != fold(asked):
            call.notes.append(_("The sheet is {name}.", name=taken.name))
        return taken
    filed = sheets.named(name, game) or sheets.named(band_name(name), game)
    if not filed and sheets.folders and call.given.keys() <= {"name", "count", "side", "init"}:
        (call.warnings if sheets.begun(name, game) else call.notes).append(no_sheet_text(sheets, name, game))
        call.notes.append(_("To give it one: {line}", line=f"mj scene set {typed(name)} --sheet …"))
    return filed


def show(page: Page, result: Changed, saved: Saved) -> None:
    show_change(page, saved, _("Added: {names}", names=names_text(result.value)))


COMMAND = Command(
    _add,
    show,
    summary=N_("Add someone to the scene."),
    details=[
        N_(
            "It takes the sheet of that name, if the scene's game has one, and keeps its own copy. Options win over it."
        ),
        N_(
            "Give only what you want remembered. --count 3 makes gobelin-1 to gobelin-3, and gobelin then "
            "means all of them. Hit points and initiative may be dice, rolled in that order for each."
        ),
    ],
    value=N_("the names of those concerned."),
    examples=[
        "scene add Orc --count 2 --side foes --sheet ogre",
        "scene add Vasana --hp 14 --con 14 --skill jump=50",
        "scene add rat --count 3 --hp 1d8+2 --init 1d20+6",
    ],
    parameters=[
        argument(N_("NAME"), N_("A name, or several with commas."), Text(several=True, live="sheets")),
        option("--count --nombre", N_("So many of them, numbered."), Whole(1, MAX_CAST)),
        *options.STATS,
    ],
    words=WORDS,
    writes=True,
    uses_scene=True,
)
