from meneuse.cli.declare import assumed
from meneuse.cli.games.pathfinder.lengths import feet_text
from meneuse.cli.games.pathfinder.views.rolls import show_steps
from meneuse.cli.output import N_, Page, Words, _, damage_text, listed
from meneuse.rules.pathfinder.fall import Fall, FallTable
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
