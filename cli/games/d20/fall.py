from meneuse.cli.declare import Command, argument, assumed, filled, flag, option
from meneuse.cli.games.d20 import known
from meneuse.cli.games.d20.lengths import FEET, feet_text
from meneuse.cli.games.d20.totals import with_total
from meneuse.cli.games.d20.views.rolls import UNPRINTED, show_steps
from meneuse.cli.output import N_, Page, Words, _, damage_text, listed
from meneuse.rules.d20.hazards.fall import Fall, FallTable, fall
from meneuse.rules.ranges import Measure

LIMIT_FIRST = assumed(
    N_("What a check or water spares comes off the limit of 20 dice."),
    N_("The rules give both the limit and the reliefs, but not their order."),
)
WORDS: Words = {
    "check": N_("jump"),
    "nonlethal": N_("nonlethal"),
    "damage": N_("damage"),
    "lethal": N_("lethal damage"),
    "prone": N_("lands prone"),
}


def show(page: Page, result: Fall, feet: Measure, check: int | None, water: bool) -> None:
    table = page.tables[FallTable]
    count = table.dice_for(feet)
    parts = [damage_text(result.lethal)] * bool(result.lethal)
    parts += [damage_text(result.nonlethal, True)] * bool(result.nonlethal)
    page.verdict(listed(parts) or _("Unhurt"), "bad" if parts else "good")
    page.row(_("fall of {height}", height=feet_text(feet)), str(table.die * count) if count else _("harmless"))
    if water and count:
        page.extend(_("less {dice} for the water", dice=table.die * min(count, table.water.harmless_dice)))
    show_steps(page)
    page.say(_("It lands prone.") if result.prone else "")
    if (water or check is not None) and feet // table.feet_per_die > count:
        page.assume(LIMIT_FIRST)


_COMMAND = Command(
    fall,
    show,
    title=N_("Falling"),
    summary=N_("Damage from a fall."),
    details=[
        N_(
            "1D6 for each full 10 ft, or 3 m, up to 20 dice. A jump makes the first die nonlethal; with a DC 15 check "
            "that die goes, and the second is nonlethal. Soft ground makes one more nonlethal. In Pathfinder, lethal "
            "damage leaves the victim prone."
        ),
        N_(
            "Into deep water, the first 20 ft deal nothing, and the next two dice are nonlethal D3. Dice: the check, "
            "the nonlethal dice, then the lethal ones."
        ),
    ],
    value=N_("all the damage, lethal or not."),
    examples=["pf fall 30ft", "pf fall 9m --check 5 -d 10,2,3", "pf fall 50ft --water --odds"],
    parameters=[
        argument(N_("HEIGHT"), N_("The height, with its unit: 30ft, 9m."), FEET, name="feet"),
        flag("--jump --saut", N_("It jumped on purpose.")),
        option(
            "--check --test",
            N_("It jumps with this bonus to Acrobatics, Jump or Tumble."),
            metavar=N_("BONUS"),
            who=known.HINDERED,
        ),
        flag("--soft --meuble", N_("It lands on soft ground.")),
        flag("--water --eau", N_("It lands in deep water.")),
    ],
    refuses=known.suffered("falling"),
    words=WORDS,
    odds=["lethal", "prone"],
    errors={"water-alone": N_("--water does not go with --jump, --check or --soft.")},
    rulings=[
        filled(N_("A fall deals 1D6 for each full 10 ft, up to 20 dice, and 3 m count as 10 ft."), UNPRINTED),
        LIMIT_FIRST,
    ],
    tables=["fall"],
)
COMMAND = with_total(_COMMAND, "check")
