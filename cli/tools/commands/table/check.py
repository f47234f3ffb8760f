from msgspec import Struct

from meneuse.cli.declare import N_, Answer, Call, Command, Refusal, _
from meneuse.cli.errors import BAD_FILE
from meneuse.cli.output import Page, _n
from meneuse.cli.run.house_rules import house_rules, table_type
from meneuse.cli.tools.table_conditions import misspelt_conditions
from meneuse.cli.wording.file_faults import encoding_warnings, file_fault
from meneuse.tables import DataError, Tables, builtin
from meneuse.tables.files import read_text
from meneuse.tables.house import overridden, table_ids
from meneuse.tables.reading import parse_own_toml


class Checked(Struct, frozen=True):
    files: list[str]

    @property
    def value(self) -> list[str]:
        return self.files


def _check(call: Call, tables: Tables) -> Answer[Checked]:
    house = house_rules(tables)
    files, faults = [], house.misnamed()
    unrelated = [fault.file for fault in faults if fault.details["nearest"] is None]
    for table in table_ids():
        builtin(table_type(table))
        paths = house.files_for(table)
        call.warnings += [_("{file} is hidden by {other}.", file=path, other=paths[0]) for path in paths[1:]]
        for path in paths:
            files.append(path)
            try:
                overridden(table_type(table), path)
                text, encoding = read_text(path)
                call.warnings += encoding_warnings(path, encoding)
                faults += (fault.within(path) for fault in misspelt_conditions(table, parse_own_toml(text), house))
            except DataError as fault:
                faults.append(fault)
    if len(faults) > len(unrelated):
        places = [{"file": fault.file, "key": fault.key} for fault in faults]
        message = "\n".join(" ".join(file_fault(fault).splitlines()) for fault in faults)
        raise Refusal("bad-file", message, BAD_FILE, file=faults[0].file, key=faults[0].key, faults=places)
    return Answer(Checked(files)).telling(unrelated=unrelated)


def show(page: Page, result: Checked, unrelated: list[str]) -> None:
    if result.files:
        page.verdict(_n("{n} house rule, with no fault", "{n} house rules, with no fault", len(result.files)), "good")
    else:
        page.verdict(_("No house rules"))
    for path in result.files:
        page.say(path)
    for path in unrelated:
        page.note(_("{file} is no table of mj, and is left alone.", file=path))


COMMAND = Command(
    _check,
    show,
    summary=N_("Check every house rule."),
    details=[N_("It also checks the files that an earlier folder hides. Any fault gives the exit status 4.")],
    value=N_("the files checked."),
    examples=["table check"],
)
