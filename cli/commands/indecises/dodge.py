from fractions import Fraction
from typing import Annotated

from meneuse.cli.kit import METRES, N_, Call, Command, Page, Plan, Ruling, _, argument, metres
from meneuse.cli.views.indecises import BELOW_TARGET, TARGET_RULING, WORDS, Modifiers, Target, check_target, show_total
from meneuse.rules.indecises.dodge import Dodge, DodgeTable, dodge

_WHOLE_METRES = Ruling(
    "assumed",
    N_("Distances round down to whole metres."),
    N_("The text's bands leave out what lies between two metres."),
)


@Command(
    system="indecises",
    title=N_("Dodging a missile"),
    summary=N_("Dodge or parry a missile."),
    details=[
        N_(
            "If the GM allows the try, even against a bullet: −10 from 10 m, −20 from 6 m, −40 from 3 m, and "
            "impossible from nearer. In melee, a dodge or parry is a plain test."
        )
    ],
    value=N_("the modified d100, or null if the missile comes from too near."),
    examples=["indecises dodge 7", "indecises dodge 12 +10 --target 50", "indecises dodge 2"],
    fails=BELOW_TARGET,
    words={**WORDS, "distance": N_("distance")},
    odds=["success"],
    rulings=[TARGET_RULING, _WHOLE_METRES],
    headings=["Esquive & Parade"],
    keywords="parry parade bullet balle arrow flèche",
    tables=[DodgeTable],
)
def run(
    call: Call,
    distance: Annotated[Fraction, argument(N_("DISTANCE"), METRES, N_("How far the missile flies, in metres."))],
    modifiers: Modifiers = (),
    target: Target = None,
) -> Plan[Dodge]:
    check_target(call, target)

    def show(page: Page, result: Dodge) -> None:
        if result.total is None:
            page.verdict(_("Too near to dodge"), "bad")
            page.say(_("From {distance}, there is no time to react.", distance=metres(distance)))
        else:
            show_total(page, result.total, result.success, target)
            page.say(_("The GM decides whether this missile can be dodged or parried at all."))
        if distance.denominator > 1:
            page.assume(_WHOLE_METRES)

    return Plan(lambda dice: dodge(dice, distance, sum(modifiers), target=target, tables=call.tables), show)
