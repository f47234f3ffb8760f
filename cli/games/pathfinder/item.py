from fractions import Fraction

from meneuse.cli.declare import COUNT, Command, filled, option
from meneuse.cli.games.d20.views.condition_names import BROKEN_RULING, PUBLISHED, condition_reminder
from meneuse.cli.output import N_, Page, Words, _, capital, number, percent
from meneuse.rules.d20.conditions.table import ConditionTable
from meneuse.rules.pathfinder.item import Item, item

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


COMMAND = Command(
    item,
    show,
    title=N_("Broken items"),
    summary=N_("Tell whether an item is broken, and what its repair takes."),
    details=[
        N_(
            "An item is broken while it has less than half its hit points. Craft repairs an ordinary one at "
            "DC 20, after an hour for each hit point, and an artisan charges about 10% of its price."
        )
    ],
    value=N_("intact, broken or destroyed."),
    examples=["pf item --hp 5 --max-hp 10", "pf item --hp 4 --max-hp 10 --price 315"],
    parameters=[
        option("--hp --pv", N_("The item's current hit points.")),
        option("--max-hp --pv-max", N_("Its hit points when undamaged.")),
        option("--price --prix", N_("Its price when undamaged, in any coin."), COUNT),
    ],
    words=WORDS,
    errors={"above-maximum": N_("--hp cannot be above --max-hp.")},
    rulings=[BROKEN_RULING, filled(N_("At 0 hit points an item is destroyed, and past Craft."), PUBLISHED)],
    headings=["Brisé"],
    keywords="repair réparation réparer craft artisanat mending weapon arme armor armure sunder destruction",
    tables=["condition"],
)
