"""The `Game` that both d20 games share. Their fighters are disabled, then dying, before they are dead."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence

from msgspec import json
from msgspec.structs import replace

from meneuse.rules.d20.abilities import ABILITIES, Ability
from meneuse.rules.d20.ailments.lingering import (
    DROWNED,
    DYING,
    NOTHING_LINGERS,
    Aflame,
    Ail,
    Drowns,
    Lingering,
    Pending,
    Saved,
)
from meneuse.rules.d20.conditions.table import ConditionTable
from meneuse.rules.d20.conditions.wounds import status
from meneuse.rules.d20.fighters import upkeep
from meneuse.rules.d20.fighters.fighter import Fighter, Health, check_change
from meneuse.rules.d20.sheets.creature_types import CreatureTypesTable, EarlierKeys, merged, nature_of
from meneuse.rules.d20.sheets.sheet import Sheet
from meneuse.rules.d20.sheets.stat_block import shift, stat_block_of
from meneuse.rules.dice import Dice
from meneuse.rules.duration import DAY, HOUR, Duration
from meneuse.rules.errors import RuleError
from meneuse.rules.facts import Added, ArmorClass
from meneuse.rules.fight.combatant import Combatant
from meneuse.rules.fight.effects import Afflict, Clear, Heal, HealthEffect, Hurt, Owe, Restore, Unready, Weaken
from meneuse.rules.fight.game import (
    Due,
    Game,
    Immunity,
    Injuries,
    Order,
    Owed,
    OwedSave,
    Passage,
    Status,
    Unhealed,
    health_fields,
    known_hp,
    restored,
    sheet_of,
)
from meneuse.rules.fight.games_table import GamesTable
from meneuse.rules.fight.sheet import under
from meneuse.tables import Count, Positive, Tables
from meneuse.tables.reading import convert


class FighterTable(EarlierKeys, frozen=True):
    """The keys that both games have. Each game's subclass has the id of its own table."""

    night_hours: Positive
    night_healing: Count
    day_healing: Count
    nonlethal_healing: Count
    abilities: upkeep.Weakening
    skills: dict[Ability, tuple[str, ...]]


class CheckedSheet(Sheet, frozen=True, kw_only=True):
    """Traits are above sheets, since they give stat blocks their numbers. So it is here that they are checked."""

    def check(self, tables: Tables) -> None:
        super().check(tables)
        if self.traits or self.feats:
            from meneuse.rules.d20.traits.reading import traits_of

            traits_of(self)


