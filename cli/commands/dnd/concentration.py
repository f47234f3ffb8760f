from typing import Annotated

from meneuse.cli.kit import (
    BONUS,
    COUNT,
    N_,
    SCORE,
    Call,
    Command,
    Failing,
    Page,
    Plan,
    Roles,
    Ruling,
    _,
    argument,
    flag,
    option,
)
from meneuse.cli.views.dnd35 import WORDS
from meneuse.rules.dnd35.concentration import Concentration, ConcentrationTable, concentration


@Command(
    system="dnd35",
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
    fails=Failing(("lost",)),
    words={
        "kept": N_("spell kept"),
        "lost": N_("spell lost"),
        **WORDS,
        "dc": N_("DC"),
        "continuous": N_("continuous damage"),
        "level": N_("spell level"),
        "concentration": N_("Concentration"),
    },
    errors={"one-cause": N_("Give one of --damage, --continuous and --defensive.")},
    rulings=[Ruling("filled", N_("Half of continuous damage rounds down."), N_("The text does not say how to round."))],
    headings=["Blessure lors du lancement d'un sort", "Incantation sur la défensive"],
    keywords="spell sort cast casting defensively incanter injury blessure continuous continu acid arrow flèche acide",
    tables=[ConcentrationTable],
    roles=Roles(who={"bonus": "skill:concentration"}),
)
def run(
    call: Call,
    bonus: Annotated[int, argument(N_("BONUS"), BONUS, N_("The caster's Concentration modifier."))],
    level: Annotated[int, option("--level --niveau", COUNT, N_("The level of the spell, 0 to 9."))],
    damage: Annotated[int | None, option("--damage --degats", SCORE, N_("The damage just taken."))] = None,
    continuous: Annotated[
        int | None, option("--continuous --continus", SCORE, N_("The damage that a continuous source dealt, in full."))
    ] = None,
    defensive: Annotated[bool, flag("--defensive", N_("Cast defensively."))] = False,
) -> Plan[Concentration]:
    call.at_most_one("damage", "continuous", "defensive")

    def show(page: Page, result: Concentration) -> None:
        if result.outcome == "kept":
            page.verdict(_("The spell is kept"), "good")
        else:
            page.verdict(_("The spell is lost"), "bad")
        if continuous:
            table = call.tables[ConcentrationTable]
            page.row(page.word("continuous"), f"{continuous} / {table.continuous_divisor} → {table.share(continuous)}")
        page.steps()
        if defensive:
            page.say(_("The casting provokes no attack of opportunity."))
        elif continuous and result.outcome == "kept":
            page.say(_("Check again in each round of casting while the damage lasts."))

    return Plan(
        lambda dice: concentration(
            dice, bonus, level, damage=damage, continuous=continuous, defensive=defensive, tables=call.tables
        ),
        show,
    )
