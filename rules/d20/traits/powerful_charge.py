"""One of its attacks deals more on a charge."""

from msgspec.structs import replace

from meneuse.rules.d20.sheets.routines import routines
from meneuse.rules.d20.sheets.stat_block import StatBlock
from meneuse.rules.d20.sheets.strike import Strike, is_named
from meneuse.rules.d20.traits.trait import DICE, Routine, Trait


class PowerfulCharge(Trait, frozen=True):
    FORM, LIKE, CHANGES_A_DUEL = rf"(?:([^\W\d][^0-9,+]*?) ?(\+[0-9]{{1,2}})?,? )?({DICE})", "(gore, 4d6+12)", True

    def charging(self, first: Strike | None, routine: Routine, block: StatBlock, bonus: int) -> Routine | None:
        """A bonus that is printed with it holds that of the charge. With no weapon printed, it is for any horns."""
        name, to_hit, damage = self.found.groups()
        every = [first] if first else [strike for own in (routine, *routines(block.melee)) for strike in own]
        every.sort(key=lambda own: not any(is_named(own, horn) for horn in ("gore", "horn", "corne")))
        if not (strike := next((own for own in every if own.bonuses and (not name or is_named(own, name))), None)):
            return None
        bonuses = (int(to_hit) - bonus,) if to_hit else strike.bonuses[:1]
        return (replace(strike, count=1, bonuses=bonuses, damage=damage.replace(" ", "")),)
