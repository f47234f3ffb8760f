from meneuse.cli.declare import N_, Call, assumed
from meneuse.cli.declare.fighters import Teams
from meneuse.cli.games.fighting.encounter import command, level_text, party_of, show_foes
from meneuse.cli.output import Page, _
from meneuse.rules.dnd35.encounter import Encounter, encounter
from meneuse.rules.dnd35.encounter import award as award
from meneuse.rules.fight.rating import Award

_VERDICTS = {
    "below": N_("Less than a moderate encounter (CR {cr}, level {level})"),
    "moderate": N_("A moderate encounter (CR {cr}, level {level})"),
    "above": N_("More than a moderate encounter (CR {cr}, level {level})"),
    "unrated": N_("No rating for several creatures"),
}
_NEAREST = assumed(
    N_("The party's mean level is rounded to the nearest, and a half goes up."),
    N_("The reference document speaks of an average level, and does not round it."),
)


def _rate(call: Call, teams: Teams) -> Encounter:
    return encounter(*party_of(call, teams))


def verdict(rated: Encounter) -> str:
    """Empty if it has no rating."""
    return "" if rated.cr is None else _(_VERDICTS[rated.difficulty], cr=rated.cr, level=rated.apl)


def show(page: Page, rated: Encounter) -> None:
    page.verdict(verdict(rated) or _(_VERDICTS["unrated"]))
    show_foes(page, rated.foes)
    page.row(_("party"), level_text(len(rated.party), rated.level))
    page.say(
        _(
            "The reference document rates only one creature against a party's mean level. It has no rule for several "
            "creatures or for the party's size, no other degree of difficulty, and no experience awards."
        )
    )
    if rated.cr and rated.level != rated.apl:
        page.assume(_NEAREST)


def explain_award(page: Page, earned: Award) -> None:
    page.say(_("The reference document of 3.5 has no experience awards: look these ratings up in your own book."))


COMMAND = command(_rate, show, rulings=[_NEAREST])
