from typing import Any

from meneuse.cli.declare import (
    COUNT,
    POINTS,
    Command,
    Failing,
    Role,
    argument,
    at_most_one,
    filled,
    flag,
    option,
    skill,
)
from meneuse.cli.games.d20 import known
from meneuse.cli.games.d20.totals import with_total
from meneuse.cli.games.d20.views.rolls import show_steps
from meneuse.cli.games.dnd35.rolls import ROLL_WORDS
from meneuse.cli.output import N_, Page, Words, _
from meneuse.rules.dnd35.concentration import Concentration, ConcentrationTable, concentration

WORDS: Words = {
    "kept": N_("spell kept"),
    "lost": N_("spell lost"),
    **ROLL_WORDS,
    "dc": N_("DC"),
    "continuous": N_("continuous damage"),
    "level": N_("spell level"),
    "concentration": N_("Concentration"),
}


def show(page: Page, result: Concentration, continuous: int | None, defensive: bool) -> None:
    if result.outcome == "kept":
        page.verdict(_("The spell is kept"), "good")
    else:
        page.verdict(_("The spell is lost"), "bad")
    if continuous:
        table = page.tables[ConcentrationTable]
        page.row(page.word("continuous"), f"{continuous} / {table.continuous_divisor} → {table.share(continuous)}")
    show_steps(page)
    if defensive:
        page.say(_("The casting provokes no attack of opportunity."))
    elif continuous and result.outcome == "kept":
        page.say(_("Check again in each round of casting while the damage lasts."))


def _conscious(who: Role[Any] | None, on: None) -> dict[str, object]:
    known.refuse_the_helpless(who, mental=True)
    return {}


_COMMAND = Command(
    concentration,
    show,
    title=N_("Concentration on a spell"),
    summary=N_("Keep a spell when hurt, or cast it defensively."),
    details=[
        N_(
            "For a caster hurt while casting or maintaining a spell, the DC is 10 plus the damage plus the "
            "spell's level. Continuous damage counts half, in each round of the casting. Casting defensively "
            "provokes no attack of opportunity, at DC 15 plus the level. Any failure loses the spell."
        )
    ],
    value=N_("kept or lost."),
    examples=[
        "dnd concentration 6 --level 3 --damage 7",
        "dnd concentration 6 --level 3 --continuous 7 -d 9",
        "dnd concentration 6 --level 3 --defensive --odds",
    ],
    parameters=[
        argument(N_("BONUS"), N_("The caster's Concentration modifier."), who=skill("concentration")),
        option("--level --niveau", N_("The level of the spell, 0 to 9."), COUNT),
        option("--damage --degats", N_("The damage just taken."), POINTS),
        option("--continuous --continus", N_("The damage that a continuous source dealt, in full."), POINTS),
        flag("--defensive", N_("Cast defensively.")),
    ],
    checks=[at_most_one("damage", "continuous", "defensive")],
    from_scene=_conscious,
    words=WORDS,
    fails=Failing(("lost",)),
    errors={"one-cause": N_("Give one of --damage, --continuous and --defensive.")},
    rulings=[filled(N_("Half of continuous damage rounds down."), N_("The text does not say how to round."))],
    headings=["Blessure lors du lancement d'un sort", "Incantation sur la défensive"],
    keywords="spell sort cast casting defensively incanter injury blessure continuous continu acid arrow flèche acide",
    tables=["concentration"],
)
COMMAND = with_total(_COMMAND, "bonus")
