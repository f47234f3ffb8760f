from typing import Annotated

from msgspec import Struct

from meneuse.cli.kit import N_, Answer, Call, Command, Page, Text, _, _n, argument, number
from meneuse.cli.lore import GAMES
from meneuse.cli.scene.faults import worded
from meneuse.cli.scene.files import scene_file
from meneuse.cli.scene.kinds import WHO
from meneuse.cli.scene.views import (
    FIELDS,
    condition_text,
    disease_text,
    hit_points_text,
    standing_text,
    status_text,
    time_text,
)
from meneuse.cli.views.runequest import LOCATIONS
from meneuse.rules import RuleError
from meneuse.rules.pathfinder.condition import Applied
from meneuse.rules.scene import Scene, Sheet, find, sheet
from meneuse.rules.scene.clock import turn_order
from meneuse.rules.scene.games import Game, GamesTable
from meneuse.tables import Tables


class Overview(Struct, frozen=True):
    """`cast` is in the order of turns."""

    game: Game
    round: int
    turn: str | None
    seconds: int
    cast: list[Sheet]

    @property
    def value(self) -> list[str]:
        return [one.name for one in self.cast]


@Command(
    summary=N_("Show everyone, or one combatant."),
    value=N_("the names in the order of turns, or the one name."),
    examples=["scene show", "scene show troll"],
    uses_scene=True,
)
def run(
    call: Call, name: Annotated[str | None, argument(N_("NAME"), Text(several=True), WHO)] = None
) -> Answer[Sheet] | Answer[Overview]:
    tables = call.tables
    scene = scene_file(call.shared, tables).read()
    with worded():
        chosen = scene.cast if name is None else find(scene, name)
    if name is not None and len(chosen) == 1:
        return Answer(sheet(scene, chosen[0], tables=tables), lambda page, one: _show_one(page, one, scene, tables))
    names = {one.name for one in chosen}
    cast = [sheet(scene, one, tables=tables) for _turn, one in turn_order(scene) if one.name in names]
    overview = Overview(scene.game, scene.round, scene.turn.name if scene.turn else None, scene.now.seconds, cast)
    return Answer(overview, lambda page, result: _show_all(page, result, scene, tables))


def _show_all(page: Page, overview: Overview, scene: Scene, tables: Tables) -> None:
    page.tag = " · ".join([_(GAMES[scene.game]), page.tag])
    if overview.turn:
        page.verdict(_("Round {round}: {name}", round=overview.round, name=overview.turn))
    else:
        page.verdict(_("Round {round}", round=overview.round) if overview.round else _("Before the first turn"))
    heading = ["", "", _("init."), _(FIELDS["hp"]), _(FIELDS["ac"]), _("state")]
    rows = [
        [
            "▶" * (one.name == overview.turn),
            one.name,
            "" if one.init is None else number(one.init),
            hit_points_text(one),
            _armor_class(one),
            ", ".join(_troubles(one, scene, tables)),
        ]
        for one in overview.cast
    ]
    if rows:
        used = [column for column in range(len(heading)) if any(row[column] for row in rows)]
        page.table([heading[column] for column in used], [[row[column] for column in used] for row in rows])
    else:
        page.say(_("Add someone with mj scene add NAME --hp N."))
    if overview.seconds:
        page.note(_("Time gone by: {time}.", time=time_text(overview.seconds, scene, tables)))
    for one in overview.cast:
        _add_warnings(page, one, scene, tables)


def _show_one(page: Page, one: Sheet, scene: Scene, tables: Tables) -> None:
    page.tag = " · ".join([_(GAMES[scene.game]), page.tag])
    page.verdict(standing_text([one], tables))
    numbers = {"init": one.init, "armor": one.armor, **one.scores}
    rows = {
        _(FIELDS["ac"]): [_armor_class(one)],
        _("state"): _troubles(one, scene, tables, wounds=False),
        _("locations"): [
            f"{LOCATIONS.name(place)} {number(points)}" for place, points in (one.locations or {}).items()
        ],
        _("scores"): [
            " ".join([_(FIELDS[field]), number(value)]) for field, value in numbers.items() if value is not None
        ],
        _("skills"): [f"{skill} {number(value)}" for skill, value in one.skills.items()],
        _("notes"): [one.notes or ""],
    }
    for label, parts in rows.items():
        if any(parts):
            page.row(label, ", ".join(parts))
    _add_warnings(page, one, scene, tables)


def _armor_class(one: Sheet) -> str:
    if one.ac is None:
        return ""
    if one.ac.melee == one.ac.ranged:
        return number(one.ac.melee)
    return _("{melee} ({ranged} ranged)", melee=number(one.ac.melee), ranged=number(one.ac.ranged))


def _troubles(one: Sheet, scene: Scene, tables: Tables, wounds: bool = True) -> list[str]:
    def soon(seconds: int) -> str:
        return time_text(seconds, scene, tables) if seconds else _("this round")

    applied = {lasting.condition.partition(":")[0] for lasting in one.applied}
    parts = [status_text(one.status, tables)] if one.status != "ok" and one.status not in applied else []
    parts += [
        condition_text(key, tables)
        for key in one.conditions
        if key not in (*applied, one.status, "helpless", "unconscious")
    ]
    for lasting in one.applied:
        parts.append(
            condition_text(lasting.condition, tables)
            + ("" if lasting.seconds is None else f" ({soon(lasting.seconds)})")
        )
    parts += [_("poison {damage} ({time})", damage=poison.damage, time=soon(poison.seconds)) for poison in one.poisons]
    parts += map(disease_text, one.diseases)
    parts += [_n("{n} point lost", "{n} points lost", one.points_lost)] * bool(one.points_lost)
    parts += [" ".join([_(FIELDS["nonlethal"]), str(one.nonlethal)])] * bool(one.nonlethal)
    if wounds and one.locations and one.max_hp:
        whole = tables[GamesTable].runequest.locations(one.max_hp)
        parts += [
            f"{LOCATIONS.name(place)} {number(points)}/{whole[place]}"
            for place, points in one.locations.items()
            if points < whole[place]
        ]
    return parts


def _add_warnings(page: Page, one: Sheet, scene: Scene, tables: Tables) -> None:
    for lasting in one.applied:
        try:
            Applied.parse(lasting.condition, tables)
        except RuleError:
            page.note(_("“{text}” is no known condition, and has no effect.", text=lasting.condition))
    if scene.game == "pathfinder" and "con" not in one.scores and (one.hp or 0) < 0:
        limit = number(-tables[GamesTable].dead_at["pathfinder"])
        page.note(_("Assumed: {ruling}", ruling=_("With no --con, death comes at {limit} hp.", limit=limit)))
