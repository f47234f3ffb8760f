"""What `scene next` and `scene wait` tell: what ended, what fell due, and which rolls are owed."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import Literal

from msgspec import Struct

from meneuse.cli.kit import N_, Answer, Call, Page, _, _n, number
from meneuse.cli.scene.files import save
from meneuse.cli.scene.views import condition_text, show_backup, standing_text, status_text, typed
from meneuse.rules.dice import Dice
from meneuse.rules.limits import MAX_ROUNDS
from meneuse.rules.scene import Combatant, Report, Scene, Sheet, sheet
from meneuse.rules.scene.changes import Change
from meneuse.rules.scene.clock import Due, Ended, Owed
from meneuse.rules.scene.sheets import bleeds
from meneuse.tables import Tables

_ROLLS = {
    "dying": N_("dying"),
    "stable": N_("stable"),
    "bleed": N_("bleeding"),
    "confusion": N_("confusion"),
}


class OwedRoll(Struct, frozen=True):
    """`line` makes the roll, or all of them where its command can repeat."""

    name: str
    roll: Literal["bleed", "dying", "stable", "confusion"]
    times: int
    line: str


class Passed(Struct, frozen=True):
    """`turn` is None before the first one, or if that combatant has left."""

    turn: str | None
    round: int
    seconds: int
    ended: tuple[Ended, ...]
    due: tuple[Due, ...]
    owed: list[OwedRoll]
    changes: list[Change]
    backup: str | None

    @property
    def value(self) -> str | None:
        return self.turn


def pass_time(
    call: Call, make: Callable[[Scene, Dice], tuple[Scene, Report]], verdict: Callable[[Passed], str]
) -> Answer[Passed]:
    reports = []

    def made(scene: Scene, dice: Dice) -> Scene:
        scene, report = make(scene, dice)
        reports.append(report)
        return scene

    saved, settled = save(call, made)
    scene, (report,), tables = saved.scene, reports, call.tables
    cast = {one.name: one for one in scene.cast}
    owed = [OwedRoll(one.name, one.roll, one.times, _line(one, cast[one.name], call)) for one in report.owed]
    turn = scene.turn.name if scene.turn else None
    passed = Passed(
        turn, scene.round, scene.now.seconds, report.ended, report.due, owed, saved.act.changes, saved.backup
    )

    def show(page: Page, result: Passed) -> None:
        page.verdict(verdict(result))
        page.steps()
        if scene.turn:
            page.row(_("to act"), standing_text([sheet(scene, scene.turn, tables=tables)], tables))
        concerned = {one.name for one in result.ended} | {one.name for one in result.due}
        sheets = {one.name: sheet(scene, one, tables=tables) for one in scene.cast if one.name in concerned}
        _show_events(page, result, sheets, tables)
        _show_owed(page, result.owed)
        show_backup(page, saved)

    return Answer(passed, show, settled.record, settled.seed)


def _line(owed: Owed, combatant: Combatant, call: Call) -> str:
    """What the scene does not know is left in capitals, to fill in."""
    words = ["mj", "pf", owed.roll, *([f"--who={owed.name}"] if owed.name[0] == "-" else ["--who", owed.name])]
    if owed.roll in ("dying", "stable"):
        words += ["--rounds" if owed.roll == "dying" else "--hours", str(min(owed.times, MAX_ROUNDS))]
        words += ["--con", "N"] if combatant.con is None else []
    if owed.roll == "bleed" and not bleeds(combatant, call.tables):
        words.insert(3, _("DICE"))
    words += ["--scene", call.shared.scene] if call.shared.scene else []
    return " ".join(map(typed, [*words, "--apply"]))


def _show_events(page: Page, passed: Passed, sheets: dict[str, Sheet], tables: Tables) -> None:
    for name, ended in groupby(passed.ended, lambda one: one.name):
        text = ", ".join(condition_text(one.condition, tables) for one in ended)
        if left := [condition_text(key, tables) for key in sheets[name].conditions]:
            text = _("{ended}; still in effect: {left}", ended=text, left=", ".join(left))
        page.row(_("ends"), _("{name}: {text}", name=name, text=text))
    for due in passed.due:
        victim = sheets[due.name]
        if due.cause == "poison":
            text = _n("{n} point of damage", "{n} damage", due.amount)
            text += "" if victim.hp is None else ", " + _("{points} hp", points=number(victim.hp))
            text += "" if victim.status == "ok" else ", " + status_text(victim.status, tables)
            page.row(_("poison"), _("{name}: {text}", name=due.name, text=text))
        else:
            text = _n(
                "{n} point lost, {total} in all",
                "{n} points lost, {total} in all",
                due.amount,
                total=victim.points_lost,
            )
            page.row(_("disease"), _("{name}: {text}", name=due.name, text=text))


def _show_owed(page: Page, owed: Sequence[OwedRoll]) -> None:
    for one in owed:
        times = f" ×{one.times}" if one.times > 1 and one.roll in ("bleed", "confusion") else ""
        page.row(_("roll owed"), _("{name}: {text}", name=one.name, text=_(_ROLLS[one.roll]) + times))
        page.row("", one.line)
