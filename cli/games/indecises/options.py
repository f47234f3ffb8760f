"""The modified d100 and its target, as every command of Les règles Indécises reads and shows them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from meneuse.cli.declare import PERCENT, Call, Choices, Failing, Known, Vocabulary, assumed, flag, option
from meneuse.cli.errors import lacking
from meneuse.cli.output import N_, Page, Words, _, number
from meneuse.rules.indecises.attack import Situation

if TYPE_CHECKING:
    from meneuse.rules.indecises.fighter import Fighter

ROLL_WORDS: Words = {
    "test": N_("test"),
    "total": N_("total"),
    "die": "",
    "modifiers": N_("modifiers"),
    "sheet": N_("sheet"),
    "success": N_("success"),
}
BELOW_TARGET = Failing(test=lambda result: not result.success, text=N_("a total below --target"))
TARGET_RULING = assumed(
    N_("A test succeeds on its target or more."),
    N_("Bonuses add to the die, so high is good; the game's own thresholds are lost."),
)


def show_total(page: Page, total: int, success: bool | None, target: int | None) -> None:
    if target is None:
        page.verdict(number(total))
    elif success:
        page.verdict(_("Success: {total} against {target}", total=number(total), target=number(target)), "good")
    else:
        page.verdict(_("Failure: {total} against {target}", total=number(total), target=number(target)), "bad")
    page.steps()
    if target is None:
        page.note(_("High is good. The game's thresholds are lost: give one with --target."))
    else:
        page.assume(TARGET_RULING)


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

_OWN_TARGET: Known[Fighter] = Known(lambda one: one.fighter.target)
TARGET = option("--target --seuil", N_("The total needed to succeed."), PERCENT, who=_OWN_TARGET)
RANGED = flag("--ranged --distance", N_("A ranged attack."))
IN_MELEE = flag("--in-melee --au-contact", N_("A melee attack by someone who usually shoots."), name="melee")
SITUATION = option("--situation", N_("One situation, or several."), Choices(SITUATIONS), name="situations")
RANGED_ONLY = {"ranged-only": N_("“{situation}” is for a ranged attack: add --ranged.")}


def check_target(call: Call, target: int | None) -> None:
    if call.shared.exit_status and target is None:
        raise lacking("-e", "--target")
