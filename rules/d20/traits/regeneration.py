"""It heals each round, and cannot die, but for some kinds of damage."""

import re
from functools import cache

from msgspec.structs import replace

from meneuse.rules.d20.ailments.lingering import marked
from meneuse.rules.d20.sheets.damage_types import ENERGIES, reductions
from meneuse.rules.d20.sheets.stat_block import StatBlock
from meneuse.rules.d20.traits.table import AbilitiesTable
from meneuse.rules.d20.traits.trait import Bearer, Changes, Trait
from meneuse.rules.fight.effects import Heal, Hurt
from meneuse.rules.fight.game import Status

# It has taken such damage since its last turn began, and it took some in the round before that.
SEARED, STOPPED = "regeneration-stops", "regeneration-stopped"
_NOUN = r"(?:weapons?|spells?|effects?|damage|attacks?|artifacts?|armes?|sorts?|effets?|d[ée]g[âa]ts|attaques?)"


class Regeneration(Trait, frozen=True):
    FORM, LIKE, CHANGES_A_DUEL = r"([0-9]{1,3})\b(.*)", "5 (acid or fire)", True

    def __post_init__(self) -> None:
        _ways(self.found[2])

    def equip(self, one: Bearer) -> StatBlock:
        return replace(one.block, defences=replace(one.block.defences, past_regeneration=_ways(self.found[2])))

    def status(self, usual: Status, one: Bearer) -> Status:
        return (
            usual if usual not in ("dying", "stable", "dead") or one.has(STOPPED) or _converts(one) else "unconscious"
        )

    def taking(self, hurt: Hurt, one: Bearer) -> Hurt:
        return (
            replace(hurt, nonlethal=True) if _converts(one) and not one.block.defences.overcome_by(hurt.types) else hurt
        )

    def wounded(self, one: Bearer, hurt: Hurt, status: Status) -> Changes:
        sears = hurt.types and not one.has(SEARED) and one.block.defences.overcome_by(hurt.types)
        return (marked(SEARED),) if sears and not _converts(one) else ()

    def turns_begun(self, one: Bearer, turns: int) -> Changes:
        stopped, points = one.has(SEARED), int(self.found[1])
        marks = (marked(SEARED, 0), marked(STOPPED, stopped), *[marked(STOPPED, 0)] * (turns > 1))
        healing = (Heal(points * (turns - stopped), nonlethal=_converts(one)),) * bool(one.lost or one.nonlethal)
        return marks * bool(stopped or one.has(STOPPED)) + healing


def _converts(one: Bearer) -> bool:
    return one.tables[AbilitiesTable].regeneration_converts


@cache
def _ways(text: str) -> tuple[frozenset[str], ...]:
    """`good weapons and spells` is all that is good. No damage is of two energies, so `acid and fire` is either."""
    text = re.sub(rf"(?i)(?:(?:,| and| or| et| ou)* {_NOUN})+\b|-aligned|\b(?:du|des?)\b", " ", text.replace(";", ","))
    text = re.sub(r"(?i),(?! ?(?:or|ou|and|et)\b)", " or ", text).strip()
    ways = reductions(f"1/{text}")[0].passed_by if text else ()
    apart = ([frozenset({kind}) for kind in sorted(way)] if way <= {*ENERGIES} else [way] for way in ways)
    return tuple(way for some in apart for way in some)
