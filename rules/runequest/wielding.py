"""A fighter's weapons: which one a name stands for, which can be used, and what each deals."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from meneuse.rules.dice import Expression
from meneuse.rules.errors import RuleError
from meneuse.rules.fight.boosts import boost_terms
from meneuse.rules.fight.game import Contender
from meneuse.rules.names import name_key, words_of
from meneuse.rules.runequest.creature import readiness
from meneuse.rules.runequest.damage import Weapon
from meneuse.rules.runequest.derived import NO_BONUS
from meneuse.rules.runequest.fighter import Fighter, Health
from meneuse.tables import Tables

Side: TypeAlias = Contender[Fighter, Health]


def named_slots(one: Side, typed: str | None) -> Sequence[int]:
    """The slots of the one weapon that a name, a beginning or a word stands for. With no name, all of them."""
    names = [weapon.name for weapon in one.fighter.weapons]
    if typed is None:
        return range(len(names))
    wanted = [word.removesuffix("s") or word for word in words_of(typed)]
    words = [[word.removesuffix("s") or word for word in words_of(name)] for name in names]
    for fits in (
        [name_key(name) == name_key(typed) for name in names],
        ["".join(own) == "".join(wanted) for own in words],
        ["".join(own).startswith("".join(wanted)) for own in words],
        [all(any(word.startswith(start) for word in own) for start in wanted) for own in words],
    ):
        if slots := [slot for slot, fit in enumerate(fits) if fit]:
            if len(known := list(dict.fromkeys(names[slot] for slot in slots))) > 1:
                raise RuleError("unclear-weapon", found=typed, weapons=", ".join(known))
            return slots
    raise RuleError("no-such-weapon", found=typed, who=one.name, weapons=", ".join(names) or "—")


def ready_slots(one: Side, slots: Iterable[int]) -> list[int]:
    return [slot for slot in slots if readiness(one.fighter, one.health, slot) == "ready"]


def damage_of(one: Side, slot: int, bonus: Expression | str | None, tables: Tables) -> Weapon | None:
    own = one.fighter.weapons[slot]
    if own.damage is None:
        return None
    boosts = boost_terms(one.health.boosts, tables, "damage")
    return Weapon.bounded(own.damage, None if bonus == NO_BONUS else bonus, own.kind, boosts)
