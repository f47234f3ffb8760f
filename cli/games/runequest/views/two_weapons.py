from meneuse.cli.declare import Call
from meneuse.cli.output import Page, _, _n, listed, number, percent
from meneuse.rules.runequest.time import TimeTable
from meneuse.rules.runequest.two_weapons import TwoWeapons, TwoWeaponsTable


def show(
    page: Page, result: TwoWeapons, first: int, second: int, dex: int | None, min_dex: int | None, call: Call
) -> None:
    table, round_ranks = page.tables[TwoWeaponsTable], page.tables[TimeTable].round_ranks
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
