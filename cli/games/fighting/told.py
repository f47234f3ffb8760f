"""One fight, round by round."""

from collections.abc import Callable

from meneuse.cli.declare.fighters import Camps
from meneuse.cli.output import N_, Page, Tone, Words, _, _n, headed, listed, number
from meneuse.rules.facts import Round
from meneuse.rules.fight.battle import Battle, Fight, Fought
from meneuse.rules.fight.fray import Anyone
from meneuse.rules.fight.lineup import Lineup
from meneuse.rules.limits import MAX_FIGHT_ROUNDS

WORDS: Words = {
    "win": N_("victory"),
    "loss": N_("defeat"),
    "draw": N_("draw"),
    "initiative": N_("initiative"),
    "tie": N_("tied initiative"),
    "target": N_("target"),
    "unarmed": N_("no weapon left"),
}
_TONES: dict[str, Tone] = {"win": "good", "loss": "bad", "draw": "neutral"}


def show(page: Page, result: Fight, camps: Camps, battle: Battle, account: Callable[[Page, Fought], str]) -> None:
    verdict = _verdict(result, camps)
    page.verdict(verdict, _TONES[result.outcome])
    rounds = 0
    for fact in page.record:
        if isinstance(fact, Lineup) and fact.order:
            turns = ((battle.names[place], fact.totals[place]) for place in fact.order)
            page.say(
                headed(_("Order"), ", ".join(name if n is None else f"{name} {number(n)}" for name, n in turns)) + "."
            )
        elif isinstance(fact, Round):
            page.heading(_("Round {round}", round=(rounds := rounds + 1)))
        elif isinstance(fact, Fought):
            page.row(f"{fact.bout.who} → {fact.bout.whom}", account(page, fact))
    if rounds:
        page.heading(verdict)
    hurt = [name for name in result.down if name not in result.dead]
    page.say(
        _stalemate(result, battle),
        _("Down: {names}.", names=listed(hurt)) if hurt else "",
        _n("Dead: {names}.", "Dead: {names}.", len(result.dead), names=listed(result.dead)) if result.dead else "",
    )


def _verdict(result: Fight, camps: Camps) -> str:
    if result.outcome == "draw":
        return _n("A draw, after {n} round", "A draw, after {n} rounds", result.rounds)
    side = camps.titles[result.outcome == "loss"]
    return _n("Victory for {side}, in {n} round", "Victory for {side}, in {n} rounds", result.rounds, side=side)


def _stalemate(result: Fight, battle: Battle) -> str:
    if result.outcome != "draw" or len(result.down) == len(battle.names):
        return ""
    return _("The fight stops there.") if result.rounds == MAX_FIGHT_ROUNDS else _("Nobody can hurt anybody.")


def toll_text(before: Anyone, after: Anyone, state: str) -> str:
    """`13 → 4 hp, dying`"""
    was, now = before.one.health, after.one.health
    parts = [_("{before} → {after} hp", before=number(before.hp), after=number(after.hp))] * (before.hp != after.hp)
    if was.temp_hp != now.temp_hp:
        parts.append(_("temporary {before} → {after}", before=was.temp_hp, after=now.temp_hp))
    return ", ".join(filter(None, [*parts, state]))
