"""The fumble table, and what befalls someone who fumbles an attack, a parry or a dodge."""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Literal

from msgspec import Struct, to_builtins
from msgspec.structs import replace

from meneuse.rules.dice import Bands, Dice, Expression
from meneuse.rules.dice.base import PutOff
from meneuse.rules.dice.rolling import Rolling
from meneuse.rules.errors import LimitError
from meneuse.rules.fight.boosts import FUMBLE
from meneuse.rules.fight.effects import Afflict, Aftermath, Boost, CallFor, Effect, Effects, PutBoost, Through, Turns
from meneuse.rules.names import words_of
from meneuse.rules.runequest.body import HUMANOID
from meneuse.rules.runequest.contender import Contender
from meneuse.rules.runequest.damage import Weapon, damage_roll
from meneuse.rules.runequest.effects import WeaponStruck
from meneuse.rules.runequest.location import hit_location
from meneuse.rules.runequest.setbacks import BARRED, LOST, Action, suffer
from meneuse.rules.runequest.specials import Waiting
from meneuse.rules.runequest.weapons import damage_of, named_slots, ready_slots
from meneuse.tables import BUILTIN, Count, DataError, Signed, Table, Tables
from meneuse.tables.checks import check_ranges

SIDES = 100

Harm = Literal["rolled", "greatest", "critical"]


class Consequences(Table, frozen=True, kw_only=True, omit_defaults=True):
    """All of a row that takes no dice."""

    loses: tuple[Action, ...] = ()
    shield: bool = False
    armor: bool = False
    prone: bool = False
    bars: tuple[Action, ...] = ()
    penalty: Count = 0
    opening: Count = 0
    weapon: Literal["dropped", "broken"] | None = None
    hits: Literal["ally", "self"] | None = None
    laid_open: bool = False
    damage: Harm | None = None
    more: Count = 0


class Row(Consequences, frozen=True, kw_only=True):
    faces: tuple[Signed, ...]
    count: Expression | None = None
    rounds: Expression | None = None
    slowed: Expression | None = None
    metres: Expression | None = None


class FumbleTable(Table, frozen=True, dict=True):
    ID = "runequest/fumble"

    rows: dict[str, Row]
    defence_rows: dict[str, Row]

    def __post_init__(self) -> None:
        for key, rows in (("rows", self.rows), ("defence_rows", self.defence_rows)):
            for name, row in rows.items():
                if len(row.faces) not in (0, 2):
                    raise DataError("wrong-length", f"{key}.{name}.faces", length=2)
        check_ranges("rows", self.ranges, 1, SIDES)

    def row(self, face: int, defending: bool) -> tuple[str, Row]:
        """A defence hits nobody. A house rule's other rows on those faces hold for it too."""
        name = self.bands.outcome(face)
        others = self.defence_rows.items() if defending and self.rows[name].hits else ()
        own = ((key, row) for key, row in others if row.faces and row.faces[0] <= face <= row.faces[1])
        return next(own, (name, self.rows[name]))

    @property
    def ranges(self) -> dict[str, tuple[int, int]]:
        return {name: (row.faces[0], row.faces[1]) for name, row in self.rows.items() if row.faces}

    @cached_property
    def bands(self) -> Bands[str]:
        return Bands.of_ranges(self.ranges)


MOST_RESULTS = 100
_SHIELDS = {"shield", "buckler", "pavise", "targe", "bouclier", "ecu", "pavois", "rondache"}


class Mishap(Consequences, frozen=True, kw_only=True):
    """A `row` of the table, with its dice rolled. `place` is that of the `location` in the body, from 0.

    `blow` is the damage of a hit on oneself or an ally, before armour, if the weapon is known.
    """

    row: str
    roll: int
    count: int | None = None
    location: str | None = None
    place: int | None = None
    rounds: int | None = None
    slowed: int | None = None
    metres: int | None = None
    blow: str | None = None


class Held(Struct, frozen=True):
    """A weapon, with its `slot` on the sheet and its whole `hp`."""

    name: str
    slot: int
    hp: int | None
    natural: bool


