from meneuse.cli.declare import MODIFIERS, N_, TEXT, Call, Command, Refusal, _, argument, flag, option
from meneuse.cli.draw.faults import refusal_of, wording_faults
from meneuse.cli.draw.finding import TableName, library_of, tables_meant, whole_name
from meneuse.cli.draw.surveys import TableCheck, TableList, checking, listing, show_check, show_list
from meneuse.cli.draw.views import show_drawn
from meneuse.cli.errors import clash, lacking
from meneuse.cli.output import Page
from meneuse.cli.reading.kinds import Path
from meneuse.cli.wording.file_faults import encoding_warnings
from meneuse.rules import dice
from meneuse.rules.random_tables import Library, RandomTable, draw, draw_odds
from meneuse.rules.random_tables.drawing import Drawn, Draws
from meneuse.rules.random_tables.library import only
from meneuse.tables import Signed


def _check_line(call: Call, check: bool = False) -> None:
    shared = call.shared
    asked = {"--dice": shared.dice, "--ask": shared.ask, "--odds": shared.odds, "--times": shared.times}
    drawing = [call.label(name) for name in ("modifiers", "column", "count", "unique") if call.has(name)]
    drawing += [label for label, value in asked.items() if value]
    if drawing and check:
        raise clash("--check", drawing[0])
    if drawing and not call.has("name"):
        raise lacking(drawing[0], call.label("name"))
    if shared.odds and call.has("count"):
        raise Refusal("usage", _("--odds gives the odds of one draw: leave out --count."))


def _find(call: Call, name: str | None = None, source: str | None = None, check: bool = False) -> None:
    """Once for the line, however many times it draws."""
    with wording_faults():
        library = call.derived["library"] = library_of(call, source)
        if name is not None:
            tables = tables_meant(call, library, whole_name(call, library, name))
            found = call.derived["found"] = tables if check else [only(name, tables)]
            for table in [] if check else found:
                if table.warning:
                    call.warnings.append(refusal_of(table.warning.within(table.file)).message)
                call.warnings += encoding_warnings(table.file, table.encoding)


def _draw(
    dice: dice.Dice,
    call: Call,
    library: Library,
    found: list[RandomTable] | None = None,
    modifier: Signed = 0,
    column: str | None = None,
    count: Draws | None = None,
    unique: bool = False,
    name: str | None = None,
    source: str | None = None,
    check: bool = False,
) -> Drawn | TableList | TableCheck:
    with wording_faults():
        if check:
            return checking(library, found or list(library))
        if not found:
            return listing(call, library)
        return draw(dice, found[0], modifier, column=column, count=count, unique=unique, library=library)


def _weigh(call: Call, found: list[RandomTable], modifier: int, column: str | None) -> "dice.Distribution[str]":
    with wording_faults():
        return draw_odds(found[0], modifier, column=column, given=call.shared.dice or "")


def show(page: Page, result: Drawn | TableList | TableCheck, call: Call, found: list[RandomTable] | None) -> None:
    if isinstance(result, TableList):
        show_list(page, result)
    elif isinstance(result, TableCheck):
        show_check(page, result)
    elif found:
        show_drawn(page, result, found[0], bool(call.shared.times))


COMMAND = Command(
    _draw,
    show,
    title=N_("Random tables"),
    summary=N_("Draw from one of your own random tables."),
    details=[
        N_(
            "Tables are read as they are from Markdown notes, CSV, plain lists and Foundry's JSON, at any depth under "
            "./mj-random, the folder of MJ_RANDOM or ~/.config/meneuse/random. With no TABLE, this lists them."
        ),
        N_(
            "The die is that of the header, or else comes from the ranges or the weights (3x sun). A total with no "
            "row is rolled again, rows that overlap all come out, and a modified total is held to the table's ends."
        ),
        N_(
            "In a row, dice are rolled at the start of the text and in [[1d6]], and [[Name]] draws from that table. "
            "--odds gives each result as it is written."
        ),
    ],
    value=N_("the row's text; with --count, a list. With no TABLE, the names; with --check, the remarks."),
    examples=[
        "draw",
        "draw weather",
        "draw road encounters +2 -d 3,4,...",
        "draw weather --count 3 --unique",
        "draw weather --odds",
        "draw --check",
    ],
    parameters=[
        argument(
            N_("TABLE"), N_("A table's name, or a file's path."), TableName(live="random"), name="name", key_as="table"
        ),
        MODIFIERS,
        option("--column --colonne", N_("The column of ranges to roll on, or else of text to give."), TEXT, N_("NAME")),
        option("--count --nombre", N_("Draw so many rows.")),
        flag("--unique", N_("Roll a repeated row again.")),
        option("--from --dans", N_("Look for tables only there."), Path("file", N_("FILE|DIR")), name="source"),
        flag("--check --verifier", N_("Report gaps, overlaps, broken links and files that cannot be read.")),
    ],
    words={"random-table": N_("table"), "in-row": N_("in the row")},
    keywords="random table aléatoire tirage encounter rencontre loot butin trésor weather météo markdown csv foundry",
    checks=[_check_line, _find],
    weighs=_weigh,
    gives_text=True,
)
