"""What `mj attack` shows. A line that asks for JSON does not import it."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, cast

from meneuse.cli.declare import Call
from meneuse.cli.games.d20 import attack, rulings
from meneuse.cli.games.d20.exchange import state_text
from meneuse.cli.games.d20.views.ability_names import ability_name
from meneuse.cli.games.d20.views.ailments import show_exposures
from meneuse.cli.games.d20.views.creatures import creature_word
from meneuse.cli.games.d20.views.rolls import (
    announced_text,
    effort_text,
    named_sum,
    note_terms_counted,
    terms_text,
    workings,
)
from meneuse.cli.games.d20.views.wounds import toll_text, wound_texts
from meneuse.cli.output import Page, _, _n, damage_text, headed, listed, number, percent, signed, typed
from meneuse.rules.d20.actions.exchange import Exchange
from meneuse.rules.d20.actions.outcome import Brought
from meneuse.rules.d20.ailments.lingering import Held
from meneuse.rules.d20.attacks.blow import Blow, Dealt
from meneuse.rules.d20.attacks.tactics import Plan
from meneuse.rules.d20.rolls import Checked, Risked
from meneuse.rules.d20.sheets.strike import Extra
from meneuse.rules.dice import Roll
from meneuse.rules.facts import Bout, Term
from meneuse.rules.fight.boosts import magic_of
from meneuse.rules.fight.effects import Spend
from meneuse.rules.fight.game import FIT, Contender
from meneuse.rules.fight.timers import foreseen


def show(page: Page, result: Exchange, call: Call) -> None:
    plan, attacker, defender = page.record[0], call.derived["attacker"], call.derived["defender"]
    assert isinstance(plan, Plan) and isinstance(attacker, Contender) and isinstance(defender, Contender)
    aftermath, brings = result.aftermath(), _brings(page.record)
    page.verdict(_verdict(result, plan, page, defender if brings else None), "good" if result.hit else "bad")
    blows = show_blows(page, page.record)
    for one, effects in ((defender, aftermath.target), (attacker, aftermath.actor)) if brings else ():
        if (after := foreseen(one, effects)).hp != one.hp or after.health.temp_hp < one.health.temp_hp:
            page.row(one.name, toll_text(page, one, after, None if one is defender else ""))
    if result.damage and not brings:
        page.row(defender.name, hp_change(defender, result.damage))
    if cuts := [effect for effect in aftermath.actor if isinstance(effect, Held) and plan.sides.inside]:
        from meneuse.cli.games.d20.views.actions import effects_texts

        page.row(attacker.name, ", ".join(effects_texts(page, cuts[-1:], attacker.game.round_seconds())))
    for one, effects in ((defender, aftermath.target), (attacker, aftermath.actor)):
        if wear := [effect for effect in effects if isinstance(effect, Spend)]:
            from meneuse.cli.games.d20.views.actions import effects_texts

            page.row(one.name, ", ".join(effects_texts(page, wear, one.game.round_seconds())))
    hits = [blow for blow, swing in zip(blows, result.swings, strict=True) if swing.outcome != "miss"]
    _show_follow_ups(page, result, plan, hits)
    page.say(*wound_texts(defender, aftermath.target, call))
    _show_cleave(page, result, plan, call)
    show_exposures(page, result.exposures, call, plan.target)
    if brings:
        from meneuse.cli.games.d20.views.actions import note_owed

        note_owed(page, call)
    rulings.tell_order(page, call)
    _show_doubts(page, plan, hits)


def _brings(record: Sequence[object]) -> bool:
    """Only then are the views of actions imported."""
    return any(isinstance(fact, Brought | Bout) for fact in record)


def show_blows(page: Page, record: Sequence[object]) -> list[Blow]:
    """Each swing, then its riders, from a record that begins with a plan. Riders may change its later blows."""
    blows = {place: fact for place, fact in enumerate(record) if isinstance(fact, Blow)}
    said: set[tuple[str, str]] = set()
    for start, end in pairwise([*blows, len(record)]):
        facts, riders = record[start + 1 : end], []
        if _brings(facts):
            from meneuse.cli.games.d20.views.actions import act_text, acts_in

            acts = list(acts_in(facts, cast(Plan, record[0]).attacker.name))
            riders = [(name, act_text(page, own)) for name, own in acts]
            facts = facts[: next(at for at, fact in enumerate(facts) if fact is acts[0][1][0])]
        for row in (row for row in _numbers(page, blows[start], alone=len(blows) == 1) if row not in said):
            said.add(row)
            page.row(*row)
        _show_swing(page, blows[start], facts, alone=len(blows) == 1)
        for name, text in riders:
            page.row(name, text or _("nothing"))
    return list(blows.values())


def _verdict(result: Exchange, plan: Plan, page: Page, harmed: Contender[Any, Any] | None) -> str:
    """Someone is `harmed` by the riders of a hit."""
    who, whom = plan.attacker.name, plan.target.name
    if not result.hit:
        return _("{who} misses {whom}", who=who, whom=whom)
    critical = [swing.outcome for swing in result.swings] == ["critical"]
    head = (_("{who} crits {whom}") if critical else _("{who} hits {whom}")).format(who=who, whom=whom)
    parts = [damage_text(result.damage)] * (result.damage > 0 or not result.nonlethal)
    parts += [damage_text(result.nonlethal, True)] * (result.nonlethal > 0)
    if harmed and result.status != "dead":
        from meneuse.cli.games.d20.views.actions import harm_texts

        parts += harm_texts(page, result.aftermath().target, harmed.game.round_seconds())
    if result.status != "ok":
        parts.append(state_text(result.status, plan.target.stat_block.nature.lifeless, page))
    return headed(head, ", ".join(parts))


def hp_change(one: Contender[Any, Any], damage: int) -> str:
    hp = one.hp or 0
    spent = min(one.health.temp_hp, damage)
    text = _("{before} → {after} hp", before=number(hp), after=number(hp - damage + spent))
    if spent:
        text += ", " + _("temporary {before} → {after}", before=one.health.temp_hp, after=one.health.temp_hp - spent)
    return text


def massive_text(name: str, dc: int | None) -> str:
    return _("Massive damage: {name} owes a Fortitude save, DC {dc}, or dies.", name=name, dc=dc) if dc else ""


def _numbers(page: Page, blow: Blow, alone: bool) -> Iterator[tuple[str, str]]:
    """The rows that stand above a swing, and hold for the next ones too."""
    to_hit, ac = blow.to_hit, blow.ac
    if to_hit and to_hit.terms[1:] and not blow.announced:
        text = named_sum(page, to_hit.terms) if alone else terms_text(page, to_hit.terms[1:]).strip()
        yield page.word("attack-bonus"), text
    if to_hit and (len(ac.terms) > 1 or not alone or ac.purpose != "ac"):
        yield page.word(ac.purpose), named_sum(page, ac.terms)


def _show_swing(page: Page, blow: Blow, record: Sequence[object], alone: bool) -> None:
    first = record[0] if record else None
    steps = [_announced_text(page, first, blow)] if isinstance(first, Checked) else []
    for roll, fact in pairwise(record):
        if isinstance(roll, Roll) and isinstance(fact, Checked):
            steps.append(_check_text(page, roll, fact, blow, alone))
        elif isinstance(roll, Roll) and isinstance(fact, Risked) and roll.purpose == "no-body":
            steps.append(no_body_text(roll, fact))
        elif isinstance(roll, Roll) and isinstance(fact, Risked) and roll.purpose == "fortification":
            end = _("an ordinary hit") if fact.failed else _("it comes through")
            steps.append(headed(f"{page.word(roll.purpose)} {percent(fact.chance)}", f"{roll.total}, {end}"))
        elif isinstance(roll, Roll) and isinstance(fact, Risked) and roll.purpose == "image":
            end = _("an image") if fact.failed else _("the real one")
            steps.append(headed(f"{_('images')} {roll.dice}", f"{roll.total}, {end}"))
        elif isinstance(roll, Roll) and isinstance(fact, Risked):
            end = _("miss") if fact.failed else _("risk avoided")
            steps.append(
                _("miss chance {chance}: {face}, {outcome}", chance=percent(fact.chance), face=roll.total, outcome=end)
            )
    name = ability_name("rake") if blow.strike.name == "rake" else blow.strike.name
    page.row(name or _("attack"), _("; ").join(steps) or _("no attack roll"))
    record = record[: next((place + 1 for place, fact in enumerate(record) if isinstance(fact, Dealt)), 0)]
    if record and isinstance(dealt := record[-1], Dealt):
        text = _damage_text(page, blow, record, dealt)
        page.row(_("damage"), text) if alone else page.extend(text, _("; "))


def no_body_text(roll: Roll, risk: Risked) -> str:
    end = _("no damage") if risk.failed else _("risk avoided")
    return _("incorporeal {chance}: {face}, {outcome}", chance=percent(risk.chance), face=roll.total, outcome=end)


def _announced_text(page: Page, check: Checked, blow: Blow) -> str:
    assert check.announced and blow.to_hit
    said, added = check.announced, terms_text(page, blow.to_hit.terms[1:])
    if said.total is None:
        return announced_text(said)
    text = f"{number(said.total - said.added)}{added} = " * bool(added) + number(said.total)
    return (
        _("{total} against AC {ac}", total=text, ac=number(check.target))
        + ", "
        + (_("hit") if check.success else _("miss"))
    )


def _check_text(page: Page, roll: Roll, check: Checked, blow: Blow, alone: bool) -> str:
    total, first = roll.total + sum(check.modifiers), roll.purpose == "attack"
    focus = [Term("critical-focus", blow.confirm)] * bool(blow.confirm and not first)
    usual = total - roll.total - sum(term.amount for term in focus)
    text = f"{roll.total} {'−' if usual < 0 else '+'} {abs(usual)}{terms_text(page, focus)} = {number(total)}"
    if first and alone:
        text = _("{total} against AC {ac}", total=text, ac=number(check.target))
    if not first:
        outcome = _("confirmed, ×{times}", times=blow.multiplier) if check.success else _("not confirmed")
    else:
        outcome = _("miss") if not check.success else _("threat") if roll.total >= blow.threat else _("hit")
    natural = " " + _("(natural {face})", face=roll.total) if check.success != (total >= check.target) else ""
    return f"{text}, {outcome}{natural}"


def _damage_text(page: Page, blow: Blow, record: Sequence[object], dealt: Dealt) -> str:
    extras: Iterator[Extra] = iter(blow.extras + blow.burst)
    said = (blow.announced and blow.announced.damage) or ()
    parts = [f"{amount} ({creature_word(kind)})" if kind else str(amount) for amount, kind in said]
    rolls = [(purpose, text) for purpose, text in workings(record) if purpose in ("damage", "sneak-attack", "extra")]
    # The last rolls of the weapon's own dice are those that feats add.
    feats = ["vital-strike"] * len(blow.more_dice) + ["manyshot"] * (blow.arrows - 1)
    feats[:0] = [""] * (sum(purpose == "damage" for purpose, _text in rolls) - len(feats))
    for purpose, text in rolls:
        feat = feats.pop(0) if purpose == "damage" else ""
        if feat == "manyshot":
            extras = (one for one in blow.extras if one.type != "precision")
        kind = blow.strike.type if purpose == "damage" else next(extras).type if purpose == "extra" else None
        name = ability_name(feat) or (creature_word(kind) if kind else page.word(purpose) * (purpose != "damage"))
        parts.append(text + f" ({name})" * bool(name))
    total = dealt.total
    text = f"{' + '.join(parts)}{terms_text(page, dealt.changes)}"
    text += f" = {total}" * (not said or len(said) > 1 or bool(dealt.changes))
    return text + (", " + damage_text(dealt.nonlethal, True) if dealt.nonlethal else "")


def _show_follow_ups(page: Page, result: Exchange, plan: Plan, hits: Sequence[Blow]) -> None:
    sides, name = plan.sides, plan.target.name
    riders = list(dict.fromkeys(rider for blow in hits for rider in blow.strike.riders))
    if riders:
        from meneuse.rules.d20.actions.riders import rider_named

        riders = [text for text in riders if isinstance(rider_named(text, plan.attacker, plan.tables), str)]
    left, own_ac = len(plan.blows) - len(result.swings), sum(term.amount for term in result.ac_changes)
    page.say(
        _n("{name} is down, with {n} attack left.", "{name} is down, with {n} attacks left.", left, name=name)
        if left and result.status not in FIT
        else _("{name} can strike no more.", name=plan.attacker.name) * bool(left),
        _("Left for you to rule: {riders}.", riders=listed(riders)) if riders else "",
        massive_text(name, result.fortitude_dc),
        _("Each of {count} hits calls for its own.", count=result.saves_owed) if result.saves_owed > 1 else "",
        *attack.target_texts(sides),
    )
    grips = [plan.arm(strike).grip for strike in plan.strikes] if sides.attacker_state.cannot else []
    shoots = "bow" in grips or any(
        strike.ranged and grip is None for strike, grip in zip(plan.strikes, grips, strict=False)
    )
    page.say(
        *attack.hindrance_texts(sides, shoots, ["two-handed-action"] * ("two-handed" in grips or "bow" in grips)),
        effort_text(result.hp_lost, plan.attacker),
        _("The attacker is at {change} AC until their next turn.", change=signed(own_ac)) if own_ac else "",
    )


def _show_cleave(page: Page, result: Exchange, plan: Plan, call: Call) -> None:
    """A feat that follows a drop costs nothing, and so need not have been named."""
    named, own = cast("Sequence[str]", call.given.get("feats", ())), plan.attacker.stat_block.feats
    if not (result.hit and (named or own)) or plan.strikes[0].ranged:
        return
    from meneuse.rules.d20.attacks.feats import named_feats
    from meneuse.rules.d20.traits.table import AbilitiesTable

    table, chosen = plan.tables[AbilitiesTable].feats, named_feats(plan.attacker, named, plan.tables)
    due = {"hit": list(chosen), "drop": [*chosen, *own] * (result.status not in FIT), None: []}
    keys = [key for key, feat in table.items() if key in due[feat.follows]]
    if not (key := max(keys, key=lambda key: table[key].again, default=None)):
        return
    kept = [text for text in named if table[key].again or not table[text.partition(":")[0]].follows]
    options = {"--with": result.swings[-1].weapon, "--feat": ",".join(kept), "--power": call.given.get("power")}
    words = ["mj", "attack", plan.attacker.name, _("NAME")]
    words += (str(word) for pair in (options | {"--scene": call.shared.scene}).items() if pair[1] for word in pair)
    line = " ".join(map(typed, words + ["--apply"] * call.shared.apply))
    text = (
        _("{feat} strikes one more foe: {line}")
        if table[key].again
        else _("Once a round, {feat} strikes one more foe: {line}")
    )
    page.say(text.format(feat=ability_name(key), line=line))


def _show_announced(page: Page, plan: Plan, blow: Blow, hit: bool) -> None:
    said = blow.announced.damage if blow.announced and hit else None
    sneak = [Term("sneak-attack", 1)] * bool(said and plan.sneak(blow.strike))
    note_terms_counted(page, [*blow.counted, *sneak])
    dealt = next((fact for fact in page.record if isinstance(fact, Dealt)), None)
    stopped = {term.source for term in dealt.changes} if said and dealt else set()
    if stopped & {"reduction", "incorporeal"} and not (
        blow.strike.name or plan.tactics.source or plan.tactics.qualities
    ):
        page.note(_("Nothing says what the weapon is. If it passes, give --source, like magic,silver."))
    if said and (chance := blow.defences.fortification):
        page.say(
            _(
                "{name} has fortification. For a critical hit or a sneak attack, roll a d100 yourself: on {chance} or "
                "less, the damage is that of an ordinary hit.",
                name=plan.target.name,
                chance=chance,
            )
        )
    if said and not blow.takes_precision and all(kind != "precision" for _amount, kind in said):
        page.note(_("{name} takes no sneak attack here: if the damage holds one, leave it out.", name=plan.target.name))


def _show_doubts(page: Page, plan: Plan, hits: Sequence[Blow]) -> None:
    sides, tactics, target = plan.sides, plan.tactics, plan.target
    faces = [entry.total for entry in page.record if isinstance(entry, Roll) and entry.purpose == "attack"]
    dealing = [blow for blow in hits if blow.strike.damage]
    spared = any(blow.threat > max(faces, default=0) >= blow.strike.threat for blow in dealing) and not tactics.broken
    dealing = [blow for blow in dealing if not (blow.announced and blow.announced.damage)]
    no_sneak = any(blow.sneak is None and plan.sneak(blow.strike) is not None for blow in dealing)
    page.say(
        attack.vitals_text(spared, no_sneak, sides),
        _("The target takes no precision damage.")
        if any(blow.extras != blow.strike.extras for blow in dealing)
        else "",
        _("The target cannot be flanked.") if tactics.flanking and not sides.can_be_flanked else "",
        _("No sneak attack dice: the target has concealment.") if no_sneak and not sides.allows_sneak else "",
    )
    if tactics.sneak is None and any(blow.sneak and blow.strike.ranged for blow in dealing):
        page.say(_("At range, a sneak attack needs its target within 30 ft (9 m). Beyond that, give --sneak 0."))
    if plan.blows[0].announced:
        _show_announced(page, plan, plan.blows[0], bool(hits))
    for blow in hits:
        if blow.unsure and blow.strike.name and blow.strike.damage:
            page.note(
                _(
                    "“{weapon}” is not in the table of weapons: it counts as one-handed, and as neither "
                    "slashing, piercing nor bludgeoning.",
                    weapon=blow.strike.name,
                )
            )
    if sides.caught and target.stat_block.off_guard is None and target.dex is None:
        page.note(
            _("{name} loses any Dex bonus to AC, but has no “flat_footed” or “dex” to count it.", name=target.name)
        )
    if tactics.power and (bab := plan.attacker.stat_block.number("bab")) is not None:
        most = min(bab, plan.table.least_power + bab // plan.table.bab_per_power)
        if tactics.power > most:
            page.note(_("A base attack bonus of {bab} allows --power {most} at most.", bab=signed(bab), most=most))
    if not plan.attacker.stat_block.alignment and any(
        own.against not in (None, "fear") for own in magic_of(sides.vs_boosts)
    ):
        page.note(
            _("{name} has no alignment on its sheet, so no protection against one counts.", name=plan.attacker.name)
        )
    if any(boost.armor for boost in sides.vs_boosts):
        page.note(_("Armour points mean nothing in this game: for a bonus to AC, give the effect --ac."))
