"""A turn of a whole fight: one exchange. The text has no end for temporary damage, so it brings nobody down."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial

from meneuse.rules.dice import Dice, Distribution, odds
from meneuse.rules.dice.extremes import extremes
from meneuse.rules.fight import fray
from meneuse.rules.fight.effects import Hurt
from meneuse.rules.fight.fray import REMEMBERED, Harm
from meneuse.rules.fight.game import Game, Health
from meneuse.rules.homebrew.defend import DefendTable
from meneuse.rules.homebrew.exchange import DEFENCES, Exchange, exchange
from meneuse.rules.homebrew.fighter import Contender, Fighter
from meneuse.rules.homebrew.weapons import WeaponTable

Stand = fray.Stand[Fighter, Health]
Warrior = fray.Warrior[Fighter, Health]


class Fray(fray.Duelling[Fighter, Health]):
    HAS_EDGE = True

    def __init__(self, game: Game[Fighter, Health]) -> None:
        super().__init__(game)
        self._blow = lru_cache(4 * REMEMBERED)(self._planned)

    def check(self, attacker: Warrior, defender: Warrior) -> None:
        self.can_hurt(attacker.stand, defender.stand, 0)

    def turn(self, dice: Dice, attacker: Warrior, defender: Warrior, lead: int) -> tuple[Warrior, Warrior, Exchange]:
        made = dice.part(self._blow(attacker.stand, defender.stand, lead))
        return attacker, self.suffered(defender, made.value, 0) if made.value else defender, made

    def edge(self, lead: int) -> int:
        return max(0, lead - lead % self.tables[DefendTable].initiative_step)

    def harms(self, attacker: Stand, defender: Stand, lead: int) -> list[Distribution[Harm]]:
        return [odds(self._blow(attacker, defender, lead)).map(lambda made: (made.value, 0, False))]

    def ignored(self, one: Contender) -> Iterator[str]:
        table = self.tables[WeaponTable]
        if (own := one.fighter.weapon) and (arm := table.weapons.get(table.spelt(own) or "")):
            yield from [own] * (arm.harm == "temporary") + ["reloading"] * bool(arm.reload)

    def _may_harm(self, attacker: Stand, defender: Stand, lead: int) -> bool:
        return any(made.value for made in extremes(self._blow(attacker, defender, lead), worst=DEFENCES))

    def _suffered(self, warrior: Warrior, damage: int, nonlethal: int) -> Warrior:
        return self.warrior(warrior.kind, warrior.one.after(Hurt(damage)).health)

    def _planned(self, attacker: Stand, defender: Stand, lead: int) -> Callable[[Dice], Exchange]:
        return partial(exchange, attacker=attacker.one, defender=defender.one, initiative_gap=lead, tables=self.tables)
