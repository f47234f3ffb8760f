from msgspec import Struct

from meneuse.cli.errors import BAD_FILE
from meneuse.cli.house_rules import house_rules, table_type
from meneuse.cli.kit import N_, Answer, Call, Command, Page, Refusal, _, _n
from meneuse.cli.output.file_faults import file_fault
from meneuse.tables import DataError, builtin
from meneuse.tables.house import overridden, table_ids


class Checked(Struct, frozen=True):
    files: list[str]

    @property
    def value(self) -> list[str]:
        return self.files


@Command(
    summary=N_("Check every house rule."),
    details=[N_("It also checks the files that an earlier folder hides. Any fault gives the exit status 4.")],
    value=N_("the files checked."),
    examples=["table check"],
)
def run(call: Call) -> Answer[Checked]:
    house = house_rules(call.tables)
    files, faults = [], house.misnamed()
    for table in table_ids():
        builtin(table_type(table))
        for path in house.files_for(table):
            files.append(path)
            try:
                overridden(table_type(table), path)
            except DataError as fault:
                faults.append(fault)
    if faults:
        places = [{"file": fault.file, "key": fault.key} for fault in faults]
        message = "\n".join(" ".join(file_fault(fault).splitlines()) for fault in faults)
        raise Refusal("bad-file", message, BAD_FILE, file=faults[0].file, key=faults[0].key, faults=places)
    return Answer(Checked(files), show)


def show(page: Page, result: Checked) -> None:
    if result.files:
        page.verdict(_n("{n} house rule, with no fault", "{n} house rules, with no fault", len(result.files)), "good")
    else:
        page.verdict(_("No house rules"))
    for path in result.files:
        page.say(path)
