from meneuse.cli.output import Page, _, _n, listed, percent
from meneuse.rules.runequest.split import Split, SplitTable
from meneuse.rules.runequest.time import TimeTable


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
