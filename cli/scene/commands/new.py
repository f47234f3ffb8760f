from msgspec import Struct

from meneuse.cli.declare import N_, Answer, Call, Command, Refusal, Text, _, flag, option
from meneuse.cli.games import GAME_NAME, GAMES, usual_game
from meneuse.cli.output import Page
from meneuse.cli.scene.place import scene_path
from meneuse.cli.scene.saving import act_of, save, write
from meneuse.cli.scene.views import show_backup
from meneuse.rules import games
from meneuse.rules.games import DEFAULT_GAME, GameId
from meneuse.rules.scene import Scene, restart
from meneuse.rules.scene.history import Saved


class Started(Struct, frozen=True):
    file: str
    game: GameId
    replaced: bool
    backup: str | None

    @property
    def value(self) -> str:
        return self.file


def _start(call: Call, game: GameId | None = None, force: bool = False, keep: str | None = None) -> Answer[Started]:
    def kept(scene: Scene) -> Scene:
        if game and game != scene.game:
            raise Refusal("usage", _("--keep stays in the same game, {game}.", game=_(GAMES[scene.game].title)))
        return restart(scene, keep or "", tables=call.tables)

    if keep is None:
        empty = Scene(game or usual_game(call.surroundings) or DEFAULT_GAME)
        saved = write(call, lambda file: file.start(empty, act_of(call, Answer(None)), force=force))
    else:
        saved = save(call, kept).result
    game = saved.scene.game
    seconds = games.game(game, call.tables).round_seconds()
    return Answer(Started(scene_path(call), game, bool(saved.act.changes), saved.backup)).telling(
        saved=saved, seconds=seconds
    )


def show(page: Page, result: Started, saved: Saved, seconds: int) -> None:
    page.verdict(_("New scene: {game}", game=_(GAMES[result.game].title)))
    page.row(_("file"), result.file)
    page.row(_("round"), f"{seconds} s")
    if saved.scene.cast:
        page.row(_("kept"), ", ".join(one.name for one in saved.scene.cast))
    page.say(
        _("mj scene undo brings the old one back.") if result.replaced else "",
        "" if saved.scene.cast else _("Add someone with mj scene add NAME --hp N."),
    )
    show_backup(page, saved)


COMMAND = Command(
    _start,
    show,
    summary=N_("Start a scene."),
    details=[
        N_(
            "It is one TOML file that you can read and edit: ./mj-scene.toml, or that of --scene or "
            "MJ_SCENE. The game sets the length of a round and what hit points mean."
        )
    ],
    value=N_("the file."),
    examples=["scene new --game runequest --scene ruins.toml", "scene new --keep éloïse", "scene new --force"],
    parameters=[
        option("--game --jeu", N_("The game; by default MJ_GAME, else pathfinder."), GAME_NAME, N_("GAME")),
        flag("--force", N_("Replace a scene; undo brings it back.")),
        option(
            "--keep --garder",
            N_("Start afresh with these fighters, their wounds and their lasting effects."),
            Text(live="cast"),
            N_("NAME"),
        ),
    ],
    writes=True,
    uses_scene=True,
)
