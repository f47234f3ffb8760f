"""A turn of a whole fight is one exchange. The text has no end for temporary damage, so it brings nobody down."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from typing import TypeAlias

from meneuse.rules.dice import Dice, Distribution, odds
from meneuse.rules.dice.extremes import extremes
from meneuse.rules.fight import combat
from meneuse.rules.fight.combat import Harm
from meneuse.rules.fight.effects import Effects
from meneuse.rules.fight.game import Game, Health
from meneuse.rules.homebrew.defend import DefendTable
from meneuse.rules.homebrew.exchange import DEFENCES, Exchange, exchange
from meneuse.rules.homebrew.fighter import Contender, Fighter
from meneuse.rules.homebrew.weapons import WeaponTable
from meneuse.rules.limits import REMEMBERED

Profile: TypeAlias = combat.Profile[Fighter, Health]


class Combat(combat.Duelling[Fighter, Health]):
    HAS_EDGE = True

    def __init__(self, game: Game[Fighter, Health]) -> None:
        super().__init__(game)
        self._blow = lru_cache(4 * REMEMBERED)(self._planned)
        self._harmful = lru_cache(4 * REMEMBERED)(self._may_harm)

    def check(self, attacker: Contender, defender: Contender) -> None:
        self.can_hurt(self.profile(attacker), self.profile(defender), 0)

    def strike(
        self, dice: Dice, attacker: Profile, defender: Contender, lead: int
    ) -> tuple[Exchange, Effects, Effects]:
        made = dice.part(self._blow(attacker, self.profile(defender), lead))
        return made, (), made.aftermath().target if made.value else ()

    def can_hurt(self, attacker: Profile, defender: Profile, lead: int) -> bool:
        return self._harmful(attacker, defender, lead)

    def edge(self, lead: int) -> int:
        return max(0, lead - lead % self.tables[DefendTable].initiative_step)

    def harms(self, attacker: Profile, defender: Profile, lead: int) -> list[Distribution[Harm]]:
        return [odds(self._blow(attacker, defender, lead)).map(lambda made: (made.value, 0, False))]

    def ignored(self, one: Contender) -> Iterator[str]:
        table = self.tables[WeaponTable]
        if (own := one.fighter.weapon) and (arm := table.weapons.get(table.spelt(own) or "")):
            yield from [own] * (arm.harm == "temporary") + ["reloading"] * bool(arm.reload)

    def _may_harm(self, attacker: Profile, defender: Profile, lead: int) -> bool:
        return any(made.value for made in extremes(self._blow(attacker, defender, lead), worst=DEFENCES))

    def _planned(self, attacker: Profile, defender: Profile, lead: int) -> Callable[[Dice], Exchange]:
        return partial(exchange, attacker=attacker.one, defender=defender.one, initiative_gap=lead, tables=self.tables)
