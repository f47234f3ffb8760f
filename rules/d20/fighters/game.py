"""The `Game` that both d20 games share. Their fighters are disabled, then dying, before they are dead."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from functools import lru_cache

from msgspec import json
from msgspec.structs import replace

from meneuse.rules.d20.abilities import ABILITIES, FIELDS, Ability, loss_text
from meneuse.rules.d20.ailments.lingering import (
    DROWNED,
    DYING,
    NOTHING_LINGERS,
    Aflame,
    Ail,
    Drowns,
    Held,
    LevelsLost,
    Lingering,
    Mark,
    Marked,
    Pending,
    Reboost,
    Saved,
)
from meneuse.rules.d20.conditions.condition import ability_modifier
from meneuse.rules.d20.conditions.table import ConditionTable
from meneuse.rules.d20.conditions.wounds import status
from meneuse.rules.d20.fighters import upkeep
from meneuse.rules.d20.fighters.fighter import Contender, Fighter, Health, bearer, check_change, usual_score
from meneuse.rules.d20.sheets.creature_types import CreatureTypesTable, EarlierKeys, merged, nature_of
from meneuse.rules.d20.sheets.sheet import Sheet
from meneuse.rules.d20.sheets.stat_block import shift, stat_block_of
from meneuse.rules.dice import Dice
from meneuse.rules.duration import DAY, HOUR, Duration
from meneuse.rules.errors import RuleError
from meneuse.rules.facts import Added, ArmorClass
from meneuse.rules.fight.boosts import boost_total, magic_of
from meneuse.rules.fight.combatant import Combatant
from meneuse.rules.fight.effects import (
    Afflict,
    Boost,
    Clear,
    Effects,
    GainTemporary,
    Heal,
    HealthEffect,
    Hurt,
    Owe,
    Restore,
    Unready,
    Weaken,
)
from meneuse.rules.fight.game import (
    FIT,
    Due,
    Game,
    Holding,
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
from meneuse.rules.limits import MAX_NUMBER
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

    def check_abilities(self, tables: Tables) -> None:
        super().check_abilities(tables)
        if self.traits or self.feats:
            from meneuse.rules.d20.traits.reading import traits_of

            traits_of(self)

    def effects(self, tables: Tables) -> tuple[Boost, ...]:
        if not self.active_spells:
            return ()
        from meneuse.rules.d20.sheets.spells import still_to_count

        return still_to_count(self.active_spells, self.spells or "", self.hd or 1, tables)


class D20Game(Game[Fighter, Health]):
    """A subclass gives its `NAME` and its `TABLE`, and says where death comes."""

    TABLE: type[FighterTable]
    sheet_type = CheckedSheet

    @property
    def _weakening(self) -> upkeep.Weakening:
        return self.tables[self.TABLE].abilities

    def verify(self, combatant: Combatant) -> None:
        super().verify(combatant)
        if combatant.sheet.keys() & {"traits", "feats", "actions", "tactics"}:
            with under("mj_sheet"):
                sheet_of(combatant, CheckedSheet).check_abilities(self.tables)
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
            case Hurt() if fighter.traits:
                return self._wounded(fighter, health, effect)
            case Weaken() | Restore():
                return self._rescored(fighter, health, effect)
            case Marked(mark=mark):
                # Temporary hit points that were too few to count must not end those that do.
                counts = mark.kind != "temp-hp" or mark.count == health.temp_hp
                return replace(health, lingering=upkeep.with_mark(health.lingering, mark)) if counts else health
            case GainTemporary() if health.lingering.marks and effect.points >= health.temp_hp:
                health = replace(health, lingering=upkeep.with_mark(health.lingering, Mark("temp-hp", "temp-hp", 0)))
            case Held():
                from meneuse.rules.d20.fighters.holds import held

                return replace(health, lingering=held(health.lingering, effect))
            case Reboost():
                others = (boost for boost in health.boosts if boost.label != effect.label)
                return replace(health, boosts=(*others, *filter(None, [effect.boost])))
            case LevelsLost():
                return self._afflict(fighter, health, Afflict((f"energy-drained:{effect.levels}",)), effect.dc)
            case Ail():
                return replace(health, lingering=upkeep.ailing(health.lingering, effect))
            case Aflame():
                health = health if effect.burning else self.apply(fighter, health, Clear(("burning",)))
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
                if any(health.lingering.mark("temp-hp", name) for name in effect.conditions or ()):
                    health = self.apply(fighter, replace(health, temp_hp=0), GainTemporary(0))
                health = self._at_moment(fighter, health, "cleared", effect.conditions or ())[0]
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
        counted = self.conditions.counted(health.conditions, state := self.status(fighter, health))
        unready = health.lingering.unready and "flat-footed" not in counted and state != "dead"
        if health.lingering.weakened:
            brought = (one for one in self._weakening.brought(fighter, health) if one in ("helpless", "paralyzed"))
            counted = (*counted, *brought, *["flat-footed"] * unready, *self._weakening.losses(fighter, health))
        elif unready:
            counted += ("flat-footed",)
        if health.boosts:
            kept_off, gains = _boosted(health.boosts, self.tables, self._weakening.damage_lowers_score)
            counted = (*[text for text in counted if text not in kept_off], *gains)
        for trait in fighter.at("counted"):
            counted = trait.counted(counted, bearer(self, fighter, health), state)
        return counted

    def drained(self, fighter: Fighter, health: Health) -> int:
        lost = self._weakening.hit_points_lost(fighter, health) if health.lingering.weakened else 0
        if health.boosts and (more := _gains(health.boosts, self.tables).get("con")):
            con = usual_score(fighter.con)
            lost -= (ability_modifier(con + more) - ability_modifier(con)) * (fighter.hd or 1)
        return lost + super().drained(fighter, health) if health.conditions else lost

    def scores(self, fighter: Fighter, health: Health) -> dict[str, int]:
        scores = self._weakening.scores(fighter, health) if health.lingering.weakened else fighter.scores
        gains = _gains(health.boosts, self.tables).items() if health.boosts else ()
        return (
            scores
            if not gains
            else scores
            | {ability: max(1, scores[ability] + points) for ability, points in gains if scores.get(ability)}
        )

    def injuries(self, fighter: Fighter, health: Health) -> Injuries:
        lingering = health.lingering
        owed = upkeep.still_owing(health, self.conditions).saves if self.status(fighter, health) != "dead" else ()
        return Injuries(
            ability_damage=lingering.damage.listed(),
            ability_drain=lingering.drain.listed(),
            ailments=tuple(map(upkeep.shown, lingering.ailments)),
            burning=(None,) * (lingering.burning or any(map(upkeep.is_fire, lingering.holds))),
            drowning=0 < lingering.drowning < DROWNED,
            saves_owed=tuple(OwedSave(one.against, one.times, one.wait, one.dc) for one in owed),
            holds=tuple(
                Holding(own.name, own.by, own.ongoing, own.ac is not None, own.conditions) for own in lingering.holds
            ),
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

    def upkeep(self, fighter: Fighter, health: Health, turns: int) -> tuple[Health, tuple[Due, ...]]:
        return self._at_moment(fighter, health, "turns_begun", turns)

    def turn_ended(self, fighter: Fighter, health: Health) -> tuple[Health, tuple[Due, ...]]:
        return self._at_moment(fighter, health, "turn_ended")

    def _at_moment(
        self, fighter: Fighter, health: Health, moment: str, *told: object
    ) -> tuple[Health, tuple[Due, ...]]:
        """Each trait does its part in turn, and none once its bearer is dead. What shows of that is told."""
        due: list[Due] = []
        for trait in fighter.at(moment) if health.hp is not None else ():
            before = health
            for effect in getattr(trait, moment)(bearer(self, fighter, health), *told):
                health = health if self.status(fighter, health) == "dead" else self.apply(fighter, health, effect)
            if health is before:
                continue
            gained = max((health.hp or 0) - (before.hp or 0), before.nonlethal - health.nonlethal, key=abs)
            if gained or self.status(fighter, health) != self.status(fighter, before):
                due.append(Due(fighter.name, "healing" if gained > 0 else "trait", abs(gained), trait.id))
        return health, tuple(due)

    def _wounded(self, fighter: Fighter, health: Health, hurt: Hurt) -> Health:
        for trait in fighter.at("taking"):
            hurt = trait.taking(hurt, bearer(self, fighter, health))
        health = super().apply(fighter, health, hurt)
        if not (hurt.damage and fighter.at("wounded")) or (state := self.status(fighter, health)) == "dead":
            return health
        return self._at_moment(fighter, health, "wounded", hurt, state)[0]

    def is_held(self, health: Health) -> bool:
        return bool(health.lingering.holds)

    def releases(self, cast: Sequence[Contender]) -> dict[int, Effects]:
        from meneuse.rules.d20.fighters.holds import releases

        return releases(cast)

    def elapsed(self, fighter: Fighter, health: Health, passage: Passage) -> tuple[Health, tuple[Due, ...]]:
        if health.lingering == NOTHING_LINGERS or self.status(fighter, health) == "dead":
            return health, ()
        over = [mark for mark in health.lingering.marks if 0 < mark.wait <= passage.seconds]
        if (lingering := upkeep.later(upkeep.still_owing(health, self.conditions), passage)) != health.lingering:
            health = replace(health, lingering=lingering)
        if any(mark.kind == "temp-hp" for mark in over):
            health = replace(health, temp_hp=0)
        due = [Due(fighter.name, "recharge", 0, mark.name) for mark in over if mark.kind == "recharge"]
        if health.lingering.drowning and passage.rounds:
            health = self._drowning(fighter, health, health.lingering.drowning + passage.rounds)
            due.append(Due(fighter.name, "drowning", 0))
        return health, tuple(due)

    def fighter(self, combatant: Combatant) -> Fighter:
        """An AC that is not the sheet's was given by hand, and so holds the present Dexterity."""
        sheet = sheet_of(combatant, Sheet)
        quicker = shift(combatant, sheet, "dex")
        fighter = Fighter(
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
        return self._with_traits(fighter, sheet) if sheet.traits or sheet.feats else fighter

    def _with_traits(self, fighter: Fighter, sheet: Sheet) -> Fighter:
        from meneuse.rules.d20.traits.reading import feats_of, traits_of

        fighter = replace(
            fighter, traits=traits_of(sheet), stat_block=replace(fighter.stat_block, feats=feats_of(sheet))
        )
        for trait in fighter.traits:
            fighter = replace(fighter, stat_block=trait.equip(bearer(self, fighter, Health(fighter.max_hp))))
        return fighter

    def numbers(self, fighter: Fighter, health: Health) -> dict[str, int]:
        return dict(fighter.stat_block.numbers)

    def immunity(self, fighter: Fighter, health: Health, what: str) -> Immunity | None:
        """A sheet may list a condition by any of its names."""
        immune, what = fighter.stat_block.nature.immune, what.partition(":")[0]
        if health.boosts and any(what in magic.immune for magic in magic_of(health.boosts)):
            return Immunity(what, None)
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
        defences = fighter.stat_block.defences.under(health.boosts)
        return through(defences, hurt.damage, types, self.tables, shares=shares, nonlethal=hurt.nonlethal)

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
        if seconds >= table.night_hours * HOUR:
            health = replace(health, lingering=upkeep.refreshed(health.lingering))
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
        for owed in super().owed(fighter, health, status):
            yield replace(owed, automatic=True) if health.lingering.count("trait", owed.roll) else owed
        if health.lingering.holds:
            from meneuse.rules.d20.fighters.holds import holds_owed

            yield from holds_owed(health.lingering, self.NAME, self.tables)
        for boost in health.boosts if status in FIT else ():
            if boost.magic and boost.magic.retry:
                at_end = boost.magic.retry == "end"
                yield Owed(
                    "retry",
                    self.NAME,
                    "round",
                    boost.magic.conditions,
                    about=boost.label,
                    automatic=True,
                    turn_end=at_end,
                )
        for trait in fighter.at("owes") if status == "ok" else ():
            if roll := trait.owes(bearer(self, fighter, health)):
                yield Owed(roll, self.NAME, each="round")
        if (status == "dying" or status == "stable") and not health.lingering.drowning:
            yield Owed(status, self.NAME, each="hour" if status == "stable" else "round")
        if health.lingering.saves:
            yield from upkeep.saves_owed(upkeep.still_owing(health, self.conditions), self.NAME)
        if health.lingering.ailments or health.lingering.burning:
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
        levels = self.conditions.negative_levels(health.conditions) if fighter.hd and health.conditions else 0
        weakened = health.lingering.weakened
        if hp > health.nonlethal and not (levels or weakened or fighter.con == 0):
            return "ok"
        con = self.scores(fighter, health).get("con") if weakened or health.boosts else fighter.con
        lifeless = fighter.stat_block.nature.lifeless
        if lifeless and health.nonlethal > hp > 0:
            return "unconscious"  # a swarm, since the others take none
        wounds = status(
            min(hp, MAX_NUMBER),
            None if lifeless else self._dead_at(con, table),
            stable=health.recovery is not None,
            awake=health.recovery == "awake",
            nonlethal=health.nonlethal,
            negative_levels=levels,
            hd=fighter.hd,
        )
        state: Status = wounds.status
        for trait in fighter.traits if wounds.cause == "hit-points" and not lifeless else ():
            state = trait.status(state, bearer(self, fighter, health))
        return state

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

    def _afflict(self, fighter: Fighter, health: Health, afflict: Afflict, dc: int | None = None) -> Health:
        """`stable`, put on someone dying, is a successful first aid. `dc` is that of any negative levels."""
        if "stable" in afflict.conditions and not afflict.lasts and self.status(fighter, health) in ("dying", "stable"):
            health = replace(health, recovery="tended")
            afflict = replace(afflict, conditions=tuple(text for text in afflict.conditions if text != "stable"))
        texts = map(self.conditions.spelt, afflict.conditions)
        felt = tuple(text for text in texts if not self.immunity(fighter, health, text))
        after = super()._afflict(fighter, health, replace(afflict, conditions=felt))
        levels = self.conditions.negative_levels(after.conditions[len(health.conditions) :])
        brief = afflict.lasts and not (isinstance(afflict.lasts, Duration) and afflict.lasts.seconds > DAY)
        if levels and not brief:
            return replace(after, lingering=upkeep.owing(after.lingering, Pending("negative-level", levels, DAY, dc)))
        return after


@lru_cache(maxsize=1024)
def _gains(boosts: tuple[Boost, ...], tables: Tables) -> dict[Ability, int]:
    """What some effects add to the scores."""
    return {key: points for key, own in FIELDS.items() if (points := boost_total(boosts, own, tables))}


@lru_cache(maxsize=1024)
def _boosted(boosts: tuple[Boost, ...], tables: Tables, odd_points_count: bool) -> tuple[set[str], list[str]]:
    """The conditions that some effects suspend, and what they add to the scores, written as conditions."""
    gains = _gains(boosts, tables).items()
    texts = [loss_text(key, -points if points > 0 or odd_points_count else -points // 2 * 2) for key, points in gains]
    return {what for magic in magic_of(boosts) for what in magic.immune}, texts


def _with_lingering(health: Health, **lingering: object) -> Health:
    return replace(health, lingering=replace(health.lingering, **lingering))
