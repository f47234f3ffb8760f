from collections.abc import Iterator
from itertools import pairwise

from msgspec import Struct

from meneuse.cli.declare import Call, assumed
from meneuse.cli.games.d20.views.ailments import KINDS, ailment_text, harms_text, owed_words, time_text
from meneuse.cli.games.d20.views.rolls import show_steps
from meneuse.cli.games.d20.views.save import KINDS as SAVES
from meneuse.cli.output import N_, Page, Tone, Words, _, _n, capital, headed, name_among, shows, typed
from meneuse.rules.d20.abilities import NAMES
from meneuse.rules.d20.ailments.ailment import TABLES, Ailment, AilmentKind
from meneuse.rules.d20.ailments.illness import Course, Harmed, Scheduled, Stepped, Taken
from meneuse.rules.dice.base import Roll, Worked
from meneuse.rules.facts import Round
from meneuse.rules.fight.effects import Afflict, Hurt, Weaken
from meneuse.rules.fight.games_table import GamesTable
from meneuse.rules.names import fold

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
    if (
        kind == "poison"
        and call.has("dc")
        and not call.has("name")
        and not call.has("frequency")
        and table.game == "pathfinder"
    ):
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
                yield _Row(
                    name + f" ×{case.doses}" * (case.doses > 1),
                    ailment_text(case.ailment, table, page.tables, case.doses),
                )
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
