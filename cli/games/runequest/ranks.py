import re
from collections.abc import Sequence

from meneuse.cli.declare import COUNT, METRES, Command, Failing, Kind, Refusal, Vocabulary, argument, assumed
from meneuse.cli.output import N_, Page, _, _n, listed, metres
from meneuse.rules.runequest.ranks import Action, RanksTable, Schedule, Slot, ranks
from meneuse.tables import Tables

READY = Vocabulary({"ready": ("ready", "préparer", "prepare", "dégainer")})
PART_RANK = assumed(
    N_("A strike rank of movement that is begun counts in full."),
    N_("The text's example only moves a whole number of ranks."),
)


def show(page: Page, result: Schedule, actions: Sequence[Sequence[Action]]) -> None:
    pace = page.tables[RanksTable].metres_per_rank
    text = _("Ends on rank {rank}, with {left} to spare", rank=result.last_rank, left=result.ranks_left)
    if not result.fits:
        text = _n(
            "Not all fits: {n} rank used, {left} to spare",
            "Not all fits: {n} ranks used, {left} to spare",
            result.last_rank,
            left=result.ranks_left,
        )
    page.verdict(text, "good" if result.fits else "bad")
    late = []
    for place, slot in enumerate(result.slots, 1):
        named = list(map(_name, slot.actions))
        name = listed(named) if all(named) else _("action {n}", n=place)
        page.row(name, _cost(slot))
        if slot.rank is None:
            late.append(name)
    if late:
        page.say(_("No time this round for: {actions}.", actions=", ".join(late)))
    page.say(_("Declare it all in advance, and only outside melee. The usual order is spells, movement, attacks."))
    if any(action.metres % pace for together in actions for action in together):
        page.assume(PART_RANK)


def _name(action: Action) -> str:
    if READY.get(action.name):
        return READY.name("ready")
    return action.name or (metres(action.metres) if action.metres else "")


def _cost(slot: Slot) -> str:
    text = _n("{n} rank", "{n} ranks", max(slot.costs))
    if len(slot.costs) > 1:
        text += " " + _("({costs} at once)", costs=listed(map(str, slot.costs)))
    end = _("does not fit") if slot.rank is None else _("rank {rank}", rank=slot.rank)
    return f"{text} → {end}"


_JOINS = ("with", "avec", "&")


class _Actions(Kind):
    """`spell:5 9m with ready 3`, as groups of actions done at once."""

    several = True

    def read(self, text: str, tables: Tables) -> tuple[tuple[Action, ...], ...]:
        groups: list[tuple[Action, ...]] = []
        words = re.sub(r"(?<=[0-9])\s+(?=m\b)", "", text.replace("&", " & ")).split()
        joined = False
        for word in words:
            if word.lower() in _JOINS and groups and not joined:
                joined = True
                continue
            groups.append((*(groups.pop() if joined else ()), self._action(word.rstrip(","), tables)))
            joined = False
        if joined or not groups:
            raise _unreadable(text)
        return tuple(groups)

    def _action(self, word: str, tables: Tables) -> Action:
        if READY.get(word):
            return Action(word, tables[RanksTable].ready)
        name, _colon, cost = word.rpartition(":")
        if re.fullmatch(r"[0-9+]+", cost):
            return Action(name, COUNT.read(cost, tables))
        if re.fullmatch(r"[0-9.,]+[^\W\d]+", cost):
            return Action(name, metres=METRES.read(cost, tables))
        raise _unreadable(word)


def _unreadable(text: str) -> Refusal:
    return Refusal(
        "bad-value",
        _(
            "“{text}” is not an action. Write ranks (5, spell:5), a move (9m) or ready, and join actions "
            "done at once like this: 9m with ready.",
            text=text,
        ),
    )


COMMAND = Command(
    ranks,
    show,
    title=N_("Several actions in a round"),
    summary=N_("Fit actions into a round's 12 strike ranks."),
    details=[
        N_(
            "An action is its cost in ranks (5, or 3+2), a move (9m, at 3 m a rank) or ready (a weapon, 5 "
            "ranks); a cost or a move may be named, as in spell:5. Actions joined by “with” are done at "
            "once, if the game master agrees, and cost as much as the slowest."
        ),
        N_(
            "This is for someone not engaged in melee, who declares it all in the statement of intent. "
            "Spells usually come first, then movement, then attacks. A second attack takes 100% in the skill "
            "or two weapons, and enough ranks. An action repeated in the round may cost 20% more each time."
        ),
    ],
    value=N_("the last rank used."),
    examples=["rq ranks 3 6m 3", "rq ranks spell:5 9m with ready shoot:3"],
    parameters=[
        argument(N_("ACTION"), N_("The actions, in order: spell:5 9m with ready shoot:3."), _Actions(), name="actions")
    ],
    fails=Failing(test=lambda result: not result.fits, text=N_("an action does not fit")),
    rulings=[PART_RANK],
    headings=["Actions multiples"],
    keywords="strike rank rang d'action SR RA simultaneous simultané intent intention",
    tables=["ranks", "time"],
)
