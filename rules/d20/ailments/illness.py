"""One roll of a poison or a disease, and what comes of them all. It is the same in both d20 games."""

from collections.abc import Iterator, Sequence
from itertools import starmap
from typing import Literal, NamedTuple

from msgspec import Struct

from meneuse.rules.d20.abilities import ABILITIES, NO_POINTS, Points
from meneuse.rules.d20.ailments.ailment import TABLES, Ailment, AilmentTable
from meneuse.rules.d20.ailments.exposure import condition_of
from meneuse.rules.d20.ailments.lingering import Ail, Case
from meneuse.rules.d20.ailments.symptoms import Frequency, Harms, Loss, Span, frequency_of, harms_of, span_of
from meneuse.rules.d20.rolls import save_roll
from meneuse.rules.dice import Dice
from meneuse.rules.duration import Duration
from meneuse.rules.fight.effects import Afflict, Aftermath, Effects, Hurt, Weaken, hurt
from meneuse.rules.fight.games_table import GamesTable
from meneuse.tables import Tables

Outcome = Literal["resisted", "cured", "ran-out", "running", "dead"]
Stage = Literal["exposed", "onset", "saving", "resisted", "cured"]
Harm = Weaken | Hurt | Afflict


class Suffered(Struct, frozen=True):
    """A condition, for so many `seconds` or until it is ended. Of one that came twice, it is the longer."""

    condition: str
    seconds: int | None


class Course(Struct, frozen=True):
    """`points` are all the ability `damage` and `drain`. Exact dice give only those and the `outcome`.

    In a scene, the cases that `were` have given way to those that are `running`.
    """

    points: int
    outcome: Outcome
    damage: Points = NO_POINTS
    drain: Points = NO_POINTS
    hp_lost: int = 0
    conditions: tuple[Suffered, ...] = ()
    immune: bool = False
    running: tuple[Case, ...] = ()
    were: tuple[Case, ...] = ()

    @property
    def value(self) -> int:
        return self.points

    @classmethod
    def of(cls, harms: Sequence[Harm], outcome: Outcome) -> "Course":
        lost = {False: NO_POINTS, True: NO_POINTS}
        for harm in (harm for harm in harms if isinstance(harm, Weaken)):
            lost[harm.drain] = lost[harm.drain].plus(harm.ability, harm.points)
        hp = sum(harm.damage for harm in harms if isinstance(harm, Hurt))
        longest: dict[str, int | None] = {}
        for one in (harm for harm in harms if isinstance(harm, Afflict)):
            before, seconds = longest.get(one.conditions[0], 0), getattr(one.lasts, "seconds", None)
            longest[one.conditions[0]] = None if before is None or seconds is None else max(before, seconds)
        return cls(points_of(harms), outcome, lost[False], lost[True], hp, tuple(starmap(Suffered, longest.items())))

    def aftermath(self) -> Aftermath:
        effects: Effects = (Ail(self.running, self.were), *hurt(self.hp_lost))
        for lost, drain in ((self.damage, False), (self.drain, True)):
            effects += tuple(Weaken(ability, lost.of(ability), drain) for ability in ABILITIES if lost.of(ability))
        for one in self.conditions:
            lasts = None if one.seconds is None else Duration(seconds=one.seconds)
            effects += (Afflict((one.condition,), lasts, again=False),)
        return Aftermath(effects)


class Progress(NamedTuple):
    """The fields of a `Case` that its rolls change."""

    stage: Stage = "exposed"
    successes: int = 0
    dealt: bool = False
    failed: bool = False


class Taken(Struct, frozen=True):
    """Begins each case in the record."""

    case: Case


class Stepped(Struct, frozen=True):
    """Begins each step in the record."""

    stage: Stage


class Harmed(Struct, frozen=True):
    """Follows an effect's dice in the record."""

    harms: tuple[Harm, ...]


class Scheduled(Struct, frozen=True):
    """The next roll is in `wait` seconds, and the others each `period` after it. `left` counts them all."""

    wait: int
    period: int
    left: int | None


