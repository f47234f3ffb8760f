from collections.abc import Sequence

from meneuse.cli.declare import Vocabulary, assumed
from meneuse.cli.games.indecises.views.rolls import ROLL_WORDS, show_total
from meneuse.cli.output import N_, Page, Words, _
from meneuse.rules.indecises.attack import Attack, AttackTable, Situation

SITUATIONS: Vocabulary[Situation] = Vocabulary(
    {
        "moving": ("moving", "en mouvement", "mouvement", "mobile"),
        "both-moving": ("both moving", "tous deux en mouvement", "deux en mouvement"),
        "half-cover": ("half cover", "demi-couvert", "demi-couverture", "50% de couverture", "à couvert"),
        "heavy-cover": ("heavy cover", "couvert important", "forte couverture"),
        "aimed": ("aimed", "tir visé", "visé"),
        "surprise": ("surprise", "surprise", "surpris"),
    }
)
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
