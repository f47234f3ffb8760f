"""A whole fight between two sides, with plain tactics."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import product
from typing import TYPE_CHECKING, Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from meneuse.rules.dice import Dice, Distribution
from meneuse.rules.errors import RuleError
from meneuse.rules.facts import Bout, Round
from meneuse.rules.fight.effects import Clear, Unready
from meneuse.rules.fight.fray import Anyone, Duelling, Fray
from meneuse.rules.fight.game import Contender
from meneuse.rules.fight.lineup import Lineup, Muster, picked
from meneuse.rules.limits import MAX_FIGHT_ROUNDS

if TYPE_CHECKING:
    from meneuse.rules.dice.memoised import Memoised

__all__ = ["Battle", "Fight", "Outcome"]

Outcome = Literal["win", "loss", "draw"]


class Fight(Struct, frozen=True):
    """The `outcome` is the first side's. Those `down` include the `dead`, and both are in the order of the sides."""

    outcome: Outcome
    rounds: int
    down: tuple[str, ...]
    dead: tuple[str, ...]

    @property
    def value(self) -> Outcome:
        return self.outcome


class Fought(Struct, frozen=True):
    """Ends a turn in the record: its game's `account` of it, and the attacker and the defender before and after."""

    bout: Bout
    account: Any
    before: tuple[Anyone, Anyone]
    after: tuple[Anyone, Anyone]


class Battle:
    """Two sides that are ready, and can fight any number of times. `first` is the whole name of one of them."""

    def __init__(
        self,
        fray: Fray[Any, Any],
        ours: Sequence[Contender[Any, Any]],
        theirs: Sequence[Contender[Any, Any]],
        first: str | None = None,
        focus: bool = False,
    ) -> None:
        self.fray, self.focus = fray, focus
        self.names = [one.name for one in (*ours, *theirs)]
        if first is not None and first not in self.names:
            raise RuleError("not-fighting", found=first)
        self._first = None if first is None else self.names.index(first)
        self.cast = [fray.enlist(_ready(one)) for one in (*ours, *theirs)]
        self.sides = range(len(ours)), range(len(ours), len(self.names))
        self.standing = [[place for place in side if not self.cast[place].down] for side in self.sides]
        self._muster = Muster(fray, self.names, self.cast, len(ours), self._first)
        for attackers, defenders in self.standing, self.standing[::-1]:
            strikers = {self.cast[place].stand: self.cast[place] for place in attackers}
            for pair in product(strikers.values(), dict.fromkeys(self.cast[place] for place in defenders)):
                fray.check(*pair)

    def rolls(self, name: str) -> bool:
        """Whether that one rolls initiative."""
        return self.names.index(name) in self._muster.bonuses

    def fight(self, dice: Dice) -> Fight:
        return self._fight(dice, told=True)

    def replays(self, seeds: Iterable[int]) -> Iterator[Fight]:
        """What `fight` gives on the dice of each seed, many times more quickly."""
        for seed in seeds:
            self._memoised.restart(seed)
            yield self._fight(self._memoised, told=False)

    def odds(self) -> Distribution[Outcome]:
        """Of a duel, however long it lasts."""
        from meneuse.rules.dice import odds
        from meneuse.rules.fight.duel import duel_odds

        if not all(self.standing):
            return Distribution([_outcome(*self.standing)], [1], 1)
        if not isinstance(self.fray, Duelling):
            raise RuleError("no-exact-fights")
        if any(len(side) > 1 for side in self.standing):
            raise RuleError("no-duel")
        (us,), (them,) = self.standing
        starts = odds(self._muster).map(
            lambda lineup: (lineup.order[0] == us, self._lead(lineup, us, them), self._lead(lineup, them, us))
        )
        return duel_odds(self.fray, self.cast[us], self.cast[them], starts)

    @cached_property
    def _memoised(self) -> "Memoised":
        from meneuse.rules.dice.memoised import Memoised

        return Memoised()

    def _fight(self, dice: Dice, told: bool) -> Fight:
        fray, cast, rounds = self.fray, list(self.cast), 0
        ours, theirs = map(list, self.standing)
        lineup = self._muster(dice) if ours and theirs else Lineup((), ())
        dice.note(lineup)
        enemies = [theirs] * len(self.sides[0]) + [ours] * len(self.sides[1])
        targets = [-1] * len(cast)
        goes_on = self._goes_on(cast, ours, theirs, lineup)
        while goes_on and rounds < MAX_FIGHT_ROUNDS:
            rounds += 1
            if told:
                dice.note(Round())
            for place in self._new_round(cast, lineup) if fray.BY_RANK else lineup.order:
                if (attacker := cast[place]).down:
                    continue
                attacker = fray.readied(attacker) if rounds == 1 else attacker
                foes = enemies[place]
                if self.focus:
                    targets[place] = min(foes, key=lambda foe: cast[foe].hp)
                elif targets[place] not in foes:
                    if told:
                        dice.announce(about=self.names[place])
                    targets[place] = foes[picked(dice, len(foes), "target")]
                defender = cast[foe := targets[place]]
                if told:
                    dice.note(bout := Bout(self.names[place], self.names[foe]))
                lead = self._lead(lineup, place, foe) if fray.HAS_EDGE else 0
                cast[place], cast[foe], account = fray.turn(dice, attacker, defender, lead)
                if told:
                    dice.note(Fought(bout, account, (attacker, defender), (cast[place], cast[foe])))
                if cast[foe].down or cast[place].down:
                    for side in ours, theirs:
                        side[:] = [one for one in side if not cast[one].down]
                    if not (goes_on := self._goes_on(cast, ours, theirs, lineup)):
                        break
        down = [(name, warrior.dead) for name, warrior in zip(self.names, cast, strict=True) if warrior.down]
        names = tuple([name for name, _ in down]), tuple([name for name, dead in down if dead])
        return Fight(_outcome(ours, theirs), rounds, *names)

    def _new_round(self, cast: list[Anyone], lineup: Lineup) -> list[int]:
        """A change of weapon changes a rank."""
        order = [place for place in lineup.order if not cast[place].down]
        for place in order:
            if cast[place].defences:
                cast[place] = replace(cast[place], defences=0)
        return sorted(order, key=lambda place: () if place == self._first else self.fray.rank(cast[place]))

    def _lead(self, lineup: Lineup, attacker: int, defender: int) -> int:
        ours, theirs = lineup.totals[attacker], lineup.totals[defender]
        return 0 if ours is None or theirs is None else self.fray.edge(ours - theirs)

    def _goes_on(self, cast: list[Anyone], ours: list[int], theirs: list[int], lineup: Lineup) -> bool:
        for us, them in product(ours, theirs):
            for attacker, defender in (us, them), (them, us):
                if self.fray.can_hurt(
                    cast[attacker].stand, cast[defender].stand, self._lead(lineup, attacker, defender)
                ):
                    return True
        return False


def _ready(one: Contender[Any, Any]) -> Contender[Any, Any]:
    """Nobody stays flat-footed past a first turn, and everybody has an initiative to roll."""
    one = replace(one, fighter=replace(one.fighter, init_bonus=one.fighter.init_bonus or 0))
    return one.after(Clear(("flat-footed",)), Unready(True)) if "flat-footed" in one.health.conditions else one


def _outcome(ours: Sequence[int], theirs: Sequence[int]) -> Outcome:
    return "draw" if bool(ours) == bool(theirs) else "win" if ours else "loss"
