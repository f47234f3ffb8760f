import os

from msgspec import Struct

from meneuse.cli.declare import N_, Call, Command, Refusal, _
from meneuse.cli.errors import BAD_FILE
from meneuse.cli.output import Page, _n
from meneuse.cli.sheets.folder import read_sheet, shelf
from meneuse.rules.names import name_key
from meneuse.rules.shelf import Filed


class Checked(Struct, frozen=True):
    sheets: list[str]
    files: list[str]

    @property
    def value(self) -> list[str]:
        return self.sheets


def _check(call: Call) -> Checked:
    sheets = shelf(call)
    filed = list(sheets)
    first: dict[tuple[str, str | None], Filed] = {}
    faults: dict[str, dict[str, object]] = {}
    for one in filed:
        try:
            read_sheet(one, call)
        except Refusal as fault:
            faults[" ".join(fault.message.splitlines())] = fault.details
        if (winner := first.setdefault((name_key(one.name), one.game), one)) is not one and not one.fault:
            call.warnings.append(
                _("{name} in {file} is hidden by {other}.", name=one.name, file=one.file, other=winner.file)
            )
    call.warnings += [_("There is no folder {folder}.", folder=one) for one in sheets.folders if not os.path.isdir(one)]
    if places := list(faults.values()):
        raise Refusal(
            "bad-file", "\n".join(faults), BAD_FILE, file=places[0]["file"], key=places[0]["key"], faults=places
        )
    return Checked([one.name for one in filed], list(dict.fromkeys(one.file for one in filed)))


def show(page: Page, result: Checked) -> None:
    if result.sheets:
        page.verdict(_n("{n} sheet, with no fault", "{n} sheets, with no fault", len(result.sheets)), "good")
    else:
        page.verdict(_("No sheets"))


COMMAND = Command(
    _check,
    show,
    summary=N_("Check every sheet."),
    details=[N_("A fault names the file, the fighter and the key, and gives the exit status 4.")],
    value=N_("the names of the sheets checked."),
    examples=["sheet check"],
)
