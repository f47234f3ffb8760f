"""The plain tactics of a turn with abilities: follow the sheet's, heal who is down, or take what promises most."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from math import ceil
from operator import itemgetter
from typing import NamedTuple

from msgspec.structs import replace

from meneuse.rules.d20.actions.moves import Moves, Way
from meneuse.rules.d20.actions.outcome import Brought
from meneuse.rules.d20.actions.targets import is_for_itself, is_hostile, is_spared, within_budget
from meneuse.rules.d20.actions.use import Options, carried_out
from meneuse.rules.d20.actions.uses import ESCAPE, HOLD, actions_of, held_by, is_ready, own_actions, spent
from meneuse.rules.d20.attacks.blow import Swing
from meneuse.rules.d20.fighters.fighter import Contender, Fighter, bearer_of
from meneuse.rules.d20.fighters.holds import broken
from meneuse.rules.d20.sheets.ability_names import ability_id
from meneuse.rules.d20.sheets.action import NamedAction
from meneuse.rules.d20.sheets.action_texts import Moment
from meneuse.rules.d20.traits.table import AbilitiesTable, Feat
from meneuse.rules.errors import RuleError
from meneuse.rules.facts import Bout
from meneuse.rules.fight.combat import Field
from meneuse.rules.limits import REMEMBERED
from meneuse.rules.names import fold
from meneuse.tables import Tables

# The feet of each shape that catch one more enemy.
_FEET = {"radius": 5, "cone": 10, "line": 30}
# An ally with no more than this share of its hit points is nearly down.
_NEARLY_DOWN = 0.25

Move = Callable[[], None]
_WORTH = itemgetter(0)


class Repertoire(NamedTuple):
    """The actions that a fighter may choose: `free` ones, and `standard` ones, of which some harm and some heal."""

    free: tuple[NamedAction, ...]
    standard: tuple[NamedAction, ...]
    harmful: tuple[NamedAction, ...]
    healing: tuple[NamedAction, ...]
    cleave: Feat | None


@lru_cache(REMEMBERED)
def repertoire(fighter: Fighter, tables: Tables, spells: tuple[NamedAction, ...] = ()) -> Repertoire:
    chosen = [own for own in (*own_actions(fighter, tables), *spells) if not own.when]
    feats = [tables[AbilitiesTable].feats.get(key) for key in fighter.stat_block.feats]
    cleave = max((feat for feat in feats if feat and feat.follows), key=lambda feat: feat.again, default=None)
    standard = tuple(own for own in chosen if not own.free)
    harmful = tuple(own for own in standard if own.damage or not is_for_itself(own))
    healing = tuple(own for own in standard if own.terms.heals)
    return Repertoire(tuple(own for own in chosen if own.free), standard, harmful, healing, cleave)


@lru_cache(REMEMBERED)
def _is_of_use(action: NamedAction, one: Contender, target: Contender) -> bool:
    """A trait's own action cannot be weighed. It is wanted whenever it would do anything, on whom it fits."""
    if not all(kind in (*target.fighter.stat_block.kinds, "self") for kind, _ in action.terms.only):
        return False
    try:
        return any(trait.using(action.name, bearer_of(one), bearer_of(target)) for trait in one.fighter.at("using"))
    except RuleError:
        return False


