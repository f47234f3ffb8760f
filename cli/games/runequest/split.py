from meneuse.cli.declare import N_, SCORE, Command, option
from meneuse.cli.games.runequest import options
from meneuse.cli.output import Page, _, _n, listed, percent
from meneuse.rules.runequest.ranks import TimeTable
from meneuse.rules.runequest.split import Split, SplitTable, split


def show(page: Page, result: Split, skill: int, sr: int) -> None:
    least, round_ranks = page.tables[SplitTable].least_share, page.tables[TimeTable].round_ranks
    count = len(result.ranks)
    page.verdict(
        _n("{n} attack, on rank {ranks}", "{n} attacks, on ranks {ranks}", count, ranks=listed(map(str, result.ranks)))
    )
    if skill >= least:
        page.row(_("by skill"), f"{skill} ÷ {least} → {result.by_skill}")
    page.row(_("by ranks"), f"{round_ranks} ÷ {sr} → {result.by_ranks}")
    if count > 1:
        page.row(_("shared evenly"), listed(map(percent, result.chances)))
        page.say(
            _(
                "Any shares of {least} or more will do. An impale still restricts the attacks that follow it.",
                least=percent(least),
            )
        )
    elif result.by_skill == 1:
        page.say(
            _("Splitting takes a natural skill of {skill}; magic and augments do not count.", skill=percent(2 * least))
        )
    if result.by_ranks < result.by_skill:
        page.say(_("Another attack would come on rank {rank}, past the end of the round.", rank=result.ranks[-1] + sr))


COMMAND = Command(
    split,
    show,
    title=N_("Splitting attacks"),
    summary=N_("Divide a high skill between several attacks."),
    details=[
        N_(
            "Each attack needs 50% of the natural skill, without magic or augments: two at 100%, three at "
            "150%, four at 200%. Each comes one usual strike rank after the last, and all must fit in 12 "
            "ranks."
        )
    ],
    value=N_("the ranks of the attacks."),
    examples=["rq split 110 --sr 5", "rq split 150 --sr 4"],
    parameters=[options.SKILL, option("--sr --ra", N_("The usual strike rank with this weapon."), SCORE)],
    headings=["Compétences Supérieures à 100 %"],
    keywords="multiple attacks attaques multiples division",
    tables=["split", "time"],
)
