"""The dying and the stable."""

from meneuse.cli.declare import Command, Failing, filled, option
from meneuse.cli.games.d20 import known, options
from meneuse.cli.games.d20.views.rolls import UNPRINTED
from meneuse.cli.games.d20.views.wounds import at_hp
from meneuse.cli.output import N_, Page, Tone, Words, _, percent, shows
from meneuse.rules.dnd35.dying import Dying, Tried, dying
from meneuse.rules.dnd35.stable import Stable
from meneuse.rules.dnd35.tables import ConditionTable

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


COMMAND = Command(
    dying,
    show_dying,
    title=N_("Dying"),
    summary=N_("Roll for a dying creature until it is stable or dead."),
    details=[N_("Each round, 01–10 on a d100 makes it stable, and anything else costs 1 hp. It is dead at −10.")],
    value=N_("stable, dead, or dying (--rounds ran out)."),
    examples=["dnd dying --hp -3", "dnd dying --hp -8 -d 50,10", "dnd dying --hp -5 --odds"],
    parameters=[
        options.HIT_POINTS.filled(who=known.hp_while("dying")),
        option("--rounds", N_("Stop after so many rounds.")),
    ],
    aftermath=options.aftermath,
    words=WORDS,
    fails=Failing(("dying", "dead")),
    odds=["hp"],
    errors=ERRORS,
    rulings=[filled(N_("The dying have a 10% chance each round of becoming stable, and else lose 1 hp."), UNPRINTED)],
    tables=["condition"],
)
