"""What `poison` and `disease` share: their options, and which of their rules a line means."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import takewhile
from typing import Any

from meneuse.cli.declare import (
    N_,
    Call,
    Choice,
    Failing,
    Kind,
    Known,
    Refusal,
    Trait,
    Vocabulary,
    Whole,
    _,
    argument,
    option,
)
from meneuse.cli.declare.parameters import OwnParameter
from meneuse.cli.errors import clash
from meneuse.cli.games.d20 import traits
from meneuse.cli.games.d20.views.ailments import effect_text
from meneuse.cli.games.d20.views.course import Listing
from meneuse.cli.output import headed
from meneuse.cli.reading.line import missing
from meneuse.rules.d20.ailments.ailment import TABLES, AilmentKind, Described
from meneuse.rules.d20.ailments.illness import Course
from meneuse.rules.d20.ailments.symptoms import frequency_of, harms_of, span_of
from meneuse.rules.dice import Dice
from meneuse.tables import DataError, Tables

FAILS = Failing(
    test=lambda result: isinstance(result, Course) and result.outcome != "resisted", text=N_("anything but resisted")
)
IN_A_SCENE = N_(
    "With --who and --apply, only what is due now is rolled, and the later saves fall due on the scene's clock. "
    "With --who and no name, it rolls those that are owed."
)
VALUE = N_("the points of ability damage and drain; with no name, the ids of those listed.")
ERRORS = {
    "unknown-symptom": N_("“{found}” is neither a condition nor a loss, like 1d2 str or 2d12 hp."),
    "no-fortitude": N_("The scene has no Fortitude bonus for {found}: give --fortitude."),
    "no-end": N_("This has no end within {limit} saves. Give it a cure or a limit, or --con if it kills."),
    "victim-dead": N_("{found} is dead."),
    "nothing-due": N_("{found} owes no such roll now. For a new exposure, give its name, or --dc and --effect."),
    "already-ill": N_("{found} has this disease already, and its next save is not due yet."),
}


class _Written(Kind):
    """Text that the rules read, which needs no quotes."""

    def __init__(self, read: Callable[[str], object], metavar: str) -> None:
        self._read, self.metavar = read, metavar

    def read(self, text: str, tables: Tables) -> str:
        try:
            self._read(text)
        except DataError as error:
            from meneuse.cli.wording.file_faults import file_fault

            raise Refusal("bad-value", file_fault(error)) from None
        return text

    def span(self, words: Sequence[str], tables: Tables) -> int:
        def fails(count: int) -> bool:
            try:
                self._read(" ".join(words[:count]))
            except DataError:
                return True
            return False

        most = min(len(words), 20)
        return max(1, most - len(list(takewhile(fails, range(most, 0, -1)))))


class _Name(Choice):
    def read(self, text: str, tables: Tables) -> object:
        if text[:1].isdigit():
            raise Refusal(
                "unknown-name", _("this game goes by names, or --dc and --effect. A POT is for mj rq poison.")
            )
        return super().read(text, tables)


def _names(kind: AilmentKind, tables: Tables) -> Vocabulary[str]:
    listed = tables[TABLES[kind]].listed
    return Vocabulary({key: one.names if one.names[1:] else (one.names or (key,)) * 2 for key, one in listed.items()})


def _summary(kind: AilmentKind, key: str, tables: Tables) -> str:
    ailment = tables[TABLES[kind]].listed[key]
    return headed(_("DC {dc}", dc=ailment.dc), effect_text(ailment, tables))


def _con_left(one: Known[Any]) -> int | None:
    left: int | None = traits.victim(one).health.left(one.fighter, "con")
    return left or None


def parameters(kind: AilmentKind, help: str, own: OwnParameter) -> list[OwnParameter]:
    describing = [
        argument(N_("NAME"), help, _Name(partial(_names, kind), partial(_summary, kind))),
        option("--dc --dd", N_("The DC of its saves."), Whole(0)),
        option(
            "--effect --effet",
            N_("What a failure deals: '1d2 str', or '1 con drain / 1d3 con' if the first differs."),
            _Written(harms_of, N_("EFFECT")),
        ),
        option(
            "--onset --incubation",
            N_("The delay after the first save: 10min, 1d3d."),
            _Written(span_of, N_("DURATION")),
        ),
        option(
            "--frequency --frequence",
            N_("The later saves: 6r is one each round for six; or once, daily or weekly."),
            _Written(frequency_of, N_("DURATION")),
        ),
        option("--cure --guerison", N_("The successes in a row that end it; 0 for none."), Whole(0, 100)),
    ]
    return [
        *(one.passed(to="what", through=Described) for one in describing),
        option("--fortitude --vigueur", N_("The victim's Fortitude bonus."), metavar=N_("BONUS"), who=traits.FORTITUDE),
        own,
        option("--con", N_("The victim's Constitution, to stop at death."), who=Trait(_con_left)),
    ]


def check(call: Call) -> None:
    own, shared = call.node.command.by_name, call.shared
    what = call.bind(Described)() if any(map(call.has, Described.__struct_fields__)) else None
    if what is None and "who" not in call.names:
        if call.given or shared.odds or shared.times:
            raise missing(own["name"])
        return
    if what and what.name is None and None in (what.dc, what.effect):
        raise Refusal("usage", _("Give a name, or else both --dc and --effect."))
    if what and not call.knows("fortitude") and not shared.apply:
        raise missing(own["fortitude"])
    for name in ("con", "days", *["doses"] * (what is None)):
        if name in call.given and what is None:
            raise missing(own["name"])
        if name in call.given and shared.apply:
            raise clash(call.label(name), "--apply")


def ruled(
    dice: Dice,
    call: Call,
    kind: AilmentKind,
    what: Described | None,
    fortitude: int | None,
    whole: Callable[..., Course],
) -> Course | Listing:
    """`whole` runs the whole course."""
    tables, victim = call.tables, call.derived.get("victim")
    if victim is None:
        return whole(dice, what, fortitude, tables=tables) if what else Listing(dict(tables[TABLES[kind]].listed))
    from meneuse.rules.d20.hazards.due import due
    from meneuse.rules.fight.game import Contender

    assert isinstance(victim, Contender)
    if what and not call.shared.apply and not victim.game.immunity(victim.fighter, victim.health, kind):
        return whole(dice, what, fortitude, tables=tables)
    doses = call.given.get("doses")
    return due(
        dice, victim, kind, what, fortitude=fortitude, doses=doses if isinstance(doses, int) else None, tables=tables
    )


def from_scene(who: Known[Any] | None, on: object) -> dict[str, object]:
    return {"victim": traits.victim(who)} if who else {}
