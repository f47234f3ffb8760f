"""What an act comes to, from the record: the same words for `use`, for the riders of a hit and for an owed roll."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from meneuse.cli.declare import Call
from meneuse.cli.games.d20.views.ability_names import ACTION_WORDS, OUTCOMES, ability_name
from meneuse.cli.games.d20.views.ailments import KINDS, harms_text, lasting_text, time_text
from meneuse.cli.games.d20.views.condition_names import condition_text
from meneuse.cli.games.d20.views.creatures import creature_word
from meneuse.cli.games.d20.views.defences import DAMAGE_WORDS
from meneuse.cli.games.d20.views.effects import effect_details
from meneuse.cli.games.d20.views.repertoire import ongoing_text, test_text
from meneuse.cli.games.d20.views.rolls import check_text, named_sum, note_terms_counted, terms_text, workings
from meneuse.cli.games.d20.views.wounds import toll_text, wound_texts
from meneuse.cli.language import word
from meneuse.cli.output import Page, _, _n, damage_text, headed, number, percent, typed
from meneuse.rules.d20.actions.clash import Acting, Ruled
from meneuse.rules.d20.ailments.lingering import Ail, Held, Hold, LevelsLost, Marked
from meneuse.rules.d20.attacks.area import Reached
from meneuse.rules.d20.attacks.blow import Dealt
from meneuse.rules.d20.rolls import Checked, Risked
from meneuse.rules.d20.sheets.action_texts import test_of
from meneuse.rules.d20.sheets.creature_names import SIZES
from meneuse.rules.dice import Roll
from meneuse.rules.dice.base import Worked
from meneuse.rules.dnd35.contest import Compared, Raised
from meneuse.rules.duration import Duration
from meneuse.rules.facts import Added, Bout, Term
from meneuse.rules.fight.combat import RollMade
from meneuse.rules.fight.effects import (
    Afflict,
    CallFor,
    Clear,
    Effect,
    GainTemporary,
    Heal,
    Lasts,
    PutBoost,
    Restore,
    Spend,
    Weaken,
)

_WORDS = {**DAMAGE_WORDS, **ACTION_WORDS}


def effects_texts(page: Page, effects: Sequence[Effect], round_seconds: int) -> list[str]:
    """The short words for what some effects leave on someone, besides hit points."""

    def lasting(text: str, lasts: Lasts) -> str:
        time = time_text(lasts.in_seconds(round_seconds), round_seconds) if isinstance(lasts, Duration) else None
        return lasting_text(text, time)

    texts, told = [], set[str]()
    for effect in effects:
        match effect:
            case Afflict():
                texts += [lasting(condition_text(key, page.tables), effect.lasts) for key in effect.conditions]
            case Clear(conditions=(key, *_others)):
                texts.append(_("{condition} ends", condition=condition_text(key, page.tables)))
            case Weaken():
                texts.append(harms_text([effect], page.tables, round_seconds))
            case LevelsLost():
                texts.append(_n("{n} negative level", "{n} negative levels", effect.levels))
            case GainTemporary():
                texts.append(_n("{n} temporary hit point", "{n} temporary hp", effect.points))
            case Restore():
                texts.append(
                    _("{ability} restored by {n}", ability=word(ACTION_WORDS, effect.ability), n=effect.points)
                )
            case Ail(come=(), gone=(case, *_others)):
                texts.append(_("{condition} ends", condition=_(KINDS[case.kind])))
            case Spend(points=0, retry=False):
                texts.append(_("{condition} ends", condition=ability_name(effect.label)))
            case Spend(retry=False):
                texts.append(f"{ability_name(effect.label)} −{effect.points}")
            case PutBoost(boost=boost) if boost.label not in told:
                told.add(boost.label)
                alike = (own.boost for own in effects if isinstance(own, PutBoost) and own.boost.label == boost.label)
                if details := effect_details(alike):
                    texts.append(lasting(f"{ability_name(boost.label)} ({', '.join(details)})", effect.lasts))
            case Held(hold=hold):
                free = _("free ({action})", action=ability_name(hold.name))
                texts += [free] if effect.over or hold.hp == 0 else _hold_texts(hold, round_seconds)
            case Marked(mark=mark) if mark.kind == "trait" and mark.whom and mark.count:
                texts.append(_("{action} on {whom}", action=ability_name(mark.name), whom=mark.whom))
    return texts


def harm_texts(page: Page, effects: Iterable[Effect], round_seconds: int) -> list[str]:
    """For a verdict: only the conditions and the losses."""
    harms = [effect for effect in effects if isinstance(effect, Afflict | Weaken | LevelsLost)]
    return list(dict.fromkeys(effects_texts(page, harms, round_seconds)))


def _hold_texts(hold: Hold, round_seconds: int) -> Iterator[str]:
    if hold.by:
        yield (_("held by {who}") if hold.ac is None else _("swallowed by {who}")).format(who=hold.by)
    if hold.ongoing:
        time = time_text(hold.rounds * round_seconds, round_seconds) if hold.rounds else None
        yield lasting_text(ongoing_text(hold.ongoing), time)
    if hold.ac is not None:
        yield _("a way out: AC {ac}, {hp} hp", ac=number(hold.ac), hp=hold.hp)
    if test := test_of(hold.escape or ""):
        yield _("escape: {roll}", roll=test_text(test))


def acts_in(record: Sequence[object], attacker: str | None = None) -> Iterator[tuple[str, Sequence[object]]]:
    """Each act's name and its part of the record. The first save against a hit's poison counts as one.

    An act that comes back at the `attacker` says so.
    """
    starts = [place for place, fact in enumerate(record) if isinstance(fact, Acting | Bout)]
    for start, end in pairwise([*starts, len(record)]):
        facts = record[start:end]
        for fact in facts:
            if isinstance(fact, Acting):
                name = ability_name(fact.act.action.name)
                yield (
                    _("{action} on {whom}", action=name, whom=attacker) if fact.target.name == attacker else name,
                    facts,
                )
            elif isinstance(fact, RollMade):
                yield _(KINDS["poison" if fact.owed.roll == "poison" else "disease"]), facts


def act_text(page: Page, facts: Sequence[object]) -> str:
    """The arithmetic of one of `acts_in`, then what it leaves on either side. It is empty if a trait does it all."""
    acting, end = facts[0], next(fact for fact in facts if isinstance(fact, Ruled | RollMade))
    whose = acting.target.name if isinstance(acting, Acting) else ""
    if isinstance(end, RollMade):
        effects = end.rolled.effects if end.rolled else ()
        left = effects_texts(page, effects, end.after.game.round_seconds())
        return _("; ").join([*_steps(page, facts, whose), *left])
    assert isinstance(acting, Acting)
    done, action, seconds = end.done, acting.act.action, end.actor.game.round_seconds()
    if done.outcome == "immune":
        if action.names and action.only and end.target.status != "dead":
            return _("not affected")
        sized = action.maneuver or action.largest is not None
        return _("already dead") if end.target.status == "dead" else _("too large, or immune") if sized else _("immune")
    parts = list(_steps(page, facts, whose))
    if done.outcome == "owed":
        calls = (own.waits["act"]["action"] for own in done.dealt if isinstance(own, CallFor) and own.roll == "save")
        save = next((test_of(own["save"]) for own in calls), None)
        parts.append(headed(_("save owed"), test_text(save)) if save else _(OUTCOMES["owed"]))
    parts += [_("nothing to end")] * bool(action.dispels and not parts)
    parts += [_(OUTCOMES["resisted"])] * (done.outcome == "resisted")
    if any(isinstance(own, Heal) for own in done.dealt):
        was, now = acting.target.health, end.target.health
        parts.append(_("{points} hp healed", points=max((now.hp or 0) - (was.hp or 0), was.nonlethal - now.nonlethal)))
    # A new status is told with the hit points.
    dealt = [own for own in done.dealt if own not in (Afflict(("dead",)), Afflict(("stable",)))]
    parts.append(", ".join(effects_texts(page, dealt, seconds)))
    if done.outcome == "affected" and action.maneuver in ("push", "pull"):
        parts.append(_("yours to move"))
    for mark in (own.mark for own in done.dealt if isinstance(own, Marked) and done.outcome == "saved"):
        parts.append(lasting_text(_("immune"), time_text(mark.wait, seconds)))
    if own := effects_texts(page, done.own, seconds):
        parts.append(headed(end.actor.name, ", ".join(own)))
    return _("; ").join(filter(None, parts))


def _steps(page: Page, facts: Sequence[object], whose: str) -> Iterator[str]:
    """A d20 or a d100 is told with the fact that follows it, and dice of damage with what the defences leave."""
    named, start = Page(words=_WORDS | {size: (creature_word(size),) * 2 for size in SIZES}, tables=page.tables), 0
    # The sum that a d20 adds comes ahead of it, but for that of a save.
    bonuses: dict[str, Sequence[Term]] = {}
    for place, (before, fact, after) in enumerate(zip([None, *facts], facts, [*facts[1:], None], strict=False)):
        if isinstance(fact, Roll | Worked):
            continue
        is_told = isinstance(fact, Checked | Risked | Raised) and not getattr(fact, "announced", None)
        roll = before if is_told and isinstance(before, Roll) else None
        dice, start = list(workings(facts[start : place - bool(roll)])), place + 1
        if isinstance(fact, Added) and (isinstance(fact, Dealt) or fact.purpose == "damage"):
            changes = terms_text(named, fact.changes if isinstance(fact, Dealt) else fact.terms[1:])
            rolled = " + ".join(text for _purpose, text in dice) or str(fact.terms[0].amount)
            yield f"{rolled}{changes} = " * bool(changes or not rolled.isdigit()) + damage_text(fact.total)
            continue
        yield from (f"{named.word(purpose)} {text}" for purpose, text in dice if not text.isdigit())
        name = named.word(roll.purpose) if roll else ""
        if isinstance(fact, Checked):
            terms = after.bonus.terms if isinstance(after, Reached) else bonuses.pop("check", ())
            if fact.announced and fact.announced.total is not None:
                note_terms_counted(page, terms[1:] if isinstance(after, Reached) else (), whose)
            yield f"{name} {check_text(roll.total if roll else None, fact, terms_text(named, terms))}".strip()
        elif isinstance(fact, Risked) and roll:
            outcome = _("no effect") if fact.failed else _("it comes through")
            yield headed(f"{name} {percent(fact.chance)}", f"{roll.total}, {outcome}")
        elif isinstance(fact, Raised) and roll:
            terms = bonuses.get(roll.purpose, [Term("base", fact.bonus)])
            yield f"{name} {named_sum(named, [Term('base', roll.total), *terms])}"
        elif isinstance(fact, Compared):
            yield _("tie") if fact.winner is None else _("success") if fact.winner == "attacker" else _("failure")
        elif isinstance(fact, Added) and fact.purpose not in ("ac", "touch-ac", "cmd"):
            bonuses[fact.purpose if fact.purpose in ("attacker", "defender") else "check"] = fact.terms
        elif isinstance(fact, Added):
            yield f"{named.word(fact.purpose)} {named_sum(named, fact.terms)}"


def show_owed_acts(page: Page, title: str, made: RollMade, facts: Sequence[object], call: Call) -> None:
    """An owed roll of an action, with any act that it leads to, on the row of the one who owed it."""
    told = [(name, act_text(page, own)) for name, own in acts_in(facts)]
    texts = [text.removeprefix(title.partition("(")[0]) for _name, text in told[:1]]
    texts += [headed(name, text) for name, text in told[1:]]
    acts = [fact for fact in facts if isinstance(fact, Acting)]
    ruled = [fact for fact in facts if isinstance(fact, Ruled)]
    if acts and (toll := toll_text(page, acts[0].target, ruled[-1].target)):
        texts.append(toll if acts[0].target.name == made.owed.name else headed(acts[0].target.name, toll))
    if made.owed.roll == "retry" and made.rolled and not made.rolled.strikes:
        texts.append(_("that takes its turn"))
    page.row(made.owed.name, headed(title, _("; ").join(filter(None, texts)) or _("nothing")))
    if acts:
        page.say(*wound_texts(acts[0].target, tuple(own for one in ruled for own in one.done.dealt), call))


def note_owed(page: Page, call: Call) -> None:
    """How to settle what the acts of the record have left owed. A prompt asks the players by itself."""
    players, others = dict[str, None](), dict[str, None]()
    for ruled in (fact for fact in page.record if isinstance(fact, Ruled)):
        for one, effects in ((ruled.actor, ruled.done.own), (ruled.target, ruled.done.dealt)):
            for owed in (effect for effect in effects if isinstance(effect, CallFor)):
                (players if one.player and owed.roll != "action" else others)[typed(one.name)] = None
    if (players or others) and not call.shared.apply:
        page.note(_("With -a, a roll that is owed waits in the scene for mj owed."))
    elif not call.may.ask:
        totals = ",".join(f"{name}=N" for name in players)
        if players:
            page.note(_("Give the players' totals with: {line}", line=f"mj owed {totals}"))
        if others:
            page.note(_("Have it rolled with: {line}", line=f"mj owed {','.join(others)}"))
