from typing import Any

from meneuse.cli.declare import N_, Command, Failing, Trait, filled, flag, needs, option
from meneuse.cli.games.dnd35 import options
from meneuse.cli.games.dnd35.views import trip as view
from meneuse.cli.games.dnd35.views.contests import IMPROVED_RULING, STABLE_RULING, TIE_RULING
from meneuse.cli.games.dnd35.views.rolls import NATURAL_RULING
from meneuse.cli.games.pathfinder import traits
from meneuse.rules.dnd35.trip import trip

_TOUCH_AC: Trait[Any] = Trait(lambda one: traits.touch_ac(one, ranged=False))

COMMAND = Command(
    trip,
    view.show,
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
        options.DEX_MODIFIER.filled(who=traits.DEX_MODIFIER, only_with="counter"),
        options.VS_STR_MODIFIER.filled(on=traits.STR_MODIFIER, only_with="counter"),
    ],
    checks=[needs("counter", "dex_modifier", "vs_str_modifier")],
    from_scene=traits.sides,
    acts=True,
    refuses=traits.inflicted("trip"),
    words=view.WORDS,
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
        TIE_RULING,
        IMPROVED_RULING,
        STABLE_RULING,
        NATURAL_RULING,
    ],
    headings=["Croc-en-jambe"],
    keywords="croche-pied balayage faucher whip fouet flail fléau spiked chain chaîne cloutée",
    tables=["contest", "d20"],
)
