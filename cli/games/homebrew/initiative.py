import re
from collections.abc import Mapping, Sequence

from meneuse.cli.declare import NUMBER, Command, Kind, Refusal, argument, assumed
from meneuse.cli.output import N_, Page, Words, _, number, signed
from meneuse.cli.output.faces import faces
from meneuse.rules.dice import Roll
from meneuse.rules.homebrew.initiative import Initiative, InitiativeTable, initiative
from meneuse.tables import Tables

TIES = assumed(N_("Ties keep the order given."), N_("The text does not settle them."))
HALF = assumed(N_("Half an initiative rounds down."), N_("The text halves it without saying how to round."))
WORDS: Words = {"initiative": N_("initiative")}


def show(page: Page, result: Initiative, scores: Mapping[str, int]) -> None:
    page.verdict(", ".join(result.value))
    rolls = dict(zip(scores, (entry for entry in page.record if isinstance(entry, Roll)), strict=True))
    rows: list[Sequence[str]] = [
        [
            turn.name,
            faces(rolls[turn.name]),
            signed(scores[turn.name]),
            number(turn.initiative),
            number(turn.second_action),
        ]
        for turn in result.turns
    ]
    page.table(["", _("dice"), _("score"), _("initiative"), _("second action")], rows)
    page.say(_("A second action takes a share of the action score."))
    if len({turn.initiative for turn in result.turns}) < len(result.turns):
        page.assume(TIES)
    if any(turn.initiative % page.tables[InitiativeTable].second_action_divisor for turn in result.turns):
        page.assume(HALF)


class _Scores(Kind):
    """`Ana:12 Bo:8+7`. A name may have several words."""

    several = True

    def read(self, text: str, tables: Tables) -> dict[str, int]:
        scores: dict[str, int] = {}
        *entries, rest = re.split(r":\s*([^\s,;]+)[\s,;]*", text)
        for name, score in zip(map(str.strip, entries[::2]), entries[1::2], strict=True):
            if not name:
                rest = f":{score}"
            elif name in scores:
                raise Refusal("bad-value", _("“{name}” is given twice.", name=name))
            scores[name] = NUMBER.read(score, tables)
        if rest or not scores:
            raise Refusal("bad-value", _("“{text}” needs a name and a score, like Ana:12.", text=rest))
        return scores


COMMAND = Command(
    initiative,
    show,
    title=N_("Initiative"),
    summary=N_("Put the fighters in order."),
    details=[
        N_(
            "Each adds the better of 2D10 to a score: the round's main skill plus its characteristic. With "
            "no skill, count the characteristic twice, or two of them. The highest acts first."
        )
    ],
    value=N_("the names, in order."),
    examples=["homebrew initiative Ana:12 Bo:8+7", "homebrew initiative Bo:15 Ana:12 -d 2,4,3,9"],
    parameters=[argument(N_("NAME:SCORE"), N_("Each fighter, like Ana:12."), _Scores(), name="scores")],
    words=WORDS,
    rulings=[TIES, HALF],
    headings=["Initiative"],
    keywords="order ordre round turn tour",
    tables=["initiative", "resolution"],
)