class D20Game(Game[Fighter, Health]):
    """A subclass gives its `NAME` and its `TABLE`, and says where death comes."""

    TABLE: type[FighterTable]
    sheet_type = CheckedSheet

    @property
    def _weakening(self) -> upkeep.Weakening:
        return self.tables[self.TABLE].abilities

    def verify(self, combatant: Combatant) -> None:
        super().verify(combatant)
        with under("mj_state"):
            convert(combatant.state, Lingering)

    def health(self, combatant: Combatant) -> Health:
        lingering = convert(combatant.state, Lingering) if combatant.state else NOTHING_LINGERS
        return Health(*health_fields(combatant), lingering)

    def written(self, combatant: Combatant, health: Health) -> Combatant:
        state = json.decode(json.encode(health.lingering))
        for key in {"damage", "drain"} & state.keys():
            state[key] = getattr(health.lingering, key).listed()
        return replace(super().written(combatant, health), state={key: value for key, value in state.items() if value})

    def apply(self, fighter: Fighter, health: Health, effect: HealthEffect) -> Health:
        match effect:
            case Weaken() | Restore():
                return self._rescored(fighter, health, effect)
            case Ail():
                return replace(health, lingering=upkeep.ailing(health.lingering, effect))
            case Aflame():
                return _with_lingering(health, burning=effect.burning)
            case Drowns():
                if effect.unconscious and (health.hp or 0) < self.drained(fighter, health) - 1:
                    health = super().apply(fighter, replace(health, temp_hp=0), Hurt(1))
                return self._drowning(fighter, health, max(effect.rounds, health.lingering.drowning))
            case Unready():
                return _with_lingering(health, unready=effect.unready)
            case Owe():
                return replace(
                    health, lingering=upkeep.owing(health.lingering, Pending("massive-damage", dc=effect.dc))
                )
            case Saved():
                return self._saved(fighter, health, effect)
            case Clear():
                health = replace(health, lingering=upkeep.cleared(health.lingering, effect.conditions))
                health = super().apply(fighter, health, effect)
                return replace(health, lingering=upkeep.still_owing(health, self.conditions))
        return super().apply(fighter, health, effect)

    def status(self, fighter: Fighter, health: Health) -> Status:
        state = super().status(fighter, health)
        if health.lingering == NOTHING_LINGERS:
            return state
        brought = self._weakening.brought(fighter, health) if health.lingering.weakened else ()
        out = state in ("ok", "staggered", "disabled") and ("unconscious" in brought or health.lingering.drowning)
        return "dead" if "dead" in brought or health.lingering.drowning == DROWNED else "unconscious" if out else state

    def counted(self, fighter: Fighter, health: Health) -> tuple[str, ...]:
        usual = super().counted(fighter, health)
        unready = health.lingering.unready and "flat-footed" not in usual and self.status(fighter, health) != "dead"
        if not health.lingering.weakened:
            return *usual, *["flat-footed"] * unready
        brought = (state for state in self._weakening.brought(fighter, health) if state in ("helpless", "paralyzed"))
        return *usual, *brought, *["flat-footed"] * unready, *self._weakening.losses(fighter, health)

    def drained(self, fighter: Fighter, health: Health) -> int:
        lost = self._weakening.hit_points_lost(fighter, health) if health.lingering.weakened else 0
        return super().drained(fighter, health) + lost

    def scores(self, fighter: Fighter, health: Health) -> dict[str, int]:
        return self._weakening.scores(fighter, health) if health.lingering.weakened else fighter.scores

    def injuries(self, fighter: Fighter, health: Health) -> Injuries:
        lingering = health.lingering
        owed = upkeep.still_owing(health, self.conditions).saves if self.status(fighter, health) != "dead" else ()
        return Injuries(
            ability_damage=lingering.damage.listed(),
            ability_drain=lingering.drain.listed(),
            ailments=tuple(map(upkeep.shown, lingering.ailments)),
            burning=(None,) * lingering.burning,
            drowning=0 < lingering.drowning < DROWNED,
            saves_owed=tuple(OwedSave(one.against, one.times, one.wait, one.dc) for one in owed),
        )

    def reset(self, fighter: Fighter, health: Health) -> Health:
        """Someone who died of lost Constitution or of negative levels is left one point short of that death."""
        if fighter.hd and (levels := self.conditions.negative_levels(health.conditions)) >= fighter.hd:
            health = upkeep.fewer_levels(health, levels - fighter.hd + 1, self.conditions)
        saves = tuple(
            one for one in upkeep.still_owing(health, self.conditions).saves if one.against != "massive-damage"
        )
        lingering, con = replace(health.lingering, drowning=0, saves=saves), fighter.con
        if con and health.left(fighter, "con") == 0:
            drain = min(lingering.drain.con, con - 1)
            lingering = replace(
                lingering,
                drain=replace(lingering.drain, con=drain),
                damage=replace(lingering.damage, con=con - 1 - drain),
            )
        return replace(health, lingering=lingering)

    def turn_begun(self, fighter: Fighter, health: Health) -> Health:
        return _with_lingering(health, unready=False) if health.lingering.unready else health

    def elapsed(self, fighter: Fighter, health: Health, passage: Passage) -> tuple[Health, tuple[Due, ...]]:
        if health.lingering == NOTHING_LINGERS or self.status(fighter, health) == "dead":
            return health, ()
        health = replace(health, lingering=upkeep.later(upkeep.still_owing(health, self.conditions), passage))
        if health.lingering.drowning and passage.rounds:
            health = self._drowning(fighter, health, health.lingering.drowning + passage.rounds)
            return health, (Due(fighter.name, "drowning", 0),)
        return health, ()

    def fighter(self, combatant: Combatant) -> Fighter:
        """An AC that is not the sheet's was given by hand, and so holds the present Dexterity."""
        sheet = sheet_of(combatant, Sheet)
        quicker = shift(combatant, sheet, "dex")
        return Fighter(
            combatant.name,
            combatant.max_hp,
            combatant.init,
            None if sheet.init is None else sheet.init + quicker,
            combatant.strength,
            combatant.con,
            combatant.dex,
            combatant.ac + quicker if combatant.ac is not None and combatant.ac == sheet.ac else combatant.ac,
            combatant.hd,
            stat_block_of(combatant, sheet, nature_of(sheet, self.tables, self.TABLE)),
        )

    def numbers(self, fighter: Fighter, health: Health) -> dict[str, int]:
        return dict(fighter.stat_block.numbers)

    def immunity(self, fighter: Fighter, health: Health, what: str) -> Immunity | None:
        """A sheet may list a condition by any of its names."""
        immune, what = fighter.stat_block.nature.immune, what.partition(":")[0]
        if "incorporeal" in health.conditions:
            immune += merged(("incorporeal",), (), self.tables, self.TABLE).immune
        for own, immunity, cause in immune:
            if what == own or (cause is None and what == self.conditions.by_id(own)):
                return Immunity(immunity, cause)
        return None

    def armor_class(self, combatant: Combatant, fighter: Fighter, health: Health) -> ArmorClass | None:
        counted = self.counted(fighter, health)
        if fighter.ac is None or not (counted or health.boosts):
            return None if fighter.ac is None else ArmorClass(fighter.ac, fighter.ac)
        from meneuse.rules.d20.fighters.matchup import guard_change

        change = guard_change(fighter, counted, health.boosts, "ac", self.tables)
        return ArmorClass(fighter.ac + change.melee, fighter.ac + change.ranged)

    def check_change(self, fighter: Fighter, health: Health, name: str) -> int:
        skills = self.tables[self.TABLE].skills.items()
        return check_change(fighter, self.counted(fighter, health), health.boosts, name, skills, self.tables)

    def through(self, dice: Dice, fighter: Fighter, health: Health, hurt: Hurt, types: Sequence[str]) -> Added:
        """An energy is taken to come from a spell, which matters to someone incorporeal."""
        from meneuse.rules.d20.defences.reduction import WEAPONLESS, percent_felt, through

        shares = []
        bodiless = types and (fighter.stat_block.incorporeal or "incorporeal" in health.conditions)
        if bodiless and set(types).isdisjoint(self.tables[CreatureTypesTable].reach_the_incorporeal):
            magic = "magic" in types or not WEAPONLESS.isdisjoint(types)
            shares.append(("incorporeal", percent_felt(dice, "magic" if magic else "mundane", self.tables)))
        return through(
            fighter.stat_block.defences, hurt.damage, types, self.tables, shares=shares, nonlethal=hurt.nonlethal
        )

    def order(self, fighter: Fighter, health: Health) -> Order:
        return Order(fighter.init, tie=fighter.init_bonus or 0)

    def roll_initiative(self, dice: Dice, fighter: Fighter, health: Health) -> int | None:
        return None if fighter.init_bonus is None else dice.total("1d20", "initiative")

    def initiative_bonus(self, fighter: Fighter, health: Health) -> int:
        counted = self.counted(fighter, health)
        return (fighter.init_bonus or 0) + (fighter.under(counted, self.tables).modifiers.initiative if counted else 0)

    def rested(self, fighter: Fighter, health: Health, seconds: int) -> Health | Unhealed:
        state, table = self.status(fighter, health), self.tables[self.TABLE]
        if state == "dead" or state == "dying":
            return Unhealed(state)
        health = self._refreshed(health, seconds)
        if cause := dict(fighter.stat_block.nature.cannot).get("rest"):
            return Unhealed("lacks", "int" if "mindless" in cause else "con", health)
        days, nights, abilities = seconds // DAY, seconds % DAY >= table.night_hours * HOUR, table.abilities
        points = days * abilities.day_healing + nights * abilities.night_healing
        health = replace(health, lingering=upkeep.mended(health.lingering, points, abilities.heals_while_ailing))
        if fighter.hd is None or health.hp is None:
            return Unhealed("lacks", "hp" if fighter.hd else "hd", health)
        points = days * table.day_healing + nights * table.night_healing
        hp = restored(health.hp, points * fighter.hd, fighter.max_hp)
        withheld = not abilities.heals_while_ailing and upkeep.hit_points_withheld(health.lingering)
        if fighter.max_hp and withheld:
            hp = max(health.hp, min(hp, fighter.max_hp - withheld))
        nonlethal = max(0, health.nonlethal - seconds // HOUR * table.nonlethal_healing * fighter.hd)
        risen = hp > health.hp and hp >= self.drained(fighter, health)
        return replace(health, hp=hp, nonlethal=nonlethal, recovery=None if risen else health.recovery)

    def owed(self, fighter: Fighter, health: Health, status: Status) -> Iterator[Owed]:
        yield from super().owed(fighter, health, status)
        if (status == "dying" or status == "stable") and not health.lingering.drowning:
            yield Owed(status, self.NAME, each="hour" if status == "stable" else "round")
        yield from upkeep.saves_owed(upkeep.still_owing(health, self.conditions), self.NAME)
        yield from upkeep.hazards_owed(health.lingering, self.NAME, fighter.stat_block)

    def _saved(self, fighter: Fighter, health: Health, saved: Saved) -> Health:
        health = upkeep.paid(fighter.name, health, saved.against, self.conditions)
        if self.status(fighter, health) == "dead":
            return health
        if saved.against == "massive-damage":
            return health if saved.success else self._afflict(fighter, health, Afflict(("dead",)))
        return upkeep.fewer_levels(health, 1, self.conditions) if saved.success else health

    def _refreshed(self, health: Health, seconds: int) -> Health:
        """Rest eases exhaustion, then ends fatigue."""
        others = tuple(text for text in health.conditions if text not in ("exhausted", "fatigued"))
        if others == health.conditions:
            return health
        figures = self.tables[ConditionTable].figures
        if seconds >= figures.fatigued_rest_hours * HOUR:
            return replace(health, conditions=others)
        eased = seconds >= figures.exhausted_rest_hours * HOUR
        return replace(health, conditions=(*others, "fatigued")) if eased else health

    def _rescored(self, fighter: Fighter, health: Health, effect: Weaken | Restore) -> Health:
        """The dead get nothing back. Someone stable who loses hit points by it is dying again."""
        if effect.ability not in ABILITIES:
            raise RuleError("no-such-ability", found=fighter.name, ability=effect.ability)
        if isinstance(effect, Weaken) and self.immunity(fighter, health, effect.kind):
            return health
        if isinstance(effect, Restore) and self.status(fighter, health) == "dead":
            return health
        key, points = "drain" if effect.drain else "damage", effect.points * (1 if isinstance(effect, Weaken) else -1)
        if self._weakening.damage_lowers_score and (left := health.left(fighter, effect.ability)) is not None:
            points = min(points, left)
        after = _with_lingering(health, **{key: getattr(health.lingering, key).plus(effect.ability, points)})
        return replace(after, recovery=None) if self.drained(fighter, after) > self.drained(fighter, health) else after

    def _drowning(self, fighter: Fighter, health: Health, rounds: int) -> Health:
        """Drowning takes the hit points to 0, then to -1. It never raises those that are lower already."""
        hp = min(known_hp(fighter.name, health.hp), self.drained(fighter, health) - (rounds >= DYING))
        return _with_lingering(replace(health, hp=hp, temp_hp=0, recovery=None), drowning=min(rounds, DROWNED))

    @abstractmethod
    def _dead_at(self, con: int | None, table: GamesTable) -> int:
        """A living creature dies so many hit points below 0."""

    def _status_at(self, hp: int, fighter: Fighter, health: Health, table: GamesTable) -> Status:
        con = self.scores(fighter, health).get("con") if health.lingering.weakened else fighter.con
        lifeless = fighter.stat_block.nature.lifeless
        if lifeless and health.nonlethal > hp > 0:
            return "unconscious"  # a swarm, since the others take none
        return status(
            hp,
            None if lifeless else self._dead_at(con, table),
            stable=health.recovery is not None,
            awake=health.recovery == "awake",
            nonlethal=health.nonlethal,
            negative_levels=self.conditions.negative_levels(health.conditions) if fighter.hd else 0,
            hd=fighter.hd,
        ).status

    def _hurt(self, fighter: Fighter, health: Health, hurt: Hurt) -> Health:
        if hurt.nonlethal and self.immunity(fighter, health, "nonlethal"):
            return health
        return super()._hurt(fighter, health, hurt)

    def _heal(self, fighter: Fighter, health: Health, heal: Heal) -> Health:
        """Healing makes the dying stable, and does nothing for the dead."""
        if self.status(fighter, health) == "dead":
            return health
        healed = super()._heal(fighter, health, heal)
        if healed.lingering.ailments and fighter.max_hp and healed.hp is not None:
            healed = replace(
                healed, lingering=upkeep.withholding_at_most(healed.lingering, max(0, fighter.max_hp - healed.hp))
            )
        if heal.nonlethal or (healed.hp or 0) >= self.drained(fighter, health):
            return healed
        return replace(healed, recovery="awake" if health.recovery == "awake" else "tended")

    def _afflict(self, fighter: Fighter, health: Health, afflict: Afflict) -> Health:
        """`stable`, put on someone dying, is a successful first aid."""
        if "stable" in afflict.conditions and not afflict.lasts and self.status(fighter, health) in ("dying", "stable"):
            health = replace(health, recovery="tended")
            afflict = replace(afflict, conditions=tuple(text for text in afflict.conditions if text != "stable"))
        texts = map(self.conditions.spelt, afflict.conditions)
        felt = tuple(text for text in texts if not self.immunity(fighter, health, text))
        after = super()._afflict(fighter, health, replace(afflict, conditions=felt))
        levels = self.conditions.negative_levels(after.conditions[len(health.conditions) :])
        brief = afflict.lasts and not (isinstance(afflict.lasts, Duration) and afflict.lasts.seconds > DAY)
        if levels and not brief:
            return replace(after, lingering=upkeep.owing(after.lingering, Pending("negative-level", levels, DAY)))
        return after


def _with_lingering(health: Health, **lingering: object) -> Health:
    return replace(health, lingering=replace(health.lingering, **lingering))
