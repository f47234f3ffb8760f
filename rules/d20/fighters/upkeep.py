"""How what lingers on a fighter begins, runs and ends: ailments, fire, drowning, owed saves and lost abilities."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

from msgspec.structs import replace

from meneuse.rules.d20.abilities import ABILITIES, Ability, loss_text
from meneuse.rules.d20.ailments.lingering import DROWNED, Ail, Case, Hold, Lingering, Mark, Pending
from meneuse.rules.d20.conditions.condition import AVERAGE_SCORE, ability_modifier
from meneuse.rules.d20.fighters.fighter import Fighter, Health
from meneuse.rules.d20.sheets.stat_block import StatBlock
from meneuse.rules.duration import DAY
from meneuse.rules.errors import RuleError
from meneuse.rules.fight.effects import SaveCause
from meneuse.rules.fight.game import Ailing, Conditions, Owed, Passage
from meneuse.rules.limits import MAX_NUMBER, MAX_RESULT, REMEMBERED
from meneuse.rules.names import fold, words_of
from meneuse.tables import Count, Table

# A swarm that nobody saves against must not swell the scene's file.
_MOST_CASES = 100


def ailing(lingering: Lingering, ail: Ail) -> Lingering:
    """Nobody catches a disease twice over."""
    kept = list(lingering.ailments)
    for case in ail.gone:
        if case in kept:
            kept.remove(case)
    for case in ail.come:
        if len(kept) < _MOST_CASES and not (case.kind == "disease" and any(map(case.is_like, kept))):
            kept.append(case)
    return replace(lingering, ailments=tuple(kept))


def cleared(lingering: Lingering, ended: tuple[str, ...] | None) -> Lingering:
    """A poison or a disease ends only if it is named, by its kind or by its own name."""
    names = {"burning", "drowning", "bleed", "fatigued"} if ended is None else set(map(fold, ended))

    def ends(hold: Hold) -> bool:
        """Any other ends with its conditions."""
        named = ended is None or fold(hold.name) in names or ("burning" in names and is_fire(hold))
        return named and not (hold.by or hold.conditions)

    return replace(
        lingering,
        ailments=tuple(case for case in lingering.ailments if names.isdisjoint(map(fold, (case.kind, *case.names)))),
        burning=lingering.burning and "burning" not in names,
        drowning=0 if "drowning" in names and lingering.drowning < DROWNED else lingering.drowning,
        marks=tuple(mark for mark in lingering.marks if mark.kind != "trait" or mark.name not in names),
        holds=tuple(hold for hold in lingering.holds if not ends(hold)),
    )


def is_fire(hold: Hold) -> bool:
    return not hold.by and not {"fire", "feu"}.isdisjoint(words_of(hold.ongoing or ""))


def with_mark(lingering: Lingering, mark: Mark) -> Lingering:
    others = [own for own in lingering.marks if own.key != mark.key]
    return replace(lingering, marks=tuple(sorted(others + [mark] * bool(mark.count), key=lambda own: own.key)))


def refreshed(lingering: Lingering) -> Lingering:
    """After a night's rest, or a whole day."""
    return replace(lingering, marks=tuple(mark for mark in lingering.marks if mark.wait))


@lru_cache(REMEMBERED)
def later(lingering: Lingering, passage: Passage) -> Lingering:
    cases = tuple(replace(case, wait=max(case.wait - passage.seconds, -MAX_RESULT)) for case in lingering.ailments)
    saves = tuple(replace(one, wait=max(0, one.wait - passage.seconds)) for one in lingering.saves)
    marks = tuple(
        replace(mark, wait=mark.wait - passage.seconds) if mark.wait else mark
        for mark in lingering.marks
        if (mark.wait or DAY) > passage.seconds
    )
    unready = lingering.unready and not passage.new_round
    return replace(lingering, ailments=cases, saves=saves, marks=marks, unready=unready)


def hit_points_withheld(lingering: Lingering) -> int:
    """The hit points that rest does not give back while their poisons and diseases run."""
    return sum(case.hp_lost for case in lingering.ailments)


def withholding_at_most(lingering: Lingering, missing: int) -> Lingering:
    """What has been healed is no longer held back."""
    cases = []
    for case in lingering.ailments:
        cases.append(replace(case, hp_lost=min(case.hp_lost, missing)))
        missing -= cases[-1].hp_lost
    return replace(lingering, ailments=tuple(cases))


def mended(lingering: Lingering, points: int, while_ailing: bool) -> Lingering:
    """Rest heals so many points of each ability, and without `while_ailing` none that an ailment is damaging."""
    running = () if while_ailing else [case for case in lingering.ailments if case.stage != "exposed"]
    damage = lingering.damage
    for ability in ABILITIES:
        if not any(ability in case.ailment.abilities for case in running):
            damage = damage.plus(ability, -points)
    return replace(lingering, damage=damage)


