"""What conditions and effects add to a d20 roll that a line calls by the name of a save, a skill or a score."""

from collections.abc import Iterable, Sequence

from meneuse.rules.fight.boosts import boost_total
from meneuse.rules.fight.effects import Boost
from meneuse.rules.names import fold
from meneuse.rules.pathfinder.abilities import ABILITIES, losses
from meneuse.rules.pathfinder.creature import Fighter
from meneuse.rules.pathfinder.sheet import Sheet
from meneuse.tables import Tables


def check_change(
    fighter: Fighter,
    counted: Sequence[str],
    boosts: Sequence[Boost],
    name: str,
    skills: Iterable[tuple[str, Sequence[str]]],
    tables: Tables,
) -> int:
    """A score's own modifier and a skill's effects are counted elsewhere. `skills` are those of each ability."""
    effect, key = fighter.under(counted, tables), Sheet.key_for(name)
    changes = effect.modifiers
    if key in ABILITIES:
        return changes.ability_checks
    if key in ("fortitude", "reflex", "will"):
        return int(getattr(changes, key)) + boost_total(boosts, "saves", tables)
    if key == "cmb":
        return changes.cmb + boost_total(boosts, "attack", tables)
    if key == "bab":
        terms = set(effect.sources.get("attack_melee", ())) & set(effect.sources.get("attack_ranged", ()))
        return sum(term.amount for term in terms) + boost_total(boosts, "attack", tables)
    if key:
        return 0
    ability = next((own for own, names in skills if fold(name).startswith(tuple(map(fold, names)))), "")
    if ability in ("str", "dex"):
        return changes.strength_skills if ability == "str" else changes.dexterity_skills
    seeing = fold(name) in ("perception", "spot", "detection")
    return (changes.perception if seeing else changes.skills) - losses(counted).get(ability, 0) // 2
