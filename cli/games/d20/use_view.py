"""What `mj use` shows. A line that asks for JSON does not import it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain, pairwise
from typing import cast

from meneuse.cli.declare import Call
from meneuse.cli.games.d20.exchange import state_text
from meneuse.cli.games.d20.exchange_view import show_blows
from meneuse.cli.games.d20.views.ability_names import ACTION_WORDS, OUTCOMES, ability_name
from meneuse.cli.games.d20.views.actions import act_text, acts_in, effects_texts, harm_texts, note_owed
from meneuse.cli.games.d20.views.repertoire import action_rows, left_text
from meneuse.cli.games.d20.views.rolls import effort_text, workings
from meneuse.cli.games.d20.views.wounds import toll_text, wound_texts
from meneuse.cli.language import word
from meneuse.cli.output import N_, Page, _, _n, damage_text, headed
from meneuse.cli.output.page import Row
from meneuse.rules.d20.actions.clash import Acting, Ruled
from meneuse.rules.d20.actions.outcome import Available
from meneuse.rules.d20.actions.targets import ALIGNMENTS
from meneuse.rules.d20.actions.use import Use
from meneuse.rules.d20.actions.uses import ESCAPE
from meneuse.rules.d20.attacks.area import Totals
from meneuse.rules.d20.attacks.tactics import Plan
from meneuse.rules.d20.fighters.fighter import Contender
from meneuse.rules.d20.rolls import Checked
from meneuse.rules.fight.effects import Effects, Hurt
from meneuse.rules.fight.timers import foreseen


def show_actions(page: Page, actor: str, actions: Sequence[Available]) -> None:
    page.verdict(headed(actor, _n("{n} action", "{n} actions", len(actions))))
    for name, text in action_rows(page, actions):
        page.row(name, text)
    page.say("" if actions else _("A sheet lists them under “actions”, and mj sheet import reads them from a block."))


def show(page: Page, result: Use, call: Call, actor: Contender) -> None:
    name = ability_name(result.action)
    if result.already:
        page.verdict(headed(actor.name, _("{action} is on already", action=name)))
        page.say(_("Nothing changes, and no use is spent."))
    else:
        show_acts(page, result, call, actor, _("{who} uses {action}", who=actor.name, action=name))


def show_acts(page: Page, result: Use, call: Call, actor: Contender | None, head: str) -> None:
    """What is rolled once, each target, then the actor."""
    record, effects = page.record, dict(result.aftermath().others)
    acts = {
        at: own for at, own in enumerate(record) if isinstance(own, Acting) and own.act.action.name == result.action
    }
    start, first = next(iter(acts.items()))
    summary, actor = _summary(page, result, first, effects), actor or first.actor
    page.verdict(headed(head, summary) if summary else head)
    totals = {own.act.action.damage: own.act.rolled or () for own in acts.values()}.values()
    for (purpose, text), total in zip(workings(record[:start]), chain.from_iterable(totals), strict=False):
        page.row(word(ACTION_WORDS, purpose), text if text.isdigit() else f"{text} = {total}")
    others = []
    for one, (start, end) in zip(result.targets, pairwise([*acts, len(record)]), strict=True):
        if one.name != actor.name:
            others.append(acts[start].target)
        _show_target(page, actor if one.name == actor.name else others[-1], record[start:end], effects[one.name])
    _show_actor(page, result, actor, effects.get(actor.name, ()))
    for target in others:
        page.say(*wound_texts(target, effects[target.name], call))
    _show_remarks(page, first, others, call)


def _summary(page: Page, result: Use, first: Acting, effects: Mapping[str, Effects]) -> str:
    damage, healed = (sum(getattr(one, key) or 0 for one in result.targets) for key in ("damage", "healed"))
    parts = [damage_text(damage)] * bool(damage) + [_("{points} hp healed", points=healed)] * bool(healed)
    one, *others = result.targets
    if first.act.action.maneuver or result.action == ESCAPE.name:
        words = OUTCOMES | {"affected": N_("success"), "missed": N_("failure")}
    else:
        words = OUTCOMES if others else OUTCOMES | {"affected": ""}
        words = words | {"missed": N_("no effect")} if first.act.averted else words
    left = [] if others else harm_texts(page, effects[one.name], first.actor.game.round_seconds())
    outcomes = Counter(_(words[own.outcome]) for own in result.targets if not (own.damage or own.healed or left))
    return ", ".join([*parts, *left, *(text + f" ×{n}" * (n > 1) for text, n in outcomes.items() if text)])


def _show_target(page: Page, one: Contender, record: Sequence[object], effects: Effects) -> None:
    """Its own act, then any that it leads to, and the rakes of a hold."""
    rakes = next((at for at, fact in enumerate(record) if isinstance(fact, Plan)), len(record))
    acts, after = list(acts_in(record[:rakes])), foreseen(one, effects)
    for place, (name, facts) in enumerate(acts):
        if text := act_text(page, facts):
            page.row(name if place else one.name, text)
    show_blows(page, record[rakes:])
    if toll := toll_text(page, one, after, state_text(after.status, one.fighter.stat_block.nature.lifeless, page)):
        _add(page, one.name, toll)
    if (subdual := after.health.nonlethal - one.health.nonlethal) > 0:
        _add(page, one.name, damage_text(subdual, nonlethal=True))


def _add(page: Page, name: str, text: str) -> None:
    """To that one's row, if it is the last."""
    last = page.blocks[-1] if page.blocks else None
    page.extend(text, _("; ")) if isinstance(last, Row) and last.label == name else page.row(name, text)


def _show_actor(page: Page, result: Use, actor: Contender, effects: Effects) -> None:
    """What its traits add to the action, and what that has cost."""
    told = [own for fact in page.record if isinstance(fact, Ruled) for own in (*fact.done.own, *fact.done.dealt)]
    untold = [effect for effect in effects if effect not in told]
    parts = effects_texts(page, untold, actor.game.round_seconds())
    if all(one.name != actor.name for one in result.targets):
        parts.append(toll_text(page, actor, foreseen(actor, effects)))
    if left := left_text(page, result.left, result.recharge):
        parts.append(headed(ability_name(result.action), left))
    if any(parts):
        _add(page, actor.name, _("; ").join(filter(None, parts)))
    page.say(effort_text(sum(effect.damage for effect in untold if isinstance(effect, Hurt)), actor.fighter))


def _show_remarks(page: Page, first: Acting, targets: Sequence[Contender], call: Call) -> None:
    action = first.act.action
    if action.name == "trample":
        page.say(_("In place of its save, each may make an attack of opportunity at −4, and takes the whole damage."))
    kinds = (kind for kind, wanted in action.terms.only if wanted)
    for one in targets if ALIGNMENTS.intersection(kinds) else ():
        if ALIGNMENTS.isdisjoint(one.fighter.stat_block.kinds):
            page.note(_("{name} has no alignment on its sheet, so it is taken on trust.", name=one.name))
    heard = [fact.announced for fact in page.record if isinstance(fact, Checked)]
    for name, said in cast("Totals", call.derived.get("totals", {})).items():
        if said not in heard:
            page.note(_("{name} makes no save here, so that total counts for nothing.", name=name))
    note_owed(page, call)
