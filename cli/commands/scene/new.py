from typing import Annotated

from msgspec import Struct

from meneuse.cli.kit import N_, Answer, Call, Choice, Command, Page, Vocabulary, _, flag, option
from meneuse.cli.lore import GAMES
from meneuse.cli.scene.faults import worded
from meneuse.cli.scene.files import act_of, scene_file
from meneuse.cli.scene.views import show_backup
from meneuse.rules.scene import Scene
from meneuse.rules.scene.games import Game, round_seconds

_GAMES: Vocabulary[Game] = Vocabulary(
    {
        "pathfinder": ("pathfinder", "pathfinder", "pf"),
        "runequest": ("runequest", "runequest", "rq"),
        "dnd35": ("dnd35", "dnd35", "dnd", "D&D", "D&D 3.5"),
        "homebrew": ("homebrew", "maison"),
        "indecises": ("indecises", "indécises"),
    }
)


class Started(Struct, frozen=True):
    file: str
    game: Game
    replaced: bool
    backup: str | None

    @property
    def value(self) -> str:
        return self.file


@Command(
    summary=N_("Start a scene."),
    details=[
        N_(
            "It is one TOML file that you can read and edit: ./mj-scene.toml, or that of --scene or "
            "MJ_SCENE. The game sets the length of a round and what hit points mean."
        )
    ],
    value=N_("the file."),
    examples=["scene new --game runequest --scene ruins.toml", "scene new --force"],
    writes=True,
    uses_scene=True,
)
def run(
    call: Call,
    game: Annotated[
        Game, option("--game --jeu", Choice(_GAMES), N_("The game; pathfinder unless given."), N_("GAME"))
    ] = "pathfinder",
    force: Annotated[bool, flag("--force", N_("Replace a scene; undo brings it back."))] = False,
) -> Answer[Started]:
    file, seconds = scene_file(call.shared, call.tables), round_seconds(game, call.tables)
    with worded():
        saved = file.start(Scene(game), act_of(call.node.name, call.words), force=force)

    def show(page: Page, result: Started) -> None:
        page.verdict(_("New scene: {game}", game=_(GAMES[game])))
        page.row(_("file"), file.path)
        page.row(_("round"), f"{seconds} s")
        page.say(
            _("mj scene undo brings the old one back.") if result.replaced else "",
            _("Add someone with mj scene add NAME --hp N."),
        )
        show_backup(page, saved)

    return Answer(Started(file.path, game, bool(saved.act.changes), saved.backup), show)
