"""`scene show`: the whole cast, or all that is on one combatant."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from meneuse.cli.declare import Answer, Call, Command
from meneuse.cli.games import GAMES
from meneuse.cli.output import N_, Page, _, number
from meneuse.cli.scene import options
from meneuse.cli.scene.faults import worded
from meneuse.cli.scene.files import read
from meneuse.cli.scene.states import colour, location_text, state_texts, weapon_text
from meneuse.cli.scene.views import (
    FIELDS,
    hit_points_text,
    is_fight,
    place_text,
    round_text,
    standing_text,
    time_text,
    turn_text,
)
from meneuse.rules import games
from meneuse.rules.fight.game import Fighter, Game
from meneuse.rules.games import GameId
from meneuse.rules.scene import Scene, Summary, find, sheet
from meneuse.rules.scene.turns import turn_order
from meneuse.tables import Tables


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
