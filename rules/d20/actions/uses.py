"""The actions that a fighter has, what is left of each, and the spending of one."""

from collections.abc import Sequence

from meneuse.rules.d20.actions.act import rolled_span
from meneuse.rules.d20.actions.outcome import Available
from meneuse.rules.d20.ailments.lingering import Mark, Marked
from meneuse.rules.d20.fighters.fighter import Contender, Fighter
from meneuse.rules.d20.sheets.ability_names import NAMES
from meneuse.rules.d20.sheets.action import NamedAction
from meneuse.rules.dice import Dice
from meneuse.rules.errors import RuleError
from meneuse.rules.fight.effects import Effects
from meneuse.rules.names import fold, words_of
from meneuse.tables import Tables

# Anyone has these, for as long as it holds someone or is held. A hold that is made has no limit of size.
HOLD = NamedAction(name="hold", maneuver="grapple", largest="colossal", targets=1)
ESCAPE = NamedAction(name="escape", only=("self",))
# The mark of someone out of whom a victim has cut its way.
CUT_OPEN = "cut-open"


def own_actions(fighter: Fighter, tables: Tables) -> Sequence[NamedAction]:
    """Those of its sheet, less any that only says what one of its spells does."""
    actions = fighter.stat_block.actions
    if not (fighter.stat_block.spells and any(own.is_plain for own in actions)):
        return actions
    from meneuse.rules.d20.actions.spellbook import book, own_action

    spells = [own_action(entry, fighter, tables) for entry in book(fighter, tables)]
    return [own for own in actions if own not in spells]


def actions_of(one: Contender, cast: Sequence[Contender] = ()) -> list[NamedAction]:
    own = [*own_actions(one.fighter, one.game.tables), *[HOLD] * bool(held_by(one, cast))]
    return own + [ESCAPE] * any(hold.by or hold.escape for hold in one.health.lingering.holds)


def available(one: Contender, cast: Sequence[Contender] = ()) -> list[Available]:
    return [Available(own.name, left_of(own, one), recharge_of(own, one), own) for own in actions_of(one, cast)]


def held_by(one: Contender, cast: Sequence[Contender]) -> list[Contender]:
    """Those whom it must make a check to keep, which leaves out any that it has swallowed or is attached to."""
    holds = ((other, other.health.lingering.hold_of(one.name)) for other in cast)
    return [other for other, hold in holds if hold and hold.conditions and hold.ac is None]


def action_named(typed: str, one: Contender, cast: Sequence[Contender]) -> NamedAction:
    """By its whole name in either language, or else the beginning of that, or else of any of its words."""
    actions, wanted = actions_of(one, cast), fold(typed)
    names = [(own, words_of(name)) for own in actions for name in (own.name, *NAMES.get(own.name, ()))]
    whole = [own for own, words in names if "".join(words) == wanted]
    first = [own for own, words in names if "".join(words).startswith(wanted)]
    later = [own for own, words in names if any("".join(words[at:]).startswith(wanted) for at in range(len(words)))]
    found = list(dict.fromkeys(whole or first or later)) if wanted else []
    if len(found) != 1:
        known = [own.name for own in found or actions]
        raise RuleError("several-actions" if found else "unknown-action", found=typed, whose=one.name, known=known)
    return found[0]


def left_of(action: NamedAction, one: Contender) -> int | None:
    if not (uses := action.terms.uses):
        return None
    if not uses.of:
        return max(0, uses.count - one.health.lingering.count("uses", action.slot or action.name))
    pool = next((own for own in one.fighter.stat_block.actions if own.name == uses.of), None)
    left = left_of(pool, one) if pool and not (pool.terms.uses and pool.terms.uses.of) else 0
    return left and left // uses.count


def recharge_of(action: NamedAction, one: Contender) -> int:
    return mark.wait if action.recharge and (mark := one.health.lingering.mark("recharge", action.name)) else 0


def is_ready(action: NamedAction, one: Contender) -> bool:
    return left_of(action, one) != 0 and not recharge_of(action, one) and not is_cut_open(action, one)


def is_cut_open(action: NamedAction, one: Contender) -> bool:
    """It swallows nobody until it has healed."""
    return bool(action.inside and one.health.lingering.count("trait", CUT_OPEN) and one.health.hp != one.fighter.max_hp)


def spent(dice: Dice, action: NamedAction, actor: Contender, points: int = 1) -> Effects:
    """The period of some uses runs from the first of them."""
    marks, seconds = [], actor.game.round_seconds()
    if uses := action.terms.uses:
        name, points = (uses.of, uses.count) if uses.of else (action.slot or action.name, points)
        old = actor.health.lingering.mark("uses", name)
        wait = old.wait if old else uses.period.in_seconds(seconds) if uses.period else 0
        marks.append(Mark("uses", name, points + (old.count if old else 0), wait=wait))
    if recharge := rolled_span(dice, action.terms.recharge, "recharge"):
        marks.append(Mark("recharge", action.name, wait=recharge.in_seconds(seconds)))
    return tuple(map(Marked, marks))
