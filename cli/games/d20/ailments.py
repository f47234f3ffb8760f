"""What `poison` and `disease` share: their view, their options, and which of their rules a line means."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise, takewhile
from typing import Any

from msgspec import Struct

from meneuse.cli.declare import (
    Call,
    Choice,
    Failing,
    Kind,
    Known,
    Refusal,
    Role,
    Vocabulary,
    Whole,
    argument,
    assumed,
    option,
)
from meneuse.cli.declare.parameters import OwnParameter
from meneuse.cli.errors import clash
from meneuse.cli.games.d20 import known
from meneuse.cli.games.d20.save import KINDS as SAVES
from meneuse.cli.games.d20.views.ailments import KINDS, ailment_text, effect_text, harms_text, owed_words, time_text
from meneuse.cli.games.d20.views.rolls import show_steps
from meneuse.cli.output import N_, Page, Tone, Words, _, _n, capital, headed, name_among, shows, typed
from meneuse.cli.reading.line import missing
from meneuse.rules.d20.abilities import NAMES
from meneuse.rules.d20.ailments.ailment import TABLES, Ailment, AilmentKind, Described
from meneuse.rules.d20.ailments.illness import Course, Harmed, Scheduled, Stepped, Taken
from meneuse.rules.d20.ailments.symptoms import frequency_of, harms_of, span_of
from meneuse.rules.dice import Dice
from meneuse.rules.dice.base import Roll, Worked
from meneuse.rules.facts import Round
from meneuse.rules.fight.effects import Afflict, Hurt, Weaken
from meneuse.rules.fight.games_table import GamesTable
from meneuse.rules.names import fold
from meneuse.tables import DataError, Tables

SAME_SAVES = assumed(
    N_("Constitution lost in this course does not lower its later saves."),
    N_("With no scene, only the Fortitude bonus is known, and not what it is made of."),
)
DOSES_ALONE = assumed(N_("Each dose runs alone."), N_("The rules do not say how doses add up."))
WORDS: Words = {
    "resisted": N_("resisted"),
    "cured": N_("cured"),
    "ran-out": N_("ran out"),
    "running": N_("still at work"),
    "dead": N_("dead"),
    "outcome": N_("outcome"),
    "second-save": N_("another save"),
    "onset": N_("onset"),
    "duration": N_("duration"),
    "damage": N_("damage"),
    "dose": N_("dose"),
    **SAVES.words,
    **{str(ability): names for ability, names in NAMES.items()},
}
_TONES: dict[str, Tone] = {"resisted": "good", "cured": "neutral", "ran-out": "neutral"}


class Listing(Struct, frozen=True):
    """Every poison, or every disease, that the table has."""

    ailments: dict[str, Ailment]

    @property
    def value(self) -> list[str]:
        return list(self.ailments)


class _Row(Struct, frozen=True):
    label: str
    text: str = ""


class _Ending(Struct, frozen=True):
    text: str


def show(page: Page, result: Course | Listing, call: Call) -> None:
    kind: AilmentKind = "poison" if call.node.entry.name == "poison" else "disease"
    if isinstance(result, Listing):
        _show_listing(page, result, kind)
        return
    if result.immune:
        page.verdict(_("{name} is immune", name=call.names["who"]), "good")
        return
    table = page.tables[TABLES[kind]]
    round_seconds = page.tables[GamesTable].round_seconds[table.game]
    harms = [effect for effect in result.aftermath().actor if isinstance(effect, Weaken | Hurt | Afflict)]
    verdict, toll = capital(page.word(result.outcome)), harms_text(harms, page.tables, round_seconds)
    page.verdict(headed(verdict, toll) if toll else verdict, _TONES.get(result.outcome, "bad"))
    record, in_scene = page.record, "victim" in call.derived and (call.shared.apply or "what" not in call.derived)
    page.record = list(_steps(page, round_seconds, timed=not in_scene))
    show_steps(page)
    page.record = record
    if result.running:
        time = time_text(max(0, min(case.wait for case in result.running)), round_seconds)
        line = " ".join(map(typed, owed_words(result.running[0], call.names["who"], call)))
        page.say(_("The next roll falls due in {time}: {line}", time=time, line=line))
    lacks_frequency = call.has("dc") and not call.has("name") and not call.has("frequency")
    if lacks_frequency and kind == "poison" and table.game == "pathfinder":
        page.note(_("With no --frequency, there is no later save."))
    cases = [fact.case for fact in record if isinstance(fact, Taken)]
    if not in_scene and result.damage.con + result.drain.con > 1:
        page.assume(SAME_SAVES)
    if table.dosing and not table.dosing.stack and any(case.doses > 1 for case in cases):
        page.assume(DOSES_ALONE)


def _steps(page: Page, round_seconds: int, timed: bool) -> Iterator[object]:
    """Each step has its row, which says when it comes if the whole course is there."""
    at = period = 0
    for entry, following in pairwise([*page.record, None]):
        match entry:
            case Roll(faces=(_face,)) if entry.purpose in NAMES and not isinstance(following, Worked):
                pass  # the loss that follows is this very face
            case Taken(case=case):
                table = page.tables[TABLES[case.kind]]
                name = name_among(case.names, _(KINDS[case.kind]))
                text = ailment_text(case.ailment, table, page.tables, case.doses)
                yield _Row(name + f" ×{case.doses}" * (case.doses > 1), text)
            case Scheduled():
                at, period = entry.wait, entry.period
            case Stepped(stage="exposed"):
                yield _Row(_("first save"))
            case Stepped():
                late = _("onset ends") if entry.stage == "onset" else _("later save")
                yield _Row(_("after {time}", time=time_text(at, round_seconds)) if timed else late)
                at += period
            case Harmed():
                yield _Ending(harms_text(entry.harms, page.tables, round_seconds) or _("nothing"))
            case _ if not isinstance(entry, Round):
                yield entry


def _show_listing(page: Page, listing: Listing, kind: AilmentKind) -> None:
    count, table = len(listing.ailments), page.tables[TABLES[kind]]
    page.verdict(
        _n("{n} poison", "{n} poisons", count) if kind == "poison" else _n("{n} disease", "{n} diseases", count)
    )
    named = [(name_among(one.names, key), one) for key, one in listing.ailments.items()]
    for name, one in sorted(named, key=lambda pair: fold(pair[0])):
        page.row(name, ailment_text(one, table, page.tables))


@shows(_Row)
def _show_row(page: Page, row: _Row) -> None:
    page.begin_round(row.label)
    page.extend(row.text)


@shows(_Ending)
def _show_ending(page: Page, ending: _Ending) -> None:
    page.extend(ending.text, " → ")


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


def _con_left(one: Role[Any]) -> int | None:
    left: int | None = known.victim(one).health.left(one.fighter, "con")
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
        option("--fortitude --vigueur", N_("The victim's Fortitude bonus."), metavar=N_("BONUS"), who=known.FORTITUDE),
        own,
        option("--con", N_("The victim's Constitution, to stop at death."), who=Known(_con_left)),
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
    from meneuse.rules.d20.hazards.owed_saves import roll_owed_saves
    from meneuse.rules.fight.game import Contender

    assert isinstance(victim, Contender)
    if what and not call.shared.apply and not victim.game.immunity(victim.fighter, victim.health, kind):
        return whole(dice, what, fortitude, tables=tables)
    doses = call.given.get("doses")
    return roll_owed_saves(
        dice, victim, kind, what, fortitude=fortitude, doses=doses if isinstance(doses, int) else None, tables=tables
    )


def from_scene(who: Role[Any] | None, on: object) -> dict[str, object]:
    return {"victim": known.victim(who)} if who else {}
