from typing import Annotated, Literal

from msgspec import Struct, convert

from meneuse.cli.kit import N_, SCORE, Answer, Call, Command, Page, _, _n, option
from meneuse.cli.scene.files import scene_file
from meneuse.cli.scene.views import change_rows, typed
from meneuse.rules.scene.changes import Change
from meneuse.rules.scene.history import Act
from meneuse.tables import Tables

_KINDS = {"undo": N_("undone"), "redo": N_("redone")}


class LoggedRoll(Struct, frozen=True, rename={"purpose": "for"}):
    purpose: str
    dice: str
    faces: list[int]
    total: int


class Logged(Struct, frozen=True):
    """An undo or a redo has the `command` and `line` of the change that it is about."""

    number: int
    kind: Literal["change", "undo", "redo"]
    command: str
    line: str
    seed: int | None
    rolls: list[LoggedRoll]
    changes: list[Change]


class Log(Struct, frozen=True):
    entries: list[Logged]

    @property
    def value(self) -> list[str]:
        return [entry.line if entry.kind == "change" else f"mj scene {entry.kind}" for entry in self.entries]


@Command(
    summary=N_("List every change, with its dice and seed."),
    value=N_("the lines that were typed, oldest first."),
    examples=["scene log", "scene log --last 5"],
    uses_scene=True,
)
def run(
    call: Call,
    last: Annotated[int | None, option("--last --derniers", SCORE, N_("Only so many of the latest."))] = None,
) -> Answer[Log]:
    acts = list(enumerate(scene_file(call.shared, call.tables).log(), 1))[-(last or 0) :]
    return Answer(Log([_logged(*numbered) for numbered in acts]), lambda page, log: _show(page, log, call.tables))


def _logged(number: int, act: Act) -> Logged:
    line = " ".join(["mj", act.command, *map(typed, act.line)])
    return Logged(number, act.kind, act.command, line, act.seed, convert(act.rolls, list[LoggedRoll]), act.changes)


def _show(page: Page, log: Log, tables: Tables) -> None:
    page.verdict(_n("{n} change", "{n} changes", len(log.entries)))
    for entry in log.entries:
        line = (
            entry.line if entry.kind == "change" else _("{name}: {text}", name=_(_KINDS[entry.kind]), text=entry.line)
        )
        page.row(f"{entry.number}.", line)
        dice = [f"{roll.dice} [{', '.join(map(str, roll.faces[:50] or [roll.total]))}]" for roll in entry.rolls]
        if dice:
            page.row("", ", ".join(dice + [_("seed {seed}", seed=entry.seed)] * (entry.seed is not None)))
        for name, text in change_rows(entry.changes, tables):
            page.row("", _("{name}: {text}", name=name, text=text))
