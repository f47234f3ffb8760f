"""All that a player may ask about a RuneQuest fighter."""

from msgspec import Struct

from meneuse.rules.fight import game
from meneuse.rules.runequest.contender import Contender, armored_body
from meneuse.rules.runequest.situation import Situation, with_attacker
from meneuse.rules.runequest.weapons import Swing, damage_of


class Attack(Struct, frozen=True):
    """One weapon. Its `damage` holds the damage bonus, and `sr` is its strike rank."""

    name: str
    skill: int | None
    damage: str | None
    kind: str
    sr: int | None


class Details(game.Details, frozen=True):
    """The numbers count its effects. The chances leave out its position, and the defences that it has already made."""

    armor: dict[str, int]
    dodge: int | None
    attacks: tuple[Attack, ...]


def details(one: Contender) -> Details:
    return Details(
        {part.name: part.armor for part in armored_body(one.fighter, one.health, one.game.tables)},
        one.game.numbers(one.fighter, one.health).get("dodge"),
        tuple(_attack(one, slot) for slot in range(len(one.fighter.weapons))),
    )


def _attack(one: Contender, slot: int) -> Attack:
    own, tables = one.fighter.weapons[slot], one.game.tables
    swing = Swing(own.skill or 0, weapon=damage_of(one, slot, tables), natural=own.natural)
    swing, _at = with_attacker(swing, Situation(), one, tables)
    skill = None if own.skill is None else max(0, own.skill + sum(amount for _, amount in swing.terms))
    damage = None
    if weapon := swing.weapon:
        parts = filter(None, [weapon.damage, weapon.bonus, sum(amount for _, amount in weapon.boosts), weapon.extra])
        damage = "+".join(map(str, parts)).replace("+-", "-")
    return Attack(own.name, skill, damage, own.kind, own.sr)
