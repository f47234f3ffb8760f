from msgspec import Struct
from msgspec.structs import asdict

from meneuse.cli.declare import N_, Answer, Call, Command, _, flag
from meneuse.cli.output import Page
from meneuse.cli.scene import options
from meneuse.cli.scene.files import Source, save
from meneuse.cli.scene.reports import Passed, passed, show_turn
from meneuse.cli.scene.views import WORDS, names_text, place_text, turn_text
from meneuse.rules import games
from meneuse.rules.scene import Report, Scene, next_turn, roll_initiative, sheet
from meneuse.rules.scene.store.file import Saved
from meneuse.rules.scene.turns import Initiative, turn_order


class Placed(Struct, frozen=True):
    """`init` is a total, and `rank` a strike rank."""

    name: str
    init: int | None
    rank: int | None


class Ordered(Passed, frozen=True):
    order: list[Placed]

    @property
    def value(self) -> list[str]:  # type: ignore[override]
        return [one.name for one in self.order]


def _init(dice: Source, call: Call, name: str | None = None, together: bool = False) -> Answer[Ordered]:
    report, rolls, tables = Report(), list[Initiative](), call.tables

    def make(scene: Scene) -> Scene:
        nonlocal report, rolls
        scene, rolls = roll_initiative(dice, scene, name, together=together, tables=tables)
        if not scene.round:
            scene, report = next_turn(scene, tables=tables)
        return scene

    saving = save(call, make, dice)
    scene, answer = saving.result.scene, passed(call, saving, report)
    cast = (sheet(scene, one, tables=tables) for _turn, one in turn_order(scene, games.game(scene.game, tables)))
    result = Ordered(**asdict(answer.result), order=[Placed(one.name, one.init, one.rank) for one in cast])
    return Answer(result, answer.record, answer.seed, answer.context).telling(rolls=rolls)


def show(page: Page, result: Ordered, saved: Saved, rolls: list[Initiative]) -> None:
    page.verdict(turn_text(saved.scene, page.tables))
    sums = {one.name: f"{one.dice} {'−' if one.bonus < 0 else '+'} {abs(one.bonus)} = " for one in rolls}
    for one in result.order:
        page.row(one.name, sums.get(one.name, "") + (place_text(one.init, one.rank) or "–"))
    show_turn(page, result, saved)
    if unplaced := [one.name for one in result.order if one.init is None and one.rank is None]:
        page.note(
            _("With no initiative, last: {names}. Give it with mj scene set and --init.", names=names_text(unplaced))
        )


COMMAND = Command(
    _init,
    show,
    summary=N_("Roll initiative, and begin the first turn."),
    details=[
        N_(
            "It rolls from the sheets, in the order of the cast. In a d20 game, a tie goes to the higher bonus. "
            "Those with no bonus, and those not named, keep their total. RuneQuest goes by strike rank, and rolls "
            "nothing. Once a fight has begun, it stays the same one's turn."
        )
    ],
    value=N_("the names in the order of turns."),
    examples=["scene init", "scene init gobelin --together"],
    parameters=[options.ALL_NAMES, flag("--together --ensemble", N_("One roll for each band."))],
    words={**WORDS, "initiative": N_("initiative")},
    writes=True,
    uses_scene=True,
)
