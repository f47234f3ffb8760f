"""One fighter attacks another, who may try to dodge a missile. What a hit does is lost."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import asdict

from meneuse.rules.dice import Dice
from meneuse.rules.fight.effects import Aftermath
from meneuse.rules.fight.game import Status
from meneuse.rules.indecises.attack import Attack, Situation, attack
from meneuse.rules.indecises.dodge import dodge
from meneuse.rules.indecises.fighter import Contender, Fighter
from meneuse.rules.ranges import Measure, checked
from meneuse.tables import BUILTIN, Tables


class Dodged(Struct, frozen=True):
    """`modifier` is None when the missile comes from too near, and `success` when there is no total to reach."""

    modifier: int | None
    success: bool | None


class Exchange(Attack, frozen=True):
    """`success` is the attack's own. `dodge` is None unless one was called for."""

    dodge: Dodged | None
    status: Status

    @property
    def hit(self) -> bool:
        return bool(self.success) and not (self.dodge and self.dodge.success)

    def aftermath(self) -> Aftermath:
        return Aftermath()


@checked
def exchange(
    dice: Dice,
    attacker: Contender,
    defender: Contender,
    modifier: int = 0,
    *,
    ranged: bool = False,
    melee: bool = False,
    situations: Iterable[Situation] = (),
    target: int | None = None,
    distance: Measure | None = None,
    vs_modifier: int = 0,
    vs_target: int | None = None,
    tables: Tables = BUILTIN,
) -> Exchange:
    """With a `distance` it is a missile, which a defender who can act tries to dodge unless it missed."""
    striker, dodger = attacker.fighter, defender.fighter
    blow = attack(
        dice,
        modifier,
        ranged=is_ranged(striker, ranged, melee, distance),
        situations=situations,
        target=striker.target if target is None else target,
        boosts=striker.attack_terms(attacker.health, tables),
        tables=tables,
    )
    dodged = None
    if distance is not None and blow.success is not False and not defender.unable:
        needed = dodger.target if vs_target is None else vs_target
        boosts = dodger.dodge_terms(defender.health, tables)

        def step(dice: Dice, _: Dodged | None) -> Dodged | None:
            made = dodge(dice, distance, vs_modifier, target=needed, boosts=boosts, tables=tables)
            return Dodged(made.modifier, made.success)

        # As a step of its own, so that exact dice go on once for each result and not for each face.
        dodged, _ = dice.play(step, dodged, lambda _: False, 1)
    return Exchange(**asdict(blow), dodge=dodged, status=defender.status)


def is_ranged(striker: Fighter, ranged: bool, melee: bool, distance: Measure | None) -> bool:
    return ranged or distance is not None or (striker.ranged and not melee)
