from typing import Annotated

from meneuse.cli.kit import (
    COUNT,
    N_,
    PERCENT_BONUS,
    SCORE,
    Answer,
    Call,
    Command,
    Page,
    Roles,
    _,
    _n,
    argument,
    listed,
    number,
    option,
    percent,
)
from meneuse.rules.runequest.time import TimeTable
from meneuse.rules.runequest.two_weapons import TwoWeapons, TwoWeaponsTable, two_weapons


@Command(
    system="runequest",
    title=N_("Fighting with two weapons"),
    summary=N_("Time the attacks of a weapon in each hand."),
    details=[
        N_(
            "Two weapons (a shield is not one) give two attacks, two parries, or one of each. The second "
            "attack comes on the sum of the two strike ranks, if that is 12 or less."
        ),
        N_(
            "The off hand is the left, unless the player chose otherwise at creation. It starts at 5% plus "
            "the Manipulation modifier, and needs 1.5 times the weapon's minimum DEX, rounded up. Training "
            "it takes a teacher, as hard to find as the game master likes."
        ),
    ],
    value=N_("the ranks of the attacks."),
    examples=["rq two-weapons 5 6", "rq two-weapons 5 6 --dex 13 --min-dex 9 --manipulation +5"],
    headings=["Combattre avec Deux Armes"],
    keywords="dual wield off hand left main gauche non directrice ambidextre",
    tables=[TwoWeaponsTable, TimeTable],
    roles=Roles(who={"dex": "dex"}, only_with={"dex": "min_dex"}),
)
def run(
    call: Call,
    first: Annotated[int, argument(N_("SR"), SCORE, N_("The usual strike rank of the first attack."))],
    second: Annotated[int, argument(N_("SR2"), SCORE, N_("The usual strike rank with the second weapon."))],
    dex: Annotated[int | None, option("--dex", SCORE, N_("The attacker's DEX."))] = None,
    min_dex: Annotated[
        int | None, option("--min-dex --dex-min", COUNT, N_("The minimum DEX of the off hand's weapon."))
    ] = None,
    manipulation: Annotated[int, option("--manipulation", PERCENT_BONUS, N_("The Manipulation skills modifier."))] = 0,
) -> Answer[TwoWeapons]:
    call.needs("min_dex", "dex")
    table, round_ranks = call.tables[TwoWeaponsTable], call.tables[TimeTable].round_ranks

    def show(page: Page, result: TwoWeapons) -> None:
        page.verdict(
            _n(
                "{n} attack, on rank {ranks}",
                "{n} attacks, on ranks {ranks}",
                len(result.ranks),
                ranks=listed(map(str, result.ranks)),
            )
        )
        page.row(_("second attack"), f"{first} + {second} = {first + second}")
        if first + second > round_ranks:
            page.extend(_("past rank {rank}", rank=round_ranks))
        factor = number(table.off_hand_dex)
        needed = _("{factor} × the weapon's minimum, rounded up", factor=factor)
        page.row(_("off-hand DEX"), needed if min_dex is None else f"{factor} × {min_dex} → {result.dex_needed}")
        skill = percent(result.off_hand_skill)
        if "manipulation" not in call.given:
            skill = _("{skill} plus the Manipulation modifier", skill=skill)
        page.row(_("off hand starts at"), skill)
        if result.enough_dex is False:
            page.say(_("DEX {dex} is too low to wield this weapon in the off hand.", dex=dex))
        elif len(result.ranks) > 1:
            page.say(_("Either attack, or both, may be a parry instead."))
        else:
            page.say(_("An attack and a parry, or two parries, are still possible."))
        page.say(_("Training the off hand takes a teacher."))

    return Answer(
        two_weapons(first, second, dex=dex, min_dex=min_dex, manipulation=manipulation, tables=call.tables), show
    )
