"""One fighter strikes another: the weapon, the defence, and what the wound leaves."""

from collections.abc import Collection
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from meneuse.rules.dice import Dice, Expression
from meneuse.rules.errors import RuleError
from meneuse.rules.facts import LABELLED
from meneuse.rules.fight.effects import Aftermath, Effects, Hurt, Spend, hurt
from meneuse.rules.fight.game import Status
from meneuse.rules.ranges import checked
from meneuse.rules.runequest.afflictions import Envenomed
from meneuse.rules.runequest.attack import TARGET, AttackLevel, Situation, let_in, strike
from meneuse.rules.runequest.defence import Defence, DefenceKind, Outcome, cell_for
from meneuse.rules.runequest.engaging import Chosen, Thrust, Ward, denied_defences, thrust_of, ward_of
from meneuse.rules.runequest.fumble import Fumble, fumble_or_owe
from meneuse.rules.runequest.location import Stance
from meneuse.rules.runequest.parts import find_part
from meneuse.rules.runequest.setbacks import LOST, is_denied, label_of, opening
from meneuse.rules.runequest.specials import Special, impale, slash
from meneuse.rules.runequest.wielding import Side
from meneuse.rules.runequest.wounds import Defended, WeaponStruck, WoundsTable
from meneuse.tables import BUILTIN, Count, Positive, Tables

__all__ = ["Chosen", "Exchange", "exchange"]


class Exchange(Struct, frozen=True):
    """`damage` is what the target loses of a `blow`, which is all that passed its parry and its armour.

    A slot is a weapon's place on its sheet, from 0. A natural weapon is hurt on its `weapon_location`.
    `victim` and `covered` are as in an `Attack`. `denied` are the defences that an earlier fumble took from the
    target, and `fumbles` has the attacker's, then the defender's. `special` is the roll that a slash or an impale adds.
    """

    attacker: str
    defender: str
    weapon: str
    outcome: Outcome
    chance: int
    level: AttackLevel
    defence: Defence | None
    location: str | None
    damage: int
    blow: int
    parry_damage: int
    weapon_damage: int
    status: Status
    victim: int | None
    covered: bool
    weapon_slot: int
    parry_slot: int | None
    weapon_location: str | None
    poison: int | None
    denied: tuple[DefenceKind, ...] = ()
    fumbles: tuple[Fumble, ...] = ()
    special: Special | None = None

    @property
    def value(self) -> int:
        return self.damage

    def aftermath(self) -> Aftermath:
        wounds = self.wounds()
        actor, target = wounds.actor, (*wounds.target, *(Spend(label_of(LOST[kind])) for kind in self.denied))
        if self.level == "fumble" and self.fumbles:
            actor += self.fumbles[0].aftermath().actor
        if self.defence and self.defence.level == "fumble" and self.fumbles:
            target += self.fumbles[-1].aftermath().actor
        if self.special:
            more = self.special.aftermath().actor
            actor, target = (actor + more, target) if self.special.kind == "impale" else (actor, target + more)
        return Aftermath(actor, target)

    def wounds(self) -> Aftermath:
        """What the blow itself does."""
        target: Effects = (Defended(),) if self.defence else ()
        if self.parry_damage and self.parry_slot is not None:
            target += (WeaponStruck(self.parry_slot, self.parry_damage),)
        actor = hurt(self.weapon_damage, self.weapon_location)
        if self.weapon_damage and not self.weapon_location:
            actor = (WeaponStruck(self.weapon_slot, self.weapon_damage),)
        return Aftermath(
            actor, target + hurt(self.blow, self.location) + ((Envenomed(self.poison),) if self.poison else ())
        )


@checked
def exchange(
    dice: Dice,
    attacker: Side,
    defender: Side,
    modifier: int = 0,
    *,
    weapon: str | None = None,
    defence: Chosen | None = None,
    parry_with: str | None = None,
    vs_modifier: int = 0,
    share: int | None = None,
    ride: Count | None = None,
    aim: str | None = None,
    darkness: int = 0,
    earlier_tries: Count = 0,
    stance: Stance = "standing",
    target_prone: bool = False,
    target_helpless: bool = False,
    target_moving: bool = False,
    target_evading: bool = False,
    melee: Positive = 1,
    exposed: Collection[str] | None = None,
    mount_bonus: Expression | str | None = None,
    tables: Tables = BUILTIN,
) -> Exchange:
    """With its first usable weapon, against the target's best defence, unless either is chosen.

    The fumble table comes next, which exact dice leave out, and last the roll that a slash or an impale adds.
    """
    if is_denied(attacker.health, "attack"):
        raise RuleError("attack-denied", who=attacker.name)
    if defender.health.hp is None:
        raise RuleError("lacks-key", found=defender.name, key="hp")
    at = Situation(
        share, ride, aim, darkness, earlier_tries, stance, target_prone, target_helpless, target_moving, target_evading,
        melee, exposed,
    )  # fmt: skip
    thrust = thrust_of(attacker, tables, modifier, weapon, stance, mount_bonus)
    if bonus := opening(defender.health):
        thrust = replace(thrust, terms=(*thrust.terms, ("wide-open", bonus)))
    denied = denied_defences(defender, defence, parry_with, bool(thrust.own.missile))
    ward = ward_of(
        dice,
        defender,
        bool(thrust.own.missile),
        replace(at, stance=thrust.stance),
        tables,
        defence,
        parry_with,
        vs_modifier,
        denied,
    )
    made = settled(dice, thrust, ward, tables)

    def lay_open(dice: Dice, fumble: Fumble) -> None:
        nonlocal made
        made = _laid_open(dice, made, fumble, thrust, ward, tables)

    fumbles = [fumble_or_owe(dice, attacker, thrust.slot, tables)] if made.level == "fumble" else []
    if made.defence and made.defence.level == "fumble":
        fumbles.append(fumble_or_owe(dice, defender, ward.slot, tables, (lambda *_: None) if dice.exact else lay_open))
    hit = defender.after(Hurt(made.blow, made.location)) if made.blow else defender
    special = _special_or_owed(dice, made, thrust, hit, tables)
    status = "unconscious" if special and special.hours else hit.status
    if dice.exact:
        return replace(made, status=status, denied=denied)
    return replace(made, status=status, denied=denied, fumbles=tuple(fumbles), special=special)


