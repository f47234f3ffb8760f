"""`scene owed`: the rolls that the scene is waiting for."""

from msgspec import Struct

from meneuse.cli.declare import N_, Answer, Call, Command, Refusal, Text, _, argument, flag, needs
from meneuse.cli.declare.fighters import TOTALS_HINT
from meneuse.cli.games.owed import NUMBERS, owed_action, owed_text
from meneuse.cli.games.owed_view import WORDS, Made, rolls_made, show_made
from meneuse.cli.output import Page, _n, typed
from meneuse.cli.scene.announcing import named_with_totals
from meneuse.cli.scene.files import read
from meneuse.cli.scene.saving import Source, any_dice, save
from meneuse.cli.scene.views import names_text, show_backup
from meneuse.rules.fight.effects import OwedRoll
from meneuse.rules.fight.game import Owed
from meneuse.rules.scene import Scene
from meneuse.rules.scene.history import Change, Saved
from meneuse.rules.scene.ledger import paid
from meneuse.rules.scene.owed import owed_of, owed_rolls, roll_all, roll_one


class Awaited(Struct, frozen=True):
    """Its first roll is a `test` on a `die`, against a `dc` or a `chance`. A save is `against` something.

    It `lacks` a number that the program would need to roll it, which may be `lacked_by` another. Some `action` may
    have called for it.
    """

    name: str
    roll: OwedRoll
    against: str | None
    times: int
    test: str | None
    die: str | None
    dc: int | None
    chance: int | None
    lacks: str | None
    lacked_by: str | None
    action: str | None


class Reckoning(Struct, frozen=True):
    """What the line has `rolled`, and what is still `owed`."""

    owed: list[Awaited]
    rolled: list[Made]
    changes: list[Change]

    @property
    def value(self) -> list[str]:
        return [one.name for one in self.owed]


def _owed(
    dice: Source, call: Call, names: str | None = None, oldest: bool = False, drop: bool = False
) -> Answer[Reckoning]:
    dice, tables = any_dice(dice), call.tables

    def make(scene: Scene) -> Scene:
        named = named_with_totals(scene, names or "")
        if not (owing := {one.name for one, _total in named if owed_of(scene, one, tables)}):
            whom = names_text(list({one.name: None for one, _total in named}))
            raise Refusal("nothing-owed", _("No roll is owed by “{name}”.", name=whom))
        for one, total in ((one, total) for one, total in named if total or one.name in owing):
            now = next(own for own in scene.cast if own.name == one.name)
            owed = owed_of(scene, now, tables)
            if total and (drop or not owed):
                message = _("--drop takes no total.") if drop else _("No roll is owed by “{name}”.", name=one.name)
                raise Refusal("usage" if drop else "nothing-owed", message)
            if drop:
                scene = _dropped(scene, owed[:1] if oldest else owed)
            elif owed and (total or oldest):
                scene = roll_one(dice, scene, owed[0], total, tables=tables)
            else:
                scene = roll_all(dice, scene, [one.name], lambda _owed, _one: True, tables)
        return scene

    saving = None if names is None else save(call, make, dice)
    saved = saving.result if saving else None
    left = owed_rolls(saved.scene if saved else read(call), tables=tables)
    record = saving.record if saving else []
    result = Reckoning(list(map(_awaited, left)), rolls_made(record), saved.act.changes if saved else [])
    return Answer(result, record, saving.seed if saving else None).telling(saved=saved, left=left)


def _dropped(scene: Scene, rolls: list[Owed]) -> Scene:
    for owed in rolls:
        if not (owed.each or owed.waits):
            message = _(
                "{name} owes {roll} for as long as its cause lasts: end that with mj scene clear, or give a total.",
                name=owed.name,
                roll=owed_text(owed),
            )
            raise Refusal("usage", message)
        one = next(one for one in scene.cast if one.name == owed.name)
        scene = scene.with_changed(paid(one, owed.roll, owed.times, like=owed))
    return scene


def _awaited(owed: Owed) -> Awaited:
    against = owed.about if owed.roll == "save" else None
    first = owed.test, owed.die, owed.dc, owed.chance
    return Awaited(owed.name, owed.roll, against, owed.times, *first, owed.lacks, owed.lacked_by, owed_action(owed))


def _show(page: Page, result: Reckoning, call: Call, saved: Saved | None, left: list[Owed]) -> None:
    count = sum(owed.times for owed in left)
    if result.rolled:
        page.verdict(_n("{n} roll made", "{n} rolls made", len(result.rolled)))
        show_made(page, page.record, call)
    elif saved:
        page.verdict(_("Dropped, with nothing rolled"))
    else:
        page.verdict(_n("{n} roll owed", "{n} rolls owed", count) if left else _("No roll is owed"))
    # A prompt has them all in view.
    if not (saved and call.may.ask):
        if saved and left:
            page.heading(_("Still owed"))
        for owed in left:
            page.row(owed.name, owed_text(owed) + f" ×{owed.times}" * (owed.times > 1))
            if owed.lacks and owed.lacked_by:
                number = _(NUMBERS.get(owed.lacks, owed.lacks))
                page.extend(_("{name} lacks a number: {number}", name=owed.lacked_by, number=number), _("; "))
    if saved:
        show_backup(page, saved)
    elif left:
        name = typed(left[0].name)
        page.note(_("Give a total with mj owed {name}=N, or have it rolled with mj owed {name}.", name=name))


COMMAND = Command(
    _owed,
    _show,
    summary=N_("List the rolls that are owed, or make them."),
    details=[
        N_(
            "A player owes the saves that a blow or an area calls for, and anyone may owe a roll for dying, a poison, "
            "a fire or a fumble. NAME=17 settles that one's oldest with that total, which holds all its bonuses, or "
            "with the face of a d100. NAME alone rolls all that it owes. What waited on a roll then happens."
        ),
        N_("Dice: those of each roll in turn, less the one whose total is given."),
    ],
    value=N_("the name of whoever owes each roll that is left."),
    examples=["scene owed"],
    parameters=[
        argument(
            N_("NAME[=TOTAL]"),
            N_("Names with commas, each with any total: ana=17,bo=nat1,gob."),
            Text(several=True, live="cast"),
            name="names",
        ),
        flag("--oldest --premier", N_("Only the oldest roll of each.")),
        flag("--drop --oublier", N_("Forget those rolls, and what waited on them.")),
    ],
    checks=[needs("names", "oldest", "drop")],
    words=WORDS,
    errors=TOTALS_HINT,
    writes=True,
    uses_scene=True,
)