class Turn:
    """It decides for the fighter at `index`, and makes its moves on the field."""

    def __init__(self, moves: Moves, field: Field, index: int) -> None:
        self.moves, self.field, self.index = moves, field, index
        one = field.cast[index]
        self.spells = moves.ready_spells(one) if one.fighter.stat_block.spells else ()
        self.own, self.has_quickened = repertoire(one.fighter, one.game.tables, self.spells), False

    @property
    def one(self) -> Contender:
        return self.field.cast[self.index]

    def take(self) -> None:
        """Free actions come first. One that harms may also follow the turn's own, as a fast swallow does."""
        own, foes = self.own, self.field.foes[self.index]
        if own.free:
            self._take_free_actions(own.free)
        if not foes:
            return
        move = self._told() if self.one.fighter.stat_block.tactics else None
        if move := move or (self._healing() if own.healing else None) or self._best():
            move()
            if own.free:
                self._take_free_actions([action for action in own.free if is_hostile(action)])

    def spread(self, moment: Moment, among: list[int]) -> None:
        """Its auras or its death, on those of its foes that they catch, and that are `among` some."""
        for action in self.one.fighter.stat_block.actions:
            if action.terms.comes(moment) and is_ready(action, self.one):
                caught = [foe for foe in self._caught(action) if foe in among and self._affects(action, foe)]
                if caught and ("gaze" not in action.tags or not self.one.unable):
                    self._use(action, caught)

    def _take_free_actions(self, actions: Sequence[NamedAction]) -> None:
        for action in actions:
            if not (self.field.foes[self.index] and is_ready(action, self.one)) or self.one.unable:
                continue
            if action.names and self.has_quickened:
                continue
            if (targets := self._targets(action)) and self._is_wanted(action, targets):
                self.has_quickened |= bool(action.names)
                self._use(action, targets)

    def _is_wanted(self, action: NamedAction, targets: list[int]) -> bool:
        if is_hostile(action) or action.bonus or action.condition or action.heal or action.temp_hp:
            return self._worth(action, targets) > 0
        return _is_of_use(action, self.moves.stand_in(self.one), self.moves.stand_in(self.field.cast[targets[0]]))

    def _told(self) -> Move | None:
        """The first of the sheet's tactics that can be used."""
        actions = [*actions_of(self.one, self.field.cast), *(own for own in self.spells if not own.free)]
        for typed in self.one.fighter.stat_block.tactics:
            name = ability_id(typed)
            if action := next((own for own in actions if own.name == name or fold(typed) in own.names), None):
                usable = is_ready(action, self.one) and not action.free
                targets = self._targets(action) or self._hurt(action) * bool(action.heal) if usable else []
                if targets and (is_hostile(action) or action is ESCAPE or self._is_needed(action, targets)):
                    return partial(self._use, action, targets)
            elif attack := max(self._attacks(name), key=_WORTH, default=None):
                return attack[1]
        return None

    def _healing(self) -> Move | None:
        if min(map(self._share_left, self.field.side_of(self.index))) > _NEARLY_DOWN:
            return None
        for action in self.own.healing:
            if (
                is_ready(action, self.one)
                and (hurt := self._hurt(action))
                and self._share_left(hurt[0]) <= _NEARLY_DOWN
            ):
                return partial(self._use, action, hurt)
        return None

    def _best(self) -> Move | None:
        """The first of those that promise most. With nothing to gain, it tries to get free, or strikes anyway."""
        one, options, holds = self.one, self._attacks(), bool(self.field.held and self._holding())
        # Boons are for the first round.
        actions = self.own.standard if self.field.round == 1 else self.own.harmful
        for action in (*actions, HOLD) if holds else actions:
            targets = self._targets(action) if is_ready(action, one) else []
            if targets and (worth := self._worth(action, targets)) > 0:
                options.append((worth, partial(self._use, action, targets)))
        worth, move = max(options, key=_WORTH, default=(0, None))
        if not worth and one.is_held and ESCAPE in actions_of(one):
            return partial(self._use, ESCAPE, [self.index])
        return move if worth or not holds else None

    def _holding(self) -> list[int]:
        field = self.field
        return [
            foe
            for foe in sorted(field.held)
            if foe in field.foes[self.index] and field.cast[foe].health.lingering.hold_of(self.one.name)
        ]

    def _in_reach(self, some: list[int]) -> list[int]:
        """Nobody reaches someone who is swallowed."""
        field = self.field
        return [own for own in some if not field.cast[own].health.lingering.swallower] if field.held else some

    def _let_go(self, kept: Sequence[int] = ()) -> None:
        """It gives up the holds that it would have had to keep up with this turn."""
        field = self.field
        if not (field.held and self.one.game.tables[AbilitiesTable].grab.failure_frees):
            return
        for foe in sorted(field.held.difference(kept)):
            if held_by(self.one, [field.cast[foe]]) and (
                hold := field.cast[foe].health.lingering.hold_of(self.one.name)
            ):
                field.act(self.index, [foe], None, [(broken(hold),), ()], spends=None)

    def _target(self) -> int | None:
        """It stays with whom it holds, or with whoever has swallowed it."""
        cast, foes = self.field.cast, self._in_reach(self.field.foes[self.index])
        if self.field.held:
            inside = [foe for foe in foes if cast[foe].name == self.one.health.lingering.swallower]
            foes = inside or [foe for foe in self._holding() if foe in foes] or foes
        return self.field.target(self.index, foes) if foes else None

    def _caught(self, action: NamedAction) -> list[int]:
        """Its own target comes first. An aura with no area reaches them all."""
        area, foes, own = action.terms.area, self._in_reach(self.field.foes[self.index]), self.field.targets[self.index]
        count = ceil(area.feet / _FEET[area.shape]) if area else len(foes) if action.when else action.targets or 1
        if (count == 1 or action.times > 1) and own in foes:
            return [own]
        return sorted(sorted(foes, key=lambda foe: foe != own)[: min(count, action.targets or count)])

    def _targets(self, action: NamedAction) -> list[int]:
        if ("self", True) in action.terms.only:
            return [self.index]
        if is_for_itself(action) and not action.damage:
            return self._hurt(action) if action.terms.heals else self._allies(action)
        if (target := self._target()) is None:
            return []
        if action is HOLD or action.inside:
            return [target] * bool(held_by(self.one, [self.field.cast[target]]) and self._affects(action, target))
        caught = [foe for foe in self._caught(action) if self._affects(action, foe)]
        if action.budget:
            one, *foes = (self.moves.stand_in(self.field.cast[place]) for place in (self.index, *caught))
            return [caught[at] for at in sorted(within_budget(action, one, foes))]
        return caught

    def _affects(self, action: NamedAction, foe: int) -> bool:
        one, target = self.one, self.field.cast[foe]
        return not is_spared(action, one, target) and self.moves.harms(action, one, target)

    def _allies(self, action: NamedAction) -> list[int]:
        allies = sorted(self.field.allies[self.index], key=lambda ally: ally != self.index)
        return sorted(allies[: action.targets or (len(allies) if action.area else 1)])

    def _hurt(self, action: NamedAction) -> list[int]:
        """Those of its side whom it would heal, from the worst off."""
        cast = self.field.cast
        hurt = [ally for ally in self._in_reach([*self.field.side_of(self.index)]) if self._share_left(ally) < 1]
        hurt = [ally for ally in hurt if self.moves.heals(action, self.one, cast[ally])]
        return sorted(hurt, key=self._share_left)[: action.targets or (len(hurt) if action.area else 1)]

    def _share_left(self, index: int) -> float:
        one: Contender = self.field.cast[index]
        return ((one.health.hp or 0) - one.health.nonlethal) / (one.fighter.max_hp or 1)

    def _is_needed(self, action: NamedAction, targets: list[int]) -> bool:
        """A boon is not given twice."""
        cast = self.field.cast
        return action.terms.heals or not any(
            cast[ally].health.has_boost(action.name) or (action.temp_hp and cast[ally].health.temp_hp)
            for ally in targets
        )

    def _worth(self, action: NamedAction, targets: list[int]) -> float:
        cast = self.field.cast
        if targets[0] in self.field.foes[self.index]:
            return sum([self.moves.action(action, self.one, cast[foe]).worth(cast[foe]) for foe in targets])
        if action.terms.heals:
            return float(self._share_left(targets[0]) <= _NEARLY_DOWN and action.free)
        if self.field.round > 1 or not self._is_needed(action, targets):
            return 0
        foe = cast[self.field.foes[self.index][0]]
        return sum([self.moves.boon(action, cast[ally], foe) for ally in targets])

    def _attacks(self, weapon: str | None = None) -> list[tuple[float, Move]]:
        """A charge is for the first turn, and a cleave takes the next enemy to stand beside the first."""
        if (target := self._target()) is None:
            return []
        field = self.field
        foe, several = field.cast[target], len(field.foes[self.index]) > 1
        return [
            (promise.worth(foe) * (1 + promise.lands * way.cleaves), partial(self._attack, way, target))
            for way, promise in self.moves.attacks(self.one, foe, weapon)
            if (field.round == 1 or not way.charge) and (several or not way.cleaves)
        ]

    def _attack(self, way: Way, target: int) -> None:
        field, struck = self.field, [target]
        self._let_go()
        swings = field.attack(
            self.index, target, partial(self.moves.strike, field.dice, self.one, field.cast[target], way)
        )
        feat = self.own.cleave
        while feat and (len(struck) == 1 or feat.again) and not self.one.unable:
            hit = way.cleaves and any(isinstance(own, Swing) and own.outcome != "miss" for own in swings)
            others = [foe for foe in self._in_reach(field.foes[self.index]) if foe not in struck]
            if not others or not (hit if feat.follows == "hit" else struck[-1] not in field.foes[self.index]):
                break
            struck.append(others[0])
            again = partial(
                self.moves.strike, field.dice, self.one, field.cast[others[0]], way._replace(full=False, charge=False)
            )
            swings = field.attack(self.index, others[0], again)

    def _use(self, action: NamedAction, targets: list[int]) -> None:
        field, options = self.field, Options(stand_in=self.moves.stand_in)
        if not (action.free or action.when):
            self._let_go(targets if action is HOLD or action.inside else ())
        field.dice.note(Bout(self.one.name, field.cast[targets[0]].name))
        spends = action.name if action.uses else None
        if action.names and self.one.counted and not self._keeps(action):
            lost = [Brought(action.name, self.one.name, "missed", 0)]
            field.act(self.index, [self.index], lost, [(), spent(field.dice, action, self.one)], spends)
            return
        if action.instead and targets[0] not in field.foes[self.index] and action.area:
            # A boon with variants may be a bane for the foes around.
            foes = self._caught(action)
            targets, options = [*targets, *foes], replace(options, foes=tuple(field.cast[foe].name for foe in foes))
        struck = [field.cast[place] for place in targets]
        clashes, own = carried_out(field.dice, action, self.one, struck, field.cast, self.moves.edition, options)
        account = [brought for clash in clashes for brought in clash.brought]
        field.act(self.index, targets, account, [*(clash.dealt for clash in clashes), own or ()], spends)

    def _keeps(self, spell: NamedAction) -> bool:
        from meneuse.rules.d20.actions.casters import keeps

        entry = self.moves.spells(self.one).get(spell)
        return entry is None or keeps(self.field.dice, entry, self.one, self.field.cast)
