from meneuse.cli.declare import COUNT, N_, Command, filled, option
from meneuse.cli.games.pathfinder.views import item as view
from meneuse.cli.games.pathfinder.views.condition_names import BROKEN_RULING, PUBLISHED
from meneuse.rules.pathfinder.item import item

COMMAND = Command(
    item,
    view.show,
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
    words=view.WORDS,
    errors={"above-maximum": N_("--hp cannot be above --max-hp.")},
    rulings=[BROKEN_RULING, filled(N_("At 0 hit points an item is destroyed, and past Craft."), PUBLISHED)],
    headings=["Brisé"],
    keywords="repair réparation réparer craft artisanat mending weapon arme armor armure sunder destruction",
    tables=["condition"],
)
