"""What a creature can do, in short words: each action in a line, what is left of it, and the lines that use one."""

from collections.abc import Iterable, Iterator

from meneuse.cli.games.d20.lengths import feet_text
from meneuse.cli.games.d20.views.ability_names import ACTION_WORDS, ability_name
from meneuse.cli.games.d20.views.ailments import KINDS, lasting_text, loss_text, span_text, time_text
from meneuse.cli.games.d20.views.condition_names import condition_text
from meneuse.cli.games.d20.views.creatures import creature_word
from meneuse.cli.games.d20.views.effects import effect_details
from meneuse.cli.language import word
from meneuse.cli.output import N_, Page, _, _n, duration, either, headed, listed, number, percent, signed
from meneuse.rules.d20.actions.outcome import Available
from meneuse.rules.d20.conditions.queries import D20Conditions
from meneuse.rules.d20.sheets.action import NamedAction
from meneuse.rules.d20.sheets.action_texts import Harm, State, Test, Trigger, Uses, harms_of
from meneuse.rules.d20.sheets.creature_names import immunity_id
from meneuse.rules.fight.games_table import GamesTable
from meneuse.tables import BUILTIN

_MOMENTS = {
    "hit": N_("with a hit"),
    "struck": N_("when it is struck"),
    "near": N_("on those who are near"),
    "death": N_("as it dies"),
    "grapple": N_("with each grapple check won"),
    "holding": N_("each round that it holds"),
}
_SHAPES = {"cone": N_("cone of {length}"), "line": N_("line of {length}"), "radius": N_("within {length}")}
_LEAVES = {"nothing": "", "half": N_("{save} for half"), "damage": N_("{save} for the damage alone")}
_KINDS = {
    "living": N_("the living"),
    "self": N_("itself"),
    "fewerhd": N_("those with fewer HD"),
    "first": N_("the first target"),
    "foe": N_("foes"),
    "other-type": N_("those of another type"),
    "witless": N_("those with Int 2 or less"),
    "arcane-caster": N_("arcane casters"),
}
# The rules have no word for these.
_OWN_TAGS = ("lasting", "objects")
_AT_ZERO = {None: "", "stops": N_("it leaves 1 hp at least"), "dies": N_("dead at 0 hp")}


def test_text(test: Test) -> str:
    text = word(ACTION_WORDS, test.kind)
    text = _("{save} DC {dc}", save=text, dc=test.dc) if test.dc else text
    if test.artist:
        return either([text, _("{save} DC {dc}", save=word(ACTION_WORDS, "escape-artist"), dc=test.artist)])
    return _(_LEAVES[test.leaves], save=text) or text


def damage_words(harms: Iterable[Harm]) -> str:
    def written(harm: Harm) -> str:
        if harm.of == "level":
            return _n("{dice} negative level", "{dice} negative levels", 1 + (harm.dice != "1"), dice=harm.dice)
        if harm.of != "hp":
            return loss_text(harm.dice, harm.of, harm.drain)
        if harm.half:
            return _("{dice}, half of it {type}", dice=harm.dice, type=listed(map(creature_word, harm.types)))
        return " ".join([harm.dice, *map(creature_word, harm.types)]) if harm.types else f"{harm.dice} {_('hp')}"

    return " + ".join(map(written, harms))


def ongoing_text(damage: str) -> str:
    return _("{damage} each round", damage=damage_words(harms_of(damage) or ()))


def action_text(page: Page, action: NamedAction) -> str:
    """It is written afresh, so that it shows what was understood."""
    effects = list(_effects(page, action))
    texts = [*_reach(action), *effects, *_cost(action)]
    if action.names and action.heal and action.damage:
        whom = _("the living") if "positive" in action.damage else _("the undead")
        texts = [_("heals {dice}", dice=action.terms.heal) + f" ({whom})", headed(_("else"), texts[1]), *texts[2:]]
        texts.remove(_("heals {dice}", dice=action.terms.heal))
    for own in action.variants:
        kinds = ", ".join(filter(None, _only_texts(own)))
        others = [test_text(own.terms.save) if own.terms.save else _("no save")] * (own.save != action.save)
        others += [_("spell resistance")] * (own.sr != action.sr)
        others += changed if (changed := list(_effects(page, own))) != effects else ()
        texts.append(f"[{headed(kinds, _('; ').join(filter(None, others)))}]")
    texts.append(
        ", ".join(creature_word(immunity_id(tag)) for tag in action.tags if action.names and tag not in _OWN_TAGS)
    )
    return _("; ").join(filter(None, texts))


def _reach(action: NamedAction) -> Iterator[str]:
    terms, largest = action.terms, action.largest
    yield either(map(_trigger_text, terms.when))
    if aim := terms.attack:
        yield " ".join(
            filter(
                None,
                [
                    _("ranged") if aim.ranged else _("melee"),
                    _("touch") * aim.touch,
                    signed(aim.bonus) * bool(aim.bonus or not action.names),
                ],
            )
        )
    if action.maneuver:
        yield ability_name(creature_word(action.maneuver))
    if terms.area:
        yield _(_SHAPES[terms.area.shape], length=feet_text(terms.area.feet))
    yield from _only_texts(action)
    if largest is not None and largest != "colossal":
        size = (
            creature_word(largest) if isinstance(largest, str) else _("its own") + f" {signed(largest)}" * bool(largest)
        )
        yield _("size up to {size}", size=size)
    yield (
        _n("{n} target", "{n} targets", action.targets)
        if action.targets and not (action.names and action.targets == 1)
        else ""
    )
    yield _("{n} HD in all, from the weakest", n=action.budget) if action.budget else ""
    yield _("spell resistance") * action.sr
    yield test_text(terms.save) if terms.save else ""


