"""A creature of the d20 games: what a fight leaves as it is, and what it changes."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from meneuse.rules.d20.abilities import ABILITIES, losses
from meneuse.rules.d20.ailments.lingering import NOTHING_LINGERS, Lingering
from meneuse.rules.d20.conditions.condition import AVERAGE_SCORE, CombinedConditions, ability_modifier, combine
from meneuse.rules.d20.sheets.sheet import Sheet
from meneuse.rules.d20.sheets.stat_block import NO_STAT_BLOCK, StatBlock
from meneuse.rules.d20.traits.trait import Bearer, Trait
from meneuse.rules.fight import game
from meneuse.rules.fight.boosts import boost_total
from meneuse.rules.fight.effects import Boost
from meneuse.rules.names import fold
from meneuse.tables import Tables


def usual_score(score: int | None) -> int:
    """A score that nobody gave counts as average."""
    return AVERAGE_SCORE if score is None else max(1, score)


class Fighter(game.Fighter, frozen=True, dict=True):
    """These are its usual numbers, before any condition."""

    strength: int | None = None
    con: int | None = None
    dex: int | None = None
    ac: int | None = None
    hd: int | None = None
    stat_block: StatBlock = NO_STAT_BLOCK
    traits: tuple[Trait, ...] = ()

    @cached_property
    def _moments(self) -> dict[str, list[Trait]]:
        return {}

    def at(self, moment: str) -> list[Trait]:
        """Those of its traits that count at the moment which that method of `Trait` is."""
        if (found := self._moments.get(moment)) is None:
            found = self._moments[moment] = [trait for trait in self.traits if trait.counts_at(moment)]
        return found

    @cached_property
    def scores(self) -> dict[str, int]:
        """The usual score of each ability that is known."""
        usual = zip(ABILITIES, (self.strength, self.dex, self.con, *self.stat_block.mind), strict=True)
        return {ability: score for ability, score in usual if score is not None}

    def under(self, conditions: Sequence[str], tables: Tables) -> CombinedConditions:
        return combine(conditions, tables, usual_score(self.strength), usual_score(self.dex))

    def modifier(self, score: str, usual: int, conditions: Sequence[str], tables: Tables) -> int:
        effect, other = self.under(conditions, tables), self.scores.get(score, usual) - losses(conditions).get(score, 0)
        return ability_modifier({"str": effect.strength, "dex": effect.dexterity}.get(score, other))

    def fortitude(self, usual: int, conditions: Sequence[str], tables: Tables) -> int:
        return usual + self.under(conditions, tables).modifiers.fortitude

    def save_bonus(self, kind: str, conditions: Sequence[str], boosts: Sequence[Boost], tables: Tables) -> int | None:
        """Its sheet's bonus to that save, under its conditions and effects."""
        if (usual := self.stat_block.number(kind)) is None:
            return None
        return usual + int(getattr(self.under(conditions, tables).modifiers, kind)) + boost_total(boosts, kind, tables)

    def con_loss(self, con: int, conditions: Sequence[str], tables: Tables) -> int:
        """The ability damage that lowers a Constitution check, though it has not lowered the score `con`."""
        return 2 * max(0, ability_modifier(con) - self.modifier("con", con, conditions, tables))


class Health(game.Health, frozen=True):
    lingering: Lingering = NOTHING_LINGERS

    def has_boost(self, label: str) -> bool:
        return any(boost.label == label for boost in self.boosts)

    def left(self, fighter: Fighter, ability: str) -> int | None:
        """The points that it may yet lose, if its score is known."""
        score = fighter.scores.get(ability)
        return score and max(0, score - self.lingering.damage.of(ability) - self.lingering.drain.of(ability))


Contender = game.Contender[Fighter, Health]
NOBODY = Fighter("")


def nobody(rules: game.Game[Fighter, Health]) -> Contender:
    """Who stands in for an actor that was not named, or that has left the scene."""
    return Contender(rules, NOBODY, Health())


def bearer(rules: game.Game[Fighter, Health], fighter: Fighter, health: Health) -> Bearer:
    """Someone as its traits see it."""
    hp, usual = health.hp or 0, not (health.conditions or health.boosts or health.lingering.weakened)
    drained, scores = (0, fighter.scores) if usual else (rules.drained(fighter, health), rules.scores(fighter, health))
    return Bearer(
        fighter.name, hp - drained, max(0, (fighter.max_hp or 0) - hp), health.nonlethal, health.recovery,
        fighter.hd or 1, scores, fighter.stat_block, health.boosts, health.lingering,
        rules.tables,
    )  # fmt: skip


def bearer_of(one: Contender) -> Bearer:
    return bearer(one.game, one.fighter, one.health)


def check_change(
    fighter: Fighter,
    counted: Sequence[str],
    boosts: Sequence[Boost],
    name: str,
    skills: Iterable[tuple[str, Sequence[str]]],
    tables: Tables,
) -> int:
    """What conditions add to a roll of the save, the score or the skill of that `name`.

    `skills` lists the skills of each ability. A score's own modifier and a skill's effects are counted elsewhere.
    """
    effect, key = fighter.under(counted, tables), Sheet.key_for(name)
    changes = effect.modifiers
    if key in ABILITIES:
        return changes.ability_checks
    if key in ("fortitude", "reflex", "will"):
        return int(getattr(changes, key)) + boost_total(boosts, key, tables)
    if key == "cmb":
        return changes.cmb + boost_total(boosts, "attack", tables)
    if key == "bab":
        terms = set(effect.sources.get("attack_melee", ())) & set(effect.sources.get("attack_ranged", ()))
        return sum(term.amount for term in terms) + boost_total(boosts, "attack", tables)
    if key:
        return 0
    ability = next((own for own, names in skills if fold(name).startswith(tuple(map(fold, names)))), "")
    if ability in ("str", "dex"):
        return changes.strength_skills if ability == "str" else changes.dexterity_skills
    seeing = fold(name) in ("perception", "spot", "detection")
    return (changes.perception if seeing else changes.skills) - losses(counted).get(ability, 0) // 2