def special_after(made: Exchange, thrust: Thrust, hit: Side, tables: Tables) -> Literal["slash", "impale"] | None:
    """The roll that the blow calls for, given its target as it leaves it. A missile or a horn is no weapon to free."""
    if not made.blow or (made.level != "special" and made.level != "critical"):
        return None
    if cell_for(made.level, made.defence, tables).damage == "normal":
        return None
    if thrust.own.kind == "impale":
        return None if thrust.own.missile or thrust.own.natural else "impale"
    whole = find_part(hit.fighter.body, made.location or "", hit.name).hp
    awake = hit.status not in ("unconscious", "dead")
    return (
        "slash" if thrust.own.kind == "slash" and whole and made.damage > whole and hit.fighter.con and awake else None
    )


def _special_or_owed(dice: Dice, made: Exchange, thrust: Thrust, hit: Side, tables: Tables) -> Special | None:
    kind = special_after(made, thrust, hit, tables)

    def roll(dice: Dice) -> Special:
        dice.announce(about=hit.name if kind == "slash" else thrust.name)
        if kind == "slash":
            return slash(dice, made.damage, hit.fighter.con or 0, tables=tables)
        skill = (thrust.own.skill or 0) + sum(amount for source, amount in thrust.terms if source.startswith(LABELLED))
        return impale(dice, max(0, skill), slot=thrust.slot, tables=tables)

    if kind is None:
        return None
    rolled = roll(dice) if dice.exact and kind == "slash" else dice.aside(roll)
    return rolled if isinstance(rolled, Special) else Special(kind, "owed", slot=thrust.slot, faces=rolled.faces)


def _laid_open(dice: Dice, made: Exchange, fumble: Fumble, thrust: Thrust, ward: Ward, tables: Tables) -> Exchange:
    """It is the same blow, at the fumble's grade if that is worse."""
    harms = [mishap.damage or "rolled" for mishap in fumble.results if mishap.laid_open]
    harm = max(harms, key=("rolled", "greatest", "critical").index, default=None)
    stands = made.covered or made.victim not in (None, TARGET) or (made.location and harm == "rolled")
    if harm is None or stands or thrust.armed.weapon is None:
        return made
    struck = let_in(dice, made.location, harm, thrust.armed.weapon, ward.at, tables)
    blow = max(made.blow, struck.damage or 0)
    damage = _taken(blow, struck.location, ward.at, tables)
    return replace(
        made, outcome="miss" if struck.covered else "hit", victim=TARGET, location=struck.location, blow=blow,
        covered=struck.covered, damage=damage, poison=thrust.own.poison if damage else None,
    )  # fmt: skip


def _taken(blow: int, location: str | None, at: Situation, tables: Tables) -> int:
    if not (blow and location):
        return blow
    return tables[WoundsTable].taken(find_part(at.body or (), location, at.target), Hurt(blow, location))


def settled(dice: Dice, thrust: Thrust, ward: Ward, tables: Tables) -> Exchange:
    """All but the `status`, which takes the defender's wounds."""
    own, at = thrust.own, ward.at
    struck = strike(dice, own.skill or 0, thrust.terms, thrust.armed, ward.guard, at, tables)
    blow = (struck.damage or 0) if struck.victim == TARGET else 0
    damage = _taken(blow, struck.location, at, tables)
    return Exchange(
        thrust.name, at.target, own.name, struck.outcome or "miss", struck.chance, struck.level, struck.defence,
        struck.location, damage, blow, struck.parry_damage or 0, struck.weapon_damage or 0, "ok", struck.victim,
        struck.covered, thrust.slot, ward.slot, thrust.flesh, own.poison if damage else None,
    )  # fmt: skip
