from fractions import Fraction

from meneuse.cli.declare import N_, Call, assumed
from meneuse.cli.declare.fighters import Teams
from meneuse.cli.games.fighting.encounter import command, level_text, party_of, show_foes, xp_text
from meneuse.cli.output import Page, _, number, signed
from meneuse.rules.d20.party import nearest
from meneuse.rules.fight.rating import Award
from meneuse.rules.pathfinder.encounter import Encounter, EncounterTable, encounter
from meneuse.rules.pathfinder.encounter import award as award

_VERDICTS = {
    "trivial": N_("Less than an easy encounter"),
    "easy": N_("An easy encounter"),
    "average": N_("An average encounter"),
    "challenging": N_("A challenging encounter"),
    "hard": N_("A hard encounter"),
    "epic": N_("An epic encounter"),
    "beyond": N_("More than an epic encounter"),
}
_BETWEEN = assumed(
    N_("Experience between two ratings counts as the lower one."),
    N_("The book gives a budget for each rating, and does not rate a sum that falls between two."),
)
_HALF = assumed(N_("A mean level that ends in a half is rounded up."), N_("The book says only to take the nearest."))
_FRACTIONS = assumed(
    N_("Each fraction is one step down: CR 1/2 counts as 0, and CR 1/3 as −1."),
    N_("The book lowers a creature's rating by those steps, but does not compare a fraction with a party's level."),
)
_SHARES = assumed(
    N_("Every player has a share, even one who is down, and it is rounded down."),
    N_("The book divides experience among the characters who took part."),
)


def _rate(call: Call, teams: Teams) -> Encounter:
    return encounter(*party_of(call, teams), tables=call.tables)


def verdict(rated: Encounter) -> str:
    return _(
        "{verdict} (CR {cr}, APL {apl})", verdict=_(_VERDICTS[rated.difficulty]), cr=rated.cr, apl=number(rated.apl)
    )


def show(page: Page, rated: Encounter) -> None:
    page.verdict(verdict(rated), "bad" if rated.difficulty in ("epic", "beyond") else "neutral")
    show_foes(page, rated.foes)
    page.row(_("in all"), _("{xp}, which reaches CR {cr}", xp=xp_text(rated.xp), cr=rated.cr))
    page.row(_("party"), level_text(len(rated.party), rated.level))
    if for_size := rated.apl - nearest(rated.level):
        page.extend(_("{change} for their number", change=signed(for_size)))
    rests_on = {
        _BETWEEN: rated.xp != page.tables[EncounterTable].worth(rated.cr),
        _HALF: rated.level % 1 == Fraction(1, 2),
        _FRACTIONS: isinstance(rated.cr, str),
    }
    for ruling in filter(rests_on.get, rests_on):
        page.assume(ruling)


def explain_award(page: Page, earned: Award) -> None:
    gap = page.tables[EncounterTable].no_award_below
    if any(one.xp == 0 for one in earned.foes):
        page.say(_("A CR that is {gap} or more below the APL, here {apl}, gives nothing.", gap=gap, apl=earned.apl))
    if earned.xp and earned.each is not None and earned.xp % len(earned.players):
        page.assume(_SHARES)


COMMAND = command(_rate, show, rulings=[_BETWEEN, _HALF, _FRACTIONS, _SHARES], tables=["encounter"])
