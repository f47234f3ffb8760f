from typing import Any

from meneuse.cli.declare import Command, Failing, Known, filled, flag, needs, option
from meneuse.cli.games.d20 import known
from meneuse.cli.games.d20.views.rolls import show_steps
from meneuse.cli.games.dnd35 import options
from meneuse.cli.games.dnd35.rolls import NATURAL_RULING
from meneuse.cli.output import N_, Page, Words, _
from meneuse.rules.dnd35.contest import ContestTable, Size
from meneuse.rules.dnd35.tables import own_tables
from meneuse.rules.dnd35.trip import Trip, trip

_VERDICTS = {
    "missed": N_("Missed: no contact"),
    "tripped": N_("Tripped: the defender is prone"),
    "held": N_("Held: nobody falls"),
    "countered": N_("Countered: the attacker is prone"),
}
WORDS: Words = {
    "tripped": N_("defender prone"),
    "missed": N_("no hit"),
    "held": N_("nobody falls"),
    "countered": N_("attacker prone"),
    **options.CONTEST_WORDS,
    "touch": N_("touch attack"),
}


def show(page: Page, result: Trip, size: Size, vs_size: Size, touch: int | None) -> None:
    if result.outcome == "impossible":
        options.show_too_large(page, size, vs_size)
        return
    page.verdict(_(_VERDICTS[result.outcome]), "good" if result.outcome == "tripped" else "bad")
    show_steps(page)
    if result.may_counter:
        page.say(
            _(
                "The defender may try a trip in return (--counter rolls it): Strength against the attacker's "
                "Strength or Dexterity."
            )
        )
    elif result.outcome == "held" and not page.tables[ContestTable].can_topple(vs_size, size):
        page.say(_("The attacker is too large to be tripped in return."))
    page.say(options.opportunity(result.provokes), _("The touch attack is taken to have hit.") if touch is None else "")


_TOUCH_AC: Known[Any] = Known(lambda one: known.touch_ac(one, ranged=False))

COMMAND = Command(
    trip,
    show,
    title=N_("Trip"),
    summary=N_("Trip an opponent, who may trip back."),
    details=[
        N_(
            "A standard action: an unarmed touch attack, then Strength against Strength or Dexterity, at 4 "
            "for each size from Medium. A defender who wins may try a trip in return. It provokes an attack "
            "of opportunity, unless made with Improved Trip or a tripping weapon."
        ),
        N_("Dice: the touch attack, if given; the attacker's d20, then the defender's; the same order in a counter."),
    ],
    value=N_("missed (the touch attack), tripped, held (nobody falls), countered (the attacker falls) or impossible."),
    examples=[
        "dnd trip 3 --vs 1",
        "dnd trip 3 --vs 1 --touch 5 --touch-ac 12 -d 9,10,12",
        "dnd trip 3 --vs 2 --improved --counter --odds",
    ],
    parameters=[
        options.STRENGTH_BONUS,
        options.VS_STRENGTH_OR_DEX,
        options.OWN_SIZE,
        options.VS_SIZE,
        options.IMPROVED,
        options.STABLE,
        flag("--trip-weapon --arme", N_("With a spiked chain, heavy flail, whip or the like, which does not provoke.")),
        option("--touch --contact", N_("Roll the touch attack first, with this attack bonus."), metavar=N_("BONUS")),
        option("--touch-ac --ca-contact", N_("The defender's touch AC."), on=_TOUCH_AC, only_with="touch"),
        options.COUNTER,
        options.DEX_MODIFIER.filled(who=known.DEX_MODIFIER, only_with="counter"),
        options.VS_STR_MODIFIER.filled(on=known.STR_MODIFIER, only_with="counter"),
    ],
    checks=[options.check_attacker, needs("counter", "dex_modifier", "vs_str_modifier")],
    from_scene=known.matchup,
    acts=True,
    refuses=known.inflicted("trip"),
    words=WORDS,
    fails=Failing(("missed", "held", "countered", "impossible")),
    errors={"half-a-touch": N_("Give both --touch and --touch-ac, or neither.")},
    rulings=[
        filled(
            N_("The opening attack is a touch attack, with a weapon or without."),
            N_("The text asks for a melee attack without saying against which AC."),
        ),
        filled(
            N_("Nobody can trip a target more than one size larger, even in a counter."),
            N_("The text sets this limit only for the bull rush and the overrun."),
        ),
        filled(
            N_(
                "A counter is the opposed check alone: no touch attack, no attack of opportunity, no feat and no "
                "stability."
            ),
            N_("The text grants the counter without detail. The feat helps to trip, and stability to stay up."),
        ),
        options.TIE_RULING,
        options.IMPROVED_RULING,
        options.STABLE_RULING,
        NATURAL_RULING,
    ],
    headings=["Croc-en-jambe"],
    keywords="croche-pied balayage faucher whip fouet flail fléau spiked chain chaîne cloutée",
    tables=["contest", "d20"],
    own_tables=own_tables,
)
