from typing import Any

from meneuse.cli.declare import PERCENT, Choice, Command, Failing, Role, Vocabulary, assumed, option
from meneuse.cli.games.runequest import known
from meneuse.cli.games.runequest.views.rolls import ROLL_WORDS
from meneuse.cli.output import N_, Page, Words, _, _n, capital, duration
from meneuse.rules.duration import MINUTE, Duration
from meneuse.rules.runequest.disease import Characteristic, Disease, disease

DEGREES = {
    "none": N_("not infected"),
    "mild": N_("mild"),
    "acute": N_("acute"),
    "serious": N_("serious"),
    "terminal": N_("terminal"),
}
CHARACTERISTICS: Vocabulary[Characteristic] = Vocabulary(
    {
        "str": ("STR", "FOR", "strength", "force"),
        "con": ("CON", "CON", "constitution"),
        "siz": ("SIZ", "TAI", "size", "taille"),
        "dex": ("DEX", "DEX", "dexterity", "dextérité"),
        "pow": ("POW", "POU", "power", "pouvoir"),
        "int": ("INT", "INT", "intelligence"),
        "cha": ("CHA", "CHA", "charisma", "charisme"),
    }
)
AT_ZERO = assumed(
    N_("At 0 in any characteristic the victim is dead."),
    N_("The text takes points with no end, and says nothing of hit points, which are left as they are."),
)
_PACES = {1: N_("a minute"), 60: N_("an hour"), 24 * 60: N_("a day"), 7 * 24 * 60: N_("a week")}
WORDS: Words = {**ROLL_WORDS, **DEGREES, "con-roll": "", "points_lost": N_("points lost")}


def show(page: Page, result: Disease, after: Duration | None) -> None:
    if result.interval_seconds is None:
        page.verdict(capital(page.word("none")), "good")
        page.steps()
        return
    page.verdict(_("Infected: {degree}", degree=page.word(result.degree)), "bad")
    page.steps()
    pace = _pace(result.interval_seconds // MINUTE)
    if result.attacks is None:
        page.row(_("wasting"), _("1 characteristic point {pace}", pace=pace))
    else:
        page.row(_("wasting"), _("1 {name} {pace}", name=CHARACTERISTICS.name(result.attacks), pace=pace))
        end = _("dead") if result.end == "dead" else _("helpless")
        time = duration(Duration(seconds=result.end_seconds or 0), weeks=False)
        page.row(_("at 0"), _("{end}, {time} after it was caught", end=end, time=time) if result.end_seconds else end)
        page.assume(AT_ZERO)
    if after is not None and result.points_lost is not None:
        lost = _n("{n} point lost", "{n} points lost", result.points_lost)
        page.row(_("after {time}", time=duration(after)), lost)


def _pace(minutes: int) -> str:
    return _(_PACES[minutes]) if minutes in _PACES else _("every {n} minutes", n=minutes)


def _score(who: Role[Any] | None, on: Role[Any] | None) -> dict[str, object]:
    attacked = CHARACTERISTICS.get(" ".join(who.typed.get("attacks", ()))) if who else None
    return {"score": who.summary.scores.get(attacked)} if who and attacked else {}


COMMAND = Command(
    disease,
    show,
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
        option("--con", N_("The victim's CON."), who=known.CON),
        option("--mod", N_("A modifier to each roll."), PERCENT),
        option("--after --apres", N_("Count the points lost after this long: 3d.")),
        option(
            "--attacks --attaque",
            N_("The characteristic whose points it takes."),
            Choice(CHARACTERISTICS),
            N_("CHARACTERISTIC"),
        ),
    ],
    from_scene=_score,
    words=WORDS,
    fails=Failing(("mild", "acute", "serious", "terminal")),
    odds=["points_lost"],
    rulings=[AT_ZERO],
    headings=["Les Maladies", "Degrés d’Affection"],
    keywords="illness sickness infection plague peste broo Mallia",
    tables=["disease"],
)
