"""Poisons and diseases, as they are named and described."""

from collections import Counter
from collections.abc import Iterable
from typing import cast

from meneuse.cli.declare import Call
from meneuse.cli.games.common import GROUPS
from meneuse.cli.games.d20.views.condition_names import condition_names, condition_text
from meneuse.cli.output import N_, Page, _, _n, duration, headed, listed, name_among, number, typed
from meneuse.rules.d20.abilities import NAMES
from meneuse.rules.d20.ailments.ailment import TABLES, Ailment, AilmentKind, AilmentTable, Described
from meneuse.rules.d20.ailments.lingering import Case
from meneuse.rules.d20.ailments.symptoms import Loss, Span, Symptom, frequency_of, harms_of, span_of
from meneuse.rules.d20.fighters.fighter import Fighter
from meneuse.rules.duration import DAY, HOUR, MINUTE, WEEK, Duration
from meneuse.rules.fight.combat import RollMade
from meneuse.rules.fight.effects import Afflict, Hurt, Weaken
from meneuse.tables import Tables

KINDS: dict[AilmentKind, str] = {"poison": N_("poison"), "disease": N_("disease")}
_UNITS = {
    0: (N_("{dice} rounds"), N_("each round")),
    1: (N_("{dice} seconds"), N_("each second")),
    MINUTE: (N_("{dice} minutes"), N_("each minute")),
    HOUR: (N_("{dice} hours"), N_("each hour")),
    DAY: (N_("{dice} days"), N_("each day")),
    WEEK: (N_("{dice} weeks"), N_("each week")),
}


def time_text(seconds: int, round_seconds: int) -> str:
    in_rounds = seconds % round_seconds == 0 and (seconds % MINUTE or not seconds) and seconds < 10 * MINUTE
    return duration(Duration(rounds=seconds // round_seconds) if in_rounds else Duration(seconds=seconds))


def span_text(span: Span) -> str:
    if not span.count.isdigit():
        return _(_UNITS[span.unit.seconds][0], dice=span.count)
    return duration(Duration(int(span.count) * span.unit.rounds, int(span.count) * span.unit.seconds))


def loss_text(amount: object, of: str, drain: bool) -> str:
    if of == "hp":
        return _("{hp} hp", hp=amount)
    ability = next(name_among(names, key) for key, names in NAMES.items() if key == of)
    return _("{points} {ability} (drain)", points=amount, ability=ability) if drain else f"{amount} {ability}"


def lasting_text(condition: str, time: str | None) -> str:
    return _("{condition} for {time}", condition=condition, time=time) if time else condition


def harms_text(harms: Iterable[Weaken | Hurt | Afflict], tables: Tables, round_seconds: int) -> str:
    texts = []
    for harm in harms:
        if isinstance(harm, Afflict):
            time = (
                time_text(harm.lasts.in_seconds(round_seconds), round_seconds)
                if isinstance(harm.lasts, Duration)
                else None
            )
            texts.append(lasting_text(condition_text(harm.conditions[0], tables), time))
        elif isinstance(harm, Hurt):
            texts.append(loss_text(number(-harm.damage), "hp", False))
        else:
            texts.append(loss_text(number(-harm.points), harm.ability, harm.drain))
    return listed(texts)


def effect_text(ailment: Ailment, tables: Tables) -> str:
    def written(harm: Loss | Symptom) -> str:
        if isinstance(harm, Loss):
            return loss_text(harm.amount, harm.of, harm.drain)
        condition = condition_text(condition_names(tables).get(harm.condition) or harm.condition, tables)
        return lasting_text(condition, span_text(harm.lasts) if harm.lasts else None)

    first, later = (listed(map(written, harms)) or _("nothing") for harms in harms_of(ailment.effect))
    return first if first == later else _("{first}, then {later}", first=first, later=later)


def ailment_text(ailment: Ailment, table: AilmentTable, tables: Tables, doses: int = 1) -> str:
    """`DC 13; 1d2 Con; onset 10 minutes; a save each minute, 4 in all; cure 1 save`."""
    dc, times = table.dc(ailment, True, doses), table.times(ailment, doses)
    onset, period = span_of(ailment.onset), frequency_of(ailment.frequency or table.usual_frequency).period
    cure, each = table.usual_cure if ailment.cure is None else ailment.cure, _(_UNITS[period.seconds][1])
    parts = [_("DC {dc}", dc=dc), effect_text(ailment, tables)]
    if ailment.later_dc is not None:
        parts[0] = _("{first}, then {later}", first=parts[0], later=table.dc(ailment, False, doses))
    if ailment.blinds_at:
        parts.append(_("at {points} or more, another save or blind", points=ailment.blinds_at))
    if ailment.drains:
        parts.append(_("another save, or {points} of it is drain", points=ailment.drains))
    if onset:
        parts.append(_("onset {time}", time=span_text(onset)))
    if times == 1 and not onset:
        parts.append(_("a second save after {time}", time=duration(period)))
    elif times != 0:
        limited = _("a save {each}, {count} at most", each=each, count=times)
        parts.append(_("a save {each}", each=each) if times is None else limited)
        parts.append(_n("cure {n} save", "cure {n} saves in a row", cure) if cure else _("no cure"))
    return _("; ").join(parts)


def owed_words(case: Case, name: str, call: Call) -> list[str]:
    """The line that makes its next roll in the scene."""
    path = ["--scene", call.shared.scene] if call.shared.scene else []
    return ["mj", GROUPS[case.game], case.kind, "--who", name, *path, "-a"]


def show_exposures(page: Page, cases: Iterable[Case], call: Call, target: Fighter) -> None:
    from meneuse.rules.scene import find

    made = [fact.owed.roll for fact in page.record if isinstance(fact, RollMade)]
    for case, count in Counter(cases).items():
        name, own = name_among(case.names, _(KINDS[case.kind])), case.ailment
        text = headed(_("DC {dc}", dc=own.dc), effect_text(own, page.tables)) + f" ×{count}" * (count > 1)
        rolled = case.kind in {*made, *cast("set[str]", call.derived.get("saves_made", ()))}
        page.row(_("exposed to") if rolled else _("save owed"), f"{name}, {text}")
        if rolled or call.may.ask:
            continue
        words = ["mj", GROUPS[case.game], case.kind]
        if call.shared.apply and find(call.scene, call.names["on"])[0].player:
            words = [
                "mj",
                "owed",
                f"{call.names['on']}=N",
                *["--scene", call.shared.scene or ""] * bool(call.shared.scene),
            ]
        elif call.shared.apply:
            words = owed_words(case, call.names["on"], call)
            words += ["--fortitude", "N"] * (target.stat_block.number("fortitude") is None)
        elif (
            case.name in (table := page.tables[TABLES[case.kind]]).listed
            and own == table.settled(Described(case.name))[1]
        ):
            words += [str(case.name), "--fortitude", "N"]
        else:
            words += ["--dc", str(own.dc), "--effect", own.effect, *["--onset", own.onset] * (own.onset != "none")]
            words += ["--frequency", str(own.frequency), "--cure", str(own.cure), "--fortitude", "N"]
        page.row("", " ".join(map(typed, words)))
