"""What fire, venom and disease do to a RuneQuest fighter's marks."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from meneuse.rules.fight.effects import Clear, HealthEffect, Relieved, Rescored, Restore, Weaken
from meneuse.rules.fight.game import Debt
from meneuse.rules.limits import MAX_NUMBER
from meneuse.rules.runequest.afflictions import Envenomed, Ignited, Resisted
from meneuse.rules.runequest.wounds import Marks


def marked(marks: Marks, effect: HealthEffect, scores: dict[str, int]) -> Marks:
    """`scores` are as they stand before it."""
    match effect:
        case Weaken():
            return _losing(marks, effect.ability, min(effect.points, scores.get(effect.ability, MAX_NUMBER)))
        case Restore():
            return _losing(marks, effect.ability, -effect.points)
        case Rescored():
            return _losing(marks, effect.ability, -MAX_NUMBER)
        case Ignited():
            others = tuple(place for place in marks.burning if place != (effect.location or ""))
            if effect.burning and others != marks.burning:
                return marks
            return replace(marks, burning=others + (effect.location or "",) * effect.burning)
        case Relieved():
            return replace(marks, poisoned=max(0, marks.poisoned - effect.points))
        case Envenomed():
            return replace(marks, venom=(*marks.venom, effect.potency))
        case Resisted():
            left = Counter(marks.venom) - Counter({effect.potency: effect.doses})
            return replace(marks, venom=tuple(left.elements()))
        case Clear(conditions=ended):
            venom = () if "poison" in (ended or ()) else marks.venom
            return replace(marks, venom=venom, burning=() if ended is None or "burning" in ended else marks.burning)
    return marks


def _losing(marks: Marks, characteristic: str, points: int) -> Marks:
    lost = dict(marks.lost)
    lost[characteristic] = min(lost.get(characteristic, 0) + points, MAX_NUMBER)
    return replace(marks, lost=tuple(pair for pair in lost.items() if pair[1] > 0))


def debts(marks: Marks) -> Iterator[Debt]:
    for potency, doses in Counter(marks.venom).items():
        yield Debt("poison", system="runequest", about=str(potency), times=doses, late=True)
    for place in marks.burning:
        yield Debt("burn", system="runequest", about=place or None)
