"""Hit points at 0 and below, as the commands of both games show them."""

from collections.abc import Iterator
from typing import Any

from meneuse.cli.declare import Call
from meneuse.cli.games.d20.views.condition_names import status_text
from meneuse.cli.output import N_, Page, Words, _, capital, number, shows, signed
from meneuse.rules.d20.conditions.condition import ability_modifier
from meneuse.rules.d20.conditions.dying import Weakened
from meneuse.rules.d20.sheets.stat_block import NO_STAT_BLOCK
from meneuse.rules.fight.effects import Effects, Hurt
from meneuse.rules.fight.game import Contender
from meneuse.rules.fight.timers import foreseen

WOUND_WORDS: Words = {"constitution": N_("Constitution check"), "hp": N_("hit points")}
ERRORS = {
    "already-dead": N_("With Constitution {con}, it is already dead at −{con} hp. --hp must be above that."),
    "not-below-zero": N_("--hp must be below 0 here, as in --hp -3. For other totals, see mj pf status."),
}


def hp_text(hp: int) -> str:
    return _("{hp} hp", hp=number(hp))


def at_hp(state: str, hp: int) -> str:
    return _("{state} at {hp} hp", state=capital(state), hp=number(hp))


def toll_text(page: Page, before: Contender[Any, Any], after: Contender[Any, Any], state: str | None = "") -> str:
    """`13 → 4 hp, dying`. The `state` stands in place of the usual word for a new status, which None omits."""
    was, now = before.health, after.health
    parts = []
    if before.hp != after.hp:
        parts.append(_("{before} → {after} hp", before=number(before.hp or 0), after=number(after.hp or 0)))
    if was.temp_hp != now.temp_hp:
        parts.append(_("temporary {before} → {after}", before=was.temp_hp, after=now.temp_hp))
    if before.status != after.status and state is not None:
        parts.append(state or status_text(after.status, page.tables))
    return ", ".join(parts)


def wound_texts(one: Contender[Any, Any], effects: Effects, call: Call) -> Iterator[str]:
    """What follows from some damage, for someone who regenerates or whose death is an action."""
    block = getattr(one.fighter, "stat_block", NO_STAT_BLOCK)
    if one.status == "dead" or not (block.actions or block.defences.past_regeneration):
        return
    from meneuse.cli.games.d20.views.ability_names import ability_name, use_line
    from meneuse.rules.d20.traits.regeneration import SEARED

    after, hurts = foreseen(one, effects), (own for own in effects if isinstance(own, Hurt) and own.damage)
    if after.status == "dead":
        for action in (own.name for own in block.actions if own.terms.comes("death")):
            line = use_line(action, one.name, _("TARGETS"), call)
            yield _("Its death brings {action}: {line}", action=ability_name(action), line=line)
    elif any(block.defences.overcome_by(own.types) and not own.nonlethal for own in hurts):
        stops = after.health.lingering.count("trait", SEARED)
        text = (
            _("{name} does not regenerate on its next turn.") if stops else _("{name} cannot regenerate this damage.")
        )
        yield text.format(name=one.name)


def show_constitution(page: Page, con: int, loss: int) -> None:
    page.row(
        f"Constitution {con}",
        _("{modifier} to the check, dead at {hp} hp", modifier=signed(ability_modifier(con - loss)), hp=number(-con)),
    )


def show_next(page: Page, command: str, hp: int, con: int, *options: str) -> None:
    line = " ".join([f"mj pf {command} --hp {hp} --con {con}", *options])
    page.say(_("To go on: {options}", options=line))


@shows(Weakened)
def _show_weakened(page: Page, fact: Weakened) -> None:
    page.extend(hp_text(fact.hp), " → ")
