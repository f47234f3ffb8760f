"""A whole fight in the d20 games: who can hurt whom, what is left out, and the way to each turn's moves."""

import re
from abc import abstractmethod
from bisect import bisect_left
from collections.abc import Collection, Hashable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import chain
from typing import Literal

from msgspec.structs import replace

from meneuse.rules.d20.actions.moves import Moves, Profile, Way
from meneuse.rules.d20.actions.owed import fortitude_save
from meneuse.rules.d20.actions.riders import rider_named, riders_of
from meneuse.rules.d20.actions.targets import is_hostile, states_for
from meneuse.rules.d20.actions.turns import Turn, repertoire
from meneuse.rules.d20.ailments.lingering import Case
from meneuse.rules.d20.ailments.symptoms import span_of
from meneuse.rules.d20.attacks.arms import all_routines, arm_of, chosen, has_attacks
from meneuse.rules.d20.attacks.blow import Blow, Edition, Stance, wounds
from meneuse.rules.d20.attacks.tactics import TacticsTable
from meneuse.rules.d20.conditions.condition import forbidding
from meneuse.rules.d20.fighters.fighter import Contender, Fighter, Health
from meneuse.rules.d20.sheets.ability_names import ability_id
from meneuse.rules.d20.sheets.action import NamedAction
from meneuse.rules.d20.sheets.strike import Strike, type_named
from meneuse.rules.dice import Dice, Distribution, as_dice, odds
from meneuse.rules.dice.extremes import extremes
from meneuse.rules.errors import RuleError
from meneuse.rules.fight import combat
from meneuse.rules.fight.boosts import magic_of
from meneuse.rules.fight.combat import Field, Harm, Struck, Threat
from meneuse.rules.fight.effects import Clear
from meneuse.rules.fight.game import Game
from meneuse.rules.limits import MAX_NUMBER, REMEMBERED
from meneuse.rules.names import fold

# How a note of spells that no import has read begins or ends. Spell-like abilities are no such list.
_SPELLS = r"spells(?:known|prepared)|(?:known|prepared)\w*spells|extracts(?:known|prepared)|^sorts|^extraits"


