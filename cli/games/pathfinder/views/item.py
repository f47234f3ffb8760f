from fractions import Fraction

from meneuse.cli.games.pathfinder.views.condition_names import condition_reminder
from meneuse.cli.output import N_, Page, Words, _, capital, number, percent
from meneuse.rules.pathfinder.condition import ConditionTable
from meneuse.rules.pathfinder.item import Item

WORDS: Words = {"intact": N_("not broken"), "broken": N_("broken item"), "destroyed": N_("destroyed item")}


def show(page: Page, found: Item, hp: int, max_hp: int, price: Fraction | int | None) -> None:
    share = percent(page.tables[ConditionTable].figures.repair_cost_percent)
    page.verdict(capital(page.word(found.state)), "good" if found.state == "intact" else "bad")
    page.row(
        _("hit points"), _("{hp} of {most}, broken below {limit}", hp=number(hp), most=max_hp, limit=found.intact_from)
    )
    if found.state == "destroyed":
        page.say(_("Craft cannot repair it."))
    if found.repair_hours is None:
        return
    if price is not None and found.worth is not None and found.worth != price:
        page.row(_("resale value"), f"{price} → {number(found.worth)}")
    page.row(_("repair by Craft"), _("DC {dc}, after {hours} h of work", dc=found.repair_dc, hours=found.repair_hours))
    if found.hours_to_intact is not None:
        page.extend(_("({hours} h to be no longer broken)", hours=found.hours_to_intact), " ")
    fee = _("{share} of its price", share=share)
    if found.repair_cost is not None:
        fee = f"{price} × {share} = {number(found.repair_cost)}"
    page.row(_("artisan's fee"), _("{fee}, more for a wreck", fee=fee))
    if found.state == "broken":
        page.say(condition_reminder("broken", page.tables))
    page.say(_("A magic item needs mending or make whole instead, at a caster level no lower than its own."))