def hazards_owed(lingering: Lingering, game: str, block: StatBlock) -> Iterator[Owed]:
    """All the poisons are owed as one, and so do all the diseases, since one line rolls them."""
    due: dict[tuple[str, str], list[Case]] = {}
    for case in lingering.ailments:
        if case.rolls_due:
            due.setdefault((case.kind, case.game), []).append(case)
    for cases in due.values():
        late = any(case.wait < 0 or case.stage == "exposed" for case in cases)
        unknown = block.number("fortitude") is None and any(case.fortitude is None for case in cases)
        times, lacks = sum(case.rolls_due for case in cases), "fortitude" if unknown else None
        yield Owed(cases[0].kind, cases[0].game, times=times, late=late, lacks=lacks)
    if lingering.burning:
        yield Owed("burn", game, each="round", lacks="reflex" if block.number("reflex") is None else None)


def shown(case: Case) -> Ailing:
    return Ailing(case.kind, case.name, case.names, case.doses, max(0, case.wait), case.stage != "exposed")


def owing(lingering: Lingering, new: Pending) -> Lingering:
    like = [one for one in lingering.saves if replace(one, times=new.times) == new]
    times = min(new.times + sum(one.times for one in like), MAX_NUMBER)
    return replace(lingering, saves=(*(one for one in lingering.saves if one not in like), replace(new, times=times)))


def paid(name: str, health: Health, against: SaveCause, conditions: Conditions) -> Health:
    """The save that falls due first is made. A negative level may have its own before that."""
    saves = health.lingering.saves
    first = min((one for one in saves if one.against == against), key=lambda one: one.wait, default=None)
    if not (conditions.negative_levels(health.conditions) if against == "negative-level" else first):
        raise RuleError("no-save-owed", found=name)
    left = (replace(one, times=one.times - (one is first)) for one in saves)
    return replace(health, lingering=replace(health.lingering, saves=tuple(one for one in left if one.times)))


def still_owing(health: Health, conditions: Conditions) -> Lingering:
    """A level that is gone calls for no save."""
    if not health.lingering.saves:
        return health.lingering
    kept, levels = [], conditions.negative_levels(health.conditions)
    for one in health.lingering.saves:
        if one.against == "negative-level":
            one, levels = replace(one, times=min(one.times, levels)), max(0, levels - one.times)
        kept += [one] if one.times else []
    return replace(health.lingering, saves=tuple(kept))


def fewer_levels(health: Health, lost: int, conditions: Conditions) -> Health:
    """The oldest negative levels go first."""
    kept, shrunk = [], []
    for text in health.conditions:
        levels = conditions.negative_levels([text])
        if not (levels and lost):
            kept.append(text)
        elif levels > lost:
            shrunk.append(f"{text.partition(':')[0]}:{levels - lost}")
        lost = max(0, lost - levels)
    return replace(health, conditions=(*kept, *shrunk))


def saves_owed(lingering: Lingering, game: str) -> Iterator[Owed]:
    for one in lingering.saves:
        if not one.wait:
            yield Owed("save", game, about=one.against, times=one.times, late=True, lacks=None if one.dc else "dc")


Spent = Literal["helpless", "paralyzed", "unconscious", "dead"]


class Weakening(Table, frozen=True):
    """Ability damage and drain, by the numbers of one game."""

    damage_lowers_score: bool
    least_hp_per_die: Count
    night_healing: Count
    day_healing: Count
    heals_while_ailing: bool
    spent: dict[Ability, Spent]

    def scores(self, fighter: Fighter, health: Health) -> dict[str, int]:
        lingering = health.lingering
        return {
            ability: max(
                0, score - lingering.drain.of(ability) - lingering.damage.of(ability) * self.damage_lowers_score
            )
            for ability, score in fighter.scores.items()
        }

    def brought(self, fighter: Fighter, health: Health) -> list[Spent]:
        """The state that each ability brings once it is wholly lost."""
        lost = {*health.lingering.damage.listed(), *health.lingering.drain.listed()}
        return [state for key, state in self.spent.items() if key in lost and health.left(fighter, key) == 0]

    def losses(self, fighter: Fighter, health: Health) -> list[str]:
        """Conditions lower Str and Dex further, so those count in points, and the others by their modifier."""
        found = (
            (key, self._points(health, key) if key in ("str", "dex") else 2 * self._modifier_lost(fighter, health, key))
            for key in ABILITIES
        )
        return [loss_text(key, points) for key, points in found if points]

    def hit_points_lost(self, fighter: Fighter, health: Health) -> int:
        dice = fighter.hd or 1
        lost = self._modifier_lost(fighter, health, "con") * dice
        if not self.least_hp_per_die or fighter.max_hp is None:
            return lost
        return min(lost, max(0, fighter.max_hp - dice * self.least_hp_per_die))

    def _points(self, health: Health, ability: str) -> int:
        damage = health.lingering.damage.of(ability)
        return health.lingering.drain.of(ability) + (damage if self.damage_lowers_score else damage // 2 * 2)

    def _modifier_lost(self, fighter: Fighter, health: Health, ability: str) -> int:
        usual = fighter.scores.get(ability, AVERAGE_SCORE)
        return ability_modifier(usual) - ability_modifier(max(0, usual - self._points(health, ability)))
