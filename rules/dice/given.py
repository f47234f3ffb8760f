"""Dice that were rolled at the table."""

from collections.abc import Callable, Iterable, Sequence

from meneuse.rules.dice.bands import Bands
from meneuse.rules.dice.base import Against, Dice, PutOff, Roll, T, Worked
from meneuse.rules.dice.expression import Expression, as_dice
from meneuse.rules.dice.faces import Faces, Total
from meneuse.rules.dice.pool import Pool
from meneuse.rules.dice.rolling import Rolling
from meneuse.rules.dice.seeded import Seeded
from meneuse.rules.errors import MoreDiceNeeded, RuleError


class Given(Rolling):
    """Faces in the order that the rule rolls them: `Given([12, 2, 5, 6])` or `Given("12, t13")`.

    After a final `...`, what is missing is rolled from `seed`. The attribute `seed` is None until that happens.
    """

    def __init__(self, faces: str | Iterable[int | Total], seed: int | None = None) -> None:
        super().__init__()
        self._faces = Faces(faces)
        self._rest = Seeded(seed)
        self._may_roll = self._faces.open
        self.seed: int | None = None
        self._total: int | None = None

    def finish(self) -> None:
        """Refuse faces left over, which mean that dice were misassigned."""
        self._faces.finish()

    @property
    def spent(self) -> bool:
        return not (self._faces.waiting or self._may_roll)

    @property
    def has_faces(self) -> bool:
        return bool(self._faces.waiting)

    def put_first(self, faces: str) -> None:
        self._faces.waiting.extendleft(reversed(Faces(faces).waiting))

    def put_total(self, total: int) -> None:
        """It is what the whole of the next roll comes to, whatever its dice."""
        self._total = total

    def total(self, pool: Expression | str, purpose: str) -> int:
        return super().total(pool, purpose) if self._total is None else self._as_put(as_dice(pool), purpose)

    def pick(self, bands: Bands[T], purpose: str) -> T:
        return super().pick(bands, purpose) if self._total is None else bands.outcome(self._as_put(bands.die, purpose))

    def _as_put(self, expression: Expression, purpose: str) -> int:
        total, self._total, least, most = self._total or 0, None, expression.least, expression.greatest
        if (least is not None and total < least) or (most is not None and total > most):
            raise RuleError("bad-announced", total=total, dice=str(expression))
        if isinstance(expression, Pool):
            self._record.append(Roll(purpose, expression, (total,) * (expression.count == 1), total))
        else:
            self._record.append(Worked(purpose, as_dice(str(total)), total, 0))
        return total

    def stop_early(self) -> None:
        self._faces.open = True

    def aside(self, step: Callable[[Dice], T]) -> T | PutOff:
        given, start = tuple(map(str, self._faces.waiting)), len(self._record)
        try:
            return step(self)
        except MoreDiceNeeded:
            # The record has the faces that were asked for, and lacks those of a group that was only begun.
            rolls = [entry for entry in self._record[start:] if isinstance(entry, Roll)]
            recorded = tuple(str(face) for roll in rolls for face in roll.faces or [Total(roll.total)])
            del self._record[start:]
            self._faces.waiting.clear()
            return PutOff(max(given, recorded, key=len))

    def _group(self, pool: Pool, purpose: str) -> int:
        total = self._faces.next_total(pool)
        if total is None:
            return super()._group(pool, purpose)
        self._record.append(Roll(purpose, pool, (), total))
        return total

    def _face(self, pool: Pool, purpose: str, rolled: int) -> int:
        if self._faces.waiting:
            return self._faces.next_face(pool, purpose)
        if not self._may_roll:
            return super()._face(pool, purpose, rolled)
        self.seed = self._rest.seed
        return self._rest._face(pool, purpose, rolled)


class Asked(Given):
    """Asks for each group once `faces` run out.

    `ask` gets the roll that is needed and gives text; blank text has it rolled. `refuse` gets the fault in an
    answer: if it returns, the question is asked again. A lone number that cannot be a face is the group's total.
    """

    def __init__(
        self,
        ask: Callable[[MoreDiceNeeded], str],
        refuse: Callable[[RuleError], None],
        faces: str = "",
        seed: int | None = None,
    ) -> None:
        super().__init__(faces, seed)
        self._ask = ask
        self._refuse = refuse
        self._may_roll = True
        self._announced: dict[str, object] = {}

    @property
    def record(self) -> Sequence[object]:
        """The rolls and facts so far, which let a question say where the rule stands."""
        return self._record

    def announce(self, against: Against | None = None, target: int | None = None, about: str | None = None) -> None:
        self._announced = {"about": about} if about else {}
        if target is not None:
            self._announced |= {"against": against, "target": target}

    def total(self, pool: Expression | str, purpose: str) -> int:
        total, self._announced = super().total(pool, purpose), {}
        return total

    def pick(self, bands: Bands[T], purpose: str) -> T:
        outcome, self._announced = super().pick(bands, purpose), {}
        return outcome

    def _group(self, pool: Pool, purpose: str) -> int:
        waiting = self._faces.waiting
        needed = _still_needed(Given(waiting), pool, purpose)
        while needed:
            needed.details.update(self._announced)
            if not (text := self._ask(needed)).strip():
                break
            try:
                answer = Faces(text)
                if not waiting:
                    answer.take_as_total(pool)
                trial = Given([*waiting, *answer.waiting])
                remaining = _still_needed(trial, pool, purpose)
                trial.finish()
            except RuleError as error:
                self._refuse(error)
            else:
                waiting.extend(answer.waiting)
                needed = None if answer.open else remaining
        return super()._group(pool, purpose)


def _still_needed(trial: Given, pool: Pool, purpose: str) -> MoreDiceNeeded | None:
    try:
        trial.total(pool, purpose)
    except MoreDiceNeeded as needed:
        return needed
    return None
