"""A poison or a disease from its first save to its end."""

from functools import cache, partial
from operator import attrgetter
from typing import NamedTuple

from meneuse.rules.d20.ailments.ailment import Described
from meneuse.rules.d20.ailments.exposure import exposure
from meneuse.rules.d20.ailments.illness import Course, Harm, Illness, Outcome, Progress, Taken, points_of
from meneuse.rules.d20.ailments.lingering import Case
from meneuse.rules.dice import Dice
from meneuse.rules.duration import DAY
from meneuse.rules.facts import Round
from meneuse.rules.ranges import Rounds, checked
from meneuse.tables import BUILTIN, Positive, Signed, Tables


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


@checked
def poison(
    dice: Dice,
    what: str | Described,
    fortitude: Signed,
    *,
    doses: Rounds = 1,
    con: Positive | None = None,
    tables: Tables = BUILTIN,
) -> Course:
    """By its name in either language, or as it is described. With `con`, it stops at death."""
    case = exposure("poison", Described(what) if isinstance(what, str) else what, tables, doses)
    return course(dice, case, fortitude, con, None, tables)


@checked
def disease(
    dice: Dice,
    what: str | Described,
    fortitude: Signed,
    *,
    days: Rounds | None = None,
    con: Positive | None = None,
    tables: Tables = BUILTIN,
) -> Course:
    """By its name in either language, or as it is described. `days` count from the first save, onset included."""
    case = exposure("disease", Described(what) if isinstance(what, str) else what, tables)
    return course(dice, case, fortitude, con, days and days * DAY, tables)
