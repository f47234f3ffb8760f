"""The owed rolls that a line has made in a scene, for people and for scripts."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct

from meneuse.cli.declare import Call
from meneuse.cli.games.owed import DICE_WORDS, is_resistance, owed_action, owed_name
from meneuse.cli.output import N_, Page, Words, _, _n, damage_text, headed, number, percent
from meneuse.rules.dice import Roll
from meneuse.rules.facts import Bout
from meneuse.rules.fight.combat import RollMade
from meneuse.rules.fight.effects import OwedRoll
from meneuse.rules.fight.game import Fighter, Game, Status

WORDS: Words = {**DICE_WORDS, "damage": N_("damage")}
_MOST_SHOWN = 30


class Made(Struct, frozen=True):
    """An owed roll that was made, with the `hp` and `status` that it left. `success` is None if it cannot fail.

    Some `action` may have called for it.
    """

    name: str
    roll: OwedRoll
    success: bool | None
    hp: int | None
    status: Status
    action: str | None = None


def _each(record: Sequence[object]) -> Iterator[tuple[RollMade, Sequence[object]]]:
    """Each roll that was made, and its own part of the record."""
    start = 0
    for place, fact in enumerate(record):
        if isinstance(fact, Bout):
            start = place
        elif isinstance(fact, RollMade):
            yield fact, record[start:place]


def rolls_made(record: Sequence[object]) -> list[Made]:
    return [
        Made(owed.name, owed.roll, _success(made, facts), made.after.hp, made.after.status, owed_action(owed))
        for made, facts in _each(record)
        for owed in [made.owed]
    ]


def _success(made: RollMade, facts: Sequence[object]) -> bool | None:
    result: Any = made.rolled and made.rolled.result
    if made.owed.roll == "maneuver" and result:
        return bool(result[0].outcome == "affected") != is_resistance(made.owed)
    told = (getattr(fact, key) for fact in facts for key in ("success", "resisted") if hasattr(fact, key))
    outcome = getattr(result, "outcome", None)
    return next(told, outcome in ("stable", "disabled", "conscious", "freed") if made.owed.chance else None)


def show_made(page: Page, record: Sequence[object], call: Call) -> None:
    """A row for each. Of many, only the first and the last are shown."""
    rolls = list(_each(record))
    hidden = range(_MOST_SHOWN // 2, len(rolls) - _MOST_SHOWN // 2)
    for place, (made, facts) in enumerate(rolls):
        if place not in hidden:
            _show_one(page, made, facts, call)
        elif place == hidden.start:
            page.row("…", _n("{n} more step, in --json", "{n} more steps, in --json", len(hidden)))


def _show_one(page: Page, made: RollMade, facts: Sequence[object], call: Call) -> None:
    from meneuse.cli.games.fighting.told import roll_texts

    owed, fighter = made.owed, made.before.fighter
    result: Any = made.rolled and made.rolled.result
    if owed.roll == "fumble":
        from meneuse.cli.games.runequest.fumble import show_owed

        show_owed(page, result, made.before, facts, call)
        return
    if owed_action(owed):
        from meneuse.cli.games.d20.views.actions import show_owed_acts

        show_owed_acts(page, owed_name(owed), made, facts, call)
        return
    parts = [*_dice_texts(page, made, facts), *roll_texts(page, made)]
    if owed.roll in ("slash", "impale"):
        from meneuse.cli.games.runequest.views import specials

        parts[1:] = [specials.outcome_text(Page(words=specials.WORDS), result)]
    page.row(owed.name, headed(owed_name(owed), _("; ").join(parts) or _("nothing")))
    if owed.test == "constitution":
        note_assumed_death(page, made.before.game, fighter)


def note_assumed_death(page: Page, game: Game[Any, Any], fighter: Fighter) -> None:
    if (limit := game.assumed_death(fighter)) is not None:
        page.note(_("Assumed: {ruling}", ruling=_("With no --con, death comes at {limit} hp.", limit=number(limit))))


def _dice_texts(page: Page, made: RollMade, facts: Sequence[object]) -> Iterator[str]:
    """Its first roll, any other d20, and the damage of an area."""
    from meneuse.cli.games.d20.views.defences import DEFENCES
    from meneuse.cli.games.d20.views.rolls import check_text, checks_in, note_terms_counted, terms_text
    from meneuse.rules.d20.attacks.area import Reached, save_bonus

    checks, owed = list(checks_in(facts)), made.owed
    yield from (check_text(face, check) for face, check in checks)
    if not checks and (first := next((fact for fact in facts if isinstance(fact, Roll)), None)):
        against = "" if owed.chance is None else " " + _("against {chance}", chance=percent(owed.chance))
        yield f"{first.total}{against}" if owed.die == "1d100" else f"{first.dice} → {first.total}"
    said = checks[0][1].announced if checks else None
    if said and said.total is not None and owed.test in ("fortitude", "reflex", "will"):
        note_terms_counted(page, save_bonus(made.before, owed.test, made.before.game.tables).terms[1:], owed.name)
    for felt in (fact.damage for fact in facts if isinstance(fact, Reached) and fact.damage):
        changes = terms_text(Page(words=DEFENCES, tables=page.tables), felt.terms[1:])
        yield f"{felt.terms[0].amount}{changes} = " * bool(changes) + damage_text(felt.total)
