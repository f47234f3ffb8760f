"""The dying and the stable."""

from meneuse.cli.games.d20.views.wounds import at_hp
from meneuse.cli.output import N_, Page, Tone, Words, _, percent, shows
from meneuse.rules.dnd35.differences import ConditionTable
from meneuse.rules.dnd35.dying import Dying
from meneuse.rules.dnd35.stable import Stable
from meneuse.rules.dnd35.wounded import Tried

WORDS: Words = {
    "disabled": N_("disabled"),
    "stable": N_("stable"),
    "dying": N_("dying"),
    "dead": N_("dead"),
    "stabilize": N_("to stabilize"),
    "wake": N_("to wake"),
    "hour": N_("hour"),
    "hp": N_("hit points"),
}
ERRORS = {
    "already-dead": N_("It is already dead at −{con} hp. --hp must be above that."),
    "not-below-zero": N_("--hp must be below 0 here, as in --hp -3. For other totals, see mj dnd status."),
}


def show_dying(page: Page, result: Dying, rounds: int | None) -> None:
    page.verdict(at_hp(page.word(result.outcome), result.hp), "good" if result.outcome == "stable" else "bad")
    page.steps()
    if result.outcome == "stable":
        page.say(_("It stays unconscious, and rolls again each hour. Without help, it may still lose hit points."))
        page.say(_("To go on: {options}", options=f"mj dnd stable --hp {result.hp}"))
    elif result.outcome == "dying":
        page.say(_("It rolls again on its next turn, unless a Heal check or a healing spell stabilizes it."))
        page.say(_("To go on: {options}", options=f"mj dnd dying --hp {result.hp} --rounds {rounds}"))


def show_stable(page: Page, result: Stable, hours: int | None) -> None:
    tones: dict[str, Tone] = {"disabled": "good", "stable": "neutral", "dead": "bad"}
    page.verdict(at_hp(page.word(result.outcome), result.hp), tones[result.outcome])
    page.steps()
    if result.outcome == "disabled":
        page.say(
            _(
                "It wakes, with one standard or move action a round; any effort leaves it dying again. If tended it "
                "heals normally. Alone, each day has a {chance} chance to start the healing, and else costs a hit "
                "point.",
                chance=percent(page.tables[ConditionTable].figures.recover_chance),
            )
        )
    elif result.outcome == "stable":
        line = f"mj dnd stable --hp {result.hp}{' --tended' * result.tended} --hours {hours}"
        page.say(_("To go on: {options}", options=line))


@shows(Tried)
def _show_tried(page: Page, tried: Tried) -> None:
    page.extend(_("against {chance}", chance=percent(tried.chance)), " ")
    page.extend(_("success") if tried.success else _("failure"))
