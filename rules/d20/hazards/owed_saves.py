"""The rolls that someone's poisons or diseases call for now, in a scene."""

from collections.abc import Iterator

from msgspec.structs import replace

from meneuse.rules.d20.ailments.ailment import TABLES, AilmentKind, Described
from meneuse.rules.d20.ailments.exposure import exposure
from meneuse.rules.d20.ailments.illness import Course, Harm, Illness, Outcome, Progress, Taken
from meneuse.rules.d20.ailments.lingering import Case
from meneuse.rules.d20.fighters.fighter import Contender
from meneuse.rules.dice import Dice
from meneuse.rules.duration import Duration
from meneuse.rules.errors import RuleError
from meneuse.rules.fight.effects import Afflict, Hurt
from meneuse.rules.limits import MAX_NUMBER, MAX_ROUNDS
from meneuse.rules.ranges import Rounds, checked
from meneuse.tables import BUILTIN, Signed, Tables


@checked
def roll_owed_saves(
    dice: Dice,
    victim: Contender,
    kind: AilmentKind,
    what: Described | None = None,
    *,
    fortitude: Signed | None = None,
    doses: Rounds | None = None,
    single: bool = False,
    tables: Tables = BUILTIN,
) -> Course:
    """All that is due, or else the first save against `what` is described. With `doses`, those are always new.

    `fortitude` is the victim's present bonus, which what it loses meanwhile lowers. It is by default the last one used.
    With `single`, only one roll is made. A new dose then comes before a save that waits for the victim's turn.
    """
    game = tables[TABLES[kind]].game
    cases = [case for case in victim.health.lingering.ailments if (case.kind, case.game) == (kind, game)]
    new = exposure(kind, what, tables, doses or 1) if what else None
    if victim.status == "dead":
        raise RuleError("victim-dead", found=victim.name)
    if new and victim.game.immunity(victim.fighter, victim.health, kind):
        return Course(0, "resisted", immune=True)
    if new:
        cases = [case for case in cases if case.is_like(new) or (new.name and case.name == new.name)]
        new = None if doses is None and any(case.rolls_due for case in cases) else new
    elif not any(case.rolls_due for case in cases):
        raise RuleError("nothing-due", found=victim.name)
    if new and kind == "disease" and any(case.stage != "exposed" for case in cases):
        raise RuleError("already-ill", found=victim.name)
    sickbed = _Sickbed(victim, fortitude, 1 if single else MAX_ROUNDS, tables)
    is_new = single and any(case.stage == "exposed" for case in cases)
    for case in sorted([*cases, *filter(None, [new])], key=lambda case: case.stage == "exposed"):
        if is_new and case.stage != "exposed" and case.wait == 0:
            sickbed.running.append(case)
        else:
            sickbed.take(dice, case)
    return replace(Course.of(sickbed.harms, sickbed.outcome), running=tuple(sickbed.running), were=tuple(cases))


class _Sickbed:
    def __init__(self, victim: Contender, fortitude: int | None, most: int, tables: Tables) -> None:
        self._victim, self._most, self._tables = victim, most, tables
        self._usual = (
            None if fortitude is None else fortitude - victim.fighter.fortitude(0, victim.counted, victim.game.tables)
        )
        self._ends: set[Outcome] = set()
        self._steps = 0
        self.harms: list[Harm] = []
        self.running: list[Case] = []

    @property
    def outcome(self) -> Outcome:
        if self._victim.status == "dead":
            return "dead"
        if self.running:
            return "running"
        return "cured" if "cured" in self._ends else "ran-out" if "ran-out" in self._ends else "resisted"

    def take(self, dice: Dice, case: Case) -> None:
        illness = Illness(case, case.doses, self._tables)
        case = case if self._usual is None else replace(case, fortitude=self._usual)
        like = next((one for one in self.running if one.is_like(case)), None) if case.stage == "exposed" else None
        if like and case.kind == "disease":
            return
        if self._may_roll(case):
            dice.note(Taken(replace(case, doses=case.doses + like.doses) if like and illness.stacks else case))
        if like and illness.stacks and self._may_roll(case):
            self._add_doses(dice, like, case)
            return
        for _ in range(case.doses // illness.doses):
            going: Case | None = replace(case, doses=illness.doses)
            while going and self._may_roll(going):
                going = self._next(dice, illness, going)
            self.running += [going] if going and self._victim.status != "dead" else []

    def _may_roll(self, case: Case) -> bool:
        """What is past the limit stays owed."""
        return case.rolls_due > 0 and self._steps < self._most and self._victim.status != "dead"

    def _next(self, dice: Dice, illness: Illness, case: Case) -> Case | None:
        now, lost = self._step(dice, illness, Progress(case.stage, case.successes, case.dealt, case.failed), case)
        if now.stage == "resisted" or now.stage == "cured":
            self._ends.add(now.stage)
            return None
        wait, period, left = case.period, case.period, case.left and case.left - 1
        if case.stage == "exposed":
            plan = illness.schedule(dice, now)
            wait, period, left = plan.wait, plan.period, plan.left
        if left == 0:
            self._ends.add("ran-out" if now.failed else "resisted")
            return None
        hp_lost = min(case.hp_lost + lost, MAX_NUMBER)
        return replace(case, **now._asdict(), wait=case.wait + wait, period=period, left=left, hp_lost=hp_lost)

    def _add_doses(self, dice: Dice, running: Case, new: Case) -> None:
        """Their first save is at the DC of all the doses. A success leaves the earlier ones as they were."""
        illness = Illness(new, min(running.doses + new.doses, MAX_NUMBER), self._tables)
        saving = replace(new, fortitude=running.fortitude) if new.fortitude is None else new
        now, lost = self._step(dice, illness, Progress(dealt=running.dealt), saving)
        if now.failed:
            before, after = (illness.table.times(new.ailment, doses) or 0 for doses in (running.doses, illness.doses))
            left = running.left and running.left + after - before
            hp_lost = min(running.hp_lost + lost, MAX_NUMBER)
            worse = replace(running, doses=illness.doses, left=left, successes=0, dealt=now.dealt, hp_lost=hp_lost)
            self.running[self.running.index(running)] = worse

    def _step(self, dice: Dice, illness: Illness, now: Progress, case: Case) -> tuple[Progress, int]:
        """Make one roll, and give the case's new progress with the hit points that it took."""
        victim, usual = self._victim, case.fortitude
        bonus = None if usual is None else victim.fighter.fortitude(usual, victim.counted, victim.game.tables)
        try:
            now, harms = illness.step(dice, now, bonus, victim.health.left(victim.fighter, "con"))
        except RuleError as error:
            raise (RuleError("no-fortitude", found=victim.name) if error.code == "no-bonus" else error) from None
        self.harms += (still := list(_still_felt(harms, -case.wait)))
        self._victim, self._steps = victim.after(*still), self._steps + 1
        return now, sum(harm.damage for harm in still if isinstance(harm, Hurt) and not harm.nonlethal)


def _still_felt(harms: tuple[Harm, ...], late: int) -> Iterator[Harm]:
    """A condition from a roll made late has already run for that long."""
    for harm in harms:
        if not isinstance(harm, Afflict) or not isinstance(harm.lasts, Duration):
            yield harm
        elif harm.lasts.seconds > late:
            yield replace(harm, lasts=Duration(seconds=harm.lasts.seconds - late))
