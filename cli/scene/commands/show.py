"""`scene show`: the whole cast, or all that is on one combatant."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from meneuse.cli.declare import Answer, Call, Command
from meneuse.cli.games import GAMES
from meneuse.cli.games.owed import ROLLS
from meneuse.cli.games.scene_words import (
    condition_text,
    disease_text,
    label_text,
    location_name,
    setback_of,
    status_text,
)
from meneuse.cli.output import N_, Page, _, _n, name_among, number
from meneuse.cli.scene import options
from meneuse.cli.scene.faults import worded
from meneuse.cli.scene.files import read
from meneuse.cli.scene.views import (
    FIELDS,
    boost_details,
    hit_points_text,
    is_fight,
    loss_label,
    place_text,
    round_text,
    standing_text,
    time_text,
    turn_text,
)
from meneuse.rules import games
from meneuse.rules.fight.game import Ailing, Fighter, Game, Wielded
from meneuse.rules.games import GameId
from meneuse.rules.scene import Scene, Summary, find, sheet
from meneuse.rules.scene.summary import Lasting, LastingBoost
from meneuse.rules.scene.turns import turn_order
from meneuse.tables import Tables

_WEAPON_STATES = {"dropped": N_("dropped"), "broken": N_("broken"), "stuck": N_("stuck in a wound")}


def is_hurt(one: Summary) -> bool:
    return one.hp != one.max_hp or bool(one.nonlethal)


def colour(one: Summary) -> str:
    is_down = one.unable or one.status in ("down", "disabled")
    return "dim" if one.status == "dead" else "red" if is_down else "yellow" if is_hurt(one) else ""


def state_texts(one: Summary, scene: Scene, tables: Tables, whole: Mapping[str, int] | None = None) -> list[str]:
    """With the `whole` hit points of its locations, those that are wounded."""
    parts = [_("hurt")] * (one.status == "ok" and is_hurt(one)) + _conditions(one, scene, tables)
    for effect, count in Counter(one.effects).items():
        details = [*_bared(effect, one), *boost_details(effect), *filter(None, [_left(effect, one, scene, tables)])]
        label = label_text(effect.label) + f" ×{count}" * (count > 1)
        parts.append(f"{label} ({', '.join(details)})" if details else label)
    parts += [
        _("poison {damage} ({time})", damage=poison.damage, time=_soon(poison.seconds, scene, tables))
        for poison in one.poisons
    ]
    diseases = next(own.diseases for own in scene.cast if own.name == one.name) if one.diseases else ()
    parts += [disease_text(own.degree, _(FIELDS[own.attacks]) if own.attacks in FIELDS else "") for own in diseases]
    parts += [_n("{n} point lost", "{n} points lost", one.points_lost)] * (
        one.points_lost > sum(one.ability_damage.values())
    )
    parts += [f"{loss_label(key, False)} {points}" for key, points in one.ability_damage.items()]
    parts += [f"{loss_label(key, True)} {points}" for key, points in one.ability_drain.items()]
    parts += [" ".join([_(FIELDS["nonlethal"]), str(one.nonlethal)])] * bool(one.nonlethal)
    if one.status != "dead":
        parts += [_ailing_text(ailing, scene, tables) for ailing in one.ailments]
        parts += [_("poison damage {n}", n=one.poison_damage)] * bool(one.poison_damage)
        for owed in one.saves_owed:
            when = _("next roll in {time}", time=_soon(owed.seconds, scene, tables)) if owed.seconds else _("roll owed")
            parts.append(_(ROLLS[owed.against]) + f" ×{owed.times}" * (owed.times > 1) + f" ({when})")
        parts += [_("on fire") + (f" ({location_name(place)})" if place else "") for place in one.burning]
        parts += [_("drowning")] * one.drowning
        parts += [_("bleeds {n} a round", n=one.bleeding)] * bool(one.bleeding)
        parts += [] if one.dies_in is None else [_("dead in {time}", time=_soon(one.dies_in, scene, tables))]
        parts += [_n("{n} defence made", "{n} defences made", one.defences)] * bool(one.defences)
    if whole and one.locations and one.status != "dead":
        hurt = [place for place, points in one.locations.items() if points < whole[place] or place in one.disabled]
        parts += [location_text(one, place, whole[place]) for place in hurt]
        parts += [weapon_text(weapon) for weapon in one.weapons if weapon.state != "ready"]
    return parts


def _ailing_text(ailing: Ailing, scene: Scene, tables: Tables) -> str:
    unnamed = " ".join(filter(None, [_(ROLLS[ailing.kind]), ailing.name]))
    name = name_among(ailing.names, unnamed) + f" ×{ailing.doses}" * (ailing.doses > 1)
    when = _("next roll in {time}", time=time_text(ailing.seconds, scene, tables)) if ailing.seconds else _("roll owed")
    return f"{name} ({when})"


def location_text(one: Summary, place: str, whole: int) -> str:
    text = f"{location_name(place)} {number((one.locations or {})[place])}/{whole}"
    state = _("severed or maimed") if place in one.maimed else _("out of use") if place in one.disabled else ""
    return f"{text} ({state})" if state else text


def weapon_text(weapon: Wielded) -> str:
    text = weapon.name if weapon.hp is None else f"{weapon.name} {number(weapon.hp)}/{weapon.max_hp}"
    return text if weapon.state == "ready" else f"{text} ({_(_WEAPON_STATES[weapon.state])})"


def _soon(seconds: int, scene: Scene, tables: Tables) -> str:
    return time_text(seconds, scene, tables) if seconds else _("this round")


def _bared(effect: LastingBoost, one: Summary) -> list[str]:
    """The location whose armour a fumble took."""
    places = enumerate(one.locations or ()) if setback_of(effect.label) == "armor" else ()
    return [location_name(name) for place, name in places if effect.label.endswith(f":{place}")]


def _left(timed: Lasting | LastingBoost, one: Summary, scene: Scene, tables: Tables) -> str:
    if (coming := timed.turns - (scene.turn is not None and scene.turn.name == one.name)) > 1:
        return _("for its next {n} turns", n=coming)
    if timed.turns:
        return _("to the end of its next turn") if timed.turns > 1 else _("to the end of its turn")
    return "" if timed.seconds is None else _soon(timed.seconds, scene, tables)


def _conditions(one: Summary, scene: Scene, tables: Tables) -> list[str]:
    applied = {lasting.condition.partition(":")[0] for lasting in one.applied}
    parts = [status_text(one.status, tables)] if one.status != "ok" and one.status not in applied else []
    unsaid = (*applied, one.status, "unconscious", *["helpless"] * (one.unable != "helpless"))
    parts += [condition_text(key, tables) for key in one.conditions if key not in unsaid]
    alike: dict[str, list[Lasting]] = {}
    for lasting in sorted(one.applied, key=lambda lasting: lasting.seconds or 0):
        alike.setdefault(lasting.condition, []).append(lasting)
    for key in dict.fromkeys(lasting.condition for lasting in one.applied):
        ends = [_left(lasting, one, scene, tables) for lasting in alike[key]]
        # Twice is no more than once, but for the conditions that worsen or add up.
        counts = len(ends) > 1 and (":" in key or key not in one.conditions or key == "energy-drained")
        timed = list(dict.fromkeys(filter(None, ends))) if counts else ends[-1:] if all(ends) else []
        text = condition_text(key, tables) + f" ×{len(ends)}" * counts
        parts.append(f"{text} ({', '.join(timed)})" if timed else text)
    return parts


class Overview(Struct, frozen=True):
    """`cast` is in the order of turns."""

    game: GameId
    round: int
    turn: str | None
    seconds: int
    cast: list[Summary]

    @property
    def value(self) -> list[str]:
        return [one.name for one in self.cast]


def _look(call: Call, tables: Tables, name: str | None = None) -> Answer[Summary] | Answer[Overview]:
    scene = read(call)
    with worded():
        chosen = scene.cast if name is None else find(scene, name)
    game = games.game(scene.game, tables)
    context = {"scene": scene, "game": game, "fighters": {one.name: game.fighter(one) for one in chosen}}
    if name is not None and len(chosen) == 1:
        return Answer(sheet(scene, chosen[0], tables=tables), context=context)
    names = {one.name for one in chosen}
    cast = [sheet(scene, one, tables=tables) for _turn, one in turn_order(scene, game) if one.name in names]
    turn = scene.turn.name if scene.turn else None
    return Answer(Overview(scene.game, scene.round, turn, scene.now.seconds, cast), context=context)


def show(
    page: Page, result: Summary | Overview, scene: Scene, game: Game[Any, Any], fighters: Mapping[str, Fighter]
) -> None:
    page.tag = " · ".join([_(GAMES[scene.game].title), page.tag])
    if isinstance(result, Summary):
        _show_one(page, result, scene, game.locations(fighters[result.name]) or {})
    else:
        _show_all(page, result, scene, {name: game.locations(one) for name, one in fighters.items()})
    for one in [result] if isinstance(result, Summary) else result.cast:
        _add_warnings(page, one, game, fighters[one.name])


def _show_all(page: Page, overview: Overview, scene: Scene, unhurt: Mapping[str, dict[str, int] | None]) -> None:
    if overview.turn:
        page.verdict(turn_text(scene, page.tables))
    else:
        page.verdict(round_text(scene, page.tables) if overview.round else _("Before the first turn"))
    heading = ["", "", _("side"), _("init."), _(FIELDS["hp"]), _(FIELDS["ac"]), _("state")]
    rows = [
        [
            "▶" * (one.name == overview.turn),
            one.name,
            one.side or "",
            place_text(one.init, one.rank),
            hit_points_text(one),
            _armor_class(one),
            ", ".join(state_texts(one, scene, page.tables, unhurt[one.name])),
        ]
        for one in overview.cast
    ]
    if rows:
        used = [column for column in range(len(heading)) if any(row[column] for row in rows)]
        page.table(
            [heading[column] for column in used],
            [[row[column] for column in used] for row in rows],
            list(map(colour, overview.cast)),
        )
    else:
        page.say(_("Add someone with mj scene add NAME --hp N."))
    if overview.seconds and (is_fight(scene) or not scene.round):
        page.note(_("Time gone by: {time}.", time=time_text(overview.seconds, scene, page.tables)))


def _show_one(page: Page, one: Summary, scene: Scene, whole: Mapping[str, int]) -> None:
    page.verdict(standing_text([one], page.tables), "bad" if one.unable else "neutral")
    numbers = {"init": one.init, "armor": one.armor, **one.scores}
    sheet = next(own.sheet for own in scene.cast if own.name == one.name)
    rows = {
        _(FIELDS["ac"]): [_armor_class(one)],
        _("state"): state_texts(one, scene, page.tables),
        _("locations"): [location_text(one, place, points) for place, points in whole.items()],
        _("weapons"): list(map(weapon_text, one.weapons)),
        _("melee"): [sheet.get("melee", "")],
        _("ranged"): [sheet.get("ranged", "")],
        _("side"): [one.side or ""],
        _("scores"): [
            " ".join([_(FIELDS[field]), number(value)]) for field, value in numbers.items() if value is not None
        ],
        _("skills"): [f"{skill} {number(value)}" for skill, value in one.skills.items()],
        _("notes"): [one.notes or ""],
    }
    for label, parts in rows.items():
        if any(parts):
            page.row(label, ", ".join(parts))


def _armor_class(one: Summary) -> str:
    if one.ac is None:
        return ""
    if one.ac.melee == one.ac.ranged:
        return number(one.ac.melee)
    return _("{melee} ({ranged} ranged)", melee=number(one.ac.melee), ranged=number(one.ac.ranged))


def _add_warnings(page: Page, one: Summary, game: Game[Any, Any], fighter: Fighter) -> None:
    if (one.hp or 0) < 0 and (limit := game.assumed_death(fighter)) is not None:
        page.note(_("Assumed: {ruling}", ruling=_("With no --con, death comes at {limit} hp.", limit=number(limit))))


COMMAND = Command(
    _look,
    show,
    summary=N_("Show everyone, or one combatant."),
    value=N_("the names in the order of turns, or the one name."),
    examples=["scene show", "scene show troll"],
    parameters=[options.ALL_NAMES],
    uses_scene=True,
)