class Fumble(Struct, frozen=True):
    """`roll` is the first d100. `weapon` and `shield` are None if the fumbler has none, or if nobody knows.

    In an exchange whose dice stop short it is `owed`: it has no results, but the `faces` already given for it.
    The command line then adds the `line` that makes the roll. `defence` is true for a parry or a dodge.
    """

    roll: int | None
    results: tuple[Mishap, ...]
    who: str | None = None
    weapon: Held | None = None
    shield: Held | None = None
    owed: bool = False
    faces: tuple[str, ...] = ()
    line: str | None = None
    defence: bool = False

    @property
    def value(self) -> tuple[str, ...]:
        return tuple([mishap.row for mishap in self.results])

    def aftermath(self) -> Aftermath:
        if self.owed:
            waiting = Waiting(self.weapon.slot if self.weapon else None, ",".join(self.faces), defence=self.defence)
            return Aftermath((CallFor("fumble", "runequest", to_builtins(waiting)),))
        each = (effect for mishap in self.results for effect in self._effects(mishap))
        return Aftermath((*self._losses("attack"), *self._losses("parry"), *self._losses("dodge"), *each))

    def _losses(self, action: Action) -> Effects:
        """Those of several results add up. An attack is a turn's, and a defence lapses if no blow comes."""
        count = sum(1 if one.count is None else one.count for one in self.results if action in one.loses)
        if action in LOST:
            return (suffer(LOST[action], Through(count)),) * min(count, MOST_RESULTS)
        return (suffer("no-attack", Turns(count)),) if count else ()

    def _effects(self, mishap: Mishap) -> Iterator[Effect]:
        if mishap.shield and self.shield:
            yield suffer("shield", number=self.shield.slot)
        if mishap.armor:
            yield suffer("armor", number=mishap.place)
        if mishap.slowed:
            yield suffer("slowed", Through(mishap.slowed))
        if mishap.opening:
            yield suffer("open", Through(1), mishap.opening)
        held = None if self.weapon is None or self.weapon.natural else self.weapon
        if held and mishap.weapon == "broken":
            yield WeaponStruck(held.slot, held.hp) if held.hp else suffer("broken", number=held.slot)
        if mishap.rounds == 0:
            return
        rounds, turns = (Through(mishap.rounds), Turns(mishap.rounds)) if mishap.rounds else (None, None)
        if held and mishap.weapon == "dropped":
            yield suffer("dropped", turns, held.slot)
        if mishap.prone:
            yield Afflict(("prone",), rounds, again=False)
        if mishap.penalty:
            yield PutBoost(Boost(FUMBLE, skills=-mishap.penalty), rounds)
        yield from (suffer(BARRED[action], turns if action == "attack" else rounds) for action in mishap.bars)


def fumble(
    dice: Dice,
    fumbler: Contender | None = None,
    *,
    weapon: str | None = None,
    defence: bool = False,
    tables: Tables = BUILTIN,
) -> Fumble:
    """With the first usable weapon, unless one is named. Exact dice give the first row alone, and none of its dice."""
    if dice.exact:
        face = dice.total(tables[FumbleTable].bands.die, "fumble")
        dice.aside(lambda rest: _mishaps(rest, face, defence, fumbler, None, tables))
        return Fumble(face, (Mishap(row=tables[FumbleTable].row(face, defence)[0], roll=face),), defence=defence)
    if fumbler is None:
        return _rolled(dice, Fumble(None, (), defence=defence), None, tables)
    named = named_slots(fumbler, weapon)
    slots = ready_slots(fumbler, named) or (named if weapon else ())
    return _rolled(dice, _unrolled(fumbler, next(iter(slots), None), defence), fumbler, tables)


def fumble_or_owe(
    dice: Dice,
    fumbler: Contender,
    slot: int | None,
    tables: Tables,
    then: Callable[[Dice, Fumble], None] | None = None,
) -> Fumble:
    """The roll that follows an exchange. A dodge has no `slot`, and takes that of the first usable weapon.

    A defence has `then`, for the dice of a blow that it lets in.
    """
    if slot is None:
        slot = next(iter(ready_slots(fumbler, named_slots(fumbler, None))), None)
    unrolled = _unrolled(fumbler, slot, then is not None)

    def roll(dice: Dice) -> Fumble:
        rolled = _rolled(dice, unrolled, fumbler, tables)
        if then:
            then(dice, rolled)
        return rolled

    made = PutOff() if then is None and is_players(dice, fumbler) else dice.aside(roll)
    return made if isinstance(made, Fumble) else replace(unrolled, owed=True, faces=made.faces)


