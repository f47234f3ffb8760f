from typing import Any

from meneuse.cli.declare import N_, PERCENT, Choice, Command, Failing, Known, option
from meneuse.cli.games.runequest import traits
from meneuse.cli.games.runequest.views import disease as view
from meneuse.rules.runequest.disease import disease


def _score(who: Known[Any] | None, on: Known[Any] | None) -> dict[str, object]:
    attacked = view.CHARACTERISTICS.get(" ".join(who.typed.get("attacks", ()))) if who else None
    return {"score": who.standing.scores.get(attacked)} if who and attacked else {}


COMMAND = Command(
    disease,
    view.show,
    title=N_("Diseases"),
    summary=N_("Expose someone to a disease."),
    details=[
        N_(
            "CON×5 is rolled until a success or a fourth failure. One to four failures cost a characteristic "
            "point every week, day, hour or five minutes. In Glorantha, illness comes from spirits, Chaos, curses "
            "and angry gods."
        ),
        N_(
            "Runes out of balance cause it too, but germs and heredity never do. Every broo is a carrier; "
            "marshes, old ruins and long sieges breed it, and Mallia's priests spread it."
        ),
    ],
    value=N_("none, mild, acute, serious or terminal."),
    examples=["disease --con 12", "disease --con 12 --after 3d -d 61,61,60", "disease --con 12 --attacks con"],
    parameters=[
        option("--con", N_("The victim's CON."), who=traits.CON),
        option("--mod", N_("A modifier to each roll."), PERCENT),
        option("--after --apres", N_("Count the points lost after this long: 3d.")),
        option(
            "--attacks --attaque",
            N_("The characteristic whose points it takes."),
            Choice(view.CHARACTERISTICS),
            N_("CHARACTERISTIC"),
        ),
    ],
    from_scene=_score,
    words=view.WORDS,
    fails=Failing(("mild", "acute", "serious", "terminal")),
    odds=["points_lost"],
    rulings=[view.AT_ZERO],
    headings=["Les Maladies", "Degrés d’Affection"],
    keywords="illness sickness infection plague peste broo Mallia",
    tables=["disease"],
)
