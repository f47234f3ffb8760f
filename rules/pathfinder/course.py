"""A poison or a disease from its first save to its end."""

from functools import cache, partial
from operator import attrgetter
from typing import NamedTuple

from meneuse.rules.dice import Dice
from meneuse.rules.facts import Round
from meneuse.rules.pathfinder.illness import Course, Harm, Illness, Outcome, Progress, Taken, points_of
from meneuse.rules.pathfinder.marks import Case
from meneuse.tables import Tables


class _State(NamedTuple):
    progress: Progress
    con: int | None

    @property
    def is_over(self) -> bool:
        return self.con == 0 or self.progress.stage in ("resisted", "cured")


def course(dice: Dice, case: Case, fortitude: int, con: int | None, seconds: int | None, tables: Tables) -> Course:
    """With `con` it stops at death, and with `seconds` once they have gone by."""
    illness = Illness(case, case.doses, tables)
    harms: list[Harm] = []
    dice.note(Taken(case))

    def step(dice: Dice, state: _State) -> tuple[_State, int]:
        progress, dealt = illness.step(dice, state.progress, fortitude, state.con)
        harms.extend(() if dice.exact else dealt)
        return _State(progress, state.con and max(0, state.con - points_of(dealt, "con"))), points_of(dealt)

    def later(state: _State, steps: int | None, dice: Dice) -> tuple[_State, int]:
        over = attrgetter("is_over")
        return dice.accrue(step, state, over) if steps is None else dice.tally(step, state, steps, over)

    # The same rest of a course is the same part, whatever came before it.
    rest = cache(lambda state, steps: partial(later, state, steps))

    def dose(dice: Dice, before: tuple[Outcome, int | None]) -> tuple[tuple[Outcome, int | None], int]:
        if case.doses > illness.doses:
            dice.note(Round("dose"))
        state, points = step(dice, _State(Progress(), before[1]))
        cut_short = False
        if not state.is_over:
            plan = illness.schedule(dice, state.progress)
            fit = None if seconds is None else max(0, (seconds - plan.wait) // plan.period + 1)
            cut_short = fit is not None and (plan.left is None or fit < plan.left)
            state, more = dice.part(rest(state, fit if cut_short else plan.left))
            points += more
        outcome = _outcome(state, cut_short)
        return (before[0] if outcome == "resisted" else outcome, state.con), points

    start: tuple[Outcome, int | None] = ("resisted", con)
    (outcome, _), points = dice.tally(dose, start, case.doses // illness.doses, lambda state: state[0] == "dead")
    return Course(points, outcome) if dice.exact else Course.of(harms, outcome)


def _outcome(state: _State, cut_short: bool) -> Outcome:
    stage = state.progress.stage
    if state.con == 0:
        return "dead"
    if stage == "resisted" or stage == "cured":
        return stage
    return "running" if cut_short else "ran-out" if state.progress.failed else "resisted"
