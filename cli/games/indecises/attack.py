from collections.abc import Sequence

from meneuse.cli.declare import MODIFIERS, Command, Known, assumed, at_most_one
from meneuse.cli.games.indecises import options
from meneuse.cli.games.indecises.options import BELOW_TARGET, ROLL_WORDS, SITUATIONS, TARGET_RULING, show_total
from meneuse.cli.output import N_, Page, Words, _
from meneuse.rules.indecises.attack import Attack, AttackTable, Situation, attack

NAMES = assumed(
    N_("Moving, both moving and heavy cover are guessed names."),
    N_("The fragments keep the numbers of these three situations, but not their headings."),
)
HALF_COVER = assumed(
    N_("Half cover is −20 at range."),
    N_("The text gives a ranged attack both −10 and −20; in every other situation, range doubles the penalty."),
)
AIMED = N_("An aimed shot is declared first, from a good position, and costs 1 more action point.")
SURPRISE = N_("The target has −10 to Perception. Surprise may add to an attempt to knock out.")
WORDS: Words = {**ROLL_WORDS, **SITUATIONS.words, "location": N_("location"), "placed": N_("placed at")}


def show(page: Page, result: Attack, ranged: bool, situations: Sequence[Situation], target: int | None) -> None:
    sides = page.tables[AttackTable].location_sides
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
    page.say(_(AIMED) if "aimed" in situations else "", _(SURPRISE) if "surprise" in situations else "")
    if {"moving", "both-moving", "heavy-cover"} & set(situations):
        page.assume(NAMES)
    if ranged and "half-cover" in situations:
        page.assume(HALF_COVER)


COMMAND = Command(
    attack,
    show,
    title=N_("Attack and location"),
    summary=N_("Attack, then place the hit."),
    details=[
        N_(
            "Situations add up, on the d100 and on the d10 that places the hit. That d10 is rolled unless "
            "the attack missed its --target, and is held to 1–10. A 10 is the spot aimed at, and the GM "
            "reads lower numbers as further from it."
        ),
        AIMED,
        SURPRISE,
    ],
    value=N_("the modified d100."),
    examples=["indecises attack +10 --target 60", "indecises attack --ranged --situation aimed,moving -d 50,9"],
    parameters=[
        MODIFIERS,
        options.RANGED.filled(who=Known(lambda one: one.fighter.ranged or None)),
        options.IN_MELEE.passed(to="ranged", through=lambda: False),
        options.SITUATION,
        options.TARGET,
    ],
    checks=[options.check_target, at_most_one("melee", "ranged")],
    from_scene=lambda who, on: {"boosts": who.fighter.attack_terms(who.health, who.tables)} if who else {},
    acts=True,
    words=WORDS,
    fails=BELOW_TARGET,
    odds=["success", "location"],
    errors=options.RANGED_ONLY,
    rulings=[TARGET_RULING, NAMES, HALF_COVER],
    headings=["Localisation", "50% de couverture", "Tir visé", "Modificateur de situation", "Surprise !"],
    keywords="cover couverture couvert aimed visé surprise moving mouvement situation",
    tables=["attack"],
)
