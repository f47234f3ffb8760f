"""What `mj cast` shows, besides all that `mj use` does. A line that asks for JSON does not import it."""

from collections.abc import Sequence

from meneuse.cli.declare import Call
from meneuse.cli.games.d20 import use_view
from meneuse.cli.games.d20.views.ability_names import ACTION_WORDS, choice_name, spell_name
from meneuse.cli.games.d20.views.repertoire import action_text, left_text
from meneuse.cli.games.d20.views.rolls import effort_text, show_steps, workings
from meneuse.cli.games.d20.views.spells import full_name, note_of, spell_rows
from meneuse.cli.language import word
from meneuse.cli.output import Page, _, _n, capital, damage_text, headed, listed, typed
from meneuse.rules.d20.actions.cast import Cast
from meneuse.rules.d20.actions.clash import Acting
from meneuse.rules.d20.actions.outcome import SpellLeft
from meneuse.rules.d20.actions.targets import ALIGNMENTS
from meneuse.rules.d20.fighters.fighter import Contender
from meneuse.rules.d20.sheets.action import NamedAction
from meneuse.rules.fight.effects import Hurt


def show_spells(page: Page, actor: str | None, spells: Sequence[SpellLeft]) -> None:
    count = _n("{n} spell", "{n} spells", len({own.name for own in spells}))
    page.verdict(headed(actor, count) if actor else count)
    for label, text in spell_rows(page, spells, with_dcs=bool(actor)):
        page.row(label, text)
    page.say("" if spells else _("A sheet lists them under “spells”, and mj sheet import reads them from a block."))


def show(page: Page, result: Cast, call: Call, actor: Contender | None) -> None:
    """The spell's action follows any concentration check in the record."""
    record, name = page.record, full_name(result.action, result.metamagic, page.tables)
    name += f" ({choice_name(result.choice, page.tables)})" if result.choice not in (None, "plain", "one") else ""
    start = next((at for at, fact in enumerate(record) if isinstance(fact, NamedAction)), len(record))
    action = record[start] if record[start:] else None
    head = _("{who} casts {action}", who=actor.name, action=name) if actor else capital(name)
    if result.already:
        page.verdict(headed(result.targets[0].name, _("{action} is on already", action=name)))
        page.say(_("The numbers of its sheet hold it. Nothing changes, and nothing is spent."))
        return
    numbers = [_("caster level {n}", n=result.level)] if result.level else []
    numbers += [_("DC {dc}", dc=result.dc)] if result.dc else []
    if numbers:
        page.row(_("spell"), ", ".join(numbers))
    page.record = record[:start]
    show_steps(page)
    page.record = record[start + 1 :]
    if not isinstance(action, NamedAction):
        _show_spent(page, result, head, actor)
    elif result.amount is not None:
        _show_amount(page, result, head, action)
    else:
        use_view.show_acts(page, result, call, actor, head)
        _show_remarks(page, result, call, action)
    page.record = record
    if result.traded:
        page.say(
            _("It is cast in the slot of {spell}. --trade names another.", spell=spell_name(result.traded, page.tables))
        )
    if isinstance(action, NamedAction) and (action.area or {"affected", "owed"} & set(result.outcomes or ["affected"])):
        page.say(note_of(result.action, page.tables))


def _show_spent(page: Page, result: Cast, head: str, actor: Contender | None) -> None:
    page.verdict(
        headed(head, _("no rule for it") if result.cast else _("spell lost")), "neutral" if result.cast else "bad"
    )
    if actor and (left := left_text(page, result.left, 0)):
        page.row(actor.name, headed(spell_name(result.action, page.tables), left))
    if actor:
        hurts = (own for _name, effects in result.aftermath().others for own in effects if isinstance(own, Hurt))
        page.say(effort_text(sum(own.damage for own in hurts), actor.fighter))
    if result.cast:
        page.say(_("Its effect is yours to rule. An action of that name on the sheet, or a house rule, gives it one."))


def _show_amount(page: Page, result: Cast, head: str, action: NamedAction) -> None:
    rolls = list(workings(page.record))
    amount = (
        damage_text(result.amount or 0)
        if action.damage and (not action.heal or "negative" in action.damage)
        else str(result.amount)
    )
    is_points = action.damage and action.terms.damage[0].of != "hp"
    page.verdict(headed(head, str(result.amount) if is_points else amount) if result.amount else head)
    if rolls:
        page.row(word(ACTION_WORDS, rolls[0][0]), " + ".join(text for _purpose, text in rolls))
    page.row(_("effect"), action_text(page, action))


def _show_remarks(page: Page, result: Cast, call: Call, action: NamedAction) -> None:
    targets = [fact.target for fact in page.record if isinstance(fact, Acting) and fact.act.action.name == action.name]
    if result.held:
        page.say(_("It holds the charge: casting it again spends nothing, until it casts another spell."))
    for one in targets if action.dispels not in (None, "poison") else ():
        if printed := one.fighter.stat_block.active_spells:
            names = listed(spell_name(own, page.tables) for own in printed)
            page.note(
                _("The sheet of {name} holds {spells}: its numbers are yours to change.", name=one.name, spells=names)
            )
    for one in targets if ALIGNMENTS.intersection(dict(action.terms.only)) else ():
        if ALIGNMENTS.isdisjoint(one.fighter.stat_block.kinds):
            page.note(_("{name} has no alignment on its sheet, so it counts as neutral.", name=one.name))
    if call.derived.get("foes") is None and any("foe" in own.only for own in action.instead):
        line = f"mj scene set {typed(targets[0].name)} --side {_('NAME')}"
        page.note(_("With no sides in the scene, all count as allies. To give one: {line}", line=line))
