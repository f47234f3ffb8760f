from meneuse.cli.declare import N_, PERCENT, SCORE, Call, Command, argument, needs, option
from meneuse.cli.games.runequest import known
from meneuse.cli.output import Page, _, _n, listed, number, percent
from meneuse.rules.runequest.ranks import TimeTable
from meneuse.rules.runequest.two_weapons import TwoWeapons, TwoWeaponsTable, two_weapons


def show(
    page: Page, result: TwoWeapons, first: int, second: int, dex: int | None, min_dex: int | None, call: Call
) -> None:
    table, round_ranks = page.tables[TwoWeaponsTable], page.tables[TimeTable].round_ranks
    ranks = listed(map(str, result.ranks))
    page.verdict(_n("{n} attack, on rank {ranks}", "{n} attacks, on ranks {ranks}", len(result.ranks), ranks=ranks))
    page.row(_("second attack"), f"{first} + {second} = {first + second}")
    if first + second > round_ranks:
        page.extend(_("past rank {rank}", rank=round_ranks))
    factor = number(table.off_hand_dex)
    needed = _("{factor} × the weapon's minimum, rounded up", factor=factor)
    page.row(_("off-hand DEX"), needed if min_dex is None else f"{factor} × {min_dex} → {result.dex_needed}")
    skill = percent(result.off_hand_skill)
    if not call.has("manipulation"):
        skill = _("{skill} plus the Manipulation modifier", skill=skill)
    page.row(_("off hand starts at"), skill)
    if result.enough_dex is False:
        page.say(_("DEX {dex} is too low to wield this weapon in the off hand.", dex=dex))
    elif len(result.ranks) > 1:
        page.say(_("Either attack, or both, may be a parry instead."))
    else:
        page.say(_("An attack and a parry, or two parries, are still possible."))
    page.say(_("Training the off hand takes a teacher."))


COMMAND = Command(
    two_weapons,
    show,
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
    parameters=[
        argument(N_("SR"), N_("The usual strike rank of the first attack."), SCORE, name="first"),
        argument(N_("SR2"), N_("The usual strike rank with the second weapon."), SCORE, name="second"),
        option("--dex", N_("The attacker's DEX."), who=known.DEX, only_with="min_dex"),
        option("--min-dex --dex-min", N_("The minimum DEX of the off hand's weapon.")),
        option("--manipulation", N_("The Manipulation skills modifier."), PERCENT),
    ],
    checks=[needs("min_dex", "dex")],
    headings=["Combattre avec Deux Armes"],
    keywords="dual wield off hand left main gauche non directrice ambidextre",
    tables=["two-weapons", "time"],
)
