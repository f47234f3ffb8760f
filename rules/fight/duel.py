"""A duel's exact odds, from those of each fighter's turn."""

from collections import defaultdict
from collections.abc import Callable
from fractions import Fraction
from functools import cache
from graphlib import TopologicalSorter
from math import gcd, lcm
from typing import Any, Literal

from meneuse.rules.dice import Distribution
from meneuse.rules.dice.exact import cost
from meneuse.rules.errors import RuleError
from meneuse.rules.fight.combat import Duelling, Harm, Profile
from meneuse.rules.fight.effects import hurt
from meneuse.rules.fight.game import Contender
from meneuse.rules.fight.race import DOWN, Opening, Row, State, Track, chances
from meneuse.rules.fight.timers import suffered, turn_begun

# Whether our fighter acts first, its lead in initiative, and the other's.
Start = tuple[bool, int, int]

# What it costs to apply a blow to someone, and to add up two weights.
_SUFFERING, _ADDING = 15_000, 400
_UNHURT = Row(((0, 1),), 1)


def duel_odds(
    combat: Duelling[Any, Any], us: Contender[Any, Any], them: Contender[Any, Any], starts: Distribution[Start]
) -> Distribution[Literal["win", "loss", "draw"]]:
    work = cost.Work(cost.EXPRESSION_BUDGET)

    @cache
    def ends(our_lead: int, their_lead: int) -> dict[bool, tuple[Fraction, Fraction]]:
        ours = _Decline(combat, turn_begun(us)[0], their_lead, work)
        theirs = _Decline(combat, turn_begun(them)[0], our_lead, work)
        if ours.least_cost(theirs.profiles[0]) + theirs.least_cost(ours.profiles[0]) > work.left:
            raise cost.too_costly()
        # Whoever acts first may find the other unready. That turn is played apart, and the other then leads.
        caught = ours.caught(theirs.profiles[0], combat.profile(us))
        catching = theirs.caught(ours.profiles[0], combat.profile(them))
        while ours.explore(theirs.profiles) | theirs.explore(ours.profiles):
            pass
        (our_track, own), (their_track, foe) = ours.track(), theirs.track()
        openings = [
            Opening(own(_UNHURT), foe(catching or _UNHURT), first=not catching),
            Opening(own(caught or _UNHURT), foe(_UNHURT), first=bool(caught)),
        ]
        return dict(zip((True, False), chances(our_track, their_track, openings, work), strict=True))

    win, loss = (sum(share * ends(*leads)[first][end] for (first, *leads), share in starts.items()) for end in (0, 1))
    whole = lcm(win.denominator, loss.denominator)
    weights = [int(share * whole) for share in (win, loss, 1 - win - loss)]
    return Distribution(("win", "loss", "draw"), weights, whole)


class _Decline:
    """Each health that someone may be left standing in, and where the enemy's turn leads from there."""

    def __init__(self, combat: Duelling[Any, Any], start: Contender[Any, Any], lead: int, work: cost.Work) -> None:
        self._combat, self._work = combat, work
        self._harms = cache(lambda enemy, own: combat.harms(enemy, own, lead))
        self._states = [start]
        self._places = {start.health: 0}
        self._after: list[dict[Harm, int]] = [{}]
        self._rows: list[list[Row]] = [[]]
        self.profiles = [combat.profile(start)]

    def least_cost(self, enemy: Profile[Any, Any]) -> float:
        """A rough least for the work, so that a duel far past the limit is refused at once."""
        start = self._states[0]
        harms: set[Harm] = {harm for blow in self._harms(enemy, self.profiles[0]) for harm in blow}
        if not (amounts := {lost + subdued for lost, subdued, _ in harms} - {0}):
            return 0
        life: int = (start.hp or 0) + start.health.temp_hp
        states, turns = life // gcd(*amounts), life // min(amounts)
        spread = states * (1 - min(amounts) / max(amounts)) / 4
        # Nonlethal damage beside the other kind is a second number to follow.
        both = any(lost for lost, _, _ in harms) and any(subdued for _, subdued, _ in harms)
        exploring = len(harms) * states * (states / 4 if both else 1) * _SUFFERING
        return exploring + len(amounts) * turns * spread * cost.multiplication(10 * turns, 30)

    def caught(self, enemy: Profile[Any, Any], unready: Profile[Any, Any]) -> Row | None:
        """All that the enemy's first turn may lead to, unless being `unready` changes nothing."""
        blows, usual = self._harms(enemy, unready), self._harms(enemy, self.profiles[0])
        if [dict(blow.items()) for blow in blows] == [dict(blow.items()) for blow in usual]:
            return None
        row = self._turn(0, blows)
        return Row.of((*row.moves, (0, row.whole - row.moving)), row.whole)

    def explore(self, enemies: list[Profile[Any, Any]]) -> bool:
        """Follow each health against each profile that the enemy may have, and say whether anything was new."""
        grown = False
        for place, rows in enumerate(self._rows):
            for enemy in enemies[len(rows) :]:
                rows.append(self._turn(place, self._harms(enemy, self._combat.profile(self._states[place]))))
                grown = True
        return grown

    def track(self) -> tuple[Track, Callable[[Row], Row]]:
        """Healths with the same future make one state, which nonlethal damage gives by the thousand.

        It comes with what turns a row of healths into one of states.
        """
        graph = {place: {to for row in rows for to, _ in row.moves} - {DOWN} for place, rows in enumerate(self._rows)}
        states: dict[State, int] = {}
        merged = {DOWN: DOWN}

        def in_states(row: Row) -> Row:
            return Row.of(((merged[to], weight) for to, weight in row.moves), row.whole)

        for place in TopologicalSorter(graph).static_order():
            profile = self.profiles.index(self._combat.profile(self._states[place]))
            state = State(profile, tuple(map(in_states, self._rows[place])))
            merged[place] = states.setdefault(state, len(states))
        return list(states), in_states

    def _turn(self, start: int, blows: list[Distribution[Harm]]) -> Row:
        spread, whole = {start: 1}, 1
        for blow in blows:
            if blow.omitted:
                raise RuleError("endless-blow")
            self._work.spend(_ADDING * len(spread) * len(blow))
            after = defaultdict(int, {DOWN: spread.pop(DOWN, 0) * blow.denominator})
            for place, weight in spread.items():
                known = self._after[place]
                for harm, share in zip(blow.outcomes, blow.weights, strict=True):
                    if harm not in known:
                        known[harm] = self._suffering(place, harm)
                    after[known[harm]] += weight * share
            spread, whole = after, whole * blow.denominator
        return Row.of(((to, weight) for to, weight in spread.items() if to != start), whole)

    def _suffering(self, place: int, harm: Harm) -> int:
        damage, nonlethal, kills = harm
        self._work.spend(_SUFFERING)
        one = suffered(self._states[place], hurt(nonlethal, nonlethal=True) + hurt(damage, blow=False))
        if kills or self._combat.down(one):
            return DOWN
        found = self._places.setdefault(one.health, len(self._places))
        if found == len(self._states):
            self._work.spend(4 * _SUFFERING)
            self._states.append(one)
            self._after.append({})
            self._rows.append([])
            if (profile := self._combat.profile(one)) not in self.profiles:
                self.profiles.append(profile)
        return found
