"""`scene show --players`: what the table may see. Even a warning or an error must give nothing away."""

from meneuse.cli.declare import N_, Answer, Call, Refusal
from meneuse.cli.games.armor_class import armor_class_text
from meneuse.cli.games.scene_words import condition_text, location_name, status_text
from meneuse.cli.output import Page, _, headed, number
from meneuse.cli.scene.faults import worded
from meneuse.cli.scene.files import scene_file
from meneuse.cli.scene.states import cast_table
from meneuse.cli.scene.views import FIELDS, is_fight, place_text, round_text
from meneuse.rules import RuleError
from meneuse.rules.scene import Scene
from meneuse.rules.scene.players import Look, PlayersView, Seen, players_view
from meneuse.tables import DataError, Tables

_LOOKS: dict[Look, tuple[str, str]] = {
    "unhurt": (N_("unhurt"), ""),
    "hurt": (N_("hurt"), "yellow"),
    "badly-hurt": (N_("badly hurt"), "red"),
    "down": (N_("down"), "dim"),
}


def look(call: Call, name: str | None) -> Answer[PlayersView]:
    """The file is read without its warnings, since they name people and quote what was written about them."""
    try:
        scene = scene_file(call).read()
        with worded():
            return Answer(players_view(scene, name, tables=call.tables), context={"scene": scene, "fighters": {}})
    except (DataError, RuleError) as error:
        if error.code == "no-scene":
            raise
        from meneuse.cli.wording.faults import refusal_for

        fault = refusal_for(error, None)
        message = _("The scene cannot be shown. Away from the players, mj scene show says why.")
        raise Refusal(fault.code, message, status=fault.status) from None


def show(page: Page, view: PlayersView, scene: Scene) -> None:
    when = _("Round {round}", round=view.round) if is_fight(scene) else round_text(scene, page.tables)
    page.verdict(headed(when, view.turn) if view.turn else when if view.round else _("Before the first turn"))
    cast_table(
        page,
        ["", "", _("init."), _(FIELDS["hp"]), _(FIELDS["ac"]), _("state")],
        [["▶" * (one.name == view.turn), one.name, *_cells(one, page.tables)] for one in view.cast],
        [_LOOKS[one.looks][1] for one in view.cast],
    )


def _cells(one: Seen, tables: Tables) -> list[str]:
    states = [condition_text(key, tables) for key in one.conditions]
    if (own := one.numbers) is None:
        return ["", _(_LOOKS[one.looks][0]), "", ", ".join(states)]
    states[:0] = [] if own.status in ("ok", *one.conditions) else [status_text(own.status, tables)]
    states += [f"{_(FIELDS['nonlethal'])} {own.nonlethal}"] * bool(own.nonlethal)
    states += [f"{location_name(place)} {number(points)}" for place, points in own.wounded.items()]
    points = "/".join(number(points) for points in (own.hp, own.max_hp) if points is not None)
    points += f" +{own.temp_hp}" * bool(own.temp_hp)
    return [place_text(own.init, own.rank), points, armor_class_text(own.ac), ", ".join(states)]
