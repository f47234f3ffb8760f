from meneuse.cli.games.pathfinder.lengths import feet_text
from meneuse.cli.output import N_, Page, Words, _, capital, number
from meneuse.rules.dice import Roll
from meneuse.rules.pathfinder.chase import Chase
from meneuse.rules.ranges import Measure

WORDS: Words = {"caught": N_("caught"), "escaped": N_("escaped"), "pursuer": N_("pursuer"), "quarry": N_("quarry")}


def show(
    page: Page, result: Chase, pursuer: int, quarry: int, pursuer_speed: Measure | None, quarry_speed: Measure | None
) -> None:
    page.verdict(capital(page.word(result.outcome)))
    if pursuer_speed is not None and quarry_speed is not None:
        page.row(
            _("speed"), _("{ours} against {theirs}", ours=feet_text(pursuer_speed), theirs=feet_text(quarry_speed))
        )
    totals = []
    for roll in (entry for entry in page.record if isinstance(entry, Roll)):
        modifier = pursuer if roll.purpose == "pursuer" else quarry
        totals.append(roll.total + modifier)
        sign, ability = "−" if modifier < 0 else "+", _("Con") if result.by == "con" else _("Dex")
        page.row(page.word(roll.purpose), f"{roll.total} {sign} {abs(modifier)} ({ability}) = {number(totals[-1])}")
    if not totals:
        page.say(_("The faster side wins with no roll."))
    elif totals[-1] == totals[-2]:
        page.say(_("The tie goes to the higher modifier."))