def _only_texts(action: NamedAction) -> Iterator[str]:
    for wanted, text in ((True, _("only {whom}")), (False, _("not {whom}"))):
        kinds = [_kind_text(kind) for kind, own in action.terms.only if own == wanted]
        yield text.format(whom=", ".join(kinds)) * bool(kinds)


def _kind_text(kind: str) -> str:
    if kind.endswith("-hd"):
        return _("those of {n} HD or less", n=kind.removesuffix("-hd"))
    alignment, _dash, own = kind.partition("-")
    if own == "outsider":
        return f"{creature_word(own)} ({creature_word(alignment)})"
    return _(_KINDS.get(kind, "")) or (creature_word(kind) if (own := condition_text(kind, BUILTIN)) == kind else own)


def _trigger_text(when: Trigger) -> str:
    text = _("with {count} hits", count=when.count) if when.count > 1 else _(_MOMENTS[when.moment])
    weapons = [_("natural weapons")] if when.moment == "struck" else when.weapons
    return f"{text} ({', '.join(weapons)})" if when.weapons else text


def _effects(page: Page, action: NamedAction) -> Iterator[str]:
    terms = action.terms
    yield f"{action.times} × " * (action.times > 1) + damage_words(terms.damage)
    yield _("heals {dice}", dice=terms.heal) if terms.heal else ""
    yield _("amounts at {share}", share=percent(action.percent)) * (action.percent != 100)
    yield _(_AT_ZERO[action.at_zero])
    yield _("ends {what}", what=listed(map(_cure_text, action.cures))) * bool(action.cures)
    yield from (
        _("{ability} restored by {n}", ability=word(ACTION_WORDS, own.of), n=own.dice) for own in terms.restores
    )
    yield _("cancels {spell}", spell=ability_name(action.cancels)) if action.cancels else ""
    if isinstance(action.dispels, int):
        yield _n("a caster level check ends {n} spell", "a caster level check ends {n} spells", action.dispels)
    elif action.dispels:
        yield _("a caster level check ends each {what}", what=_("poison") if action.dispels == "poison" else _("spell"))
    points = _("the damage dealt") if terms.temp_hp == "damage" else terms.temp_hp
    lasting = [_states_text(page, terms.condition), headed(_("temporary hp"), points) if points else ""]
    lasting[0] += (" " + _("(each after the last)")) * (action.stages and len(terms.condition) > 1)
    lasting += effect_details(bonus.boost("") for bonus in action.bonus or ())
    lasting += (
        word(ACTION_WORDS, own.of)
        + (f" −({own.dice})" if "+" in own.dice else " → 1" if own.dice == "99" else f" −{own.dice}")
        for own in terms.penalty
    )
    lasting += [ongoing_text(action.ongoing)] if action.ongoing else ()
    text, time = ", ".join(filter(None, lasting)), span_text(terms.lasts) if terms.lasts else None
    if text and action.names and action.lasts:
        yield headed(lasting_text("", time).strip() if time else _("permanent"), text)
    elif text:
        yield lasting_text(text, time)
    elif action.names and time:
        yield lasting_text("", time).strip()
    if terms.weak:
        yield _("{states} at {hd} HD or less", states=_states_text(page, terms.weak[1]), hd=terms.weak[0])
    if action.inside:
        yield _("a way out: AC {ac}, {hp} hp", ac=number(action.inside.ac), hp=action.inside.hp)
    if terms.escape:
        drains = any(harm.of == "level" for harm in terms.damage)
        yield (_("a day later: {roll}") if drains else _("escape: {roll}")).format(roll=test_text(terms.escape))
    if terms.spares:
        yield _("a save protects for {time}", time=span_text(terms.spares))
    for title, other in ((_("on a save"), action.on_save), (_("then"), action.then)):
        if other:
            follows = action.followed_by(other)
            texts = [test_text(follows.terms.save) if follows.terms.save else "", *_effects(page, follows)]
            yield headed(title, ", ".join(filter(None, texts)))


def _cure_text(name: str) -> str:
    return (
        _("ability damage")
        if name == "ability damage"
        else condition_text(name, BUILTIN)
        if name not in KINDS
        else _(KINDS[name])
    )


def _states_text(page: Page, states: Iterable[State]) -> str:
    conditions = D20Conditions(page.tables)
    return listed(
        lasting_text(condition_text(conditions.by_id(name), page.tables), span_text(span) if span else None)
        for name, span in states
    )


def _cost(action: NamedAction) -> Iterator[str]:
    terms = action.terms
    yield _uses_text(terms.uses) if terms.uses else ""
    yield f"{_('recharge')} {span_text(terms.recharge)}" if terms.recharge else ""


def _uses_text(uses: Uses) -> str:
    if uses.of:
        return _n("{n} use of {action}", "{n} uses of {action}", uses.count, action=ability_name(uses.of))
    count = _("{hp} hp", hp=uses.count) if uses.pool else uses.count
    return (
        _("{count} in {time}", count=count, time=duration(uses.period))
        if uses.period
        else _("{count} a day", count=count)
    )


def left_text(page: Page, left: int | None, seconds: int) -> str:
    """Empty for an action that has no limit and is ready."""
    wait = time_text(seconds, page.tables[GamesTable].round_seconds["pathfinder"])
    parts = [] if left is None else [_n("{n} left", "{n} left", left) if left else _("none left")]
    return ", ".join(parts + [_("ready in {time}", time=wait)] * bool(seconds))


def action_rows(page: Page, actions: Iterable[Available]) -> Iterator[tuple[str, str]]:
    for own in actions:
        texts = left_text(page, own.left, own.seconds), action_text(page, own.action)
        yield ability_name(own.name), _("; ").join(filter(None, texts))
