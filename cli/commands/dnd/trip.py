from typing import Annotated

from meneuse.cli.kit import BONUS, N_, Call, Command, Failing, Page, Plan, Roles, Ruling, _, flag, option
from meneuse.cli.views.dnd35 import NATURAL_RULING
from meneuse.cli.views.dnd35_contest import (
    IMPROVED_RULING,
    STABLE_RULING,
    TIE_RULING,
    WORDS,
    Counter,
    DexModifier,
    Improved,
    OwnSize,
    Stable,
    StrengthBonus,
    VsSize,
    VsStrengthOrDex,
    VsStrModifier,
    opportunity,
    record_prone,
    show_too_large,
)
from meneuse.rules.dnd35.contest import ContestTable
from meneuse.rules.dnd35.d20 import D20Table
from meneuse.rules.dnd35.trip import Trip, trip

_VERDICTS = {
    "missed": N_("Missed: no contact"),
    "tripped": N_("Tripped: the defender is prone"),
    "held": N_("Held: nobody falls"),
    "countered": N_("Countered: the attacker is prone"),
}


@Command(
    system="dnd35",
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
    fails=Failing(("missed", "held", "countered", "impossible")),
    words={
        "tripped": N_("defender prone"),
        "missed": N_("no hit"),
        "held": N_("nobody falls"),
        "countered": N_("attacker prone"),
        **WORDS,
        "touch": N_("touch attack"),
    },
    errors={"half-a-touch": N_("Give both --touch and --touch-ac, or neither.")},
    rulings=[
        Ruling(
            "filled",
            N_("The opening attack is a touch attack, with a weapon or without."),
            N_("The text asks for a melee attack without saying against which AC."),
        ),
        Ruling(
            "filled",
            N_("Nobody can trip a target more than one size larger, even in a counter."),
            N_("The text sets this limit only for the bull rush and the overrun."),
        ),
        Ruling(
            "filled",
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
    tables=[ContestTable, D20Table],
    roles=Roles(
        who={"bonus": "modifier:str", "dex_modifier": "modifier:dex"},
        on={"vs": "modifier:str,dex", "vs_str_modifier": "modifier:str", "touch_ac": ""},
        only_with={"dex_modifier": "counter", "vs_str_modifier": "counter"},
        record=record_prone,
    ),
)
def run(
    call: Call,
    bonus: StrengthBonus,
    vs: VsStrengthOrDex,
    size: OwnSize = "medium",
    vs_size: VsSize = "medium",
    improved: Improved = False,
    stable: Stable = False,
    trip_weapon: Annotated[
        bool,
        flag("--trip-weapon --arme", N_("With a spiked chain, heavy flail, whip or the like, which does not provoke.")),
    ] = False,
    touch: Annotated[
        int | None,
        option("--touch --contact", BONUS, N_("Roll the touch attack first, with this attack bonus."), N_("BONUS")),
    ] = None,
    touch_ac: Annotated[int | None, option("--touch-ac --ca-contact", BONUS, N_("The defender's touch AC."))] = None,
    counter: Counter = False,
    dex_modifier: DexModifier = None,
    vs_str_modifier: VsStrModifier = None,
) -> Plan[Trip]:
    call.needs("counter", "dex_modifier", "vs_str_modifier")
    tables = call.tables

    def show(page: Page, result: Trip) -> None:
        if result.outcome == "impossible":
            show_too_large(page, size, vs_size, tables)
            return
        page.verdict(_(_VERDICTS[result.outcome]), "good" if result.outcome == "tripped" else "bad")
        page.steps()
        if result.may_counter:
            page.say(
                _(
                    "The defender may try a trip in return (--counter rolls it): Strength against the attacker's "
                    "Strength or Dexterity."
                )
            )
        elif result.outcome == "held" and not tables[ContestTable].can_topple(vs_size, size):
            page.say(_("The attacker is too large to be tripped in return."))
        page.say(opportunity(result.provokes), _("The touch attack is taken to have hit.") if touch is None else "")

    return Plan(
        lambda dice: trip(
            dice,
            bonus,
            vs,
            size=size,
            vs_size=vs_size,
            improved=improved,
            stable=stable,
            trip_weapon=trip_weapon,
            touch=touch,
            touch_ac=touch_ac,
            counter=counter,
            dex_modifier=dex_modifier,
            vs_str_modifier=vs_str_modifier,
            tables=tables,
        ),
        show,
    )
