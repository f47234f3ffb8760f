"""Hit points at 0 and below, as the commands of both games show them."""

from meneuse.cli.output import N_, Page, Words, _, capital, number, shows, signed
from meneuse.rules.d20.conditions.condition import ability_modifier
from meneuse.rules.d20.conditions.dying import Weakened

WOUND_WORDS: Words = {"constitution": N_("Constitution check"), "hp": N_("hit points")}
ERRORS = {
    "already-dead": N_("With Constitution {con}, it is already dead at −{con} hp. --hp must be above that."),
    "not-below-zero": N_("--hp must be below 0 here, as in --hp -3. For other totals, see mj pf status."),
}


def hp_text(hp: int) -> str:
    return _("{hp} hp", hp=number(hp))


def at_hp(state: str, hp: int) -> str:
    return _("{state} at {hp} hp", state=capital(state), hp=number(hp))


def show_constitution(page: Page, con: int, loss: int) -> None:
    page.row(
        f"Constitution {con}",
        _("{modifier} to the check, dead at {hp} hp", modifier=signed(ability_modifier(con - loss)), hp=number(-con)),
    )


def show_next(page: Page, command: str, hp: int, con: int, *options: str) -> None:
    line = " ".join([f"mj pf {command} --hp {hp} --con {con}", *options])
    page.say(_("To go on: {options}", options=line))


@shows(Weakened)
def _show_weakened(page: Page, fact: Weakened) -> None:
    page.extend(hp_text(fact.hp), " → ")