class Combat(combat.Duelling[Fighter, Health]):
    def __init__(self, game: Game[Fighter, Health]) -> None:
        super().__init__(game)
        self._moves = Moves(self.edition(), self.charge(), self.profile)
        self._usual = lru_cache(4 * REMEMBERED)(self._moves.usual)
        self._harmful = lru_cache(4 * REMEMBERED)(self._may_harm)

    @abstractmethod
    def edition(self) -> Edition: ...

    @abstractmethod
    def charge(self) -> Stance: ...

    def check(self, attacker: Contender, defender: Contender) -> None:
        block, pair = attacker.fighter.stat_block, (self.profile(attacker), self.profile(defender))
        # What an action or a rider promises is weighed by rolling it, which meets any number that it lacks.
        for action in (own for own in self._harms(attacker) if not own.maneuver):
            self._moves.action(action, attacker, defender)
        if pair[0].hindrance or "attack" in attacker.fighter.under(attacker.counted, self.tables).cannot:
            return
        if self._harms(attacker) and not has_attacks(block, False):
            return
        blows = [blow for blow, _ in self._moves.volley(*pair, Way()).blows]
        if self._is_more_than_blows(attacker) or self._is_more_than_blows(defender):
            self._moves.attacks(attacker, defender, None)
        if defender.fighter.stat_block.number("fortitude") is not None:
            return
        if any(self._may_owe_a_save(defender, blow) or self._poisons(blow, *pair) for blow in blows):
            raise RuleError("lacks-key", found=defender.name, key="fortitude")

    def unusable(self, attacker: Contender, defender: Contender) -> Iterator[str]:
        for spell in filter(is_hostile, self._moves.spells(attacker)):
            if lacks := self._moves.action(spell, attacker, defender).lacks:
                yield f"{spell.name}: no {lacks}"

    def strike(self, dice: Dice, attacker: Profile, defender: Contender, lead: int) -> Struck:
        return self._moves.struck(dice, self._usual(attacker, self.profile(defender)), attacker.one, defender)

    def has_abilities(self, one: Contender) -> bool:
        return (
            self._is_more_than_blows(one) or bool(repertoire(one.fighter, self.tables).cleave) or not self._routine(one)
        )

    def known_by_name(self, cast: Sequence[Contender]) -> Collection[int]:
        """A hold and a save that spares remember who made them, and a trait may mark anyone."""
        if any(one.fighter.at("facing") or one.is_held or one.health.lingering.marks for one in cast):
            return range(len(cast))

        def is_remembered(one: Contender) -> bool:
            strikes = (strike for routine in all_routines(one.fighter.stat_block) for strike in routine)
            riders = (own for strike in strikes for own in riders_of(one.fighter, strike, self.tables))
            actions = [own for own in (*riders, *one.fighter.stat_block.actions) if isinstance(own, NamedAction)]
            holds = any({"grappled", "pinned"} & dict(states_for(own, one)).keys() or own.weak for own in actions)
            return holds or any(
                own.maneuver in ("grapple", "attach") or own.spares or own.terms.comes("near") for own in actions
            )

        return [index for index, one in enumerate(cast) if is_remembered(one)]

    def take_turn(self, field: Field, index: int) -> None:
        Turn(self._moves, field, index).take()

    def spreads(self, one: Contender, moment: Literal["near", "death"]) -> bool:
        return any(own.terms.comes(moment) for own in one.fighter.stat_block.actions)

    def spread(self, field: Field, index: int, moment: Literal["near", "death"], among: list[int]) -> None:
        Turn(self._moves, field, index).spread(moment, among)

    def can_hurt(self, attacker: Profile, defender: Profile, lead: int) -> bool:
        return self._harmful(attacker, defender)

    def harms(self, attacker: Profile, defender: Profile, lead: int) -> list[Distribution[Harm]]:
        def harm(dice: Dice, blow: Blow) -> Harm:
            swing, one = dice.part(blow), defender.one
            # With no Fortitude, `check` has found that a massive blow kills in any case.
            dc = one.fighter.stat_block.number("fortitude") is not None and self._save_owed(one, swing.damage)
            slain = dc and fortitude_save(dice, one, dc, "massive-damage").outcome == "failed"
            return swing.damage, swing.nonlethal, bool(slain)

        if self._is_more_than_blows(attacker.one) or self._is_more_than_blows(defender.one):
            raise RuleError("has-abilities")
        blows = [blow for blow, _ in self._usual(attacker, defender).blows] if self._routine(attacker.one) else []
        if any(self._poisons(blow, attacker, defender) for blow in blows):
            raise RuleError("on-the-clock")
        found = {blow: odds(harm, blow) for blow in set(blows)}
        return [found[blow] for blow in blows]

    def ignored(self, one: Contender) -> Iterator[str]:
        block, routine = one.fighter.stat_block, self._routine(one)
        for text in (text for strike in routine for text in strike.riders):
            rider = rider_named(text, one.fighter, self.tables)
            if isinstance(rider, str) or (isinstance(rider, Case) and not self._acts_in_time(rider)):
                yield text
        weapons = self.tables[TacticsTable].weapons
        yield from ("reloading" for strike in routine if arm_of(strike.name, self.tables, weapons).grip == "crossbow")
        used = {strike.name for strike in routine}
        others = (strike.name for other in all_routines(block) for strike in other if strike.name not in used)
        yield from () if block.tactics else others
        if block.spells:
            from meneuse.rules.d20.actions.casters import unknown

            yield from unknown(one)

    def unread(self, one: Contender, notes: Sequence[str]) -> Sequence[str]:
        """A line is out of date if it names an action that was written since, or only riders that are ruled on."""
        names = {own.name for own in one.fighter.stat_block.actions}
        strikes = [strike for routine in all_routines(one.fighter.stat_block) for strike in routine]

        def is_ruled_on(line: str) -> bool:
            head, _, bracket = line.partition(" (")
            riders = bracket.removesuffix(")").split(", ") if any(own.name == head for own in strikes) else []
            known = [not isinstance(rider_named(text, one.fighter, self.tables), str) for text in riders]
            return all(known) if known else ":" not in line and ability_id(head) in names

        return [line for line in notes if line.strip() and not is_ruled_on(line)]

    def threats(self, one: Contender, notes: Sequence[str]) -> Iterator[Threat]:
        routine, acts = self._routine(one), self._harms(one)
        for strike in routine:
            riders = (rider for rider in riders_of(one.fighter, strike, self.tables) if isinstance(rider, str))
            yield from (Threat(one.name, "rider", text, strike.name) for text in riders if not type_named(text))
        lists = [line for line in notes if re.search(_SPELLS, fold(line.partition("(")[0]))]
        if one.fighter.stat_block.spells:
            from meneuse.rules.d20.actions.casters import unknown, unknown_threat

            notes = [*unknown(one), *notes]
            yield from (
                Threat(one.name, "spells", name) for name in filter(None, [unknown_threat(one)]) if routine or acts
            )
        if lists and (routine or acts) and not any(entry.listed.level for entry in self._moves.spells(one).values()):
            yield Threat(one.name, "unread", lists[0])
        if notes and not (routine or acts):
            yield Threat(one.name, "only-way", (lists or notes)[0])

    def recovered(self, one: Contender) -> Contender:
        """It may yet get out of any hold."""
        one, held = super().recovered(one), {text for hold in one.health.lingering.holds for text in hold.conditions}
        return one.after(Clear(tuple(sorted(held)))) if held else one

    def _harms(self, one: Contender) -> list[NamedAction]:
        """Its actions and its spells that may harm."""
        return [
            own
            for own in (*one.fighter.stat_block.actions, *self._moves.spells(one))
            if is_hostile(own) and not own.inside
        ]

    def _routine(self, one: Contender) -> tuple[Strike, ...]:
        """The one that it uses: the first that its tactics name, or else its first."""
        block = one.fighter.stat_block
        for name in (*block.tactics, "melee"):
            with suppress(RuleError):
                return chosen(
                    one.fighter, None if ability_id(name) in ("melee", "ranged") else name, ability_id(name) == "ranged"
                )[0]
        return ()

    def _is_more_than_blows(self, one: Contender) -> bool:
        block, lingering = one.fighter.stat_block, one.health.lingering
        riders = (own for strike in self._routine(one) for own in riders_of(one.fighter, strike, self.tables))
        acts = any(own.name != "bright-light" for own in block.actions) or any(
            isinstance(own, NamedAction) for own in riders
        )
        wears = any(own.pool or own.until or own.burns or own.retry for own in magic_of(one.health.boosts))
        return bool(acts or wears or block.tactics or block.spells or lingering.holds) or any(
            trait.CHANGES_A_DUEL for trait in one.fighter.traits
        )

    def _bearing(self, one: Contender) -> Hashable:
        return super()._bearing(one), bool(one.health.lingering.holds)

    def _stand_in(self, one: Contender) -> Contender:
        """What a move promises must not depend on who was met first, or a seed would not replay its fight."""
        lingering = one.health.lingering
        marks = tuple(own for own in lingering.marks if own.kind == "trait" and not own.whom)
        health = replace(one.health, temp_hp=0, lingering=replace(lingering, holds=(), marks=marks, ailments=()))
        return replace(one, health=replace(health, hp=MAX_NUMBER, nonlethal=0) if one.status == "ok" else health)

    def _is_fit(self, one: Contender) -> bool:
        """Only a trait leaves someone disabled below 0 who has not woken there, and it does so for one more turn."""
        goes_on = one.status == "disabled" and (one.hp or 0) < 0 and one.health.recovery != "awake"
        return goes_on or super()._is_fit(one)

    def _hindrance(self, one: Contender) -> str | None:
        """Someone who is pinned in a hold has a turn, to try and get out."""
        effect = one.fighter.under(one.counted, self.tables)
        cause = one.unable or forbidding(effect, "attack", self.tables)
        spent = "disabled" if "disabled" in one.health.conditions else None
        return None if cause == "pinned" and one.health.lingering.holds else cause or spent

    def _may_harm(self, attacker: Profile, defender: Profile) -> bool:
        one, foe = attacker.one, defender.one
        if "attack" in one.fighter.under(one.counted, self.tables).cannot:
            return True  # it may get out of its hold
        blows = [blow for blow, _ in self._usual(attacker, defender).blows] if self._routine(one) else []
        swings = chain.from_iterable(extremes(blow) for blow in blows)
        if any(swing.damage or swing.nonlethal for swing in swings) or any(
            self._poisons(own, attacker, defender) for own in blows
        ):
            return True
        if not self._is_more_than_blows(one):
            return False
        promises = [
            own
            for name in (None, *one.fighter.stat_block.tactics)
            for _, own in self._moves.attacks(one, foe, name and ability_id(name))
        ]
        promises += [self._moves.action(own, one, foe) for own in self._harms(one)]
        return any(own.damage or own.share for own in promises)

    def _poisons(self, blow: Blow, attacker: Profile, defender: Profile) -> bool:
        """Whether a blow can deliver a poison or a disease that would act before a fight is over."""
        foe, riders = (
            defender.one,
            riders_of(attacker.one.fighter, blow.strike, self.tables) if blow.strike.riders else (),
        )
        cases = [
            own for own in riders if isinstance(own, Case) and not self.game.immunity(foe.fighter, foe.health, own.kind)
        ]
        return any(map(self._acts_in_time, cases)) and any(map(blow.delivers, extremes(blow)))

    def _acts_in_time(self, case: Case) -> bool:
        onset = span_of(case.ailment.onset)
        least = onset and (as_dice(onset.count).least or 0) * onset.unit.in_seconds(self.game.round_seconds())
        return (least or 0) < self.longest

    def _may_owe_a_save(self, one: Contender, blow: Blow) -> bool:
        """Whether it could survive the least massive damage that a hit or a critical hit of this blow can deal."""
        if not self._save_owed(one, MAX_NUMBER):
            return False
        massive = bisect_left(range(MAX_NUMBER), True, key=lambda damage: bool(self._save_owed(one, damage)))
        ends = zip(extremes(blow, worst=("damage", "extra")), extremes(blow), strict=True)
        lightest = (max(least.damage, massive) for least, greatest in ends if greatest.damage >= massive)
        return any(self._save_owed(one.after(*wounds(damage, 0)), damage) for damage in lightest)

    def _save_owed(self, one: Contender, damage: int) -> int | None:
        return self.game.save_owed(one.fighter, one.health, damage)
