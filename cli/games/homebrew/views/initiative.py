from collections.abc import Mapping, Sequence

from meneuse.cli.declare import assumed
from meneuse.cli.output import N_, Page, Words, _, number, signed
from meneuse.cli.output.faces import faces
from meneuse.rules.dice import Roll
from meneuse.rules.homebrew.initiative import Initiative, InitiativeTable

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
