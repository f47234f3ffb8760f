from collections.abc import Sequence
from typing import Annotated, cast

from meneuse.cli.kit import N_, Call, Choices, Command, Page, Plan, Ruling, Vocabulary, _, flag, option
from meneuse.cli.views.indecises import BELOW_TARGET, TARGET_RULING, WORDS, Modifiers, Target, check_target, show_total
from meneuse.rules.indecises.attack import Attack, AttackTable, Situation, attack

_SITUATIONS: Vocabulary[Situation] = Vocabulary(
    {
        "moving": ("moving", "en mouvement", "mouvement", "mobile"),
        "both-moving": ("both moving", "tous deux en mouvement", "deux en mouvement"),
        "half-cover": ("half cover", "demi-couvert", "demi-couverture", "50% de couverture", "à couvert"),
        "heavy-cover": ("heavy cover", "couvert important", "forte couverture"),
        "aimed": ("aimed", "tir visé", "visé"),
        "surprise": ("surprise", "surprise", "surpris"),
    }
)
_NAMES = Ruling(
    "assumed",
    N_("Moving, both moving and heavy cover are guessed names."),
    N_("The fragments keep the numbers of these three situations, but not their headings."),
)
_HALF_COVER = Ruling(
    "assumed",
    N_("Half cover is −20 at range."),
    N_("The text gives a ranged attack both −10 and −20; in every other situation, range doubles the penalty."),
)
_AIMED = N_("An aimed shot is declared first, from a good position, and costs 1 more action point.")
_SURPRISE = N_("The target has −10 to Perception. Surprise may add to an attempt to knock out.")


@Command(
    system="indecises",
    title=N_("Attack and location"),
    summary=N_("Attack, then place the hit."),
    details=[
        N_(
            "Situations add up, on the d100 and on the d10 that places the hit. That d10 is rolled unless "
            "the attack missed its --target, and is held to 1–10. A 10 is the spot aimed at, and the GM "
            "reads lower numbers as further from it."
        ),
        _AIMED,
        _SURPRISE,
    ],
    value=N_("the modified d100."),
    examples=["indecises attack +10 --target 60", "indecises attack --ranged --situation aimed,moving -d 50,9"],
    fails=BELOW_TARGET,
    words={**WORDS, **_SITUATIONS.words, "location": N_("location"), "placed": N_("placed at")},
    odds=["success", "location"],
    errors={"ranged-only": N_("“{situation}” is for a ranged attack: add --ranged.")},
    rulings=[TARGET_RULING, _NAMES, _HALF_COVER],
    headings=["Localisation", "50% de couverture", "Tir visé", "Modificateur de situation", "Surprise !"],
    keywords="cover couverture couvert aimed visé surprise moving mouvement situation",
    tables=[AttackTable],
)
def run(
    call: Call,
    modifiers: Modifiers = (),
    ranged: Annotated[bool, flag("--ranged --distance", N_("A ranged attack."))] = False,
    situations: Annotated[
        Sequence[str], option("--situation", Choices(_SITUATIONS), N_("One situation, or several."))
    ] = (),
    target: Target = None,
) -> Plan[Attack]:
    check_target(call, target)
    present = cast(Sequence[Situation], situations)
    sides = call.tables[AttackTable].location_sides

    def show(page: Page, result: Attack) -> None:
        show_total(page, result.total, result.success, target)
        if result.location == sides:
            page.say(_("Location {location}: a hit lands on the spot aimed at.", location=sides))
        elif result.location:
            page.say(
                _(
                    "Location {location}: the GM places a hit, {sides} being the spot aimed at.",
                    location=result.location,
                    sides=sides,
                )
            )
        page.say(_(_AIMED) if "aimed" in present else "", _(_SURPRISE) if "surprise" in present else "")
        if {"moving", "both-moving", "heavy-cover"} & set(present):
            page.assume(_NAMES)
        if ranged and "half-cover" in present:
            page.assume(_HALF_COVER)

    return Plan(
        lambda dice: attack(dice, sum(modifiers), ranged=ranged, situations=present, target=target, tables=call.tables),
        show,
    )