def is_players(dice: Dice, roller: Contender) -> bool:
    """Whether a roll that follows a blow is left to a player."""
    return roller.player and not (dice.has_faces or dice.exact)


def fumble_later(dice: Dice, fumbler: Contender, waiting: Waiting, tables: Tables) -> Fumble:
    """The roll that was owed. Its fumbler may have taken another sheet since."""
    slot = waiting.slot if waiting.slot in range(len(fumbler.fighter.weapons)) else None
    return _rolled(dice, _unrolled(fumbler, slot, bool(waiting.defence)), fumbler, tables)


def _unrolled(fumbler: Contender, slot: int | None, defence: bool) -> Fumble:
    weapons = fumbler.fighter.weapons
    held = {slot: Held(own.name, slot, own.hp, own.natural) for slot, own in enumerate(weapons)}
    shields = (held[slot] for slot in ready_slots(fumbler, held) if _SHIELDS.intersection(words_of(held[slot].name)))
    return Fumble(None, (), fumbler.name, None if slot is None else held[slot], next(shields, None), defence=defence)


def _rolled(dice: Dice, unrolled: Fumble, fumbler: Contender | None, tables: Tables) -> Fumble:
    weapon = damage_of(fumbler, unrolled.weapon.slot, tables) if fumbler and unrolled.weapon else None
    face = _total(dice, tables[FumbleTable].bands.die, "fumble", fumbler)
    return replace(unrolled, roll=face, results=_mishaps(dice, face, unrolled.defence, fumbler, weapon, tables))


def _mishaps(
    dice: Dice, face: int, defence: bool, fumbler: Contender | None, weapon: Weapon | None, tables: Tables
) -> tuple[Mishap, ...]:
    results = [_mishap(dice, face, defence, fumbler, weapon, tables)]
    while (due := 1 + sum(mishap.more for mishap in results)) > len(results):
        if due > MOST_RESULTS:
            raise LimitError("endless-fumble", limit=MOST_RESULTS)
        face = _total(dice, tables[FumbleTable].bands.die, "fumble", fumbler)
        results.append(_mishap(dice, face, defence, fumbler, weapon, tables))
    return tuple(results)


def _mishap(
    dice: Dice, face: int, defence: bool, fumbler: Contender | None, weapon: Weapon | None, tables: Tables
) -> Mishap:
    name, row = tables[FumbleTable].row(face, defence)
    body = fumbler.fighter.body if fumbler else HUMANOID

    def rolled(own: Expression | None, purpose: str) -> int | None:
        return None if own is None else _total(dice, own, purpose, fumbler)

    count = rolled(row.count, "count")
    location = hit_location(dice, tables, body=body) if row.armor else None
    return Mishap(
        **{key: getattr(row, key) for key in Consequences.__struct_fields__},
        row=name,
        roll=face,
        count=count,
        location=location,
        place=next((place for place, part in enumerate(body) if part.name == location), None),
        rounds=rolled(row.rounds, "rounds"),
        slowed=rolled(row.slowed, "slowed"),
        metres=rolled(row.metres, "metres"),
        blow=_blow(weapon, row.damage or "rolled", tables) if row.hits and weapon else None,
    )


def _total(dice: Dice, pool: Expression, purpose: str, fumbler: Contender | None) -> int:
    dice.announce(about=fumbler.name if fumbler else None)
    return max(0, dice.total(pool, purpose))


def _blow(weapon: Weapon, harm: Harm, tables: Tables) -> str:
    """The damage of a hit on oneself or an ally, as dice notation. Extra dice are always rolled."""
    boost = sum(amount for _, amount in weapon.boosts)
    terms: list[object] = [weapon.damage, weapon.bonus, boost or None]
    if harm == "greatest":
        terms = [weapon.greatest]
    elif harm == "critical":
        terms = [damage_roll(Rolling(), replace(weapon, extra=None), tables, level="critical")]
    return "+".join(str(term) for term in (*terms, weapon.extra) if term is not None).replace("+-", "-")
