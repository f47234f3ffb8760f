"""How a hold begins, what it costs each round, and when it ends: a grapple, a belly, a web, a fire."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache

from msgspec.structs import replace

from meneuse.rules.d20.ailments.lingering import Held, Hold, Lingering
from meneuse.rules.d20.fighters.fighter import Contender
from meneuse.rules.d20.traits.table import AbilitiesTable
from meneuse.rules.fight.effects import Clear, Effects
from meneuse.rules.fight.game import Owed
from meneuse.rules.limits import REMEMBERED
from meneuse.tables import Tables

_GRAPPLING = {"grappled", "pinned"}


def held(lingering: Lingering, effect: Held) -> Lingering:
    new = effect.hold
    others = [hold for hold in lingering.holds if (hold.by or hold.name) != (new.by or new.name)]
    return replace(lingering, holds=(*others, *[new] * (not effect.over)))


def broken(hold: Hold) -> Held:
    """It is over, and `releases` will free both sides."""
    return Held(replace(hold, hp=0))


def holds_owed(lingering: Lingering, game: str, tables: Tables) -> Iterator[Owed]:
    """Each is about its action and, after a colon, its holder."""
    for hold in (hold for hold in lingering.holds if hold.hp != 0):
        owed = Owed("ongoing", game, "round", about=about(hold), automatic=True)
        if hold.ongoing:
            yield owed
        if hold.drains:
            yield replace(
                owed, roll="drain", turn_of=hold.by, turn_end=not tables[AbilitiesTable].grab.drains_as_turn_starts
            )


def about(hold: Hold) -> str:
    return f"{hold.name}:{hold.by}" if hold.by else hold.name


def releases(cast: Sequence[Contender]) -> dict[int, Effects]:
    places = {one.fighter.name: index for index, one in enumerate(cast)}
    holds = [
        (index, hold, places.get(hold.by or ""))
        for index, one in enumerate(cast)
        for hold in one.health.lingering.holds
    ]
    lasting = [_lasts(hold, cast[index], None if holder is None else cast[holder]) for index, hold, holder in holds]
    if all(lasting):
        return {}
    effects: defaultdict[int, Effects] = defaultdict(tuple)
    # The conditions that the holds which end have put on each, and those that the others still do.
    put: dict[bool, defaultdict[int, set[str]]] = {False: defaultdict(set), True: defaultdict(set)}
    for (index, hold, holder), lasts in zip(holds, lasting, strict=True):
        effects[index] += (Held(hold, over=True),) * (not lasts)
        put[lasts][index] |= _conditions(hold)
        if holder is not None and hold.grips:
            put[lasts][holder].add("grappled")
    for index, ended in put[False].items():
        gone = sorted((ended - put[True][index]).intersection(cast[index].health.conditions))
        effects[index] += (Clear(tuple(gone)),) * bool(gone)
    return {index: own for index, own in effects.items() if own}


def _conditions(hold: Hold) -> set[str]:
    """A grapple may have become a pin."""
    return {*hold.conditions, *(_GRAPPLING if "grappled" in hold.conditions else ())}


@lru_cache(REMEMBERED)
def _lasts(hold: Hold, victim: Contender, holder: Contender | None) -> bool:
    if hold.hp == 0 or victim.status == "dead":
        return False
    if hold.conditions and _conditions(hold).isdisjoint(victim.health.conditions):
        return False
    if not holder:
        return not hold.by
    if hold.ac is not None:
        return holder.status != "dead"  # a belly needs no effort
    return not holder.unable and not (hold.grips and _GRAPPLING.isdisjoint(holder.health.conditions))