class Illness:
    """An ailment, at so many doses, by the rules of one game."""

    def __init__(self, case: Case, doses: int, tables: Tables) -> None:
        self.tables = tables
        self.table: AilmentTable = tables[TABLES[case.kind]]
        self.ailment: Ailment = case.ailment
        self.frequency: Frequency = frequency_of(case.ailment.frequency or self.table.usual_frequency)
        self.onset = span_of(case.ailment.onset)
        self.round_seconds = tables[GamesTable].round_seconds[case.game]
        self.stacks = bool(self.table.dosing and self.table.dosing.stack)
        self.doses = doses if self.stacks else 1

    def step(
        self, dice: Dice, now: Progress, fortitude: int | None, con: int | None
    ) -> tuple[Progress, tuple[Harm, ...]]:
        """`con` is the Constitution that the victim has left, if its death is to be counted."""
        dice.note(Stepped(now.stage))
        first = now.stage == "exposed"
        dc = self.table.dc(self.ailment, first, self.doses)
        if now.stage != "onset" and save_roll(dice, fortitude, dc, "fortitude"):
            if first:
                return Progress("resisted" if self.table.first_success_ends else "saving", dealt=True), ()
            if not self.ailment.cure:
                return now, ()
            cured = now.successes + 1 >= self.ailment.cure
            return Progress("cured") if cured else now._replace(successes=now.successes + 1), ()
        if first and self.onset:
            unsaved = self.table.strikes_as_onset_ends or self.frequency.times == 0
            return Progress("onset" if unsaved else "saving", 0, now.dealt, True), ()
        harms = self._dealt(dice, harms_of(self.ailment.effect)[now.dealt], fortitude, dc, con)
        return Progress("saving", 0, True, True), harms

    def schedule(self, dice: Dice, now: Progress) -> Scheduled:
        """When the later rolls come, once the first save is made."""
        period, times = self.frequency.period.in_seconds(self.round_seconds), self.table.times(self.ailment, self.doses)
        left = None if times is None else times + (now.stage == "onset")
        wait = self._seconds(dice, self.onset, "onset") if self.onset else period
        wait += period if self.onset and now.dealt else 0  # the first effect, which it escaped, takes up the onset
        dice.note(scheduled := Scheduled(wait, period, left))
        return scheduled

    def _dealt(self, dice: Dice, effect: Harms, fortitude: int | None, dc: int, con: int | None) -> tuple[Harm, ...]:
        harms = tuple(self._rolled(dice, effect))
        points, ailment = points_of(harms), self.ailment
        alive = con is None or points_of(harms, "con") < con
        worsens = points > 0 and (ailment.drains > 0 or 0 < ailment.blinds_at <= points)
        if alive and worsens and not save_roll(dice, fortitude, dc, "second-save"):
            blinded = [Afflict(("blinded",), again=False)] * (0 < ailment.blinds_at <= points)
            harms = (*_drained(harms, ailment.drains), *blinded)
        dice.note(Harmed(harms))
        return harms

    def _rolled(self, dice: Dice, effect: Harms) -> Iterator[Harm]:
        for harm in effect:
            if not isinstance(harm, Loss):
                lasts = Duration(seconds=self._seconds(dice, harm.lasts, "duration")) if harm.lasts else None
                yield Afflict((condition_of(harm, self.tables),), lasts, again=False)
            elif harm.of == "hp":
                yield Hurt(_amount(dice, harm.amount, "damage"), blow=False)
            else:
                yield Weaken(harm.of, _amount(dice, harm.amount, harm.of), harm.drain)

    def _seconds(self, dice: Dice, span: Span, purpose: str) -> int:
        return _amount(dice, span.count, purpose) * span.unit.in_seconds(self.round_seconds)


def points_of(harms: Sequence[Harm], ability: str | None = None) -> int:
    return sum([harm.points for harm in harms if isinstance(harm, Weaken) and ability in (None, harm.ability)])


def _amount(dice: Dice, amount: str, purpose: str) -> int:
    return int(amount) if amount.isdigit() else max(0, dice.total(amount, purpose))


def _drained(harms: Sequence[Harm], points: int) -> Iterator[Harm]:
    """So many points of each damage become drain."""
    for harm in harms:
        if isinstance(harm, Weaken) and not harm.drain and (part := min(points, harm.points)):
            yield from [Weaken(harm.ability, harm.points - part)] * (harm.points > part)
            yield Weaken(harm.ability, part, drain=True)
        else:
            yield harm
